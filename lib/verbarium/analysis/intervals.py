"""Confidence intervals, from resampling the test sentences and from the weights that other orders leave."""

from dataclasses import dataclass
from functools import lru_cache
from statistics import NormalDist
from typing import NamedTuple

import numpy as np

from verbarium.analysis.chance import draws, fractions
from verbarium.config import Settings

BLOCKS = 2048


def blocks_of(sentence_hashes: np.ndarray, seed: int, blocks: int = BLOCKS) -> np.ndarray:
    return draws(sentence_hashes, blocks, seed, "blocks")


def standard_errors(confidence: float) -> float:
    """How many lie either side of a value in its interval."""
    return NormalDist().inv_cdf((1 + confidence) / 2)


class Estimate(NamedTuple):
    value: np.ndarray
    low: np.ndarray
    high: np.ndarray

    def columns(self, name: str, at: int | tuple[int, ...] = ()) -> dict[str, float]:
        return {name + suffix: float(part[at]) for suffix, part in zip(("", "_low", "_high"), self, strict=True)}

    @property
    def signs(self) -> np.ndarray:
        """1 or -1 where the whole interval is on that side of zero, and else 0."""
        return (self.low > 0).astype(int) - (self.high < 0)


@dataclass(frozen=True)
class Replicates:
    """Scores, and what they might have been. A design's models share their draws, so differences are paired."""

    scores: np.ndarray
    """First as observed, then in each resample."""
    shifts: np.ndarray | float = 0.0
    """For each resample, what another training order adds."""

    def __sub__(self, other: "Replicates") -> "Replicates":
        return Replicates(self.scores - other.scores, self.shifts - other.shifts)


@lru_cache(maxsize=1)
def _times_drawn(blocks: int, resamples: int, seed: int, purpose: str) -> np.ndarray:
    """Each block once, and then a row for each resample."""
    drawn = draws(np.arange(resamples * blocks), blocks, seed, purpose).reshape(resamples, blocks)
    return np.array([np.ones(blocks), *(np.bincount(row, minlength=blocks) for row in drawn)])


class Bootstrap:
    """Resamples blocks of sentences."""

    def __init__(self, block_sizes: np.ndarray, settings: Settings, purpose: str = "resamples") -> None:
        self._occupied, self._seed = np.flatnonzero(block_sizes), settings.seed
        self._confidence, self.resamples = settings.analysis.confidence, settings.analysis.resamples
        self._times_drawn = _times_drawn(len(self._occupied), self.resamples, settings.seed, purpose)

    def totals(self, counts: np.ndarray) -> np.ndarray:
        """Counts by block, summed: first as observed, then for each resample.

        Every sum is a whole number, so the result does not depend on the order in which it is added up.
        """
        flat = counts[self._occupied].reshape(len(self._occupied), -1).astype(np.float64)
        return (self._times_drawn @ flat).reshape(-1, *counts.shape[1:])

    def unseen(self, expected: np.ndarray, purpose: str) -> np.ndarray:
        """Events to add to ``totals``, so many on average. Resampling alone rules out what it never saw."""
        drawn = fractions(np.arange(self.resamples * expected.size), self._seed, purpose).reshape(-1, *expected.shape)
        with np.errstate(divide="ignore"):
            counts = np.floor(np.log(drawn) / np.log(expected / (1 + expected)))
        return np.concatenate([np.zeros((1, *expected.shape)), counts])

    def estimate(self, replicates: Replicates, lowest: float = 0, highest: float = 1) -> Estimate:
        """The wider, on each side, of the percentile interval and the normal one about the observed value.

        Percentiles alone understate a score that jumps between two values, as when a frequent cue's weights are level.
        """
        value, others = replicates.scores[0], np.sort(replicates.scores[1:] + replicates.shifts, axis=0)
        tail = int(len(others) * (1 - self._confidence) / 2)
        margin = standard_errors(self._confidence) * (others - value).std(axis=0)
        low, high = np.minimum(value - margin, others[tail]), np.maximum(value + margin, others[-1 - tail])
        return Estimate(value, np.clip(low, lowest, highest), np.clip(high, lowest, highest))
