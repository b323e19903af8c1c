"""Bundles: named arrays of any lengths, held as one row of Arrow lists."""

from collections.abc import Mapping

import numpy as np
import pyarrow as pa

from verbarium.compute.arrays import Arrays, whole
from verbarium.files.location import Location

Columns = Mapping[str, pa.Array | pa.ChunkedArray | np.ndarray]
SINGLE_THREADED = pa.ipc.IpcReadOptions(use_threads=False)


def as_row(arrays: Columns) -> pa.RecordBatch:
    columns = [pa.array(array) if isinstance(array, np.ndarray) else whole(array) for array in arrays.values()]
    return pa.record_batch([pa.ListArray.from_arrays([0, len(column)], column) for column in columns], list(arrays))


def from_row(row: pa.RecordBatch) -> Arrays:
    return {name: row[name].values for name in row.schema.names}


def _write(sink: pa.NativeFile, arrays: Columns, compression: str | None = None) -> None:
    row, options = as_row(arrays), pa.ipc.IpcWriteOptions(compression=compression, use_threads=False)
    with pa.ipc.new_file(sink, row.schema, options=options) as writer:
        writer.write_batch(row)


def pack(arrays: Columns, compression: str | None = None) -> pa.Buffer:
    """The bytes of an Arrow file."""
    sink = pa.BufferOutputStream()
    _write(sink, arrays, compression)
    return sink.getvalue()


def unpack(data: pa.Buffer) -> Arrays:
    return from_row(pa.ipc.open_file(data, options=SINGLE_THREADED).get_batch(0))


def write_bundle(where: Location, arrays: Columns) -> Location:
    with where.writing() as sink:
        _write(sink, arrays)
    return where


def read_bundle(where: Location) -> Arrays:
    return unpack(where.read_buffer())


def write_table(where: Location, table: pa.Table) -> Location:
    return write_bundle(where, {name: table[name] for name in table.column_names})


def read_table(where: Location) -> pa.Table:
    return pa.table(read_bundle(where))
