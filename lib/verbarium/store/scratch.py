"""Scratch folders for one run or export. Each user of a store has its own."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from verbarium.compute.caches import private_folder
from verbarium.files.checksums import fingerprint
from verbarium.files.location import Location, explain_lack_of_room
from verbarium.parallel import ScratchFolders
from verbarium.store.store import WORK, Store

CHECKPOINTS = "checkpoints"


def scratch_home(store: Store, chosen: str | None) -> Path:
    """A folder on the driver's disk that outlives a killed run. All that it holds is ours."""
    if store.root.is_local and not chosen:
        return Path(store.root.path, WORK)
    return Path(chosen or tempfile.gettempdir(), f"verbarium-{fingerprint(store.root.uri, Path.home())[:16]}")


@contextmanager
def scratch_folders(store: Store, chosen: str | None, purpose: object) -> Iterator[ScratchFolders]:
    """The folders are named by their purpose, so that doing a killed run's work again clears what it left.

    After a failure, logs stay.
    """
    name, home = fingerprint(purpose)[:12], scratch_home(store, chosen)
    folders = ScratchFolders(home / name, store.root / WORK / name)
    both = {Location.of(folders.local), folders.shared}
    with store.turn(name, "another command that is writing the same files"):
        if Location.of(home) != store.root / WORK:
            private_folder(home)
        _clear(both)
        folders.local.mkdir(parents=True)
        usual_tempdir, tempfile.tempdir = tempfile.tempdir, chosen or tempfile.tempdir
        try:
            yield folders
        except BaseException as failure:
            try:
                for folder in both:
                    explain_lack_of_room(failure, folder)
            finally:
                with suppress(OSError):  # it would hide the failure
                    _clear({each / entry for each in both for entry in each.entries() if not entry.endswith(".log")})
            raise
        finally:
            tempfile.tempdir = usual_tempdir
        _clear(both)
    if Location.of(home) != store.root / WORK:
        for emptied in (home / CHECKPOINTS, home):
            with suppress(OSError):
                emptied.rmdir()


def _clear(places: set[Location]) -> None:
    for place in places:
        place.delete()
