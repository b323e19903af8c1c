"""Which verb each się belongs to: the cheapest in its clause, by distance and by the verb's own habits."""

import numpy as np

from verbarium.compute.jit import kernel
from verbarium.languages.polish import kinds as k
from verbarium.languages.polish.clauses import follows_aside, past_clitics, verb_ahead

TOO_DEAR = 50
LARGEST_BONUS = 6


@kernel
def _crossing_cost(kind: int, step: int) -> int:
    """Się may stand well before its verb, but after it little more than clitics comes between."""
    if kind <= k.AND and (step < 0 or kind <= k.CLOSE):
        return TOO_DEAR + LARGEST_BONUS
    if kind <= k.AND:
        return 4 if kind == k.WH_WORD else 22
    return 1 if step > 0 or kind <= k.DATIVE else 4


@kernel
def _verb_cost(kind: np.ndarray, traits: np.ndarray, sie: int, verb: int) -> int:
    if kind[verb] == k.PASSIVE:
        return TOO_DEAR
    if kind[verb] == k.PREDICATIVE or kind[verb] == k.WINIEN or traits[verb] & k.NEVER_SIE:
        return 20
    if verb > sie and kind[verb + 1] == k.SIE:
        return 30  # it has its own
    cost = 0 if verb < sie else 2
    if kind[verb] == k.GERUND or kind[verb] == k.PARTICIPLE:
        if verb != past_clitics(kind, sie, k.LEFT):
            return 18
        cost = 1 if kind[verb] == k.GERUND else 0
    is_impersonal = traits[verb] & k.NEUTER and not traits[verb] & k.PERSON
    if traits[verb] & k.SIE_WITH_DATIVE and is_impersonal and kind[sie - 1] == k.DATIVE:
        return cost - LARGEST_BONUS
    if traits[verb] & k.PASSES_SIE:
        return cost + 12
    # Where one się serves a verb and its infinitive (udało się dowiedzieć), the verb keeps it.
    if traits[verb] & k.NEEDS_SIE and kind[verb] != k.INFINITIVE:
        return cost - LARGEST_BONUS
    return cost - 3 if traits[verb] & (k.OFTEN_SIE | k.NEEDS_SIE) else cost


@kernel
def _verb_beyond_comma(kind: np.ndarray, traits: np.ndarray, sie: int) -> int:
    """The verb of a się that a stray comma or an aside cuts off: że się, jak widać, spóźnił."""
    if kind[sie - 1] == k.COMMA and kind[sie - 2] >= k.CONVERB:
        return sie - 2
    if not k.COMMA <= kind[past_clitics(kind, sie, k.RIGHT)] <= k.OPEN:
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
                if kind[i] >= k.PASSIVE and not particle[i]:
                    cost = way + _verb_cost(kind, traits, sie, i)
                    if cost < lowest:
                        best, lowest = i, cost
                way += _crossing_cost(kind[i], step)
                if way - LARGEST_BONUS >= lowest:
                    break
        if best == k.NONE:
            best = _verb_beyond_comma(kind, traits, sie)
        if best != k.NONE:
            particle[best] = sie - best
    return particle
