"""Training many learners in one pass over the shards."""

from collections.abc import Iterable, Sequence
from concurrent.futures import Future
from pathlib import Path

import numpy as np

from verbarium.analysis.batches import Shard
from verbarium.analysis.chance import draws, permutation
from verbarium.analysis.checkpoints import Checkpoint
from verbarium.analysis.designs import Design
from verbarium.analysis.evaluation import Evaluator
from verbarium.analysis.learners import SHUFFLED, Learner
from verbarium.learning.rows import Rows
from verbarium.progress import progress

STORED_ORDER = 0


def _finish(tasks: Iterable[Future]) -> None:
    for task in tasks:
        task.result()


class Trainer:
    """Streams the shards through a learner, epoch by epoch, and keeps checkpoints in ``work``."""

    def __init__(self, evaluator: Evaluator, epochs: int, work: Path) -> None:
        self.evaluator, self.epochs, self.work = evaluator, epochs, work
        self.stream, self.threads, self.seed = evaluator.stream, evaluator.threads, evaluator.seed

    def train(
        self, learners: Sequence[Learner], name: str, order: int = STORED_ORDER, validated: Sequence[Learner] = ()
    ) -> None:
        """Train for every epoch, each in the same order, resuming from the checkpoint of this name."""
        shards = np.arange(self.stream.shard_count("train"))
        if order != STORED_ORDER:
            shards = permutation(shards, self.seed, f"shards {order}")
        checkpoint = Checkpoint(self.work / f"{name}.checkpoint", learners)
        done, steps = checkpoint.resume(), self.epochs * len(shards)
        running: dict[Learner, Future] = {}
        with progress("Training", steps - done) as advance:
            for step in range(done + 1, steps + 1):
                batch = self.stream.batch("train", shards[(step - 1) % len(shards)], [each.design for each in learners])
                # The next shard is queued while this one is learned, so no thread waits and two shards are in memory.
                earlier, running = running, self._queue(learners, batch, order, running)
                _finish(earlier.values())
                if step % len(shards) == 0:
                    _finish(running.values())
                    self._validate([each for each in validated if each.design.size("validation")])
                if checkpoint.due(last_step=step == steps):
                    _finish(running.values())
                    checkpoint.save(step)
                advance(1)

    def _validate(self, learners: Sequence[Learner]) -> None:
        tallies = self.evaluator.evaluate(learners, "validation")
        for learner in learners:
            learner.validation.append(np.nan if learner.has_diverged else tallies[learner].accuracy())

    def _queue(
        self, learners: Sequence[Learner], batch: Shard, order: int, earlier: dict[Learner, Future]
    ) -> dict[Learner, Future]:
        """A task waits only for tasks queued before it, so the threads cannot block one another for good."""
        starts = np.arange(len(batch.events) + 1, dtype=np.uint64)
        kinds = {(learner.design, learner.method) for learner in learners}
        outcomes = {kind: Rows(starts, self._outcomes(batch, *kind, order)) for kind in kinds}
        orders = {design: self._ordered(batch, design, order) for design in batch.chosen}

        def absorb(learner: Learner) -> None:
            if learner in earlier:
                earlier[learner].result()
            learner.absorb(
                batch.rows(learner.cue_set), outcomes[learner.design, learner.method], orders[learner.design]
            )

        return {learner: self.threads.submit(absorb, learner) for learner in learners}

    def _outcomes(self, batch: Shard, design: Design, method: str, order: int) -> np.ndarray:
        """An outcome for every event of the batch. Only those of the design's own events are used."""
        if method != SHUFFLED:
            return np.maximum(design.label_outcomes, 0).take(batch.events.label)
        chosen, outcomes = batch.chosen[design], np.zeros(len(batch.events), np.int32)
        donors = draws(batch.events.key.take(chosen), design.size("train"), self.seed, f"{SHUFFLED} {order}")
        outcomes[chosen] = np.searchsorted(design.outcome_counts("train").cumsum(), donors, side="right")
        return outcomes

    def _ordered(self, batch: Shard, design: Design, order: int) -> np.ndarray:
        chosen = batch.chosen[design]
        if order != STORED_ORDER:
            chosen = chosen[permutation(batch.events.key[chosen], self.seed, f"events {order}")]
        return chosen
