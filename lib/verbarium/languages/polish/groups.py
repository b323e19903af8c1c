"""Verb groups: the conditional, niech and the pluperfect, and the pass that applies all rules.

Every verb starts with the fate of its own form. These rules change it where another word bears on it.
"""

import numpy as np

from verbarium.compute.jit import kernel
from verbarium.languages.polish import kinds as k
from verbarium.languages.polish.clauses import next_conjunct, past_clitics, verb_ahead, verb_in_clause
from verbarium.languages.polish.future import mark_future

# Asked of every token, so it is a table.
OPENS_GROUP = np.isin(k.KINDS, (*k.CONDITIONAL_MARKERS, k.NIECH, k.BEDZIE))


@kernel
def _resumes_main_clause(kind: np.ndarray, traits: np.ndarray, marker: int, verb: int) -> bool:
    """Whether the verb may belong to the clause above: that has no verb yet, or one like this."""
    has_verb = False
    for i in range(marker - 1, marker - k.REACH, -1):
        if kind[i] == k.END:
            break
        if kind[i] == kind[verb] and traits[i] & traits[verb] & k.AGREEMENT:
            return True
        has_verb |= kind[i] in k.FINITE
    return not has_verb


@kernel
def _mark_conjuncts(kind: np.ndarray, traits: np.ndarray, fate: np.ndarray, marker: int, verb: int, mood: int) -> None:
    """Give the mood to a verb and to those coordinated with it: żeby przyszedł i pomógł."""
    while True:
        fate[verb] = mood
        conjunct, link = next_conjunct(kind, verb)
        if conjunct == k.NONE or fate[conjunct] == mood or traits[conjunct] & k.PERSON & ~traits[verb]:
            return
        agrees = traits[conjunct] & traits[verb] & k.AGREEMENT > 0
        stays_below = kind[marker] == k.SO_THAT and not _resumes_main_clause(kind, traits, marker, conjunct)
        if not ((agrees or stays_below) if link == k.AND else (agrees and stays_below)):
            return
        verb = conjunct


@kernel
def _first_verb_under(kind: np.ndarray, traits: np.ndarray, marker: int) -> int:
    """The first infinitive or finite form in the scope of by, żeby or jakby."""
    ahead, behind = verb_in_clause(kind, marker, k.RIGHT), verb_in_clause(kind, marker, k.LEFT)
    if kind[marker] == k.SO_THAT:
        # In gdyby nie deszcz there is no verb to wait for.
        return verb_ahead(kind, traits, marker, kind[marker + 1] != k.NIE)
    if kind[marker] == k.BY:
        if behind != k.NONE and kind[behind] == k.PAST and not traits[behind] & k.PERSON:
            return ahead if ahead != k.NONE and kind[ahead] == k.PAST else behind
        return verb_ahead(kind, traits, marker, behind == k.NONE or kind[behind] == k.INFINITIVE)
    opens_clause = kind[marker - 1] in k.CLAUSE_BOUNDARIES or traits[marker - 1] & k.COMPARES or behind != k.NONE
    if kind[marker] == k.AS_IF and opens_clause:
        return verb_ahead(kind, traits, marker, kind[marker + 1] == k.COMMA)
    # Otherwise it qualifies the next word, which need not be the verb: jakby zmęczony głos odpowiedział.
    return ahead if kind[marker + 1] == k.SIE or ahead == past_clitics(kind, marker, k.RIGHT) else k.NONE


@kernel
def _conditional_verb(kind: np.ndarray, traits: np.ndarray, marker: int) -> int:
    """The l-form that the marker makes conditional, if any."""
    verb = _first_verb_under(kind, traits, marker)
    while verb != k.NONE and kind[verb] in k.TAKES_AN_L_FORM and verb - marker < k.REACH:
        later = verb_in_clause(kind, verb, k.RIGHT)
        # Żeby with an infinitive is complete, unless the order is inverted: prosił, aby zostać mogła.
        is_inverted = kind[marker - 1] != k.END and later == past_clitics(kind, verb, k.RIGHT)
        verb = later if kind[verb] != k.INFINITIVE or kind[marker] == k.BY or is_inverted else k.NONE
    # By takes the person ending for itself, so a verb that has one is indicative.
    return verb if verb != k.NONE and kind[verb] == k.PAST and not traits[verb] & k.PERSON else k.NONE


@kernel
def _jussive_verb(kind: np.ndarray, traits: np.ndarray, marker: int) -> int:
    verb = verb_ahead(kind, traits, marker, k.ACROSS_COMMAS)
    if verb != k.NONE and kind[verb] in k.INFINITIVE_OR_PREDICATIVE:
        verb = verb_in_clause(kind, verb, k.RIGHT)
    if verb == k.NONE or kind[verb] not in k.NON_PAST_FORMS:
        return k.NONE
    # Beyond a comma, a first or second person starts a new clause.
    return verb if not traits[verb] & k.PERSON or verb == verb_in_clause(kind, marker, k.RIGHT) else k.NONE


@kernel
def _mark_pluperfect(
    kind: np.ndarray, traits: np.ndarray, fate: np.ndarray, to_auxiliary: np.ndarray, byl: int
) -> None:
    """Był beside an l-form that agrees with it, or beside winien, is an auxiliary: zrobił był, byłby zrobił."""
    for step in (k.LEFT, k.RIGHT):
        verb = verb_in_clause(kind, byl, step)
        if verb == k.NONE or not traits[verb] & traits[byl] & k.AGREEMENT or to_auxiliary[verb]:
            continue
        is_near = verb == past_clitics(kind, byl, step) and kind[verb - step] != k.NIE
        if kind[verb] == k.WINIEN and is_near:
            fate[byl] = k.AUXILIARY
            return
        # Endings go on the first of the two, so a second that has them opens a new clause.
        is_bare = not traits[max(verb, byl)] & k.PERSON and not (step == k.RIGHT and traits[verb] & k.WITH_BY)
        is_conditional = fate[byl] == k.CONDITIONAL
        is_within_reach = is_near or (is_conditional and step == k.RIGHT)
        if kind[verb] == k.PAST and not traits[verb] & k.BYC and is_bare and is_within_reach:
            if is_conditional:
                _mark_conjuncts(kind, traits, fate, byl, verb, k.CONDITIONAL)
            fate[byl], to_auxiliary[verb] = k.AUXILIARY, byl - verb
            return


@kernel
def mark_groups(kind: np.ndarray, traits: np.ndarray, fate: np.ndarray) -> np.ndarray:
    """Settle each verb's fate. Returns the steps from each token to its auxiliary, or 0."""
    to_auxiliary = np.zeros(len(kind), np.int8)
    for i in range(len(kind)):
        if not (OPENS_GROUP[kind[i]] | traits[i] & (k.WITH_BY | k.BYC)):
            continue
        if kind[i] in k.CONDITIONAL_MARKERS:
            verb = _conditional_verb(kind, traits, i)
            if verb != k.NONE:
                _mark_conjuncts(kind, traits, fate, i, verb, k.CONDITIONAL)
        elif kind[i] == k.NIECH:
            verb = _jussive_verb(kind, traits, i)
            if verb != k.NONE:
                _mark_conjuncts(kind, traits, fate, i, verb, k.JUSSIVE)
        elif kind[i] == k.BEDZIE:
            mark_future(kind, traits, fate, to_auxiliary, i)
        elif kind[i] == k.PAST:
            if traits[i] & k.WITH_BY:
                _mark_conjuncts(kind, traits, fate, i, i, k.CONDITIONAL)
            if traits[i] & k.BYC:
                _mark_pluperfect(kind, traits, fate, to_auxiliary, i)
    return to_auxiliary
