"""What runs in each of Spark's tasks: no work on a private disk or with other code, and every failure as one line."""

import gc
import socket
import time
import traceback
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from verbarium.corpus.files import CorpusFile
from verbarium.errors import VerbariumError
from verbarium.files.location import Location
from verbarium.languages import PACKAGES
from verbarium.provenance import source_digest

if TYPE_CHECKING:
    from pyspark import Accumulator

STAGES_WITH_TASKS = ("stages.extract", "stages.count", "stages.events", "exports.api")
SHARE_IT = "Use a path that every node shares, or an s3:// or hdfs:// URI."


class DriversView(NamedTuple):
    """What an executor must see as the driver does."""

    code: str
    witness: Location
    corpus: tuple[CorpusFile, ...]


class Report(NamedTuple):
    items: int
    cpu_seconds: float
    error: Exception | None


class Reports:
    """Tells Spark how to gather the reports of tasks as they end."""

    def zero(self, _: list[Report]) -> list[Report]:
        return []

    def addInPlace(self, gathered: list[Report], more: list[Report]) -> list[Report]:
        return gathered + more


def run_task(
    function: Callable[[Any], Any], view: DriversView | None, reports: "Accumulator[list[Report]]", items: list[Any]
) -> list[Any]:
    """The results, or in their place an error. It is reported too, so that the driver can end the job early."""
    started, error = time.process_time(), None
    try:
        if view:
            _check_shared(view)
        results = [function(item) for item in items]
    except Exception as caught:
        error = _for_the_user(caught)
        results = [error]
    reports.add([Report(len(items), time.process_time() - started, error)])
    # Spark collects garbage after every task, which takes long with numba's objects to look through.
    gc.collect()
    gc.freeze()
    return results


def code_digest() -> str:
    stages = (f"verbarium.{name}" for name in STAGES_WITH_TASKS)
    return source_digest(*stages, *(f"verbarium.languages.{name}" for name in PACKAGES.values()))


def _for_the_user(error: Exception) -> Exception:
    if isinstance(error, VerbariumError | OSError):
        return error
    task = f"A task on {socket.gethostname()}"
    if isinstance(error, MemoryError):
        return VerbariumError(f"{task} ran out of memory. Give it more, or lower corpus.piece_bytes.")
    place = next(
        frame for frame in reversed(traceback.extract_tb(error.__traceback__)) if "verbarium" in frame.filename
    )
    cause = " ".join(f"{type(error).__name__}: {error}".split())
    return VerbariumError(f"{task} failed at {Path(place.filename).name}:{place.lineno} with {cause}")


@lru_cache(maxsize=1)
def _check_shared(view: DriversView) -> None:
    executor = f"The executor on {socket.gethostname()}"
    if view.code != code_digest():
        raise VerbariumError(f"{executor} has another version of Verbarium than the driver. Pack or install it again.")
    if not view.witness.exists():
        store = view.witness.parent.parent.parent
        raise VerbariumError(f"{executor} cannot see the driver's files in {store}. {SHARE_IT}")
    for file in view.corpus:
        if file.location.info().size != file.size:
            raise VerbariumError(
                f"{executor} does not see the corpus file {file.location} as the driver does. {SHARE_IT}"
            )
