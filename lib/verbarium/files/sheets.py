"""Reading the small tables that people type or save from spreadsheets."""

import csv
import io
import math
import os
import re
import unicodedata
from collections import Counter
from collections.abc import Container, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice
from typing import NamedTuple

from verbarium.errors import VerbariumError
from verbarium.files.location import Location
from verbarium.files.tables import FORMULA

Source = Location | os.PathLike[str] | str

MAX_BYTES = 64 << 20
SEPARATORS = "\t;,"
SAMPLED_ROWS = 200
DECLARED_SEPARATOR = re.compile(r'"?sep=(.)"?[\t;,]*(?=[\r\n])', re.IGNORECASE)
# A row may start with #, as the cue #ab and the column # do. A comment has a space after it, or no other cell.
COMMENT = re.compile(r'\s*"?#+( |[^\t;,]*[\t;,\s]*$)|```')
GUARDED = re.compile(f"'{FORMULA}")
NUMBER = re.compile(r"[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?", re.IGNORECASE)
MISSING = ("", "na", "n/a", "#n/a", "nan")
TOTALS = ("total", "totals", "grand total", "sum", "suma", "razem")
DECIMAL_COMMA = re.compile(r"[+-]?[\d.]+,\d+")
GROUPED = r"[+-]?[1-9]\d{{0,2}}([{groups}\s'’]\d{{3}})+([{decimal}]\d*)?"


class Row(NamedTuple):
    line: int
    """Where the row starts in its file, from 1."""
    cells: tuple[str, ...]
    """Stripped and in NFC. The last is never empty, so rows may differ in length."""


def _text(path: Source) -> str:
    try:
        with Location.of(path).open() as source:
            data = source.read(MAX_BYTES + 1)
    except OSError as error:
        raise VerbariumError(f"Cannot read {path}: {os.strerror(error.errno) if error.errno else error}.") from None
    if len(data) > MAX_BYTES:
        raise VerbariumError(f"{path} is larger than {MAX_BYTES >> 20} MB, the limit for a table of this kind.")
    try:
        return unicodedata.normalize("NFC", data.decode("utf-8-sig"))
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise VerbariumError(f"{path}, line {line}: not UTF-8 text. Save the table as CSV UTF-8.") from None


def _cell(text: str) -> str:
    text = text.strip().replace("\N{NO-BREAK SPACE}", " ")
    return text[1:] if GUARDED.match(text) else text


def _rows(path: Source, lines: Sequence[str], separator: str, strict: bool) -> Iterator[Row]:
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict)
    line = 1
    try:
        for record in reader:
            cells = [_cell(text) for text in record]
            while cells and not cells[-1]:
                cells.pop()
            if cells:
                yield Row(line, tuple(cells))
            line = reader.line_num + 1
    except csv.Error as error:
        raise VerbariumError(f"{path}, line {line}: {error}. Check the quotation marks in that row.") from None


def _separator(path: Source, lines: Sequence[str], header_names: Container[str]) -> str:
    """The one that reveals a header, or else splits most rows. Commas, common in numbers and sentences, come last."""
    sample = list(islice((line for line in lines if line.strip(SEPARATORS + " \n")), SAMPLED_ROWS))
    rows = {separator: list(_rows(path, sample, separator, strict=False)) for separator in SEPARATORS}
    split = {separator: sum(len(row.cells) > 1 for row in rows[separator]) for separator in SEPARATORS}

    def merit(separator: str) -> tuple[int, bool, bool]:
        named = (sum(_column_name(cell) in header_names for cell in row.cells) for row in rows[separator])
        splits_most = 2 * split[separator] > max(split.values())
        return max(named, default=0), splits_most, splits_most or any(separator in line for line in sample)

    return max(SEPARATORS, key=merit)


def _read(path: Source, header_names: Container[str]) -> tuple[list[Row], str]:
    text = _text(path)
    declared = DECLARED_SEPARATOR.match(text)
    body = io.StringIO(text[declared.end() :] if declared else text, newline=None)
    lines = ["\n" if COMMENT.match(line) else line.rstrip(" \n") + "\n" for line in body]
    separator = declared[1] if declared else _separator(path, lines, header_names)
    return list(_rows(path, lines, separator, strict=True)), separator


def read_rows(path: Source) -> list[Row]:
    """The rows of a tab-, comma- or semicolon-separated file, less blank rows and ``#`` comments."""
    return _read(path, ())[0]


def _number(text: str, decimal: str) -> float | None:
    """The number, if the text is one where ``decimal`` is the decimal mark."""
    groups = "," if decimal == "." else "."
    text = text.replace("\N{MINUS SIGN}", "-")
    if re.fullmatch(GROUPED.format(groups=groups, decimal=decimal), text):
        text = re.sub(rf"[{groups}\s'’]", "", text)
    plain = text.replace(decimal, ".")
    return float(plain) if groups not in text and NUMBER.fullmatch(plain) and math.isfinite(float(plain)) else None


@dataclass(frozen=True)
class Sheet:
    """The rows under a header. Columns are named in lower case, and asked for in any case."""

    path: str
    columns: tuple[str, ...]
    rows: tuple[Row, ...]
    """Each as long as ``columns``."""
    may_group_by_points: bool = False
    """Whether the file looks saved where 1.234 is over a thousand."""

    def __len__(self) -> int:
        return len(self.rows)

    @property
    def lines(self) -> list[int]:
        return [row.line for row in self.rows]

    def text(self, name: str) -> list[str]:
        if _column_name(name) not in self.columns:
            raise VerbariumError(f"{self.path} has no column {name!r}. Its columns are: {', '.join(self.columns)}.")
        place = self.columns.index(_column_name(name))
        return [row.cells[place] for row in self.rows]

    def numbers(self, name: str) -> list[float]:
        """The column's numbers, with NaN for an empty cell or ``NA``.

        The decimal mark is a point, or a comma where only that fits the column. ``1,234`` alone fits both.
        """
        cells = self.text(name)
        points, commas = (
            [math.nan if cell.lower() in MISSING else _number(cell, mark) for cell in cells] for mark in ".,"
        )
        if None in points and None in commas:
            at = max(points.index(None), commas.index(None))
            raise self._fault(at, name, "is not a number like the others. Write it as in 1234.5")
        if None not in points and None not in commas:
            for at in (
                at for at, cell in enumerate(cells) if "," in cell or ("." in cell and self.may_group_by_points)
            ):
                raise self._fault(at, name, "could mean thousands or decimals. Write it as in 1234 or 1.2340")
        return [number for number in (commas if None in points else points) if number is not None]

    def _fault(self, at: int, name: str, problem: str) -> VerbariumError:
        cell = self.text(name)[at]
        return VerbariumError(f"{self.path}, line {self.rows[at].line}: {cell!r} in the column {name} {problem}.")


def _column_name(text: str) -> str:
    return re.sub(r"[\s_]+", "_", text.strip().lower())


def read_sheet(path: Source, required: Sequence[str], aliases: Mapping[str, str] | None = None) -> Sheet:
    """The table under the first row that names all ``required`` columns. ``aliases`` maps other names to ours.

    Spaces in a column's name become underscores.
    """
    ours = {_column_name(other): _column_name(name) for other, name in (aliases or {}).items()}
    wanted = [_column_name(name) for name in required]
    rows, separator = _read(path, {*wanted, *ours})
    headers = [tuple(ours.get(name, name) for name in map(_column_name, row.cells)) for row in rows[:SAMPLED_ROWS]]
    if not rows:
        raise VerbariumError(f"{path} is empty. It needs a header with the columns: {', '.join(required)}.")
    at = max(range(len(headers)), key=lambda row: sum(name in headers[row] for name in wanted))
    columns, place = headers[at], f"{path}, line {rows[at].line}"
    if missing := [name for name in wanted if name not in columns]:
        raise VerbariumError(f"{place}: the header lacks {', '.join(missing)}. It needs: {', '.join(required)}.")
    if repeated := [name for name, count in Counter(columns).items() if name and count > 1]:
        raise VerbariumError(f"{place}: two columns stand for {repeated[0]}. Rename or remove one.")
    body = [row for row in rows[at + 1 :] if row.cells != rows[at].cells]
    has_commas = separator == ";" or any(DECIMAL_COMMA.fullmatch(cell) for row in body for cell in row.cells)
    sheet = Sheet(str(path), columns, tuple(_padded(path, row, len(columns)) for row in body), has_commas)
    return replace(sheet, rows=sheet.rows[:-1]) if _ends_with_total(sheet) else sheet


def _ends_with_total(sheet: Sheet) -> bool:
    """The word alone proves nothing, since total and sum are verbs too: a column must add up."""
    if len(sheet) < 3 or next(filter(None, sheet.rows[-1].cells)).lower().rstrip(":") not in TOTALS:
        return False
    for name in sheet.columns:
        with suppress(VerbariumError):
            *above, last = sheet.numbers(name)
            if math.isclose(sum(number for number in above if not math.isnan(number)), last):
                return True
    return False


def _padded(path: Source, row: Row, width: int) -> Row:
    if len(row.cells) > width:
        raise VerbariumError(
            f"{path}, line {row.line}: {len(row.cells)} cells under a header of {width}. "
            "Name every column, and quote any cell that holds the separator."
        )
    return Row(row.line, row.cells + ("",) * (width - len(row.cells)))
