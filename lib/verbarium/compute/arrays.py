"""Views between Arrow and NumPy, and ragged arrays held as offsets and values."""

from collections.abc import Iterable

import numpy as np
import pyarrow as pa

Arrays = dict[str, pa.Array]


def whole(column: pa.Array | pa.ChunkedArray) -> pa.Array:
    """The column in one chunk, copied only if it had several."""
    if isinstance(column, pa.Array):
        return column
    return column.chunk(0) if column.num_chunks == 1 else column.combine_chunks()


def string_buffers(strings: pa.Array) -> tuple[np.ndarray, np.ndarray]:
    """The int32 offsets and UTF-8 bytes behind a string array."""
    _, offsets, data = strings.buffers()
    return (
        np.frombuffer(offsets, np.int32, len(strings) + 1, 4 * strings.offset),
        np.frombuffer(data or b"", np.uint8),
    )


def strings_from_buffers(offsets: np.ndarray, data: np.ndarray) -> pa.Array:
    return pa.StringArray.from_buffers(len(offsets) - 1, pa.py_buffer(offsets), pa.py_buffer(data))


def strings_of(texts: Iterable[str]) -> pa.StringArray:
    """As ``pa.array``, which is slow to start because it imports pandas."""
    encoded = [text.encode() for text in texts]
    offsets = offsets_of(np.fromiter(map(len, encoded), np.int32, len(encoded)), np.int32)
    return strings_from_buffers(offsets, np.frombuffer(b"".join(encoded), np.uint8))


def integers_of(values: np.ndarray) -> pa.Array:
    return pa.Array.from_buffers(pa.from_numpy_dtype(values.dtype), len(values), [None, pa.py_buffer(values)])


def as_mask(booleans: pa.Array) -> np.ndarray:
    return booleans.to_numpy(zero_copy_only=False)


def offsets_of(lengths: np.ndarray, dtype: type = np.int64) -> np.ndarray:
    offsets: np.ndarray = np.zeros(len(lengths) + 1, dtype)
    np.cumsum(lengths, out=offsets[1:])
    return offsets


def tallied(table: pa.Table, keys: list[str]) -> pa.Table:
    """A ``count`` of rows for each combination of the keys, with dictionary keys spelled out."""
    groups = table.group_by(keys, use_threads=False).aggregate([([], "count_all")])
    plain = [whole(groups[key]) for key in keys]
    plain = [column.dictionary_decode() if pa.types.is_dictionary(column.type) else column for column in plain]
    return pa.table([*plain, groups["count_all"]], [*keys, "count"])


def summed(tallies: list[pa.Table]) -> pa.Table:
    """Tables from ``tallied``, added up."""
    keys = tallies[0].column_names[:-1]
    totals = pa.concat_tables(tallies).group_by(keys, use_threads=False).aggregate([("count", "sum")])
    return totals.rename_columns({"count_sum": "count"})


def writable_integers(*arrays: np.ndarray) -> list[np.ndarray]:
    """In one type, so that one compiled version of a kernel serves every caller."""
    return [np.require(array, np.int32, ["C", "W"]) for array in arrays]
