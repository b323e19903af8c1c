"""A model in training."""

from collections.abc import Sequence

import numpy as np

from verbarium.analysis.designs import Design
from verbarium.analysis.evaluation import Predictor, Tally
from verbarium.analysis.watchers import Curve, Snapshots, Watcher
from verbarium.errors import VerbariumError
from verbarium.learning.rows import Rows
from verbarium.learning.rule import Rates, learn

NDL, SHUFFLED = "ndl", "shuffled"


class Learner(Predictor):
    def __init__(self, design: Design, cue_set: str, method: str, cue_count: int, rates: Rates, epochs: int) -> None:
        super().__init__(design, cue_set, method, np.zeros((cue_count, len(design.outcomes))))
        self.rates, self.epochs = rates, epochs
        self.curve: Curve | None = None
        self.snapshots: dict[float, Snapshots] = {}
        """For each length of training, in epochs."""
        self.in_other_orders: list[Snapshots] = []
        self.seen = 0
        self.seen_without_cues = 0
        self.seen_overshooting = 0
        """Events with so many cues that learning from them leaves a larger error than it found."""
        self.most_cues = 0
        self.has_diverged = False
        """It then learns no more."""
        self.validation: list[float] = []
        """Accuracy after each epoch."""

    @property
    def is_listed(self) -> bool:
        """Whether it is one of the study's models, and no control or contrast."""
        return self.method == NDL and self.cue_set in self.design.cue_sets

    @property
    def _watchers(self) -> list[Watcher]:
        return [*filter(None, [self.curve]), *self.snapshots.values()]

    def variants(self) -> list[Tally]:
        return [snapshots.each for snapshots in (self.snapshots[self.epochs], *self.in_other_orders)]

    def untrained(self, method: str | None = None) -> "Learner":
        return Learner(self.design, self.cue_set, method or self.method, len(self.weights), self.rates, self.epochs)

    def continued(self) -> "Learner":
        """A copy that goes on from these weights."""
        copy = self.untrained()
        copy.weights[:], copy.seen = self.weights, self.seen
        return copy

    def absorb(self, rows: Rows, outcomes: Rows, order: np.ndarray) -> None:
        """Learn from the events in ``order``, pausing at each watcher's marks."""
        pauses = [
            (mark - self.seen, point, watcher)
            for watcher in self._watchers
            for point, mark in enumerate(watcher.marks.tolist())
            if 0 < mark - self.seen <= len(order)
        ]
        done = 0
        for stop, point, watcher in sorted(pauses, key=lambda pause: pause[0]):
            self._learn(rows, outcomes, order[done:stop])
            watcher.record(point, self)
            done = stop
        self._learn(rows, outcomes, order[done:])
        self._count(np.diff(rows.starts).take(order))

    def _learn(self, rows: Rows, outcomes: Rows, order: np.ndarray) -> None:
        if len(order) and not self.has_diverged:
            try:
                learn(self.weights, rows, outcomes, self.rates, order)
            except VerbariumError:
                self.has_diverged = True

    def _count(self, cue_counts: np.ndarray) -> None:
        self.seen += len(cue_counts)
        self.seen_without_cues += len(cue_counts) - int(np.count_nonzero(cue_counts))
        self.most_cues = max(self.most_cues, int(cue_counts.max(initial=0)))
        bearable = int(min(2 / (self.rates.alpha * max(self.rates.betas)), 2**31))
        self.seen_overshooting += int(np.count_nonzero(cue_counts > bearable))

    @property
    def advice(self) -> str:
        """For a learner whose updates overshot."""
        safe = np.format_float_positional(1 / (self.most_cues * max(self.rates.betas)), 1, fractional=False)
        return (
            f"An event here has {self.most_cues:,} cues: use --set training.rates={safe}, or lower context.max_words."
        )

    def state(self) -> list[np.ndarray]:
        counts = [self.seen, self.seen_without_cues, self.seen_overshooting, self.most_cues, self.has_diverged]
        watched = [array for watcher in self._watchers for array in watcher.state()]
        return [np.array(counts), np.array(self.validation), self.weights, *watched]

    def restore(self, state: Sequence[np.ndarray]) -> None:
        self.seen, self.seen_without_cues, self.seen_overshooting, self.most_cues, self.has_diverged = state[0].tolist()
        self.validation = state[1].tolist()
        for own, saved in zip(self.state()[2:], state[2:], strict=True):
            own[:] = saved
