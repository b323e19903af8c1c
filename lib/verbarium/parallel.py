"""What an algorithm may ask of an engine, and how it cuts its work into tasks."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple, Protocol, TypeVar

import numpy as np
import pyarrow as pa

from verbarium.compute.arrays import Arrays, offsets_of, whole
from verbarium.compute.ragged import take_rows
from verbarium.files.location import Location

Item = TypeVar("Item")
Result = TypeVar("Result")


class ScratchFolders(NamedTuple):
    local: Path
    """On the driver's disk."""
    shared: Location
    """In the store, which every executor must see."""


class Engine(Protocol):
    """Runs tasks in parallel. A task may be run again after a failure, so it writes only whole files."""

    @property
    def scratch(self) -> Location:
        """A folder that the driver and every task can reach."""

    def map(
        self, title: str, task: Callable[[Item], Result], items: Iterable[Item], holds_gil: bool = False
    ) -> list[Result]:
        """The result for each item, in order. Results come to the driver, so bulky ones belong in files.

        A task that ``holds_gil`` gains nothing from threads, and gets a process.
        """

    def exchange(
        self,
        title: str,
        send: Callable[[Item], Sequence[Arrays]],
        items: Iterable[Item],
        receive: Callable[[int, list[Arrays]], Result],
        partitions: int,
    ) -> list[Result]:
        """A shuffle, and the result for each partition.

        ``send`` turns an item into a parcel for every partition. ``receive`` then gets a partition's number and its
        parcels, in the order of the items.
        """


def grouped(items: Iterable[Item], weight: Callable[[Item], float], enough: float) -> Iterator[list[Item]]:
    """Consecutive items, each group ending as soon as it weighs enough."""
    group: list[Item] = []
    total = 0.0
    for item in items:
        group.append(item)
        total += weight(item)
        if total >= enough:
            yield group
            group, total = [], 0.0
    if group:
        yield group


def partitioned(rows: pa.Table, partition_of_row: np.ndarray, partitions: int) -> list[Arrays]:
    """A parcel of rows for each partition. Rows keep their order."""
    ordered = take_rows(rows, np.argsort(partition_of_row.astype(np.min_scalar_type(partitions)), kind="stable"))
    columns = {name: whole(ordered[name]) for name in rows.column_names}
    bounds = offsets_of(np.bincount(partition_of_row, minlength=partitions))
    return [{name: column[start:end] for name, column in columns.items()} for start, end in pairwise(bounds)]


def rows_in(parcels: Sequence[Arrays], names: Iterable[str] | None = None) -> pa.Table:
    """The parcels' rows as one table, with all their columns or the named ones."""
    return pa.table({name: pa.concat_arrays([parcel[name] for parcel in parcels]) for name in names or parcels[0]})


def partition_by_hash(hashes: np.ndarray, partitions: int) -> np.ndarray:
    """Equal ranges of 64-bit hashes, so that partitions sorted by hash are sorted as a whole."""
    return ((hashes >> np.uint64(32)) * np.uint64(partitions) >> np.uint64(32)).astype(np.int32)


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
