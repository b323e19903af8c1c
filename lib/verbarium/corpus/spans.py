"""Stretches of a buffer, held as starts and ends: finding lines, and turning stretches into strings."""

from collections.abc import Callable
from typing import Any, cast

import numpy as np
import pyarrow as pa

from verbarium.compute.arrays import integers_of, offsets_of, strings_from_buffers, strings_of
from verbarium.compute.intrinsics import BLOCK, load_word, lowest_bit, match_block, prefetch, store_word
from verbarium.compute.jit import inlined, kernel

TAB, NEWLINE, SPACE = b"\t\n "
PAGE_BYTES = 4096
# Every position is widened to one type, so that no kernel is compiled twice.
index = cast(Callable[[Any], int], np.int64)


def as_bytes(data: bytes | memoryview | pa.Buffer | np.ndarray) -> np.ndarray:
    """A read-only view, so that each kernel is compiled for one kind of array."""
    view = np.frombuffer(data, np.uint8)
    view.flags.writeable = False
    return view


@inlined
def read_ahead(data: np.ndarray, at: int) -> None:
    """The processor's own reading ahead stops at each page of a mapped file."""
    prefetch(data, min(at + PAGE_BYTES, len(data) - 1))


@inlined
def find_byte(data: np.ndarray, at: int, end: int, byte: int) -> int:
    """The first place of ``byte`` from ``at`` on, or ``end``."""
    while at < end and at + BLOCK <= len(data):
        step = lowest_bit(match_block(data, at, byte))
        at += step
        if step < BLOCK:
            return min(at, end)
    while at < end and data[at] != byte:
        at += 1
    return min(at, end)


@inlined
def trim(data: np.ndarray, start: int, end: int) -> tuple[int, int]:
    while start < end and data[start] <= SPACE:
        start += 1
    while start < end and data[end - 1] <= SPACE:
        end -= 1
    return start, end


def packed(text: str) -> int:
    """Up to seven characters as the number that ``pack`` gives for them."""
    return int.from_bytes(text.encode(), "big")


@kernel
def pack(data: np.ndarray, start: int, end: int) -> int:
    """A short stretch as a number, in lower case, for comparing with names. A long one gives -1."""
    if end - start > 7:
        return -1
    number = 0
    for at in range(start, end):
        number = number << 8 | index(data[at]) | 0x20
    return number


@kernel
def _fill_line_starts(data: np.ndarray, starts: np.ndarray) -> int:
    starts[0] = 0
    count, whole_blocks = 1, len(data) - len(data) % BLOCK
    for block in range(0, whole_blocks, BLOCK):
        read_ahead(data, block)
        found = match_block(data, block, NEWLINE)
        while found:
            starts[count] = block + lowest_bit(found) + 1
            count += 1
            found &= found - np.uint64(1)
    for at in range(whole_blocks, len(data)):
        if data[at] == NEWLINE:
            starts[count] = at + 1
            count += 1
    if starts[count - 1] < len(data):
        starts[count] = len(data) + 1
        count += 1
    return count


def line_starts(data: np.ndarray) -> np.ndarray:
    """Line ``i`` is ``data[starts[i] : starts[i + 1] - 1]``, whether or not the last one has a newline."""
    starts = np.empty(len(data) + 2, np.int32)
    return starts[: _fill_line_starts(data, starts)]


@inlined
def copy_span(data: np.ndarray, start: int, end: int, target: np.ndarray, at: int) -> None:
    """Copy by whole words, so ``target`` needs eight bytes to spare."""
    if end + 8 <= len(data):
        for step in range(0, end - start, 8):
            store_word(target, at + step, load_word(data, start + step))
    else:
        for step in range(end - start):
            target[at + step] = data[start + step]


@kernel
def _fill_spans(data: np.ndarray, starts: np.ndarray, offsets: np.ndarray, target: np.ndarray) -> None:
    for i in range(len(starts)):
        copy_span(data, starts[i], starts[i] + offsets[i + 1] - offsets[i], target, offsets[i])


def gather(data: np.ndarray, starts: np.ndarray, ends: np.ndarray) -> pa.StringArray:
    offsets = offsets_of(ends - starts, np.int32)
    target = np.empty(offsets[-1] + 8, np.uint8)
    _fill_spans(data, starts, offsets, target)
    return strings_from_buffers(offsets, target[:-8])


def rewritten(strings: pa.StringArray, rows: np.ndarray, rewrite: Callable[[str], str]) -> pa.StringArray:
    """The strings, with a few rows passed through a Python function."""
    if not len(rows):
        return strings
    changed = strings_of(map(rewrite, strings.take(integers_of(rows)).to_pylist()))
    order = np.arange(len(strings))
    order[rows] = len(strings) + np.arange(len(rows))
    return pa.concat_arrays([strings, changed]).take(integers_of(order))
