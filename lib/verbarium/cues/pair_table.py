"""A hash table keyed by two small integers: an n-gram's number, and the word that extends it."""

import numpy as np

from verbarium.compute.jit import inlined

EMPTY = -1


@inlined
def pair_key(prefix: int, word: int) -> np.int64:
    return (np.int64(prefix) << 32) | np.int64(word)


@inlined
def spread(key: np.int64, bits: int) -> np.int64:
    """A hash of the key, ``bits`` wide."""
    x = np.uint64(key) * np.uint64(0x9E3779B97F4A7C15)
    return np.int64(((x ^ (x >> np.uint64(29))) * np.uint64(0xBF58476D1CE4E5B9)) >> np.uint64(64 - bits))


@inlined
def bits_for(keys: int) -> int:
    """The width of a table that this many keys fill by half at most."""
    bits = 4
    while (1 << bits) < 2 * keys:
        bits += 1
    return bits


@inlined
def slot_of(keys: np.ndarray, bits: int, key: np.int64) -> np.int64:
    """Where the key is, or else the empty slot where it belongs."""
    slot = spread(key, bits)
    while keys[slot] != key and keys[slot] != EMPTY:
        slot = (slot + 1) & (len(keys) - 1)
    return slot
