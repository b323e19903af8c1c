"""Hashes of content. They stand in for random numbers, so results do not depend on how work is divided."""

import numpy as np
import pyarrow as pa

from verbarium.compute.arrays import string_buffers, writable_integers
from verbarium.compute.jit import inlined, kernel

BASE = np.uint64(0x9E3779B97F4A7C15)
SPACE = ord(" ")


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


@kernel
def _polynomials(offsets: np.ndarray, data: np.ndarray) -> np.ndarray:
    """For each string without its spaces: its hash, what appending it multiplies a hash by, and its bytes."""
    terms = np.empty((len(offsets) - 1, 3), np.uint64)
    for i in range(len(terms)):
        state, factor, length = np.uint64(0), np.uint64(1), np.uint64(0)
        for byte in data[offsets[i] : offsets[i + 1]]:
            if byte != SPACE:
                state, factor, length = state * BASE + np.uint64(byte), factor * BASE, length + np.uint64(1)
        terms[i, 0], terms[i, 1], terms[i, 2] = state, factor, length
    return terms


@kernel
def _hash_sentences(
    terms: np.ndarray, types: np.ndarray, starts: np.ndarray, tokens: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    hashes, offsets = np.empty(len(tokens), np.uint64), np.empty(len(tokens), np.int32)
    sentence, placed = 0, 0
    while placed < len(tokens):
        while starts[sentence + 1] <= tokens[placed]:
            sentence += 1
        first, state, length = placed, np.uint64(0), np.uint64(0)
        for token in range(starts[sentence], starts[sentence + 1]):
            while placed < len(tokens) and tokens[placed] == token:
                offsets[placed] = length
                placed += 1
            own = np.uint64(types[token])
            state, length = state * terms[own, 1] + terms[own, 0], length + terms[own, 2]
        hashes[first:placed] = mix(state, length)
    return hashes, offsets


def hash_sentences(
    words: pa.Array, types: np.ndarray, sentence_starts: np.ndarray, tokens: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """For tokens in rising order: a hash of each one's sentence, and how many of its bytes come before the token.

    Both follow from the characters alone, so *zrobił by m* is *zrobiłbym*.
    """
    arrays = writable_integers(types, sentence_starts, tokens)
    return _hash_sentences(_polynomials(*string_buffers(words)), *arrays)
