"""Hashes of content. They stand in for random numbers, so results do not depend on how work is divided."""

import numpy as np
import pyarrow as pa

from verbarium.compute.arrays import string_buffers
from verbarium.compute.jit import inlined, kernel


@inlined
def mix(state: np.uint64, value: np.uint64) -> np.uint64:
    """Fold a value into a hash, through SplitMix64's finaliser."""
    x = (np.uint64(state) ^ np.uint64(value)) + np.uint64(0x9E3779B97F4A7C15)
    x = (x ^ (x >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    x = (x ^ (x >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return x ^ (x >> np.uint64(31))


@kernel
def _rehash(hashes: np.ndarray, salt: np.uint64) -> np.ndarray:
    rehashed = np.empty(len(hashes), np.uint64)
    state = mix(salt, salt >> np.uint64(1))
    for i in range(len(hashes)):
        rehashed[i] = mix(state, hashes[i])
    return rehashed


def rehash(hashes: np.ndarray, salt: int) -> np.ndarray:
    """Fresh 64-bit hashes, independent for each salt."""
    return _rehash(hashes, np.uint64(salt % 2**64))


@kernel
def _hash_strings(offsets: np.ndarray, data: np.ndarray) -> np.ndarray:
    hashes = np.empty(len(offsets) - 1, np.uint64)
    for i in range(len(hashes)):
        state = np.uint64(0xCBF29CE484222325)
        for at in range(offsets[i], offsets[i + 1]):
            state = (state ^ np.uint64(data[at])) * np.uint64(0x100000001B3)
        hashes[i] = mix(state, np.uint64(0))
    return hashes


def hash_strings(strings: pa.Array) -> np.ndarray:
    return _hash_strings(*string_buffers(strings))
