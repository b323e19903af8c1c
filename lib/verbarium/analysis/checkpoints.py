"""Saving learners as they train, so that a killed run resumes and gives the same bytes."""

import io
import time
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import xxhash

from verbarium import __version__
from verbarium.analysis.learners import Learner
from verbarium.files.location import Location
from verbarium.progress import log

FORMAT = 1
SECONDS_BETWEEN = 20.0
SECONDS_WORTH_KEEPING = 2.0
DIGEST_BYTES = 16


class Checkpoint:
    """One file with the state of some learners, after a number of steps of their training."""

    def __init__(self, path: Path, learners: Sequence[Learner]) -> None:
        self.path, self.learners = path, learners
        self._saved_at = time.monotonic()

    def resume(self) -> int:
        """Restore the learners, and return how many steps they had taken."""
        if not self.path.exists():
            return 0
        stored = self.path.read_bytes()
        body = stored[DIGEST_BYTES:]
        if stored[:DIGEST_BYTES] != self._digest(body):
            log.warning("Ignoring the damaged or outdated checkpoint %s.", self.path)
            return 0
        source = io.BytesIO(body)
        steps = int(np.load(source))
        for learner in self.learners:
            learner.restore([np.load(source) for _ in learner.state()])
        log.info("Resuming training from a checkpoint.")
        return steps

    def due(self, last_step: bool) -> bool:
        wait = min(SECONDS_WORTH_KEEPING, SECONDS_BETWEEN) if last_step else SECONDS_BETWEEN
        return time.monotonic() - self._saved_at >= wait

    def save(self, steps: int) -> None:
        body = io.BytesIO()
        for array in (np.array(steps), *(array for learner in self.learners for array in learner.state())):
            np.save(body, array)
        with Location.of(self.path).writing() as sink:
            sink.write(self._digest(body.getbuffer()))
            sink.write(body.getbuffer())
        self._saved_at = time.monotonic()

    def _digest(self, body: bytes | memoryview) -> bytes:
        """Covers who wrote the file and for which learners, as well as its contents."""
        learners = [
            (each.design.name, each.cue_set, each.method, each.rates, each.weights.shape) for each in self.learners
        ]
        digest = xxhash.xxh3_128(repr((FORMAT, __version__, learners)).encode())
        digest.update(body)
        return digest.digest()
