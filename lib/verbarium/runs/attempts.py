"""The note that a run leaves in its folder until it has finished, for ``status`` and ``clean``."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from typing import Any

from verbarium.config import Settings
from verbarium.errors import VerbariumError
from verbarium.files.checksums import read_note, write_note
from verbarium.files.location import Location
from verbarium.store.store import Store

ATTEMPT = "verbarium-unfinished.json"


def read_attempt(folder: Location) -> dict[str, Any] | None:
    return read_note(folder / ATTEMPT)


@contextmanager
def attempt(folder: Location, store: Store, settings: Settings) -> Iterator[Callable[[str, str], None]]:
    """Yield a function to call with each stage that is reached, and the name of its result."""
    store.enrol(folder)
    earlier = read_attempt(folder) or {}
    note: dict[str, Any] = {
        "started": datetime.now(UTC).isoformat(timespec="seconds"),
        "storage": settings.storage.model_dump(),
        "results": earlier.get("results", {}),
    }
    write_note(folder / ATTEMPT, earlier | note)
    # By the storage's own clock. All that the store has gained since may be this run's work.
    note["work_since"] = earlier.get("work_since") or (folder / ATTEMPT).info().mtime_ns

    def reach(stage: str, result: str) -> None:
        note.update(stage=stage, results=note["results"] | {stage: result})
        write_note(folder / ATTEMPT, note)

    try:
        yield reach
    except Exception as error:
        with suppress(OSError, VerbariumError):
            write_note(folder / ATTEMPT, note | {"error": str(error)})
        raise
    (folder / ATTEMPT).delete()
