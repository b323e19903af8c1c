"""Choosing each model's rate on the validation part, and how sure that choice is."""

from collections.abc import Sequence
from itertools import chain, groupby
from typing import NamedTuple

import numpy as np

from verbarium.analysis.evaluation import Evaluator
from verbarium.analysis.intervals import BLOCKS, Bootstrap
from verbarium.analysis.learners import Learner
from verbarium.config import Settings
from verbarium.errors import VerbariumError
from verbarium.learning.rule import diverged


class Search(NamedTuple):
    rivals: list[Learner]
    """Those that win on the validation part, or on some resample of it."""
    winners: np.ndarray
    """Which does: first on the part itself, then on each resample."""

    @property
    def chosen(self) -> Learner:
        return self.rivals[self.winners[0]]


def searches(learners: Sequence[Learner], evaluator: Evaluator, settings: Settings) -> list[Search]:
    """One for each run of learners that differ only in their rates, which rise. A tie goes to the lower rate."""
    groups = [_sound(list(group)) for _, group in groupby(learners, lambda each: (each.design, each.cue_set))]
    tallies = evaluator.evaluate([*chain(*(group for group in groups if len(group) > 1))], "validation", BLOCKS)
    found = []
    for group in groups:
        best = np.zeros(1 + settings.analysis.resamples, np.int64)
        if len(group) > 1:
            right = np.stack([tallies[each].ranks[..., 0].sum(axis=1) for each in group], axis=1)
            bootstrap = Bootstrap(tallies[group[0]].ranks.sum(axis=(1, 2)), settings, "validation")
            best = bootstrap.totals(right).argmax(axis=1)
        places, winners = np.unique(best, return_inverse=True)
        found.append(Search([group[at] for at in places], winners))
    return found


def _sound(rivals: list[Learner]) -> list[Learner]:
    """A rate that diverges loses, and so does one that overshoots where another does not."""
    if not (stable := [each for each in rivals if not each.has_diverged]):
        lowest = rivals[0]
        raise VerbariumError(f"{lowest.design.name}, {lowest.cue_set}: {diverged(str(lowest.rates))} {lowest.advice}")
    return [each for each in stable if not each.seen_overshooting] or stable
