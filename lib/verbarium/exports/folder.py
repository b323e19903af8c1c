"""A folder of exports, and its manifest of which files are ours and how each was made."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from pyarrow import fs

from verbarium import __version__
from verbarium.errors import VerbariumError
from verbarium.files.checksums import Seal
from verbarium.files.location import Location

FORMAT = 1
MANIFEST = "verbarium-exports.json"


@dataclass(frozen=True)
class ExportFolder:
    root: Location
    changed_settings: dict[str, Any]
    """Where this export's settings differ from the run's."""

    def is_ours(self, name: str) -> bool:
        """Whether the file is there, just as an export left it."""
        manifest = self._manifest()
        entries = (manifest[state].get(name) for state in ("files", "arriving"))
        return any(Seal(*entry["seal"]).holds(self.root / name) for entry in entries if entry)

    def check_free(self, name: str) -> None:
        if self.root.info().type == fs.FileType.File:
            raise VerbariumError(f"{self.root} is a file. Name a folder with --out.")
        if not self.is_ours(name) and (self.root / name).exists():
            fault = (
                "has been changed since it was exported"
                if name in self._manifest()["files"]
                else "was not written by Verbarium"
            )
            raise VerbariumError(f"{self.root / name} {fault}. Move it, or name another folder with --out.")

    @contextmanager
    def adding(self, name: str, description: dict[str, Any]) -> Iterator[Location]:
        """A temporary file to write. It is announced before it takes its name, so a kill leaves no file unclaimed."""
        with (self.root / name).replacing() as partial:
            yield partial
            self.check_free(name)
            entry = description | {"set": self.changed_settings, "verbarium": __version__, "seal": Seal.of(partial)}
            self._record(name, arriving=entry)
        self._record(name, files=entry, arriving=None)

    def remove(self, name: str) -> None:
        if self.is_ours(name):
            (self.root / name).delete()
            self._record(name, files=None, arriving=None)

    def _record(self, name: str, **entries: dict[str, Any] | None) -> None:
        manifest = self._manifest()
        for state, entry in entries.items():
            manifest[state] = {path: known for path, known in (manifest[state] | {name: entry}).items() if known}
        (self.root / MANIFEST).write_json(manifest)

    def _manifest(self) -> dict[str, Any]:
        where = self.root / MANIFEST
        if not where.exists():
            return {"format": FORMAT, "files": {}, "arriving": {}}
        try:
            manifest = where.read_json()
            if manifest["format"] > FORMAT:
                raise VerbariumError(f"{where} was written by a newer Verbarium. Upgrade, or name another folder.")
            return manifest | {state: dict(manifest[state]) for state in ("files", "arriving")}
        except (ValueError, KeyError, TypeError):
            raise VerbariumError(f"{where} is not a list of exports. Move it, or name another folder.") from None
