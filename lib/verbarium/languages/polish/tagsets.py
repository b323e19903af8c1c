"""NKJP tags and UD features, as a kind and traits."""

import re
from functools import lru_cache
from typing import NamedTuple

from verbarium.languages.polish import kinds as k

CACHED_TAGS = 1 << 14

FLEXEMES = {
    k.PAST: "praet cond plusq",
    k.NON_PAST: "fin",
    k.BEDZIE: "bedzie fut",
    k.IMPERATIVE: "impt",
    k.IMPERSONAL: "imps",
    k.WINIEN: "winien",
    k.PREDICATIVE: "pred",
    k.INFINITIVE: "inf",
    k.CONVERB: "pcon pant",
    k.PARTICIPLE: "pact",
    k.GERUND: "ger",
    k.PASSIVE: "ppas",
    k.PERSON_CLITIC: "aglt",
    k.SUBORDINATOR: "comp",
    k.BUT: "conj",
    k.LIGHT: "qub part ppron12 ppron3 siebie",
    k.PREPOSITION: "prep",
    k.SHORTENED: "brev adja dig romandig",
    k.IGNORED: "interp sent",
    k.OTHER: "subst depr adj adjp adjc adv num numcol numcomp pacta burk frag interj xxx xxs ign emo sym",
}
KIND_OF_FLEXEME = {flexeme: kind for kind, flexemes in FLEXEMES.items() for flexeme in flexemes.split()}
KIND_OF_UPOS = {
    **dict.fromkeys(("ADJ", "ADV", "DET", "INTJ", "NOUN", "NUM", "PRON", "PROPN", "SYM", "X", "VERB"), k.OTHER),
    **{"ADP": k.PREPOSITION, "AUX": k.LIGHT, "PART": k.LIGHT, "CCONJ": k.BUT, "SCONJ": k.SUBORDINATOR},
    "PUNCT": k.IGNORED,
}
NKJP_TRAITS = {
    **{"sg": k.SINGULAR, "pl": k.PLURAL, "pri": k.FIRST_PERSON, "sec": k.SECOND_PERSON},
    **{"imperf": k.IMPERFECTIVE, "perf": k.PERFECTIVE, "cond": k.WITH_BY},
}
UD_TRAITS = {
    **{"Number=Sing": k.SINGULAR, "Number=Plur": k.PLURAL, "Person=1": k.FIRST_PERSON, "Person=2": k.SECOND_PERSON},
    **{"Aspect=Imp": k.IMPERFECTIVE, "Aspect=Perf": k.PERFECTIVE, "Mood=Cnd": k.WITH_BY},
}
PARTS_OF_SPEECH = {
    "noun": "subst depr ger NOUN PROPN",
    "adjective": "adj adjc adjp ppas pact ADJ DET",
    "foreign": "xxx xxs brev",
}
CASES = {"nom", "gen", "dat", "acc", "inst", "loc", "voc"}
UD_VALUES = {"Sing": "sg", "Plur": "pl", "Ptan": "pl", "Ins": "inst", **{case.title(): case for case in CASES}}


def _nkjp_fields(tag: str) -> list[str]:
    """The flexeme and values of the first reading. Dotted alternatives all count."""
    return re.split("[:.]", tag.partition("|")[0].lower())


def is_nkjp(tag: str) -> bool:
    # Upper case would let in the ADJ, ADV and NUM of other tagsets.
    return tag == "SENT" or (tag[:1].islower() and _nkjp_fields(tag)[0] in KIND_OF_FLEXEME)


def is_ud(tag: str) -> bool:
    """UD's names are the same everywhere, but a verb with a tense and no aspect is another language's."""
    upos = tag.partition("|")[0]
    lacks_aspect = upos in ("VERB", "AUX") and "Tense=" in tag and not ("Aspect=" in tag or "VerbType=" in tag)
    return upos in KIND_OF_UPOS and not lacks_aspect


@lru_cache(CACHED_TAGS)
def read_nkjp(tag: str) -> tuple[int, int]:
    fields = _nkjp_fields(tag)
    kind = KIND_OF_FLEXEME.get(fields[0], k.OTHER)
    if kind in (k.LIGHT, k.OTHER) and "dat" in fields and fields[0] not in ("adj", "adjp", "num"):
        kind = k.DATIVE
    return kind, sum(NKJP_TRAITS.get(field, 0) for field in set(fields))


def _ud_finite_kind(upos: str, features: set[str]) -> int:
    if "VerbType=Quasi" in features:
        return k.PREDICATIVE
    if "Mood=Imp" in features:
        return k.IMPERATIVE
    if "Person=0" in features:
        return k.IMPERSONAL
    has_gender = any(feature.startswith("Gender=") for feature in features)
    if "VerbType=Mod" in features or (has_gender and "Tense=Pres" in features):
        return k.WINIEN
    if features & {"Tense=Past", "Mood=Cnd"}:
        return k.PAST
    return k.BEDZIE if upos == "AUX" and {"Tense=Fut", "Aspect=Imp"} <= features else k.NON_PAST


def _ud_kind(upos: str, features: set[str]) -> int:
    is_verb = upos in ("VERB", "AUX")
    if "VerbForm=Part" in features:
        if "Voice=Pass" in features:
            return k.PASSIVE
        return k.PAST if is_verb and "Tense=Past" in features else k.PARTICIPLE
    for form, kind in (("Inf", k.INFINITIVE), ("Conv", k.CONVERB), ("Vnoun", k.GERUND)):
        if f"VerbForm={form}" in features:
            return kind
    if upos == "VERB" or (is_verb and "VerbForm=Fin" in features):
        return _ud_finite_kind(upos, features)
    if is_verb and features & {"Person=1", "Person=2"}:
        return k.PERSON_CLITIC
    if features & {"Abbr=Yes", "Hyph=Yes", "NumForm=Digit", "NumForm=Roman"}:
        return k.SHORTENED
    if "Case=Dat" in features and upos in ("NOUN", "PROPN", "PRON"):
        return k.DATIVE
    return k.LIGHT if upos == "PRON" and "PronType=Prs" in features else KIND_OF_UPOS.get(upos, k.OTHER)


@lru_cache(CACHED_TAGS)
def read_ud(tag: str) -> tuple[int, int]:
    upos, *pairs = tag.split("|")
    split = (pair.partition("=") for pair in pairs)
    features = {f"{name}={value}" for name, _, values in split for value in values.split(",")}
    kind, traits = _ud_kind(upos, features), sum(UD_TRAITS.get(feature, 0) for feature in features)
    if "Clitic=Yes" in features and traits & k.ASPECT == k.ASPECT:
        traits &= ~k.IMPERFECTIVE  # spaCy adds the aspect of the person ending, which is a form of być
    if kind == k.NON_PAST and len(tense := features & {"Tense=Pres", "Tense=Fut"}) == 1:
        # The tense of a non-past form settles the aspect of a biaspectual verb.
        by_tense = k.IMPERFECTIVE if "Tense=Pres" in tense else k.PERFECTIVE
        traits = traits if traits & k.ASPECT in (k.IMPERFECTIVE, k.PERFECTIVE) else traits & ~k.ASPECT | by_tense
    return kind, traits


class WordClass(NamedTuple):
    """As much of a tag as can be compared between the tagsets. An empty set of cases or numbers allows any."""

    part_of_speech: str
    cases: frozenset[str]
    numbers: frozenset[str]

    @property
    def is_foreign(self) -> bool:
        return self.part_of_speech == "foreign"

    def fits(self, other: "WordClass") -> bool:
        values = zip(self[1:], other[1:], strict=True)
        return self.part_of_speech == other.part_of_speech and all(a & b or not (a and b) for a, b in values)


@lru_cache(CACHED_TAGS)
def word_class(tag: str) -> WordClass:
    head, *values = re.split(r"[|:.=,]", tag)
    named = {UD_VALUES.get(value, value) for value in values}
    part_of_speech = next((name for name, heads in PARTS_OF_SPEECH.items() if head in heads.split()), "other")
    return WordClass(part_of_speech, frozenset(named & CASES), frozenset(named & {"sg", "pl"}))


READERS = {"nkjp": read_nkjp, "ud": read_ud}
