"""'s and 'd, and words that are written for contractions: which verb each is, if it is one."""

import numpy as np

from verbarium.languages.english import flags as f
from verbarium.languages.english import traits as t
from verbarium.languages.english.clauses import VACANT, is_personal, is_sentence, vacancy
from verbarium.languages.english.compiling import rule
from verbarium.languages.english.phrases import after, before, following, has_object

IS_OR_HAS = f.BE | f.HAVE | f.PRESENT | f.THIRD_SINGULAR


@rule
def _cannot_be_possessed(s: np.ndarray, w: np.ndarray, at: int) -> bool:
    """Whether this word never follows a possessive: its a shame, John's not here."""
    return s[at] & (f.NEGATION | f.ARTICLE) != 0 and not w[at] & t.EVERY and not s[at + 1] & (f.HYPHEN | f.NAME)


@rule
def _predicate_follows(s: np.ndarray, w: np.ndarray, at: int) -> bool:
    """Whether no noun follows for a seeming possessive to own: the soup's cold, John's been away."""
    first = after(s, at, f.ADVERB | f.FLOATING | f.QUOTE)
    if _cannot_be_possessed(s, w, at + 1) or s[first] & (f.GOING | f.GET):
        return True
    if s[first] & f.BE:
        return s[first] & f.PARTICIPLE != 0
    if w[at] & t.HOMOPHONE and s[first] & (f.DETERMINER | f.PREPOSITION | f.PRONOUN | f.OPENER):
        return not w[first] & t.EVERY and not s[first + 1] & f.HYPHEN
    is_adjective = s[first] & f.ADJECTIVE or (w[first] & t.ADJECTIVE and not w[first] & t.NOUN)
    if not (is_adjective or s[first] & (f.PARTICIPLE | f.ING)):
        return False
    end = after(s, first, f.COMMA)
    if s[end] & f.COORDINATOR and s[end + 1] & (f.ADJECTIVE | f.PARTICIPLE | f.NOUN):  # its old and new parts
        return not s[end + 2] & f.NOUN
    return not s[end] & (f.NOUN | f.ADJECTIVE | f.HYPHEN | f.VERB | f.NUMBER | f.QUOTE)


@rule
def reading_of_s(s: np.ndarray, w: np.ndarray, at: int) -> int:
    if w[at - 1] & t.LET:
        return f.PRONOUN | f.ACCUSATIVE
    if s[at] & f.VERB:
        return s[at]
    if is_personal(s, w, at - 1) or s[at - 1] & (f.WH | f.THERE) or w[at - 1] & t.THAT:
        return IS_OR_HAS
    if not s[at - 1] & f.NOMINAL:
        return s[at]
    if (
        w[at + 1] & t.PARTICIPLE and s[at + 1] & f.VERB and s[at + 2] & (f.ARTICLE | f.ACCUSATIVE)
    ):  # Mary's left the house
        return IS_OR_HAS
    is_progressive = w[at + 1] & t.ING and is_sentence(s, w, at)  # John's working today.
    is_verb = (is_progressive or _predicate_follows(s, w, at)) and vacancy(s, w, at)[0] == VACANT
    return IS_OR_HAS if is_verb else s[at]


@rule
def reading_of_homophone(s: np.ndarray, w: np.ndarray, at: int) -> int:
    """Its for it's, your for you're, ill for I'll."""
    previous = before(s, at, f.ADVERB | f.INTERJECTION | f.QUOTE)
    if w[at] & t.FIRST_SINGULAR:
        is_will = s[after(s, at, f.ADVERB)] & f.INFINITIVE and not s[previous] & (f.VERB | f.ARTICLE)
        return f.WILL | f.HAS_SUBJECT if is_will else s[at]
    if s[at] & f.VERB:
        return s[at]
    opens_clause = s[previous] & (f.BREAK | f.COORDINATOR | f.OPENER) or w[previous] & (t.REPORTING | t.CONJUNCTION)
    is_verb = _predicate_follows(s, w, at) if opens_clause or previous < at - 1 else _cannot_be_possessed(s, w, at + 1)
    if w[at] & t.YOU:
        return f.BE | f.PRESENT | f.HAS_SUBJECT if is_verb else s[at]
    lacks_verb = s[previous] & (f.EDGE | f.SUBORDINATOR) and not s[following(s, at, f.TENSED | f.STOP)] & f.TENSED
    return IS_OR_HAS | f.HAS_SUBJECT if is_verb or lacks_verb else s[at]


@rule
def settle_contraction(s: np.ndarray, w: np.ndarray, auxiliary: int, verb: int) -> None:
    """Read 's as is or has, and 'd as had or would, by the verb that follows."""
    if s[auxiliary] & f.MODAL and s[auxiliary] & f.PAST:
        s[auxiliary] &= ~f.MODAL if s[verb] & f.PARTICIPLE else ~(f.HAVE | f.PAST)
    elif s[auxiliary] & f.BE and (s[auxiliary] & f.HAVE or w[auxiliary] & t.CLITIC_S):
        # Many lemmatisers make every 's "be", so that lemma does not decide.
        is_active = w[verb] & t.NEVER_PASSIVE or (has_object(s, verb) and not w[verb] & t.NAMING)
        s[auxiliary] = s[auxiliary] & ~(f.BE | f.HAVE) | (f.HAVE if s[verb] & f.PARTICIPLE and is_active else f.BE)
