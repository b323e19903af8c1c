"""The extracted corpus, as later stages and exports read it."""

from collections import Counter
from dataclasses import asdict, dataclass
from functools import cached_property
from typing import Any

from verbarium.files.location import Location
from verbarium.store.piece_files import Piece, PieceStore
from verbarium.store.places import PlacedPiece, place

INDEX = "corpus.json"


@dataclass(frozen=True)
class ExtractedCorpus:
    store: PieceStore
    files: dict[str, list[Piece]]
    """By each file's name below the corpus's common folder."""

    @classmethod
    def load(cls, stage_folder: Location, store: PieceStore) -> "ExtractedCorpus":
        index = (stage_folder / INDEX).read_json()
        return cls(store, {name: [Piece.from_json(piece) for piece in pieces] for name, pieces in index.items()})

    def save(self, stage_folder: Location) -> None:
        (stage_folder / INDEX).write_json({name: list(map(asdict, pieces)) for name, pieces in self.files.items()})

    @cached_property
    def pieces(self) -> list[PlacedPiece]:
        return list(place(self.files))

    def is_intact(self) -> bool:
        return all(self.store.is_intact(placed.piece) for placed in self.pieces)

    def counts(self) -> dict[str, Any]:
        pieces = [placed.piece for placed in self.pieces]
        totals: dict[str, Any] = {"files": len(self.files)}
        for name in ("documents", "sentences", "tokens", "verbs"):
            totals[name] = sum(getattr(piece, name) for piece in pieces)
        for name in ("tokens_left_out", "verbs_left_out"):
            totals[name] = dict(sorted(sum((Counter(getattr(piece, name)) for piece in pieces), Counter()).items()))
        totals["words"] = totals["tokens"] - sum(totals["tokens_left_out"].values())
        oddities = (Counter({kind: count for kind, (count, _) in piece.oddities.items()}) for piece in pieces)
        return totals | {"irregular_lines": dict(sorted(sum(oddities, Counter()).items()))}
