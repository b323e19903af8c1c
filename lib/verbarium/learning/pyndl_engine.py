"""The same learning, done by pyndl itself."""

import os
import sys
import tempfile
from collections.abc import Iterator, Sequence

import numpy as np

from verbarium.errors import VerbariumError
from verbarium.files.location import Location
from verbarium.learning.event_files import write_event_file
from verbarium.learning.event_reader import EventReader
from verbarium.learning.from_files import checked_job, continued, grown, require_events
from verbarium.learning.rows import Rows
from verbarium.learning.rule import DIVERGED, Rates, diverged
from verbarium.learning.weights import Weights, Where

EVENTS_AT_ONCE = 1 << 16
METHOD = "openmp" if sys.platform == "linux" else "threading"


def learn_with_pyndl(
    event_file: Where | Sequence[Where],
    rates: Rates,
    epochs: int = 1,
    keep_duplicates: bool = False,
    start: Weights | None = None,
    quiet: bool = False,
) -> Weights:
    """As ``learn_from_files``, through ``pyndl.ndl.ndl``.

    pyndl drops a file's first line unseen and reads names in the locale's encoding, so it is given a temporary copy of
    the events with numbers for names. ``quiet`` gives no warning of odd names, for files that we wrote.
    """
    try:
        from pyndl.ndl import ndl
    except ImportError:
        raise VerbariumError("pyndl is not installed. Add it with Verbarium's extra: pip install '.[pyndl]'") from None

    files, start = checked_job(event_file, epochs, start)
    reader = EventReader(start.cues, start.outcomes, keep_duplicates, quiet)
    event_count = sum(int(events.frequencies.sum()) for events in reader.read(files))
    require_events(event_count, files)
    cues, outcomes = (list(map(str, range(len(names)))) for names in (reader.cues, reader.outcomes))
    weights = Weights(grown(start.values.copy(), (len(cues), len(outcomes))), cues, outcomes).to_xarray()
    with tempfile.TemporaryDirectory() as folder:
        copy = Location.of(folder) / "events.tab.gz"
        write_event_file(copy, _repeated(reader, files), cues, outcomes)
        arguments = (copy.path, rates.alpha, rates.betas, rates.lambda_)
        for _ in range(epochs):
            weights = ndl(*arguments, weights=weights, n_jobs=os.cpu_count(), remove_duplicates=False, method=METHOD)
    values = Weights.from_xarray(weights).values
    if not np.abs(values).max() <= DIVERGED * max(1, abs(rates.lambda_)):
        raise diverged(str(rates))
    return continued(start, values, reader, epochs * event_count, rates)


def _repeated(reader: EventReader, files: list[Location]) -> Iterator[tuple[Rows, Rows]]:
    for events in reader.read(files):
        for order in events.orders():
            for part in np.split(order, range(EVENTS_AT_ONCE, len(order), EVENTS_AT_ONCE)):
                yield events.cues.take(part), events.outcomes.take(part)
