"""The stream of tokens that the rules read, and the ways they look along it."""

from typing import NamedTuple

import numpy as np

from verbarium.compute.jit import kernel
from verbarium.languages.polish import kinds as k


class Stream(NamedTuple):
    """A batch less its joined clitics and the marks that end no clause, with ``END`` around each sentence."""

    token: np.ndarray
    kind: np.ndarray
    traits: np.ndarray
    fate: np.ndarray


@kernel
def stream_of(
    types: np.ndarray, starts: np.ndarray, type_kind: np.ndarray, type_traits: np.ndarray, type_fate: np.ndarray
) -> tuple[np.ndarray, np.ndarray, np.ndarray, np.ndarray]:
    size = len(types) + len(starts)
    token, traits = np.empty(size, np.int32), np.empty(size, np.int32)
    kind, fate = np.empty(size, np.uint8), np.empty(size, np.uint8)
    at = 0
    for sentence in range(len(starts)):
        token[at], kind[at], traits[at], fate[at] = k.NONE, k.END, 0, k.NOT_A_VERB
        at += 1
        before = k.END
        for i in range(starts[sentence], starts[min(sentence + 1, len(starts) - 1)]):
            this = type_kind[types[i]]
            if this == k.FULL_STOP:
                this = k.IGNORED if before == k.SHORTENED else k.STOP
            elif this == k.HYPHEN:
                this = k.IGNORED if before == k.SHORTENED else k.DASH
            elif this == k.SO_THAT and traits[at - 1] & k.COMPARES:
                this = k.AS_IF  # jak gdyby
            token[at], kind[at], traits[at], fate[at] = i, this, type_traits[types[i]], type_fate[types[i]]
            at += this != k.IGNORED
            before = this
    return token[:at], kind[:at], traits[:at], fate[:at]


@kernel
def verb_in_clause(kind: np.ndarray, start: int, step: int) -> int:
    """The nearest infinitive or finite form on one side, with no punctuation or conjunction between."""
    for i in range(start + step, start + step * k.REACH, step):
        if kind[i] in k.PREDICATES:
            return i
        if kind[i] in k.CLAUSE_BOUNDARIES and kind[i] != k.WH_WORD:
            break
    return k.NONE


@kernel
def past_clitics(kind: np.ndarray, start: int, step: int) -> int:
    """The nearest token on one side that is not a particle or a pronoun."""
    i = start + step
    while kind[i] in k.CLITICS and abs(i - start) < k.REACH:
        i += step
    return i


@kernel
def follows_aside(kind: np.ndarray, start: int, verb: int) -> bool:
    """Whether an aside opens after ``start`` and closes before the verb."""
    marks = 0
    for i in range(start, verb):
        marks += kind[i] in k.PUNCTUATION
    return marks > 1


@kernel
def _adds_a_phrase(kind: np.ndarray, dash: int) -> bool:
    """A dash and a conjunction that no second dash answers continue the clause: aby on - a raczej jego brat, wrócił."""
    i = dash + 1
    while kind[i] != k.DASH and kind[i] not in k.SENTENCE_BREAKS and i - dash < k.REACH:
        i += 1
    return kind[dash + 1] in (k.BUT, k.AND) and kind[i] != k.DASH


@kernel
def verb_ahead(kind: np.ndarray, traits: np.ndarray, start: int, across_commas: bool) -> int:
    """The next infinitive or finite form of this clause, passing over asides and embedded clauses."""
    brackets, embedded = 0, 0
    in_dashes, after_converb, may_close = False, False, False
    for i in range(start + 1, start + k.REACH):
        if kind[i] in k.SENTENCE_BREAKS or (kind[i] == k.CLOSE and not brackets):
            break
        if kind[i] == k.OPEN or brackets:
            brackets += int(kind[i] == k.OPEN) - int(kind[i] == k.CLOSE)
        elif kind[i] in k.PAUSES and not across_commas:
            break
        elif in_dashes or (kind[i] == k.DASH and not (kind[start] == k.SO_THAT and _adds_a_phrase(kind, i))):
            in_dashes ^= kind[i] == k.DASH
            embedded -= int(embedded > 0 and may_close and not in_dashes)
        elif kind[i] == k.COMMA:
            embedded -= int(embedded > 0 and may_close)
            opener = i + 2 if kind[i + 1] == k.PREPOSITION else i + 1
            opens = kind[opener] in k.OPENS_SUBORDINATE
            embedded += opens
            after_converb, may_close = False, opens and traits[opener] & k.COMPARES > 0
        elif kind[i] == k.CONVERB:
            after_converb = True
        elif kind[i] in k.PREDICATES and embedded:
            may_close = True
        elif kind[i] in k.FINITE or (kind[i] == k.INFINITIVE and not after_converb):
            return i
    return k.NONE


@kernel
def next_conjunct(kind: np.ndarray, verb: int) -> tuple[int, int]:
    """The next verb of the same kind that may be coordinated with this one, and the link: ``AND`` or ``COMMA``.

    After a comma it must open its phrase. A comma before the conjunction closes the clause instead.
    """
    link = k.NONE
    for i in range(verb + 1, verb + k.REACH):
        if kind[i] == k.COMMA or (kind[i] == k.AND and kind[i - 1] != k.COMMA):
            link = kind[i]
        elif kind[i] == k.WH_WORD and link != k.COMMA:
            continue
        elif kind[i] in k.CLAUSE_BOUNDARIES or kind[i] in k.MOOD_PARTICLES:
            break
        elif kind[i] == kind[verb]:
            if link == k.AND or kind[past_clitics(kind, i, k.LEFT)] == k.COMMA:
                return i, link
            break
        elif kind[i] in k.FINITE and (kind[i] != k.BEDZIE or link != k.NONE):
            break
    return k.NONE, k.NONE
