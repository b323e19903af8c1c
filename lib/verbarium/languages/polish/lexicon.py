"""Aspectual pairs, and the superlemma of each verb."""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from importlib.resources import files
from itertools import product
from pathlib import PurePath

from verbarium.errors import VerbariumError
from verbarium.files.sheets import read_rows
from verbarium.languages.base import PairList, Use

SIE = " się"
VERB = re.compile(r"[^\W\d_]+(-[^\W\d_]+)*[ćc]( się| sobie)?")
SHOWN_MERGES = 3


def _superlemmas(groups: Sequence[Sequence[str]], by_column: bool, unpaired: frozenset[str]) -> dict[Use, str]:
    """With ``by_column``, each group is an imperfective and a perfective, and serves only tokens of that aspect."""
    listed = {
        Use(verb.removesuffix(SIE), verb.endswith(SIE), perfective): name
        for group, name in zip(groups, map(superlemma, groups), strict=True)
        for column, verb in enumerate(group)
        for perfective in ((bool(column),) if by_column else (False, True))
    }
    # A reflexive that is listed nowhere shares the pair of its plain verb.
    inherited = {Use(use.lemma, True, use.perfective): listed[use] for use in listed if use.lemma + SIE not in unpaired}
    return listed | {use: name for use, name in inherited.items() if use not in listed}


def superlemma(verbs: Iterable[str]) -> str:
    return "#".join(sorted(verb.upper() for verb in verbs))


def _bundled_rows(name: str) -> list[list[str]]:
    lines = (files(__package__) / name).read_text("utf-8").splitlines()
    return [line.split("\t") for line in lines if line and not line.startswith("#")][1:]


def _bundled_unpaired() -> frozenset[str]:
    return frozenset(row[0] for row in _bundled_rows("unpaired.tsv"))


@cache
def bundled_pairs() -> PairList:
    unpaired = _bundled_unpaired()
    return PairList(_superlemmas([row[:2] for row in _bundled_rows("pairs.tsv")], True, unpaired), unpaired)


def _verbs_in(cell: str) -> list[str]:
    """A cell may offer alternatives, and a last się serves them all: opasać/opaść się."""
    verbs = [" ".join(verb.split()) for verb in cell.lower().replace("_", " ").split("/")]
    return [verb.removesuffix(SIE) + SIE for verb in verbs] if verbs[-1].endswith(SIE) else verbs


def _read_pairs(path: str) -> list[tuple[str, str]]:
    """The rows of two infinitives. Titles and a header may stand above them, and notes or counts beside them."""
    pairs: list[tuple[str, str]] = []
    for row in read_rows(path):
        cells = [verbs for verbs in map(_verbs_in, row.cells) if all(map(VERB.fullmatch, verbs))]
        if len(cells) == 2:
            pairs += product(cells[0], cells[1])
        elif pairs or cells:
            raise VerbariumError(
                f"{path}, line {row.line}: a row of the pair list must hold two infinitives, "
                f"such as robić and zrobić, not {' | '.join(row.cells)[:80]!r}."
            )
    if not pairs:
        raise VerbariumError(f"{path} has no pairs. Give two infinitives a row, such as robić and zrobić.")
    return pairs


def _merged(pairs: Iterable[Sequence[str]]) -> list[list[str]]:
    """The sets of verbs that pairs link, directly or through other verbs."""
    group_of: dict[str, set[str]] = {}
    for pair in pairs:
        smaller, larger = sorted((group_of.setdefault(verb, {verb}) for verb in pair), key=len)
        if smaller is not larger:
            larger |= smaller
            group_of |= dict.fromkeys(smaller, larger)
    return sorted(sorted(group) for group in {id(group): group for group in group_of.values()}.values())


def users_pairs(path: str) -> PairList:
    groups = _merged(_read_pairs(path))
    notes = []
    if merged := [group for group in groups if len(group) > 2]:
        examples = ", ".join(superlemma(group) for group in merged[:SHOWN_MERGES])
        notes.append(f"Pairs that share a verb were merged, as in {examples}. Merged superlemmas: {len(merged):,}.")
    unpaired = _bundled_unpaired().difference(*groups)
    return PairList(_superlemmas(groups, False, unpaired), unpaired, PurePath(path).name, tuple(notes))
