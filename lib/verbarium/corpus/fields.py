"""The word, lemma and tag of each distinct token line."""

import re
import unicodedata
from typing import NamedTuple

import numpy as np
import pyarrow as pa

from verbarium.compute.arrays import integers_of, string_buffers, strings_of
from verbarium.compute.jit import inlined, kernel
from verbarium.corpus.interning import intern
from verbarium.corpus.layout import Layout
from verbarium.corpus.lines import BANG, DOT, HYPHEN, QUESTION, is_letter
from verbarium.corpus.spans import (
    TAB,
    as_bytes,
    find_byte,
    gather,
    index,
    pack,
    packed,
    rewritten,
    trim,
)
from verbarium.corpus.text import AMPERSAND, rows_holding, unescape

# What is known of a token line.
ENDS_SENTENCE, ALPHABETIC, INCOMPLETE, FOREIGN = 1, 2, 4, 8
SEMICOLON, COLON, BAR, UNDERSCORE = b";:|_"
WORD, LEMMA, TAG = range(3)
COMBINING_LEAD_BYTES = (0xCC, 0xCD)
_UNKNOWN, _CARD, _ORD = map(packed, ("unknown", "`card`", "`ord`"))
PUNCTUATION_TAGS = {"nkjp": "interp", "ud": "PUNCT", "c5": "PUN", "penn": ":"}


class Types(NamedTuple):
    word: pa.StringArray
    lemma: pa.StringArray
    tag: pa.DictionaryArray
    flags: np.ndarray


@inlined
def _word_flags(data: np.ndarray, start: int, end: int) -> int:
    flags = INCOMPLETE
    if start < end:
        at = start
        while at < end and (data[at] == DOT or data[at] == SEMICOLON or data[at] == QUESTION or data[at] == BANG):
            at += 1
        alphabetic = is_letter(data[start]) or 0xC3 <= data[start] < 0xE0
        flags = ENDS_SENTENCE * (at == end) + ALPHABETIC * alphabetic
    return flags


@kernel
def _plain_lemma(data: np.ndarray, start: int, end: int, word_start: int, word_end: int) -> tuple[int, int]:
    """Leave out placeholders, alternatives after ``|``, and suffixes (``-v``, ``:v1``) that the word lacks."""
    if end - start == 1:
        missing = data[start] == UNDERSCORE and (word_end - word_start != 1 or data[word_start] != UNDERSCORE)
        return start, start if missing else end
    if find_byte(data, word_start, word_end, BAR) == word_end and start < end:
        start += data[start] == BAR
        end = find_byte(data, start, end, BAR)
    suffixed = end - start > 2 and data[end - 2] == HYPHEN and ord("a") <= data[end - 1] <= ord("z")
    if suffixed and pack(data, max(word_end - 2, word_start), word_end) != pack(data, end - 2, end):
        end -= 2
    if start < end and find_byte(data, word_start, word_end, COLON) == word_end:
        end = find_byte(data, start + 1, end, COLON)
    if end - start == 9 and data[start] == ord("<") and pack(data, start + 1, end - 1) == _UNKNOWN:
        return start, start
    if start < end and data[start] == ord("@") and pack(data, start, end) in (_CARD, _ORD):
        return start, start
    return start, end


@kernel
def _find_fields(
    data: np.ndarray, offsets: np.ndarray, roles: np.ndarray, starts: np.ndarray, ends: np.ndarray, flags: np.ndarray
) -> None:
    """``roles`` says which field each column belongs to, if any. A tag may stretch over several columns."""
    for row in range(len(flags)):
        at, last = index(offsets[row]), index(offsets[row + 1])
        for field in range(3):
            starts[field, row] = ends[field, row] = last
        columns = 0
        while columns < len(roles) and at <= last:
            tab = find_byte(data, at, last, TAB)
            field = roles[columns]
            if field >= 0:
                start, end = (at, tab) if field == TAG else trim(data, at, tab)
                starts[field, row], ends[field, row] = min(start, starts[field, row]), end
            at, columns = tab + 1, columns + 1
        word_start, word_end = index(starts[WORD, row]), index(ends[WORD, row])
        flags[row] = _word_flags(data, word_start, word_end) | INCOMPLETE * (columns < len(roles))
        starts[LEMMA, row], ends[LEMMA, row] = _plain_lemma(
            data, index(starts[LEMMA, row]), index(ends[LEMMA, row]), word_start, word_end
        )


def _tidied(rows: pa.StringArray, layout: Layout) -> pa.StringArray:
    if layout.format != "conllu":
        rows = rewritten(rows, rows_holding(rows, AMPERSAND), unescape)
    if layout.format == "treetagger":
        rows = rewritten(rows, _rows_with_empty_cells(rows), lambda row: re.sub("\t+", "\t", row))
    # Accents typed as separate characters would hide a verb from the lexicon.
    return rewritten(rows, rows_holding(rows, *COMBINING_LEAD_BYTES), lambda row: unicodedata.normalize("NFC", row))


def _rows_with_empty_cells(rows: pa.StringArray) -> np.ndarray:
    offsets, data = string_buffers(rows)
    tabs = data == TAB
    return np.unique(np.searchsorted(offsets, np.flatnonzero(tabs[1:] & tabs[:-1]), "right") - 1)


def _roles(layout: Layout) -> np.ndarray:
    fields = {layout.word: WORD, layout.lemma: LEMMA} | dict.fromkeys(layout.tag, TAG)
    return np.array([fields.get(column, -1) for column in range(layout.width)], np.int8)


def split_fields(rows: pa.StringArray, layout: Layout) -> Types:
    offsets, text = string_buffers(_tidied(rows, layout))
    data = as_bytes(text)
    starts, ends = np.empty((2, 3, len(rows)), np.int32)
    flags = np.empty(len(rows), np.uint8)
    _find_fields(data, offsets.copy(), _roles(layout), starts, ends, flags)

    spellings, written = intern(data, starts[TAG], ends[TAG])
    tags = [layout.tag_of(cells) for cells in written.to_pylist()]
    faults = [INCOMPLETE if not tag else 0 if layout.accepts(tag) else FOREIGN for tag in tags]
    tag_faults = np.array(faults, np.uint8)[spellings]
    # XML often leaves punctuation untagged, and tagsets differ too much in their punctuation to judge by it.
    excused = FOREIGN | INCOMPLETE * layout.is_xml
    others = flags & ALPHABETIC == 0
    flags |= np.where(others, tag_faults & np.uint8(0xFF ^ excused), tag_faults)
    if layout.is_xml:
        spellings[others & (tag_faults == INCOMPLETE)] = len(tags)
        tags.append(PUNCTUATION_TAGS.get(layout.tagset, ""))

    numbers = {tag: number for number, tag in enumerate(dict.fromkeys(tags))}
    codes = np.array([numbers[tag] for tag in tags], np.int32)[spellings]
    tag = pa.DictionaryArray.from_arrays(integers_of(codes), strings_of(numbers), safe=False)
    return Types(gather(data, starts[WORD], ends[WORD]), gather(data, starts[LEMMA], ends[LEMMA]), tag, flags)
