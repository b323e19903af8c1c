"""The analysis's random choices. Each is a hash of the seed, its purpose and what it is about."""

import numpy as np
import xxhash

from verbarium.compute.hashing import rehash


def hashed(values: np.ndarray, seed: int, purpose: str) -> np.ndarray:
    return rehash(np.array(values, np.uint64), xxhash.xxh64_intdigest(purpose.encode(), seed))


def draws(values: np.ndarray, below: int, seed: int, purpose: str) -> np.ndarray:
    """A whole number under ``below`` for each value."""
    return (hashed(values, seed, purpose) % np.uint64(below)).view(np.int64)


def permutation(values: np.ndarray, seed: int, purpose: str) -> np.ndarray:
    return np.argsort(hashed(values, seed, purpose), kind="stable")
