"""Logistic regression with an L2 penalty for each cue."""

from typing import NamedTuple

import numpy as np

from verbarium.compute.jit import kernel
from verbarium.learning.lanes import load, store
from verbarium.learning.rows import FixedRows, Rows, fixed, fixed_rows
from verbarium.learning.rule import summed_weights

MOST_ITERATIONS = 1000
TOLERANCE = 1e-5


class Fit(NamedTuple):
    weights: np.ndarray
    intercepts: np.ndarray
    converged: bool


def fit_logistic(cues: Rows, outcomes: np.ndarray, outcome_count: int, penalties: np.ndarray) -> Fit:
    """A penalty of 1 is scikit-learn's default. The intercepts have none."""
    from scipy.optimize import minimize

    frequencies = np.bincount(cues.ids, minlength=len(penalties))
    # The intercepts are the last row of weights.
    used = np.append(np.flatnonzero(frequencies), len(penalties))
    # Two outcomes' weights mirror each other, so each is half the usual coefficient.
    penalty = np.append(penalties * (2 if outcome_count == 2 else 1), 0)[used, None]
    # Frequent and rare cues converge equally fast once each is measured against its own curvature.
    scale = (np.append(frequencies, len(cues))[used, None] / 4 + penalty) ** -0.5
    weights, events = np.zeros((len(penalties) + 1, outcome_count)), (fixed_rows(cues), fixed(outcomes, np.int32))

    def loss_and_gradient(scaled: np.ndarray) -> tuple[float, np.ndarray]:
        weights[used] = own = scaled.reshape(len(used), -1) * scale
        loss, gradient = _cross_entropy(weights, *events, (0,) * outcome_count)
        return loss + (penalty * own * own).sum() / 2, ((gradient[used] + penalty * own) * scale).ravel()

    options = {"maxiter": MOST_ITERATIONS, "ftol": TOLERANCE, "maxcor": 5}
    found = minimize(
        loss_and_gradient, np.zeros(len(used) * outcome_count), jac=True, method="L-BFGS-B", options=options
    )
    weights[used] = found.x.reshape(len(used), -1) * scale
    return Fit(weights[:-1], weights[-1], found.nit < MOST_ITERATIONS)


@kernel
def log_likelihoods(activations: np.ndarray, outcomes: np.ndarray) -> np.ndarray:
    """Of each event's outcome."""
    found = np.empty(len(outcomes))
    for event, attested in enumerate(outcomes):
        odds_against = 0.0
        for outcome in range(activations.shape[1]):
            if outcome != attested:
                odds_against += np.exp(activations[event, outcome] - activations[event, attested])
        found[event] = -np.log1p(odds_against)
    return found


@kernel
def _cross_entropy(
    weights: np.ndarray, cues: FixedRows, outcomes: np.ndarray, width: tuple
) -> tuple[float, np.ndarray]:
    """``width`` has a place for each outcome, so that the loops over them are compiled to that length."""
    loss, gradient, row = 0.0, np.zeros_like(weights), np.empty((1, len(width)))
    errors, intercepts = row[0], load(weights, len(weights) - 1, 0, width)
    for event in range(np.uint64(len(outcomes))):
        store(row, 0, 0, summed_weights(weights, 0, cues, event, width) + intercepts)
        attested, highest, total = outcomes[event], errors[0], 0.0
        for outcome in range(len(width)):
            highest = max(highest, errors[outcome])
        loss += highest - errors[attested]
        for outcome in range(len(width)):
            errors[outcome] = np.exp(errors[outcome] - highest)
            total += errors[outcome]
        loss += np.log(total)
        for outcome in range(len(width)):
            errors[outcome] = errors[outcome] / total - (outcome == attested)
            gradient[-1, outcome] += errors[outcome]
        error = load(row, 0, 0, width)
        for at in range(cues.starts[event], cues.starts[event + np.uint64(1)]):
            store(gradient, cues.ids[at], 0, load(gradient, cues.ids[at], 0, width) + error)
    return loss, gradient
