"""The store: pieces and stage results under the fingerprints of their inputs. Several run folders may share one."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from typing import Any

from pyarrow import fs

from verbarium.errors import VerbariumError
from verbarium.files.checksums import Seal, fingerprint, read_note, write_note
from verbarium.files.location import PARTIAL_SUFFIX, Location
from verbarium.store.locks import locked
from verbarium.store.piece_files import PieceStore

FORMAT = 1
MARKER = "verbarium-store.json"
MANIFEST = "manifest.json"
PUBLIC = "public"
LARGEST_DOWNLOAD_TO_SEAL = 1 << 20


@dataclass(frozen=True)
class Result:
    """A finished stage."""

    name: str
    inputs: dict[str, Any]
    summary: dict[str, Any]
    seals: dict[str, Seal]


@dataclass(frozen=True)
class Store:
    root: Location

    @property
    def pieces(self) -> PieceStore:
        return PieceStore(self.root)

    @contextmanager
    def claimed(self) -> Iterator[Callable[[], None]]:
        """Have the store to ourselves, creating it unless the folder holds someone else's files."""
        marker = self.root / MARKER
        if marker.exists():
            if marker.read_json()["format"] > FORMAT:
                raise VerbariumError(f"{self.root} was written by a newer Verbarium. Upgrade to use it.")
        elif any(not name.endswith(PARTIAL_SUFFIX) for name in self.root.entries()):
            raise VerbariumError(f"{self.root} holds files that Verbarium did not write. Choose another folder.")
        else:
            marker.write_json({"format": FORMAT})
        with locked(self.root) as check_held:
            yield check_held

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
        """The stage's manifest, if it ever finished."""
        fields = read_note(self.folder(name) / MANIFEST)
        return fields and Result(**fields | {"seals": {path: Seal(*seal) for path, seal in fields["seals"].items()}})

    def is_intact(self, result: Result) -> bool:
        return all(seal.holds(self.folder(result.name) / path) for path, seal in result.seals.items())

    def finish(self, name: str, inputs: dict[str, Any], summary: dict[str, Any]) -> Result:
        """Seal the stage's files. The manifest is written last, so a stage without one never finished."""
        folder = self.folder(name)
        files = {path: info for path, info in folder.files().items() if not path.endswith(PARTIAL_SUFFIX)}
        seals = {path: _seal(folder / path, info) for path, info in files.items()}
        result = Result(name, inputs, summary, seals)
        write_note(folder / MANIFEST, asdict(result))
        return result

    def public_files(self, result: Result) -> dict[str, tuple[Location, Seal]]:
        """The files that belong in the run folder, by their paths there."""
        return {
            path.removeprefix(f"{PUBLIC}/"): (self.folder(result.name) / path, seal)
            for path, seal in result.seals.items()
            if path.startswith(f"{PUBLIC}/")
        }


def _seal(where: Location, info: fs.FileInfo) -> Seal:
    """A big remote file is not fetched back: it holds while its size and time do."""
    if where.is_local or info.size <= LARGEST_DOWNLOAD_TO_SEAL:
        return Seal.of(where)
    return Seal.of(where, fingerprint(str(where), info.size, info.mtime_ns))
