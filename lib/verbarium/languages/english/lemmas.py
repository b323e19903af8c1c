"""Verb lemmas: the corpus's own, or LemmInflect's where it gives none or one that the word cannot have."""

from functools import lru_cache

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from verbarium.compute.arrays import as_mask
from verbarium.languages.english import flags as f
from verbarium.languages.english import traits as t
from verbarium.languages.english.lexicon import lexicon
from verbarium.languages.english.words import spelling_of

_REDUCED = {
    **dict.fromkeys(("gon", "gonna", "goin"), "go"),
    **dict.fromkeys(("wan", "wanna"), "want"),
    **{"gotta": "get", "let's": "let", "dunno": "know"},
}
_NAMED = f.BE | f.HAVE | f.DO | f.WILL | f.MODAL
_LONGEST_FORM = 40


@lru_cache(1 << 18)
def _lemma_of(form: str, entry: int, given: str, flags: int) -> str:
    """The flags tell "found" (find) from "to found", and give 's and "don't" their verbs. Modals have no lemma."""
    if flags & _NAMED:
        return "" if flags & (f.WILL | f.MODAL) else "be" if flags & f.BE else "have" if flags & f.HAVE else "do"
    if form in _REDUCED or not 1 < len(form) <= _LONGEST_FORM:
        return _REDUCED.get(form, form)
    spelling = spelling_of(flags)
    known = lexicon().lemmas(entry, spelling)
    if given in known or given and not known:
        return given
    return known[0] if len(known) == 1 else _guessed(form, is_inflected=spelling != t.BASE)


def _guessed(form: str, is_inflected: bool) -> str:
    from lemminflect import getLemma

    candidates = getLemma(form.removesuffix("in'") + "ing" if form.endswith("in'") else form, "VERB")
    fitting = [lemma for lemma in candidates if (lemma != form) == is_inflected]
    return next(iter([*fitting, *candidates]), form) or form


def verb_lemmas(words: pa.Array, entries: np.ndarray, lemmas: pa.Array, flags: np.ndarray) -> pa.Array:
    """The lower-case lemma of each verb, from its word, that word's entry in the lexicon and the corpus's lemma."""
    lemmas, known = pc.utf8_lower(lemmas), np.flatnonzero(lexicon().traits[entries] & t.VERB)
    is_open = as_mask(pc.is_in(lemmas, pa.array(["", *_REDUCED]))) | (flags & _NAMED > 0)
    is_open[known] |= ~lexicon().is_only_lemma(entries[known], lemmas.take(known))
    forms = pc.replace_substring(pc.utf8_lower(words.filter(is_open)), "’", "'").to_pylist()
    given = lemmas.filter(is_open).to_pylist()
    found = list(map(_lemma_of, forms, entries[is_open].tolist(), given, flags[is_open].tolist()))
    return pc.replace_with_mask(lemmas, pa.array(is_open), pa.array(found, pa.string()))
