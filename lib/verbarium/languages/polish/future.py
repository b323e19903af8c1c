"""The compound future: będzie with an imperfective infinitive or l-form, in either order."""

import numpy as np

from verbarium.compute.jit import kernel
from verbarium.languages.polish import kinds as k
from verbarium.languages.polish.clauses import follows_aside, next_conjunct, past_clitics, verb_ahead, verb_in_clause

FURTHEST_CONJUNCT = 3 * k.REACH


@kernel
def _completes_future(kind: np.ndarray, traits: np.ndarray, auxiliary: int, verb: int) -> bool:
    """An imperfective infinitive, or a bare imperfective l-form in the auxiliary's number."""
    if verb == k.NONE or not traits[verb] & k.IMPERFECTIVE or traits[verb] & k.BYC:
        return False
    is_bare = not traits[verb] & (k.PERSON | k.WITH_BY)
    agrees = traits[verb] & traits[auxiliary] & k.AGREEMENT > 0 or not traits[auxiliary] & k.AGREEMENT
    return kind[verb] == k.INFINITIVE or (kind[verb] == k.PAST and is_bare and agrees)


@kernel
def _has_other_governor(kind: np.ndarray, traits: np.ndarray, auxiliary: int, infinitive: int) -> bool:
    """Whether the infinitive depends on another word: trzeba będzie czekać, będzie w stanie pracować."""
    is_impersonal = traits[auxiliary] & (k.PERSON | k.PLURAL) == 0
    first = past_clitics(kind, auxiliary, k.LEFT)
    has_dative = False
    for i in range(first, max(past_clitics(kind, auxiliary, k.RIGHT), infinitive - 1) + 1):
        has_dative |= kind[i] == k.DATIVE
        if traits[i] & k.GOVERNS_INFINITIVE or (kind[i] == k.PREDICATIVE and i > auxiliary and is_impersonal):
            return True
        if traits[i] & k.MAY_GOVERN_INFINITIVE and is_impersonal and (i == first or has_dative):
            return True
    return False


@kernel
def _candidate_ahead(kind: np.ndarray, traits: np.ndarray, auxiliary: int) -> int:
    verb = verb_ahead(kind, traits, auxiliary, k.UP_TO_COMMA)
    if verb == k.NONE:
        return k.NONE
    # A conjunction just before the verb opens a new clause, unless it comes straight after będzie.
    if kind[past_clitics(kind, verb, k.LEFT)] in k.CONNECTIVES:
        return verb if kind[verb - 1] == k.AND and past_clitics(kind, auxiliary, k.RIGHT) == verb - 1 else k.NONE
    if kind[verb] == k.INFINITIVE and kind[verb + 1] == k.PAST and _completes_future(kind, traits, auxiliary, verb + 1):
        return verb + 1  # będzie czekać musiał
    return verb


@kernel
def _candidate_after_aside(kind: np.ndarray, traits: np.ndarray, auxiliary: int) -> int:
    """As in będzie, jak sądzę, padać. An l-form there is more often a past, unless the aside follows będzie itself."""
    verb = verb_ahead(kind, traits, auxiliary, k.ACROSS_COMMAS)
    if verb == k.NONE or not follows_aside(kind, auxiliary, verb):
        return k.NONE
    if kind[past_clitics(kind, verb, k.LEFT)] not in k.PUNCTUATION:
        return k.NONE
    is_modal = traits[verb] & (k.NEVER_SIE | k.PASSES_SIE) > 0
    interruption = kind[past_clitics(kind, auxiliary, k.RIGHT)]
    is_likely = kind[verb] == k.INFINITIVE or interruption == k.COMMA or (interruption == k.DASH and is_modal)
    return verb if is_likely else k.NONE


@kernel
def _main_verb(kind: np.ndarray, traits: np.ndarray, auxiliary: int) -> int:
    """An l-form comes before an infinitive (musiał będzie czekać), and the right side before the left."""
    right, left = _candidate_ahead(kind, traits, auxiliary), verb_in_clause(kind, auxiliary, k.LEFT)
    if right == k.NONE and left == k.NONE:
        right = _candidate_after_aside(kind, traits, auxiliary)
    for wanted in (k.PAST, k.INFINITIVE):
        for verb in (right, left):
            if _completes_future(kind, traits, auxiliary, verb) and kind[verb] == wanted:
                is_taken = wanted == k.INFINITIVE and _has_other_governor(kind, traits, auxiliary, verb)
                return k.NONE if is_taken else verb
    return k.NONE


@kernel
def mark_future(
    kind: np.ndarray, traits: np.ndarray, fate: np.ndarray, to_auxiliary: np.ndarray, auxiliary: int
) -> None:
    """Będzie passes its fate to its main verb and to that verb's conjuncts: będzie czytać i pisać."""
    verb = _main_verb(kind, traits, auxiliary)
    if verb == k.NONE:
        return
    shared, fate[auxiliary] = fate[auxiliary], k.AUXILIARY
    agreement = traits[verb] & k.AGREEMENT
    while _completes_future(kind, traits, auxiliary, verb) and traits[verb] & k.AGREEMENT == agreement:
        fate[verb], to_auxiliary[verb] = shared, auxiliary - verb
        verb, _ = next_conjunct(kind, verb)
        if verb == k.NONE or verb - auxiliary > FURTHEST_CONJUNCT:
            break
        # An infinitive may belong to the verb after it: będzie czytać i pisać przestanie.
        later = verb_in_clause(kind, verb, k.RIGHT)
        if kind[verb] == k.INFINITIVE and later != k.NONE and kind[later] in k.FINITE:
            break
