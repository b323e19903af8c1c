"""The store: pieces and stage results under the fingerprints of their inputs. Several run folders may share one."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import asdict, dataclass, replace
from typing import Any

from pyarrow import fs

from verbarium.errors import VerbariumError
from verbarium.files.checksums import Checksum, fingerprint, read_note, write_note
from verbarium.files.location import PARTIAL_SUFFIX, Location
from verbarium.files.manifests import Manifest
from verbarium.store import format1
from verbarium.store.locks import CheckHeld, locked, turn
from verbarium.store.piece_files import PieceFiles

MARKER = Manifest("verbarium-store.json", "the marker of a store", format=2)
RESULT_NOTE = "manifest.json"
PUBLIC = "public"
WORK = "work"
LARGEST_DOWNLOAD_TO_CHECK = 1 << 20


@dataclass(frozen=True)
class Result:
    """A finished stage."""

    name: str
    inputs: dict[str, Any]
    summary: dict[str, Any]
    checksums: dict[str, Checksum]


@dataclass(frozen=True)
class Store:
    root: Location

    @property
    def pieces(self) -> PieceFiles:
        return PieceFiles(self.root)

    @contextmanager
    def in_use(self, adding: bool = False) -> Iterator[CheckHeld]:
        """Keep ``clean`` out. Any number of runs and exports may use a store together: they only ever add to it."""
        present = [name for name in self.root.entries() if not name.endswith(PARTIAL_SUFFIX)]
        marker = MARKER.read(self.root)
        if present and not marker:
            raise VerbariumError(f"{self.root} holds files that Verbarium did not write. Choose another folder.")
        if not marker or (adding and marker["format"] < MARKER.format):
            MARKER.write(self.root, {})
        with locked(self.root, shared=True) as check_held:
            yield check_held

    def turn(self, name: str, awaited: str) -> AbstractContextManager[CheckHeld]:
        """Wait until no other user of the store is working on the thing of this name."""
        return turn(self.root / WORK / f"{name}.lock", awaited)

    def enrol(self, run_folder: Location) -> None:
        """Note that a run folder relies on this store, so that cleaning spares what it needs."""
        if run_folder != self.root.parent and not (entry := self.entry(run_folder)).exists():
            entry.write_json({"folder": run_folder.uri})

    def entry(self, run_folder: Location) -> Location:
        return self.root / "runs" / f"{fingerprint(str(run_folder))}.json"

    def enrolled(self) -> list[Location]:
        """The run folders that use this store, apart from the one that holds it: that may move with it."""
        names = [name for name in (self.root / "runs").files() if name.endswith(".json")]
        return [Location.of((self.root / "runs" / name).read_json()["folder"]) for name in names]

    def folder(self, name: str) -> Location:
        return self.root / "stages" / name

    def result(self, name: str) -> Result | None:
        """The stage's result, if it ever finished."""
        if not (fields := read_note(self.folder(name) / RESULT_NOTE)):
            return None
        result = Result(**format1.with_checksums(fields))
        return replace(result, checksums={path: Checksum(*each) for path, each in result.checksums.items()})

    def is_intact(self, result: Result) -> bool:
        return all(checksum.matches(self.folder(result.name) / path) for path, checksum in result.checksums.items())

    def finish(self, name: str, inputs: dict[str, Any], summary: dict[str, Any]) -> Result:
        """List the stage's files. That note is written last, so a stage without one never finished."""
        folder = self.folder(name)
        files = {path: info for path, info in folder.files().items() if not path.endswith(PARTIAL_SUFFIX)}
        result = Result(name, inputs, summary, {path: _checksum(folder / path, info) for path, info in files.items()})
        write_note(folder / RESULT_NOTE, asdict(result))
        return result

    def public_files(self, result: Result) -> dict[str, tuple[Location, Checksum]]:
        """The files that belong in the run folder, by their paths there."""
        return {
            path.removeprefix(f"{PUBLIC}/"): (self.folder(result.name) / path, checksum)
            for path, checksum in result.checksums.items()
            if path.startswith(f"{PUBLIC}/")
        }


def _checksum(where: Location, info: fs.FileInfo) -> Checksum:
    """A big remote file is not fetched back: it counts as intact while its size and time are."""
    if where.is_local or info.size <= LARGEST_DOWNLOAD_TO_CHECK:
        return Checksum.of(where, info=info)
    return Checksum.of(where, fingerprint(str(where), info.size, where.modified(info)), info)
