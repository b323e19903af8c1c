"""Kernels that split an event file's lines into names."""

from typing import NamedTuple

import numpy as np

from verbarium.compute.jit import kernel

CUES, OUTCOMES, FREQUENCY, IGNORED = range(4)
"""What a column holds."""
TAB, LINE_FEED, RETURN, UNDERSCORE = b"\t\n\r_"
IS_MARK = np.isin(np.arange(256), (TAB, LINE_FEED, RETURN, UNDERSCORE)).astype(np.uint8)


class Split(NamedTuple):
    """For each kind of column: its names' ``spans`` (begin, end) in the text, and each event's ``starts`` in those."""

    spans: list[np.ndarray]
    starts: np.ndarray
    lines: int
    """How many lines were read."""
    fault: int
    """A place in the first line with too few or too many fields, or -1."""


@kernel
def _find_marks(text: np.ndarray, marks: np.ndarray) -> tuple[int, int]:
    """Note where names end. Return how many do, and how many lines."""
    count = np.uint64(0)
    for at in range(len(text)):
        marks[count] = at
        count += IS_MARK[text[at]]
    breaks = 0
    for at in range(len(text)):
        breaks += (text[at] == LINE_FEED) | (text[at] == RETURN)
    return int(count), breaks


@kernel
def _split(
    text: np.ndarray, marks: np.ndarray, columns: np.ndarray, needed: int, spans: np.ndarray, starts: np.ndarray
) -> tuple[int, int, int]:
    events = lines = column = begin = line_begin = mark = 0
    while mark < len(marks):
        kind = columns[column] if column < len(columns) else IGNORED
        field_begin, count = begin, starts[kind, events] if kind != IGNORED else 0
        while True:
            end = marks[np.uint64(mark)]
            spans[kind, np.uint64(count), 0], spans[kind, np.uint64(count), 1] = begin, end
            mark, begin, count = mark + 1, end + 1, count + 1
            if text[np.uint64(end)] != UNDERSCORE:
                break
        starts[kind, events + 1] = count
        if column >= len(columns) and end > field_begin:
            return events, lines, end
        column += 1
        if text[end] == TAB:
            continue
        if not _is_blank(text, line_begin, end):
            if column < needed:
                return events, lines, end
            events += 1
        starts[FREQUENCY, events + 1] = starts[FREQUENCY, events]
        lines += text[end] == RETURN or end == 0 or text[end - 1] != RETURN
        column, line_begin = 0, begin
    return events, lines, -1


@kernel
def _is_blank(text: np.ndarray, begin: int, end: int) -> bool:
    while begin < end and text[begin] <= ord(" "):
        begin += 1
    return begin == end


class Scanner:
    """Splits blocks whose ``columns`` hold ``CUES``, ``OUTCOMES`` and so on. A result lasts until the next call."""

    def __init__(self, columns: list[int]) -> None:
        self._columns = np.array(columns)
        self._needed = max(columns.index(CUES), columns.index(OUTCOMES)) + 1
        self._marks = np.empty(0, np.uint32)

    def split(self, text: np.ndarray) -> Split:
        if len(self._marks) <= len(text):
            self._marks = np.empty(2 * len(text) + 1, np.uint32)
            self._spans = np.empty((IGNORED + 1, len(self._marks), 2), np.int64)
        count, breaks = _find_marks(text, self._marks)
        starts = np.zeros((IGNORED + 1, breaks + 2), np.int64)
        events, lines, fault = _split(text, self._marks[:count], self._columns, self._needed, self._spans, starts)
        spans = [self._spans[kind, : starts[kind, events]] for kind in range(IGNORED)]
        return Split(spans, starts[:, : events + 1], lines, fault)


@kernel
def drop_repeats(starts: np.ndarray, codes: np.ndarray, last_row: np.ndarray) -> int:
    """Keep each code once in a row, in place, and return how many are left. ``last_row`` is zero for each code."""
    kept = begin = np.uint64(0)
    for row in range(1, len(starts)):
        end = np.uint64(starts[row])
        for at in range(begin, end):
            code = np.uint32(codes[at])
            codes[kept] = code
            kept += np.uint64(last_row[code] != row)
            last_row[code] = row
        begin, starts[row] = end, kept
    return int(kept)
