"""Finding the verbs that stand in copies of one sentence."""

from typing import NamedTuple

import numpy as np

from verbarium.compute.jit import kernel
from verbarium.cues.pair_table import EMPTY, bits_for, slot_of


class Copies(NamedTuple):
    numbers: np.ndarray
    """For each verb, which copy it is, from 0."""
    totals: np.ndarray
    """And how many copies there are."""


def number_copies(keys: np.ndarray, readings: np.ndarray) -> Copies:
    """Verbs with one key are copies. They may differ in their tags and documents, so they count in the order of
    their ``readings``, and only then in the corpus's: which comes first must not depend on the order of the files.
    """
    totals = _totals(keys.view(np.int64))
    repeated = np.flatnonzero(totals > 1)
    repeated = repeated[np.lexsort((readings[repeated], keys[repeated]))]
    places, sorted_keys = np.arange(len(repeated)), keys[repeated]
    numbers = np.zeros(len(keys), np.uint32)
    numbers[repeated] = places - np.searchsorted(sorted_keys, sorted_keys)
    return Copies(numbers, totals)


@kernel
def _totals(keys: np.ndarray) -> np.ndarray:
    bits = bits_for(len(keys))
    table, counts = np.full(1 << bits, EMPTY, np.int64), np.zeros(1 << bits, np.int32)
    slots = np.empty(len(keys), np.int32)
    for i, key in enumerate(keys):
        slots[i] = slot_of(table, bits, key)
        table[slots[i]] = key
        counts[slots[i]] += 1
    return counts[slots]
