"""One offline, self-contained HTML page, built from simple parts. All text is escaped."""

import math
import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from numbers import Integral, Real
from typing import Any

import pyarrow as pa
from jinja2 import Environment, PackageLoader, StrictUndefined

from verbarium import __version__
from verbarium.files.location import Location
from verbarium.files.tables import as_table


@dataclass(frozen=True)
class Picture:
    """A figure as ``verbarium.report.figures`` renders it. ``name`` links to its files under ``figures/``."""

    svg: str
    caption: str
    alt: str
    name: str = ""


@dataclass(frozen=True)
class Table:
    """An Arrow table, a dict of columns or a DataFrame. ``file`` links to the whole table, relative to the page."""

    data: Any
    caption: str = ""
    searchable: bool = False
    file: str = ""
    max_rows: int = 2000
    decimals: int = 3

    def columns(self) -> pa.Table:
        return as_table(self.data)


@dataclass(frozen=True)
class Facts:
    """A list of names and values."""

    values: Mapping[str, Any]


@dataclass(frozen=True)
class Bullets:
    lines: Sequence[str]


@dataclass(frozen=True)
class Note:
    """A paragraph that stands out, for a caveat."""

    text: str


@dataclass(frozen=True)
class Heading:
    """A heading inside a section."""

    text: str


Part = str | Picture | Table | Facts | Bullets | Note | Heading


@dataclass(frozen=True)
class Section:
    """An entry of the table of contents. A part that is a plain string is a paragraph."""

    title: str
    parts: Sequence[Part]


@dataclass(frozen=True)
class Page:
    """``findings`` open the page: the results in plain words, a sentence or two each."""

    title: str
    findings: Sequence[str]
    sections: Sequence[Section]
    subtitle: str = ""

    def html(self) -> str:
        templates = Environment(
            loader=PackageLoader("verbarium.report", "templates"),
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
        )
        templates.filters.update(shown=shown, kind=lambda part: type(part).__name__, is_numeric=_is_numeric)
        return templates.get_template("page.html").render(page=self, version=__version__)

    def write(self, where: Location | os.PathLike[str] | str) -> None:
        Location.of(where).write_bytes(self.html().encode())


def _is_numeric(column: pa.ChunkedArray) -> bool:
    return pa.types.is_integer(column.type) or pa.types.is_floating(column.type)


def shown(value: Any, decimals: int = 3) -> str:
    """A value as a reader wants it: thousands separated, a dash if missing, and never a small number as zero."""
    if value is None or (isinstance(value, Real) and math.isnan(value)):
        return "–"
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, Integral):
        return f"{int(value):,}"
    if isinstance(value, Real):
        number = float(value)
        return f"{number:.2g}" if 0 < abs(number) < 10**-decimals else f"{number:,.{decimals}f}"
    if isinstance(value, list | tuple):
        return ", ".join(shown(each, decimals) for each in value)
    return str(value)
