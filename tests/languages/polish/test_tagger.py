import json
import sys
import tomllib
from importlib import import_module
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from typer.testing import CliRunner

from verbarium.cli.corpus import commands
from verbarium.cues.contexts import NOT_A_WORD
from verbarium.languages.polish import LANGUAGE

UNCHECKED = {"verbs.check": False}


def contexts(tagging):
    """For each verb, the words of the batch outside its group."""
    verbs, spellings = tagging.verbs, tagging.spellings.to_pylist()
    groups = [
        verbs.members[start:end] for start, end in zip(verbs.member_starts, verbs.member_starts[1:], strict=False)
    ]
    words = [(token, spellings[word]) for token, word in enumerate(tagging.words) if word != NOT_A_WORD]
    return [" ".join(word for token, word in words if token not in group) for group in groups]


def events(tagging):
    verbs = tagging.verbs
    columns = (verbs.form, verbs.lemma, verbs.superlemma, verbs.cell)
    return [
        *(column.to_pylist() for column in columns),
        verbs.label.tolist(),
        verbs.reflexive.tolist(),
        contexts(tagging),
    ]


def test_a_context_loses_the_whole_group_and_all_marks_and_numbers(tagged):
    future = tagged("Jan będzie się przez 2,5/num:pl dnia śmiał/Li i płakał/Li .")
    assert contexts(future) == ["Jan przez dnia i płakał", "Jan się przez dnia śmiał i"]
    assert future.tokens_left_out == {"punctuation": 1, "number": 1}
    pluperfect = tagged("Zrobił/Lp em był/być/Li B-52")
    assert contexts(pluperfect) == ["B-52"]
    assert pluperfect.tokens_left_out == {"clitic joined to its host": 1}


def test_context_settings(tagged):
    settings = {"context.lowercase": True, "context.letters_only": True, "context.lemmatise_verbs": True}
    tagging = tagged("Jan Widział/widzieć/Li em B-52 i uciekł/<unknown>/Lp", settings=settings | UNCHECKED)
    assert contexts(tagging) == ["jan i uciekł", "jan widzieć i"]
    assert tagging.verbs.form.to_pylist() == ["Widziałem", "uciekł"]


@pytest.mark.parametrize(
    ("written", "lemma"),
    [("Robić", "robić"), ("robić:v1", "robić"), ("robić-v", "robić"), ("robić|rabiać", "robić"), ("<unknown>", "")],
)
def test_lemmas_are_made_plain(tagged, written, lemma):
    verbs = tagged(f"robił/{written}/Li", settings=UNCHECKED).verbs
    assert verbs.lemma.to_pylist() == [lemma]
    assert verbs.superlemma.to_pylist() == ["ROBIĆ#ZROBIĆ" if lemma else ""]


def test_cells_come_from_the_fused_form(tagged):
    tagging = tagged("robiła/Li m", "robili/Li śmy", "robiły/Li", "robi/Fi", "będę robić/Ii", "będą")
    assert tagging.verbs.cell.to_pylist() == [
        *("praet:sg:pri:f", "praet:pl:pri:m1", "praet:pl:ter:nonm1", "fin:sg:ter", "inf", "bedzie:pl:ter")
    ]


def test_verbs_without_a_label_are_counted_by_reason(tagged):
    tagging = tagged("chciał/Li by m spać/Ii", "niech śpi/Fi", "będę spał/Li", "idź/impt:sg:sec:imperf")
    assert tagging.verbs_left_out == dict.fromkeys(
        ("conditional", "person clitic", "infinitive", "niech", "auxiliary", "imperative"), 1
    )


def test_an_empty_batch(tagged):
    assert events(tagged()) == [[]] * 7


SPLIT_AND_FUSED = [
    ("robił/robić/Li em", "robiłem/robić/Li"),
    ("bała/bać/Li ś", "bałaś/bać/Li"),
    ("zrobił/zrobić/Lp by m", "zrobiłbym/zrobić/Lp"),
    ("był/być/Li by", "byłby/być/Li"),
    ("żeby ś", "żebyś"),
    ("że by m", "że bym"),
    ("my/ppron12:pl:nom:m1:pri śmy", "myśmy/ppron12:pl:nom:m1:pri"),
    *(
        (same, same)
        for same in [
            *("robił/robić/Li ,", "był/być/Li się", "czytać/Ii", "zrobi/zrobić/Fp", "chce/chcieć/Fi", "będzie"),
            *("się", "niech", "gdyby", "jakby", "i", "nie", "trzeba", "dom", "który", ",", "—", "(", ")", ".", "w"),
        ]
    ),
]


@given(st.lists(st.lists(st.sampled_from(SPLIT_AND_FUSED), min_size=1, max_size=25), min_size=1, max_size=8))
def test_split_and_fused_text_give_the_same_events_and_nothing_is_lost(tagged, sentences):
    texts = [[" ".join(piece[style] for piece in sentence) for sentence in sentences] for style in (0, 1)]
    split, fused = (tagged(*text) for text in texts)
    assert events(split) == events(fused)

    tokens = " ".join(texts[1]).split()
    verb_tokens = sum(token[-2:] in ("Li", "Lp", "Ii", "Fi", "Fp") or token in ("będzie", "trzeba") for token in tokens)
    assert len(fused.verbs.token) + sum(fused.verbs_left_out.values()) == verb_tokens
    assert sum(split.tokens_left_out.values()) == (split.words == NOT_A_WORD).sum()
    assert fused.verbs.label.tolist() == [label for text in texts[1] for label in tagged(text).verbs.label]


def test_published_shares_cover_the_labels():
    shares = tomllib.loads((LANGUAGE.files / "published.toml").read_text("utf-8"))["label_shares"]
    assert tuple(shares) == LANGUAGE.labels
    assert sum(shares.values()) == pytest.approx(1)


def test_every_treetagger_tag_is_known(shared):
    tags = (shared / "formats" / "treetagger_polish_tagset.txt").read_text("utf-8").split()
    assert [tag for tag in tags if not LANGUAGE.tagsets["nkjp"](tag)] == []


@pytest.mark.parametrize("style", ["split", "fused", "feats"])
@pytest.mark.parametrize("treebank", ["pdb", "lfg"])
def test_accuracy_on_treebanks(shared, treebank, style, monkeypatch, capsys):
    def run_in_this_process(call, **_):
        return CliRunner().invoke(commands, call[1:], catch_exceptions=False)

    gold = shared / "gold" / f"pl_{treebank}-dev.conllu.gz"
    monkeypatch.syspath_prepend(shared / "tools")
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    monkeypatch.setattr(sys, "argv", ["score_tags", str(gold), "--language", "pl", "--style", style])
    scorer = import_module("score_tags")
    monkeypatch.setattr(scorer, "subprocess", SimpleNamespace(run=run_in_this_process, PIPE=None))
    scorer.main()
    scores = json.loads(capsys.readouterr().out)
    assert scores["f1"] >= 0.998
    assert scores["reflexive_f1"] >= 0.985
    assert scores["paired"] >= 0.70
