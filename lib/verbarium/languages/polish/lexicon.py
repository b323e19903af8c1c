"""Aspectual pairs, and the superlemma of each verb."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from importlib.resources import files
from itertools import product
from pathlib import PurePath

from verbarium.errors import VerbariumError
from verbarium.files.sheets import read_rows
from verbarium.languages.base import PairList, Use
from verbarium.languages.polish.dictionary import aspects_of, require_dictionary
from verbarium.languages.polish.kinds import IMPERFECTIVE, PERFECTIVE

SIE = " się"
VERB = re.compile(r"[^\W\d_]+(-[^\W\d_]+)*[ćc]( się| sobie)?")
ASPECT_NAME = re.compile(r"\b(?:(?P<imperfective>imperf|impf|ipf|ndk|niedok)|perf|pf|dk|dok)", re.IGNORECASE)
SHOWN_MERGES = 3

Pair = tuple[str, str]


def superlemma(verbs: Iterable[str]) -> str:
    return "#".join(sorted({verb.upper() for verb in verbs}))


def _use(verb: str, perfective: bool) -> Use:
    return Use(verb.removesuffix(SIE), verb.endswith(SIE), perfective)


def _merged(rows: Iterable[Sequence[Use]]) -> Iterable[list[Use]]:
    """The sets of verbs that rows link, directly or through other verbs."""
    group_of: dict[Use, list[Use]] = {}
    for first, *partners in rows:
        for partner in partners:
            smaller, larger = sorted((group_of.setdefault(use, [use]) for use in (first, partner)), key=len)
            if smaller is not larger:
                larger += smaller
                group_of |= dict.fromkeys(smaller, larger)
    return {id(group): group for group in group_of.values()}.values()


def _pair_list(ordered: Iterable[Sequence[str]], unordered: Iterable[Pair] = ()) -> PairList:
    """An ordered pair is an imperfective and a perfective, and serves only tokens of those aspects."""
    rows = [[_use(imperfective, False), _use(perfective, True)] for imperfective, perfective in ordered]
    rows += [[_use(verb, perfective) for verb in pair for perfective in (False, True)] for pair in unordered]
    listed: dict[Use, str] = {}
    paired: set[str] = set()
    for group in _merged(rows):
        verbs = [use.lemma + SIE * use.reflexive for use in group]
        paired.update(verbs)
        listed |= dict.fromkeys(group, superlemma(verbs))
    unpaired = frozenset(row[0] for row in _bundled_rows("unpaired.tsv")) - paired
    # A reflexive that is listed nowhere shares the pair of its plain verb.
    inherited = {Use(use.lemma, True, use.perfective): listed[use] for use in listed if use.lemma + SIE not in unpaired}
    return PairList(inherited | listed, unpaired, r"^\pL+[ćc]$")


def _bundled_rows(name: str) -> list[list[str]]:
    lines = (files(__package__) / name).read_text("utf-8").splitlines()
    return [line.split("\t") for line in lines if line and not line.startswith("#")][1:]


@cache
def bundled_pairs() -> PairList:
    return _pair_list(_bundled_rows("pairs.tsv"))


def _verbs_in(cell: str) -> list[str]:
    """A cell may offer alternatives, and a last się serves them all: opasać/opaść się."""
    verbs = [" ".join(verb.split()) for verb in cell.lower().replace("_", " ").split("/")]
    return [verb.removesuffix(SIE) + SIE for verb in verbs] if verbs[-1].endswith(SIE) else verbs


def _read_pairs(path: str) -> Iterator[tuple[Pair, bool]]:
    """The rows of two infinitives, and whether a header shows the first to be the imperfective.

    Titles and a header may stand above them, and notes or counts beside them.
    """
    named: list[bool] = []
    has_begun = False
    for row in read_rows(path):
        cells = [verbs for verbs in map(_verbs_in, row.cells) if all(map(VERB.fullmatch, verbs))]
        if len(cells) == 2:
            has_begun = True
            pairs = product(cells[1], cells[0]) if named == [False, True] else product(cells[0], cells[1])
            yield from ((pair, sorted(named) == [False, True]) for pair in pairs)
        elif has_begun or cells:
            raise VerbariumError(
                f"{path}, line {row.line}: a row of the pair list must hold two infinitives, "
                f"such as robić and zrobić, not {' | '.join(row.cells)[:80]!r}."
            )
        else:
            named = [bool(name["imperfective"]) for name in map(ASPECT_NAME.search, row.cells) if name] or named
    if not has_begun:
        raise VerbariumError(f"{path} has no pairs. Give two infinitives a row, such as robić and zrobić.")


def _order_by_dictionary(pair: Pair) -> Pair | None:
    """The imperfective and the perfective, if only one order is possible."""
    aspects = {verb: aspects_of(verb.partition(" ")[0]) for verb in pair}
    orders = [(a, b) for a, b in (pair, pair[::-1]) if aspects[a] & IMPERFECTIVE and aspects[b] & PERFECTIVE]
    return orders[0] if len(orders) == 1 else None


def users_pairs(path: str, consults_dictionary: bool) -> PairList:
    if consults_dictionary:
        require_dictionary()
    ordered, unordered = [], []
    for pair, is_ordered in _read_pairs(path):
        if found := (consults_dictionary and _order_by_dictionary(pair)) or (is_ordered and pair):
            ordered.append(found)
        else:
            unordered.append(pair)
    if (pairs := _pair_list(ordered, unordered)) == bundled_pairs():
        return pairs
    notes = []
    if merged := sorted({name for name in pairs.superlemmas.values() if name.count("#") > 1}):
        examples = ", ".join(merged[:SHOWN_MERGES])
        notes.append(f"Pairs that share a verb were merged, as in {examples}. Merged superlemmas: {len(merged):,}.")
    return replace(pairs, file=PurePath(path).name, notes=tuple(notes))
