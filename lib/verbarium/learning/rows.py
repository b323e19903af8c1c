"""Ragged batches of cues or outcomes."""

from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np


@dataclass(frozen=True)
class Rows:
    """A ragged batch: row i holds ``ids[starts[i]:starts[i + 1]]``, each of strength 1 unless there are ``values``."""

    starts: np.ndarray
    ids: np.ndarray
    values: np.ndarray | None = None

    def __len__(self) -> int:
        return len(self.starts) - 1

    @classmethod
    def singles(cls, ids: np.ndarray) -> "Rows":
        """One id in each row."""
        return cls(np.arange(len(ids) + 1), ids)

    @classmethod
    def from_sparse(cls, matrix: Any) -> "Rows":
        """The rows of a SciPy sparse matrix."""
        matrix = matrix.tocsr()
        return cls(matrix.indptr, matrix.indices, None if (matrix.data == 1).all() else matrix.data)

    @classmethod
    def joined(cls, batches: list["Rows"]) -> "Rows":
        """Batches without values, one after another."""
        if len(batches) == 1:
            return batches[0]
        starts = np.cumsum(np.concatenate([[0], *(np.diff(each.starts) for each in batches)]))
        return cls(starts, np.concatenate([each.ids[each.starts[0] : each.starts[-1]] for each in batches]))

    def to_sparse(self, column_count: int) -> Any:
        """A SciPy CSR array, in which an id that a row repeats is summed."""
        from scipy.sparse import csr_array

        held = slice(self.starts[0], self.starts[-1])
        values = np.ones(held.stop - held.start) if self.values is None else self.values[held]
        return csr_array((values, self.ids[held], self.starts - held.start), (len(self), column_count), copy=True)

    def take(self, order: np.ndarray) -> "Rows":
        """A copy of the rows that ``order`` names."""
        lengths = np.diff(self.starts)[order]
        starts = np.concatenate([[0], np.cumsum(lengths)])
        places = np.repeat(self.starts[order] - starts[:-1], lengths) + np.arange(starts[-1])
        return Rows(starts, self.ids[places], None if self.values is None else self.values[places])

    def parts(self, size: int) -> list["Rows"]:
        """Views of ``size`` rows at a time."""
        return [Rows(self.starts[at : at + size + 1], self.ids, self.values) for at in range(0, len(self), size)]


class FixedRows(NamedTuple):
    """``Rows`` in one fixed set of types, so that a kernel is compiled once."""

    starts: np.ndarray
    ids: np.ndarray
    values: np.ndarray


def fixed(array: Any, dtype: type) -> np.ndarray:
    """A contiguous, read-only view. Numba would compile again for each layout, type and write flag."""
    view: np.ndarray = np.ascontiguousarray(array, dtype).view()
    view.flags.writeable = False
    return view


def fixed_rows(rows: Rows) -> FixedRows:
    if rows.starts[-1] > len(rows.ids) or (rows.values is not None and len(rows.values) != len(rows.ids)):
        raise ValueError("The rows' starts, ids and values do not fit together.")
    values = () if rows.values is None else rows.values
    return FixedRows(fixed(rows.starts, np.uint64), fixed(rows.ids, np.int32), fixed(values, np.float64))
