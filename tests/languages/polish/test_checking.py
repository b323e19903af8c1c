import json
import pickle

import morfeusz2
import pytest
from hypothesis import given
from hypothesis import strategies as st

import verbarium
from verbarium.errors import VerbariumError
from verbarium.languages import load_settings
from verbarium.languages.polish import LANGUAGE, dictionary


def verbs(tagged, sentence, **options):
    found = tagged(sentence, **options).verbs
    labels = [LANGUAGE.labels[label] for label in found.label]
    return [" ".join(row) for row in zip(found.form.to_pylist(), found.lemma.to_pylist(), labels, strict=True)]


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        ("wołał/wołać/Lp", ["wołał wołać past.imperfective"]),
        ("zrobi/zrobić/Fi", ["zrobi zrobić future.perfective"]),
        ("rzekł/rzeknąć/Lp", ["rzekł rzec past.perfective"]),
        ("chwali/chwalić/praet:pl:m1:imperf", ["chwali chwalić present.imperfective"]),
        ("chodźmy/chodzić/fin:pl:pri:imperf", []),
        ("rubli/rubć/Lp , hrabia/hrabiać/Fi", []),
        ("zapał/zapać/Lp em", []),
        ("ona rzekła/rzekła/subst:sg:gen:n", ["rzekła rzec past.perfective"]),
        ("będzie czytać/czytać/part", ["czytać czytać future.imperfective"]),
        # New and old-spelt verbs stay.
        ("zguglował/zguglować/Lp", ["zguglował zguglować past.perfective"]),
        ("odlubi/odlubić/Fp", ["odlubi odlubić future.perfective"]),
        ("módz/módz/Ii będzie", ["módz módz future.imperfective"]),
        ("w całem/cać/Li", []),
        # Among likely readings, the tagger is trusted.
        ("aresztował/aresztować/Lp", ["aresztował aresztować past.perfective"]),
        ("aresztował/aresztować/Li", ["aresztował aresztować past.imperfective"]),
        ("gra/gra/subst:sg:nom:f", []),
        ("gra/grać/Fi", ["gra grać present.imperfective"]),
        ("przecie/przecie/part nic", []),
        # A marginal reading is not.
        ("pozwala/pozwalać/Fp", ["pozwala pozwalać present.imperfective"]),
        ("mają/maić/Fi", ["mają mieć present.imperfective"]),
        # The context decides.
        ("stał/stać/Lp w domu", ["stał stać past.imperfective"]),
        ("stał/stać/Li się królem", ["stał stać past.perfective"]),
        ("może/móc/Fi przyszedł/przyjść/Lp", ["przyszedł przyjść past.perfective"]),
        ("przez mamy/mieć/Fi", []),
        ("bielizna suszy/susza/subst:sg:gen:f się", ["suszy suszyć present.imperfective"]),
        ("boi/bać/Fi się suszy/susza/subst:sg:gen:f", ["boi bać present.imperfective"]),
        ("Dolega/Dolega/subst:sg:nom:m1 wyszedł/wyjść/Lp", ["wyszedł wyjść past.perfective"]),
        ("pan Dolega/Dolega/subst:sg:nom:m1", []),
    ],
)
def test_readings(tagged, sentence, expected):
    assert verbs(tagged, sentence) == expected


def test_the_check_can_be_turned_off(tagged):
    found = verbs(tagged, "wołał/wołać/Lp , rubli/rubć/Lp", settings={"verbs.check": False})
    assert found == ["wołał wołać past.perfective", "rubli rubć past.perfective"]


def test_without_morfeusz_the_error_names_the_setting(monkeypatch):
    monkeypatch.setattr(dictionary, "find_spec", lambda _: None)
    with pytest.raises(VerbariumError, match=r"verbs\.check=false"):
        LANGUAGE.tagger(load_settings())
    assert pickle.dumps(LANGUAGE.tagger(load_settings({"verbs.check": False})))


MORFEUSZ = morfeusz2.Morfeusz(praet="composite")
PAIRED = sorted({use.lemma for use in LANGUAGE.pairs(load_settings()).superlemmas})


@given(st.sampled_from(PAIRED), st.data(), st.sampled_from(["Li", "Lp", "Fi", "Fp"]), st.sampled_from(PAIRED))
def test_whatever_the_tag_a_label_is_one_that_the_form_can_have(tagged, lemma, data, tag, tagged_lemma):
    forms = sorted({form for form, _, tag, *_ in MORFEUSZ.generate(lemma) if tag.startswith(("fin", "praet"))})
    form = data.draw(st.sampled_from(forms))
    possible = set()
    for _, _, (_, base, reading, *_) in MORFEUSZ.analyse(form):
        flexeme, *values = reading.replace(".", ":").split(":")
        for aspect in {"imperf", "perf"}.intersection(values):
            tense = "past" if flexeme == "praet" else "present" if aspect == "imperf" else "future"
            possible.add(f"{form} {base.partition(':')[0]} {tense}.{aspect}ective")
    assert set(verbs(tagged, f"{form}/{tagged_lemma}/{tag}")) <= possible


def test_a_run_counts_its_corrections_and_keeps_the_corpus_tags(tmp_path):
    rows = ["wołał wołać praet:sg:m1:perf"] * 2 + ["rubli rubć praet:pl:m1:perf", "rzekła rzekła subst:sg:gen:n"]
    rows += ["pisał pisać praet:sg:m1:imperf"]
    corpus = tmp_path / "corpus.vert"
    corpus.write_text("".join("<s>\n" + row.replace(" ", "\t") + "\n</s>\n" for row in rows), "utf-8")
    run = verbarium.run(corpus, out=tmp_path / "run", settings={"corpus.piece_bytes": 40}, until="extract")

    record = json.loads((tmp_path / "run/run.json").read_text("utf-8"))
    assert record["counts"]["corrections"] == {"aspect": 2, "missed verb": 1, "not a verb": 1}
    assert record["stages"]["extract"]["correction_examples"]["aspect"] == [
        "wołał: wołać praet:sg:m1:perf → wołać praet:imperf"
    ]
    assert run.arrow_table("corrections").select(["form", "count"]).to_pydict() == {
        "form": ["wołał", "rubli", "rzekła"],
        "count": [2, 1, 1],
    }
    assert list(run.verbs(["tag", "aspect", "correction"]).itertuples(index=False, name=None))[1:] == [
        ("praet:sg:m1:perf", "imperfective", "aspect"),
        ("subst:sg:gen:n", "perfective", "missed verb"),
        ("praet:sg:m1:imperf", "imperfective", ""),
    ]
