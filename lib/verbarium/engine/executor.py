"""What runs on Spark's executors, inside ``mapInArrow``.

Every row is addressed to a partition, and holds either a parcel or a task's report. A fault in the input travels in a
report, not as an exception, so Spark neither repeats the task nor logs a stack trace.
"""

import gc
import pickle
import socket
import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
import pyarrow as pa

from verbarium.compute.arrays import Arrays
from verbarium.engine.tasks import for_the_user, with_retries
from verbarium.errors import VerbariumError
from verbarium.files.bundles import SINGLE_THREADED, as_row, from_row
from verbarium.files.location import Location
from verbarium.provenance import package_digest

ROW = "partition int, sender int, parcel binary, report binary"
# The JVM copies each batch several times, which is twice as fast while it fits the processor's cache.
BATCH_BYTES = 1 << 20
SHARE_IT = "Use a path that every node shares, or an s3:// or hdfs:// URI."


class DriversView(NamedTuple):
    """What an executor must see as the driver does."""

    code: str
    store: Location
    marker: Location | None
    """A file that the driver wrote in the store."""
    corpus: tuple[tuple[Location, int], ...]
    """Some corpus files, with their sizes."""


@dataclass(frozen=True)
class TaskFunction:
    """A function for each task of one Spark stage to call."""

    function: bytes
    """Pickled, so that it is loaded only once the executor is known to have the driver's code."""
    view: DriversView
    stop_file: Location
    """A task that meets a fault writes it, and tasks that find it do nothing."""
    is_repeated_by_spark: bool


class Report(NamedTuple):
    place: int | None
    """Of its value among the job's results, if it has one."""
    value: Any
    error: Exception | None
    cpu_seconds: float


def run_items(
    step: TaskFunction, items: Sequence[bytes], partitions: int, batches: Iterator[pa.RecordBatch]
) -> Iterator[pa.RecordBatch]:
    """A job's first stage. With ``partitions``, an item's result is a parcel for each; else it goes in the report."""
    for number in (number for batch in batches for number in batch["id"].to_pylist()):
        report = _attempt(step, number, lambda task, at=number: task(pickle.loads(items[at])))  # type: ignore[misc]
        if partitions:
            yield from _parcel_rows(number, report.value or ())
            report = report._replace(place=None, value=None)
        yield _report_row(number % max(partitions, 1), pickle.dumps(report))


def receive_parcels(step: TaskFunction, senders: int, batches: Iterator[pa.RecordBatch]) -> Iterator[pa.RecordBatch]:
    """The stage after the shuffle. A partition that lacks a parcel is skipped: that sender reports why."""
    received: dict[int, dict[int, pa.Buffer]] = defaultdict(dict)
    for batch in batches:
        for partition, sender, parcel, report in zip(*batch.columns, strict=True):
            if report.is_valid:
                yield _report_row(0, report.as_py())
            else:
                received[partition.as_py()][sender.as_py()] = parcel.as_buffer()
    for number, by_sender in received.items():
        if len(by_sender) == senders:
            parcels = [_unpacked(by_sender[sender]) for sender in range(senders)]
            report = _attempt(step, number, lambda receive, at=number, got=parcels: receive(at, got))  # type: ignore[misc]
            yield _report_row(0, pickle.dumps(report))


def _attempt(step: TaskFunction, place: int, call: Callable[[Any], Any]) -> Report:
    started = time.process_time()

    def work() -> tuple[int | None, Any]:
        return (None, None) if step.stop_file.exists() else (place, call(pickle.loads(step.function)))

    try:
        if fault := _differences_from(step.view):
            return Report(None, None, VerbariumError(f"The executor on {socket.gethostname()} {fault}"), 0)
        done = work() if step.is_repeated_by_spark else with_retries(work)
        return Report(*done, None, time.process_time() - started)
    except Exception as error:
        if isinstance(error, OSError) and step.is_repeated_by_spark:
            time.sleep(1)  # Spark tries again without a pause
            raise
        with suppress(OSError, VerbariumError):
            step.stop_file.write_bytes(b"")
        return Report(None, None, for_the_user(error), 0)
    finally:
        # Spark collects garbage after every task, which takes long with numba's objects to look through.
        gc.collect()
        gc.freeze()


@lru_cache(maxsize=1)
def _differences_from(view: DriversView) -> str | None:
    if view.code != package_digest():
        return "has another version of Verbarium than the driver. Pack or install it again."
    if view.marker and not view.marker.exists():
        return f"cannot see the driver's files in {view.store}. {SHARE_IT}"
    for file, size in view.corpus:
        if file.info().size != size:
            return f"does not see the corpus file {file} as the driver does. {SHARE_IT}"
    return None


def _parcel_rows(sender: int, parcels: Sequence[Arrays]) -> Iterator[pa.RecordBatch]:
    """Each parcel is an Arrow stream. Their lengths are multiples of eight, so arrays stay aligned in any batch."""
    sink, ends = pa.BufferOutputStream(), [0]
    for partition, parcel in enumerate(parcels, 1):
        row = as_row(parcel)
        with pa.ipc.new_stream(sink, row.schema) as writer:
            writer.write_batch(row)
        ends.append(sink.tell())
        if ends[-1] >= BATCH_BYTES or partition == len(parcels):
            count, buffers = len(ends) - 1, [None, pa.py_buffer(np.array(ends, np.int32)), sink.getvalue()]
            blobs = pa.Array.from_buffers(pa.binary(), count, buffers)
            yield _rows(range(partition - count, partition), sender, blobs, pa.nulls(count, pa.binary()))
            sink, ends = pa.BufferOutputStream(), [0]


def _unpacked(parcel: pa.Buffer) -> Arrays:
    return from_row(pa.ipc.open_stream(parcel, options=SINGLE_THREADED).read_next_batch())


def _report_row(partition: int, report: bytes) -> pa.RecordBatch:
    return _rows([partition], 0, pa.nulls(1, pa.binary()), pa.array([report], pa.binary()))


def _rows(partitions: Sequence[int], sender: int, parcels: pa.Array, reports: pa.Array) -> pa.RecordBatch:
    addresses = np.array(partitions, np.int32), np.full(len(partitions), sender, np.int32)
    return pa.record_batch([*addresses, parcels, reports], ["partition", "sender", "parcel", "report"])
