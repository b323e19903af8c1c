"""The readings that Morfeusz 2 and its dictionary (SGJP) give a word."""

import threading
from collections.abc import Iterable
from functools import cache, lru_cache, reduce
from importlib.util import find_spec
from operator import or_
from typing import Any, NamedTuple

from verbarium.errors import VerbariumError
from verbarium.languages.polish import kinds as k
from verbarium.languages.polish.tagsets import read_nkjp

UNKNOWN = "ign"
UNUSUAL = ("daw.", "przest.", "arch.", "rzad.", "gwar.", "reg.", "środ.", "łow.", "indyw.", "niepopr.", "niezal.")
LONGEST_WORD = 50
PREFIXES = "do na nad nade o ob obe od ode po pod pode prze przy roz roze s ś u w we wy wz z za ze"
_one_at_a_time = threading.Lock()


class Reading(NamedTuple):
    kind: int
    traits: int
    lemma: str
    tag: str
    is_usual: bool = True
    """False for what the dictionary marks as old, rare or regional."""
    is_name: bool = False

    @property
    def is_common_word(self) -> bool:
        return self.is_usual and not self.is_name


def require_dictionary() -> None:
    if not find_spec("morfeusz2"):
        raise VerbariumError(
            "Polish verbs are checked against the dictionary of Morfeusz 2, which is not installed: it has no wheel "
            "for Linux on Arm. Install it from source, or take the corpus's tags as they are: --set verbs.check=false"
        )


@cache
def _morfeusz(generates: bool) -> Any:
    import morfeusz2

    # "composite" reads zrobiłem as one word, as our rules do.
    return morfeusz2.Morfeusz(analyse=not generates, generate=generates, praet="composite")


def readings(word: str, whole_only: bool = False) -> list[Reading]:
    """Of the whole word; or, where the dictionary can only split it (żeś, chodźże), of its first part."""
    if not word.isalpha() or len(word) > LONGEST_WORD:
        return []
    with _one_at_a_time:
        found = _morfeusz(False).analyse(word)
    whole = [entry for _, _, entry in found if entry[0] == word]
    first_parts = [entry for start, _, entry in found if not (start or whole_only)]
    return [_reading(*entry[1:]) for entry in whole or first_parts if entry[2] != UNKNOWN]


def aspects_of(infinitive: str) -> int:
    """As traits: both for a verb that has both, and none for one that the dictionary lacks."""
    return reduce(or_, (verb.traits & k.ASPECT for verb in readings(infinitive) if verb.kind == k.INFINITIVE), 0)


def homographs(words: Iterable[str], flexemes: tuple[str, ...]) -> set[str]:
    """Those of the words that are also a common word outside these classes."""
    with _one_at_a_time:
        found = _morfeusz(False).analyse(" ".join(words))
    others = (entry for _, _, entry in found if not entry[2].startswith(flexemes))
    return {entry[0] for entry in others if _reading(*entry[1:]).is_common_word}


def forms(lemma: str, flexemes: tuple[str, ...]) -> list[tuple[str, Reading]]:
    with _one_at_a_time:
        found = _morfeusz(True).generate(lemma)
    return [(entry[0], _reading(*entry[1:])) for entry in found if entry[2].startswith(flexemes)]


def _reading(lemma: str, tag: str, names: list[str], labels: list[str]) -> Reading:
    is_name = bool(names) and "nazwa_pospolita" not in names
    return Reading(*read_nkjp(tag), lemma.partition(":")[0], tag, not labels or _is_usual(*labels), is_name)


@lru_cache(1024)
def _is_usual(*labels: str) -> bool:
    return not any(label in UNUSUAL for listed in labels for label in listed.split(","))
