"""A temporal self-organising map: a grid of nodes that learns to store words and to spell them out again."""

import math
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np
from pydantic import Field

from verbarium.compute.arrays import offsets_of
from verbarium.config.section import Section
from verbarium.errors import VerbariumError
from verbarium.inflection.tsom import kernels

START, END = 0, 1
MARKS = ("#", "$")
THRESHOLDS = np.arange(21) / 20
MAX_SIDE = 64


class MapSettings(Section):
    """Rates fall by a factor of e in ``rate_epochs``, and the input layer's radius in ``radius_epochs``."""

    side: int = Field(default=40, ge=2, le=MAX_SIDE)
    # At a half, a strong link can outvote the input, so that a rare letter is heard as a common one for good.
    input_share: float = Field(default=0.7, gt=0, le=1)
    trace_share: float = Field(default=0.3, gt=0, le=1)
    input_rate: float = Field(default=0.3, gt=0, lt=1)
    link_rate: float = Field(default=0.02, gt=0, lt=1)
    rate_epochs: float = Field(default=50, gt=0)
    first_radius: float = Field(default=2, gt=0)
    last_radius: float = Field(default=0.3, gt=0)
    radius_epochs: float = Field(default=2, gt=0)
    link_radius: float = Field(default=0.3, gt=0)
    forgetting: float = Field(default=0.02, ge=0, le=1)

    def schedule(self, epoch: int) -> tuple[float, float, float, float]:
        """The input layer's rate and radius, then the Hebbian layer's, after this many epochs."""
        decay = math.exp(-epoch / self.rate_epochs)
        radius = max(self.last_radius, self.first_radius * math.exp(-epoch / self.radius_epochs))
        return self.input_rate * decay, float(radius), self.link_rate * decay, self.link_radius


class Recall(NamedTuple):
    """A value for each word."""

    filtering: np.ndarray
    """The lowest threshold at which the word is recalled, or NaN."""
    activation: np.ndarray
    """The mean activation of the word's winning nodes, before normalisation."""

    @property
    def recalled(self) -> np.ndarray:
        return ~np.isnan(self.filtering)


class TemporalMap:
    """A map for words spelt with ``letters``. ``weights`` is nodes by symbols; ``links[h, i]`` runs from h to i.

    >>> words = ["pop", "top", "stop"]
    >>> tsom = TemporalMap("".join(words), MapSettings(side=12)).fit(words, [20, 20, 20], epochs=10)
    >>> tsom.recall(words).recalled.tolist()
    [True, True, True]
    """

    def __init__(
        self, letters: Iterable[str], settings: MapSettings | None = None, seed: int | Sequence[int] = 0
    ) -> None:
        self.settings = settings or MapSettings()
        self.symbols = (*MARKS, *sorted(set(letters)))
        # The marks have no code, so a word may contain # and $.
        self._codes = {letter: code for code, letter in enumerate(self.symbols) if code > END}
        self._random = np.random.default_rng(seed)
        nodes = self.settings.side**2
        self.weights = self._random.random((nodes, len(self.symbols)))
        self.links = self._random.random((nodes, nodes)) / 2
        # A node linked to itself would take both letters of a pair such as "ll", and could never spell them out.
        np.fill_diagonal(self.links, 0)
        squared_distances = (self.weights**2).sum(axis=1) + 1 - 2 * self.weights.T
        self._closeness = np.ascontiguousarray(1 - np.sqrt(squared_distances / 2))
        self.epochs = 0

    def encode(self, words: Sequence[str]) -> tuple[np.ndarray, np.ndarray]:
        """The words' symbols, between boundary marks, and the offsets that part them."""
        try:
            symbols = [code for word in words for code in (START, *map(self._codes.__getitem__, word), END)]
        except KeyError as error:
            raise VerbariumError(f"The map has no symbol {error}. Use only the letters it was made for.") from None
        return np.array(symbols, np.int64), offsets_of(np.array([len(word) + 2 for word in words], np.int64))

    def present(self, symbols: np.ndarray, offsets: np.ndarray, order: np.ndarray) -> None:
        """Train for one epoch on encoded words, in the given order."""
        settings = self.settings
        layers = self.weights, self._closeness, self.links
        schedule = settings.schedule(self.epochs)
        kernels.train(*layers, symbols, offsets, order, settings.input_share, *schedule, settings.forgetting)
        self.epochs += 1

    def learn(self, words: Sequence[str], tokens: Sequence[int] | np.ndarray, epochs: int) -> Iterator[int]:
        """Train, pausing after each epoch. An epoch presents each word ``tokens`` times, in random order."""
        encoded, presentations = self.encode(words), np.repeat(np.arange(len(words)), tokens)
        for _ in range(epochs):
            self.present(*encoded, self._random.permutation(presentations))
            yield self.epochs

    def fit(self, words: Sequence[str], tokens: Sequence[int] | np.ndarray, epochs: int = 100) -> "TemporalMap":
        for _ in self.learn(words, tokens, epochs):
            pass
        return self

    @property
    def labels(self) -> np.ndarray:
        """Each node's strongest symbol, as a position in ``symbols``."""
        return self.weights.argmax(axis=1)

    def pattern(self, word: str) -> np.ndarray:
        """The word's integrated activation pattern, laid out as the grid."""
        pattern = np.empty(len(self.links))
        kernels.integrate(self._closeness, self.links, self.encode([word])[0], self.settings.input_share, pattern)
        return pattern.reshape(self.settings.side, -1)

    def recall(self, words: Sequence[str]) -> Recall:
        """Try to spell each word out of its pattern, filtered at each of ``THRESHOLDS``."""
        shares = self.settings.input_share, self.settings.trace_share
        levels, strengths = kernels.recall(
            self._closeness, self.links, self.labels, *self.encode(words), THRESHOLDS, *shares
        )
        return Recall(np.where(levels == kernels.NOT_RECALLED, np.nan, THRESHOLDS[levels]), strengths)
