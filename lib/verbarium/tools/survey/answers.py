"""Reading a survey's key, and the answers that participants gave."""

import math
import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from verbarium.errors import VerbariumError
from verbarium.files.manifests import check_format
from verbarium.files.sheets import SAMPLED_ROWS, Sheet, Source, read_rows, read_sheet
from verbarium.progress import log
from verbarium.tools.survey.items import FORMAT

ITEM = re.compile(r"(?:item|question|q|x|#)?[\s_]*(\d{1,6})(?:[.,]0+|[.:)](?:\s.*)?)?", re.IGNORECASE | re.DOTALL)
ALIASES = {
    **dict.fromkeys(("subject", "respondent", "id", "participant_id", "subject_id"), "participant"),
    **dict.fromkeys(("question", "item_id", "item_number"), "item"),
    **dict.fromkeys(("response", "choice", "option"), "answer"),
}
UNANSWERED = ("", "na", "n/a", "-")


class Option(NamedTuple):
    item: int
    option: str
    text: str
    label: str
    attested: bool
    rank: int
    support: float


class Answer(NamedTuple):
    line: int
    participant: str
    item: int
    text: str


Key = dict[int, list[Option]]


def read_key(path: Source) -> Key:
    sheet = read_sheet(path, (*Option._fields, "format"))
    numbers = [sheet.numbers(name) for name in ("item", "attested", "rank", "support", "format")]
    texts = [sheet.text(name) for name in ("option", "text", "label")]
    key: Key = {}
    for line, letter, text, label, *values in zip(sheet.lines, *texts, *numbers, strict=True):
        item, attested, rank, support, version = values
        check_format(version, FORMAT, path)
        if any(map(math.isnan, values)) or not letter:
            raise VerbariumError(f"{path}, line {line}: a cell is empty. Use the key that `survey draw` wrote.")
        key.setdefault(int(item), []).append(Option(int(item), letter, text, label, bool(attested), int(rank), support))
    for item, options in key.items():
        if sum(each.attested for each in options) != 1 or len({each.option for each in options}) < len(options):
            raise VerbariumError(f"{path}: item {item} needs distinct options, one attested. Use the key as written.")
    if not key:
        raise VerbariumError(f"{path} lists no items. Use the key that `survey draw` wrote.")
    return {item: sorted(key[item]) for item in sorted(key)}


def _plain(text: str) -> str:
    return " ".join(text.casefold().split())


def _long(sheet: Sheet, key: Key) -> Iterator[Answer]:
    for line, participant, item, text in zip(
        sheet.lines, *map(sheet.text, ("participant", "item", "answer")), strict=True
    ):
        number = ITEM.fullmatch(item)
        if not number or int(number[1]) not in key:
            raise VerbariumError(f"{sheet.path}, line {line}: the key has no item {item!r}. Give the item's number.")
        if not participant:
            raise VerbariumError(f"{sheet.path}, line {line}: the participant is missing. Name one in every row.")
        yield Answer(line, participant, int(number[1]), text)


def _wide(sheet: Sheet, key: Key) -> Iterator[Answer]:
    used = {"", "participant", *(f"item_{item}" for item in key)}
    if ignored := [name for name in sheet.columns if name not in used]:
        log.info("%s: ignoring the columns %s.", sheet.path, ", ".join(ignored))
    names = sheet.text("participant") if "participant" in sheet.columns else [""] * len(sheet)
    for item in key:
        for line, name, text in zip(sheet.lines, names, sheet.text(f"item_{item}"), strict=True):
            yield Answer(line, name or f"line {line}", item, text)


def _answers(path: Source, key: Key) -> Iterator[Answer]:
    """From a row for each answer if the header has an item column, and otherwise from one for each participant."""
    opening = [row.cells for row in read_rows(path)[:SAMPLED_ROWS]]
    names = ([_plain(cell).replace(" ", "_") for cell in cells] for cells in opening)
    if any(len(row) > 1 and "item" in map(ALIASES.get, row, row) for row in names):
        return _long(read_sheet(path, ("participant", "item", "answer"), ALIASES), key)
    numbered = {cell: f"item_{int(found[1])}" for cells in opening for cell in cells if (found := ITEM.fullmatch(cell))}
    people = {other: name for other, name in ALIASES.items() if name == "participant"}
    return _wide(read_sheet(path, [f"item_{item}" for item in key], people | numbered), key)


def _spellings(options: list[Option]) -> dict[str, Option]:
    """An answer may be the option's letter, its words, both, or its label."""
    return {
        _plain(spelling): each
        for each in options
        for letter in (each.option, f"{each.option}.", f"{each.option})", f"({each.option})")
        for spelling in (letter, f"{letter} {each.text}", each.text, each.label)
    }


def read_answers(path: Source, key: Key) -> tuple[Counter[Option], int]:
    """How often each option was chosen, and how many participants answered."""
    spellings = {item: _spellings(options) for item, options in key.items()}
    chosen: Counter[Option] = Counter()
    lines: dict[tuple[str, int], int] = {}
    for line, participant, item, text in _answers(path, key):
        if _plain(text) in UNANSWERED:
            continue
        if _plain(text) not in spellings[item]:
            letters = ", ".join(option.option for option in key[item])
            raise VerbariumError(
                f"{path}, line {line}: {text!r} is not an option of item {item}. Give one of {letters}, or its words."
            )
        if (earlier := lines.setdefault((participant, item), line)) != line:
            raise VerbariumError(
                f"{path}, line {line}: {participant} answered item {item} on line {earlier} too. Remove or rename one."
            )
        chosen[spellings[item][_plain(text)]] += 1
    if not chosen:
        raise VerbariumError(f"{path} holds no answers. Fill in a row for each participant.")
    return chosen, len({participant for participant, _ in lines})
