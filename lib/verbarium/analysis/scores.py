"""A design's scores, with every source of chance that bears on them."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from verbarium.analysis.census import MAJORITY
from verbarium.analysis.designs import Design
from verbarium.analysis.evaluation import Predictor, Tally
from verbarium.analysis.intervals import Bootstrap, Estimate, Replicates
from verbarium.analysis.learners import Learner
from verbarium.analysis.searches import Search
from verbarium.analysis.watchers import Snapshots
from verbarium.config import Settings
from verbarium.learning.metrics import scores

HIGHER, LOWER, UNCLEAR, TOO_FEW = "higher", "lower", "unclear", "too few events"
BY_ORDER, BY_LENGTH = "depends on training order", "depends on training length"
BORDERLINE = "borderline"
FEWEST_TO_JUDGE = 50
UNSEEN = 0.5
"""How many right answers, and how many wrong ones, a resample adds to each outcome."""

Counts = Callable[[Tally], np.ndarray]


class Comparison(NamedTuple):
    """One model's scores less another's."""

    difference: Estimate
    by_length: dict[float, Estimate]
    verdicts: list[str]


class DesignScores:
    """Scores are vectors, whose places ``measures`` names."""

    def __init__(
        self, design: Design, tallies: dict[Predictor, Tally], searches: Sequence[Search], settings: Settings
    ) -> None:
        self.design, self.tallies, self._settings = design, tallies, settings
        self._searches: dict[Predictor, Search] = {search.chosen: search for search in searches}
        by_outcome = [(name, outcome) for name in ("f1", "precision", "recall") for outcome in design.outcomes]
        self.measures = [("accuracy", ""), ("macro_f1", ""), *by_outcome]
        some_tally = next(tally for tally in tallies.values() if tally.design is design)
        self.bootstrap = Bootstrap(some_tally.ranks.sum(axis=(1, 2)), settings)
        self._replicates: dict[Predictor, dict[float, Replicates]] = {}

    def estimate(self, model: Predictor) -> Estimate:
        return self.bootstrap.estimate(self._at(model, self._settings.training.epochs))

    def compare(self, first: Predictor, second: Predictor) -> Comparison:
        """A direction is given only if the interval, which covers the order, excludes zero at every length."""
        epochs, bootstrap = self._settings.training.epochs, self.bootstrap
        lengths = sorted({*self._by_length(first), *self._by_length(second)})
        differences = {length: self._at(first, length) - self._at(second, length) for length in lengths}
        by_length = {length: bootstrap.estimate(each, lowest=-1) for length, each in differences.items()}
        signs = np.array([estimate.signs for estimate in by_length.values()])
        values, lows, highs = np.array(list(by_length.values())).swapaxes(0, 1)
        in_this_order = bootstrap.estimate(Replicates(differences[epochs].scores), lowest=-1).signs
        cases = {
            TOO_FEW: np.full(len(self.measures), self.design.size("test") < FEWEST_TO_JUDGE),
            HIGHER: (signs > 0).all(axis=0),
            LOWER: (signs < 0).all(axis=0),
            BY_LENGTH: signs.any(axis=0)
            & ((values.max(axis=0) > highs.min(axis=0)) | (values.min(axis=0) < lows.max(axis=0))),
            BORDERLINE: signs.any(axis=0),
            BY_ORDER: in_this_order != 0,
        }
        return Comparison(by_length[epochs], by_length, np.select(list(cases.values()), list(cases), UNCLEAR).tolist())

    def accuracy_at_k(self, model: Learner) -> tuple[Estimate, np.ndarray]:
        """The share of events whose outcome is among the first k, overall and then by label; and their number."""

        def ranks(tally: Tally) -> np.ndarray:
            return np.concatenate([tally.ranks.sum(axis=1, keepdims=True), tally.ranks], axis=1)

        def shares(counts: np.ndarray) -> np.ndarray:
            within = counts.cumsum(axis=-1)
            return within / np.maximum(within[..., -1:], 1)

        totals = self._totals(model, ranks)
        expected = np.zeros(totals.shape[1:])
        expected[:, [0, -1]] = UNSEEN
        resampled = totals + self.bootstrap.unseen(expected, "ranks")
        variants = model.variants()
        found = self.bootstrap.estimate(
            Replicates(shares(resampled), self._shifts(variants, lambda each: shares(ranks(each))))
        )
        for part, overall in zip(found, self.estimate(model), strict=True):
            part[0, 0] = overall[0]
        return found, totals[0].sum(axis=-1)

    def _at(self, model: Predictor, length: float) -> Replicates:
        by_length = self._by_length(model)
        return by_length.get(length) or by_length[self._settings.training.epochs]

    def _by_length(self, model: Predictor) -> dict[float, Replicates]:
        if model not in self._replicates:
            self._replicates[model] = self._replicated(model)
        return self._replicates[model]

    def _replicated(self, model: Predictor) -> dict[float, Replicates]:
        epochs = self._settings.training.epochs
        count = len(self.design.outcomes)
        expected = np.where(np.eye(count), UNSEEN, UNSEEN / (count - 1)) * (model.method != MAJORITY)
        unseen = self.bootstrap.unseen(expected, f"{model.method} {model.cue_set}")
        own = _measured(self._totals(model, Tally.confusions) + unseen)
        shifts = self._shifts(model.variants(), _measured_by_block)
        if not isinstance(model, Learner):
            # Noise in counts lowers a score on average, as another training sample would not.
            own[1:] += shifts - shifts.mean(axis=0)
            return {epochs: Replicates(own)}
        found: dict[float, Replicates] = {}
        found[epochs] = Replicates(own, shifts)
        for length, snapshots in model.snapshots.items():
            if length != epochs:
                # Snapshots may see only a sample of the test events, so they give the change, and not the score.
                change = self._on_sample(snapshots) - self._on_sample(model.snapshots[epochs])
                found[length] = Replicates(own + change, self._shifts([snapshots.each], _measured_by_block))
        return found

    def _on_sample(self, snapshots: Snapshots) -> np.ndarray:
        return _measured(self.bootstrap.totals(snapshots.last.confusions()))

    def _shifts(self, variants: Sequence[Tally], measure: Counts) -> np.ndarray:
        """Each variant's scores less those of the model that was kept, given to the resamples in turn."""
        if not (measured := list(map(measure, variants))):
            return np.zeros(1)
        shifts = np.concatenate(measured) - measured[0][-1]
        return shifts[np.arange(self.bootstrap.resamples) % len(shifts)]

    def _totals(self, model: Predictor, counts: Counts) -> np.ndarray:
        """After a search, each resample has the counts of the rate that wins on a resample of the validation part."""
        if not (search := self._searches.get(model)):
            return self.bootstrap.totals(counts(self.tallies[model]))
        totals = np.array([self.bootstrap.totals(counts(self.tallies[rival])) for rival in search.rivals])
        return totals[search.winners, np.arange(len(search.winners))]


def _measured(confusions: np.ndarray) -> np.ndarray:
    found = scores(confusions)
    return np.column_stack([found.accuracy, found.f1.mean(axis=-1), found.f1, found.precision, found.recall])


def _measured_by_block(tally: Tally) -> np.ndarray:
    return _measured(tally.confusions())
