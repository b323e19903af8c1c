"""Sorting and ranking a table that no one process could hold.

A sample gives splitters, which cut the table's order into ranges. Rows are shuffled to their ranges, and each range
is sorted by one task. A row's *sort key* is its group and its frequency in one number that rises down the table, so a
rank is the distance from the group's first row to the first row with the same key.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from verbarium.compute.arrays import Arrays, offsets_of, string_buffers, whole
from verbarium.compute.jit import kernel
from verbarium.corpus.spans import as_bytes
from verbarium.files.bundles import read_table
from verbarium.files.location import Location
from verbarium.parallel import Engine, Result, partitioned, rows_in

ROWS_IN_A_RANGE = 1_000_000
SAMPLES_IN_A_RANGE = 50
ROWS_BEFORE = "rows before"
FREQUENCY_BITS = 40
FREQUENCY_MASK = (1 << FREQUENCY_BITS) - 1


@dataclass(frozen=True)
class Counted:
    """A table's rows in no order: columns that name the item, text first; then ``frequency``, ``group`` and others."""

    files: list[Location]
    shape: Callable[[pa.Table], pa.Table] | None = None
    """Makes those columns from a file's."""

    def rows(self, file: Location, step: int = 1) -> pa.Table:
        stored = read_table(file)
        stored = stored.take(np.arange(0, len(stored), step)) if step > 1 else stored
        return self.shape(stored) if self.shape else stored


def rank(engine: Engine, counted: Counted, finish: Callable[[int, pa.Table], Result]) -> list[Result]:
    """What ``finish`` makes of each range's number and its rows in order, with a ``rank`` after their ``frequency``."""
    step = ROWS_IN_A_RANGE // SAMPLES_IN_A_RANGE
    sample = pa.concat_tables(engine.map("Sampling rows", partial(counted.rows, step=step), counted.files))
    keys = pa.table({"key": _sort_keys(sample), "spelling": sample.column(0)})
    keys = keys.sort_by([(name, "ascending") for name in keys.column_names])
    splitters = keys.take(np.arange(SAMPLES_IN_A_RANGE, len(keys), SAMPLES_IN_A_RANGE))
    # For each range, the key that it may share with the range before.
    open_keys = np.concatenate([[0], splitters["key"].to_numpy()])
    send = partial(_by_range, counted, open_keys, whole(splitters["spelling"]))
    return engine.exchange("Sorting rows", send, counted.files, partial(_ranked, open_keys, finish), len(open_keys))


def _by_range(counted: Counted, open_keys: np.ndarray, splitters: pa.Array, file: Location) -> list[Arrays]:
    """With its rows, a range hears how many of the file's come before it, before its open key and before its group."""
    rows = counted.rows(file)
    keys = _sort_keys(rows)
    ranges = _find_ranges(keys, *_buffers(whole(rows.column(0))), open_keys[1:], *_buffers(splitters))
    keys.sort()
    before_range = offsets_of(np.bincount(ranges, minlength=len(open_keys)))[:-1]
    before = np.vstack([before_range, np.searchsorted(keys, [open_keys, open_keys & ~FREQUENCY_MASK])])
    parcels = partitioned(rows, ranges, len(open_keys))
    return [parcel | {ROWS_BEFORE: pa.array(counts)} for parcel, counts in zip(parcels, before.T, strict=True)]


def _ranked(
    open_keys: np.ndarray, finish: Callable[[int, pa.Table], Result], number: int, parcels: list[Arrays]
) -> Result:
    start, open_key_start, open_group_start = sum(parcel[ROWS_BEFORE].to_numpy() for parcel in parcels)  # type: ignore[misc]
    rows = rows_in(parcels, [name for name in parcels[0] if name != ROWS_BEFORE])
    order = _order(rows, keys := _sort_keys(rows))
    keys, open_key = keys[order], open_keys[number]
    groups = keys >> FREQUENCY_BITS
    key_start = np.where(keys == open_key, open_key_start, start + _run_starts(keys))
    group_start = np.where(groups == open_key >> FREQUENCY_BITS, open_group_start, start + _run_starts(groups))
    place = rows.schema.get_field_index("frequency") + 1
    return finish(number, rows.take(order).add_column(place, "rank", pa.array(key_start - group_start + 1)))


def _buffers(strings: pa.Array) -> tuple[np.ndarray, np.ndarray]:
    """Of one kind whatever their origin, so that the kernel is compiled once."""
    offsets, text = string_buffers(strings)
    return offsets.copy(), as_bytes(text)


def _sort_keys(rows: pa.Table) -> np.ndarray:
    return rows["group"].to_numpy().astype(np.int64) << FREQUENCY_BITS | FREQUENCY_MASK - rows["frequency"].to_numpy()


def _run_starts(values: np.ndarray) -> np.ndarray:
    """For each of some sorted values, where the first equal one stands."""
    return np.maximum.accumulate(np.arange(len(values)) * (np.diff(values, prepend=values[:1]) != 0))


def _order(rows: pa.Table, sort_keys: np.ndarray) -> np.ndarray:
    """Two n-grams are spelt alike if a word holds a space, so every column up to ``docfreq`` takes part."""
    keys = rows.select(range(rows.schema.get_field_index("docfreq") + 1)).add_column(0, "key", pa.array(sort_keys))
    return pc.sort_indices(keys, [(name, "ascending") for name in keys.schema.names]).to_numpy()


@kernel
def _find_ranges(
    sort_keys: np.ndarray,
    offsets: np.ndarray,
    text: np.ndarray,
    splitter_sort_keys: np.ndarray,
    splitter_offsets: np.ndarray,
    splitter_text: np.ndarray,
) -> np.ndarray:
    """For each row, how many splitters do not come after it."""
    ranges = np.empty(len(sort_keys), np.int32)
    for row in range(len(ranges)):
        low, high = 0, len(splitter_sort_keys)
        while low < high:
            middle = (low + high) // 2
            gap = sort_keys[row] - splitter_sort_keys[middle]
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
