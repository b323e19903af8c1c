"""Where each predicted meaning falls among the lexicon's meanings, a block of words at a time."""

from dataclasses import dataclass

import numpy as np

from verbarium.compute.jit import kernel

BLOCK_WORDS = 512
NEIGHBOURS = 8
UNRANKED = np.iinfo(np.int64).max


def centred(vectors: np.ndarray) -> np.ndarray:
    """Rows less their means, in single precision."""
    return np.subtract(vectors, vectors.mean(axis=1, keepdims=True), out=np.empty(vectors.shape, np.float32))


def standardised(vectors: np.ndarray) -> np.ndarray:
    """Rows whose dot products are Pearson correlations. A constant row becomes zeros."""
    rows = centred(vectors)
    lengths = np.sqrt(np.einsum("ij,ij->i", rows, rows, dtype=np.float64))[:, None]
    return np.divide(rows, lengths, out=rows, where=lengths > 0)


@kernel
def _survey(scores: np.ndarray, targets: np.ndarray, ranks: np.ndarray, closest: np.ndarray) -> None:
    for word in range(len(scores)):
        row, top = scores[word], closest[word]
        own, rank = row[targets[word]], 0
        for other in range(len(row)):
            rank += row[other] >= own
        ranks[word] = rank
        floor = top[-1]
        for other in range(len(row)):
            if row[other] > floor:
                place = len(top) - 1
                while place > 0 and top[place - 1] < row[other]:
                    top[place] = top[place - 1]
                    place -= 1
                top[place] = row[other]
                floor = top[-1]


@dataclass(frozen=True)
class Placing:
    """One value for each prediction."""

    rank: np.ndarray
    """The target's place among distinct meanings, from 1. Ties count against it; no prediction is ``UNRANKED``."""
    correlation: np.ndarray
    nearest: np.ndarray
    """The first word with the nearest meaning, or -1 where nothing was predicted."""
    density: np.ndarray
    """The mean correlation with the ``NEIGHBOURS`` nearest meanings."""


class MeaningSpace:
    """The meanings of a lexicon's words. Words with the very same vector share one meaning."""

    def __init__(self, meanings: np.ndarray) -> None:
        vectors = standardised(meanings)
        seen: dict[bytes, int] = {}
        owners = [seen.setdefault(vector.tobytes(), word) for word, vector in enumerate(vectors)]
        self._first_words, self._meaning_of = np.unique(owners, return_inverse=True)
        self._vectors = vectors[self._first_words]

    def __len__(self) -> int:
        return len(self._vectors)

    def place(self, predicted: np.ndarray, words: np.ndarray) -> Placing:
        """Compare each row of ``predicted`` with all meanings; ``words`` says whose meaning it should be."""
        count, targets = len(words), self._meaning_of[words]
        rank, nearest, correlation = np.empty(count, np.int64), np.empty(count, np.int64), np.empty(count)
        closest = np.full((count, min(NEIGHBOURS, len(self))), -np.inf, np.float32)
        room = np.empty((min(BLOCK_WORDS, count), len(self)), np.float32)
        for start in range(0, count, BLOCK_WORDS):
            block = slice(start, start + BLOCK_WORDS)
            rows = standardised(predicted[block])
            scores = np.matmul(rows, self._vectors.T, out=room[: len(rows)])
            _survey(scores, targets[block], rank[block], closest[block])
            said = rows.any(axis=1)
            nearest[block] = np.where(said, self._first_words[scores.argmax(axis=1)], -1)
            correlation[block] = np.where(said, scores[np.arange(len(rows)), targets[block]], np.nan)
        rank[nearest < 0] = UNRANKED
        return Placing(rank, correlation, nearest, np.where(nearest < 0, np.nan, closest.mean(axis=1, dtype=float)))
