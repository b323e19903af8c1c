"""Other ways to find weights for the same events: logistic regression, and Danks's equilibrium."""

import warnings
from functools import partial

import numpy as np
import pyarrow.compute as pc
from threadpoolctl import threadpool_limits

from verbarium.analysis.batches import Stream
from verbarium.analysis.designs import Design
from verbarium.analysis.evaluation import Predictor
from verbarium.config import Settings
from verbarium.learning.rows import Rows
from verbarium.learning.solver import equilibrium
from verbarium.progress import log

LOGISTIC_ITERATIONS = 1000
NEVER = -1e30


def logistic(stream: Stream, design: Design, cue_set: str, settings: Settings) -> Predictor:
    """scikit-learn's regression with its default penalty, on as many training events as may be held in memory."""
    return regression(stream, design, cue_set, "logistic", settings.analysis.logistic_events, ngram_penalty=1)


def regression(
    stream: Stream, design: Design, cue_set: str, method: str, events: int, ngram_penalty: float
) -> Predictor:
    from sklearn.exceptions import ConvergenceWarning
    from sklearn.linear_model import LogisticRegression

    sample = stream.head("train", design, events)
    rows, outcomes = sample.rows(cue_set), sample.outcomes(design)
    # A cue that counts for less needs a larger coefficient, and so pays more for the same effect.
    strengths = np.where(pc.equal(stream.store.cues["kind"], "ngrams"), ngram_penalty**-0.5, 1)
    weights = np.zeros((len(stream.store.cues), len(design.outcomes)))
    intercepts = np.full(len(design.outcomes), NEVER)
    attested = np.unique(outcomes)
    intercepts[attested] = 0
    if len(attested) > 1:
        # Sums split among threads would round differently on each machine.
        with threadpool_limits(1), warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
            fitted = LogisticRegression(max_iter=LOGISTIC_ITERATIONS)
            fitted.fit(Rows(rows.starts, rows.ids, strengths.take(rows.ids)).to_sparse(len(weights)), outcomes)
        if fitted.n_iter_.max() >= LOGISTIC_ITERATIONS:
            log.warning("Logistic regression on %s, %s stopped before it converged.", design.name, cue_set)
        # With two outcomes, the regression has one column: the second outcome's odds against the first.
        columns = attested[-len(fitted.coef_) :]
        weights[:, columns], intercepts[columns] = (fitted.coef_ * strengths).T, fitted.intercept_
    return Predictor(design, cue_set, method, weights, intercepts=intercepts)


def danks(stream: Stream, design: Design, cue_set: str, settings: Settings) -> Predictor:
    batches = partial(stream.lessons, "train", design, cue_set)
    shape = len(stream.store.cues), len(design.outcomes)
    with threadpool_limits(1):
        weights = equilibrium(
            batches, *shape, lambda_=settings.training.maximum, tolerance=settings.analysis.equilibrium_tolerance
        )
    return Predictor(design, cue_set, "equilibrium", weights)
