"""Paradigm tables: a row for each form of a lemma in a cell, with its frequency."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from verbarium.errors import VerbariumError
from verbarium.files.sheets import Sheet, Source, read_sheet
from verbarium.progress import log

ALIASES = {"word": "form", "wordform": "form", "word_form": "form", "lexeme": "lemma"}
FREQUENCY_COLUMNS = ("frequency", "freq", "count", "tokens", "skewed_tokens")
CATEGORIES = ("person", "number", "gender", "case", "tense", "aspect", "voice", "mood", "degree", "definiteness")
FEATURE_SEPARATORS = re.compile(r"\s*[;:|.,]\s*")
THOUSANDS = re.compile(r"[1-9]\d{0,2}\.\d{3}")
MAX_FORM_LENGTH = 100


@dataclass(frozen=True)
class Paradigms:
    """Parallel columns. ``regularity`` is in lower case, and None where the table has no such column."""

    lemmas: Sequence[str]
    cells: Sequence[str]
    forms: Sequence[str]
    frequencies: np.ndarray
    regularity: Sequence[str] | None = None

    def __len__(self) -> int:
        return len(self.forms)

    def take(self, rows: np.ndarray) -> "Paradigms":
        """The rows at these positions, or where this mask is true."""
        chosen = np.arange(len(self))[rows].tolist()
        lemmas, cells, forms = ([column[row] for row in chosen] for column in (self.lemmas, self.cells, self.forms))
        regularity = None if self.regularity is None else [self.regularity[row] for row in chosen]
        return Paradigms(lemmas, cells, forms, self.frequencies[rows], regularity)


def features_of(cell: str) -> list[str]:
    """A cell's distinct features: ``V;PST;3``, ``praet:sg:f``, ``Tense=Past|Number=Sing`` or ``past.perfective``."""
    return sorted(set(FEATURE_SEPARATORS.split(cell)) - {""}) or [cell]


def filled_column(sheet: Sheet, name: str) -> list[str]:
    """A column of text in which no cell may be empty."""
    cells = sheet.text(name)
    if "" in cells:
        line = sheet.lines[cells.index("")]
        raise VerbariumError(f"{sheet.path}, line {line}: the column {name} is empty. Fill it in or remove the row.")
    return cells


def form_column(sheet: Sheet, name: str) -> list[str]:
    """A column of word forms, none empty or past ``MAX_FORM_LENGTH``."""
    forms = filled_column(sheet, name)
    for line in (line for line, form in zip(sheet.lines, forms, strict=True) if len(form) > MAX_FORM_LENGTH):
        raise VerbariumError(
            f"{sheet.path}, line {line}: a form may have at most {MAX_FORM_LENGTH} characters. Remove the row."
        )
    return forms


def frequency_column(sheet: Sheet, name: str) -> np.ndarray:
    """A column of numbers, none missing or negative and not all zero."""
    values = np.array(sheet.numbers(name))
    for row in np.flatnonzero(~(values >= 0)):
        raise VerbariumError(
            f"{sheet.path}, line {sheet.lines[row]}: the column {name} needs a number, 0 or more, "
            f"and has {sheet.text(name)[row]!r}."
        )
    pointed = [(line, cell) for line, cell in zip(sheet.lines, sheet.text(name), strict=True) if "." in cell]
    if pointed and "million" not in name and all(THOUSANDS.fullmatch(cell) for _, cell in pointed):
        raise VerbariumError(
            f"{sheet.path}, line {pointed[0][0]}: {pointed[0][1]!r} in the column {name} could mean thousands or "
            "decimals. Leave out the point for thousands, or add a 0 at the end for decimals."
        )
    if not values.any():
        raise VerbariumError(f"{sheet.path}: every value of the column {name} is 0. Some form must occur.")
    return values


def _cells(sheet: Sheet, features: Sequence[str]) -> list[str]:
    if not features and "cell" in sheet.columns:
        return filled_column(sheet, "cell")
    names = list(features) or [name for name in sheet.columns if name in CATEGORIES]
    if not names:
        raise VerbariumError(
            f"{sheet.path} has no column cell, nor columns such as person, number and tense. "
            f"Its columns are: {', '.join(sheet.columns)}."
        )
    log.info("Cells are made from the columns %s.", ", ".join(names))
    # The column's name keeps person 1 apart from class 1.
    columns = [[_feature(name, value) for value in sheet.text(name)] for name in names]
    return [";".join(filter(None, values)) or "unmarked" for values in zip(*columns, strict=True)]


def _feature(column: str, value: str) -> str:
    return "" if value in ("", "NA") else FEATURE_SEPARATORS.sub("_", f"{column.lower()}={value}")


def _frequencies(sheet: Sheet, name: str | None) -> np.ndarray:
    name = name or next((name for name in FREQUENCY_COLUMNS if name in sheet.columns), None)
    if name is None:
        log.warning("%s has no column frequency, so every row counts once.", sheet.path)
        return np.ones(len(sheet))
    if name != FREQUENCY_COLUMNS[0]:
        log.info("Frequencies are read from the column %s.", name)
    return frequency_column(sheet, name)


def read_paradigms(path: Source, frequency: str | None = None, features: Sequence[str] = ()) -> Paradigms:
    """Read ``lemma``, ``cell``, ``form`` and, if present, ``frequency`` and ``regularity``.

    ``frequency`` names another column of frequencies, and ``features`` the columns that make up a cell.
    Rows that repeat a lemma, cell and form become one, with their summed frequency.
    """
    sheet = read_sheet(path, ("lemma", "form"), ALIASES)
    if not len(sheet):
        raise VerbariumError(f"{path} has a header and no rows.")
    lemmas, cells, forms = filled_column(sheet, "lemma"), _cells(sheet, features), form_column(sheet, "form")
    first_rows: dict[tuple[str, str, str], int] = {}
    owners = [first_rows.setdefault(word, row) for row, word in enumerate(zip(lemmas, cells, forms, strict=True))]
    if len(first_rows) < len(sheet):
        log.info("%d rows repeat an earlier lemma, cell and form, and were added to it.", len(sheet) - len(first_rows))
    totals = np.bincount(owners, _frequencies(sheet, frequency), len(sheet))
    regularity = [value.lower() for value in sheet.text("regularity")] if "regularity" in sheet.columns else None
    return Paradigms(lemmas, cells, forms, totals, regularity).take(np.array(list(first_rows.values())))
