"""Function words and endings. The lists are model-written."""

from functools import cache
from typing import NamedTuple

import numpy as np
import pyarrow as pa

from verbarium.languages.classes import Endings
from verbarium.languages.polish import kinds as k

PERSON_ENDINGS = ("", "m", "ś", "śmy", "ście")

WITH_PERSON_ENDINGS = {
    k.BY: "by",
    k.SO_THAT: """aby żeby ażeby iżby gdyby oby byleby jeśliby jeżeliby czyżby bodajby niechby zeby
        czyby toby tożby możeby boby aleby aniby alboby jużby kiedyby ktoby któżby coby cóżby gdzieby jakżeby""",
    k.AS_IF: "jakby jakoby choćby chociażby jakgdyby",
}
INVARIABLE = {
    k.SIE: "się sie",
    k.NIE: "nie",
    k.BEDZIE: "będę będziesz będzie będziemy będziem będziecie będą bede bedziesz bedzie bedziemy bedziecie beda",
    k.NIECH: "niech niechaj niechże niechajże niechżeż niechno",
    k.AND: "i oraz lub albo ani tudzież",
    k.WH_WORD: """który która które którego której któremu którą którym których którymi którzy któremi którem
        jaki jaka jakie jakiego jakiej jakiemu jaką jakim jakich jakimi jacy
        kto kogo komu kim co czego czemu czym gdzie kiedy gdy jak skąd dokąd dlaczego ile""",
    k.STOP: "; : ? ! … ... ?! !? ?? !! ??? !!!",
    k.FULL_STOP: ".",
    k.COMMA: ",",
    k.HYPHEN: "-",
    k.DASH: "– — -- ― −",
    k.OPEN: "( [",
    k.CLOSE: ") ]",
}
WITH_TRAITS = {
    # Beside będzie, these take the infinitive for themselves: trudno będzie żyć.
    k.GOVERNS_INFINITIVE: """trudno trudniej najtrudniej nietrudno łatwo niełatwo miło przykro wstyd żal szkoda
        stanie gotów gotowy gotowa gotowe gotowi zdolny zdolna zdolne zdolni skłonny skłonna skłonne skłonni
        zmuszony zmuszona zmuszone zmuszeni zobowiązany zobowiązana zobowiązane zobowiązani
        obowiązany obowiązana obowiązane obowiązani uprawniony uprawniona uprawnione uprawnieni
        można trzeba warto wolno potrzeba niepodobna""",
    k.MAY_GOVERN_INFINITIVE: "łatwiej najłatwiej lepiej najlepiej dobrze ciężko przyjemnie wygodnie wygodniej dane",
    k.COMPARES: "jak niż niżeli aniżeli niczym",
}

L_FORMS = {
    k.MASCULINE: ("ł", "łem", "łeś"),
    k.FEMININE: ("ła", "łam", "łaś"),
    k.NEUTER: ("ło", "łom", "łoś"),
    k.VIRILE: ("li", "liśmy", "liście"),
    k.NON_VIRILE: ("ły", "łyśmy", "łyście"),
}
# The only non-past forms that end like an l-form in ł: those of verbs in -łać.
NON_PAST_STEMS = """woła syła ^działa ^zadziała ^zdziała ^podziała ^oddziała ^współdziała ^przeciwdziała
    ^zdoła ^podoła ^wydoła ^pała ^zapała"""


class Listing(NamedTuple):
    kind: int = k.UNLISTED
    traits: int = 0


@cache
def _listings() -> tuple[Endings, np.ndarray]:
    """Older texts join by to any word: któryby, jabym."""
    listed = {f"by{ending}": Listing(traits=k.WITH_BY | (k.PERSON if ending else 0)) for ending in PERSON_ENDINGS}
    listed |= dict.fromkeys(("słabym", "grubym", "lubym", "^niby"), Listing())
    listed |= {f"^{word}": Listing(traits=trait) for trait, words in WITH_TRAITS.items() for word in words.split()}
    for lists, endings in ((INVARIABLE, ("",)), (WITH_PERSON_ENDINGS, PERSON_ENDINGS)):
        for kind, words in lists.items():
            for word in (f"^{stem}{ending}" for stem in words.split() for ending in endings):
                listed[word] = listed.get(word, Listing())._replace(kind=kind)
    return Endings({word: row for row, word in enumerate(listed, 1)}), np.array([Listing(), *listed.values()], np.int32)


def listed_words(words: pa.Array) -> tuple[np.ndarray, np.ndarray]:
    """The kind and the traits under which each word is listed here."""
    finder, listings = _listings()
    rows = finder.classify(words)
    return listings[:, 0].take(rows), listings[:, 1].take(rows)


@cache
def verb_endings() -> Endings:
    """The traits that an l-form's ending shows, with ``LOOKS_PAST`` where no non-past form ends so."""
    listed = {f"by{ending}": k.AGREEMENT | k.WITH_BY | k.LOOKS_PAST for ending in PERSON_ENDINGS}
    for gender, (third, first, second) in L_FORMS.items():
        past = gender | k.LOOKS_PAST
        listed |= {third: past, first: past | k.FIRST_PERSON, second: past | k.SECOND_PERSON}
        listed |= {f"{third}by{ending}": past | k.WITH_BY for ending in PERSON_ENDINGS}
    listed["li"] = k.VIRILE
    for stem in NON_PAST_STEMS.split():
        listed |= {stem: k.FEMININE, f"{stem}m": k.FEMININE | k.FIRST_PERSON}
    return Endings(listed)
