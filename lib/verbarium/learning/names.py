"""Names in a text become integer codes, in the order in which they first appear."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from verbarium.compute.intrinsics import prefetch
from verbarium.compute.jit import inlined, kernel
from verbarium.learning.blocks import padded

HEAD_WORDS = 4
"""Every name is handled as at least this many 8-byte words, which spares the processor a guess at its length."""
BYTE_MASKS = np.array([(1 << 8 * count) - 1 for count in range(9)], np.uint64)
HEAD_MASKS = BYTE_MASKS[np.clip(np.arange(8 * HEAD_WORDS + 1)[:, None] - 8 * np.arange(HEAD_WORDS), 0, 8)]
AHEAD = 8
ODD = np.uint64(0x9E3779B97F4A7C15)


class _Table(NamedTuple):
    """A hash table with open addressing."""

    slots: np.ndarray
    """Places in ``entries``, or 0 if free."""
    entries: np.ndarray
    """For each name: its code, its length and its words."""
    used: np.ndarray
    """How many codes are taken, and how much of ``entries``."""


def _words(text: bytearray) -> np.ndarray:
    """The eight bytes that start at each place in the text."""
    return np.ndarray((len(text) - 7,), "<u8", text, strides=(1,))


@inlined
def _word(words: np.ndarray, begin: int, length: int, number: int) -> np.uint64:
    if number < HEAD_WORDS:
        return words[np.uint64(begin + 8 * number)] & HEAD_MASKS[np.uint64(min(length, 8 * HEAD_WORDS)), number]
    return words[begin + 8 * number] & BYTE_MASKS[min(length - 8 * number, 8)]


@inlined
def _fold(state: np.uint64, word: np.uint64) -> np.uint64:
    return ((state ^ (state >> np.uint64(32))) + word) * ODD


@kernel
def _hashes(words: np.ndarray, spans: np.ndarray) -> np.ndarray:
    hashes = np.zeros(len(spans) + 2 * AHEAD, np.uint32)
    for i in range(len(spans)):
        begin, length = spans[i, 0], spans[i, 1] - spans[i, 0]
        state = np.uint64(0)
        for number in range(HEAD_WORDS):
            state = _fold(state, _word(words, begin, length, number))
        for number in range(HEAD_WORDS, (length + 7) >> 3):
            state = _fold(state, _word(words, begin, length, number))
        hashes[i] = _fold(state, np.uint64(0)) >> np.uint64(32)
    return hashes


@inlined
def _holds(entries: np.ndarray, entry: int, words: np.ndarray, begin: int, length: int) -> bool:
    difference = entries[np.uint64(entry + 1)] ^ np.uint64(length)
    for number in range(HEAD_WORDS):
        difference |= entries[np.uint64(entry + 2 + number)] ^ _word(words, begin, length, number)
    for number in range(HEAD_WORDS, (length + 7) >> 3 if difference == 0 else 0):
        difference |= entries[entry + 2 + number] ^ _word(words, begin, length, number)
    return difference == 0


@kernel
def _encode(words: np.ndarray, spans: np.ndarray, hashes: np.ndarray, codes: np.ndarray, table: _Table) -> int:
    """Code names until the table is full, and return how many were done."""
    slots, entries, used = table
    last_slot = np.uint64(len(slots) - 1)
    for i in range(len(spans)):
        prefetch(slots, hashes[i + 2 * AHEAD] & last_slot)
        prefetch(entries, slots[hashes[i + AHEAD] & last_slot])
        prefetch(entries, slots[hashes[i + AHEAD] & last_slot] + 1 + HEAD_WORDS)
        begin, length = spans[i, 0], spans[i, 1] - spans[i, 0]
        slot = hashes[i] & last_slot
        while slots[slot] and not _holds(entries, slots[slot], words, begin, length):
            slot = (slot + np.uint64(1)) & last_slot
        if not slots[slot]:
            entry, size = used[1], max(HEAD_WORDS, (length + 7) >> 3)
            if 4 * used[0] >= len(slots) or entry + 2 + size > len(entries):
                return i
            slots[slot], entries[entry], entries[entry + 1] = entry, used[0], length
            for number in range(size):
                entries[entry + 2 + number] = _word(words, begin, length, number)
            used[0], used[1] = used[0] + 1, entry + 2 + size
        codes[i] = entries[slots[slot]]
    return len(spans)


class NameTable:
    """Codes for names, which are compared byte for byte. ``names`` lists them by code, ``known`` first."""

    def __init__(self, known: Sequence[str] = ()) -> None:
        self.names = list(known)
        self._build(1 << 18)

    def encode(self, text: bytearray, spans: np.ndarray) -> np.ndarray:
        """The code of each ``text[begin:end]``. The text is ``padded``. New names must be UTF-8."""
        codes = np.empty(len(spans), np.int32)
        done = 0
        while True:
            stop = done + self._fill(text, spans[done:], codes[done:])
            if self._table.used[0] > len(self.names):
                new = done + np.flatnonzero(codes[done:stop] >= len(self.names))
                firsts = new[np.unique(codes[new], return_index=True)[1]]
                self.names += [text[begin:end].decode() for begin, end in spans[firsts].tolist()]
            if stop == len(spans):
                return codes
            done = stop
            self._build(4 * len(self._table.slots))

    def _build(self, slot_count: int) -> None:
        encoded = [name.encode() for name in self.names]
        text = padded(b"".join(encoded))
        while slot_count < max(8 * len(encoded), len(text) // 4):
            slot_count *= 2
        self._table = _Table(np.zeros(slot_count, np.uint32), np.zeros(2 * slot_count, np.uint64), np.array([0, 1]))
        if encoded:
            bounds = np.cumsum([0, *map(len, encoded)])
            self._fill(text, np.column_stack([bounds[:-1], bounds[1:]]), np.empty(len(encoded), np.int32))

    def _fill(self, text: bytearray, spans: np.ndarray, codes: np.ndarray) -> int:
        words = _words(text)
        return _encode(words, spans, _hashes(words, spans), codes, self._table)
