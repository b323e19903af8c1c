"""spaCy's words, lemmas, tags and sentences for a stretch of running text."""

import re
import threading
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
import pyarrow as pa
from threadpoolctl import threadpool_limits

from verbarium.compute.arrays import Arrays
from verbarium.corpus.paragraphs import Paragraph, paragraphs, passages
from verbarium.corpus.running_text.models import SpacyModel, load
from verbarium.corpus.running_text.typography import with_words_set_free
from verbarium.parallel import grouped

if TYPE_CHECKING:
    from spacy.language import Language

# A batch of this size stays in the processor's cache.
CHARACTERS_IN_A_BATCH = 10_000
# spaCy keeps every word that it meets.
MOST_NEW_WORDS = 500_000
BROKEN_WORD = re.compile(r"([^\W\d_]+)-$")
APOSTROPHE = "’"
FIRST_LETTERS = re.compile(r"[^\W\d_]*")


class _Pipeline(NamedTuple):
    nlp: "Language"
    known_words: frozenset[str]
    """Those that came with the model."""


_loaded: dict[SpacyModel, _Pipeline] = {}
_one_at_a_time = threading.Lock()


class _Passage(NamedTuple):
    text: str
    first_line: int
    line_starts: np.ndarray
    """Where each further line of its paragraph starts, from the start of the passage."""


def annotate(model: SpacyModel, text: str, wrap_width: int) -> Arrays:
    """``word``, ``lemma`` and ``tag`` for each type; ``types`` and ``lines`` for each token; and where units start."""
    with _one_at_a_time, threadpool_limits(1):
        if model not in _loaded or len(_loaded[model].nlp.vocab) > MOST_NEW_WORDS:
            nlp = load(model)
            _loaded[model] = _Pipeline(nlp, frozenset(nlp.vocab.strings))
        return _annotated(*_loaded[model], model.tagset, paragraphs(text, wrap_width))


def _annotated(nlp: "Language", known_words: frozenset[str], tagset: str, found: Sequence[Paragraph]) -> Arrays:
    described = ["ORTH", "LEMMA", *(("POS", "MORPH") if tagset == "ud" else ("TAG",))]
    rows, lines, lengths = [np.empty((0, len(described) + 1), np.uint64)], [np.empty(0, np.int64)], [0]
    parts = (passage for paragraph in found for passage in _passages(known_words, paragraph))
    for batch in grouped(parts, lambda passage: len(passage.text), CHARACTERS_IN_A_BATCH):
        # The models know the straight apostrophe far better.
        docs = nlp.pipe([each.text.replace(APOSTROPHE, "'") for each in batch], batch_size=len(batch))
        for passage, doc in zip(batch, docs, strict=True):
            columns = doc.to_array([*described, "SENT_START", "IDX"])
            for apostrophe in re.finditer(APOSTROPHE, passage.text):
                token = doc[int(columns[:, -1].searchsorted(apostrophe.start(), "right")) - 1]
                columns[token.i, 0] = nlp.vocab.strings.add(passage.text[token.idx : token.idx + len(token)])
            rows.append(np.asarray(columns[:, :-1], np.uint64))
            lines.append(
                passage.first_line + passage.line_starts.searchsorted(columns[:, -1].astype(np.int64), "right")
            )
            lengths.append(len(doc))

    tokens, paragraph_starts = np.concatenate(rows), np.unique(np.cumsum(lengths))
    distinct, types = np.unique(tokens[:, :-1], axis=0, return_inverse=True)
    words, lemmas, *tags = ([nlp.vocab.strings[key] for key in column] for column in distinct.T.tolist())
    return {
        "word": pa.array(words, pa.string()),
        "lemma": pa.array(lemmas, pa.string()),
        "tag": pa.array(
            ["|".join(part for part in tag if part not in ("", "_")) for tag in zip(*tags, strict=True)], pa.string()
        ),
        "types": pa.array(types.ravel().astype(np.int32)),
        "lines": pa.array(np.concatenate(lines).astype(np.int32)),
        "paragraph_starts": pa.array(paragraph_starts.astype(np.int32)),
        "sentence_starts": pa.array(np.flatnonzero(tokens[:, -1] == 1).astype(np.int32)),
    }


def _passages(known_words: frozenset[str], paragraph: Paragraph) -> Iterator[_Passage]:
    mended = list(map(with_words_set_free, paragraph.lines))
    lines = [_unwrapped(known_words, *pair) for pair in pairwise(mended)]
    line_starts = np.cumsum([len(line) for line in lines], dtype=np.int64)
    for offset, text in passages("".join([*lines, mended[-1]])):
        yield _Passage(text, paragraph.line, line_starts - offset)


def _unwrapped(known_words: frozenset[str], line: str, following: str) -> str:
    """The line with whatever joins it to the next. A hyphen goes if the model knows the word without it."""
    if not (broken := BROKEN_WORD.search(line[-50:])):
        return line + " "
    rest = FIRST_LETTERS.match(following)
    is_one_word = rest and following[0].islower() and (broken[1] + rest[0]).lower() in known_words
    return line[:-1] if is_one_word else line
