"""What generated corpora are made of. Words other than Polish verbs are made up; the statistics are lifelike."""

import csv
from functools import cache
from itertools import product
from typing import Any, NamedTuple

import numpy as np

from verbarium.languages import load_language


class Grammar(NamedTuple):
    function_words: list[str]
    """Lines of a vertical, the most frequent first."""
    verb_groups: dict[str, float]
    """One or more lines, with their weight."""
    endings: list[tuple[str, str]]
    """What follows a made-up stem in the word column, and what follows it in the lemma column and after."""
    syllables: list[str]
    comma: str
    stop: str


def line(word: str, lemma: str, tag: str) -> str:
    return f"{word}\t{lemma}\t{tag[:2].title()}\t{tag}\t1\n"


def _function_words(listed: str) -> list[str]:
    return [line(word, word.lower(), tag) for word, tag in (entry.split("/") for entry in listed.split())]


def _zipf(count: int) -> np.ndarray:
    return 1 / (np.arange(count) + 3) ** 1.1


def _listed_verbs(name: str) -> list[list[str]]:
    rows = (load_language("pl").files / name).read_text("utf-8").splitlines()
    return list(csv.reader((row for row in rows if not row.startswith("#")), delimiter="\t"))[1:]


@cache
def _generator() -> Any:
    import morfeusz2

    return morfeusz2.Morfeusz(analyse=False)


def _paradigm(lemma: str, aspect: str) -> dict[str, str]:
    """The dictionary's first form for each cell, such as ``praet:sg:f``."""
    forms: dict[str, str] = {}
    for form, _, tag, *_ in _generator().generate(lemma):
        parts = [part.split(".") for part in tag.split(":")]
        if any(aspect in part for part in parts) and ["agl"] not in parts:
            for cell in product(*parts[: 1 if parts[0] == ["inf"] else 3]):
                forms.setdefault(":".join(cell), form)
    return forms


def _polish_groups(verb: str, aspect: str, weight: float) -> dict[str, float]:
    lemma, _, reflexive = verb.partition(" ")
    paradigm, particle = _paradigm(lemma, aspect), line("się", "się", "qub") * bool(reflexive)
    forms = [
        ("", "", "praet:sg:m1", 14),
        ("", "", "praet:sg:f", 9),
        ("", "", "praet:sg:n", 4),
        ("", "", "praet:pl:m1", 5),
        ("", "m", "praet:sg:f", 4),
        ("", "by", "praet:sg:m1", 1),
        ("", "", "fin:sg:ter", 50 if aspect == "imperf" else 9),
        ("", "", "fin:pl:ter", 20 if aspect == "imperf" else 4),
        ("", "", "fin:sg:pri", 10 if aspect == "imperf" else 3),
        ("", "", "inf", 20),
        ("", "", "impt:sg:sec", 3),
        (line("będzie", "być", "bedzie:sg:ter:imperf"), "", "inf", 3 * (aspect == "imperf")),
    ]
    total = sum(form[-1] for form in forms)
    return {
        before + line(paradigm[cell] + clitic, lemma, f"{cell}:{aspect}") + particle: weight * share / total
        for before, clitic, cell, share in forms
        if cell in paradigm
    }


def polish(rng: np.random.Generator) -> Grammar:
    groups: dict[str, float] = {}
    pairs = rng.permutation(_listed_verbs("pairs.tsv"))
    for (imperfective, perfective), weight in zip(pairs.tolist(), _zipf(len(pairs)), strict=True):
        bias = rng.beta(0.9, 0.9)
        groups |= _polish_groups(imperfective, "imperf", weight * (1 - bias))
        groups |= _polish_groups(perfective, "perf", weight * bias)
    unpaired = ["być", "mieć", "móc", *(verb for verb, aspect in _listed_verbs("unpaired.tsv") if aspect[0] == "i")]
    for rank, (verb, weight) in enumerate(zip(unpaired, _zipf(len(unpaired)), strict=True)):
        groups = _polish_groups(verb, "imperf", weight * (2 if rank < 3 else 0.4)) | groups

    nouns = [("", "sg:nom"), ("u", "sg:gen"), ("em", "sg:inst"), ("ie", "sg:loc"), ("y", "pl:acc"), ("ów", "pl:gen")]
    adjectives = [("owy", "sg:nom"), ("owego", "sg:gen"), ("owych", "pl:gen"), ("owym", "sg:loc")]
    endings = [
        (ending, line("", lemma, f"{flexeme}:{cell}:{gender}{degree}")[1:])
        for flexeme, lemma, degree, cells in (("subst", "", "", nouns), ("adj", "owy", ":pos", adjectives))
        for ending, cell in cells
        for gender in ("m3", "m1")
    ]
    function_words = _function_words(
        "w/prep:loc:nwok i/conj na/prep:acc z/prep:gen:nwok nie/qub do/prep:gen to/pred że/comp o/prep:loc a/conj "
        "W/prep:loc:nwok jak/adv od/prep:gen:nwok po/prep:loc ale/conj za/prep:acc dla/prep:gen przez/prep:acc:nwok "
        "tak/adv tylko/qub czy/qub już/qub oraz/conj bardzo/adv:pos też/qub jeszcze/qub również/qub przy/prep:loc "
        "2014/num:pl:nom:m3:congr często/adv:pos zawsze/adv nagle/adv:pos wreszcie/qub żeby/comp gdy/comp -/interp"
    )
    onsets = ["b", "ch", "cz", "d", "g", "k", "l", "ł", "m", "n", "p", "prz", "r", "s", "st", "sz", "t", "w", "z", "ż"]
    syllables = [onset + vowel for onset in onsets for vowel in "aeiouyąę"]
    glued = "<g/>\n"
    return Grammar(
        function_words, groups, endings, syllables, glued + line(",", ",", "interp"), glued + line(".", ".", "SENT")
    )


def english(rng: np.random.Generator) -> Grammar:
    syllables = [onset + vowel for onset in [*"bcdfghlmnprstw", "st", "tr", "ch", "pl"] for vowel in "aeiou"]
    be, was, has = line("is", "be", "VBZ"), line("was", "be", "VBD"), line("has", "have", "VBZ")
    had, will, been = line("had", "have", "VBD"), line("will", "will", "MD"), line("been", "be", "VBN")
    to_be, to_have = line("be", "be", "VB"), line("have", "have", "VB")
    forms = [
        ("", "s", "VBZ", 46),
        ("", "ed", "VBD", 34),
        (was, "ed", "VBN", 4),
        (has, "ed", "VBN", 5),
        (had, "ed", "VBN", 3),
        (will, "", "VB", 3),
        (be, "ing", "VBG", 2),
        (was, "ing", "VBG", 1.5),
        (has + been, "ing", "VBG", 0.3),
        (had + been, "ing", "VBG", 0.1),
        (will + to_be, "ing", "VBG", 0.1),
        (will + to_have, "ed", "VBN", 0.03),
        (line("to", "to", "TO"), "", "VB", 20),
        (line("could", "could", "MD"), "", "VB", 8),
    ]
    groups = {}
    for weight in _zipf(8000):
        lemma = "".join(rng.choice(syllables, 2)) + "nt"
        for (before, ending, tag, share), liking in zip(forms, rng.gamma(2, 1, len(forms)), strict=True):
            groups[before + line(lemma + ending, lemma, tag)] = weight * share * liking

    classes = [("", "NN"), ("", "NP"), ("s", "NNS"), ("s", "NPS"), ("l", "JJ"), ("l", "NN"), ("ly", "RB"), ("ly", "JJ")]
    function_words = _function_words(
        "the/DT of/IN and/CC a/DT in/IN it/PP The/DT for/IN that/IN he/PP with/IN on/IN I/PP by/IN at/IN you/PP "
        "not/RB this/DT but/CC from/IN they/PP his/PP$ she/PP or/CC which/WDT 1990/CD now/RB since/IN yesterday/NN"
    )
    endings = [(ending, line("", "", tag)[1:]) for ending, tag in classes]
    return Grammar(function_words, groups, endings, syllables, line(",", ",", ","), line(".", ".", "SENT"))


GRAMMARS = {"pl": polish, "en": english}
