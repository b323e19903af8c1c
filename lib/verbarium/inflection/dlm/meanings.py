"""Simulated meanings: a random vector for the lemma, one for each feature of the cell, and noise."""

from collections.abc import Sequence

import numpy as np
import pyarrow as pa
from scipy import sparse

from verbarium.compute.hashing import hash_strings, rehash
from verbarium.inflection.paradigms import Paradigms, features_of

COMPONENT_SD = 4.0
NOISE_SD = 1.0


def seeded_keys(names: Sequence[str], seed: int) -> np.ndarray:
    """A random number for each name, whatever its place in the table."""
    return rehash(hash_strings(pa.array(names, pa.string())), seed)


def word_names(words: Paradigms) -> list[str]:
    return ["\t".join(word) for word in zip(words.lemmas, words.cells, words.forms, strict=True)]


def random_vectors(names: Sequence[str], dimensions: int, seed: int) -> np.ndarray:
    """A standard normal vector for each name."""
    vectors = np.empty((len(names), dimensions))
    for vector, key in zip(vectors, seeded_keys(names, seed).tolist(), strict=True):
        np.random.default_rng(key).standard_normal(out=vector)
    return vectors


def components(words: Paradigms) -> tuple[list[str], sparse.csr_array]:
    """The lemmas and features, and the words × components matrix of which word has which."""
    features = {cell: [f"feature {name}" for name in features_of(cell)] for cell in set(words.cells)}
    ids: dict[str, int] = {}
    pairs = [
        (row, ids.setdefault(name, len(ids)))
        for row, (lemma, cell) in enumerate(zip(words.lemmas, words.cells, strict=True))
        for name in (f"lemma {lemma}", *features[cell])
    ]
    return list(ids), sparse.csr_array((np.ones(len(pairs)), tuple(np.array(pairs).T)), (len(words), len(ids)))


def simulate_meanings(words: Paradigms, dimensions: int, seed: int = 1) -> np.ndarray:
    """Words × dimensions. A word has the same meaning in any table, given the same dimensions and seed."""
    names, membership = components(words)
    meanings = random_vectors(word_names(words), dimensions, seed)
    meanings *= NOISE_SD
    meanings += membership @ (COMPONENT_SD * random_vectors(names, dimensions, seed))
    return meanings
