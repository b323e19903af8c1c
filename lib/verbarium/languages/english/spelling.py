"""American spellings made British, by the endings in ``spellings.toml``."""

import tomllib
from functools import cache, lru_cache
from importlib.resources import files

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from verbarium.languages.classes import Endings


def _british_endings() -> dict[str, str]:
    listed = tomllib.loads((files(__package__) / "spellings.toml").read_text("utf-8"))
    endings = {f"^{american}": british for american, british in listed["words"].items()}
    for group in listed["group"]:
        stems = {stem: group["british"].join(stem.rsplit(group["american"], 1)) for stem in group["stems"].split()}
        stems |= {stem: stem for stem in group.get("unchanged", "").split()}
        for suffix in group["suffixes"].split():
            endings |= {stem + suffix.strip("-"): new.lstrip("^") + suffix.strip("-") for stem, new in stems.items()}
    return endings


@cache
def _rules() -> tuple[Endings, list[tuple[int, str]]]:
    """A finder of endings, and for each how many letters to take off and what to put in their place."""
    endings = _british_endings()
    changes = [(0, ""), *((len(american.lstrip("^")), british) for american, british in endings.items())]
    return Endings({american: number for number, american in enumerate(endings, 1)}), changes


@lru_cache(1 << 16)
def _changed(word: str, change: int) -> str:
    length, british = _rules()[1][change]
    ending = word[-length:]
    return word[:-length] + (british.upper() if ending.isupper() else british.title() if ending.istitle() else british)


def respelt(words: pa.Array) -> pa.Array:
    changes = _rules()[0].classify(words)
    american = np.flatnonzero(changes)
    if not len(american):
        return words
    british = list(map(_changed, words.take(american).to_pylist(), changes[american].tolist()))
    return pc.replace_with_mask(words, pa.array(changes > 0), pa.array(british, pa.string()))


def respelt_lemmas(lemmas: pa.Array) -> pa.Array:
    """Only the verb is spelt "practise", so only its lemma can be."""
    return pc.replace_substring(respelt(lemmas), "practice", "practise")
