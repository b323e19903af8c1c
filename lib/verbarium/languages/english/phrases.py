"""What stands around and between verbs.

``s`` holds one sentence's flags, with an ``EDGE`` at each end, and ``w`` its words' traits. The other arguments are
places in them.
"""

import numpy as np

from verbarium.languages.english import flags as f
from verbarium.languages.english import traits as t
from verbarium.languages.english.compiling import rule

REACH = 40
"""No rule looks further than this many tokens, so an endless sentence costs no more than its length."""
ASIDE = f.ADVERB | f.INTERJECTION | f.QUOTE | f.FLOATING


@rule
def before(s: np.ndarray, at: int, skipped: int) -> int:
    """The nearest earlier token that has none of the ``skipped`` flags."""
    limit = at - REACH
    at -= 1
    while s[at] & skipped and at > limit:
        at -= 1
    return at


@rule
def after(s: np.ndarray, at: int, skipped: int) -> int:
    limit = at + REACH
    at += 1
    while s[at] & skipped and at < limit:
        at += 1
    return at


@rule
def last(s: np.ndarray, at: int, wanted: int) -> int:
    """The nearest earlier token with one of the ``wanted`` flags, or the sentence's edge."""
    for earlier in range(at - 1, max(at - REACH, 0), -1):
        if s[earlier] & wanted:
            return earlier
    return 0


@rule
def following(s: np.ndarray, at: int, wanted: int) -> int:
    """The nearest later token with one of the ``wanted`` flags, or an edge."""
    for later in range(at + 1, at + REACH):
        if s[later] & (wanted | f.EDGE):
            return later
    return 0


@rule
def between(s: np.ndarray, left: int, right: int) -> int:
    """All the flags of the tokens between two places."""
    flags = 0
    for at in range(left + 1, right):
        flags |= s[at]
    return flags


@rule
def ends_in_question(s: np.ndarray, at: int) -> bool:
    return s[following(s, at, f.STOP)] & f.QUESTION != 0


@rule
def _end_of_adverbial(s: np.ndarray, at: int, verb: int) -> int:
    """The last token of an adverbial or parenthesis that starts here, or 0 if none does."""
    if s[at] & f.OPENING:
        return following(s, at, f.CLOSING)
    if s[at] & (f.COORDINATOR | f.COMMA) and s[at - 1] & (f.ADVERB | f.COMMA) and s[verb - 1] & f.ADVERB:
        joint = before(s, verb, f.ADVERB)  # was slowly but surely rising
        if joint >= at and s[joint] & f.COORDINATOR and not (s[at - 1] | s[verb - 1]) & (f.NEGATION | f.PLACE):
            return at
    if s[at] & (f.COMMA | f.STOP | f.HYPHEN):  # has, as we know, left; was, uh, leaving
        closing = before(s, verb, ASIDE)
        if closing > at and s[closing] == s[at]:
            return closing
        return at if (s[at - 1] | s[at + 1]) & f.INTERJECTION else 0
    if s[at + 1] & f.HYPHEN and at + 2 == verb:  # was co - written, but not: is life - changing
        return 0 if s[at] & f.NOUN and s[verb] & f.ING else at + 1
    if s[at] & ASIDE:
        return at
    if s[at] & f.HEDGE and s[at + 1] & (f.PREPOSITION | f.ADVERB):
        return at + 1
    noun = at
    while s[noun] & (f.PREPOSITION | f.DETERMINER | f.ADJECTIVE) and not s[noun] & f.ADVERBIAL_NOUN and noun < verb:
        noun += 1
    return noun if s[noun] & f.ADVERBIAL_NOUN and not s[at] & f.ARTICLE else 0  # is in fact leaving


@rule
def only_adverbials(s: np.ndarray, left: int, verb: int) -> bool:
    at = left + 1
    while at < verb:
        end = _end_of_adverbial(s, at, verb)
        if not at <= end < verb:
            return False
        at = end + 1
    return True


@rule
def is_inverted(s: np.ndarray, w: np.ndarray, auxiliary: int) -> bool:
    """Whether the subject follows: has she left, what did it cost, never had the town seen."""
    if not s[auxiliary] & (f.FINITE | f.BARE) or s[auxiliary] & f.HAS_SUBJECT:
        return False
    first = after(s, auxiliary, f.ADVERB)
    subject = s[first]
    if subject & f.NOMINATIVE or s[auxiliary] & f.DO and w[first] & t.YOU and s[first + 1] & f.INFINITIVE:
        return True
    previous = before(s, auxiliary, ASIDE)
    opener = last(s, auxiliary, f.WH | f.VERB | f.BREAK | f.PRONOUN | f.INVERTING)
    asks = (s[opener] | s[auxiliary]) & f.WH != 0
    if (
        not asks
        and not s[opener] & f.INVERTING
        and not s[previous] & (f.BREAK | f.HYPHEN | f.COORDINATOR | f.SUBORDINATOR)
    ):
        return False
    if s[auxiliary] & (f.DO | f.WILL | f.MODAL) or ends_in_question(s, auxiliary):
        return True
    if s[previous] & f.WH and not w[previous] & t.RELATIVE and s[auxiliary] & f.BE and subject & f.DETERMINER:
        return True  # where is the key kept
    fronted = s[opener] & f.INVERTING and s[opener - 1] & (f.BREAK | f.COORDINATOR) and previous < opener
    if fronted or s[auxiliary - 1] & f.INVERTING or subject & f.PRONOUN and not subject & f.ACCUSATIVE:
        return True
    opens_with_had = s[auxiliary] & f.HAVE and s[auxiliary] & f.PAST and auxiliary == 1
    return opens_with_had != 0 and s[following(s, auxiliary, f.MODAL)] & f.MODAL != 0  # had the dam held, it would


@rule
def only_subject(s: np.ndarray, auxiliary: int, verb: int) -> bool:
    """Whether one noun phrase, and adverbials, fill the gap."""
    first = after(s, auxiliary, f.ADVERB | f.QUOTE)
    if first >= verb or s[first] & f.THERE and s[auxiliary] & f.BE:
        return False
    if s[first] & f.PRONOUN and only_adverbials(s, first, verb):
        return True
    head = before(s, verb, f.ADVERB | f.QUOTE | f.CLOSING)
    ends_relative = s[head] & f.FINITE and between(s, auxiliary, head) & f.WH  # will those who left come back
    if not (s[head] & (f.NOMINAL | f.DETERMINER) or ends_relative) or s[head] & f.ARTICLE:
        return False
    if s[auxiliary] & (f.DO | f.WILL | f.MODAL):
        return not between(s, auxiliary, verb) & f.STOP
    for at in range(first + 1, verb):
        if s[at] & f.ARTICLE and s[at - 1] & (f.PRONOUN | f.DETERMINER) and not s[at - 1] & f.FLOATING:
            return False  # is this a picture taken in May
    return not between(s, auxiliary, verb) & (f.FINITE | f.STOP | f.COMMA | f.SUBORDINATOR | f.WH)


@rule
def modifies_noun(s: np.ndarray, w: np.ndarray, participle: int) -> bool:
    """Whether a participle that might be passive is an adjective instead: they are trained nurses."""
    noun = s[after(s, participle, f.ADJECTIVE)]
    return noun & f.NOUN != 0 and not noun & (f.ADVERBIAL_NOUN | f.NAME) and not w[participle] & t.KEEPS_OBJECT


@rule
def has_object(s: np.ndarray, verb: int) -> bool:
    """Whether a noun phrase follows that is neither an adverbial (every day) nor another verb's subject."""
    if not s[verb + 1] & (f.DETERMINER | f.NOUN | f.PRONOUN | f.NUMBER) or s[verb + 1] & (f.NOMINATIVE | f.THERE):
        return False
    if s[verb + 1] & f.FLOATING:
        return False
    head = after(s, verb, f.DETERMINER | f.ADJECTIVE | f.NUMBER)
    return not s[head] & f.ADVERBIAL_NOUN
