"""A table's columns as the page shows them."""

import re
from html import escape
from typing import NamedTuple

import pyarrow as pa

from verbarium.report.text import MISSING, shown

STARTS_WITH_A_NUMBER = re.compile(r"[<>]?[-+−]?\d[\d,]*(\.\d+)?(e[-+−]?\d+)?(%|\s|$)")
PROSE_LENGTH = 35
"""The mean length of a column's cells, in characters, from which they are prose."""


class Column(NamedTuple):
    name: str
    kind: str
    """``number``, ``name`` or ``prose``: it decides how cells align, wrap and sort."""
    cells: list[str]


def columns_of(table: pa.Table, decimals: int) -> list[Column]:
    cells = ([shown(value, decimals) for value in column.to_pylist()] for column in table.columns)
    return [_column(name, texts) for name, texts in zip(table.column_names, cells, strict=True)]


def _column(name: str, cells: list[str]) -> Column:
    filled = set(cells) - {"", MISSING}
    numbers = sum(bool(STARTS_WITH_A_NUMBER.match(cell)) for cell in filled)
    if numbers > len(filled) / 2:
        # Where room is short, an interval goes under its estimate.
        return Column(name, "number", [cell.replace("\N{NO-BREAK SPACE}[", " [") for cell in cells])
    return Column(name, "prose" if sum(map(len, filled)) > PROSE_LENGTH * len(filled) else "name", cells)


def body_html(columns: list[Column]) -> str:
    """Joined here, since the template takes several times as long over thousands of rows."""
    tags = {"name": "<td>", "number": '<td class="number">', "prose": '<td class="prose">'}
    cells = ([f"{tags[column.kind]}{escape(cell, quote=False)}</td>" for cell in column.cells] for column in columns)
    return "".join(f"<tr>{''.join(row)}</tr>\n" for row in zip(*cells, strict=True))
