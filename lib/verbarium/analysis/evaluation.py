"""Evaluating models a shard at a time, by counting."""

from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from verbarium.analysis.batches import Shard, Stream
from verbarium.analysis.designs import Design
from verbarium.analysis.intervals import blocks_of
from verbarium.analysis.models import judge
from verbarium.compute.jit import kernel
from verbarium.learning.rule import activations


class Answers(NamedTuple):
    """A model's, on its design's events in one batch."""

    predicted: np.ndarray
    support: np.ndarray
    ranks: np.ndarray


@dataclass(eq=False)
class Predictor:
    """Weights that can be evaluated, however they were found."""

    design: Design
    cue_set: str
    method: str
    weights: np.ndarray
    """A row for each of the store's cues."""
    intercepts: np.ndarray | None = field(default=None, kw_only=True)

    def activations(self, batch: Shard) -> np.ndarray:
        found = activations(self.weights, batch.rows(self.cue_set), batch.chosen[self.design])
        return found if self.intercepts is None else found + self.intercepts

    def answers(self, batch: Shard) -> Answers:
        scored = judge(self.activations(batch))
        return Answers(scored.predicted, scored.support, scored.ranks(batch.outcomes(self.design)))

    def events_without_cues(self, batch: Shard) -> int:
        starts = batch.rows(self.cue_set).starts
        empty = starts[1:] == starts[:-1]
        return int(np.count_nonzero(empty.take(batch.chosen[self.design]))) if empty.any() else 0

    def variants(self) -> list["Tally"]:
        """Answers on a sample of test events, a block for each way that training might have ended.

        The first tally's last block is the way that it did.
        """
        return []


Listener = Callable[[Shard, dict[Predictor, Answers]], None]


class Tally:
    """A model's answers, counted by block and attested label."""

    def __init__(self, design: Design, blocks: int) -> None:
        self.design = design
        self.predicted = np.zeros((blocks, len(design.label_outcomes), len(design.outcomes)), np.int64)
        """By predicted outcome."""
        self.ranks = np.zeros_like(self.predicted)
        """By the place at which the model ranked the attested outcome."""
        self.without_cues = 0

    def add(self, blocks: np.ndarray, labels: np.ndarray, answers: Answers) -> None:
        _count(self.predicted, self.ranks, blocks, labels, answers.predicted, answers.ranks)

    def confusions(self) -> np.ndarray:
        """One for each block."""
        return self.design.label_matrix.T @ self.predicted

    def confusion(self) -> np.ndarray:
        return self.design.label_matrix.T @ self.predicted.sum(axis=0)

    def accuracy(self) -> float:
        return float(self.ranks[..., 0].sum() / self.ranks.sum())


@kernel
def _count(
    by_answer: np.ndarray,
    by_rank: np.ndarray,
    blocks: np.ndarray,
    labels: np.ndarray,
    answers: np.ndarray,
    ranks: np.ndarray,
) -> None:
    for event in range(len(labels)):
        by_answer[blocks[event], labels[event], answers[event]] += 1
        by_rank[blocks[event], labels[event], ranks[event] - 1] += 1


class Evaluator:
    def __init__(self, stream: Stream, threads: Executor, seed: int) -> None:
        self.stream, self.threads, self.seed = stream, threads, seed

    def evaluate(
        self, models: Sequence[Predictor], part: str, blocks: int = 1, listener: Listener | None = None
    ) -> dict[Predictor, Tally]:
        """Count each model's answers on a part. A sentence and its copies fall in the same one of ``blocks``."""
        tallies = {model: Tally(model.design, blocks) for model in models}
        if models:
            for batch in self.stream.batches(part, [model.design for model in models]):
                answers = self._evaluate_batch(batch, tallies, blocks)
                if listener:
                    listener(batch, answers)
        return tallies

    def _evaluate_batch(self, batch: Shard, tallies: dict[Predictor, Tally], blocks: int) -> dict[Predictor, Answers]:
        drawn = blocks_of(batch.events.sentence_hash, self.seed, blocks)
        cells = {design: (drawn.take(chosen), batch.labels(design)) for design, chosen in batch.chosen.items()}

        def answer(model: Predictor) -> Answers:
            answers = model.answers(batch)
            tallies[model].add(*cells[model.design], answers)
            tallies[model].without_cues += model.events_without_cues(batch)
            return answers

        return dict(zip(tallies, self.threads.map(answer, tallies), strict=True))
