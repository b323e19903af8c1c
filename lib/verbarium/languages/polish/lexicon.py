"""Aspectual pairs, and the superlemma of each verb."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from itertools import product

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import xxhash

from verbarium.errors import VerbariumError
from verbarium.files.sheets import read_rows

SIE = " się"
VERB = re.compile(r"[^\W\d_]+(-[^\W\d_]+)*[ćc]( się| sobie)?")
UNLISTED = -1
NO_SUPERLEMMA = 0
BOTH_ASPECTS = (0, 1)
SHOWN_MERGES = 3


@dataclass(frozen=True)
class Lexicon:
    verbs: pa.Array
    """Lemmas, without się."""
    codes: np.ndarray
    """Indices into ``superlemmas`` by verb, reflexivity and perfectivity. A last row serves unlisted verbs."""
    superlemmas: pa.Array
    """The first is empty."""
    unpaired: frozenset[str]
    notes: tuple[str, ...] = ()

    @property
    def fingerprint(self) -> str:
        names = "\n".join([*self.verbs.to_pylist(), *self.superlemmas.to_pylist()])
        return xxhash.xxh3_64_hexdigest(names.encode() + self.codes.tobytes())

    def look_up(self, lemmas: pa.Array) -> np.ndarray:
        """The rows of ``codes`` for these lemmas."""
        return self.codes[pc.index_in(lemmas, self.verbs).fill_null(UNLISTED).to_numpy()]


def _lexicon(
    groups: Sequence[Sequence[str]], by_column: bool, unpaired: frozenset[str], notes: tuple[str, ...] = ()
) -> Lexicon:
    """With ``by_column``, each group is an imperfective and a perfective, and serves only tokens of that aspect."""
    entries = [
        (verb, aspect, code)
        for code, group in enumerate(groups, 1)
        for column, verb in enumerate(group)
        for aspect in ((column,) if by_column else BOTH_ASPECTS)
    ]
    blocked = [(verb, aspect, NO_SUPERLEMMA) for verb in unpaired if verb.endswith(SIE) for aspect in BOTH_ASPECTS]
    rows = {verb: row for row, verb in enumerate(sorted({entry[0].removesuffix(SIE) for entry in entries + blocked}))}
    codes = np.full((len(rows) + 1, 2, 2), UNLISTED, np.int32)
    places = [
        4 * rows[verb.removesuffix(SIE)] + 2 * verb.endswith(SIE) + aspect for verb, aspect, _ in blocked + entries
    ]
    codes.put(places, [code for _, _, code in blocked + entries])
    codes[:, 1] = np.where(codes[:, 1] == UNLISTED, codes[:, 0], codes[:, 1])
    names = ["", *(superlemma(group) for group in groups)]
    return Lexicon(pa.array(list(rows), pa.string()), codes.clip(NO_SUPERLEMMA), pa.array(names), unpaired, notes)


def superlemma(verbs: Iterable[str]) -> str:
    return "#".join(sorted(verb.upper() for verb in verbs))


def _bundled_rows(name: str) -> list[list[str]]:
    lines = (files(__package__) / name).read_text("utf-8").splitlines()
    return [line.split("\t") for line in lines if line and not line.startswith("#")][1:]


def _bundled_unpaired() -> frozenset[str]:
    return frozenset(row[0] for row in _bundled_rows("unpaired.tsv"))


@cache
def bundled_lexicon() -> Lexicon:
    return _lexicon([row[:2] for row in _bundled_rows("pairs.tsv")], True, _bundled_unpaired())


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


def users_lexicon(path: str) -> Lexicon:
    groups = _merged(_read_pairs(path))
    notes = []
    if merged := [group for group in groups if len(group) > 2]:
        examples = ", ".join(superlemma(group) for group in merged[:SHOWN_MERGES])
        notes.append(f"Pairs that share a verb were merged, as in {examples}. Merged superlemmas: {len(merged):,}.")
    return _lexicon(groups, False, _bundled_unpaired().difference(*groups), tuple(notes))
