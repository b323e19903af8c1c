"""XML corpora, rewritten block by block as verticals, so that one parser serves every format.

A line such as ``<!...>`` stands for as many newlines of the XML as it has dots.
"""

import re
from collections.abc import Iterator
from typing import Any

import numpy as np

from verbarium.compute.jit import inlined, kernel
from verbarium.corpus import xml_formats as roles
from verbarium.corpus.files import CorpusFile
from verbarium.corpus.lines import BANG, DOT, GREATER, LESS, QUOTE
from verbarium.corpus.spans import NEWLINE, SPACE, TAB, find_byte, index, trim
from verbarium.corpus.streams import Blocks
from verbarium.corpus.text import AMPERSAND, REFERENCE, LineFault
from verbarium.corpus.xml_events import CLOSE, LITERAL, OPEN, VALUE, scan
from verbarium.corpus.xml_formats import COLUMN_COUNT, LEMMA, OWN_TAG, WORD
from verbarium.errors import VerbariumError

SOURCE_LINES = re.compile(rb"^<!(\.+)>$", re.MULTILINE)
UNKNOWN_REFERENCE = re.compile(rb"&(?!" + REFERENCE.pattern[1:].encode() + rb")[^\s;]{0,20};?")
MAX_CELL_BYTES = 1 << 16
MAX_DOTS = 1000
MAX_GROWTH = 10
_PHRASES = (
    *("<s>\n", "</s>\n", "<p>\n", "<doc", ">\n", '<meta mode="written">\n', '<meta mode="spoken">\n'),
    *('<meta genre="', '">\n', "<x>-<x>\n", "&amp;", "&lt;", "&quot;"),
)
_S, _S_END, _P, _DOC, _DOC_END, _WRITTEN, _SPOKEN, _GENRE, _GENRE_END, _UNREAD, _AMP, _LT, _QUOT = range(len(_PHRASES))
_PHRASE_BYTES = np.frombuffer("".join(phrase.ljust(24, "\0") for phrase in _PHRASES).encode(), np.uint8).reshape(-1, 24)
# Of a token's readings: none seen yet, none marked as the right one, or the right one found.
NO_READING, UNDECIDED, DECIDED = range(3)
# What carries over from one block to the next.
STATE = np.dtype(
    [
        ("newlines", np.int64),  # of the XML, which the output does not yet stand for
        ("in_token", np.bool_),
        ("filling", np.int64),  # the cell that text goes to, or -1
        ("reading", np.int64),
        ("taking", np.bool_),  # whether this reading gives the lemma and tag
        ("skipping", np.int64),  # how many open elements hide their content
        ("choosing", np.int64),
        ("in_chunk_sentence", np.bool_),
        ("in_genre", np.bool_),
    ]
)


@inlined
def _say(out: np.ndarray, at: int, phrase: int) -> int:
    size = 0
    while _PHRASE_BYTES[phrase, size]:
        out[at + size] = _PHRASE_BYTES[phrase, size]
        size += 1
    return at + size


@kernel
def _copy_escaped(data: np.ndarray, start: int, end: int, literal: bool, out: np.ndarray, at: int) -> int:
    for i in range(start, end):
        if data[i] == LESS or data[i] == QUOTE or (literal and data[i] == AMPERSAND):
            at = _say(out, at, _LT if data[i] == LESS else _QUOT if data[i] == QUOTE else _AMP)
        else:
            out[at], at = max(data[i], SPACE), at + 1
    return at


@inlined
def _copy(data: np.ndarray, start: int, end: int, out: np.ndarray, at: int) -> int:
    for i in range(end - start):
        out[at + i] = max(data[start + i], SPACE)
    return at + end - start


@inlined
def _count_newlines(data: np.ndarray, start: int, end: int) -> int:
    count, start = 0, find_byte(data, start, end, NEWLINE)
    while start < end:
        count, start = count + 1, find_byte(data, start + 1, end, NEWLINE)
    return count


@inlined
def _write_newlines(count: int, out: np.ndarray, at: int) -> int:
    while count > 0:
        dots = min(count, MAX_DOTS)
        out[at], out[at + 1], out[at + dots + 2], out[at + dots + 3] = LESS, BANG, GREATER, NEWLINE
        for i in range(dots):
            out[at + 2 + i] = DOT
        count, at = count - dots, at + dots + 4
    return at


@inlined
def _write_token(cells: np.ndarray, sizes: np.ndarray, out: np.ndarray, at: int) -> int:
    """A token with no text of its own takes its ``norm``; with neither, it is only space."""
    first = at
    for column in range(COLUMN_COUNT):
        cell = roles.NORM if column == WORD and not sizes[WORD] else column
        start, end = trim(cells, cell * MAX_CELL_BYTES, cell * MAX_CELL_BYTES + sizes[cell])
        at = _copy(cells, start, end, out, at)
        out[at], at = TAB if column < COLUMN_COUNT - 1 else NEWLINE, at + 1
    return at if at - first > COLUMN_COUNT else first


@inlined
def _on_region(kind: int, role: int, state: Any) -> bool:
    """Follow the elements that change what their content means. Says whether this is one."""
    step = 1 if kind == OPEN else -1
    if role == roles.HEADER or (role == roles.UNCORRECTED and state.choosing):
        state.skipping += step
    elif role == roles.CHOICE:
        state.choosing += step
    elif role == roles.GENRE:
        state.in_genre = kind == OPEN
    else:
        return False
    return True


@inlined
def _on_token(kind: int, role: int, state: Any, sizes: np.ndarray) -> None:
    for column in range(len(sizes)):
        sizes[column] = 0
    state.in_token, state.reading, state.taking = kind == OPEN, NO_READING, True
    state.filling = WORD if kind == OPEN and role == roles.TOKEN else -1


@inlined
def _on_element(kind: int, role: int, state: Any, sizes: np.ndarray) -> int:
    """Gives the phrase to write, or -1."""
    phrase = -1
    if role == roles.READING and kind == OPEN:
        state.taking = state.reading == NO_READING
        if state.reading != DECIDED:
            state.reading, sizes[LEMMA], sizes[OWN_TAG] = UNDECIDED, 0, 0
    elif role <= OWN_TAG:
        state.filling = role if kind == OPEN and state.in_token and (state.taking or role == WORD) else -1
    elif role == roles.CHUNK and kind == CLOSE and state.in_chunk_sentence:
        phrase, state.in_chunk_sentence = _S_END, False
    elif role == roles.SENTENCE:
        phrase = _S if kind == OPEN else _S_END
    elif role == roles.PARAGRAPH or role == roles.CHUNK:
        phrase = _P
    elif kind == OPEN and (role == roles.WRITTEN or role == roles.SPOKEN):
        phrase = _WRITTEN if role == roles.WRITTEN else _SPOKEN
    return phrase


@inlined
def _on_value(data: np.ndarray, start: int, end: int, element: int, role: int, state: Any) -> int:
    """Gives the phrase to write, or -1."""
    phrase = -1
    if element == roles.CHUNK and role == roles.TYPE and end == start + 1 and data[start] == ord("s"):
        phrase, state.in_chunk_sentence = _S, True
    elif element == roles.READING and role == roles.DISAMB and state.reading != DECIDED:  # noqa: SIM102
        if data[start] == ord("1") or data[start] == ord("t"):
            state.reading, state.taking = DECIDED, True
    return phrase


@kernel
def _transcribe(
    data: np.ndarray, events: np.ndarray, states: np.ndarray, cells: np.ndarray, sizes: np.ndarray, out: np.ndarray
) -> tuple[int, int]:
    """Gives the size of the output, and the newlines that it does not yet stand for, or -1 if a token is too long."""
    state = states[0]
    at = counted = element = 0
    for i in range(len(events)):
        kind, role, start, end = events[i, 0], events[i, 1], index(events[i, 2]), index(events[i, 3])
        if not state.in_token:
            at = _write_newlines(state.newlines + _count_newlines(data, counted, start), out, at)
            state.newlines, counted = 0, max(start, counted)
        cell, phrase = -1, -1
        if kind in (OPEN, CLOSE):
            if _on_region(kind, role, state):
                element = role
            elif state.skipping:
                element = -1
            elif role == roles.TOKEN or role == roles.BARE_TOKEN:
                # Of nested tokens, as in a contraction and its parts, only the inner ones are written.
                if kind == CLOSE and state.in_token:
                    at = _write_token(cells, sizes, out, at)
                element = role
                _on_token(kind, role, state, sizes)
            elif role == roles.DOCUMENT and kind == OPEN:
                element, at = role, _say(out, _copy(data, start, end, out, _say(out, at, _DOC)), _DOC_END)
            else:
                element, phrase = role, _on_element(kind, role, state, sizes)
        elif kind == VALUE and element == roles.TOKEN:
            cell = role
        elif kind == VALUE:
            phrase = _on_value(data, start, end, element, role, state)
        elif state.in_token:
            cell = -1 if state.skipping else state.filling
        else:
            start, end = trim(data, start, end)
            if start < end and state.in_genre:
                at = _say(out, _copy_escaped(data, start, end, kind == LITERAL, out, _say(out, at, _GENRE)), _GENRE_END)
            elif start < end and not state.skipping:
                phrase = _UNREAD
        if phrase >= 0:
            at = _say(out, at, phrase)
        if cell >= 0:
            first = cell * MAX_CELL_BYTES
            filled = first if kind == VALUE else first + sizes[cell]
            if filled + (end - start) * (6 if kind == LITERAL else 1) > first + MAX_CELL_BYTES:
                return at, -1
            if kind == LITERAL:
                sizes[cell] = _copy_escaped(data, start, end, True, cells, filled) - first
            else:
                sizes[cell] = _copy(data, start, end, cells, filled) - first
    state.newlines += _count_newlines(data, counted, len(data))
    if not state.in_token:
        at, state.newlines = _write_newlines(state.newlines, out, at), 0
    return at, state.newlines


def count_source_lines(text: bytes) -> int:
    return sum(map(len, SOURCE_LINES.findall(text)))


def _transcribed(blocks: Iterator[bytes | memoryview], format: str) -> Blocks:
    state = np.zeros(1, STATE).view(np.recarray)
    cells, sizes = np.empty((roles.NORM + 1) * MAX_CELL_BYTES, np.uint8), np.zeros(roles.NORM + 1, np.int64)
    seen = unwritten = 0
    last_byte = NEWLINE
    for data, events in scan(blocks, *roles.NAMES[format]):
        out = np.empty(MAX_GROWTH * len(data) + len(cells) + 2 * unwritten, np.uint8)
        lines_before = seen - unwritten
        size, unwritten = _transcribe(data, events, state, cells, sizes, out)
        text = out[:size].tobytes()
        if unwritten < 0:
            message = f"a word, lemma or tag is over the limit of {MAX_CELL_BYTES >> 10} KB."
            raise LineFault(lines_before + count_source_lines(text), message)
        if b"&" in text and (unknown := UNKNOWN_REFERENCE.search(text)):
            message = (
                f"{unknown[0].decode(errors='replace')} is not one of XML's own entities. Write it as a character."
            )
            raise LineFault(lines_before + count_source_lines(text[: unknown.start()]), message)
        seen += int(np.count_nonzero(data == NEWLINE))
        last_byte = data[-1] if len(data) else last_byte
        yield text
    if last_byte != NEWLINE:
        yield b"<!.>\n"


def transcribe(blocks: Iterator[bytes | memoryview], format: str, file: CorpusFile) -> Blocks:
    try:
        yield from _transcribed(blocks, format)
    except LineFault as fault:
        raise VerbariumError(f"{file.location}, line {fault.line + 1}: {fault}") from None


def source_lines(data: np.ndarray, starts: np.ndarray) -> np.ndarray:
    """For each line of a transcription, and for its end, how many lines of the XML come before."""
    is_newlines = (data[starts[:-1]] == LESS) & (data[starts[:-1] + 1] == BANG)
    lines = np.zeros(len(starts), np.int32)
    np.cumsum(np.where(is_newlines, np.diff(starts) - len("<!>\n"), 0), out=lines[1:])
    return lines
