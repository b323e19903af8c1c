"""Least squares: the DLM's endstate, and Danks's equilibrium of the Rescorla-Wagner rule.

Where cues are redundant, many weights fit equally well and give the same activations. Up to ``EXACT_LIMIT`` the
solution is exact and is the pseudoinverse's, with the least sum of squares, which is where learning from zero ends.
Above it, conjugate gradients find the one with the least sum of squares weighted by the cues' frequencies.
"""

from collections.abc import Callable, Iterable
from typing import Any

import numpy as np
from scipy import linalg, sparse

from verbarium.compute.jit import kernel
from verbarium.errors import VerbariumError
from verbarium.learning.rows import FixedRows, Rows, fixed_rows
from verbarium.learning.rule import activations

EXACT_LIMIT = 12_000
"""The side of the largest square matrix that is factorised: 1.15 GB."""
TOLERANCE = 1e-9
REDUNDANT = 1e-10
"""A cue is redundant if the others explain all but this share of its sum of squares."""
MOST_PASSES = 10_000
CELLS_AT_ONCE = 1 << 22

Batches = Callable[[], Iterable[tuple[Rows, Rows]]]


def least_squares(cues: Any, targets: Any, ridge: float = 0.0, row_weights: np.ndarray | None = None) -> np.ndarray:
    """The weights F, cues × dimensions, that minimise Σ row_weight · ‖target − cues · F‖² + ridge · ‖F‖²."""
    cues = sparse.csr_array(cues, dtype=np.float64)
    targets = np.asarray(targets.toarray() if sparse.issparse(targets) else targets, np.float64)
    if not ridge >= 0 or (row_weights is not None and not np.all(np.asarray(row_weights) >= 0)):
        raise VerbariumError("The ridge and the rows' weights must be 0 or more.")
    if row_weights is not None:
        roots = np.sqrt(np.asarray(row_weights, np.float64))
        cues, targets = sparse.diags_array(roots) @ cues, roots[:, None] * targets
    if min(cues.shape) > EXACT_LIMIT:
        diagonal = cues.multiply(cues).sum(axis=0) + ridge
        return _iterate(lambda f: cues.T @ (cues @ f) + ridge * f, cues.T @ targets, diagonal, TOLERANCE)
    if cues.shape[0] < cues.shape[1]:
        return cues.T @ _solve(_gram([Rows.from_sparse(cues.T)], cues.shape[0]), targets, ridge)
    return _solve(_gram([Rows.from_sparse(cues)], cues.shape[1]), cues.T @ targets, ridge)


def equilibrium(
    batches: Batches,
    cue_count: int,
    outcome_count: int,
    lambda_: float = 1.0,
    ridge: float = 0.0,
    tolerance: float = TOLERANCE,
) -> np.ndarray:
    """The weights, cues × outcomes, at which the expected Rescorla-Wagner update is zero, given equal betas.

    Each call of ``batches`` streams all the (cues, outcomes) again. With more than ``EXACT_LIMIT`` cues in use, passes
    go on until the summed updates are ``tolerance`` times what they are at zero weights, in any order of events.
    """
    frequencies, together = np.zeros(cue_count), np.zeros((cue_count, outcome_count))
    for cues, outcomes in batches():
        frequencies += np.bincount(cues.ids[cues.starts[0] : cues.starts[-1]], _squares(cues), cue_count)
        together += lambda_ * (cues.to_sparse(cue_count).T @ (outcomes.to_sparse(outcome_count) > 0)).toarray()

    def product(weights: np.ndarray) -> np.ndarray:
        total = ridge * weights
        for cues, _ in batches():
            for part in cues.parts(max(1, CELLS_AT_ONCE // outcome_count)):
                _add_to_cues(total, fixed_rows(part), activations(weights, part))
        return total

    used = np.flatnonzero(frequencies)
    if len(used) > EXACT_LIMIT:
        return _iterate(product, together, frequencies + ridge, tolerance)
    places = np.maximum(np.cumsum(frequencies > 0, dtype=np.int32) - 1, 0)
    gram = _gram((Rows(cues.starts, places[cues.ids], cues.values) for cues, _ in batches()), len(used))
    together[used] = _solve(gram, together[used], ridge)
    return together


def _squares(cues: Rows) -> np.ndarray | None:
    return None if cues.values is None else cues.values[cues.starts[0] : cues.starts[-1]] ** 2.0


@kernel
def _add_to_cues(total: np.ndarray, cues: FixedRows, amounts: np.ndarray) -> None:
    for event in range(len(amounts)):
        for at in range(cues.starts[event], cues.starts[event + 1]):
            cue, value = np.uint32(cues.ids[at]), cues.values[at] if len(cues.values) else 1.0
            for column in range(amounts.shape[1]):
                total[cue, column] += value * amounts[event, column]


@kernel
def _add_pairs(gram: np.ndarray, cues: FixedRows) -> None:
    for event in range(len(cues.starts) - 1):
        for left in range(cues.starts[event], cues.starts[event + 1]):
            for right in range(cues.starts[event], cues.starts[event + 1]):
                value = cues.values[left] * cues.values[right] if len(cues.values) else 1.0
                gram[np.uint32(cues.ids[left]), np.uint32(cues.ids[right])] += value


def _gram(batches: Iterable[Rows], count: int) -> np.ndarray:
    """CᵀC, in the column order that lets LAPACK work in place."""
    gram = np.zeros((count, count))
    for cues in batches:
        _add_pairs(gram, fixed_rows(cues))
    return gram.T


def _solve(gram: np.ndarray, right: np.ndarray, ridge: float) -> np.ndarray:
    """(gram + ridge · I)⁺ · right, using up ``gram``."""
    diagonal = gram.diagonal() + ridge
    if not diagonal.any():
        return np.zeros(right.shape)
    np.fill_diagonal(gram, diagonal)
    if ridge <= REDUNDANT * diagonal.max():
        return _solve_singular(gram, right, np.sqrt(np.where(diagonal > 0, diagonal, 1))[:, None])
    factor = linalg.cho_factor(gram, lower=True, overwrite_a=True, check_finite=False)
    return np.ascontiguousarray(linalg.cho_solve(factor, right, check_finite=False))


def _solve_singular(gram: np.ndarray, right: np.ndarray, norms: np.ndarray) -> np.ndarray:
    """Cholesky with pivoting puts the redundant cues last. Solve without them, then share the weight out."""
    gram /= norms
    gram /= norms.T
    factor, pivots, rank, _ = linalg.lapack.dpstrf(gram, tol=REDUNDANT, lower=True, overwrite_a=True)
    order = pivots - 1
    norms = norms[order]
    project = _range_projection(factor, rank, norms)
    scaled = project(right[order]) / norms
    scaled[rank:] = 0
    factor[rank:] = 0
    np.fill_diagonal(factor[rank:, rank:], 1)
    solution = np.empty(right.shape)
    solution[order] = project(linalg.cho_solve((factor, True), scaled, check_finite=False) / norms)
    return solution


def _range_projection(factor: np.ndarray, rank: int, norms: np.ndarray) -> Callable[[np.ndarray], np.ndarray]:
    """Orthogonal projection on the matrix's range, through a basis of that or of its null space: the smaller."""
    count = len(factor)
    if rank == count:
        return lambda vectors: vectors
    if 2 * rank <= count:
        basis = linalg.qr(np.tril(factor[:, :rank]) * norms, mode="economic", overwrite_a=True)[0]
        return lambda vectors: basis @ (basis.T @ vectors)
    factor[rank:, rank:] = np.eye(count - rank)
    last = np.eye(count, count - rank, -rank, order="F")
    null = linalg.solve_triangular(factor, last, trans="T", lower=True, overwrite_b=True, check_finite=False)
    null /= norms
    basis = linalg.qr(null, mode="economic", overwrite_a=True)[0]
    return lambda vectors: vectors - basis @ (basis.T @ vectors)


def _iterate(
    product: Callable[[np.ndarray], np.ndarray], right: np.ndarray, diagonal: np.ndarray, tolerance: float
) -> np.ndarray:
    """Conjugate gradients, scaled by the diagonal. Unlike SciPy's, all columns share each pass over the events."""
    scale = np.divide(1, diagonal, out=np.zeros(len(diagonal)), where=diagonal > 0)[:, None]
    solution, residual = np.zeros(right.shape), np.array(right, order="C")
    direction = scale * residual
    size = (residual * direction).sum(axis=0)
    goal = tolerance**2 * size
    for _ in range(MOST_PASSES):
        unsolved = size > goal
        if not unsolved.any():
            return solution
        change = product(direction)
        step = np.divide(size, (direction * change).sum(axis=0), out=np.zeros(len(size)), where=unsolved)
        solution += step * direction
        residual -= step * change
        previous, size = size, (scale * residual**2).sum(axis=0)
        direction = scale * residual + np.divide(size, previous, out=np.zeros(len(size)), where=unsolved) * direction
    raise VerbariumError(f"Least squares did not settle in {MOST_PASSES:,} passes. Add a ridge, or use fewer cues.")
