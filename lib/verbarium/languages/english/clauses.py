"""Subjects and clauses, as far as they show without a parse."""

import numpy as np

from verbarium.languages.english import flags as f
from verbarium.languages.english import traits as t
from verbarium.languages.english.compiling import rule
from verbarium.languages.english.phrases import ASIDE, REACH, after, before, between, following, last

# Whether a clause has room for a finite verb.
FILLED, PERHAPS_VACANT, VACANT = range(3)


@rule
def is_personal(s: np.ndarray, w: np.ndarray, at: int) -> bool:
    """Whether this is a personal pronoun that can be a subject."""
    return s[at] & (f.NOMINATIVE | f.SINGULAR) != 0 or (w[at] & t.YOU != 0 and not s[at] & (f.ARTICLE | f.VERB))


@rule
def is_subject_pronoun(s: np.ndarray, w: np.ndarray, at: int) -> bool:
    """I, he, they; and "you" or "it" where they cannot be objects. The verb must be still to come."""
    if not is_personal(s, w, at):
        return False
    previous = before(s, at, f.ADVERB | f.QUOTE)
    if s[at] & f.NOMINATIVE:
        return not s[previous] & f.AUXILIARY and not s[at - 1] & (f.NAME | f.ARTICLE)  # are they, World War I
    return s[previous] & (f.BREAK | f.COORDINATOR | f.OPENER) != 0


@rule
def is_relative_pronoun(s: np.ndarray, w: np.ndarray, at: int) -> bool:
    if not w[at] & t.RELATIVE:
        return False
    return s[at - 1] & (f.NOUN | f.COMMA if s[at] & f.WH else f.NOUN) != 0


@rule
def _start_of_noun_phrase(s: np.ndarray, w: np.ndarray, head: int) -> int:
    for start in range(head, max(head - REACH, 0), -1):
        if s[start] & f.PRONOUN or (s[start] & f.DETERMINER and not w[start] & t.CLITIC_S):
            return start
        modifies = s[start - 1] & (f.PARTICIPLE | f.ING | f.ADVERB) and s[start - 2] & (f.ARTICLE | f.HYPHEN)
        if not (s[start - 1] & (f.NOUN | f.ADJECTIVE | f.NUMBER | f.DETERMINER | f.HYPHEN) or modifies):
            return start
    return head


@rule
def subject_start(s: np.ndarray, w: np.ndarray, verb: int) -> int:
    """Where the noun phrase before the verb begins, with all that hangs on it: the price of oil and gas. Or 0."""
    head = before(s, verb, f.ADVERB | f.QUOTE)
    if s[head] & f.FLOATING and s[head - 1] & f.PRONOUN:  # you all
        head -= 1
    elif s[head] & f.CLOSING:
        head = max(last(s, head, f.OPENING) - 1, 0)
    if not s[head] & (f.NOMINAL | f.DETERMINER) or s[head] & f.ARTICLE:
        return 0
    start = _start_of_noun_phrase(s, w, head)
    while start > max(verb - REACH, 2) and s[start - 1] & (f.PREPOSITION | f.COORDINATOR):
        if not s[start - 2] & (f.NOMINAL | f.DETERMINER) or w[start - 1] & t.CONJUNCTION or s[start] & f.NOMINATIVE:
            break
        start = _start_of_noun_phrase(s, w, start - 2)
    return start


@rule
def is_plural(s: np.ndarray, w: np.ndarray, at: int) -> bool:
    """Whether the word, as a subject, takes a verb's base form."""
    return s[at] & f.PLURAL != 0 or w[at] & t.PLURAL != 0


@rule
def may_be_plural(s: np.ndarray, w: np.ndarray, start: int, verb: int) -> bool:
    """Whether any word from ``start`` on could make a plural subject."""
    return between(s, start - 1, verb) & (f.PLURAL | f.COORDINATOR) != 0 or between(w, start - 1, verb) & t.PLURAL != 0


@rule
def has_plural_head(s: np.ndarray, w: np.ndarray, start: int, verb: int) -> bool:
    """The prices of oil, but not: the price of eggs."""
    end = following(s, start, f.PREPOSITION | f.OPENING | f.VERB | f.WH)
    return is_plural(s, w, before(s, end if 0 < end < verb else verb, f.ADVERB | f.QUOTE))


@rule
def _heads_clause(s: np.ndarray, verb: int) -> bool:
    """Whether this is a finite verb, other than the second of two that share a subject."""
    if not s[verb] & f.TENSED:
        return False
    previous = before(s, verb, ASIDE)
    return not s[previous] & f.COORDINATOR or s[previous - 1] & f.EDGE != 0


@rule
def _may_open_clause(s: np.ndarray, w: np.ndarray, at: int) -> bool:
    """Whether a clause may begin after this word, though no tag says so: since it left, the book she wrote."""
    if w[at] & (t.CONJUNCTION | t.THAT):
        return True
    if not s[at] & f.NOUN:
        return False
    if s[at + 1] & f.NAME:
        return not s[at] & f.NAME
    return is_personal(s, w, at + 1) or (s[at + 1] & f.DETERMINER != 0 and not w[at + 1] & t.CLITIC_S)


@rule
def vacancy_behind(s: np.ndarray, w: np.ndarray, place: int) -> tuple[int, int]:
    """Walks back, pairing each finite verb with a word that opens a clause, until a clause is left with no verb.

    Each doubtful boundary on the way narrows the answer towards ``PERHAPS_VACANT``.
    """
    verbs, least, most, at = 0, FILLED, VACANT, place - 1
    while at > place - REACH:
        if s[at] & (f.EDGE | f.STOP | f.OPENING):
            return (least if verbs else most if s[at] & f.EDGE else PERHAPS_VACANT), at + 1
        if s[at] & f.CLOSING:
            at = last(s, at, f.OPENING) or at
        elif verbs:
            if s[at] & f.OPENER:
                verbs -= 1
            elif _may_open_clause(s, w, at):
                verbs -= 1
                most = most if is_personal(s, w, at + 1) else PERHAPS_VACANT
        elif s[at] & f.OPENER:
            return most, at + 1
        elif s[at] & f.COORDINATOR and s[at - 1] & f.COMMA:
            return (most if w[at] & t.CONTRASTING else PERHAPS_VACANT), at + 1
        elif s[at] & (f.COMMA | f.COORDINATOR) or w[at] & t.REPORTING or _may_open_clause(s, w, at):
            least = PERHAPS_VACANT
        verbs += _heads_clause(s, at)
        at -= 1
    return PERHAPS_VACANT, at + 1


@rule
def verb_ahead(s: np.ndarray, w: np.ndarray, place: int) -> int:
    """A later finite verb that has no clause of its own, and so needs the subject before this place. Or 0."""
    clauses = 0
    for at in range(place + 1, place + REACH):
        if s[at] & (f.EDGE | f.STOP):
            break
        if s[at] & f.OPENER or w[at] & t.CONJUNCTION or (s[at] & f.COORDINATOR and s[at - 1] & f.COMMA):
            clauses += 1
        elif _heads_clause(s, at):
            previous = before(s, at, ASIDE)
            is_object = not s[previous] & f.NOMINATIVE and s[previous - 1] & (f.PREPOSITION | f.TO)  # to it
            if not clauses and (is_object or not is_personal(s, w, previous)):
                return at
            clauses = max(clauses - 1, 0)
    return 0


@rule
def vacancy(s: np.ndarray, w: np.ndarray, place: int) -> tuple[int, int]:
    """Whether a subject just before this place still lacks its finite verb, and where its clause starts."""
    room, start = vacancy_behind(s, w, place)
    if room != VACANT:
        return room, start
    subject = subject_start(s, w, place)
    if not subject or verb_ahead(s, w, place):
        return PERHAPS_VACANT, start
    previous = before(s, subject, ASIDE | f.COORDINATOR)
    follows_adverbial = s[previous] & f.COMMA and not s[start] & (f.NOMINAL | f.DETERMINER | f.ADJECTIVE | f.ING)
    return (VACANT if previous < start or follows_adverbial else PERHAPS_VACANT), start


@rule
def main_verb_precedes(s: np.ndarray, w: np.ndarray, place: int) -> bool:
    """Whether there are more finite verbs before this place than words such as "if" and "who" to account for them."""
    verbs = 0
    for at in range(place - 1, max(place - REACH, 0), -1):
        if s[at] & f.STOP:
            break
        joins_clauses = s[at] & f.COORDINATOR and s[at + 1] & f.PRONOUN and at > 1  # if it rains and we stay
        if _heads_clause(s, at):
            verbs += 1
        elif verbs and (s[at] & f.OPENER or w[at] & t.CONJUNCTION or joins_clauses):
            verbs -= 1
    return verbs > 0


@rule
def resumes_subject(s: np.ndarray, w: np.ndarray, verb: int) -> bool:
    """Whether an aside between commas parts the verb from a subject that has no other: most people, however, agree."""
    closing = before(s, verb, ASIDE)
    opening = last(s, closing, f.COMMA | f.STOP)
    if not s[closing] & s[opening] & f.COMMA:
        return False
    if is_relative_pronoun(s, w, opening - 1):
        return True
    first = after(s, last(s, opening, f.STOP), ASIDE | f.COORDINATOR)
    opens_with_subject = s[first] & (f.NOUN | f.DETERMINER | f.ADJECTIVE | f.NOMINATIVE) and first < opening
    return opens_with_subject != 0 and not main_verb_precedes(s, w, verb) and not verb_ahead(s, w, verb)


@rule
def is_sentence(s: np.ndarray, w: np.ndarray, at: int) -> bool:
    """Whether a full stop follows. A heading or a list's item has none, and needs no verb."""
    for later in range(at + 1, at + REACH):
        if w[later] & t.FULL_STOP or s[later] & f.EDGE:
            return not s[later] & f.EDGE
    return True


@rule
def conjunct_before(s: np.ndarray, at: int) -> int:
    """The nearest finite verb or infinitive, if "and" or a comma stands before this place. Or 0."""
    joint = before(s, at, ASIDE)
    if not s[joint] & (f.COORDINATOR | f.COMMA):
        return 0
    verb = last(s, joint, f.TENSED | f.INFINITIVE | f.STOP)
    return verb if s[verb] & f.VERB else 0


@rule
def continues_list(s: np.ndarray, verb: int, forms: int) -> bool:
    """Whether "and" and another such verb follow: was washed, dried and folded."""
    later = following(s, verb, forms | f.FINITE | f.STOP)
    for _ in range(REACH):
        joint = s[before(s, later, ASIDE)] if s[later] & forms else 0
        if not joint & f.COMMA:
            return joint & f.COORDINATOR != 0
        later = following(s, later, forms | f.FINITE | f.STOP)
    return False
