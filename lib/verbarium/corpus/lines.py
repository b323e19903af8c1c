"""What each line of a vertical or a CoNLL-U file is: a token, or a piece of structure."""

from typing import NamedTuple

import numpy as np

from verbarium.compute.intrinsics import load_word
from verbarium.compute.jit import inlined, kernel
from verbarium.corpus.spans import SPACE, TAB, find_byte, index, line_starts, pack, packed, read_ahead, trim

# A line's kind is a set of these flags.
TOKEN, OPENS, CLOSES, BLANK, FIRST_WORD, PARAGRAPH, DOC, TEXT, DOC_END, TEXT_END, ATTRIBUTE, UNREAD = (
    1 << bit for bit in range(12)
)
LESS, GREATER, SLASH, HASH, QUOTE, APOSTROPHE, EQUALS, BANG, QUESTION, HYPHEN, DOT, ZERO, NINE = b"<>/#\"'=!?-.09"
BYTE_ORDER_MARK = (0xEF, 0xBB, 0xBF)
CONLLU_FIELDS_READ = 5
_S, _P, _DOC, _TEXT, _META = map(packed, ("s", "p", "doc", "text", "meta"))
_NEWDOC, _NEWPAR, _GENRE, _META_PREFIX = map(packed, ("newdoc", "newpar", "genre", "meta::"))
_S_LINE, _S_END_LINE, _GLUE_LINE = (int.from_bytes(line, "little") for line in (b"<s>", b"</s>", b"<g/>"))


class Lines(NamedTuple):
    starts: np.ndarray
    kinds: np.ndarray
    token_lines: np.ndarray
    token_starts: np.ndarray
    token_ends: np.ndarray
    """A token's fields: its whole line, or in CoNLL-U those from FORM to FEATS."""


@inlined
def is_letter(byte: int) -> bool:
    return ord("a") <= byte | 0x20 <= ord("z")


@inlined
def name_end(data: np.ndarray, at: int, end: int) -> int:
    while at < end and data[at] > SPACE and data[at] != GREATER and data[at] != SLASH and data[at] != EQUALS:
        at += 1
    return at


@inlined
def _element_kind(name: int, closing: bool) -> int:
    if name == _S:
        return CLOSES if closing else OPENS
    if name == _DOC:
        return DOC_END if closing else DOC
    if name == _TEXT:
        return TEXT_END if closing else TEXT
    if name == _META:
        return 0 if closing else ATTRIBUTE
    return PARAGRAPH if name == _P else 0


@kernel
def tag_end(data: np.ndarray, at: int, end: int) -> int:
    """The ``>`` that closes a tag. Attributes are often left unescaped, so it must end the line or follow a value."""
    quoted = False
    while at < end - 1:
        if data[at] == QUOTE:
            quoted = data[at - 1] == EQUALS or (quoted and data[at + 1] != GREATER and data[at + 1] != SLASH)
        elif data[at] == GREATER and not quoted:
            break
        at += 1
    return at


@kernel
def _markup_kind(data: np.ndarray, start: int, end: int) -> int:
    """The kind of a trimmed line that starts with ``<``, which may hold several tags, or be a token after all."""
    if end - start < 3 or data[end - 1] != GREATER:
        return TOKEN
    if data[start + 1] == BANG or data[start + 1] == QUESTION:
        return 0 if data[end - 2] == HYPHEN or find_byte(data, start, end, TAB) == end else TOKEN
    tab = find_byte(data, start, end, TAB)
    if tab < end and (data[tab - 1] == GREATER or find_byte(data, start, end, QUOTE) == end or tab == start + 1):
        return TOKEN
    kind = 0
    while start < end:
        if data[start] != LESS:
            kind |= UNREAD
            start = find_byte(data, start, end, LESS)
            continue
        closing = data[start + 1] == SLASH
        name = start + 1 + closing
        found = _element_kind(pack(data, name, name_end(data, name, end)), closing)
        last = tag_end(data, name, end)
        if found == OPENS and data[last - 1] == SLASH:
            found = CLOSES
        if found == CLOSES:
            kind &= ~OPENS
        kind |= found
        start, _ = trim(data, last + 1, end)
    return kind


@kernel
def _comment_kind(data: np.ndarray, start: int, end: int) -> int:
    start, end = trim(data, start + 1, end)
    key = pack(data, start, name_end(data, start, end))
    if key == _NEWDOC:
        return DOC
    if key == _GENRE or pack(data, start, min(start + 6, end)) == _META_PREFIX:
        return ATTRIBUTE
    return PARAGRAPH if key == _NEWPAR else 0


@kernel
def _unusual_kind(data: np.ndarray, start: int, end: int, conllu: bool) -> int:
    start, end = trim(data, start, end)
    if start == end:
        return BLANK
    if data[start] == LESS:
        return _markup_kind(data, start, end)
    spaced = start + 1 < end and data[start + 1] == SPACE
    if data[start] == HASH and (conllu or (spaced and find_byte(data, start, end, TAB) == end)):
        return _comment_kind(data, start, end)
    return TOKEN


@inlined
def _commonest_markup(data: np.ndarray, start: int, end: int) -> int:
    """The kind of the few lines that make up most markup, or -1."""
    line = -1
    if end - start <= 4 and start + 8 <= len(data):
        line = index(load_word(data, start)) & (1 << 8 * (end - start)) - 1
    return OPENS if line == _S_LINE else CLOSES if line == _S_END_LINE else 0 if line == _GLUE_LINE else -1


@inlined
def _conllu_fields(data: np.ndarray, start: int, end: int) -> tuple[int, int, int]:
    """The line's kind, and the stretch from FORM to FEATS."""
    while data[start] <= SPACE:
        start += 1
    at = start
    while at < end and ZERO <= data[at] <= NINE:
        at += 1
    kind = UNREAD
    if start < at < end:
        if data[at] == TAB:
            kind = TOKEN | FIRST_WORD if at == start + 1 and data[start] == ZERO + 1 else TOKEN
        elif data[at] == HYPHEN or data[at] == DOT:
            kind = 0
    last = at
    for _ in range(CONLLU_FIELDS_READ):
        last = find_byte(data, last + 1, end, TAB)
    return kind, at + 1, last


@kernel
def _classify(data: np.ndarray, conllu: bool, lines: Lines) -> int:
    starts, kinds, token_lines, token_starts, token_ends = lines
    count = 0
    for line in range(len(kinds)):
        start, end = index(starts[line]), index(starts[line + 1] - 1)
        read_ahead(data, start)
        if end - start >= 3 and data[start] == 0xEF and (0xEF, data[start + 1], data[start + 2]) == BYTE_ORDER_MARK:
            start += 3
        kind = TOKEN
        if start == end or data[start] <= HASH or data[start] == LESS:
            kind = _commonest_markup(data, start, end)
            if kind < 0:
                kind = _unusual_kind(data, start, end, conllu)
        if conllu and kind == TOKEN:
            kind, start, end = _conllu_fields(data, start, end)
        kinds[line] = kind
        token_lines[count], token_starts[count], token_ends[count] = line, start, end
        count += kind & TOKEN
    return count


def classify(data: np.ndarray, conllu: bool) -> Lines:
    starts = line_starts(data)
    size = len(starts) - 1
    lines = Lines(starts, np.empty(size, np.int16), *(np.empty(size, np.int32) for _ in range(3)))
    count = _classify(data, conllu, lines)
    return Lines(starts, lines.kinds, *(column[:count] for column in lines[2:]))
