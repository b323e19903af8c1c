"""What an export counts: the pieces' words, lemmas or verbs, as texts for the counter."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from verbarium.compute.arrays import whole
from verbarium.corpus.documents import document_attribute
from verbarium.cues.contexts import NOT_A_WORD, Sentences
from verbarium.cues.texts import Text, joined
from verbarium.files.bundles import read_table
from verbarium.files.location import Location
from verbarium.store.corpus_index import Entry
from verbarium.store.piece import Piece, PieceReader

FIELD_SEPARATOR = "\t"
GROUP_DIGITS = 5
MOST_SLOTS_FOR_A_KEY = 8
Read = Callable[[Piece], tuple[Text, np.ndarray]]
"""Gives a text, and the sentence of each of its runs."""


@dataclass(frozen=True)
class Grouping:
    attribute: str
    file: Location
    """A table of each ``group``, in order."""


@dataclass(frozen=True)
class Source:
    """Reads consecutive pieces as one text. With a grouping, each spelling starts with the number of its group."""

    reader: PieceReader
    read: Read
    lowercase: bool
    grouping: Grouping | None

    def __call__(self, entries: Sequence[Entry]) -> Text:
        groups = whole(read_table(self.grouping.file)["group"]) if self.grouping else None
        return joined([self._text_of(self.reader.open(entry), groups) for entry in entries])

    def _text_of(self, piece: Piece, groups: pa.Array | None) -> Text:
        text, sentences = self.read(piece)
        documents = piece.documents_of(sentences)
        spellings = pc.utf8_lower(text.spellings) if self.lowercase else text.spellings
        text = Text(text.words, text.starts, spellings, documents + np.int32(piece.place.first_document))
        if not self.grouping:
            return text
        values = document_attribute(piece.headers, self.grouping.attribute)
        numbers = pc.index_in(values, groups).fill_null(0)  # a document with no text may be in no group
        prefixes = pc.utf8_lpad(numbers.cast(pa.string()), GROUP_DIGITS, "0").dictionary_encode()
        prefix_of_word = np.repeat(prefixes.indices.to_numpy()[documents], np.diff(text.starts))
        words, spellings = _combined([(prefix_of_word, prefixes.dictionary), (text.words, spellings)], "")
        return replace(text, words=words, spellings=spellings)


def group_numbers(spellings: pa.Array) -> np.ndarray:
    return pc.utf8_slice_codeunits(spellings, 0, GROUP_DIGITS).cast(pa.int32()).to_numpy()


def without_groups(spellings: pa.Array) -> pa.Array:
    return pc.utf8_replace_slice(spellings, 0, GROUP_DIGITS, "")


def _combined(fields: Sequence[tuple[np.ndarray, pa.Array]], separator: str) -> tuple[np.ndarray, pa.Array]:
    """Several coded columns as one, spelling out only the combinations that occur."""
    shape = [max(len(names), 1) for _, names in fields]
    numbers, distinct = _numbered(np.ravel_multi_index([codes for codes, _ in fields], shape), math.prod(shape))
    parts = (names.take(codes) for (_, names), codes in zip(fields, np.unravel_index(distinct, shape), strict=True))
    return numbers, pc.binary_join_element_wise(*parts, separator)


def _numbered(keys: np.ndarray, possible: int) -> tuple[np.ndarray, np.ndarray]:
    """Each key's place among the distinct ones, and those. A slot for every possible key is quicker than hashing."""
    if possible > MOST_SLOTS_FOR_A_KEY * len(keys):
        encoded = pa.array(keys).dictionary_encode()
        return encoded.indices.to_numpy(), encoded.dictionary.to_numpy()
    occurs = np.zeros(possible, bool)
    occurs[keys] = True
    return np.cumsum(occurs, dtype=np.int32).take(keys) - np.int32(1), np.flatnonzero(occurs)


def _every_sentence(sentences: Sentences) -> tuple[Text, np.ndarray]:
    numbers = np.arange(len(sentences.starts) - 1)
    return sentences.text(numbers), numbers


def read_words(piece: Piece) -> tuple[Text, np.ndarray]:
    return _every_sentence(piece.words)


def read_lemmas(piece: Piece) -> tuple[Text, np.ndarray]:
    """The corpus's lemma of each word, or the word where it gives none."""
    tokens, sentences = piece.tokens, piece.words
    types = np.where(sentences.words == NOT_A_WORD, NOT_A_WORD, tokens["types"].to_numpy())
    lemmas = pc.if_else(pc.equal(tokens["lemma"], ""), tokens["word"], tokens["lemma"])
    return _every_sentence(Sentences(types, sentences.starts, lemmas))


def read_verbs(columns: Sequence[str], piece: Piece) -> tuple[Text, np.ndarray]:
    """A run for each verb, whose one word is these columns joined."""
    words, spellings = _combined([_coded(whole(piece.verbs[name]), name) for name in columns], FIELD_SEPARATOR)
    return Text(words, np.arange(len(words) + 1), spellings), piece.verbs["in_piece"].to_numpy()


def _coded(column: pa.Array, name: str) -> tuple[np.ndarray, pa.Array]:
    if name == "reflexive":
        return column.cast(pa.int8()).to_numpy(), pa.array(["0", "1"])
    return column.indices.to_numpy(), pc.utf8_lower(column.dictionary) if name == "form" else column.dictionary
