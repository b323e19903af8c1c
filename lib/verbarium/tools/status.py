"""The state of a run folder. Nothing is written, and no JVM is started."""

import os
from typing import Any

from verbarium.corpus.files import file_changes, list_files
from verbarium.errors import VerbariumError
from verbarium.runs.folders import RunFolder
from verbarium.runs.record import Record, store_of
from verbarium.stages.pipeline import STAGES
from verbarium.store.locks import is_locked


def status(where: str | os.PathLike[str]) -> dict[str, Any]:
    folder = RunFolder.open(where)
    record, attempt = folder.journal or folder.record, folder.attempt
    return {
        "folder": str(folder.root),
        "state": _state(folder),
        "unfinished": attempt and {key: attempt.get(key) for key in ("started", "stage", "error")},
        "finished": record and record["finished"],
        "stages": {name: record and record["stages"].get(name) for name in STAGES},
        "counts": record and record["counts"],
        "corpus": record and _corpus(folder, record),
        "releases": [
            {"folder": str(where), "finished": release["finished"], "tokens": release["counts"]["tokens"]}
            for where, release in folder.releases.items()
        ],
        "store": {
            "folder": str(folder.store.root),
            "bytes": sum(info.size for info in folder.store.root.files().values()),
            "shared_with": [str(other) for other in folder.store.enrolled() if str(other) != str(folder.root)],
        },
    }


def _state(folder: RunFolder) -> str:
    if not (folder.attempt or folder.journal):
        return "finished"
    if is_locked(folder.root):
        return "running"
    return "failed" if folder.attempt and "error" in folder.attempt else "interrupted"


def _corpus(folder: RunFolder, record: Record) -> dict[str, Any]:
    """How the corpus differs from the one behind the published results, going by sizes and times."""
    store = store_of(folder.root, record["settings"]["storage"]["store"])
    if not (extracted := store.result(record["stages"]["extract"]["result"])):
        return {"state": "unknown", "reason": f"The store {store.root} no longer holds it."}
    try:
        now = {str(file.location): [file.size, file.stamp] for file in list_files(record["sources"])}
    except (VerbariumError, OSError) as error:
        return {"state": "unknown", "reason": str(error)}
    changes = file_changes(extracted.inputs["files"], now)
    return {"state": "changed" if any(changes.values()) else "unchanged"} | changes
