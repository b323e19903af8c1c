"""The tags of Penn, CLAWS5 and Universal Dependencies, as flags. Each function gives None for a foreign tag."""

import re
from collections.abc import Callable, Mapping

from verbarium.languages.english import flags as f


def by_name(groups: Mapping[str, int]) -> dict[str, int]:
    """Flags for each of the space-separated names, which may stand in several groups."""
    table: dict[str, int] = {}
    for names, flags in groups.items():
        for name in names.split():
            table[name] = table.get(name, 0) | flags
    return table


# TreeTagger keeps VB for "be", with VH for "have" and VV for the rest, so its VBD is "was" where the Treebank's is any
# past. Which verb it is comes from the word, never from the tag, so one table serves both.
_PENN_FORMS = {
    "": f.INFINITIVE,
    "D": f.PAST,
    "G": f.ING,
    "N": f.PARTICIPLE,
    "P": f.PRESENT,
    "Z": f.PRESENT | f.THIRD_SINGULAR,
}
_PENN = {verb + ending: form for verb in ("VB", "VD", "VH", "VV") for ending, form in _PENN_FORMS.items()} | by_name(
    {
        "MD": f.MODAL,
        "NN NNS NNP NNPS NP NPS NNZ NNSZ NPZ NPSZ FW ADD": f.NOUN,
        "NNP NNPS NP NPS": f.NAME,
        "NNS NNPS NPS": f.PLURAL,
        "PRP PP EX": f.PRONOUN,
        "DT PDT PRP$ PP$ PPZ POS": f.DETERMINER,
        "PRP$ PP$ PPZ POS WP$ WPZ": f.ARTICLE,
        "JJ JJR JJS AFX": f.ADJECTIVE,
        "CD CDZ $ #": f.NUMBER,
        "RB RBR RBS": f.ADVERB,
        "IN RP": f.PREPOSITION,
        "IN/that": f.SUBORDINATOR,
        "TO": f.TO,
        "CC": f.COORDINATOR,
        "WDT WP WP$ WPZ WRB": f.WH,
        "UH": f.INTERJECTION,
        ", . : SENT NFP LS": f.STOP,
        "`` '' \"": f.QUOTE,
        "( -LRB-": f.OPENING,
        ") -RRB-": f.CLOSING,
        "HYPH": f.HYPHEN,
        "_SP SP": f.BLANK,
        "SYM GW XX": 0,
    }
)

_C5_FORMS = _PENN_FORMS | {"B": f.BARE, "I": f.INFINITIVE}
_C5 = {verb + ending: _C5_FORMS[ending] for verb in ("VB", "VD", "VH", "VV") for ending in "BDGINZ"} | by_name(
    {
        "VD": f.BARE,  # GUM's tag for "do"
        "VM0": f.MODAL,
        "NN0 NN1 NN2 NP0 PNI ZZ0": f.NOUN,
        "NP0": f.NAME,
        "NN2": f.PLURAL,
        "PNP PNX EX0": f.PRONOUN,
        "AT0 DT0 DPS POS": f.DETERMINER,
        "DPS POS": f.ARTICLE,
        "AJ0 AJC AJS ORD": f.ADJECTIVE,
        "CRD": f.NUMBER,
        "AV0 XX0": f.ADVERB,
        "PRP PRF AVP": f.PREPOSITION,
        "TO0": f.TO,
        "CJC": f.COORDINATOR,
        "CJS CJT": f.SUBORDINATOR,
        "AVQ DTQ PNQ": f.WH,
        "ITJ": f.INTERJECTION,
        "PUN": f.STOP,
        "PUQ": f.QUOTE,
        "PUL": f.OPENING,
        "PUR": f.CLOSING,
        "UNC": 0,
    }
)

_UD = by_name(
    {
        "NOUN PROPN": f.NOUN,
        "PROPN": f.NAME,
        "PRON": f.PRONOUN,
        "DET": f.DETERMINER,
        "ADJ": f.ADJECTIVE,
        "NUM": f.NUMBER,
        "ADV PART": f.ADVERB,
        "ADP": f.PREPOSITION,
        "CCONJ": f.COORDINATOR,
        "SCONJ": f.SUBORDINATOR,
        "INTJ": f.INTERJECTION,
        "PUNCT": f.STOP,
        "SPACE": f.BLANK,
        "SYM X": 0,
    }
)
# UD's names are the same everywhere, so another language shows only in features that English lacks.
_FOREIGN_FEATURE = re.compile(
    r"Aspect=Imp|Aspect=Perf.*VerbForm=(Fin|Inf)|Animacy=|Case=(Dat|Ins|Loc|Voc)"
    r"|^(NOUN|ADJ).*Case=(Nom|Acc)|^(VERB|AUX).*Gender="
)


def penn(tag: str) -> int | None:
    return _PENN.get(tag)


def c5(tag: str) -> int | None:
    """An ambiguity tag names the likelier reading first."""
    likelier, hyphen, other = tag.partition("-")
    return None if hyphen and other not in _C5 else _C5.get(likelier)


def second_reading(tag: str) -> int:
    """The less likely half of an ambiguity tag, or 0."""
    return _C5.get(tag.partition("-")[2], 0)


def ud(tag: str) -> int | None:
    part_of_speech, *listed = re.split("[| ]", tag)
    features = set(listed)
    if part_of_speech in ("VERB", "AUX"):
        return _ud_verb_form(features, part_of_speech == "AUX")
    if part_of_speech not in _UD:
        return None
    if features & {"PronType=Int", "PronType=Rel", "PronType=Int,Rel"}:
        return f.WH | (f.ARTICLE if "Poss=Yes" in features else 0)
    if "Poss=Yes" in features:
        return f.DETERMINER | f.ARTICLE
    if part_of_speech in ("NOUN", "PROPN") and "Number=Plur" in features:
        return _UD[part_of_speech] | f.PLURAL
    if part_of_speech == "PRON" and "PronType=Dem" in features:
        return f.DETERMINER
    return _UD[part_of_speech]


def _ud_verb_form(features: set[str], auxiliary: bool) -> int:
    if "VerbType=Mod" in features:
        return f.MODAL
    if "Mood=Imp" in features:
        return f.IMPERATIVE
    if "Mood=Sub" in features:
        return f.SUBJUNCTIVE
    if "VerbForm=Ger" in features:
        return f.ING
    if "VerbForm=Part" in features:
        return f.ING if "Tense=Pres" in features else f.PARTICIPLE
    if "Tense=Past" in features:
        return f.PAST
    if "Tense=Pres" in features:
        return f.PRESENT | (f.THIRD_SINGULAR if {"Person=3", "Number=Sing"} <= features else 0)
    return f.MODAL if auxiliary and "VerbForm=Inf" not in features else f.INFINITIVE


TAGSETS: dict[str, Callable[[str], int | None]] = {"penn": penn, "c5": c5, "ud": ud}


def belongs(tagset: str, tag: str) -> bool:
    return TAGSETS[tagset](tag) is not None and not _FOREIGN_FEATURE.search(tag)
