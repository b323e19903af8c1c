"""Checking a batch's types against the dictionary. Only those that its index doubts are looked up, each once."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
import pyarrow as pa

from verbarium.compute.hashing import hash_strings, rehash
from verbarium.languages.polish import kinds as k
from verbarium.languages.polish.dictionary import Reading
from verbarium.languages.polish.verb_forms import CONFIRMED, DOUBTFUL, look_up
from verbarium.languages.polish.verdicts import MENDED, Verdict, correction, verdict

MOST_VERDICTS_KEPT = 500_000


class Types(NamedTuple):
    """A batch's types as the tagger read them."""

    word: pa.Array
    tag: pa.DictionaryArray
    kind: np.ndarray
    traits: np.ndarray
    lemma: pa.DictionaryArray
    """Empty for what was not tagged as a verb."""
    written_lemma: Callable[[np.ndarray], pa.Array]
    """The corpus's own, for these types."""


class Change(NamedTuple):
    verdict: Verdict
    corrections: tuple[str, str]
    """What the usual reading corrects, and what the other does."""


# By a hash of the word, the lemma and the tag. None where the tagger was right.
_changes: dict[int, Change | None] = {}


def check(types: Types) -> dict[int, Change]:
    """For each type that the tagger may have read wrongly."""
    lemmas = hash_strings(types.lemma.dictionary).take(types.lemma.indices.to_numpy())
    found = look_up(types.word, lemmas, types.kind, types.traits)
    doubted = np.flatnonzero((found == DOUBTFUL) | (found != CONFIRMED) & k.among(types.kind, MENDED))
    tags = hash_strings(types.tag.dictionary).take(types.tag.indices.to_numpy().take(doubted))
    written = types.written_lemma(doubted)
    keys = rehash(rehash(hash_strings(types.word.take(doubted)), 0) + hash_strings(written), 1) + tags

    if len(_changes) > MOST_VERDICTS_KEPT:
        _changes.clear()
    known = [_changes.get(key, False) for key in keys.tolist()]
    new = np.array([at for at, change in enumerate(known) if change is False], np.int64)
    rows = doubted[new]
    texts = (column.take(rows).cast(pa.string()).to_pylist() for column in (types.word, types.lemma, types.tag))
    numbers = (column.tolist() for column in (new, keys[new], types.kind[rows], types.traits[rows]))
    for at, key, kind, traits, word, lemma, tag, own in zip(
        *numbers, *texts, written.take(new).to_pylist(), strict=True
    ):
        known[at] = _changes[key] = _change(word, Reading(kind, traits, lemma if kind in k.VERBS else own, tag))
    return {row: change for row, change in zip(doubted.tolist(), known, strict=True) if isinstance(change, Change)}


def _change(word: str, tagged: Reading) -> Change | None:
    found = verdict(word, tagged)
    corrections = correction(tagged, found.usual), correction(tagged, found.other) if found.other else ""
    return Change(found, corrections) if any(corrections) else None
