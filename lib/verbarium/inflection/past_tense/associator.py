"""The pattern associator of Rumelhart and McClelland (1986): one layer of weights from stem to past."""

import math
from collections.abc import Iterator, Sequence

import numpy as np
from pydantic import Field

from verbarium.compute.jit import kernel
from verbarium.config.section import Section
from verbarium.inflection.past_tense.decoding import decode
from verbarium.inflection.past_tense.sounds import Sounds
from verbarium.inflection.past_tense.verbs import Verb
from verbarium.inflection.past_tense.wickelfeatures import UNITS, encode


class AssociatorSettings(Section):
    """The first verbs are learned alone for ``first_epochs``; a gradual vocabulary then grows for ``growth_epochs``."""

    temperature: float = Field(default=200, gt=0)
    blur: float = Field(default=0.9, ge=0, le=1)
    first_epochs: int = Field(default=10, ge=1)
    later_epochs: int = Field(default=190, ge=1)
    growth_epochs: int = Field(default=100, ge=1)


@kernel
def perceptron_epoch(
    weights: np.ndarray,
    thresholds: np.ndarray,
    inputs: np.ndarray,
    targets: np.ndarray,
    order: np.ndarray,
    draws: np.ndarray,
    temperature: float,
) -> None:
    """Learn from the rows in ``order``. An output unit fires when its draw is below its probability."""
    outputs = len(thresholds)
    active, wrong = np.empty(len(weights), np.uint32), np.empty(outputs, np.uint32)
    net, errors = np.empty(outputs, np.int32), np.empty(outputs, np.int32)
    for trial in range(len(order)):
        row, sources, mistakes = order[trial], 0, 0
        for unit in range(len(weights)):
            active[sources] = unit
            sources += inputs[row, unit]
        for unit in range(outputs):
            net[unit] = -thresholds[unit]
        for n in range(sources):
            source = active[n]
            for unit in range(outputs):
                net[unit] += weights[source, unit]
        for unit in range(outputs):
            fired = draws[trial, unit] * (1 + math.exp(-net[unit] / temperature)) < 1
            if fired != targets[row, unit]:
                wrong[mistakes], errors[mistakes] = unit, -1 if fired else 1
                thresholds[unit] -= errors[mistakes]
                mistakes += 1
        for n in range(sources):
            source = active[n]
            for m in range(mistakes):
                weights[source, wrong[m]] += errors[m]


class PatternAssociator:
    """Maps blurred Wickelfeatures of a stem, and optionally ``meaning_units`` more inputs, to those of its past."""

    def __init__(self, settings: AssociatorSettings | None = None, seed: int = 0, meaning_units: int = 0) -> None:
        self.settings, self.seed = settings or AssociatorSettings(), seed
        self.weights = np.zeros((UNITS + meaning_units, UNITS), np.int32)
        self.thresholds = np.zeros(UNITS, np.int32)
        self._random = np.random.default_rng(seed)

    def inputs(self, stems: Sequence[Sounds], meanings: np.ndarray | None = None) -> np.ndarray:
        """Stems by input units. Meaning units are off unless ``meanings`` gives them."""
        if meanings is None:
            meanings = np.zeros((len(stems), len(self.weights) - UNITS), bool)
        return np.hstack([encode(stems, self.settings.blur, self.seed), meanings])

    def learn(self, verbs: Sequence[Verb], sizes: Sequence[int], meanings: np.ndarray | None = None) -> Iterator[int]:
        """Train, pausing after each epoch. Epoch i presents the first ``sizes[i]`` verbs once, in random order."""
        inputs, targets = self.inputs([verb.stem for verb in verbs], meanings), encode([verb.past for verb in verbs])
        for epoch, size in enumerate(sizes, 1):
            order = self._random.permutation(min(size, len(verbs)))
            draws = self._random.random((len(order), UNITS))
            perceptron_epoch(
                self.weights, self.thresholds, inputs, targets, order, draws, float(self.settings.temperature)
            )
            yield epoch

    def fit(
        self, verbs: Sequence[Verb], sizes: Sequence[int], meanings: np.ndarray | None = None
    ) -> "PatternAssociator":
        for _ in self.learn(verbs, sizes, meanings):
            pass
        return self

    def log_odds(self, inputs: np.ndarray) -> np.ndarray:
        """For each row of inputs, the log-odds that each output unit fires."""
        return (inputs.astype(float) @ self.weights.astype(float) - self.thresholds) / self.settings.temperature

    def inflect(self, stems: Sequence[Sounds], meanings: np.ndarray | None = None) -> list[Sounds]:
        """The likeliest past of each stem, out of all strings of phonemes."""
        return list(map(decode, self.log_odds(self.inputs(stems, meanings)), stems))
