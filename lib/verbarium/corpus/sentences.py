"""Grouping a chunk's tokens into sentences and documents."""

from typing import NamedTuple

import numpy as np

from verbarium.compute.jit import inlined, kernel
from verbarium.corpus import oddities
from verbarium.corpus.fields import ENDS_SENTENCE, FOREIGN, INCOMPLETE
from verbarium.corpus.layout import Layout
from verbarium.corpus.lines import (
    ATTRIBUTE,
    BLANK,
    CLOSES,
    DOC,
    DOC_END,
    FIRST_WORD,
    OPENS,
    PARAGRAPH,
    TEXT,
    TEXT_END,
    TOKEN,
    UNREAD,
)

ODDITIES = (oddities.INCOMPLETE, oddities.FOREIGN, oddities.STRAY, oddities.UNCLOSED, oddities.LATE, oddities.UNREAD)
_INCOMPLETE, _FOREIGN, _STRAY, _UNCLOSED, _LATE, _UNREAD = range(len(ODDITIES))
BREAKS = {"elements": OPENS | CLOSES, "blank lines": BLANK | FIRST_WORD, "none": PARAGRAPH, "ignored": PARAGRAPH}
DOCUMENT_ELEMENTS = {"doc": (DOC, DOC_END), "text": (TEXT, TEXT_END)}


class Rules(NamedTuple):
    """Sets of line kinds, and of token flags."""

    breaks: int
    documents: int
    unexpected: int
    enders: int


class Structure(NamedTuple):
    sentence_starts: np.ndarray
    header_lines: np.ndarray
    """The lines that open documents, each followed by those that give its attributes."""
    header_sentences: np.ndarray
    """For a line that opens a document, its first sentence; for the others, -1."""
    oddities: np.ndarray
    """For each of ``ODDITIES``, how many and the first one's line."""


@inlined
def _note(tally: np.ndarray, oddity: int, line: int) -> None:
    if not tally[oddity, 0]:
        tally[oddity, 1] = line
    tally[oddity, 0] += 1


@kernel
def _segment(
    kinds: np.ndarray, types: np.ndarray, flags: np.ndarray, rules: Rules, found: Structure
) -> tuple[int, int]:
    sentence_starts, header_lines, header_sentences, tally = found
    token = sentences = headers = 0
    opened_at = -1
    in_sentence = in_header = False
    for line in range(len(kinds)):
        kind = kinds[line]
        if kind != TOKEN:
            if kind & rules.breaks:
                if opened_at >= 0 and not kind & CLOSES:
                    _note(tally, _UNCLOSED, opened_at)
                opened_at = line if kind & rules.breaks & OPENS else -1
                in_sentence = False
                in_header = in_header and kind == PARAGRAPH
            if kind & rules.documents or (kind & ATTRIBUTE and in_header):
                header_lines[headers] = line
                header_sentences[headers] = sentences if kind & rules.documents else -1
                headers += 1
                in_header = not kind & (OPENS | CLOSES)
            if kind & rules.unexpected:
                _note(tally, _LATE, line)
            if kind & UNREAD:
                _note(tally, _UNREAD, line)
        if kind & TOKEN:
            known = flags[types[token]]
            if not in_sentence:
                sentence_starts[sentences] = token
                sentences += 1
            if known & INCOMPLETE:
                _note(tally, _INCOMPLETE, line)
            elif known & FOREIGN:
                _note(tally, _FOREIGN, line)
            if opened_at < 0 and rules.breaks & OPENS:
                _note(tally, _STRAY, line)
            in_sentence, in_header = not known & rules.enders, False
            token += 1
    if opened_at >= 0:
        _note(tally, _UNCLOSED, opened_at)
    sentence_starts[sentences] = token
    return sentences, headers


def _rules(layout: Layout) -> Rules:
    opening, closing = (sum(DOCUMENT_ELEMENTS[name][side] for name in layout.documents) for side in (0, 1))
    return Rules(
        breaks=BREAKS[layout.marks] | opening | closing,
        documents=opening,
        unexpected=OPENS if layout.marks in ("none", "blank lines") and layout.format != "conllu" else 0,
        enders=ENDS_SENTENCE if layout.marks in ("none", "ignored") else 0,
    )


def segment(kinds: np.ndarray, types: np.ndarray, flags: np.ndarray, layout: Layout) -> Structure:
    starts, lines, firsts = (np.empty(len(kinds) + 1, np.int32) for _ in range(3))
    tally = np.zeros((len(ODDITIES), 2), np.int64)
    sentences, headers = _segment(kinds, types, flags, _rules(layout), Structure(starts, lines, firsts, tally))
    return Structure(starts[: sentences + 1].copy(), lines[:headers], firsts[:headers], tally)
