"""The analysis's random choices. Each is a hash of the seed, its purpose and what it is about."""

import numpy as np
import xxhash

from verbarium.compute.hashing import rehash


def hashed(values: np.ndarray, seed: int, purpose: str) -> np.ndarray:
    return rehash(np.array(values, np.uint64), xxhash.xxh64_intdigest(purpose.encode(), seed))


def fractions(values: np.ndarray, seed: int, purpose: str) -> np.ndarray:
    """A number between 0 and 1 for each value."""
    return ((hashed(values, seed, purpose) >> np.uint64(12)).view(np.int64) + 0.5) / 2.0**52


def draws(values: np.ndarray, below: int, seed: int, purpose: str) -> np.ndarray:
    """A whole number under ``below`` for each value. It hardly changes when ``below`` does."""
    return (fractions(values, seed, purpose) * below).astype(np.int64)


def permutation(values: np.ndarray, seed: int, purpose: str) -> np.ndarray:
    return np.argsort(hashed(values, seed, purpose), kind="stable")
