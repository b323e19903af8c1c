"""What a contraction stands for, once its sentence's groups are known."""

import numpy as np

from verbarium.languages.english import contractions as c
from verbarium.languages.english import flags as f
from verbarium.languages.english import traits as t
from verbarium.languages.english.clauses import is_plural
from verbarium.languages.english.compiling import rule
from verbarium.languages.english.phrases import after, before


@rule
def _sense_of_aint(s: np.ndarray, w: np.ndarray, at: int) -> int:
    subject = before(s, at, f.ADVERB)
    if not s[subject] & (f.NOMINAL | f.DETERMINER):
        subject = after(s, at, f.NEGATION)
    takes_base = is_plural(s, w, subject)
    if not s[at] & f.BE:
        return c.HAVE if takes_base else c.HAS
    return c.AM if w[subject] & t.FIRST_SINGULAR else c.ARE if takes_base else c.IS


@rule
def sense_of(s: np.ndarray, w: np.ndarray, at: int) -> int:
    if w[at] & t.CLITIC_S and s[at] & f.ACCUSATIVE:
        return c.US
    if s[at] & f.TO and not s[at] & f.VERB:
        return c.AS_LISTED if s[at - 1] & f.VERB else c.UNCONTRACTED
    if not s[at] & (f.VERB | f.NEGATION | f.ACCUSATIVE):  # John's, ca 1900, vitamin D
        return c.UNCONTRACTED
    if w[at] & t.CLITIC_S:
        return c.IS if s[at] & f.BE else c.HAS if s[at] & f.HAVE else c.DOES
    if w[at] & t.AINT:
        return _sense_of_aint(s, w, at)
    if s[at] & f.DO:
        return c.DID
    is_had = w[at + 1] & t.BETTER if s[at] & f.MODAL else s[at] & f.HAVE and s[at] & f.PAST
    return c.HAD if is_had else c.AS_LISTED
