"""What every tagger does: classify each distinct string once, then work on integers."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np
import pyarrow as pa

from verbarium.compute.arrays import string_buffers
from verbarium.compute.jit import kernel

WORD_START = 256


def classify(strings: pa.Array, class_of: Callable[[str], Any], dtype: Any = np.uint8) -> np.ndarray:
    """``class_of`` each string, called once for each distinct one. Cache ``class_of`` to save work across batches."""
    encoded = strings if pa.types.is_dictionary(strings.type) else strings.dictionary_encode()
    classes = np.array([class_of(value) for value in encoded.dictionary.to_pylist()], dtype)
    return classes.take(encoded.indices.to_numpy(), axis=0)


def coded(values: pa.Array, indices: np.ndarray) -> pa.DictionaryArray:
    """``values[indices]``, over a dictionary with no repeated or unused value."""
    is_used = np.zeros(len(values), bool)
    is_used[indices] = True
    used = np.flatnonzero(is_used)
    distinct = values.take(used).dictionary_encode()
    codes = np.empty(len(values), np.int32)
    codes[used] = distinct.indices.to_numpy()
    return pa.DictionaryArray.from_arrays(codes.take(indices), distinct.dictionary, safe=False)


@kernel
def _tally(codes: np.ndarray, size: int) -> np.ndarray:
    # Four counters for each code, so that a run of one code does not wait on itself.
    counts = np.zeros((size, 4), np.int64)
    for i in range(len(codes)):
        counts[codes[i], i & 3] += 1
    return counts


def count_reasons(codes: np.ndarray, reasons: Sequence[str]) -> dict[str, int]:
    """How often each reason's index occurs in ``codes``. Reasons that are empty or never occur are left out."""
    counts = _tally(codes, len(reasons)).sum(axis=1).tolist()
    return {reason: count for reason, count in zip(reasons, counts, strict=True) if reason and count}


@kernel
def _longest_endings(offsets: np.ndarray, data: np.ndarray, steps: np.ndarray, classes: np.ndarray) -> np.ndarray:
    found = np.zeros(len(offsets) - 1, np.int32)
    for i in range(len(found)):
        state = 0
        for at in range(offsets[i + 1] - 1, offsets[i] - 2, -1):
            state = steps[state, data[at] if at >= offsets[i] else WORD_START]
            if not state:
                break
            if classes[state]:
                found[i] = classes[state]
    return found


class Endings:
    """Classes of words by their longest listed ending, in any letter case. ``^word`` matches only that word."""

    def __init__(self, classes: Mapping[str, int]) -> None:
        steps: dict[tuple[int, int], int] = {}
        ends = {}
        for ending, value in classes.items():
            state = 0
            for place, letter in reversed(list(enumerate(ending))):
                cases = [[WORD_START]] if (place, letter) == (0, "^") else [letter.encode(), letter.upper().encode()]
                state = self._step(steps, state, cases)
            ends[state] = value
        self._steps = np.zeros((len(steps) + 1, WORD_START + 1), np.uint16)
        self._steps[tuple(zip(*steps, strict=True))] = list(steps.values())
        self._classes = np.zeros(len(steps) + 1, np.int32)
        self._classes[list(ends)] = list(ends.values())

    @staticmethod
    def _step(steps: dict[tuple[int, int], int], start: int, cases: Sequence[Sequence[int]]) -> int:
        """Lead each case of one letter, read from its last byte to its first, to the same state."""
        end = 0
        for first, *others in cases:
            state = start
            for byte in reversed(others):
                state = steps.setdefault((state, byte), len(steps) + 1)
            end = steps.setdefault((state, first), end or len(steps) + 1)
        return end

    def classify(self, words: pa.Array) -> np.ndarray:
        """int32 for each word; 0 where no ending matches."""
        return _longest_endings(*string_buffers(words), self._steps, self._classes)
