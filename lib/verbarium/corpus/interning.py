"""Numbering the distinct stretches of a buffer, so that all later work is done once for each."""

import numpy as np
import pyarrow as pa

from verbarium.compute.arrays import strings_from_buffers
from verbarium.compute.intrinsics import load_word, prefetch
from verbarium.compute.jit import inlined, kernel
from verbarium.corpus.spans import copy_span, index, read_ahead

BATCH = 64
# Most lines fit one stride. Reading their last word repeatedly is faster than a loop whose length varies.
STRIDE = 48
FIRST_SLOTS = 1 << 12
HALF = np.uint64(32)
LOW_HALF = np.uint64(0xFFFFFFFF)
MULTIPLIER = np.uint64(0x9E3779B97F4A7C15)


@inlined
def _short_word(data: np.ndarray, start: int, end: int) -> np.uint64:
    word = np.uint64(0)
    for at in range(start, end):
        word = word << np.uint64(8) | np.uint64(data[at])
    return word


@inlined
def _hash(data: np.ndarray, start: int, end: int) -> np.uint64:
    state = np.uint64(end - start) * MULTIPLIER
    if end - start < 8:
        state ^= _short_word(data, start, end)
    else:
        for stride in range(start, end, STRIDE):
            for step in range(0, STRIDE, 8):
                state = (state ^ load_word(data, min(stride + step, end - 8))) * MULTIPLIER
                state ^= state >> HALF
    state *= MULTIPLIER
    return (state ^ state >> HALF) * MULTIPLIER >> HALF


@inlined
def _same(data: np.ndarray, start: int, size: int, text: np.ndarray, at: int) -> bool:
    difference = np.uint64(0)
    if size < 8:
        difference = _short_word(data, start, start + size) ^ _short_word(text, at, at + size)
    else:
        for stride in range(0, size, STRIDE):
            for step in range(0, STRIDE, 8):
                place = min(stride + step, size - 8)
                difference |= load_word(data, start + place) ^ load_word(text, at + place)
    return not difference


@kernel
def _grow(slots: np.ndarray, larger: np.ndarray) -> None:
    mask = len(larger) - 1
    for entry in slots:
        if entry:
            slot = index(entry >> HALF) & mask
            while larger[slot]:
                slot = (slot + 1) & mask
            larger[slot] = entry


@kernel
def _number(
    data: np.ndarray,
    starts: np.ndarray,
    ends: np.ndarray,
    done: int,
    count: int,
    slots: np.ndarray,
    ids: np.ndarray,
    offsets: np.ndarray,
    text: np.ndarray,
) -> tuple[int, int]:
    """Go on from stretch ``done`` until the table is half full. A slot holds a hash above its number plus one."""
    mask, hashes = len(slots) - 1, np.empty(BATCH, np.uint64)
    while done < len(starts) and 2 * count < len(slots):
        size = min(BATCH, len(starts) - done)
        # A look-up reads a slot, an offset and text in turn. Fetching each for a whole batch overlaps the waits.
        for i in range(size):
            read_ahead(data, starts[done + i])
            hashes[i] = _hash(data, starts[done + i], ends[done + i])
            prefetch(slots, index(hashes[i]) & mask)
        for i in range(size):
            prefetch(offsets, index(slots[index(hashes[i]) & mask] & LOW_HALF))
        for i in range(size):
            prefetch(text, offsets[max(index(slots[index(hashes[i]) & mask] & LOW_HALF) - 1, 0)])
        for i in range(size):
            start, end = index(starts[done + i]), index(ends[done + i])
            slot = index(hashes[i]) & mask
            while True:
                entry = slots[slot]
                known = index(entry & LOW_HALF) - 1
                if not entry:
                    known, count = count, count + 1
                    slots[slot] = hashes[i] << HALF | np.uint64(count)
                    copy_span(data, start, end, text, offsets[known])
                    offsets[count] = offsets[known] + end - start
                    break
                alike = entry >> HALF == hashes[i] and offsets[known + 1] - offsets[known] == end - start
                if alike and _same(data, start, end - start, text, offsets[known]):
                    break
                slot = (slot + 1) & mask
            ids[done + i] = known
        done += size
    return done, count


def intern(data: np.ndarray, starts: np.ndarray, ends: np.ndarray) -> tuple[np.ndarray, pa.StringArray]:
    """Each stretch's number, and the distinct ones in order of appearance, not yet checked to be UTF-8."""
    ids, offsets = np.empty(len(starts), np.int32), np.zeros(len(starts) + 1, np.int32)
    text = np.empty(len(data) + 8, np.uint8)
    slots = np.zeros(FIRST_SLOTS, np.uint64)
    done = count = 0
    while True:
        done, count = _number(data, starts, ends, done, count, slots, ids, offsets, text)
        if done == len(starts):
            return ids, strings_from_buffers(offsets[: count + 1], text[: offsets[count]])
        slots, smaller = np.zeros(4 * len(slots), np.uint64), slots
        _grow(smaller, slots)
