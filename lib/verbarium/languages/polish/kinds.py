"""The small integers that the rules read and write."""

from typing import cast

import numpy as np

NONE = -1
"""No such token."""
REACH = 40
"""No rule looks further than this many tokens, so time stays linear in a text without punctuation."""

# numba would compile a function anew for each plain constant passed to it.
LEFT, RIGHT = cast(int, np.int64(-1)), cast(int, np.int64(1))
UP_TO_COMMA, ACROSS_COMMAS = cast(bool, np.False_), cast(bool, np.True_)

# A token's kind.
(
    UNLISTED,
    END,  # between sentences
    STOP,  # . ; : ? !
    COMMA,
    DASH,
    OPEN,  # (
    CLOSE,  # )
    SUBORDINATOR,  # że, gdy, bo
    SO_THAT,  # żeby, gdyby: a subordinator that holds the conditional by
    AS_IF,  # jakby, choćby: the same, but often without a verb
    WH_WORD,  # który, gdzie
    BUT,  # a, ale, więc
    AND,  # i, lub, ani
    BY,
    NIECH,
    HEDGE,  # jakby, choćby as particles
    SIE,
    NIE,
    LIGHT,  # other particles and personal pronouns
    DATIVE,
    PREPOSITION,
    OTHER,
    SHORTENED,  # an abbreviation, a number or polsko-: the mark after it ends no clause
    FULL_STOP,
    HYPHEN,
    IGNORED,  # quotation marks, symbols and joined clitics
    PERSON_CLITIC,
    PASSIVE,
    GERUND,
    PARTICIPLE,
    CONVERB,
    INFINITIVE,
    PREDICATIVE,  # trzeba, można
    WINIEN,
    IMPERSONAL,
    IMPERATIVE,
    BEDZIE,
    NON_PAST,
    PAST,  # the l-form, whatever its use
) = KINDS = range(39)

# The classes of kinds that rules speak of.
SENTENCE_BREAKS = (END, STOP)
PAUSES = (COMMA, DASH)
OPENS_ASIDE = (*PAUSES, OPEN)
PUNCTUATION = (*SENTENCE_BREAKS, *OPENS_ASIDE, CLOSE)
OPENS_SUBORDINATE = (SUBORDINATOR, SO_THAT, AS_IF, WH_WORD)
CONNECTIVES = (*OPENS_SUBORDINATE, BUT, AND)
CLAUSE_BOUNDARIES = (*PUNCTUATION, *CONNECTIVES)
MOOD_PARTICLES = (BY, NIECH)
CONDITIONAL_MARKERS = (SO_THAT, AS_IF, BY, HEDGE)
CLITICS = (*MOOD_PARTICLES, HEDGE, SIE, NIE, LIGHT, DATIVE)
"""Particles and pronouns, which may come between any two words of a group."""
INFINITIVE_OR_PREDICATIVE = (INFINITIVE, PREDICATIVE)
TAKES_AN_L_FORM = (*INFINITIVE_OR_PREDICATIVE, WINIEN)
"""The conditional's l-form may still follow: by można było."""
NON_PAST_FORMS = (BEDZIE, NON_PAST)
TENSED = (*NON_PAST_FORMS, PAST)
FINITE = (PREDICATIVE, WINIEN, IMPERSONAL, IMPERATIVE, *TENSED)
PREDICATES = (INFINITIVE, *FINITE)
"""What a clause can be built around."""
VERBS = (PASSIVE, GERUND, PARTICIPLE, CONVERB, *PREDICATES)

# A token's traits, as bits. Two verbs agree if they share one of the first five.
MASCULINE, FEMININE, NEUTER, VIRILE, NON_VIRILE = (1 << bit for bit in range(5))
SINGULAR = MASCULINE | FEMININE | NEUTER
PLURAL = VIRILE | NON_VIRILE
AGREEMENT = SINGULAR | PLURAL
FIRST_PERSON, SECOND_PERSON, IMPERFECTIVE, PERFECTIVE, WITH_BY = (1 << bit for bit in range(5, 10))
PERSON = FIRST_PERSON | SECOND_PERSON
ASPECT = IMPERFECTIVE | PERFECTIVE
BYC = 1 << 10
NEEDS_SIE = 1 << 11  # bać się
OFTEN_SIE = 1 << 12  # udać się
PASSES_SIE = 1 << 13  # chcieć: się belongs to its infinitive
NEVER_SIE = 1 << 14  # móc
SIE_WITH_DATIVE = 1 << 15  # chce mi się
GOVERNS_INFINITIVE = 1 << 16  # trudno, gotów
MAY_GOVERN_INFINITIVE = 1 << 17  # lepiej, ciężko
COMPARES = 1 << 18  # jak, niż: what follows may have no verb
LOOKS_PAST = 1 << 19  # no non-past form ends so
IS_CHECKED = 1 << 20  # the dictionary gave this reading
# A word with any of these has another reading, which it takes where they all hold.
IF_REFLEXIVE, IF_OPENING, IF_CLAUSE_LACKS_VERB, IF_CLAUSE_HAS_VERB, IF_SIE_LACKS_VERB = (
    1 << bit for bit in range(21, 26)
)
IF_PLACED = IF_OPENING | IF_CLAUSE_LACKS_VERB | IF_CLAUSE_HAS_VERB | IF_SIE_LACKS_VERB
WORD_TRAITS = GOVERNS_INFINITIVE | MAY_GOVERN_INFINITIVE | COMPARES

LABELS = ("past.imperfective", "past.perfective", "present.imperfective", "future.imperfective", "future.perfective")
REASONS = (
    "conditional",
    "niech",
    "auxiliary",
    "ambiguous aspect",
    "infinitive",
    "imperative",
    "impersonal",
    "adverbial participle",
    "active participle",
    "passive participle",
    "gerund",
    "winien",
    "predicative",
    "person clitic",
)

# A token's fate: a label, one of the reasons, or nothing.
PAST_IMPERFECTIVE, PAST_PERFECTIVE, PRESENT, FUTURE_IMPERFECTIVE, FUTURE_PERFECTIVE = range(len(LABELS))
CONDITIONAL, JUSSIVE, AUXILIARY, AMBIGUOUS = range(len(LABELS), len(LABELS) + 4)
NOT_A_VERB = len(LABELS) + len(REASONS)
REASON_OF_KIND = {
    INFINITIVE: "infinitive",
    IMPERATIVE: "imperative",
    IMPERSONAL: "impersonal",
    CONVERB: "adverbial participle",
    PARTICIPLE: "active participle",
    PASSIVE: "passive participle",
    GERUND: "gerund",
    WINIEN: "winien",
    PREDICATIVE: "predicative",
    PERSON_CLITIC: "person clitic",
}


def among(kinds: np.ndarray, wanted: tuple[int, ...]) -> np.ndarray:
    """``kind in wanted`` for a whole array."""
    return np.isin(KINDS, wanted).take(kinds)
