"""The index of a tagged corpus: which pieces make up each file, and where each piece stands."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import asdict, dataclass, field
from functools import cached_property
from typing import Any, NamedTuple, Self

from verbarium.files.checksums import fingerprint
from verbarium.files.location import Location
from verbarium.store.piece_arrays import MIXED, TOKEN_KINDS, Summary
from verbarium.store.piece_files import summary_from_json

INDEX = "corpus.json"
HEADERS = "headers.json"


class Place(NamedTuple):
    """A piece's file, and what comes before the piece in that file."""

    file: int
    file_name: str
    first_document: int = 0
    """The number in the whole corpus of the document that the piece's first sentences continue.

    Text before a file's first header counts as a document.
    """
    open_header: str = ""
    """That document's header."""
    lines: int = 0
    sentences: int = 0
    documents: int = 0

    def after(self, piece: Summary) -> "Place":
        return self._replace(
            first_document=self.first_document + piece.documents,
            open_header=piece.last_header if piece.documents else self.open_header,
            lines=self.lines + piece.lines,
            sentences=self.sentences + piece.sentences,
            documents=self.documents + piece.documents,
        )


class Entry(NamedTuple):
    summary: Summary
    place: Place

    def holds(self, file: int, sentence: int) -> bool:
        return file == self.place.file and 0 < sentence - self.place.sentences <= self.summary.sentences


@dataclass(frozen=True)
class CorpusIndex:
    files: dict[str, list[Summary]]
    """By each file's name below the corpus's common folder."""
    headers: dict[str, str] = field(default_factory=dict)
    """Of the files that are each one document, from outside them."""

    @classmethod
    def load(cls, stage_folder: Location) -> Self:
        index = (stage_folder / INDEX).read_json()
        headers = (stage_folder / HEADERS).read_json() if (stage_folder / HEADERS).exists() else {}
        return cls({name: list(map(summary_from_json, pieces)) for name, pieces in index.items()}, headers)

    def save(self, stage_folder: Location) -> None:
        (stage_folder / INDEX).write_json({name: list(map(asdict, pieces)) for name, pieces in self.files.items()})
        if self.headers:
            (stage_folder / HEADERS).write_json(self.headers)

    @property
    def pieces(self) -> list[Summary]:
        return [piece for pieces in self.files.values() for piece in pieces]

    @cached_property
    def entries(self) -> list[Entry]:
        return list(self._entries())

    def _entries(self) -> Iterator[Entry]:
        document = 0
        for file, (name, pieces) in enumerate(self.files.items()):
            place = Place(file, name, document, self.headers.get(name, ""))
            for piece in pieces:
                yield Entry(piece, place)
                place = place.after(piece)
            document = place.first_document + 1

    @property
    def content(self) -> str:
        pieces = [(name, [piece.name for piece in pieces]) for name, pieces in self.files.items()]
        return fingerprint(pieces, self.headers)

    def counts(self, letters_only: bool) -> dict[str, Any]:
        pieces = self.pieces
        totals: dict[str, Any] = {"files": len(self.files)}
        for name in ("documents", "sentences", "tokens", "verbs"):
            totals[name] = sum(getattr(piece, name) for piece in pieces)
        totals["documents"] += len(self.headers)
        totals["tokens_left_out"] = _added(piece.token_kinds for piece in pieces)
        if not letters_only:
            totals["tokens_left_out"].pop(TOKEN_KINDS[MIXED], None)
        if checked := [piece.corrections for piece in pieces if piece.corrections is not None]:
            totals["corrections"] = _added(checked)
        return totals | {
            "verbs_left_out": _added(piece.verbs_left_out for piece in pieces),
            "words": totals["tokens"] - sum(totals["tokens_left_out"].values()),
            "irregular_lines": _added({kind: each[0] for kind, each in piece.oddities.items()} for piece in pieces),
        }


def _added(counts: Iterable[dict[str, int]]) -> dict[str, int]:
    total = Counter[str]()
    for each in counts:
        total.update(each)
    return dict(sorted((+total).items()))
