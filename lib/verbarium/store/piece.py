"""A piece as a study reads it: its table of verbs, its words, and its sentences."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import groupby

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from verbarium.compute.arrays import Arrays
from verbarium.corpus.documents import document_ids
from verbarium.cues.contexts import Sentences, context_words
from verbarium.errors import VerbariumError
from verbarium.languages.base import aspect_of, tense_of
from verbarium.languages.conventions import Conventions
from verbarium.store import corrections, format1
from verbarium.store.corpus_index import CorpusIndex, Entry
from verbarium.store.piece_arrays import MIXED, WORD
from verbarium.store.piece_files import PieceFiles


@dataclass(frozen=True)
class Verb:
    position: int
    """The main verb's place among the sentence's tokens, from 1."""
    members: list[int]
    """The places of its whole group."""
    line: int
    form: str
    lemma: str
    reflexive: bool
    superlemma: str
    label: str


@dataclass(frozen=True)
class Sentence:
    file: str
    document: str
    number: int
    words: list[str]
    """Every token, as written."""
    verbs: list[Verb]


class Piece:
    """A stretch of tagged corpus in its place, under a study's conventions. Bundles are read when first needed."""

    def __init__(self, entry: Entry, read: Callable[[str], Arrays], conventions: Conventions) -> None:
        self.entry, self.place, self._read = entry, entry.place, read
        self._conventions = format1.conventions(conventions) if entry.summary.format == 1 else conventions

    @cached_property
    def tokens(self) -> Arrays:
        """Token ``i`` has the corpus's ``word``, ``lemma`` and ``tag`` at ``types[i]``."""
        return self._read("tokens")

    @cached_property
    def _verbs(self) -> Arrays:
        return self._read("verbs")

    @cached_property
    def verbs(self) -> pa.Table:
        """The table of verbs, from which every other is a choice of rows and columns.

        ``sentence`` and ``line`` count from 1 in the file. ``in_piece``, the sentence's place here, counts from 0.
        ``offset`` is the main verb's place in the sentence as written, in bytes.
        """
        stored, place, conventions = self._verbs, self.place, self._conventions
        sentence, label = stored["sentence"].to_numpy(), stored["label"].cast(pa.int32())
        lemma = conventions.lemmas(stored["lemma"])
        documents, ids = pa.array(self.documents_of(sentence)), document_ids(self.headers)
        words = stored["plain_words"]
        return pa.table(
            {
                "file": pa.DictionaryArray.from_arrays(np.zeros(len(sentence), np.int32), [place.file_name]),
                "document": _named(documents, self._document_names(ids)),
                "document_id": _named(documents, ids),
                "sentence": sentence.astype(np.int64) + (place.sentences + 1),
                "line": stored["line"].to_numpy().astype(np.int64) + (place.lines + 1),
                **{name: stored[name] for name in ("position", "form", "reflexive", "cell", "tag", "members")},
                **{name: stored[name] for name in ("correction", "sentence_hash", "offset")},
                "lemma": lemma,
                "label": _named(label, pa.array(conventions.labels)),
                "tense": _named(label, pa.array(map(tense_of, conventions.labels))),
                "aspect": _named(label, pa.array(map(aspect_of, conventions.labels))),
                "superlemma": conventions.superlemmas_of(lemma, stored["reflexive"], label),
                "file_number": np.full(len(sentence), place.file, np.int32),
                "document_number": documents.to_numpy().astype(np.int64) + place.first_document,
                "label_number": stored["label"],
                "in_piece": sentence,
                "sentence_words": words if conventions.context.letters_only else pc.add(words, stored["mixed_words"]),
            }
        )

    @property
    def corrections(self) -> pa.Table:
        return corrections.from_arrays(self._verbs)

    @cached_property
    def words(self) -> Sentences:
        """The tokens as contexts have them."""
        tokens, conventions = self.tokens, self._conventions
        types = tokens["types"].to_numpy().copy()
        types[tokens["reread_tokens"].to_numpy()] = tokens["reread_types"].to_numpy()
        kinds = tokens["type_kinds"].to_numpy()
        is_word = (kinds == WORD) | (kinds == MIXED) & (not conventions.context.letters_only)
        written = pa.concat_arrays([tokens["word"], tokens["spelt_out" if conventions.speller else "further_words"]])
        return Sentences(
            context_words(types, is_word, tokens["odd_verbs"].to_numpy()),
            tokens["sentence_starts"].to_numpy(),
            conventions.spellings(written, tokens["verb_types"].to_numpy(), tokens["verb_lemmas"]),
        )

    @property
    def headers(self) -> pa.Array:
        """Of the document that is open where the piece begins, and of each that opens in it."""
        return pa.concat_arrays([pa.array([self.place.open_header]), self._verbs["document_headers"]])

    @property
    def document_starts(self) -> np.ndarray:
        """The first sentence of each document that opens here."""
        return self._verbs["document_starts"].to_numpy()

    def documents_of(self, sentences: np.ndarray) -> np.ndarray:
        """For sentences of the piece, an index into ``headers``."""
        opening = np.bincount(self.document_starts, minlength=self.entry.summary.sentences)
        return np.cumsum(opening, dtype=np.int32).take(sentences)

    def _document_names(self, ids: pa.Array) -> pa.Array:
        """A document without an id goes by its file and its number there."""
        numbers, file = np.arange(len(ids)) + self.place.documents, self.place.file_name
        numbered = pc.binary_join_element_wise(file, pa.array(numbers).cast(pa.string()), "#")
        return pc.if_else(pc.equal(ids, ""), pc.if_else(numbers == 0, file, numbered), ids)

    def sentences(self, numbers: Sequence[int]) -> Iterator[Sentence]:
        """Some of its sentences, by their numbers in the file."""
        chosen, starts = np.array(numbers) - self.place.sentences - 1, self.tokens["sentence_starts"].to_numpy()
        documents = self._document_names(document_ids(self.headers)).take(self.documents_of(chosen)).to_pylist()
        verbs, verb_sentences = self.verbs.select(Verb.__annotations__), self.verbs["sentence"].to_numpy()
        for number, within, document in zip(numbers, chosen.tolist(), documents, strict=True):
            start, end = starts[within : within + 2].tolist()
            rows = verbs[slice(*np.searchsorted(verb_sentences, [number, number + 1]))].to_pylist()
            own = [Verb(**row | {"members": sorted(token - start + 1 for token in row["members"])}) for row in rows]
            words = self.tokens["word"].take(self.tokens["types"][start:end]).to_pylist()
            yield Sentence(self.place.file_name, document, number, words, own)


def _named(indices: pa.Array, names: pa.Array) -> pa.DictionaryArray:
    distinct = names.dictionary_encode()
    return pa.DictionaryArray.from_arrays(distinct.indices.take(indices), distinct.dictionary)


@dataclass(frozen=True)
class PieceReader:
    """What a task needs to open the pieces that it is given."""

    files: PieceFiles
    conventions: Conventions

    def open(self, entry: Entry) -> Piece:
        return Piece(entry, partial(self.files.read, entry.summary), self.conventions)

    def sentences(self, index: CorpusIndex, places: Sequence[tuple[int, int]]) -> list[Sentence]:
        """The sentences at each (file, number), reading each piece once."""
        entries = index.entries
        ends = [(entry.place.file, entry.place.sentences + entry.summary.sentences) for entry in entries]
        found: dict[tuple[int, int], Sentence] = {}
        for at, group in groupby(sorted(set(places)), lambda place: bisect_left(ends, place)):
            wanted = list(group)
            for file, number in wanted:
                if at == len(entries) or not entries[at].holds(file, number):
                    raise VerbariumError(f"File {file + 1} of the corpus has no sentence {number}.")
            found |= zip(wanted, self.open(entries[at]).sentences([number for _, number in wanted]), strict=True)
        return [found[place] for place in places]
