"""Past or participle: most verbs spell them alike, and taggers often take one for the other."""

import numpy as np

from verbarium.languages.english import flags as f
from verbarium.languages.english import traits as t
from verbarium.languages.english.auxiliaries import free_auxiliary, wants_infinitive, wants_participle
from verbarium.languages.english.clauses import (
    FILLED,
    VACANT,
    conjunct_before,
    continues_list,
    is_relative_pronoun,
    is_sentence,
    is_subject_pronoun,
    main_verb_precedes,
    resumes_subject,
    subject_start,
    vacancy,
    vacancy_behind,
    verb_ahead,
)
from verbarium.languages.english.compiling import rule
from verbarium.languages.english.phrases import ASIDE, before, between, following, has_object, last, modifies_noun


@rule
def _is_active(s: np.ndarray, w: np.ndarray, verb: int) -> bool:
    """Whether the verb cannot be a passive participle."""
    if w[verb] & t.NEVER_PASSIVE:
        return True
    return s[verb + 1] & (f.DETERMINER | f.PRONOUN) != 0 and has_object(s, verb) and not w[verb] & t.KEEPS_OBJECT


@rule
def _is_joined_to_base_form(s: np.ndarray, verb: int) -> bool:
    """Rinse it and put it away: no past is near, for "put" to be another."""
    conjunct = conjunct_before(s, verb)
    if not conjunct or (s[conjunct] & f.HELPS and s[conjunct] & (f.BE | f.HAVE)):
        return False
    return not (s[last(s, verb, f.PAST)] | s[following(s, verb, f.PAST)]) & f.PAST


@rule
def _shares_auxiliary(s: np.ndarray, w: np.ndarray, governors: np.ndarray, verb: int) -> bool:
    """She has come and talked, it is cut and dried."""
    conjunct = last(s, verb, f.FINITE | f.PARTICIPLE | f.STOP)
    auxiliary = governors[conjunct]
    if not s[conjunct] & f.PARTICIPLE or not auxiliary:
        return False
    if s[last(s, auxiliary, f.PAST | f.STOP)] & f.PAST:  # she took what he had brought and left
        return False
    if s[auxiliary] & f.HAVE:
        return s[auxiliary] & f.PAST != 0 or not between(s, conjunct, verb) & f.ADVERBIAL_NOUN
    return not s[auxiliary] & (f.PAST | f.PARTICIPLE) and not has_object(s, verb) and not w[verb] & t.NEVER_PASSIVE


@rule
def _has_agent(s: np.ndarray, w: np.ndarray, verb: int) -> bool:
    """Painted by a friend, but not: grew by half."""
    if not w[verb + 1] & t.BY or w[verb] & t.DEVELOPS:
        return False
    return not s[verb + 2] & (f.NUMBER | f.BREAK)


@rule
def _modifies_noun_before(s: np.ndarray, w: np.ndarray, verb: int) -> bool:
    """Whether the noun before it has no use for a finite verb: the views expressed here are mine."""
    if w[verb] & t.NEVER_PASSIVE or (has_object(s, verb) and not w[verb] & t.NAMING and not w[verb + 1] & t.ADVERB):
        return False
    if _has_agent(s, w, verb) and s[last(s, verb, f.FINITE | f.OPENER | f.COORDINATOR)] & f.FINITE:
        return main_verb_precedes(s, w, verb)
    room, start = vacancy_behind(s, w, verb)
    if room == FILLED or start > 1 or w[verb] & t.REPORTING or s[verb - 1] & f.NAME:
        return room == FILLED
    later = following(s, verb, f.TENSED | f.INFINITIVE | f.TO | f.BREAK | f.COORDINATOR | f.QUOTE)
    if not s[later] & f.TENSED or later != verb_ahead(s, w, verb):
        return False
    return subject_start(s, w, verb) == 1 and not between(s, 0, verb) & (f.COORDINATOR | f.QUOTE | f.OPENING)


@rule
def _has_no_subject(s: np.ndarray, w: np.ndarray, verb: int) -> bool:
    """A painted door, if asked, (also called), that said."""
    previous = before(s, verb, ASIDE)
    if w[previous] & t.THAT:
        return previous == 1 and w[verb] & t.REPORTING != 0 and s[verb + 1] & f.COMMA != 0
    if s[previous] & f.OPENING:
        return w[verb] & t.NAMING != 0 or not _is_active(s, w, verb)
    if s[previous] & f.EDGE:
        is_verdict = verb > 1 and s[verb + 1] & (f.STOP | f.EDGE)  # highly recommended
        return (is_verdict != 0 or w[verb] & t.DOUBTFUL != 0) and not _is_active(s, w, verb)
    if s[verb] & f.AUXILIARY or not s[previous] & (f.ARTICLE | f.PREPOSITION | f.SUBORDINATOR):
        return False
    if s[previous - 1] & f.VERB:  # those it applies to said so
        return False
    return s[previous] & f.SUBORDINATOR != 0 or s[verb + 1] & (f.NOUN | f.ADJECTIVE) != 0


@rule
def form_of_past(s: np.ndarray, w: np.ndarray, governors: np.ndarray, verb: int) -> int:
    """The form of a verb that is tagged as a past."""
    previous = before(s, verb, ASIDE)
    if w[verb] & t.BASE:
        if s[previous] & f.TO or wants_infinitive(s, w, verb):
            return f.INFINITIVE
        if _is_joined_to_base_form(s, verb):
            return f.BARE
    if s[previous] & f.HAVE and s[previous] & f.INFINITIVE and not s[verb] & f.BE:  # would have went
        return f.PARTICIPLE
    if not w[verb] & t.PARTICIPLE:
        return f.PAST
    is_gotta = s[verb] & f.GET and s[verb + 1] & f.TO and w[verb + 1] & t.CONTRACTED  # its "have" is left out
    if is_gotta or wants_participle(s, w, verb) or _has_no_subject(s, w, verb):
        return f.PARTICIPLE
    if s[previous] & (f.COORDINATOR | f.COMMA) and not s[verb - 1] & f.QUOTE:
        return f.PARTICIPLE if _shares_auxiliary(s, w, governors, verb) else f.PAST
    return f.PARTICIPLE if s[previous] & f.NOUN and _modifies_noun_before(s, w, verb) else f.PAST


@rule
def _is_second_past(s: np.ndarray, w: np.ndarray, verb: int) -> bool:
    """She came in and closed the door."""
    conjunct = conjunct_before(s, verb)
    if not s[conjunct] & f.PAST or (s[conjunct] & f.HELPS and s[conjunct] & f.HAVE):
        return False
    if _is_active(s, w, verb):
        return True
    if s[conjunct] & f.AUXILIARY or between(s, conjunct, verb) & (f.PARTICIPLE | f.ADJECTIVE):
        return False
    if s[before(s, verb, ASIDE)] & f.COMMA:
        return has_object(s, verb) and continues_list(s, verb, f.PAST)
    return not modifies_noun(s, w, verb)


@rule
def _is_first_past(s: np.ndarray, w: np.ndarray, verb: int) -> bool:
    """She called and told me."""
    if not (s[verb + 1] & f.COORDINATOR and s[verb + 2] & f.PAST) or s[verb + 2] & f.AUXILIARY:
        return False
    return _is_active(s, w, verb + 2) and not s[last(s, verb, f.VERB)] & (f.BE | f.HAVE | f.GET)


@rule
def _has_dropped_subject(s: np.ndarray, w: np.ndarray, verb: int) -> bool:
    """Arrived late. Ordered a pizza. Walked in and was served. Rang twice, but nobody came."""
    if s[verb] & f.AUXILIARY or modifies_noun(s, w, verb):
        return False
    if _is_active(s, w, verb) or s[verb + 1] & f.ACCUSATIVE:
        return True
    later, joint = following(s, verb, f.TENSED | f.STOP), following(s, verb, f.COORDINATOR | f.TENSED | f.STOP)
    return s[later] & f.PAST != 0 and (s[before(s, later, ASIDE)] & f.COORDINATOR != 0 or w[joint] & t.CONTRASTING != 0)


@rule
def _is_missing_past(s: np.ndarray, w: np.ndarray, verb: int) -> bool:
    """Whether a noun phrase before it has no other verb: the talks opened in May."""
    start = subject_start(s, w, verb)
    if not start or w[verb - 1] & t.THAT or s[verb + 1] & f.FINITE or wants_participle(s, w, verb):
        return False
    room, _ = vacancy(s, w, verb)
    if _is_active(s, w, verb):
        return room != FILLED and not s[last(s, verb, f.VERB)] & f.HAVE
    if room != VACANT or s[start] & f.NUMBER or w[start] & t.SYMBOL or w[verb + 1] & t.OF:
        return False
    return w[verb] & t.DOUBTFUL != 0 or (is_sentence(s, w, verb) and not s[verb + 1] & (f.STOP | f.QUOTE))


@rule
def _is_past(s: np.ndarray, w: np.ndarray, verb: int) -> bool:
    previous = before(s, verb, ASIDE)
    if is_subject_pronoun(s, w, previous) or (s[previous] & f.WH and is_relative_pronoun(s, w, previous)):
        return not modifies_noun(s, w, verb)
    if w[verb] & t.PREPOSITIONAL and s[verb + 1] & (f.PREPOSITION | f.TO):
        return False
    if _is_first_past(s, w, verb):
        return True
    if s[previous] & f.EDGE:
        return _has_dropped_subject(s, w, verb)
    if not s[previous] & (f.COORDINATOR | f.COMMA):
        return _is_missing_past(s, w, verb)
    is_first_verb = not last(s, verb, f.VERB) and is_sentence(s, w, verb) and not s[verb + 1] & f.COMMA
    return _is_second_past(s, w, verb) or (is_first_verb and resumes_subject(s, w, verb))


@rule
def form_of_participle(s: np.ndarray, w: np.ndarray, verb: int) -> int:
    """The form of a verb that is tagged as a participle."""
    auxiliary = free_auxiliary(s, w, verb)
    is_cleft = s[auxiliary] & f.BE and s[auxiliary - 1] & f.DO and has_object(s, verb)  # all you do is put it down
    if w[verb] & t.BASE and (is_cleft or wants_infinitive(s, w, verb)):
        return f.INFINITIVE
    if auxiliary or s[verb] & f.GET or w[verb + 1] & t.BY or (s[verb - 1] | s[verb + 1]) & f.HYPHEN:
        return f.PARTICIPLE
    return f.PAST if w[verb] & t.PAST and _is_past(s, w, verb) else f.PARTICIPLE
