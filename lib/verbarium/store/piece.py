"""Looking sentences up in the extracted corpus."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

import numpy as np

from verbarium.errors import VerbariumError
from verbarium.stages.verb_files import document_names
from verbarium.store.corpus_index import ExtractedCorpus
from verbarium.store.piece_arrays import Arrays
from verbarium.store.places import PlacedPiece


@dataclass(frozen=True)
class Verb:
    position: int
    """The main verb's place among the sentence's tokens, from 1."""
    members: list[int]
    """The places of its whole group."""
    line: int
    form: str
    lemma: str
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


def read_sentences(corpus: ExtractedCorpus, labels: Sequence[str], places: Sequence[tuple[int, int]]) -> list[Sentence]:
    """The sentences at each (file, number), reading each piece once."""
    pieces = corpus.pieces
    ends = [(placed.file, placed.sentences_before + placed.piece.sentences) for placed in pieces]
    found: dict[tuple[int, int], Sentence] = {}
    for index, group in groupby(sorted(set(places)), lambda place: bisect_left(ends, place)):
        wanted = list(group)
        for file, number in wanted:
            if number < 1 or index == len(pieces) or pieces[index].file != file:
                raise VerbariumError(f"File {file + 1} of the corpus has no sentence {number}.")
        placed = pieces[index]
        tokens, verbs = (corpus.store.read(placed.piece, kind) for kind in ("tokens", "verbs"))
        within = np.array([number for _, number in wanted]) - placed.sentences_before - 1
        found |= zip(wanted, sentences_in(placed, tokens, verbs, labels, within), strict=True)
    return [found[place] for place in places]


def sentences_in(
    placed: PlacedPiece, tokens: Arrays, verbs: Arrays, labels: Sequence[str], chosen: np.ndarray
) -> Iterator[Sentence]:
    """Some sentences of one piece, by their places in it."""
    starts, verb_sentences = tokens["sentence_starts"].to_numpy(), verbs["sentence"].to_numpy()
    documents = document_names(placed, verbs).take(placed.documents_of(verbs, chosen)).to_pylist()
    for sentence, document in zip(chosen.tolist(), documents, strict=True):
        start, end = starts[sentence : sentence + 2].tolist()
        own_verbs = [
            Verb(
                position=verbs["position"][verb].as_py(),
                members=sorted(token - start + 1 for token in verbs["members"][verb].as_py()),
                line=verbs["line"][verb].as_py() + placed.lines_before + 1,
                label=labels[verbs["label"][verb].as_py()],
                **{name: verbs[name][verb].as_py() for name in ("form", "lemma", "superlemma")},
            )
            for verb in range(*np.searchsorted(verb_sentences, np.array([sentence, sentence + 1], np.int32)))
        ]
        words = tokens["word"].take(tokens["types"][start:end]).to_pylist()
        yield Sentence(placed.file_name, document, placed.sentences_before + sentence + 1, words, own_verbs)
