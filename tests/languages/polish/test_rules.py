"""The sentences are model-written. L is an l-form, F a non-past form, I an infinitive; i and p give the aspect."""

import pytest

from verbarium.languages.polish import LANGUAGE


def labels(tagging):
    verbs = tagging.verbs
    return " ".join(
        f"{form}={LANGUAGE.labels[label].removesuffix('ective')}"
        for form, label in zip(verbs.form.to_pylist(), verbs.label, strict=True)
    )


SINGLE_FORMS = [
    ("wiozłeś/praet:sg:m1:imperf:agl", "wiozłeś=past.imperf"),
    ("wiozł/praet:sg:m1:imperf:agl eś", "wiozłeś=past.imperf"),
    ("boli/Fi , myśli/Fi", "boli=present.imperf myśli=present.imperf"),
    ("zrobi/Fp", "zrobi=future.perf"),
    ("robiliśmy/fin:pl:pri:imperf", "robiliśmy=past.imperf"),
    ("ZROBIŁAM/fin:sg:pri:perf", "ZROBIŁAM=past.perf"),
    ("działam/fin:sg:pri:imperf , widziałam/fin:sg:pri:imperf", "działam=present.imperf widziałam=past.imperf"),
    ("wysyła/Fi , zdoła/Fp", "wysyła=present.imperf zdoła=future.perf"),
    ("jesteśmy/fin:pl:pri:imperf", "jesteśmy=present.imperf"),
    ("czytały/praet:pl:m2.m3.f.n:imperf", "czytały=past.imperf"),
    ("aresztował/praet:sg:m1:imperf.perf", ""),
]
FUTURES = [
    ("Nie wiedziałem/Li , że będziesz używał/Li noża", "wiedziałem=past.imperf używał=future.imperf"),
    ("czytać/Ii już nie będę", "czytać=future.imperf"),
    ("będzie aresztować/inf:imperf.perf", "aresztować=future.imperf"),
    ("będzie wojna", "będzie=future.imperf"),
    ("będzie/Fp wojna", "będzie=future.imperf"),
    ("będą czytać/Ii , pisać/Ii i liczyć/Ii", "czytać=future.imperf pisać=future.imperf liczyć=future.imperf"),
    ("będzie musiał/Li czytać/Ii i pisać/Ii", "musiał=future.imperf"),
    ("będzie próbować/Ii czytać/Ii i pisać/Ii", "próbować=future.imperf"),
    ("musiał/Li będzie czekać/Ii", "musiał=future.imperf"),
    ("będzie , jak sądzę/Fi , padać/Ii", "sądzę=present.imperf padać=future.imperf"),
    ('będzie w 2030/dig r/brev:pun . " rządzić/Ii "', "rządzić=future.imperf"),
    ("trzeba będzie czekać/Ii", "będzie=future.imperf"),
    ("będzie można czekać/Ii", "będzie=future.imperf"),
    ("będę w stanie pracować/Ii", "będę=future.imperf"),
    ("trudno mi będzie żyć/Ii", "będzie=future.imperf"),
    ("będzie ciężko pracować/Ii", "pracować=future.imperf"),
    ("będzie tak jak/comp chciał/Li", "będzie=future.imperf chciał=past.imperf"),
    ("będzie wojna — mówił/Li", "będzie=future.imperf mówił=past.imperf"),
]
MOODS = [
    ("Chciał/Li by m", ""),
    ("Chciałbym/Li", ""),
    ("Chciałbym/fin:sg:pri:imperf", ""),
    ("Chciałbym/cond:sg:m1:pri:imperf", ""),
    ("żebyś wiedziała/Li", ""),
    ("żeby ś wiedziała/Li", ""),
    ("ja bym to zrobił/Lp", ""),
    ("jabym/adj:sg:inst:m1:pos to zrobił/Lp", ""),
    ("słabym/adj:sg:inst:m1:pos głosem mówił/Li", "mówił=past.imperf"),
    ("wstałby/Lp i wyszedł/Lp", ""),
    ("chcę/Fi , żeby wstał/Lp , zjadł/Lp i wyszedł/Lp", "chcę=present.imperf"),
    ("prosił/Li , żeby usiadła/Lp , i wyszedł/Lp", "prosił=past.imperf wyszedł=past.perf"),
    ("prosił/Li żeby usiadła/Lp i wyszedł/Lp", "prosił=past.imperf wyszedł=past.perf"),
    ("żeby ludzie , którzy tu mieszkali/Li , wiedzieli/Li", "mieszkali=past.imperf"),
    ("żeby zdążyć/Ip , pobiegł/Lp", "pobiegł=past.perf"),
    ("żeby można było/być/Li zdążyć/Ip", ""),
    ("gdyby nie deszcz — westchnął/Lp", "westchnął=past.perf"),
    ("pytał/Li czyby przyszedł/Lp", "pytał=past.imperf"),
    ("patrzył/Li , jakby spał/Li", "patrzył=past.imperf"),
    ("jakby/part zmęczony głos odpowiedział/Lp", "odpowiedział=past.perf"),
    ("niech Jan przyjdzie/Fp i zobaczy/Fp", ""),
    ("niech będzie czytał/Li", ""),
    ("niech idzie/Fi , wrócę/fin:sg:pri:perf", "wrócę=future.perf"),
]
PLUPERFECTS = [
    ("zrobił/Lp był/być/Li", "zrobił=past.perf"),
    ("byłby/być/Li to dawno zrobił/Lp", ""),
    ("gdyby był/być/Li wiedział/Li", ""),
    ("powinien/winien:sg:m1:imperf był/być/Li przyjść/Ip", ""),
    ("kiedy był/być/Li mały płakał/Li", "był=past.imperf płakał=past.imperf"),
]


@pytest.mark.parametrize(("sentence", "expected"), SINGLE_FORMS + FUTURES + MOODS + PLUPERFECTS)
def test_labels(tagged, sentence, expected):
    assert labels(tagged(sentence)) == expected


@pytest.mark.parametrize(
    ("sentence", "reflexives"),
    [
        ("Znudziło/znudzić/Lp mi się", ["znudzić"]),
        ("Chce/chcieć/Fi się bawić/Ii", []),
        ("Chce/chcieć/Fi mi się spać/Ii", ["chcieć"]),
        ("Chciał/chcieć/Li mi się przyjrzeć/Ip", []),
        ("udało/udać/Lp się dowiedzieć/Ip", ["udać"]),
        ("zaczyna/zaczynać/Fi się i trwa/trwać/Fi", ["zaczynać"]),
        ("że się Jan wczoraj bardzo spóźnił/spóźnić/Lp", ["spóźnić"]),
        ("że się , jak widać/pred , spóźnił/spóźnić/Lp", ["spóźnić"]),
        ("będzie się bawił/bawić/Li", ["bawić"]),
        ("wstał/wstać/Lp i się ubrał/ubrać/Lp", ["ubrać"]),
        ("śmiejąc/śmiać/pcon:imperf się mówił/mówić/Li", []),
        ("sam przez się gaśnie/gasnąć/Fi", []),
    ],
)
def test_sie_goes_to_its_verb(tagged, sentence, reflexives):
    verbs = tagged(sentence).verbs
    assert verbs.lemma.filter(verbs.reflexive).to_pylist() == reflexives


def test_no_rule_crosses_sentences(tagged):
    tagging = tagged("będzie", "żeby się", "czytał/Li", "m by")
    assert labels(tagging) == "będzie=future.imperf czytał=past.imperf"
    assert not tagging.verbs.reflexive.any()


@pytest.mark.parametrize(("stop", "particle"), [("interp", "qub"), ("SENT", "part")])
def test_tagset_variants_agree(tagged, stop, particle):
    tagging = tagged(f"On by/{particle} spał/Li ./{stop} Bał/Li się/{particle} ./{stop}")
    assert labels(tagging) == "Bał=past.imperf"
    assert tagging.verbs.reflexive.tolist() == [True]
    assert tagging.tokens_left_out == {"punctuation": 2}


FINITE = "VERB|Mood=Ind|VerbForm=Fin"


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        (f"czytał/{FINITE}|Aspect=Imp|Tense=Past em/AUX|Aspect=Imp|Person=1|Variant=Long", "czytałem=past.imperf"),
        (f"czytał/{FINITE}|Aspect=Imp|Tense=Past by/AUX", ""),
        ("czytałby/VERB|Aspect=Imp|Mood=Cnd|VerbForm=Fin", ""),
        (f"zrobi/{FINITE}|Aspect=Perf|Person=3|Tense=Fut", "zrobi=future.perf"),
        (f"aresztuje/{FINITE}|Aspect=Imp,Perf|Person=3|Tense=Pres", "aresztuje=present.imperf"),
        (f"aresztował/{FINITE}|Aspect=Imp,Perf|Tense=Past", ""),
        ("będę/AUX|Aspect=Imp|Tense=Fut|VerbForm=Fin spać/VERB|Aspect=Imp|VerbForm=Inf", "spać=future.imperf"),
        (f"zrobiono/{FINITE}|Aspect=Perf|Person=0|Tense=Past", ""),
        (f"powinna/{FINITE}|Aspect=Imp|Gender=Fem|Tense=Pres", ""),
        (f"można/{FINITE}|Tense=Pres|VerbType=Quasi", ""),
    ],
)
def test_ud_features(tagged, sentence, expected):
    assert labels(tagged(sentence, tagset="ud")) == expected


def test_each_tagset_knows_its_own_tags():
    tags = ["praet:sg:f:perf", "SENT", "qub", "VERB|Aspect=Imp", "ADJ", "VBD", "Vb", "robić", ""]
    assert [tag for tag in tags if LANGUAGE.tagsets["nkjp"](tag)] == tags[:3]
    assert [tag for tag in tags if LANGUAGE.tagsets["ud"](tag)] == tags[3:5]
