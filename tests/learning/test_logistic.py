import numpy as np
import pytest
from scipy import sparse
from scipy.special import softmax
from sklearn.linear_model import LogisticRegression

from verbarium.learning.logistic import fit_logistic
from verbarium.learning.rows import Rows


@pytest.mark.parametrize("outcome_count", [2, 5])
def test_probabilities_equal_scikit_learns(outcome_count):
    rng = np.random.default_rng(outcome_count)
    x = rng.random((3000, 60)) < 0.6 / np.arange(1, 61)
    x[:, -1] = False
    outcomes = (x @ rng.normal(size=(60, outcome_count)) + rng.gumbel(size=(3000, outcome_count))).argmax(axis=1)
    penalties = np.where(np.arange(60) % 2, 30, 1)
    fit = fit_logistic(Rows.from_sparse(sparse.csr_array(x)), outcomes, outcome_count, penalties)
    scaled = x / np.sqrt(penalties)
    expected = LogisticRegression(tol=1e-9, max_iter=10_000).fit(scaled, outcomes).predict_proba(scaled)
    assert fit.converged
    assert softmax(x @ fit.weights + fit.intercepts, axis=1) == pytest.approx(expected, abs=0.01)


def test_an_outcome_that_never_occurs_is_never_predicted():
    fit = fit_logistic(Rows.singles(np.arange(40) % 2), np.arange(40) % 2, 3, np.ones(2))
    assert softmax(fit.weights + fit.intercepts, axis=1)[:, 2].max() < 0.001
