"""Named weights, stored as netCDF files that pyndl loads and continues from."""

import os
import shutil
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

import netCDF4
import numpy as np

from verbarium.errors import VerbariumError
from verbarium.files.location import Location
from verbarium.files.manifests import check_format

if TYPE_CHECKING:
    import pandas as pd
    import xarray as xr

Where = str | os.PathLike[str] | Location
FORMAT = 1
FORMAT_ATTRIBUTE = "verbarium_format"
EVENT_COUNT = "number_events"
DIMENSIONS = ("outcomes", "cues")
OUTCOMES_AT_ONCE = 64
"""Weights are turned between cues × outcomes and pyndl's outcomes × cues in slices, not in a second full copy."""
PRIVATE_ATTRIBUTES = {"date", "event_path", "cpu_time", "wall_time", "hostname", "username"}
_HDF5_LOCK = threading.Lock()


@dataclass(eq=False)
class Weights:
    """Association weights, cues × outcomes, with their names and the number of events that were learned."""

    values: np.ndarray
    cues: list[str] = field(repr=False)
    outcomes: list[str] = field(repr=False)
    event_count: int = 0
    attributes: dict[str, str] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if self.values.shape != (len(self.cues), len(self.outcomes)):
            raise ValueError("The weights need a row for each cue and a column for each outcome.")

    def to_xarray(self) -> "xr.DataArray":
        """Outcomes × cues, as pyndl takes them."""
        import xarray as xr

        names = [("outcomes", self.outcomes), ("cues", self.cues)]
        return xr.DataArray(self.values.T, names, name="weights", attrs=self._stored_attributes())

    @classmethod
    def from_xarray(cls, array: "xr.DataArray") -> "Weights":
        """From an array with the dimensions ``cues`` and ``outcomes``, such as pyndl returns."""
        values = np.ascontiguousarray(array.transpose("cues", "outcomes").values, np.float64)
        return cls(values, array["cues"].values.tolist(), array["outcomes"].values.tolist(), *_history(array.attrs))

    def to_frame(self) -> "pd.DataFrame":
        """A row for each cue and a column for each outcome."""
        import pandas as pd

        return pd.DataFrame(self.values, pd.Index(self.cues, name="cue"), pd.Index(self.outcomes, name="outcome"))

    def save(self, path: Where) -> None:
        """Write whole or not at all, and over no file but Verbarium's weights. The same weights give the same bytes."""
        where = Location.of(path)
        require_replaceable(where)
        if where.is_local:
            with where.replacing() as partial:
                self._write(partial.path)
            return
        with tempfile.NamedTemporaryFile() as local:
            self._write(local.name)
            with Path(local.name).open("rb") as source, where.writing() as sink:
                shutil.copyfileobj(source, sink)

    @classmethod
    def load(cls, path: Where) -> "Weights":
        """Read Verbarium's or pyndl's weights, whichever way round they were saved."""
        where = Location.of(path)
        with _reading(where) as dataset:
            check_format(int(getattr(dataset, FORMAT_ATTRIBUTE, FORMAT)), FORMAT, where)
            found = [each for each in dataset.variables.values() if set(each.dimensions) == set(DIMENSIONS)]
            if len(found) != 1 or not set(DIMENSIONS) <= set(dataset.variables):
                raise VerbariumError(f"{where} holds no weights: it needs one variable over named cues and outcomes.")
            cues, outcomes = _names(dataset["cues"], where), _names(dataset["outcomes"], where)
            return cls(_values(found[0], len(cues), len(outcomes)), cues, outcomes, *_history(found[0].__dict__))

    def _stored_attributes(self) -> dict[str, str]:
        # pyndl appends to every attribute, so each must be a string.
        stored = {**self.attributes, EVENT_COUNT: self.event_count}
        return {name: str(stored[name]) for name in sorted(stored)}

    def _write(self, path: str) -> None:
        with _HDF5_LOCK, _open(path, "w") as dataset:
            dataset.setncattr(FORMAT_ATTRIBUTE, str(FORMAT))
            for dimension, names in zip(DIMENSIONS, (self.outcomes, self.cues), strict=True):
                dataset.createDimension(dimension, len(names))
                dataset.createVariable(dimension, str, (dimension,))[:] = np.array(names, object)
            variable = dataset.createVariable("weights", "f8", DIMENSIONS, fill_value=False)
            variable.setncatts(self._stored_attributes())
            for part in _slices(len(self.outcomes)):
                variable[part] = np.ascontiguousarray(self.values[:, part]).T


def require_replaceable(path: Where) -> bool:
    """Refuse a place that holds anything but Verbarium's weights. Return whether it holds some."""
    where = Location.of(path)
    if not where.exists() or where.info().size == 0:
        return False
    with suppress(VerbariumError), _reading(where) as dataset:
        if FORMAT_ATTRIBUTE in dataset.ncattrs():
            return True
    raise VerbariumError(f"{where} exists and is not a weights file that Verbarium wrote. Choose another name.")


def _open(path: str, mode: Any, memory: bytes | None = None) -> netCDF4.Dataset:
    return netCDF4.Dataset(path, mode, memory=memory, encoding="utf-8")


@contextmanager
def _reading(where: Location) -> Iterator[netCDF4.Dataset]:
    if not where.info().is_file:
        raise VerbariumError(f"There is no weights file {where}.")
    try:
        with _HDF5_LOCK, _open(where.path, "r", None if where.is_local else where.read_bytes()) as dataset:
            dataset.set_auto_mask(False)
            yield dataset
    except OSError as error:
        raise VerbariumError(f"Cannot read {where} as netCDF weights: {error.strerror}.") from error


def _slices(count: int) -> list[slice]:
    return [slice(first, min(first + OUTCOMES_AT_ONCE, count)) for first in range(0, count, OUTCOMES_AT_ONCE)]


def _names(variable: Any, where: Location) -> list[str]:
    stored = variable[:]
    names = [str(name) for name in (netCDF4.chartostring(stored) if stored.ndim == 2 else stored)]
    if len(set(names)) < len(names):
        raise VerbariumError(f"{where} names one of its {variable.name} twice. Give each its own name.")
    return names


def _values(variable: Any, cue_count: int, outcome_count: int) -> np.ndarray:
    if variable.dimensions != DIMENSIONS:
        return np.ascontiguousarray(variable[:], np.float64)
    values = np.empty((cue_count, outcome_count))
    for part in _slices(outcome_count):
        values[:, part] = variable[part].T
    return values


def _history(stored: dict[Any, Any]) -> tuple[int, dict[str, str]]:
    """The event count and the other attributes. pyndl pads them, and adds ``| value`` whenever it continues."""
    attributes = {
        name: " | ".join(part.strip() for part in str(value).split("|")).strip()
        for name, value in stored.items()
        if name not in PRIVATE_ATTRIBUTES and not name.startswith("_")
    }
    return sum(int(count) for count in attributes.pop(EVENT_COUNT, "").replace("|", " ").split()), attributes
