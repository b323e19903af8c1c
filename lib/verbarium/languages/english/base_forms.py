"""Present, imperative or infinitive: one spelling serves all three, and taggers often take one for another."""

import numpy as np

from verbarium.languages.english import flags as f
from verbarium.languages.english import traits as t
from verbarium.languages.english.auxiliaries import follows_inverted_subject, wants_infinitive
from verbarium.languages.english.clauses import (
    FILLED,
    VACANT,
    conjunct_before,
    continues_list,
    is_plural,
    is_relative_pronoun,
    is_subject_pronoun,
    main_verb_precedes,
    may_be_plural,
    resumes_subject,
    subject_start,
    vacancy,
    verb_ahead,
)
from verbarium.languages.english.compiling import rule
from verbarium.languages.english.phrases import ASIDE, REACH, after, before, between, ends_in_question, last


@rule
def is_set_order(s: np.ndarray, w: np.ndarray, verb: int) -> bool:
    """Please sit, make sure, feel free, let me: these are imperatives even after "and"."""
    if s[verb - 1] & f.INTERJECTION and w[verb - 1] & t.FORMULA:
        return True
    if not s[before(s, verb, ASIDE)] & (f.BREAK | f.COORDINATOR):
        return False
    if w[verb] & t.CAUSATIVE and s[verb + 1] & f.ACCUSATIVE:
        return True
    return w[verb] & (t.CAUSATIVE | t.PERCEPTION) != 0 and w[verb + 1] & t.URGING != 0


@rule
def _may_be_governed(s: np.ndarray, w: np.ndarray, verb: int) -> bool:
    """Whether an earlier word may call for an infinitive or subjunctive here: will, let, saw, insist."""
    for at in range(verb - 1, max(verb - REACH, 0), -1):
        if s[at] & f.STOP:
            break
        is_free = not s[at] & f.HELPS
        supports = s[at] & (f.WILL | f.MODAL | f.DO) and s[at] & (f.TENSED | f.INFINITIVE)
        if (supports and is_free) or w[at] & t.MANDATIVE:
            return True
        takes_infinitive = w[at] & (t.CAUSATIVE | t.PERCEPTION) or (s[at] & f.HAVE and is_free)
        if takes_infinitive and not between(s, at, verb) & (f.FINITE | f.OPENER):
            return True
    return False


@rule
def _is_in_adverbial_clause(s: np.ndarray, w: np.ndarray, verb: int) -> bool:
    """Whether a word such as "if" or "when" opens the verb's clause."""
    for at in range(verb - 1, max(verb - REACH, 0), -1):
        if s[at] & f.OPENER or w[at] & t.CONJUNCTION:
            return not is_relative_pronoun(s, w, at)
        if s[at] & (f.VERB | f.BREAK):
            break
    return False


@rule
def _is_second_present(s: np.ndarray, w: np.ndarray, conjunct: int, verb: int) -> bool:
    """They come in and sit down; but not: if they come in, sit down; you look fine, but check."""
    if not s[conjunct] & f.PRESENT or s[conjunct] & f.THIRD_SINGULAR or s[verb + 1] & f.NEGATION:
        return False
    if s[conjunct] & f.BE and s[conjunct] & f.HELPS and s[verb] & f.HAVE:  # I am off, and have a nice day
        return False
    rival = last(s, conjunct, f.IMPERATIVE | f.INFINITIVE | f.STOP)
    is_inside_rival = s[rival] & f.INFINITIVE and not between(s, rival, conjunct) & (f.COMMA | f.COORDINATOR)
    if s[rival] & f.IMPERATIVE or is_inside_rival:  # to see what they want and leave
        return False
    joint, is_adverbial = before(s, verb, ASIDE), _is_in_adverbial_clause(s, w, conjunct)
    if s[joint] & f.COORDINATOR:
        return not (s[joint - 1] & f.COMMA and (is_adverbial or w[joint] & t.CONTRASTING))
    if is_adverbial or w[joint + 1] & t.CONTRASTING or not main_verb_precedes(s, w, verb):
        return False
    if between(s, joint - 2, verb) & (f.QUOTE | f.CLOSING | f.INTERJECTION):
        return False
    may_introduce = s[conjunct] & f.AUXILIARY or w[conjunct] & t.REPORTING  # I mean, look
    return not may_introduce or continues_list(s, verb, f.INFINITIVE | f.PRESENT)


@rule
def _has_plural_subject(s: np.ndarray, w: np.ndarray, verb: int) -> bool:
    """Whether a noun phrase before it agrees with a base form and has no other verb."""
    previous = before(s, verb, ASIDE)
    room, start = vacancy(s, w, verb)
    if room == FILLED or not may_be_plural(s, w, start, verb):
        return False
    if s[previous] & f.COMMA:
        is_addressed = between(w, start - 1, verb) & t.YOU  # those of you who can, stay
        return not is_addressed and not s[conjunct_before(s, verb)] & f.INFINITIVE and resumes_subject(s, w, verb)
    if room == VACANT:
        return True
    if s[start] & (f.PREPOSITION | f.TO | f.OPENER) or between(s, start - 1, verb) & (f.INFINITIVE | f.IMPERATIVE):
        return False
    if s[previous] & f.PLURAL:
        return not s[verb + 1] & f.WH
    is_only_verb = start == 1 and not main_verb_precedes(s, w, verb) and not verb_ahead(s, w, verb)
    return is_only_verb and s[verb - 1] & f.NOUN != 0


@rule
def _asks(s: np.ndarray, w: np.ndarray, verb: int) -> bool:
    """Do you mind? Have the others left?"""
    if not s[verb] & (f.DO | f.HAVE):
        return False
    subject = after(s, verb, f.NEGATION)
    if s[subject] & f.PRONOUN and w[subject] & t.PLURAL:
        return True
    return s[subject] & (f.NOUN | f.DETERMINER) != 0 and ends_in_question(s, verb)


@rule
def form_of_infinitive(s: np.ndarray, w: np.ndarray, verb: int) -> int:
    """The form of a verb that is tagged as an infinitive or, by the same Penn tag, as an imperative."""
    previous = before(s, verb, ASIDE)
    if s[previous] & (f.TO | f.WILL | f.MODAL) or s[verb] & f.BE or w[verb] & t.LET or is_set_order(s, w, verb):
        return f.INFINITIVE
    if s[previous] & (f.EDGE | f.STOP):
        is_present = _asks(s, w, verb) if ends_in_question(s, verb) else w[verb] & t.NEEDS_NO_SUBJECT != 0
        return f.PRESENT if is_present else f.INFINITIVE
    conjunct = conjunct_before(s, verb)
    if w[verb] & t.PARTICIPLE and (s[previous] & f.HAVE or (s[conjunct] & f.HAVE and s[conjunct] & f.HELPS)):
        return f.PARTICIPLE
    if _is_second_present(s, w, conjunct, verb):
        return f.PRESENT
    if s[previous] & f.COORDINATOR:
        return f.PAST if w[verb] & t.PAST and s[conjunct] & f.PAST and not s[conjunct] & f.AUXILIARY else f.INFINITIVE
    if _may_be_governed(s, w, verb):
        return f.INFINITIVE
    if is_subject_pronoun(s, w, previous):
        return f.PRESENT if is_plural(s, w, previous) else f.PAST if w[verb] & t.PAST else f.INFINITIVE
    return f.PRESENT if is_relative_pronoun(s, w, previous) or _has_plural_subject(s, w, verb) else f.INFINITIVE


@rule
def _follows_adverbial(s: np.ndarray, w: np.ndarray, comma: int) -> bool:
    """Whether all before the comma is one adverbial, so that no subject precedes: in a large pan, heat the oil."""
    first = after(s, last(s, comma, f.STOP), f.ADVERB | f.COORDINATOR | f.QUOTE)
    if first >= comma:
        return True
    opens = s[first] & (f.PREPOSITION | f.OPENER | f.INTERJECTION | f.TO) and not w[first] & t.RELATIVE
    return opens != 0 and last(s, comma, f.COMMA) < first


@rule
def _is_order(s: np.ndarray, w: np.ndarray, verb: int) -> bool:
    previous = before(s, verb, ASIDE)
    if w[verb] & t.NEEDS_NO_SUBJECT and not s[previous] & f.COORDINATOR:
        return False
    starts_afresh = s[previous] & (f.EDGE | f.STOP) or s[verb - 1] & f.QUOTE or s[verb + 2] & f.BE
    if s[verb] & f.DO and s[verb + 1] & (f.NEGATION | f.INFINITIVE) and starts_afresh:
        main = after(s, verb, f.ADVERB)  # don't go, do sit down, but: don't know
        return s[main] & f.VERB != 0 and not w[main] & (t.NEEDS_NO_SUBJECT | t.STATIVE)
    earlier = last(s, verb, f.TENSED) if s[previous] & f.STOP else conjunct_before(s, verb)
    if (s[earlier] & f.IMPERATIVE and not _asks(s, w, verb)) or is_set_order(s, w, verb):
        return True
    return s[previous] & f.COMMA != 0 and not s[verb] & f.AUXILIARY and _follows_adverbial(s, w, previous)


@rule
def _is_infinitive(s: np.ndarray, w: np.ndarray, verb: int) -> bool:
    previous = before(s, verb, ASIDE)
    if wants_infinitive(s, w, verb) or (s[previous] & f.TO and not s[previous] & f.PREPOSITION):
        return True
    if s[verb] & f.HAVE and s[before(s, verb, f.ADVERB | f.PREPOSITION | f.ADVERBIAL_NOUN)] & (f.WILL | f.MODAL):
        return True  # would 've, should at least have
    if verb == 2 and w[1] & t.CAUSATIVE and w[1] & t.S_FORM:  # lets go
        return True
    if s[conjunct_before(s, verb)] & f.INFINITIVE:
        return not s[verb] & f.AUXILIARY and not s[last(s, verb, f.PRESENT | f.STOP)] & f.PRESENT
    start = subject_start(s, w, verb)
    if not start or s[start] & f.NOMINATIVE:
        return False
    if s[start - 1] & f.VERB and w[start - 1] & t.CAUSATIVE:  # let it go, but: make sure people go
        return not s[start] & f.ADJECTIVE
    if w[start - 1] & t.PERCEPTION and not may_be_plural(s, w, start, verb):  # I heard the band play
        return True
    lacks_do = start == 1 and not s[verb] & f.DO and ends_in_question(s, verb)  # anyone have a pen?
    return follows_inverted_subject(s, w, verb) or (lacks_do and not may_be_plural(s, w, start, verb))


@rule
def form_of_present(s: np.ndarray, w: np.ndarray, verb: int) -> int:
    """The form of a base form that is tagged as a present."""
    if s[verb] & f.BE:
        return f.PRESENT
    if w[verb] & t.PAST and s[verb + 1] & f.COORDINATOR and s[verb + 2] & f.PAST:  # I cut and pasted it
        return f.PAST
    return f.IMPERATIVE if _is_order(s, w, verb) else f.INFINITIVE if _is_infinitive(s, w, verb) else f.PRESENT


@rule
def _form_of_bare(s: np.ndarray, w: np.ndarray, verb: int) -> int:
    """With no tag to go by, a base form is present if it has a subject that agrees with it."""
    previous = before(s, verb, f.ADVERB | f.INTERJECTION | f.QUOTE)
    if w[verb] & t.NEEDS_NO_SUBJECT:
        return f.PRESENT
    if s[previous] & f.CLOSING and subject_start(s, w, verb):
        return f.PRESENT
    numbers_a_step = s[previous] & f.NUMBER and previous == 1
    if s[previous] & (f.BREAK | f.COORDINATOR | f.HYPHEN) or numbers_a_step:
        return f.PRESENT if _asks(s, w, verb) or resumes_subject(s, w, verb) else f.IMPERATIVE
    if s[previous] & f.NOMINATIVE and not s[previous] & f.SINGULAR and not s[verb] & f.BE:
        return f.PRESENT
    earlier = last(s, verb, f.VERB | f.BREAK | f.OPENER)
    is_object = s[previous] & f.ACCUSATIVE and not s[previous - 1] & f.PREPOSITION  # but not: many of us agree
    if w[earlier] & t.CAUSATIVE or is_object or s[previous] & (f.ARTICLE | f.BE):  # let it go
        return f.INFINITIVE
    if s[verb] & f.BE or (s[previous] & f.SINGULAR and not s[verb] & f.DO):  # that he go
        return f.SUBJUNCTIVE
    return f.PRESENT


@rule
def form_standing_alone(s: np.ndarray, w: np.ndarray, verb: int) -> int:
    """The form of a verb that has no auxiliary and is joined to no other verb."""
    if s[verb] & f.BARE:
        return _form_of_bare(s, w, verb)
    if s[verb] & f.INFINITIVE and s[before(s, verb, ASIDE)] & (f.EDGE | f.STOP | f.COMMA):
        return f.IMPERATIVE
    return s[verb] & f.VERB
