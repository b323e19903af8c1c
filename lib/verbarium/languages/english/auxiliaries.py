"""Auxiliaries that are still waiting for their verb."""

import numpy as np

from verbarium.languages.english import flags as f
from verbarium.languages.english import traits as t
from verbarium.languages.english.clauses import is_personal, subject_start
from verbarium.languages.english.compiling import rule
from verbarium.languages.english.phrases import (
    ASIDE,
    before,
    between,
    ends_in_question,
    is_inverted,
    last,
    only_adverbials,
    only_subject,
)


@rule
def free_auxiliary(s: np.ndarray, w: np.ndarray, at: int) -> int:
    """The auxiliary whose verb belongs in this very place, or 0: has just _, did she _."""
    previous = before(s, at, ASIDE)
    if is_personal(s, w, previous):
        previous = before(s, previous, f.NEGATION)
        if not (s[previous] & f.AUXILIARY and is_inverted(s, w, previous)):
            return 0
    return previous if s[previous] & f.AUXILIARY and not s[previous] & f.HELPS else 0


@rule
def wants_infinitive(s: np.ndarray, w: np.ndarray, at: int) -> bool:
    """Whether a modal, or a "do" that is negated or asks, leaves this place to an infinitive."""
    auxiliary = free_auxiliary(s, w, at)
    if s[auxiliary] & (f.WILL | f.MODAL):
        return not s[auxiliary] & f.HAVE
    if not (s[auxiliary] & f.DO and s[auxiliary] & f.TENSED):
        return False
    return w[auxiliary] & t.NEGATED != 0 or between(s, auxiliary, at) & (f.NEGATION | f.PRONOUN) != 0


@rule
def follows_inverted_subject(s: np.ndarray, w: np.ndarray, at: int) -> bool:
    """Does the new rule _, where will the money _."""
    auxiliary = max(subject_start(s, w, at) - 1, 0)
    asks = s[auxiliary] & (f.WILL | f.MODAL | f.DO) and not s[auxiliary] & f.HELPS
    return asks != 0 and is_inverted(s, w, auxiliary)


@rule
def wants_participle(s: np.ndarray, w: np.ndarray, at: int) -> bool:
    auxiliary = last(s, at, f.VERB)
    if not s[auxiliary] & (f.HAVE | f.BE) or s[auxiliary] & f.HELPS:
        return False
    if only_adverbials(s, auxiliary, at):
        return True
    may_invert = s[auxiliary] & f.HAVE != 0 or ends_in_question(s, at) or s[auxiliary - 1] & f.WH != 0
    return may_invert and is_inverted(s, w, auxiliary) and only_subject(s, auxiliary, at)
