"""Verb lemmas: the corpus's own, or LemmInflect's where it gives none."""

from functools import lru_cache

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from verbarium.compute.arrays import as_mask
from verbarium.languages.english import flags as f

_REDUCED = {"gon": "go", "gonna": "go", "goin": "go", "wan": "want", "wanna": "want", "gotta": "get", "let's": "let"}
_NAMED = f.BE | f.HAVE | f.DO | f.WILL | f.MODAL
_LONGEST_FORM = 40


@lru_cache(1 << 18)
def lemma_of(form: str, flags: int) -> str:
    """The flags tell "found" (find) from "to found", and give 's and "don't" their verbs. Modals have no lemma."""
    if flags & _NAMED:
        return "" if flags & (f.WILL | f.MODAL) else "be" if flags & f.BE else "have" if flags & f.HAVE else "do"
    if form in _REDUCED or not 1 < len(form) <= _LONGEST_FORM:
        return _REDUCED.get(form, form)
    from lemminflect import getLemma

    candidates = getLemma(form.removesuffix("in'") + "ing" if form.endswith("in'") else form, "VERB")
    is_inflected = bool(flags & (f.PAST | f.PARTICIPLE | f.ING | f.THIRD_SINGULAR))
    fitting = [lemma for lemma in candidates if (lemma != form) == is_inflected]
    return next(iter([*fitting, *candidates]), form) or form


def verb_lemmas(words: pa.Array, lemmas: pa.Array, flags: np.ndarray) -> pa.DictionaryArray:
    """The lower-case lemma of each verb type."""
    # The lemma of a noun or adjective is no use where the rules choose the verb reading.
    supplied = as_mask(pc.is_in(lemmas, pa.array(["", *_REDUCED]))) | (flags & (_NAMED | f.RATHER_NOT_VERB) > 0)
    forms = pc.replace_substring(pc.utf8_lower(words.filter(supplied)), "’", "'").to_pylist()
    found = pa.array(list(map(lemma_of, forms, flags[supplied].tolist())), pa.string())
    return pc.utf8_lower(pc.replace_with_mask(lemmas, pa.array(supplied), found)).dictionary_encode()
