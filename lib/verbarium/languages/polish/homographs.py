"""Words that the dictionary leaves in doubt, and that their place in the sentence decides."""

import numpy as np

from verbarium.compute.jit import kernel
from verbarium.languages.polish import kinds as k


@kernel
def _clause_around(kind: np.ndarray, word: int) -> tuple[int, int]:
    """The boundaries on each side."""
    before, after = word - 1, word + 1
    while kind[before] not in k.CLAUSE_BOUNDARIES and word - before < k.REACH:
        before -= 1
    while kind[after] not in k.CLAUSE_BOUNDARIES and after - word < k.REACH:
        after += 1
    return before, after


@kernel
def _excludes(kind: np.ndarray, traits: np.ndarray, verb: int, word: int) -> bool:
    """Whether a sure verb leaves no room in its clause for the word as another."""
    # An l-form shares its clause with an auxiliary: będzie stała, stała była.
    may_pair = kind[word] == k.PAST and kind[verb] != k.NON_PAST and (traits[verb] | traits[word]) & k.BYC > 0
    return kind[verb] in k.TENSED and not may_pair and not traits[verb] & k.IF_CLAUSE_HAS_VERB


@kernel
def _conditions_met(kind: np.ndarray, traits: np.ndarray, word: int) -> int:
    before, after = _clause_around(kind, word)
    # The comma that closes an embedded clause is often left out with the one that opens it: to co jest może zostać.
    may_have_closed = kind[before] in k.OPENS_SUBORDINATE and kind[before - 1] not in k.PUNCTUATION
    is_excluded = kind[word - 1] == k.PREPOSITION
    has_finite = has_verb = False
    for i in range(before + 1, after):
        if i != word and kind[i] in k.VERBS:
            has_verb = True
            has_finite |= kind[i] in k.FINITE
            is_excluded |= _excludes(kind, traits, i, word) and not (i < word and may_have_closed)
    # A line of dialogue may also begin with a capital.
    is_opening = kind[word - 1] in k.SENTENCE_BREAKS or kind[word - 1] in (k.DASH, k.OPEN)
    is_beside_sie = k.SIE in (kind[word - 1], kind[word + 1])
    return (
        k.IF_OPENING * is_opening
        | k.IF_CLAUSE_HAS_VERB * is_excluded
        | k.IF_CLAUSE_LACKS_VERB * (not has_finite and not is_excluded)
        | k.IF_SIE_LACKS_VERB * (is_beside_sie and not has_verb and not is_excluded)
    )


@kernel
def other_readings(kind: np.ndarray, traits: np.ndarray) -> np.ndarray:
    """The places in the stream where a word takes its other reading."""
    places, count = np.empty(len(kind), np.int32), 0
    for i in range(len(kind)):
        if traits[i] & k.IF_PLACED and not traits[i] & k.IF_PLACED & ~_conditions_met(kind, traits, i):
            places[count] = i
            count += 1
    return places[:count]
