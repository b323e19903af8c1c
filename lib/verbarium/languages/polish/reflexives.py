"""Which verb each się belongs to: the cheapest in its clause, by distance and by the verb's own habits."""

import numpy as np

from verbarium.compute.jit import kernel
from verbarium.languages.polish import kinds as k
from verbarium.languages.polish.clauses import follows_aside, past_clitics, verb_ahead

TOO_DEAR = 50
"""No verb is chosen at this cost or more."""

# The cost of each token between się and a verb.
ACROSS_A_CLITIC = ACROSS_A_WORD_AHEAD = 1
ACROSS_A_WORD_BEHIND = ACROSS_A_WH_WORD_AHEAD = 4
ACROSS_A_CONJUNCTION_AHEAD = 22

# The cost of the verb itself.
STANDING_AHEAD = 2
GERUND_JUST_BEHIND = 1
PASSING_SIE_ON = 12
DISTANT_GERUND_OR_PARTICIPLE = 18
NEVER_REFLEXIVE = 20
HAVING_ITS_OWN_SIE = 30

# What a verb's habits take off its cost.
OFTEN_REFLEXIVE = 3
ALWAYS_REFLEXIVE = LARGEST_DISCOUNT = 6
IMPASSABLE = TOO_DEAR + LARGEST_DISCOUNT


@kernel
def _crossing_cost(kind: int, step: int) -> int:
    """Się may stand well before its verb, but after it little more than clitics comes between."""
    if kind in k.PUNCTUATION or (kind in k.CONNECTIVES and step == k.LEFT):
        return IMPASSABLE
    if kind in k.CONNECTIVES:
        return ACROSS_A_WH_WORD_AHEAD if kind == k.WH_WORD else ACROSS_A_CONJUNCTION_AHEAD
    if kind in k.CLITICS:
        return ACROSS_A_CLITIC
    return ACROSS_A_WORD_AHEAD if step == k.RIGHT else ACROSS_A_WORD_BEHIND


@kernel
def _verb_cost(kind: np.ndarray, traits: np.ndarray, sie: int, verb: int) -> int:
    if kind[verb] == k.PASSIVE:
        return TOO_DEAR
    if kind[verb] in (k.PREDICATIVE, k.WINIEN) or traits[verb] & k.NEVER_SIE:
        return NEVER_REFLEXIVE
    if verb > sie and kind[verb + 1] == k.SIE:
        return HAVING_ITS_OWN_SIE
    cost = STANDING_AHEAD if verb > sie else 0
    if kind[verb] in (k.GERUND, k.PARTICIPLE):
        if verb != past_clitics(kind, sie, k.LEFT):
            return DISTANT_GERUND_OR_PARTICIPLE
        cost = GERUND_JUST_BEHIND if kind[verb] == k.GERUND else 0
    is_impersonal = traits[verb] & k.NEUTER and not traits[verb] & k.PERSON
    if traits[verb] & k.SIE_WITH_DATIVE and is_impersonal and kind[sie - 1] == k.DATIVE:
        return cost - ALWAYS_REFLEXIVE
    if traits[verb] & k.PASSES_SIE:
        return cost + PASSING_SIE_ON
    # Where one się serves a verb and its infinitive (udało się dowiedzieć), the verb keeps it.
    if traits[verb] & k.NEEDS_SIE and kind[verb] != k.INFINITIVE:
        return cost - ALWAYS_REFLEXIVE
    return cost - OFTEN_REFLEXIVE if traits[verb] & (k.OFTEN_SIE | k.NEEDS_SIE) else cost


@kernel
def _verb_beyond_comma(kind: np.ndarray, traits: np.ndarray, sie: int) -> int:
    """The verb of a się that a stray comma or an aside cuts off: że się, jak widać, spóźnił."""
    if kind[sie - 1] == k.COMMA and (kind[sie - 2] in k.PREDICATES or kind[sie - 2] == k.CONVERB):
        return sie - 2
    if kind[past_clitics(kind, sie, k.RIGHT)] not in k.OPENS_ASIDE:
        return k.NONE
    verb = verb_ahead(kind, traits, sie, k.ACROSS_COMMAS)
    return verb if follows_aside(kind, sie, verb) and kind[verb + 1] != k.SIE else k.NONE


@kernel
def attach_reflexives(kind: np.ndarray, traits: np.ndarray) -> np.ndarray:
    """The steps from each token to its się, or 0."""
    particle = np.zeros(len(kind), np.int8)
    for sie in range(len(kind)):
        if kind[sie] != k.SIE or kind[sie - 1] == k.PREPOSITION:  # przez się is a pronoun
            continue
        best, lowest = k.NONE, TOO_DEAR
        for step in (k.LEFT, k.RIGHT):
            way = 0
            for i in range(sie + step, sie + step * k.REACH, step):
                if kind[i] in k.VERBS and not particle[i]:
                    cost = way + _verb_cost(kind, traits, sie, i)
                    if cost < lowest:
                        best, lowest = i, cost
                way += _crossing_cost(kind[i], step)
                if way - LARGEST_DISCOUNT >= lowest:
                    break
        if best == k.NONE:
            best = _verb_beyond_comma(kind, traits, sie)
        if best != k.NONE:
            particle[best] = sie - best
    return particle
