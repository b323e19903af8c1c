"""``verbarium audit``: a sheet of labelled verbs for a person to judge, and the share that they found right."""

import codecs
from collections.abc import Iterator
from typing import NamedTuple

import pyarrow as pa
import pyarrow.compute as pc
from scipy.stats import binomtest

from verbarium.errors import VerbariumError
from verbarium.files.location import Location
from verbarium.files.sheets import Sheet, read_sheet
from verbarium.files.tables import delimited_header, delimited_rows
from verbarium.runs.results import Run
from verbarium.store.piece import Sentence, Verb
from verbarium.tools.verb_samples import sample_verbs

VERDICT = "correct"
RIGHT = ("y", "yes", "1", "true", "ok", "tak", "prawda")
WRONG = ("n", "no", "0", "false", "nie", "fałsz")
UNJUDGED = ("", "?", "na")
CONTEXT_TOKENS = 40
CONFIDENCE = 0.95


class Score(NamedTuple):
    label: str
    judged: int
    right: int
    share: float
    low: float
    high: float


def write_sheet(run: Run, where: Location, size: int, seed: int) -> int:
    """Returns the number of rows. An existing file is never written over: it may hold someone's verdicts."""
    if where.exists():
        raise VerbariumError(f"{where} already exists. Move it, or choose another --out.")
    if where.name.lower().endswith((".xlsx", ".xls", ".ods")):
        raise VerbariumError(f"The sheet is text, which any spreadsheet opens. Name it .csv or .tsv, not {where.name}.")
    drawn = sample_verbs(run, pc.scalar(True), size, seed)
    table = pa.Table.from_pylist([_row(item, *each) for item, each in enumerate(drawn, 1)])
    separator = "\t" if where.name.lower().endswith((".tsv", ".txt")) else ","
    # Without the mark, Excel takes the file for its own code page.
    where.write_bytes(
        codecs.BOM_UTF8 + delimited_header(table.column_names, separator) + delimited_rows(table, separator).tobytes()
    )
    return len(table)


def _row(item: int, sentence: Sentence, verb: Verb) -> dict[str, object]:
    words = [f"[{word}]" if place in verb.members else word for place, word in enumerate(sentence.words, 1)]
    first, last = max(verb.position - 1 - CONTEXT_TOKENS, 0), verb.position + CONTEXT_TOKENS
    text = " ".join(["…"] * (first > 0) + words[first:last] + ["…"] * (last < len(words)))
    return (
        {"item": item, "text": text, "form": verb.form, "lemma": verb.lemma, "reflexive": verb.reflexive}
        | {"label": verb.label, VERDICT: "", "note": ""}
        | {"file": sentence.file, "line": verb.line}
    )


def score_sheet(path: str) -> tuple[list[Score], int]:
    """The score of all labels and then of each, with Wilson's interval; and how many rows have no verdict."""
    sheet = read_sheet(path, ["item", "label", VERDICT])
    verdicts = list(_verdicts(sheet))
    if not verdicts:
        raise VerbariumError(f"{path} has no verdicts yet. In the column {VERDICT}, write y or n for each row.")
    by_label = {label: [right for own, right in verdicts if own == label] for label in sorted(dict(verdicts))}
    groups = {"all": [right for _, right in verdicts]} | by_label
    return [_score(label, rights) for label, rights in groups.items()], len(sheet) - len(verdicts)


def _verdicts(sheet: Sheet) -> Iterator[tuple[str, bool]]:
    first_lines: dict[str, int] = {}
    for line, item, label, cell in zip(sheet.lines, *map(sheet.text, ("item", "label", VERDICT)), strict=True):
        if item and first_lines.setdefault(item, line) != line:
            raise VerbariumError(f"{sheet.path}, lines {first_lines[item]} and {line} are both item {item}. Keep one.")
        if (verdict := cell.lower().removesuffix(".0")) not in (*RIGHT, *WRONG, *UNJUDGED):
            raise VerbariumError(f"{sheet.path}, line {line}: {cell!r} is no verdict. Write y or n, or leave it empty.")
        if verdict not in UNJUDGED:
            if not (item and label):
                raise VerbariumError(
                    f"{sheet.path}, line {line}: a verdict without its item and label. Remove the row."
                )
            yield label.lower(), verdict in RIGHT


def _score(label: str, rights: list[bool]) -> Score:
    low, high = binomtest(sum(rights), len(rights)).proportion_ci(CONFIDENCE, "wilson")
    return Score(label, len(rights), sum(rights), sum(rights) / len(rights), low, high)
