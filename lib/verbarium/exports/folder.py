"""A folder of exports, and its manifest of which files are ours and how each was made."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from dataclasses import dataclass
from typing import Any

from verbarium import __version__
from verbarium.errors import VerbariumError
from verbarium.files.checksums import Checksum, fingerprint
from verbarium.files.location import Location
from verbarium.files.manifests import Manifest, check_free
from verbarium.store.store import Store

MANIFEST = Manifest("verbarium-exports.json", "a list of exports", format=1, lists=("files", "arriving"))
CHECKSUM = "seal"


@dataclass(frozen=True)
class ExportFolder:
    root: Location
    store: Store
    changed_settings: dict[str, Any]
    """Where this export's settings differ from the run's."""

    def is_unedited(self, name: str) -> bool:
        """Whether the file is there, just as an export left it."""
        manifest = self._manifest()
        entries = (manifest[state].get(name) for state in MANIFEST.lists)
        return any(Checksum(*entry[CHECKSUM]).matches(self.root / name) for entry in entries if entry)

    def check_free(self, name: str) -> None:
        check_free(self.root, [name], ours := MANIFEST.files(self.root))
        if name in ours and (self.root / name).exists() and not self.is_unedited(name):
            raise VerbariumError(
                f"{self.root / name} has been changed since it was exported. Move it, or choose another folder."
            )

    @contextmanager
    def adding(self, name: str, description: dict[str, Any]) -> Iterator[Location]:
        """A temporary file to write. It is announced before it takes its name, so a kill leaves no file unclaimed."""
        with ExitStack() as turn:
            with (self.root / name).replacing() as partial:
                yield partial
                entry = description | {"set": self.changed_settings, "verbarium": __version__}
                entry[CHECKSUM] = Checksum.of(partial)
                turn.enter_context(self._turn())
                self.check_free(name)
                self._record(name, arriving=entry)
            self._record(name, files=entry, arriving=None)

    def remove(self, name: str) -> None:
        with self._turn():
            if self.is_unedited(name):
                (self.root / name).delete()
                self._record(name, files=None, arriving=None)

    def _turn(self) -> AbstractContextManager[object]:
        return self.store.turn(fingerprint(self.root), f"another export to {self.root}")

    def _record(self, name: str, **entries: dict[str, Any] | None) -> None:
        manifest = self._manifest()
        for state, entry in entries.items():
            manifest[state] = {path: known for path, known in (manifest[state] | {name: entry}).items() if known}
        MANIFEST.write(self.root, manifest)

    def _manifest(self) -> dict[str, Any]:
        return MANIFEST.read(self.root) or {state: {} for state in MANIFEST.lists}
