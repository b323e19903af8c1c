"""Arrow files that tasks hand to one another."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

import numpy as np
import pyarrow as pa

from verbarium.compute.arrays import offsets_of, summed, whole
from verbarium.files.location import Location

TALLIES_AT_ONCE = 8
SINGLE_THREADED = pa.ipc.IpcReadOptions(use_threads=False)


def pack(arrays: Mapping[str, pa.Array | pa.ChunkedArray | np.ndarray], compression: str | None = None) -> pa.Buffer:
    """Named arrays of any lengths, as an Arrow file of one row."""
    columns = [pa.array(array) if isinstance(array, np.ndarray) else whole(array) for array in arrays.values()]
    row = pa.record_batch([pa.ListArray.from_arrays([0, len(column)], column) for column in columns], list(arrays))
    sink = pa.BufferOutputStream()
    options = pa.ipc.IpcWriteOptions(compression=compression, use_threads=False)
    with pa.ipc.new_file(sink, row.schema, options=options) as writer:
        writer.write_batch(row)
    return sink.getvalue()


def unpack(data: pa.Buffer) -> dict[str, pa.Array]:
    row = pa.ipc.open_file(data, options=SINGLE_THREADED).get_batch(0)
    return {name: row[name].values for name in row.schema.names}


def read_buffer(where: Location) -> pa.Buffer:
    with where.open() as source:
        return source.read_buffer()


def write_table(where: Location, table: pa.Table) -> None:
    where.write_bytes(pack({name: table[name] for name in table.column_names}))


def read_table(where: Location) -> pa.Table:
    return pa.table(unpack(read_buffer(where)))


def read_tallies(files: Sequence[Location]) -> pa.Table:
    """Add up stored tables from ``tallied``, holding only a few at a time."""
    total: list[pa.Table] = []
    for start in range(0, len(files), TALLIES_AT_ONCE):
        total = [summed([*total, *map(read_table, files[start : start + TALLIES_AT_ONCE])])]
    return total[0]


def send(where: Location, rows: pa.RecordBatch, bounds: np.ndarray) -> None:
    """Write the rows between each two bounds as the share of one receiving task."""
    with where.writing() as sink, pa.ipc.new_file(sink, rows.schema) as writer:
        for start, end in pairwise(bounds):
            writer.write_batch(rows[start:end])


def send_rows(where: Location, rows: pa.RecordBatch, receivers: np.ndarray, receiver_count: int) -> None:
    """Write each row for its receiver, keeping their order."""
    grouped = rows.take(np.argsort(receivers.astype(np.min_scalar_type(receiver_count)), kind="stable"))
    send(where, grouped, offsets_of(np.bincount(receivers, minlength=receiver_count)))


def receive(senders: Sequence[Location], receiver: int) -> list[pa.RecordBatch]:
    """One receiver's share from each sender."""
    shares = []
    for sender in senders:
        with sender.open() as source:
            shares.append(pa.ipc.open_file(source, options=SINGLE_THREADED).get_batch(receiver))
    return shares
