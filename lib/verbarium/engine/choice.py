"""Which back end does the work."""

import sys
from collections.abc import Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

from verbarium.config import Settings
from verbarium.corpus.files import CorpusFile
from verbarium.engine.base import BackEnd
from verbarium.engine.surroundings import is_submitted, named_master
from verbarium.engine.threads import Threads
from verbarium.parallel import ScratchFolders

if TYPE_CHECKING:
    from pyspark.sql import SparkSession

MOST_TOKENS_ON_THREADS = 25_000_000


def choose_engine(
    settings: Settings, folders: ScratchFolders, tokens: float, corpus: Sequence[CorpusFile] = ()
) -> BackEnd:
    """Spark if the user has asked for it in any way, or if about this many tokens are too many for threads."""
    session = _users_session()
    if not (session or is_submitted() or named_master(settings) or tokens > MOST_TOKENS_ON_THREADS):
        return Threads(folders.local)
    from verbarium.engine.spark import Spark

    return Spark(settings, folders, session, corpus)


def _users_session() -> "SparkSession | None":
    if "pyspark" not in sys.modules:
        return None
    from pyspark.errors import PySparkRuntimeError
    from pyspark.sql import SparkSession
    from pyspark.sql.utils import get_active_spark_context

    session = None
    with suppress(PySparkRuntimeError):
        session = SparkSession.active()
    if session and ".connect." in type(session).__module__:
        return session
    # A session outlives a context that was stopped on its own.
    with suppress(RuntimeError, ImportError):  # no context, or a client that has only Connect
        context = get_active_spark_context()
        return session if session and session.sparkContext is context else SparkSession.builder.getOrCreate()
    return None
