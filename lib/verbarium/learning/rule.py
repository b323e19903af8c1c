"""The learning rule. Rescorla-Wagner is Widrow-Hoff with targets that are λ or zero, so both share one kernel.

Weights are C-ordered float64 arrays, cues × outcomes. No outcome's weights depend on another's, so many outcomes are
learned a tile at a time, on all cores, with the same result to the last bit.
"""

import math
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Any

import numba
import numpy as np

from verbarium.compute.intrinsics import prefetch
from verbarium.compute.jit import inlined, kernel
from verbarium.errors import VerbariumError
from verbarium.learning.lanes import any_above, choose, load, spread, store
from verbarium.learning.rows import FixedRows, Rows, fixed, fixed_rows

TILE = 32
"""How many outcomes' activations fit in the processor's registers."""
DIVERGED = 1000.0
"""An activation this many times the largest target means that the errors are growing."""
CUES_WORTH_THREADS = 20_000
CUES_AHEAD = np.uint64(24)
LANES_IN_CACHE_LINE = 8


@dataclass(frozen=True)
class Rates:
    """The cues' salience α, the rates β for present and absent outcomes, and a present outcome's target λ."""

    alpha: float
    betas: tuple[float, float] = (1.0, 1.0)
    lambda_: float = 1.0

    def __post_init__(self) -> None:
        if not (0 < self.alpha < math.inf and len(self.betas) == 2 and all(0 <= b < math.inf for b in self.betas)):
            raise VerbariumError(f"Cannot learn with {self}. Give an alpha above 0 and two betas of 0 or more.")
        if not math.isfinite(self.lambda_):
            raise VerbariumError(f"Cannot learn with lambda = {self.lambda_}. Give a finite number.")

    def __str__(self) -> str:
        return f"alpha = {self.alpha:g}, betas = ({', '.join(f'{beta:g}' for beta in self.betas)})"


def _order(rows: Rows, order: np.ndarray | None) -> np.ndarray:
    if order is None:
        return fixed(np.arange(len(rows), dtype=np.uint64), np.uint64)
    order = np.asarray(order)
    if len(order) and (order.dtype.kind not in "iu" or order.min() < 0 or order.max() >= len(rows)):
        raise IndexError("The order must hold row numbers.")
    return fixed(order, np.uint64)


@inlined
def summed_weights(weights: np.ndarray, column: int, cues: FixedRows, event: int, width: tuple) -> Any:
    total = spread(0.0, width)
    for at in range(cues.starts[event], cues.starts[event + np.uint64(1)]):
        if np.uint64(cues.ids[at]) >= np.uint64(len(weights)):
            raise IndexError("A cue has no row of weights.")
        if len(width) > 2:
            coming = cues.ids[min(at + CUES_AHEAD, np.uint64(len(cues.ids) - 1))] * weights.shape[1] + column
            for lane in range(0, len(width), LANES_IN_CACHE_LINE):
                prefetch(weights, coming + lane)
            if len(width) % LANES_IN_CACHE_LINE:
                prefetch(weights, coming + len(width) - 1)
        row = load(weights, cues.ids[at], column, width)
        total = total + (row * spread(cues.values[at], width) if len(cues.values) else row)
    return total


@inlined
def _present(outcomes: FixedRows, event: int, first: int, count: int) -> int:
    """A bit for each of ``count`` outcomes from ``first`` on."""
    bits = 0
    for at in range(outcomes.starts[event], outcomes.starts[event + np.uint64(1)]):
        lane = outcomes.ids[at] - first
        if 0 <= lane < count:
            bits |= 1 << lane
    return bits


@kernel
def _learn_tile(
    weights: np.ndarray,
    column: int,
    first: int,
    width: tuple,
    cues: FixedRows,
    outcomes: FixedRows,
    targets: np.ndarray,
    order: np.ndarray,
    constants: tuple[float, float, float, float],
) -> bool:
    """Learn the outcomes from ``first`` on, whose weights start at ``column``. Return whether that stayed stable."""
    present_rate, absent_rate, lambda_, limit = constants
    for event in order:
        activation = summed_weights(weights, column, cues, event, width)
        if any_above(activation * activation, spread(limit * limit, width)):
            return False
        if len(targets):
            present, target = -1, load(targets, event, first, width)
        else:
            present, target = _present(outcomes, event, first, len(width)), spread(lambda_, width)
        towards_target = spread(present_rate, width) * (target - activation)
        step = choose(present, towards_target, spread(-absent_rate, width) * activation)
        for at in range(cues.starts[event], cues.starts[event + np.uint64(1)]):
            change = step * spread(cues.values[at], width) if len(cues.values) else step
            store(weights, cues.ids[at], column, load(weights, cues.ids[at], column, width) + change)
    return True


def _cache_aligned_copy(columns: np.ndarray) -> np.ndarray:
    spare = np.empty(columns.size + 8)
    copy = spare[-spare.ctypes.data % 64 // 8 :][: columns.size].reshape(columns.shape)
    copy[:] = columns
    return copy


def _over_tiles(weights: np.ndarray, cue_visits: float, learn_tile: Callable[..., bool]) -> bool:
    count = weights.shape[1]
    if count <= TILE:
        return count == 0 or learn_tile(weights, 0, 0, (0,) * count)
    # The last tile overlaps its neighbour to be as wide as the rest, so it works on a copy taken beforehand.
    last_tile = _cache_aligned_copy(weights[:, -TILE:])

    def run(start: int) -> bool:
        first = min(start, count - TILE)
        if start + TILE >= count:
            tile = last_tile
        elif cue_visits > 4 * len(weights):
            tile = _cache_aligned_copy(weights[:, first : first + TILE])
        else:
            return learn_tile(weights, first, first, (0,) * TILE)
        stable = learn_tile(tile, 0, first, (0,) * TILE)
        weights[:, start : start + TILE] = tile[:, start - first :]
        return stable

    if cue_visits < CUES_WORTH_THREADS:
        return all(map(run, range(0, count, TILE)))
    with ThreadPoolExecutor(numba.config.NUMBA_NUM_THREADS) as threads:  # type: ignore[attr-defined]
        return all(threads.map(run, range(0, count, TILE)))


def _learn(
    weights: np.ndarray, cues: Rows, outcomes: Rows, targets: np.ndarray, rates: Rates, order: np.ndarray | None
) -> bool:
    if weights.dtype != np.float64 or weights.ndim != 2 or not (weights.flags.c_contiguous and weights.flags.writeable):
        raise ValueError("The weights must be a writable, C-ordered float64 array, cues × outcomes.")
    order = _order(cues, order)
    largest = max(1.0, abs(rates.lambda_), targets.max(initial=0), -targets.min(initial=0))
    constants = (rates.alpha * rates.betas[0], rates.alpha * rates.betas[1], rates.lambda_, DIVERGED * largest)
    events = (fixed_rows(cues), fixed_rows(outcomes), fixed(targets, np.float64), order, tuple(map(float, constants)))
    cue_visits = len(order) * len(cues.ids) / max(len(cues), 1)
    return _over_tiles(weights, cue_visits, lambda *tile: _learn_tile(*tile, *events))  # type: ignore[call-arg]


def diverged(rate: str) -> VerbariumError:
    return VerbariumError(
        f"Learning diverged with {rate}: the weights grow without bound. "
        "Lower the rate until it is under 1 divided by the number of cues in an event."
    )


def learn(weights: np.ndarray, cues: Rows, outcomes: Rows, rates: Rates, order: np.ndarray | None = None) -> None:
    """Apply the Rescorla-Wagner rule to ``weights`` in place. ``order`` picks, orders and may repeat events."""
    if len(outcomes) != len(cues) or outcomes.values is not None:
        raise ValueError("Each event needs one row of outcomes, without values.")
    if len(outcomes.ids) and not 0 <= np.min(outcomes.ids) <= np.max(outcomes.ids) < weights.shape[1]:
        raise IndexError("An outcome has no column of weights.")
    if not _learn(weights, cues, outcomes, np.empty((0, 0)), rates, order):
        raise diverged(str(rates))


def learn_vectors(
    weights: np.ndarray, cues: Rows, targets: np.ndarray, rate: float, order: np.ndarray | None = None
) -> None:
    """Apply the Widrow-Hoff rule to ``weights`` in place, towards a row of ``targets`` for each row of cues."""
    if targets.shape != (len(cues), weights.shape[1]):
        raise ValueError("The targets need a row for each event and a column for each column of weights.")
    if not _learn(weights, cues, Rows.singles(np.empty(0, np.int32)), targets, Rates(rate), order):
        raise diverged(f"a rate of {rate:g}")


@kernel
def _activate(weights: np.ndarray, width: tuple, cues: FixedRows, order: np.ndarray, found: np.ndarray) -> None:
    count = weights.shape[1]
    for row in range(len(order)):
        for start in range(0, count, len(width)):
            column = min(start, count - len(width))
            store(found, row, column, summed_weights(weights, column, cues, order[row], width))


def activations(weights: np.ndarray, cues: Rows, order: np.ndarray | None = None) -> np.ndarray:
    """The summed weights of each event's cues: events × outcomes."""
    order = _order(cues, order)
    found = np.empty((len(order), weights.shape[1]))
    if found.size:
        _activate(fixed(weights, np.float64), (0,) * min(weights.shape[1], TILE), fixed_rows(cues), order, found)
    return found


def supports(activations: np.ndarray) -> np.ndarray:
    """Each activation less the highest of any other outcome, along the last axis. A lone outcome has no rival."""
    activations = np.asarray(activations, np.float64)
    if activations.shape[-1] < 2:
        return activations.copy()
    leaders = np.partition(activations, -2, axis=-1)
    second, best = leaders[..., -2:-1], leaders[..., -1:]
    return activations - np.where(activations == best, second, best)
