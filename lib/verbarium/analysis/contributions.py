"""What each kind of cue adds to a design's fullest model: the study's central question."""

from collections.abc import Iterable, Iterator, Sequence

import numpy as np

from verbarium.analysis.batches import Shard
from verbarium.analysis.census import MAJORITY
from verbarium.analysis.designs import fullest, without
from verbarium.analysis.evaluation import Evaluator, Predictor
from verbarium.analysis.intervals import BLOCKS, Estimate, Replicates, blocks_of
from verbarium.analysis.learners import NDL, Learner
from verbarium.analysis.score_tables import ACCURACY, Row, length_rows
from verbarium.analysis.scores import HIGHER, LOWER, TOO_FEW, UNCLEAR, DesignScores
from verbarium.config import Settings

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
        self._models = {model.cue_set: model for model in models if (model.design, model.method) == (self._design, NDL)}
        self._majority = majority
        self._regressions: dict[str, Predictor] = {}
        self._lengths: list[Row] = []

    def tables(self) -> dict[str, list[Row]]:
        return {"contributions": list(self._rows()), "training_lengths": self._lengths}

    def _rows(self) -> Iterator[Row]:
        """Each kind alone, against the majority, and then added to all the others."""
        full = fullest(list(self._models))
        for kind in (kind for kind in full.split("+") if kind not in self._settings.circular_kinds):
            for cue_set, others in dict.fromkeys([(kind, ""), (full, without(full, kind))]):
                if cue_set not in self._models or (others and others not in self._models):
                    continue
                comparison = self._scores.compare(self._models[cue_set], self._models.get(others, self._majority))
                self._lengths += length_rows(self._design.name, cue_set, others or MAJORITY, comparison)
                key = {"design": self._design.name, "kind": kind, "cues": cue_set, "added_to": others}
                yield key | self._row(NDL, "accuracy", comparison.difference, comparison.verdicts[ACCURACY])
                # The rule's own noise grows with the number of cues, so its failure to gain is no proof.
                if cue_set == full and comparison.verdicts[ACCURACY] not in (HIGHER, TOO_FEW):
                    yield from (key | row for row in self._second_opinion(full, others))

    def _second_opinion(self, cue_set: str, others: str) -> Iterator[Row]:
        self._fit([cue_set, others])
        with_it, without_it = self._regressions[cue_set], self._regressions.get(others, self._majority)
        comparison = self._scores.compare(with_it, without_it)
        yield self._row(REGULARISED, "accuracy", comparison.difference, comparison.verdicts[ACCURACY])
        if others:
            gain = self._gain_in_likelihood(with_it, without_it)
            yield self._row(REGULARISED, "log_likelihood", gain, {1: HIGHER, 0: UNCLEAR, -1: LOWER}[gain.signs[0]])

    def _gain_in_likelihood(self, first: Predictor, second: Predictor) -> Estimate:
        """It shows an effect that is too weak to change many answers."""
        steps_and_events = np.zeros((BLOCKS, 2))
        for batch in self._evaluator.stream.batches("test", [self._design]):
            gains = np.rint((_log_likelihoods(first, batch) - _log_likelihoods(second, batch)) / LIKELIHOOD_STEP)
            blocks = blocks_of(batch.events.sentence_hash.take(batch.chosen[self._design]), self._settings.seed)
            steps_and_events += np.column_stack([np.bincount(blocks, each, BLOCKS) for each in (gains, None)])
        totals = self._scores.bootstrap.totals(steps_and_events)
        return self._scores.bootstrap.estimate(
            Replicates(totals[:, :1] * LIKELIHOOD_STEP / totals[:, 1:]), -np.inf, np.inf
        )

    def _fit(self, cue_sets: Iterable[str]) -> None:
        from verbarium.analysis.references import regressions

        events = min(self._settings.analysis.logistic_events, REGULARISED_EVENTS)
        wanted = [cue_set for cue_set in cue_sets if cue_set and cue_set not in self._regressions]
        fitted = regressions(self._evaluator, self._design, wanted, REGULARISED, events, NGRAM_PENALTY)
        self._regressions |= zip(wanted, fitted, strict=True)
        self._scores.tallies |= self._evaluator.evaluate(fitted, "test", BLOCKS)

    def _row(self, method: str, measure: str, difference: Estimate, verdict: str) -> Row:
        found = {"method": method, "measure": measure, **difference.columns("difference", 0), "verdict": verdict}
        return found | {"test_events": self._design.size("test")}


def _log_likelihoods(regression: Predictor, batch: Shard) -> np.ndarray:
    """Of each event's attested outcome."""
    from scipy.special import log_softmax

    attested = batch.outcomes(regression.design)
    return log_softmax(regression.activations(batch), axis=1)[np.arange(len(attested)), attested]
