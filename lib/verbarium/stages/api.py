"""Running a study from Python."""

import os
from collections.abc import Mapping, Sequence
from typing import Any

from verbarium.errors import VerbariumError
from verbarium.files.location import Location
from verbarium.languages import load_settings
from verbarium.runs.record import RECORD
from verbarium.runs.results import Run
from verbarium.stages.pipeline import STAGES, Request, execute

Place = str | os.PathLike[str]


def run(
    corpus: Place | Sequence[Place] = (),
    *,
    out: Place,
    language: str | None = None,
    config: Place | None = None,
    settings: Mapping[str, Any] | None = None,
    until: str = "report",
) -> Run:
    """Run the study, doing only what ``out`` does not hold yet.

    It works in your Spark session if one is running. Otherwise it uses threads, or for a large corpus its own Spark.

    Parameters
    ----------
    corpus : path, URI or glob, or several
        With none, the bundled sample.
    out : path or URI
        The run folder.
    language : {"pl", "en"}
    config : path
        A study file.
    settings : dict
        Single settings, which win over the file: ``{"events.sample": 1_000_000}``.
    until : {"extract", "count", "events", "train", "report"}
        The last stage to run.

    Examples
    --------
    >>> run("corpus.vert.xz", out="out").table("results")  # doctest: +SKIP
    """
    if until not in STAGES:
        raise VerbariumError(f"Unknown stage {until!r}. Choose from: {', '.join(STAGES)}.")
    sources = [corpus] if isinstance(corpus, str | os.PathLike) else corpus
    values = {**(settings or {}), **({"language": language} if language else {})}
    execute(Request(Location.of(out), load_settings(values, config), [os.fspath(source) for source in sources], until))
    return Run(out)


def continued(
    out: Place, values: Mapping[str, Any], config: Place | None, sources: Sequence[str], until: str
) -> Request:
    """A request that takes up the folder's corpus and settings, as far as no others are given."""
    record = RECORD.read(Location.of(out))
    earlier = record and record["settings"] | {
        "spark": {},
        "storage": {"store": record["settings"]["storage"]["store"]},
    }
    return Request(Location.of(out), load_settings(values, config, earlier), sources or None, until)
