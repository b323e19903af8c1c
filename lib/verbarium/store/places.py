"""Where a piece stands in its file and its corpus."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np
import pyarrow as pa

from verbarium.store.piece_arrays import Arrays
from verbarium.store.piece_files import Piece

WHOLE_64_BITS = 2**64


@dataclass(frozen=True)
class PlacedPiece:
    """A piece, and what comes before it in its file."""

    piece: Piece
    file: int
    file_name: str
    file_signature: tuple[int, int] = (0, 0)
    """The file's signature, and how many earlier files have the same."""
    first_document: int = 0
    """The number in the whole corpus of the document that the piece's first sentences continue.

    Text before a file's first header counts as a document.
    """
    open_header: str = ""
    """That document's header."""
    lines_before: int = 0
    sentences_before: int = 0
    verbs_before: int = 0
    documents_before: int = 0

    def followed_by(self, following: Piece) -> "PlacedPiece":
        piece = self.piece
        return replace(
            self,
            piece=following,
            first_document=self.first_document + piece.documents,
            open_header=piece.last_header if piece.documents else self.open_header,
            lines_before=self.lines_before + piece.lines,
            sentences_before=self.sentences_before + piece.sentences,
            verbs_before=self.verbs_before + piece.verbs,
            documents_before=self.documents_before + piece.documents,
        )

    def sentence_numbers(self, verbs: Arrays | pa.Table) -> np.ndarray:
        """Counted in the file, from 1."""
        return verbs["sentence"].to_numpy().astype(np.int64) + (self.sentences_before + 1)

    def line_numbers(self, verbs: Arrays | pa.Table) -> np.ndarray:
        return verbs["line"].to_numpy().astype(np.int64) + (self.lines_before + 1)

    def documents_of(self, verb_arrays: Arrays, sentences: np.ndarray) -> np.ndarray:
        """For each sentence of the piece, an index into ``headers``."""
        return np.searchsorted(verb_arrays["document_starts"].to_numpy(), sentences, "right").astype(np.int32)

    def headers(self, verb_arrays: Arrays) -> pa.Array:
        return pa.concat_arrays([pa.array([self.open_header]), verb_arrays["document_headers"]])


def place(files: dict[str, list[Piece]]) -> Iterator[PlacedPiece]:
    copies: dict[int, int] = {}
    document = 0
    for file, (name, pieces) in enumerate(files.items()):
        signature = sum(piece.signature for piece in pieces) % WHOLE_64_BITS
        copies[signature] = copies.get(signature, -1) + 1
        placed = None
        for piece in pieces:
            if placed:
                placed = placed.followed_by(piece)
            else:
                placed = PlacedPiece(piece, file, name, (signature, copies[signature]), document)
            yield placed
        document += sum(piece.documents for piece in pieces) + 1
