"""Verbs that are tagged as something else, and other words that are tagged as verbs."""

import numpy as np

from verbarium.languages.english import flags as f
from verbarium.languages.english import traits as t
from verbarium.languages.english.auxiliaries import follows_inverted_subject, free_auxiliary, wants_infinitive
from verbarium.languages.english.clauses import (
    FILLED,
    VACANT,
    conjunct_before,
    has_plural_head,
    is_personal,
    is_plural,
    is_relative_pronoun,
    is_sentence,
    is_subject_pronoun,
    main_verb_precedes,
    may_be_plural,
    subject_start,
    vacancy,
    vacancy_behind,
    verb_ahead,
)
from verbarium.languages.english.compiling import rule
from verbarium.languages.english.phrases import (
    ASIDE,
    after,
    before,
    ends_in_question,
    following,
    has_object,
    is_inverted,
    last,
)

S_FORM = f.PRESENT | f.THIRD_SINGULAR


@rule
def _takes_object(s: np.ndarray, w: np.ndarray, at: int) -> bool:
    """Whether an object follows that could not be the rest of a compound noun."""
    return s[at + 1] & (f.ARTICLE | f.ACCUSATIVE) != 0 and not w[at + 1] & t.CLITIC_S and has_object(s, at)


@rule
def _is_only_verb(s: np.ndarray, w: np.ndarray, at: int) -> bool:
    """Whether the spelling can be nothing but a verb. Any participle can be an adjective."""
    return not w[at] & (t.NOT_VERB | t.FORMULA) and not (w[at] & t.PARTICIPLE and s[at] & f.ADJECTIVE)


@rule
def _looks_like_verb(s: np.ndarray, w: np.ndarray, at: int) -> bool:
    """By its spelling, or by what follows: transports the goods, attempt to win, shows that."""
    if w[at] & t.DOUBTFUL or _is_only_verb(s, w, at) or _takes_object(s, w, at):
        return True
    if not s[at] & f.NOUN or s[at - 1] & f.ADJECTIVE:
        return False
    if s[at + 1] & f.TO:
        return w[at] & t.CATENATIVE != 0 and s[at + 2] & f.INFINITIVE != 0
    reports = w[at] & t.REPORTING and w[at + 1] & t.THAT and s[at + 1] & f.SUBORDINATOR
    return reports != 0 and not s[at - 1] & (f.COMMA | f.COORDINATOR)


@rule
def _is_infinitive(s: np.ndarray, w: np.ndarray, auxiliary: int, at: int) -> bool:
    """It doesn't matter, he did comment on it; but not: will rain come, will in fact come, he did research on it."""
    if s[at] & (f.HEDGE | f.INTERJECTION) or s[after(s, at, f.ADVERB | f.HYPHEN)] & (f.INFINITIVE | f.BARE):
        return False
    if not wants_infinitive(s, w, at):
        stresses = s[auxiliary] & f.DO and s[auxiliary] & f.FINITE and s[auxiliary - 1] & f.NOMINATIVE
        is_object = w[at] & t.ACTIVITY or not s[at] & f.NOUN or s[at] & f.NAME
        return stresses != 0 and not is_object and (s[at + 1] & f.PREPOSITION != 0 or _takes_object(s, w, at))
    if s[at] & f.PREPOSITION and s[at + 1] & (f.ADVERBIAL_NOUN | f.COMMA):
        return False
    return not (at == auxiliary + 1 and s[at] & f.NOUN and is_inverted(s, w, auxiliary))


@rule
def _is_progressive(s: np.ndarray, w: np.ndarray, be: int, at: int) -> bool:
    """She is building a house, they are shopping, it was drizzling; but not: it is shopping, she is charming."""
    if s[be] & f.ING or w[at] & t.STATE or w[at - 1] & t.CONJUNCTION:  # as daring a plan
        return False
    if _takes_object(s, w, at) or (w[be] & t.CLITIC_S and s[be - 1] & f.NOUN):  # the dog's barking
        return True
    if s[at + 1] & (f.NOUN | f.ADJECTIVE) or w[at] & t.ADJECTIVE:
        return False
    subject = before(s, be, f.ADVERB)
    if s[subject] & f.NOMINATIVE or (w[subject] | w[be]) & t.YOU:
        return True
    if w[at] & t.NOUN:
        return False
    if s[at] & f.NOUN and s[at + 1] & (f.PREPOSITION | f.ADVERB):
        return True
    return (w[at] & t.NEVER_PASSIVE != 0 and at == be + 1) or (s[subject] & f.WH != 0 and s[at + 1] & f.COMMA != 0)


@rule
def _form_under_auxiliary(s: np.ndarray, w: np.ndarray, auxiliary: int, at: int) -> int:
    if w[at] & t.BASE:
        return f.INFINITIVE if _is_infinitive(s, w, auxiliary, at) else 0
    if s[at] & f.NAME or s[at + 1] & f.HYPHEN:
        return 0
    if w[at] & t.ING:
        return f.ING if s[auxiliary] & f.BE and _is_progressive(s, w, auxiliary, at) else 0
    if not w[at] & t.PARTICIPLE or s[at + 1] & (f.NOUN | f.ADJECTIVE | f.COMMA | f.COORDINATOR):
        return 0
    if s[auxiliary] & f.BE:
        return f.PARTICIPLE if w[at + 1] & t.BY and not w[at] & t.STATE else 0
    return f.PARTICIPLE if s[auxiliary] & f.HAVE else 0


@rule
def _fits_pronoun(s: np.ndarray, w: np.ndarray, subject: int, at: int, form: int) -> bool:
    """She works, I like it; but not: I like totally forgot, you ready?"""
    if s[after(s, at, ASIDE | f.COMMA)] & f.TENSED:
        return False
    is_adjective = s[at] & (f.INTERJECTION | f.ADJECTIVE) and w[at] & t.ADJECTIVE
    if is_adjective and not s[at + 1] & (f.DETERMINER | f.PRONOUN | f.NUMBER):
        return False
    return form == f.PAST or is_plural(s, w, subject) == (form == f.PRESENT)


@rule
def _form_as_conjunct(s: np.ndarray, at: int, form: int) -> int:
    """It hums and vibrates, they come and repair the roof."""
    conjunct = s[conjunct_before(s, at)]
    if form == f.PRESENT:
        return f.BARE if conjunct & f.VERB and not conjunct & (f.THIRD_SINGULAR | f.PAST) else 0
    return form if conjunct & form == form else 0


@rule
def _may_end_subject(s: np.ndarray, w: np.ndarray, start: int, noun: int) -> bool:
    """Whether a noun stands as a verb would: the price rises in May, prices rise fast; but not: a good sports bar."""
    if not s[noun] & f.NOUN or w[noun + 1] & t.OF:
        return False
    if s[noun + 1] & f.COMMA:  # if the talks stall,
        return s[start] & f.DETERMINER != 0 and s[start - 1] & f.SUBORDINATOR != 0
    if w[noun] & t.BASE and s[noun - 1] & f.PLURAL:
        return not s[noun + 1] & (f.NOUN | f.COORDINATOR | f.BREAK)
    goes_on = s[start] & f.DETERMINER and s[noun + 1] & (f.PREPOSITION | f.TO | f.ADVERB | f.SUBORDINATOR)
    return goes_on != 0 and has_plural_head(s, w, start, noun) == (w[noun] & t.BASE != 0)


@rule
def _is_missing_verb(s: np.ndarray, w: np.ndarray, at: int, form: int) -> bool:
    """Whether a subject agrees with it and has no other verb. The less it is like a verb, the surer that must be."""
    if s[at + 1] & f.FINITE or (s[at - 1] & (f.NUMBER | f.DETERMINER) and form != f.PRESENT):
        return False
    is_likely, start = _looks_like_verb(s, w, at), subject_start(s, w, at)
    if not start or not (is_likely or _may_end_subject(s, w, start, at)):
        return False
    room, clause = vacancy(s, w, at)
    if room == FILLED or not (is_likely or (room == VACANT and is_sentence(s, w, at))):
        return False
    is_unsure = room != VACANT and (w[at] & t.NOT_VERB or s[at + 1] & f.COORDINATOR)
    if is_unsure and (not s[at - 1] & f.NOUN or verb_ahead(s, w, at) or main_verb_precedes(s, w, at)):
        return False
    if form == f.PRESENT:
        return may_be_plural(s, w, clause, at)
    return form == f.PAST or not has_plural_head(s, w, start, at)


@rule
def _completes_question(s: np.ndarray, w: np.ndarray, at: int) -> bool:
    """Where does the river flow from? No other word may be there to be the infinitive."""
    if not (s[at] & s[at - 1] & f.NOUN and follows_inverted_subject(s, w, at) and ends_in_question(s, at)):
        return False
    is_compound = s[at + 1] & f.NOUN and w[at + 1] & t.BASE
    return not is_compound and not s[following(s, at, f.INFINITIVE | f.TENSED | f.STOP)] & f.VERB


@rule
def hidden_form(s: np.ndarray, w: np.ndarray, at: int) -> int:
    """The form of a verb that is tagged as something else, or 0 if the tag may stand."""
    auxiliary = free_auxiliary(s, w, at)
    if auxiliary:
        return _form_under_auxiliary(s, w, auxiliary, at)
    form = f.PRESENT if w[at] & t.BASE else S_FORM if w[at] & t.S_FORM else f.PAST if w[at] & t.PAST else 0
    if not form or s[at + 1] & f.HYPHEN:
        return 0
    previous = before(s, at, f.ADVERB)
    if is_subject_pronoun(s, w, previous):
        return form if _fits_pronoun(s, w, previous, at, form) else 0
    if s[previous] & f.EDGE and s[at + 1] & f.BE:  # attached is a draft
        return f.PARTICIPLE if w[at] & t.PARTICIPLE and not w[at] & (t.BASE | t.NOUN) and not s[at] & f.NAME else 0
    if s[previous] & f.EDGE:  # hope this helps, highly recommend
        goes_on = s[at + 1] & (f.PRONOUN | f.DETERMINER) and not w[at + 1] & t.CLITIC_S
        is_verb = goes_on or w[at + 1] & t.YOU or _is_only_verb(s, w, at)
        return form if form == f.PRESENT and w[at] & t.NEEDS_NO_SUBJECT and is_verb else 0
    if s[at] & (f.NAME | f.INTERJECTION | f.OPENER) or (s[at] & f.PREPOSITION and not s[previous] & f.COORDINATOR):
        return 0
    if is_relative_pronoun(s, w, previous):
        return form if _looks_like_verb(s, w, at) else 0
    if s[previous] & (f.COORDINATOR | f.COMMA):
        return _form_as_conjunct(s, at, form) if _looks_like_verb(s, w, at) and not w[at] & t.DOUBTFUL else 0
    if form == f.PRESENT and _completes_question(s, w, at):
        return f.INFINITIVE
    return form if _is_missing_verb(s, w, at, form) else 0


@rule
def _is_noun(s: np.ndarray, w: np.ndarray, at: int) -> bool:
    """For a spelling that can be one: the works, letters or sounds, a head start, they had these art shows."""
    if s[at - 1] & f.ARTICLE:
        return not w[at - 1] & (t.CLITIC_S | t.HOMOPHONE) and (w[at] & t.DOUBTFUL != 0 or not s[at + 1] & f.NOUN)
    if s[at] & (f.PAST | f.BARE) or _takes_object(s, w, at):
        return False
    if s[at] & f.THIRD_SINGULAR and s[at - 1] & (f.COORDINATOR | f.COMMA) and s[at - 2] & f.PLURAL:
        return not last(s, at, f.THIRD_SINGULAR) and main_verb_precedes(s, w, at)
    if not s[at - 1] & (f.NOUN | f.ADJECTIVE) or s[at - 1] & (f.PLURAL | f.NAME):
        return False
    room, clause = vacancy_behind(s, w, at)
    if not s[at] & f.THIRD_SINGULAR and not may_be_plural(s, w, clause, at):
        return True
    return room == FILLED and not s[last(s, at, f.VERB)] & f.BE  # but: the point is money talks


@rule
def is_no_verb(s: np.ndarray, w: np.ndarray, at: int) -> bool:
    """Whether a word that is tagged as a finite verb is something else."""
    if w[at] & t.AM and s[at - 1] & f.NUMBER:
        return True
    previous = before(s, at, ASIDE)
    if s[at] & f.AUXILIARY or s[previous] & (f.PRONOUN | f.WH) or is_personal(s, w, previous):
        return False
    if w[at] & t.FORMULA:  # welcome back, best regards
        return s[at + 1] & (f.BREAK | f.PREPOSITION | f.ADVERB | f.NAME | f.VERB) != 0
    if w[at] & t.UNKNOWN and not w[at] & t.DOUBTFUL:  # an address or a slip of the pen, outside any sentence
        is_adrift = s[at - 1] & (f.NOUN | f.STOP) and s[at + 1] & (f.BREAK | f.NAME | f.PARTICIPLE)
        return is_adrift != 0 and not s[at] & f.PAST and not is_sentence(s, w, at)
    if w[at] & t.NEVER_VERB:  # but almost any noun can be made a verb
        is_needed = vacancy(s, w, at)[0] == VACANT and is_sentence(s, w, at)
        return not is_needed and not s[at + 1] & (f.PRONOUN | f.ARTICLE)
    return w[at] & t.NOUN != 0 and _is_noun(s, w, at)


@rule
def names_state(s: np.ndarray, w: np.ndarray, at: int) -> bool:
    """Whether a participle that is apt to be an adjective is one here: it is gone, it was amazing, I'm done."""
    be = free_auxiliary(s, w, at)
    if not s[be] & f.BE or w[at + 1] & t.BY or has_object(s, at):
        return False
    if s[at] & f.DO:
        subject = before(s, be, f.ADVERB)
        return s[subject] & f.NOMINATIVE != 0 or w[subject] & t.YOU != 0 or s[at + 1] & f.ING != 0
    return not (s[be] & f.HAVE and w[at] & t.NEVER_PASSIVE)  # he's gone


@rule
def is_name(s: np.ndarray, w: np.ndarray, modal: int) -> bool:
    """Will signed it, then May was late: no subject precedes, and what follows cannot be an infinitive."""
    has_subject = s[modal] & f.HAS_SUBJECT or s[before(s, modal, ASIDE)] & (f.NOMINAL | f.DETERMINER | f.WH)
    is_inflected = s[modal + 1] & f.VERB and w[modal + 1] & (t.PAST | t.S_FORM) and not w[modal + 1] & t.BASE
    return is_inflected != 0 and not has_subject and not s[modal] & f.HAVE and not ends_in_question(s, modal)
