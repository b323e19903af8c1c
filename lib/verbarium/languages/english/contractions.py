"""Contracted words, and how contexts spell them out."""

from typing import NamedTuple

# What a contraction proves to be in its sentence: one of these words, what the table says, or no contraction.
SENSES = ("am", "is", "are", "has", "have", "had", "does", "did", "us")
AM, IS, ARE, HAS, HAVE, HAD, DOES, DID, US, AS_LISTED, UNCONTRACTED = range(len(SENSES) + 2)

SUBJECT_HOSTS = ("i", "you", "he", "she", "it", "we", "they", "that", "there", "here", "who")
QUESTION_HOSTS = ("what", "where", "how", "when", "why")
_CLITICS = {"'m": "am", "'re": "are", "'s": "is", "'ve": "have", "'d": "would", "'ll": "will"}
_NEGATED = "ai is are was were has have had do does did wo sha ca could would should must might need"
_LEMMAS = {
    **dict.fromkeys(("am", "is", "are"), "be"),
    **dict.fromkeys(("has", "have", "had"), "have"),
    **{"does": "do", "did": "do", "going": "go", "got": "get", "want": "want"},
}


class Contraction(NamedTuple):
    full: str
    """The word that contexts have for it. A token is one word there, so of two it is the one that shows no tense."""
    verb: slice | None = None
    """Where the verb is, if the token holds two words."""


CONTRACTIONS = {
    **{clitic: Contraction(full) for clitic, full in _CLITICS.items()},
    **{clitic[1:]: Contraction(full) for clitic, full in _CLITICS.items()},
    **{word: Contraction("not") for word in ("n't", "nt")},
    **{word: Contraction("to") for word in ("na", "ta")},
    **{word: Contraction("going") for word in ("gon", "gonna")},
    **{word: Contraction("want") for word in ("wan", "wanna")},
    "gotta": Contraction("got"),
    "wo": Contraction("will"),
    "sha": Contraction("shall"),
    "ca": Contraction("can"),
    "ai": Contraction("is"),
    "'em": Contraction("them"),
    "let's": Contraction("us", slice(3)),
    "its": Contraction("it", slice(2, None)),
    "your": Contraction("you", slice(3, None)),
    "ill": Contraction("I", slice(1, None)),
    **{verb + ending: Contraction("not", slice(len(verb))) for verb in _NEGATED.split() for ending in ("n't", "nt")},
    **{f"{modal}'ve": Contraction(modal, slice(len(modal))) for modal in ("could", "would", "should", "must", "might")},
    **{
        host + clitic: Contraction(host, slice(len(host), None))
        for host in SUBJECT_HOSTS + QUESTION_HOSTS
        for clitic in _CLITICS
    },
}


def _listed(written: str) -> Contraction | None:
    return CONTRACTIONS.get(written.lower().replace("’", "'"))


def spelt_out(written: str, sense: int) -> tuple[str, str]:
    """The full word, in the letter case of the written one; and its lemma, or nothing if it is to keep its form."""
    full, verb = _listed(written) or Contraction(written)
    if sense < len(SENSES) and not verb:
        full = SENSES[sense]
    if written.isupper():
        cased = full.upper()
    else:
        cased = full.title() if written[0].isupper() and written[0].lower() == full[0] else full
    return cased, full if verb else _LEMMAS.get(full, "")


def verb_part(written: str) -> str:
    """The verb as a corpus that splits contractions would have it: 'm for I'm."""
    listed = _listed(written)
    return written[listed.verb] if listed and listed.verb else written
