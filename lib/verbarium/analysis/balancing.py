"""Choosing equally many events of each label."""

from collections.abc import Callable

import numpy as np

from verbarium.analysis.chance import hashed
from verbarium.cues.events import Events, EventStore


def balanced_keys(
    store: EventStore,
    part: str,
    admits: Callable[[Events], np.ndarray],
    wanted: np.ndarray,
    available: np.ndarray,
    seed: int,
) -> np.ndarray:
    """The keys of the ``wanted`` number of each label's events, in rising order.

    Each event draws by its own key, so one more event in the corpus changes at most one of each label.
    """
    kept = [np.empty(0, np.uint64) for _ in wanted]
    before = np.zeros(len(wanted), np.int64)
    for events in store.batches(part):
        admitted = admits(events)
        for label in np.flatnonzero(wanted):
            keys = events.key[admitted & (events.label == label)]
            ranks = before[label] + np.arange(len(keys))
            before[label] += len(keys)
            if store.format == 1:
                keys = keys[_evenly(ranks, wanted[label], available[label])]
            keys = np.concatenate([kept[label], keys])
            if len(keys) > wanted[label]:
                keys = keys[np.argpartition(hashed(keys, seed, "balance"), wanted[label])[: wanted[label]]]
            kept[label] = keys
    return np.sort(np.concatenate(kept))


def _evenly(ranks: np.ndarray, wanted: int, available: int) -> np.ndarray:
    """The events that models of format 1 were trained on: those at equal steps through the stored order."""
    return (ranks * wanted + available // 2) % available + wanted >= available
