"""Mending taggers' slips: a word takes another reading that its spelling allows, where its place demands it.

The same rules read corrected tags, so a tag stands unless the evidence against it is strong.
"""

import numpy as np

from verbarium.languages.english import flags as f
from verbarium.languages.english import traits as t
from verbarium.languages.english.base_forms import form_of_infinitive, form_of_present
from verbarium.languages.english.clitics import reading_of_homophone, reading_of_s
from verbarium.languages.english.compiling import rule
from verbarium.languages.english.pasts import form_of_participle, form_of_past
from verbarium.languages.english.word_class_slips import hidden_form, is_name, is_no_verb, names_state

_BEFORE_NOUNS = f.ARTICLE | f.PREPOSITION | f.ADJECTIVE | f.HYPHEN


@rule
def needs_reading(flags: int, traits: int, previous_flags: int, previous_traits: int) -> bool:
    """Whether a token is a verb or a contraction, or may prove one. Every token is asked, so this never branches."""
    is_free = (previous_flags & _BEFORE_NOUNS == 0) | (previous_traits & t.CONTRACTED != 0)
    return (flags & f.VERB != 0) | (traits & t.CONTRACTED != 0) | ((traits & t.SUSPECT != 0) & is_free)


@rule
def _form(s: np.ndarray, w: np.ndarray, governors: np.ndarray, verb: int) -> int:
    if s[verb] & f.PAST:
        return form_of_past(s, w, governors, verb)
    if s[verb] & f.PARTICIPLE:
        return form_of_participle(s, w, verb)
    if s[verb] & f.INFINITIVE and not s[verb + 1] & f.HYPHEN:  # push - ups
        return form_of_infinitive(s, w, verb)
    if s[verb] & f.PRESENT and not s[verb] & (f.THIRD_SINGULAR | f.HAS_SUBJECT):
        return form_of_present(s, w, verb)
    return s[verb] & f.VERB


@rule
def mended(s: np.ndarray, w: np.ndarray, governors: np.ndarray, at: int) -> int:
    """The token's flags, in the light of the verbs before it, which are settled, and of the tags after it."""
    if w[at] & t.CLITIC_S:
        return reading_of_s(s, w, at)
    if w[at] & t.HOMOPHONE:
        return reading_of_homophone(s, w, at)
    if not s[at] & f.VERB:
        may_be_verb = w[at] & t.SUSPECT and not s[at - 1] & f.ARTICLE
        return (hidden_form(s, w, at) if may_be_verb else 0) or s[at]
    if s[at] & (f.WILL | f.MODAL):
        is_lexical = w[at] & t.BASE and s[at - 1] & (f.TO | f.WILL | f.MODAL) and s[at + 1] & (f.NOUN | f.ARTICLE)
        if is_lexical:  # we will can the peaches
            return f.INFINITIVE
        return f.NOUN | f.NAME if is_name(s, w, at) else s[at]
    if w[at] & t.SEMI_MODAL and s[at] & f.TENSED and s[at + 1] & f.NEGATION and s[at + 2] & (f.INFINITIVE | f.BARE):
        return f.MODAL  # need not go
    if w[at] & t.SYMBOL or (s[at] & (f.PRESENT | f.PAST | f.BARE) and is_no_verb(s, w, at)):
        return f.NOUN
    if w[at] & t.STATE and names_state(s, w, at):
        return f.ADJECTIVE
    return s[at] & ~f.VERB | _form(s, w, governors, at)
