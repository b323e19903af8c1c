"""The sizes that frequencies are measured against: of groups, and of documents that span tasks."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from verbarium.compute.arrays import offsets_of, summed
from verbarium.corpus.documents import document_attribute
from verbarium.errors import VerbariumError
from verbarium.exports.sources import GROUP_DIGITS
from verbarium.parallel import Engine
from verbarium.store.corpus_index import Entry
from verbarium.store.piece import Piece, PieceReader

MOST_GROUPS = 10**GROUP_DIGITS
ATTRIBUTE_VALUE = r"""\s*=\s*("[^"]*"|'[^']*'|\S*)"""


@dataclass(frozen=True)
class Census:
    groups: pa.Table
    """Each ``group`` and its ``count`` of words. A document without the attribute is in the empty group."""
    edge_documents: Counter[int]
    """The words of each document that begins or ends a stretch of pieces. No other is shared between stretches."""
    words_without_lemma: int
    attributes: set[str]


def take_census(
    engine: Engine, reader: PieceReader, stretches: Iterable[Sequence[Entry]], attribute: str | None
) -> Census:
    census = _merged(engine.map("Measuring documents", partial(_census_of_stretch, reader, attribute), stretches))
    if attribute and not pc.any(pc.not_equal(census.groups["group"], "")).as_py():
        present = ", ".join(sorted(census.attributes)) or "none"
        raise VerbariumError(f"No document has a value for the attribute {attribute!r}. They have: {present}.")
    return census


def _merged(parts: Sequence[Census]) -> Census:
    groups = summed([part.groups for part in parts]).sort_by("group")
    if len(groups) > MOST_GROUPS:
        raise VerbariumError(f"The attribute has over {MOST_GROUPS:,} values, too many to group by. Choose another.")
    edge_documents = Counter[int]()
    for part in parts:
        edge_documents.update(part.edge_documents)
    attributes = set().union(*(part.attributes for part in parts))
    return Census(groups, edge_documents, sum(part.words_without_lemma for part in parts), attributes)


def _census_of_stretch(reader: PieceReader, attribute: str | None, entries: Sequence[Entry]) -> Census:
    census = _merged([_census_of(reader.open(entry), attribute) for entry in entries])
    first, last = min(census.edge_documents), max(census.edge_documents)
    return replace(census, edge_documents=Counter({edge: census.edge_documents[edge] for edge in (first, last)}))


def _census_of(piece: Piece, attribute: str | None) -> Census:
    tokens, sentences, headers = piece.tokens, piece.words, piece.headers
    is_word = sentences.words >= 0
    bounds = sentences.starts[np.concatenate([[0], piece.document_starts, [-1]])]
    sizes = np.diff(offsets_of(is_word)[bounds])
    values = document_attribute(headers, attribute) if attribute else pa.repeat("", len(headers))
    lacks_lemma = pc.equal(tokens["lemma"], "").to_numpy(zero_copy_only=False)
    return Census(
        summed([pa.table({"group": values, "count": sizes}).filter(np.diff(bounds) > 0)]),
        Counter({piece.place.first_document + place: int(sizes[place]) for place in (0, len(sizes) - 1)}),
        int(np.count_nonzero(lacks_lemma.take(tokens["types"].to_numpy()) & is_word)),
        _attribute_names(headers) if attribute else set(),
    )


def _attribute_names(headers: pa.Array) -> set[str]:
    outlines = pc.unique(pc.replace_substring_regex(headers, ATTRIBUTE_VALUE, " "))
    return {name for outline in outlines.to_pylist() for name in outline.split()}
