"""Other ways to find weights for the same events: logistic regression, and Danks's equilibrium."""

from collections.abc import Sequence
from functools import partial

import numpy as np
import pyarrow.compute as pc
from threadpoolctl import threadpool_limits

from verbarium.analysis.batches import Stream, cue_rows
from verbarium.analysis.designs import Design
from verbarium.analysis.evaluation import Evaluator, Predictor
from verbarium.config import Settings
from verbarium.learning.logistic import fit_logistic
from verbarium.progress import log


def regressions(
    evaluator: Evaluator, design: Design, cue_sets: Sequence[str], method: str, events: int, ngram_penalty: float = 1
) -> list[Predictor]:
    """Fitted to so many training events, held in memory. Other cues have scikit-learn's default penalty, 1."""
    sample = evaluator.stream.head("train", design, events)
    penalties = np.where(pc.equal(evaluator.stream.store.cues["kind"], "ngrams"), ngram_penalty, 1)

    def fitted(cue_set: str) -> Predictor:
        rows = cue_rows(sample.events, cue_set, evaluator.stream.store.label_cues)
        fit = fit_logistic(rows, sample.outcomes(design), len(design.outcomes), penalties)
        if not fit.converged:
            log.warning("Logistic regression on %s, %s stopped before it converged.", design.name, cue_set)
        return Predictor(design, cue_set, method, fit.weights, intercepts=fit.intercepts)

    # Sums split among threads would round differently on each machine.
    with threadpool_limits(1):
        return list(evaluator.threads.map(fitted, cue_sets))


def danks(stream: Stream, design: Design, cue_set: str, settings: Settings) -> Predictor:
    from verbarium.learning.solver import equilibrium

    batches = partial(stream.lessons, "train", design, cue_set)
    shape = len(stream.store.cues), len(design.outcomes)
    with threadpool_limits(1):
        weights = equilibrium(
            batches, *shape, lambda_=settings.training.maximum, tolerance=settings.analysis.equilibrium_tolerance
        )
    return Predictor(design, cue_set, "equilibrium", weights)
