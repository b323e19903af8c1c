"""Rescorla-Wagner learning over pyndl event files."""

import os
from collections.abc import Iterable, Iterator, Sequence

import numpy as np

from verbarium.errors import VerbariumError
from verbarium.files.location import Location
from verbarium.learning.event_reader import EventReader, FileEvents
from verbarium.learning.rows import Rows
from verbarium.learning.rule import TILE, Rates, learn
from verbarium.learning.weights import Weights, Where
from verbarium.progress import progress

CUES_FOR_MANY_OUTCOMES = 1 << 25
"""A call of ``learn`` passes over all the weights, so with many outcomes it is given this many cues at once."""
CUES_KEPT_BETWEEN_EPOCHS = 1 << 26


def learn_from_files(
    files: Where | Sequence[Where],
    rates: Rates,
    epochs: int = 1,
    keep_duplicates: bool = False,
    start: Weights | None = None,
) -> Weights:
    """Learn pyndl event files, one after another.

    Parameters
    ----------
    files : path or list of paths
        Plain or compressed event files.
    rates : Rates
        α, the two βs and λ.
    epochs : int
        Passes over all the files.
    keep_duplicates : bool
        Count a cue as often as an event repeats it, not once.
    start : Weights, optional
        Weights to continue from. They are left unchanged.
    """
    locations, start = checked_job(files, epochs, start)
    reader = EventReader(start.cues, start.outcomes, keep_duplicates)
    values, event_count = np.array(start.values, np.float64, order="C"), 0
    for events in _gathered(_epochs(reader, locations, epochs)):
        values = grown(values, events.shape)
        for order in events.orders():
            learn(values, events.cues, events.outcomes, rates, order)
            event_count += len(order)
    require_events(event_count, locations)
    return continued(start, values, reader, event_count, rates)


def checked_job(files: Where | Sequence[Where], epochs: int, start: Weights | None) -> tuple[list[Location], Weights]:
    """The files, known to exist, and the weights to start from."""
    listed = [files] if isinstance(files, str | os.PathLike | Location) else files
    locations = [Location.of(each) for each in listed]
    for where in locations:
        if not where.info().is_file:
            raise VerbariumError(f"There is no event file {where}.")
    if epochs < 1:
        raise VerbariumError(f"Cannot learn for {epochs} epochs. Give 1 or more.")
    if start and not np.isfinite([start.values.min(initial=0), start.values.max(initial=0)]).all():
        raise VerbariumError("The weights to continue from hold missing or infinite values. Learn them again.")
    return locations, start or Weights(np.zeros((0, 0)), [], [])


def require_events(event_count: int, files: list[Location]) -> None:
    if not event_count:
        raise VerbariumError(f"There are no events in {', '.join(map(str, files))}.")


def continued(start: Weights, values: np.ndarray, reader: EventReader, event_count: int, rates: Rates) -> Weights:
    """The result of further learning. As in pyndl, an attribute lists its successive values, with ``|`` between."""
    attributes = dict(start.attributes)
    for name, value in (("alpha", rates.alpha), ("betas", tuple(map(float, rates.betas))), ("lambda", rates.lambda_)):
        earlier = attributes[name].split(" | ") if name in attributes else []
        attributes[name] = " | ".join(earlier if earlier[-1:] == [str(value)] else [*earlier, str(value)])
    return Weights(values, reader.cues, reader.outcomes, start.event_count + event_count, attributes)


def grown(values: np.ndarray, shape: tuple[int, int]) -> np.ndarray:
    """Weights with room for new names. Until a name first appears, the rule leaves its weights at zero."""
    try:
        if shape[1] == values.shape[1]:
            values.resize(shape, refcheck=False)
            return values
        wider = np.zeros(shape)
    except MemoryError:
        raise VerbariumError(
            f"{shape[0]:,} cues by {shape[1]:,} outcomes need {8e-9 * shape[0] * shape[1]:,.0f} GB of memory. "
            "Drop rare cues or outcomes."
        ) from None
    wider[: len(values), : values.shape[1]] = values
    return wider


def _epochs(reader: EventReader, files: list[Location], epochs: int) -> Iterator[FileEvents]:
    """The files' events again and again: from memory if they are few, else read afresh."""
    size = sum(where.info().size for where in files)
    kept: list[FileEvents] = []
    with progress("Learning", size * epochs) as advance:
        for epoch in range(epochs):
            if kept:
                yield from kept
                advance(size)
                continue
            room = CUES_KEPT_BETWEEN_EPOCHS if epoch + 1 < epochs else -1
            for events in reader.read(files, advance):
                kept.append(events)
                room -= len(events.cues.ids) + len(events.outcomes.ids) + 6 * len(events.cues)
                if room < 0:
                    kept.clear()
                yield events


def _gathered(batches: Iterable[FileEvents]) -> Iterator[FileEvents]:
    waiting: list[FileEvents] = []
    size, shape = 0, (0, 0)
    for events in batches:
        waiting.append(events)
        size, shape = size + len(events.cues.ids) + 6 * len(events.cues), max(shape, events.shape)
        if shape[1] <= TILE or size >= CUES_FOR_MANY_OUTCOMES:
            yield _joined(waiting, shape)
            waiting, size = [], 0
    if waiting:
        yield _joined(waiting, shape)


def _joined(batches: list[FileEvents], shape: tuple[int, int]) -> FileEvents:
    cues, outcomes = Rows.joined([each.cues for each in batches]), Rows.joined([each.outcomes for each in batches])
    return FileEvents(cues, outcomes, np.concatenate([each.frequencies for each in batches]), shape)
