"""Verb groups: each verb is linked to the auxiliary that governs it, and its form is settled.

``governors[verb]`` is that auxiliary's place, or 0. In "has been eaten", eaten points to been, and been to has.
"""

import numpy as np

from verbarium.languages.english import flags as f
from verbarium.languages.english import traits as t
from verbarium.languages.english.base_forms import form_standing_alone, is_set_order
from verbarium.languages.english.clauses import continues_list
from verbarium.languages.english.clitics import settle_contraction
from verbarium.languages.english.compiling import rule
from verbarium.languages.english.phrases import (
    ASIDE,
    REACH,
    after,
    before,
    between,
    is_inverted,
    last,
    modifies_noun,
    only_adverbials,
    only_subject,
)
from verbarium.languages.english.slips import mended

GOVERNABLE = f.INFINITIVE | f.PARTICIPLE | f.ING | f.BARE


@rule
def _form_governed(auxiliary: int, verb: int) -> int:
    """The form that the verb has if this auxiliary governs it, or 0 if it cannot."""
    if verb & f.PARTICIPLE and auxiliary & (f.HAVE | f.BE | f.GET):
        return f.PARTICIPLE
    if verb & f.ING and auxiliary & f.BE:
        return f.ING
    supports = auxiliary & f.DO and auxiliary & (f.FINITE | f.IMPERATIVE | f.INFINITIVE)
    if verb & (f.INFINITIVE | f.BARE) and (supports or auxiliary & (f.WILL | f.MODAL)):
        return f.INFINITIVE
    return 0


@rule
def _is_content_of(s: np.ndarray, w: np.ndarray, noun: int, verb: int) -> bool:
    """Whether an -ing form says what an aim or idea is (the aim is winning), and not what it does (it is spreading)."""
    opener = before(s, noun, f.ADJECTIVE | f.NOUN)
    if w[opener] & t.DEMONSTRATIVE and not s[opener] & f.SUBORDINATOR:  # that part was working
        return False
    changes = s[verb] & f.GET or w[verb] & t.DEVELOPS
    if changes and s[after(s, verb, f.ADVERB)] & f.ADJECTIVE and not s[after(s, verb, f.ADVERB | f.ADJECTIVE)] & f.NOUN:
        return False  # the goal is getting closer
    if w[noun] & t.AIM or not w[verb] & t.DEVELOPS:
        return True
    is_ranked = s[noun - 1] & f.ADJECTIVE  # the best part is working with you
    return is_ranked != 0 and s[verb + 1] & (f.PREPOSITION | f.DETERMINER) != 0


@rule
def _is_copula(s: np.ndarray, w: np.ndarray, be: int, verb: int) -> bool:
    """Whether "be" has a predicate of its own, although only adverbials part it from a participle."""
    if between(s, be, verb) & f.PLACE:  # she is out shopping
        return True
    if s[verb] & f.PARTICIPLE:
        return not s[be] & f.HAVE and modifies_noun(s, w, verb)
    subject = before(s, be, f.ADVERB | f.COMMA)
    if s[subject] & f.THERE or s[subject] & f.DO and not s[be] & f.INFINITIVE:  # what I like doing is reading
        return not s[verb] & f.GOING
    return w[subject] & t.SHELL_NOUN != 0 and not s[verb] & (f.GOING | f.BE) and _is_content_of(s, w, subject, verb)


@rule
def _reaches(s: np.ndarray, w: np.ndarray, auxiliary: int, verb: int) -> bool:
    """Whether what stands between the two may stand inside a group."""
    if only_adverbials(s, auxiliary, verb):
        if s[auxiliary] & f.DO:  # I did, so sit down, and wait
            return not between(s, auxiliary, verb) & f.VERB
        if s[auxiliary] & f.GET:
            return not modifies_noun(s, w, verb) and not between(s, auxiliary, verb) & f.PLACE
        return not (s[auxiliary] & f.BE and _is_copula(s, w, auxiliary, verb))
    gap = between(s, auxiliary, verb)
    if s[auxiliary] & (f.WILL | f.MODAL) and s[verb] & f.INFINITIVE and not gap & (f.VERB | f.STOP | f.COMMA):
        return True
    if s[auxiliary] & f.HAVE and s[verb] & f.BE and not gap & (f.VERB | f.BREAK | f.COORDINATOR):  # had that been so
        return True
    if s[auxiliary] & f.HAVE and not s[auxiliary] & f.BE and s[after(s, auxiliary, ASIDE)] & f.PREPOSITION:
        ends_phrase = not s[verb - 1] & (f.ARTICLE | f.PREPOSITION) or verb == auxiliary + 2  # has since grown
        return ends_phrase and not gap & (f.VERB | f.BREAK)  # has in some towns grown
    return not s[auxiliary] & f.GET and is_inverted(s, w, auxiliary) and only_subject(s, auxiliary, verb)


@rule
def _own_auxiliary(s: np.ndarray, w: np.ndarray, verb: int) -> int:
    for at in range(verb - 1, max(verb - REACH, 0), -1):
        if s[at] & f.AUXILIARY and not s[at] & f.HELPS and _form_governed(s[at], s[verb]) and _reaches(s, w, at, verb):
            return at
    return 0


@rule
def _auxiliary_following(s: np.ndarray, verb: int) -> int:
    """The "be" of a fronted passive: attached is a draft."""
    if not s[verb] & f.PARTICIPLE or not s[before(s, verb, ASIDE)] & f.BREAK:
        return 0
    be = after(s, verb, f.ADVERB)
    return be if s[be] & f.BE and s[be] & f.FINITE and not s[be] & (GOVERNABLE | f.HAVE | f.HAS_SUBJECT) else 0


@rule
def _first_conjunct(s: np.ndarray, w: np.ndarray, verb: int) -> int:
    """The nearest earlier verb of the same form, if this one is joined to it: has come and gone."""
    joint = before(s, verb, ASIDE)
    forms = s[verb] & (GOVERNABLE | f.PAST)
    if forms & (f.BARE | f.INFINITIVE):
        forms |= f.BARE | f.INFINITIVE | f.IMPERATIVE
    if not (s[joint] & f.COORDINATOR or s[joint] & f.COMMA and continues_list(s, verb, forms)):
        return 0
    if s[verb] & f.DO and s[verb] & f.INFINITIVE and s[verb + 1] & f.NEGATION:  # so don't worry
        return 0
    if s[joint] & f.COMMA and w[joint + 1] & t.CONTRASTING:  # I don't know, so ask
        return 0
    if s[verb] & f.BARE and is_set_order(s, w, verb):  # but make sure
        return 0
    if s[verb] & f.BARE:
        order = last(s, joint, f.IMPERATIVE)
        if order and (s[joint] | s[joint - 1]) & f.COMMA:  # stir it while they cook, and serve
            return order
        forms |= f.PRESENT
    for at in range(joint - 1, max(verb - REACH, 0), -1):
        if s[at] & f.STOP:
            break
        is_adjective = s[at] & (f.PARTICIPLE | f.ING) and s[at - 1] & (f.ARTICLE | f.ADJECTIVE | f.HYPHEN)
        if s[at] & forms and not s[at] & f.THIRD_SINGULAR and not is_adjective:
            return at
    return 0


@rule
def _future_going(s: np.ndarray, governors: np.ndarray, to: int) -> int:
    """The "going" of a present "be going to" that ends here, or 0."""
    going = to if s[to] & f.GOING else to - 1
    return going if s[going] & f.GOING and s[governors[going]] & f.PRESENT else 0


@rule
def _link(s: np.ndarray, w: np.ndarray, governors: np.ndarray, verb: int, going_to_future: bool) -> int:
    """Find the verb's auxiliary, if it has one, and return the verb's form."""
    previous = before(s, verb, f.ADVERB | f.QUOTE | f.INTERJECTION)
    if s[previous] & f.TO and s[verb] & (f.INFINITIVE | f.BARE):
        if going_to_future:
            governors[verb] = _future_going(s, governors, previous)
        return f.INFINITIVE
    auxiliary = _own_auxiliary(s, w, verb) or _auxiliary_following(s, verb)
    if auxiliary:
        governors[verb] = auxiliary
        settle_contraction(s, w, auxiliary, verb)
        return _form_governed(s[auxiliary], s[verb])
    conjunct = _first_conjunct(s, w, verb)
    if conjunct == 0:
        return form_standing_alone(s, w, verb)
    shared = governors[conjunct]
    if not (s[shared] & f.BE and s[conjunct] & f.PARTICIPLE and modifies_noun(s, w, verb)):
        governors[verb] = shared
    return s[conjunct] & f.VERB & ~f.MODAL


@rule
def settle(s: np.ndarray, w: np.ndarray, governors: np.ndarray, at: int, going_to_future: bool, check: bool) -> None:
    """Decide what the token is and, if it is a verb, what governs it. Those before it must be settled."""
    if check or w[at] & t.CLITIC_S:
        s[at] = mended(s, w, governors, at)
    if s[at] & GOVERNABLE:
        s[at] = s[at] & ~f.VERB | _link(s, w, governors, at, going_to_future)
        if governors[at]:
            s[governors[at]] |= f.HELPS
