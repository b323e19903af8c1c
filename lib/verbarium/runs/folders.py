"""What a run folder says about itself."""

import os
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pyarrow import fs

from verbarium.errors import VerbariumError
from verbarium.files.location import Location
from verbarium.runs.attempts import read_attempt
from verbarium.runs.record import JOURNAL, RECORD, RELEASES, Record, store_of
from verbarium.store.store import Store


@dataclass(frozen=True)
class RunFolder:
    root: Location
    record: Record | None
    journal: Record | None
    attempt: dict[str, Any] | None
    """Of a run that is going on, or did not finish."""
    releases: dict[Location, Record]
    """Oldest first."""

    @classmethod
    def read(cls, root: Location) -> "RunFolder":
        found = {root / RELEASES / name: info for name, info in (root / RELEASES).entries().items()}
        records = {where: RECORD.read(where) for where, info in found.items() if not info.is_file}
        archived = {where: record for where, record in records.items() if record and record.get("archived")}
        order = sorted(archived, key=lambda where: (archived[where]["finished"], (where / RECORD.name).info().mtime_ns))
        releases = {where: archived[where] for where in order}
        return cls(root, RECORD.read(root), JOURNAL.read(root), read_attempt(root), releases)

    @classmethod
    def open(cls, where: str | os.PathLike[str]) -> "RunFolder":
        folder = cls.read(Location.of(where))
        if folder.record and folder.record.get("archived"):
            raise VerbariumError(f"{folder.root} is a release. Name its run folder, {folder.root.parent.parent}.")
        if not folder.storage:
            raise VerbariumError(f"{folder.root} holds no run. Name a folder that was given as --out.")
        return folder

    @property
    def storage(self) -> list[dict[str, str | None]]:
        """The storage settings of each run here, latest first."""
        records = (self.journal, self.record, *reversed(self.releases.values()))
        finished = [record["settings"]["storage"] for record in records if record]
        return [self.attempt["storage"], *finished] if self.attempt else finished

    @property
    def store(self) -> Store:
        return store_of(self.root, self.storage[0]["store"])


def bytes_held(files: Iterable[tuple[Location, fs.FileInfo]]) -> int:
    """The room that deleting these files would free. One with a link elsewhere frees none."""
    total, links = 0, dict[tuple[int, int], int]()
    for where, info in files:
        if where.is_local:
            status = Path(where.path).lstat()
            identity = status.st_dev, status.st_ino
            links[identity] = links.get(identity, 0) + 1
            if links[identity] < status.st_nlink:
                continue
        total += info.size
    return total
