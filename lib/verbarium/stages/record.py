"""``run.json``: what a run was given, what it counted and what each stage cost."""

import platform
from datetime import UTC, datetime
from importlib.metadata import PackageNotFoundError, version
from typing import Any

from verbarium import __version__
from verbarium.runs.results import FORMAT, Run
from verbarium.stages.stage import Study

LIBRARIES = ("pyspark", "pyarrow", "numba", "numpy", "scipy", "scikit-learn", "matplotlib")
LIFTED = ("counts", "files", "notes")


def record_of(study: Study) -> dict[str, Any]:
    summaries = {stage: result.summary for stage, result in study.results.items()}
    return {
        "format": FORMAT,
        "finished": datetime.now(UTC).isoformat(timespec="seconds"),
        "versions": {"verbarium": __version__, "python": platform.python_version(), **_library_versions()},
        "settings": study.settings.model_dump(mode="json", by_alias=True),
        "sources": list(study.sources),
        "inputs": summaries["extract"]["files"],
        "notes": summaries["extract"]["notes"],
        "counts": {name: count for summary in summaries.values() for name, count in summary.get("counts", {}).items()},
        "stages": {
            stage: {"result": study.results[stage].name} | {key: summary[key] for key in summary if key not in LIFTED}
            for stage, summary in summaries.items()
        },
    }


def unpublished_run(study: Study) -> Run:
    """The results so far, read from the store."""
    return Run.in_store(record_of(study), study.store)


def _library_versions() -> dict[str, str]:
    versions = {}
    for name in LIBRARIES:
        try:
            versions[name] = version(name)
        except PackageNotFoundError:  # a cluster's own Spark brings pyspark without installing it
            continue
    return versions
