"""What each kind of cue adds to a design's fullest model: the study's central question.

Regressions check each answer. Every further cue adds noise to Rescorla-Wagner weights, so one may inform and bring no
gain. And the rule has no intercept, so a frequent cue may bring a gain and say nothing.
"""

from collections.abc import Iterator, Sequence

import numpy as np

from verbarium.analysis.batches import Shard
from verbarium.analysis.census import MAJORITY
from verbarium.analysis.designs import fullest, without
from verbarium.analysis.evaluation import Evaluator, Predictor
from verbarium.analysis.intervals import BLOCKS, Estimate, Replicates, blocks_of
from verbarium.analysis.learners import NDL, Learner
from verbarium.analysis.references import regressions
from verbarium.analysis.score_tables import ACCURACY, Row, length_rows
from verbarium.analysis.scores import FEWEST_TO_JUDGE, HIGHER, LOWER, UNCLEAR, DesignScores
from verbarium.config import Settings
from verbarium.learning.logistic import log_likelihoods

REGULARISED = "regularised"
REGULARISED_EVENTS = 250_000
NGRAM_PENALTY = 30
"""Times that of other cues: n-grams are many, and most say nothing."""
LIKELIHOOD_STEP = 2.0**-20
"""Log-likelihoods are added up in whole steps, so that the sum does not depend on the shards."""


class Contributions:
    def __init__(
        self,
        scores: DesignScores,
        models: Sequence[Learner],
        majority: Predictor,
        evaluator: Evaluator,
        settings: Settings,
    ) -> None:
        self._scores, self._design, self._evaluator, self._settings = scores, scores.design, evaluator, settings
        own = {model.cue_set: model for model in models if (model.design, model.method) == (self._design, NDL)}
        self._full = fullest(list(own))
        self._models: dict[str, Predictor] = {**own, "": majority}
        self._kinds = [kind for kind in self._design.questioned if without(self._full, kind) in self._models]
        self._regressions: dict[str, Predictor] = {}
        self._likelihoods: dict[str, np.ndarray] = {}
        """By block of sentences, in steps."""

    def tables(self) -> dict[str, list[Row]]:
        """Each kind alone, against the majority, and then added to all the others."""
        if self._kinds and self._design.size("test") >= FEWEST_TO_JUDGE:
            self._fit([self._full, *(without(self._full, kind) for kind in self._kinds)])
        rows: list[Row] = []
        lengths: list[Row] = []
        for kind in self._design.questioned:
            for cue_set, others in dict.fromkeys([(kind, ""), (self._full, without(self._full, kind))]):
                if cue_set in self._models and others in self._models:
                    comparison = self._scores.compare(self._models[cue_set], self._models[others])
                    lengths += length_rows(self._design.name, cue_set, others or MAJORITY, comparison)
                    found = [self._row(NDL, "accuracy", comparison.difference, comparison.verdicts[ACCURACY])]
                    found += self._second_opinion(others) if self._regressions and cue_set == self._full else ()
                    key = {"design": self._design.name, "kind": kind, "cues": cue_set, "added_to": others}
                    rows += [key | row for row in found]
        return {"contributions": rows, "training_lengths": lengths}

    def _fit(self, cue_sets: list[str]) -> None:
        events = min(self._settings.analysis.logistic_events, REGULARISED_EVENTS)
        fitted = regressions(self._evaluator, self._design, cue_sets, REGULARISED, events, NGRAM_PENALTY)
        self._regressions = dict(zip(cue_sets, fitted, strict=True))
        self._likelihoods = {cue_set: np.zeros(BLOCKS) for cue_set in cue_sets}
        self._scores.tallies |= self._evaluator.evaluate(fitted, "test", BLOCKS, lambda batch, _: self._add(batch))

    def _add(self, batch: Shard) -> None:
        blocks = blocks_of(batch.events.sentence_hash.take(batch.chosen[self._design]), self._settings.seed)
        attested = batch.outcomes(self._design)

        def add(regression: Predictor) -> None:
            steps = np.rint(log_likelihoods(regression.activations(batch), attested) / LIKELIHOOD_STEP)
            self._likelihoods[regression.cue_set] += np.bincount(blocks, steps, BLOCKS)

        list(self._evaluator.threads.map(add, self._regressions.values()))

    def _second_opinion(self, others: str) -> Iterator[Row]:
        """The likelihood shows an effect that is too weak to change many answers."""
        with_it, bootstrap = self._regressions[self._full], self._scores.bootstrap
        comparison = self._scores.compare(with_it, self._regressions[others])
        yield self._row(REGULARISED, "accuracy", comparison.difference, comparison.verdicts[ACCURACY])
        steps = bootstrap.totals((self._likelihoods[self._full] - self._likelihoods[others])[:, None])
        events = bootstrap.totals(self._scores.tallies[with_it].ranks.sum(axis=(1, 2))[:, None])
        gain = bootstrap.estimate(Replicates(steps * LIKELIHOOD_STEP / events), -np.inf, np.inf)
        yield self._row(REGULARISED, "log_likelihood", gain, {1: HIGHER, 0: UNCLEAR, -1: LOWER}[gain.signs[0]])

    def _row(self, method: str, measure: str, difference: Estimate, verdict: str) -> Row:
        found = {"method": method, "measure": measure, **difference.columns("difference", 0), "verdict": verdict}
        return found | {"test_events": self._design.size("test")}
