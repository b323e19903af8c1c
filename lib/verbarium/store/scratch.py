"""Where work is done: Spark's workers, and scratch folders for them and for the driver."""

import tempfile
import time
from contextlib import suppress
from pathlib import Path
from typing import Self

from verbarium.config import Settings
from verbarium.engine.spark import Workers
from verbarium.files.checksums import fingerprint
from verbarium.files.location import Location, explain_lack_of_room, private_folder
from verbarium.store.store import Store

WORK = "work"
CHECKPOINTS = "checkpoints"
SPARK_LOG = "spark.log"


def scratch_folder(store: Store, chosen: str | None) -> Path:
    """A folder on the driver's disk that outlives a killed run. All that it holds is ours."""
    if store.root.is_local and not chosen:
        return Path(store.root.path, WORK)
    return Path(chosen or tempfile.gettempdir(), f"verbarium-{fingerprint(store.root.uri, Path.home())[:16]}")


class WorkingSpace:
    """Enter it only with the store claimed: it clears what an earlier, killed run left, bar its checkpoints."""

    def __init__(self, settings: Settings, store: Store) -> None:
        self._chosen = settings.storage.scratch
        self._shared = store.root / WORK
        self.scratch = scratch_folder(store, self._chosen)
        self.workers = Workers(settings, self.scratch / SPARK_LOG, self._shared)

    @property
    def exchange(self) -> Location:
        """A folder that the driver and every task can reach."""
        return (Location.of(self.scratch) if self.workers.are_local else self._shared) / "exchange"

    @property
    def _homes(self) -> set[Location]:
        return {Location.of(self.scratch), self._shared}

    def clear_exchange(self) -> None:
        for home in self._homes:
            (home / "exchange").delete()

    def cpu_seconds(self) -> float:
        """Spent so far in Python, by the driver and the tasks."""
        return time.process_time() + self.workers.cpu_seconds

    def __enter__(self) -> Self:
        if Location.of(self.scratch) == self._shared:
            self._shared.make_folder()
        else:
            private_folder(self.scratch)
        self._clear()
        self._usual_tempdir = tempfile.tempdir
        tempfile.tempdir = self._chosen or tempfile.tempdir
        return self

    def __exit__(self, _: object, failure: BaseException | None, __: object) -> None:
        self.workers.stop()
        if failure or self._chosen:
            self.workers.wait_for_jvm()
        tempfile.tempdir = self._usual_tempdir
        if not failure:
            self._clear()
            for home in self._homes:
                if not home.entries():
                    home.delete()
            return
        try:
            for home in self._homes:
                explain_lack_of_room(failure, home)
        finally:
            with suppress(OSError):  # it would hide the failure
                self._clear(SPARK_LOG)

    def _clear(self, *spared: str) -> None:
        """Checkpoints stay, as they may be those of another run folder's killed run."""
        for home in self._homes:
            kept = {*spared, *([CHECKPOINTS] if (home / CHECKPOINTS).files() else [])}
            for name in home.entries().keys() - kept:
                (home / name).delete()
