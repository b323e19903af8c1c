"""One offline, self-contained HTML page, built from simple parts. All text is escaped."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import pyarrow as pa
from jinja2 import Environment, PackageLoader, StrictUndefined

from verbarium import __version__
from verbarium.files.location import Location
from verbarium.files.tables import as_table
from verbarium.report.columns import body_html, columns_of
from verbarium.report.text import Text, shown

PRINTED_ROWS = 40
"""A longer table prints only once the reader has filtered it to this many rows."""


@dataclass(frozen=True)
class Drawing:
    svg: str
    least_width: int
    """In pixels. Any narrower, its text would be too small to read."""


@dataclass(frozen=True)
class Picture:
    """A figure as ``verbarium.report.figures`` renders it. ``name`` links to its files under ``figures/``."""

    wide: Drawing
    narrow: Drawing | None
    """For a phone. Without one, the wide drawing scrolls sideways there."""
    caption: str
    alt: str
    name: str = ""
    printed: bool = True


@dataclass(frozen=True)
class Table:
    """An Arrow table, a dict of columns or a DataFrame. ``file`` links to the whole table, relative to the page."""

    data: Any
    caption: str | Text = ""
    searchable: bool = False
    file: str = ""
    max_rows: int = 2000
    decimals: int = 3
    sortable: bool = True
    """False where the order of the rows is their meaning."""
    minimum_of: str = ""
    """A column of counts. The reader can hide the rows that have too few."""
    printed: bool = True
    """If false, it prints only when the reader has filtered it."""

    def columns(self) -> pa.Table:
        return as_table(self.data)


@dataclass(frozen=True)
class Facts:
    """A list of names and values."""

    values: Mapping[str, Any]


@dataclass(frozen=True)
class Bullets:
    lines: Sequence[str | Text]


@dataclass(frozen=True)
class Note:
    """A paragraph that stands out, for a caveat."""

    text: str | Text


@dataclass(frozen=True)
class Heading:
    """A heading inside a section."""

    text: str


Part = str | Text | Picture | Table | Facts | Bullets | Note | Heading


@dataclass(frozen=True)
class Section:
    """An entry of the table of contents. A part that is a string or a ``Text`` is a paragraph."""

    title: str
    parts: Sequence[Part]
    printed: bool = True


@dataclass(frozen=True)
class Page:
    """``findings`` open the page: the results in plain words, as parts like a section's."""

    title: str
    findings: Sequence[Part]
    sections: Sequence[Section]
    subtitle: str = ""
    alphabet: str = "en"
    """The code of the language in whose order names sort."""

    def html(self) -> str:
        templates = Environment(
            loader=PackageLoader("verbarium.report", "templates"),
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
        )
        templates.filters.update(shown=shown, kind=_kind, columns_of=columns_of, body_html=body_html)
        return templates.get_template("page.html").render(page=self, version=__version__, printed_rows=PRINTED_ROWS)

    def write(self, where: Location | os.PathLike[str] | str) -> None:
        Location.of(where).write_bytes(self.html().encode())


def _kind(part: object) -> str:
    return type(part).__name__
