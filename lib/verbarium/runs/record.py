"""``run.json``: what a run was given, what it counted and what each stage cost."""

import platform
from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import UTC, datetime
from importlib.metadata import PackageNotFoundError, version
from typing import Any

from verbarium import __version__
from verbarium.config import Settings
from verbarium.files.location import Location
from verbarium.files.manifests import Manifest
from verbarium.store.store import Result, Store

Record = dict[str, Any]
RECORD = Manifest("run.json", "the record of a corpus study", format=2, lists=("published",))
JOURNAL = replace(RECORD, name="publishing.json")
"""The next record, while its files are being moved into place."""
STORE = "store"
RELEASES = "releases"
VERB_COUNTS = "tables/verb_counts.parquet"
LIBRARIES = ("pyspark", "pyarrow", "numba", "numpy", "scipy", "scikit-learn", "matplotlib", "morfeusz2", "spacy")
LIFTED = ("counts", "files", "notes")


def new_record(settings: Settings, sources: Sequence[str], results: Mapping[str, Result]) -> Record:
    summaries = {stage: result.summary for stage, result in results.items()}
    return {
        "finished": datetime.now(UTC).isoformat(timespec="seconds"),
        "versions": {"verbarium": __version__, "python": platform.python_version(), **_library_versions()},
        "settings": settings.model_dump(mode="json", by_alias=True),
        "sources": list(sources),
        "inputs": summaries["extract"]["files"],
        "notes": summaries["extract"]["notes"],
        "counts": {name: count for summary in summaries.values() for name, count in summary.get("counts", {}).items()},
        "stages": {
            stage: {"result": results[stage].name} | {key: summary[key] for key in summary if key not in LIFTED}
            for stage, summary in summaries.items()
        },
    }


def result_names(record: Record) -> list[str]:
    return [stage["result"] for stage in record["stages"].values()]


def store_of(folder: Location, chosen: str | None) -> Store:
    return Store(Location.of(chosen) if chosen else folder / STORE)


def _library_versions() -> dict[str, str]:
    versions = {}
    for name in LIBRARIES:
        try:
            versions[name] = version(name)
        except PackageNotFoundError:  # some are optional, and a cluster's own Spark brings pyspark uninstalled
            continue
    return versions
