"""Evaluating models a shard at a time, by counting."""

from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from typing import NamedTuple

import numpy as np

from verbarium.analysis.batches import Shard, Stream, cue_rows
from verbarium.analysis.chance import draws
from verbarium.analysis.designs import Design
from verbarium.analysis.learners import Predictor
from verbarium.learning.rows import Rows


class Verdicts(NamedTuple):
    """A model's answers on the events of one batch."""

    predicted: np.ndarray
    support: np.ndarray
    ranks: np.ndarray


Listener = Callable[[Shard, dict[Predictor, Verdicts]], None]


class Tally:
    """A model's answers, counted by block of sentences and attested label."""

    def __init__(self, design: Design, blocks: int) -> None:
        self.design = design
        self.predicted = np.zeros((blocks, len(design.label_outcomes), len(design.outcomes)), np.int64)
        """By predicted outcome."""
        self.ranks = np.zeros_like(self.predicted)
        """By the place at which the model ranked the attested outcome."""
        self.without_cues = 0

    def add(self, cells: np.ndarray, verdicts: Verdicts) -> None:
        for counts, found in ((self.predicted, verdicts.predicted), (self.ranks, verdicts.ranks - 1)):
            counts += np.bincount(cells + found, minlength=counts.size).reshape(counts.shape)

    def confusion(self) -> np.ndarray:
        return self.design.label_matrix.T @ self.predicted.sum(axis=0)

    def accuracy(self) -> float:
        return float(self.ranks[..., 0].sum() / self.ranks.sum())


def _count_without_cues(rows: Rows, chosen: np.ndarray) -> int:
    empty = rows.starts[1:] == rows.starts[:-1]
    return int(np.count_nonzero(empty.take(chosen))) if empty.any() else 0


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
                verdicts = self._evaluate_batch(batch, tallies, blocks)
                if listener:
                    listener(batch, verdicts)
        return tallies

    def _evaluate_batch(self, batch: Shard, tallies: dict[Predictor, Tally], blocks: int) -> dict[Predictor, Verdicts]:
        events, label_cues = batch.events, self.stream.store.label_cues
        cue_sets = dict.fromkeys(model.cue_set for model in tallies)
        rows = {cue_set: self.threads.submit(cue_rows, events, cue_set, label_cues) for cue_set in cue_sets}
        groups = draws(events.sentence_hash, blocks, self.seed, "blocks") * len(self.stream.store.labels) + events.label
        cells = {design: groups.take(chosen) * len(design.outcomes) for design, chosen in batch.chosen.items()}
        attested = {design: batch.outcomes(design) for design in batch.chosen}

        def answer(model: Predictor) -> Verdicts:
            cues, chosen = rows[model.cue_set].result(), batch.chosen[model.design]
            scored = model.score(cues, chosen)
            verdicts = Verdicts(scored.predicted, scored.support, scored.ranks(attested[model.design]))
            tallies[model].add(cells[model.design], verdicts)
            tallies[model].without_cues += _count_without_cues(cues, chosen)
            return verdicts

        return dict(zip(tallies, self.threads.map(answer, tallies), strict=True))
