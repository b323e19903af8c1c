"""The files of pieces, each under a fingerprint of its content; and notes of which pieces a source gave."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from functools import partial
from typing import Any

from verbarium.compute.arrays import Arrays
from verbarium.errors import VerbariumError
from verbarium.files.bundles import pack, unpack
from verbarium.files.checksums import Checksum, digest, read_note, write_note
from verbarium.files.location import Location
from verbarium.store import format1
from verbarium.store.piece_arrays import Summary, Tagged

# Compressing tokens would save a quarter of their room, and add an eighth to the time that tagging takes.
COMPRESSIONS = {"verbs": "lz4", "tokens": None}


class DamagedPiece(VerbariumError):
    """A piece failed its check, and is gone. Extracting again mends that."""


def summary_from_json(fields: dict[str, Any]) -> Summary:
    fields = fields if "format" in fields else format1.summary_fields(fields)
    return replace(Summary(**fields), checksums={kind: Checksum(*each) for kind, each in fields["checksums"].items()})


@dataclass(frozen=True)
class PieceFiles:
    root: Location

    def file(self, name: str, kind: str) -> Location:
        return self.root / "pieces" / f"{name}.{kind}.arrow"

    def read(self, piece: Summary, kind: str) -> Arrays:
        """Its ``tokens`` or its ``verbs``."""
        return format1.bundle(kind, partial(self._read, piece)) if piece.format == 1 else self._read(piece, kind)

    def _read(self, piece: Summary, kind: str) -> Arrays:
        where = self.file(piece.name, kind)
        try:
            data = where.read_buffer()
        except FileNotFoundError:
            data = b""
        if digest(data) != piece.checksums[kind].digest:
            where.delete()
            raise DamagedPiece(f"{where} is missing or damaged. Run the study again to redo it.")
        return unpack(data)

    def write(self, name: str, tagged: Tagged) -> Summary:
        checksums = {}
        for kind, arrays in tagged.bundles.items():
            data = pack(arrays, COMPRESSIONS[kind])
            self.file(name, kind).write_bytes(data)
            checksums[kind] = Checksum.of(self.file(name, kind), digest(data))
        return replace(tagged.summary, name=name, checksums=checksums)

    def annotation(self, name: str, annotate: Callable[[], Arrays]) -> Arrays:
        """spaCy's tags for a text, which outlive the pieces made of them: new rules need not wait for spaCy again."""
        where = self.file(name, "annotation")
        with suppress(FileNotFoundError):
            if (noted := read_note(self.note(name))) and digest(data := where.read_buffer()) == noted[0]["digest"]:
                return unpack(data)
        where.write_bytes(data := pack(annotate(), "zstd"))
        write_note(self.note(name), [{"name": name, "digest": digest(data)}])
        return unpack(data)

    def is_intact(self, piece: Summary) -> bool:
        return all(checksum.matches(self.file(piece.name, kind)) for kind, checksum in piece.checksums.items())

    def note(self, source: str) -> Location:
        return self.root / "sources" / f"{source}.json"

    def remember(self, source: str, pieces: Sequence[Summary]) -> None:
        write_note(self.note(source), [asdict(piece) for piece in pieces])

    def recall(self, source: str) -> list[Summary] | None:
        """The pieces that the source with this fingerprint gave, if all are still whole."""
        noted = read_note(self.note(source))
        pieces = list(map(summary_from_json, noted or []))
        return pieces if noted is not None and all(map(self.is_intact, pieces)) else None
