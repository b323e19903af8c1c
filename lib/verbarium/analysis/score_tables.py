"""The tables of scores, with their intervals and verdicts."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import Any

import numpy as np

from verbarium.analysis.census import LOOKUP, MAJORITY
from verbarium.analysis.evaluation import Predictor
from verbarium.analysis.learners import Learner
from verbarium.analysis.scores import Comparison, DesignScores

Row = dict[str, Any]
RESULT_COLUMNS = ("design", "cues", "outcome", "precision", "recall", "f1", "support", "accuracy")
ACCURACY, MACRO_F1 = 0, 1


def length_rows(design: str, cues: str, against: str, comparison: Comparison) -> Iterator[Row]:
    for length, estimate in comparison.by_length.items():
        key = {"design": design, "cues": cues, "against": against, "epochs": float(length)}
        yield key | estimate.columns("difference", ACCURACY)


class ScoreTables:
    """Rows of each table for one design."""

    def __init__(
        self, scores: DesignScores, models: Sequence[Learner], baselines: Sequence[Predictor], labels: list[str]
    ) -> None:
        self.scores, self.design, self.models, self.baselines, self.labels = (
            scores,
            scores.design,
            models,
            baselines,
            labels,
        )
        self._majority, self._lookup = (
            next(each for each in baselines if each.method == name) for name in (MAJORITY, LOOKUP)
        )
        self._lengths: list[Row] = []

    def tables(self) -> dict[str, list[Row]]:
        return {
            "results": [row for model in self.models for row in self._results(model)],
            "models": [self._summary(model) for model in self.models],
            "baselines": [
                {"design": self.design.name, "method": baseline.method} | row
                for baseline in self.baselines
                for row in self._results(baseline)
            ],
            "differences": list(self._differences()),
            "confusion": [row for model in self.models for row in self._confusion(model)],
            "accuracy_at_k": [row for model in self.models for row in self._accuracy_at_k(model)],
            "training_lengths": self._lengths,
        }

    def _key(self, cue_set: str) -> Row:
        return {"design": self.design.name, "cues": cue_set}

    def _compare(self, model: Learner, other: Predictor, against: str) -> Comparison:
        comparison = self.scores.compare(model, other)
        self._lengths += length_rows(self.design.name, model.cue_set, against, comparison)
        return comparison

    def _overall(self, model: Predictor) -> Row:
        estimate = self.scores.estimate(model)
        return estimate.columns("accuracy", ACCURACY) | estimate.columns("macro_f1", MACRO_F1)

    def _results(self, model: Predictor) -> Iterator[Row]:
        estimate, overall = self.scores.estimate(model), self._overall(model)
        for outcome, events in sorted(
            zip(self.design.outcomes, self.design.outcome_counts("test").tolist(), strict=True)
        ):
            row = dict.fromkeys(RESULT_COLUMNS) | self._key(model.cue_set)
            for name in ("precision", "recall", "f1"):
                row |= estimate.columns(name, self.scores.measures.index((name, outcome)))
            yield row | {"outcome": outcome, "support": events} | overall

    def _summary(self, model: Learner) -> Row:
        majority, lookup = self._compare(model, self._majority, MAJORITY), self._compare(model, self._lookup, LOOKUP)
        epochs = model.epochs
        return {
            **self._key(model.cue_set),
            **self._overall(model),
            "chance": 1 / len(self.design.outcomes),
            "majority": self._overall(self._majority)["accuracy"],
            **majority.difference.columns("gain", ACCURACY),
            "rate": model.rates.alpha,
            "epochs": epochs,
            "train_events": self.design.size("train"),
            "test_events": self.design.size("test"),
            "train_without_cues": model.seen_without_cues // epochs,
            "test_without_cues": self.scores.tallies[model].without_cues,
            "train_overshooting": model.seen_overshooting // epochs,
            "verdict": majority.verdicts[ACCURACY],
            "lookup": self._overall(self._lookup)["accuracy"],
            **lookup.difference.columns("lookup_gain", ACCURACY),
            "lookup_verdict": lookup.verdicts[ACCURACY],
        }

    def _differences(self) -> Iterator[Row]:
        for other, model in combinations(self.models, 2):
            comparison = self._compare(model, other, other.cue_set)
            for at, (measure, outcome) in enumerate(self.scores.measures):
                if measure in ("accuracy", "macro_f1", "f1"):
                    yield {
                        **self._key(model.cue_set),
                        **{"other_cues": other.cue_set, "measure": measure, "outcome": outcome},
                        **comparison.difference.columns("difference", at),
                        "verdict": comparison.verdicts[at],
                    }

    def _confusion(self, model: Learner) -> Iterator[Row]:
        outcomes = self.design.outcomes
        for (true, predicted), count in np.ndenumerate(self.scores.tallies[model].confusion()):
            cell = {"outcome": outcomes[true], "predicted": outcomes[predicted], "count": int(count)}
            yield self._key(model.cue_set) | cell

    def _accuracy_at_k(self, model: Learner) -> Iterator[Row]:
        accuracy, events = self.scores.accuracy_at_k(model)
        commonest = (events[1:, None] * self.design.label_matrix).cumsum(axis=1)
        commonest = np.vstack([commonest.sum(axis=0), commonest])
        for at in np.flatnonzero(events).tolist():
            for k in range(1, len(self.design.outcomes)):
                yield {
                    **self._key(model.cue_set),
                    "label": ["all", *self.labels][at],
                    "k": k,
                    "events": int(events[at]),
                    **accuracy.columns("accuracy", (at, k - 1)),
                    "chance": k / len(self.design.outcomes),
                    "majority": float(commonest[at, k - 1] / events[at]),
                }
