"""What is recorded about a model at fixed points in its training."""

from typing import Protocol

import numpy as np

from verbarium.analysis.batches import Shard
from verbarium.analysis.designs import Design
from verbarium.analysis.evaluation import Predictor, Tally
from verbarium.analysis.intervals import BLOCKS


class Watcher(Protocol):
    marks: np.ndarray
    """After how many events it records."""

    def record(self, point: int, model: Predictor) -> None: ...

    def state(self) -> list[np.ndarray]:
        """The arrays that it fills."""


def curve_marks(events: int, epochs: int) -> np.ndarray:
    """After how many events a curve gets a point: 10, 20, 50, 100 and so on, and at the end of each epoch."""
    steps = [step * 10**power for power in range(1, len(str(events))) for step in (1, 2, 5)]
    return np.array([step for step in steps if step < events] + [events * (epoch + 1) for epoch in range(epochs)])


class Curve:
    """Accuracy on a sample of test events, and the weights of a few cues."""

    def __init__(self, marks: np.ndarray, probe: Shard, tracked: np.ndarray, outcome_count: int) -> None:
        self.marks, self.probe, self.tracked = marks, probe, tracked
        self.accuracy = np.zeros(len(marks))
        self.weights = np.zeros((len(marks), len(tracked), outcome_count))

    def record(self, point: int, model: Predictor) -> None:
        self.accuracy[point] = np.mean(model.answers(self.probe).ranks == 1)
        self.weights[point] = model.weights[self.tracked]

    def state(self) -> list[np.ndarray]:
        return [self.accuracy, self.weights]


class Snapshots:
    """A model's answers on a sample of test events."""

    def __init__(self, marks: np.ndarray, probe: Shard, design: Design, sentence_blocks: np.ndarray | None) -> None:
        self.marks, self._probe, self._sentence_blocks = marks, probe, sentence_blocks
        self.each = Tally(design, len(marks))
        """A block for each snapshot."""
        self.last = Tally(design, 0 if sentence_blocks is None else BLOCKS)
        """The last one by blocks of sentences, if those are given."""

    def record(self, point: int, model: Predictor) -> None:
        answers, labels = model.answers(self._probe), self._probe.labels(model.design)
        self.each.add(np.full(len(labels), point), labels, answers)
        if point == len(self.marks) - 1 and self._sentence_blocks is not None:
            self.last.add(self._sentence_blocks, labels, answers)

    def state(self) -> list[np.ndarray]:
        return [self.each.predicted, self.each.ranks, self.last.predicted, self.last.ranks]
