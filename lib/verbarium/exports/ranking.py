"""Sorting and ranking a table that no one process could hold.

A sample gives splitters, which cut the table's order into ranges. Each counted file is dealt out to the ranges, and
each range is sorted by one task. A row's *standing* is its group and its frequency in one number that rises down the
table, so a rank is the distance from the group's first row to the first row of the same standing.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from verbarium.compute.arrays import offsets_of, string_buffers, whole
from verbarium.compute.jit import kernel
from verbarium.corpus.spans import as_bytes
from verbarium.engine.spark import Workers
from verbarium.files.bundles import read_table, receive, send_rows
from verbarium.files.location import Location

ROWS_IN_A_RANGE = 1_000_000
SAMPLES_IN_A_RANGE = 50
FREQUENCY_BITS = 40
FREQUENCY_MASK = (1 << FREQUENCY_BITS) - 1


@dataclass(frozen=True)
class Counted:
    """A table's rows in no order: columns that name the item, text first; then ``frequency``, ``group`` and others."""

    files: list[Location]
    shape: Callable[[pa.Table], pa.Table] | None = None
    """Makes those columns from a file's."""

    def rows(self, file: int, step: int = 1) -> pa.Table:
        stored = read_table(self.files[file])
        stored = stored.take(np.arange(0, len(stored), step)) if step > 1 else stored
        return self.shape(stored) if self.shape else stored


@dataclass(frozen=True)
class Ranges:
    dealt: list[Location]
    starts: np.ndarray
    """Each range's first row in the table, then the table's length."""
    open_standings: np.ndarray
    """For each range, the standing that it may share with the range before."""
    standing_starts: np.ndarray
    """That standing's first row in the table."""
    group_starts: np.ndarray
    """The first row of that standing's group."""

    def __len__(self) -> int:
        return len(self.starts) - 1

    def ranked(self, number: int) -> pa.Table:
        """One range in order, with a ``rank`` after its ``frequency``."""
        rows = pa.concat_batches(receive(self.dealt, number))
        standings = _standings(rows)
        order = _order(rows, standings)
        standings, start, carried = standings[order], self.starts[number], self.open_standings[number]
        groups = standings >> FREQUENCY_BITS
        standing_start = np.where(standings == carried, self.standing_starts[number], start + _run_starts(standings))
        group_start = np.where(
            groups == carried >> FREQUENCY_BITS, self.group_starts[number], start + _run_starts(groups)
        )
        place = rows.schema.get_field_index("frequency") + 1
        return pa.table(rows.take(order)).add_column(place, "rank", pa.array(standing_start - group_start + 1))


def deal_ranges(workers: Workers, counted: Counted, work: Location) -> Ranges:
    files = range(len(counted.files))
    step = ROWS_IN_A_RANGE // SAMPLES_IN_A_RANGE
    sample = pa.concat_tables(workers.map("Sampling rows", partial(counted.rows, step=step), files))
    keys = pa.table({"standing": _standings(sample), "spelling": sample.column(0)})
    keys = keys.sort_by([(name, "ascending") for name in keys.column_names])
    splitters = keys.take(np.arange(SAMPLES_IN_A_RANGE, len(keys), SAMPLES_IN_A_RANGE))
    dealt = [work / f"dealt-{file}.arrow" for file in files]
    sizes, standing_starts, group_starts = sum(
        workers.map("Dealing rows", partial(_deal, counted, splitters), enumerate(dealt)), np.zeros((3, 1), np.int64)
    )
    return Ranges(dealt, offsets_of(sizes), _open_standings(splitters), standing_starts, group_starts)


def as_batch(rows: pa.Table) -> pa.RecordBatch:
    return pa.record_batch(list(map(whole, rows.columns)), rows.column_names)


def _open_standings(splitters: pa.Table) -> np.ndarray:
    return np.concatenate([[0], splitters["standing"].to_numpy()])


def _deal(counted: Counted, splitters: pa.Table, numbered: tuple[int, Location]) -> np.ndarray:
    """Send one file's rows to their ranges, and return its part of the figures that ``Ranges`` holds."""
    rows = as_batch(counted.rows(numbered[0]))
    standings, carried = _standings(rows), _open_standings(splitters)
    ranges = _find_ranges(standings, *_buffers(rows.column(0)), carried[1:], *_buffers(whole(splitters["spelling"])))
    send_rows(numbered[1], rows, ranges, len(carried))
    standings.sort()
    rows_before = np.searchsorted(standings, [carried, carried & ~FREQUENCY_MASK])
    return np.vstack([np.bincount(ranges, minlength=len(carried)), rows_before])


def _buffers(strings: pa.Array) -> tuple[np.ndarray, np.ndarray]:
    """Of one kind whatever their origin, so that the kernel is compiled once."""
    offsets, text = string_buffers(strings)
    return offsets.copy(), as_bytes(text)


def _standings(rows: pa.Table | pa.RecordBatch) -> np.ndarray:
    return rows["group"].to_numpy().astype(np.int64) << FREQUENCY_BITS | FREQUENCY_MASK - rows["frequency"].to_numpy()


def _run_starts(values: np.ndarray) -> np.ndarray:
    """For each of some sorted values, where the first equal one stands."""
    return np.maximum.accumulate(np.arange(len(values)) * (np.diff(values, prepend=values[:1]) != 0))


def _order(rows: pa.RecordBatch, standings: np.ndarray) -> np.ndarray:
    """Two n-grams are spelt alike if a word holds a space, so every column up to ``docfreq`` takes part."""
    keys = rows.select(range(rows.schema.get_field_index("docfreq") + 1)).add_column(0, "standing", pa.array(standings))
    return pc.sort_indices(keys, [(name, "ascending") for name in keys.schema.names]).to_numpy()


@kernel
def _find_ranges(
    standings: np.ndarray,
    offsets: np.ndarray,
    text: np.ndarray,
    splitter_standings: np.ndarray,
    splitter_offsets: np.ndarray,
    splitter_text: np.ndarray,
) -> np.ndarray:
    """For each row, how many splitters do not come after it."""
    ranges = np.empty(len(standings), np.int32)
    for row in range(len(ranges)):
        low, high = 0, len(splitter_standings)
        while low < high:
            middle = (low + high) // 2
            gap = standings[row] - splitter_standings[middle]
            at, other = np.int64(offsets[row]), np.int64(splitter_offsets[middle])
            while gap == 0 and at < offsets[row + 1] and other < splitter_offsets[middle + 1]:
                gap = np.int64(text[at]) - np.int64(splitter_text[other])
                at, other = at + 1, other + 1
            if gap > 0 or (gap == 0 and other == splitter_offsets[middle + 1]):
                low = middle + 1
            else:
                high = middle
        ranges[row] = low
    return ranges
