"""Reordering tables that hold lists of numbers, which Arrow's own ``take`` copies one number at a time."""

import numpy as np
import pyarrow as pa

from verbarium.compute.arrays import offsets_of, whole
from verbarium.compute.jit import kernel


def take_rows(table: pa.Table, rows: np.ndarray) -> pa.Table:
    return pa.table({name: _take(whole(table[name]), rows) for name in table.column_names})


def _take(column: pa.Array, rows: np.ndarray) -> pa.Array:
    if not (pa.types.is_list(column.type) and pa.types.is_integer(column.type.value_type)):
        return column.take(rows)
    offsets, values = column.offsets.to_numpy(), column.values.to_numpy()
    taken_offsets = offsets_of(np.diff(offsets).take(rows), np.int32)
    taken = np.empty(taken_offsets[-1], values.dtype)
    _copy_lists(values, offsets.take(rows), taken_offsets, taken)
    return pa.ListArray.from_arrays(taken_offsets, taken)


@kernel
def _copy_lists(values: np.ndarray, starts: np.ndarray, target_offsets: np.ndarray, target: np.ndarray) -> None:
    for row in range(len(starts)):
        # Unsigned places need no check for negative ones, so the loop is vectorised.
        source, at = np.uint64(starts[row]), np.uint64(target_offsets[row])
        for step in range(np.uint64(target_offsets[row + 1]) - at):
            target[at + step] = values[source + step]
