"""Pieces: stretches of the corpus, tagged once and stored under a fingerprint of their content."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from typing import Any

import numpy as np
import pyarrow as pa

from verbarium.compute.hashing import hash_strings, rehash
from verbarium.corpus.tokens import Tokens
from verbarium.files.bundles import pack, unpack
from verbarium.files.checksums import Seal, digest, read_note, read_sealed, write_note
from verbarium.files.location import Location
from verbarium.languages.base import Tagging
from verbarium.store.piece_arrays import Arrays, token_arrays, verb_arrays

COMPRESSION = "lz4"


@dataclass(frozen=True)
class Piece:
    """What the driver knows of a piece. Nothing here depends on where in a corpus it stands."""

    name: str
    seals: dict[str, Seal]
    lines: int
    tokens: int
    sentences: int
    documents: int
    verbs: int
    last_header: str
    signature: int
    """A sum over the verbs, so that a file's is the same however it is cut."""
    tokens_left_out: dict[str, int]
    verbs_left_out: dict[str, int]
    oddities: dict[str, tuple[int, int]]

    @classmethod
    def of(cls, tokens: Tokens, tagging: Tagging, verbs: Arrays, name: str, seals: dict[str, Seal]) -> "Piece":
        headers = tokens.document_headers
        return cls(
            name=name,
            seals=seals,
            lines=int(tokens.line_count),
            tokens=len(tokens),
            sentences=tokens.sentence_count,
            documents=len(headers),
            verbs=len(tagging.verbs),
            last_header=headers[-1].as_py() if len(headers) else "",
            signature=_signature(tagging.verbs.form, verbs["sentence_words"].to_numpy()),
            tokens_left_out={reason: int(count) for reason, count in tagging.tokens_left_out.items()},
            verbs_left_out={reason: int(count) for reason, count in tagging.verbs_left_out.items()},
            oddities={kind: (int(count), int(line)) for kind, (count, line) in tokens.oddities.items()},
        )

    @classmethod
    def from_json(cls, fields: dict[str, Any]) -> "Piece":
        return replace(cls(**fields), seals={kind: Seal(*seal) for kind, seal in fields["seals"].items()})


@dataclass(frozen=True)
class PieceStore:
    """Two files for each piece, its ``verbs`` and its ``tokens``; and notes of which pieces a source gave."""

    root: Location

    def file(self, name: str, kind: str) -> Location:
        return self.root / "pieces" / f"{name}.{kind}.arrow"

    def read(self, piece: Piece, kind: str) -> Arrays:
        return unpack(read_sealed(self.file(piece.name, kind), piece.seals[kind].digest))

    def write(self, name: str, tokens: Tokens, tagging: Tagging) -> Piece:
        verbs = verb_arrays(tokens, tagging)
        seals = {}
        for kind, arrays in (("verbs", verbs), ("tokens", token_arrays(tokens, tagging))):
            data = pack(arrays, COMPRESSION)
            self.file(name, kind).write_bytes(data)
            seals[kind] = Seal.of(self.file(name, kind), digest(data))
        return Piece.of(tokens, tagging, verbs, name, seals)

    def is_intact(self, piece: Piece) -> bool:
        return all(seal.holds(self.file(piece.name, kind)) for kind, seal in piece.seals.items())

    def note(self, source: str) -> Location:
        return self.root / "sources" / f"{source}.json"

    def remember(self, source: str, pieces: Sequence[Piece]) -> None:
        write_note(self.note(source), [asdict(piece) for piece in pieces])

    def recall(self, source: str) -> list[Piece] | None:
        """The pieces that the source with this fingerprint gave, if all are still whole."""
        noted = read_note(self.note(source))
        pieces = [Piece.from_json(fields) for fields in noted or []]
        return pieces if noted is not None and all(map(self.is_intact, pieces)) else None


def _signature(forms: pa.DictionaryArray, sentence_words: np.ndarray) -> int:
    hashes = hash_strings(forms.dictionary)[forms.indices.to_numpy()]
    return int(rehash(hashes + sentence_words.astype(np.uint64), 0).sum(dtype=np.uint64))
