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
from verbarium.errors import VerbariumError
from verbarium.languages import load_settings
from verbarium.languages.conventions import pairs_digest
from verbarium.languages.polish import LANGUAGE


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


def superlemmas(tagged, sentence, pairs=None):
    return tagged(sentence, settings={"verbs.pairs": pairs and str(pairs)}).verbs.superlemma.to_pylist()


def test_a_context_loses_the_whole_group_and_all_marks_and_numbers(tagged):
    future = tagged("Jan będzie się przez 2,5/num:pl dnia śmiał/Li i płakał/Li .")
    assert contexts(future) == ["Jan przez dnia i płakał", "Jan się przez dnia śmiał i"]
    assert future.tokens_left_out == {"punctuation": 1, "number": 1}
    pluperfect = tagged("Zrobił/Lp em był/być/Li B-52")
    assert contexts(pluperfect) == ["B-52"]
    assert pluperfect.tokens_left_out == {"clitic joined to its host": 1}


def test_context_settings(tagged):
    settings = {"context.lowercase": True, "context.letters_only": True, "context.lemmatise_verbs": True}
    tagging = tagged("Jan Widział/widzieć/Li em B-52 i uciekł/<unknown>/Lp", settings=settings)
    assert contexts(tagging) == ["jan i uciekł", "jan widzieć i"]
    assert tagging.verbs.form.to_pylist() == ["Widziałem", "uciekł"]


@pytest.mark.parametrize(
    ("written", "lemma"),
    [("Robić", "robić"), ("robić:v1", "robić"), ("robić-v", "robić"), ("robić|rabiać", "robić"), ("<unknown>", "")],
)
def test_lemmas_are_made_plain(tagged, written, lemma):
    verbs = tagged(f"robił/{written}/Li").verbs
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


def test_our_pairs_serve_only_their_own_aspect(tagged):
    assert superlemmas(tagged, "otrzymały/otrzymać/Lp , otrzymuje/otrzymać/Fi , siedzi/siedzieć/Fi") == [
        *("OTRZYMAĆ#OTRZYMYWAĆ", "", "")
    ]


def test_a_reflexive_takes_its_own_row_then_the_plain_one(tagged, tmp_path):
    pairs = tmp_path / "pairs.csv"
    pairs.write_text("uczyć,nauczyć\nuczyć się,nauczyć się\nmyć,umyć\nbać,zabać\n", "utf-8")
    assert superlemmas(tagged, "uczy/uczyć/Fi się , uczy/uczyć/Fi , myje/myć/Fi się , boi/bać/Fi się", pairs) == [
        *("NAUCZYĆ SIĘ#UCZYĆ SIĘ", "NAUCZYĆ#UCZYĆ", "MYĆ#UMYĆ", "")
    ]


def test_pairs_that_share_a_verb_merge_and_the_user_is_told(tagged, tmp_path):
    pairs = tmp_path / "pairs.csv"
    pairs.write_text(
        "\ufeffMy pairs\r\nVerb;Partner\r\nNAPISAĆ;pisać\r\n\r\nspisywać;spisać;12\r\npisać;spisać/popisać\r\n", "utf-8"
    )
    merged = "NAPISAĆ#PISAĆ#POPISAĆ#SPISAĆ#SPISYWAĆ"
    assert superlemmas(tagged, "pisze/pisać/Fi , spisuje/spisywać/Fi , robi/robić/Fi", pairs) == [merged, merged, ""]
    (note,) = LANGUAGE.pairs(load_settings({"verbs.pairs": str(pairs)})).notes
    assert merged in note


@pytest.mark.parametrize(
    ("text", "message"),
    [("robić\tzrobić\npisać\n", "line 2"), ("robić\tzrobić\tmyć\n", "line 1"), ("a\tb\n", "has no pairs")],
)
def test_a_faulty_pair_list_is_refused(tagged, tmp_path, text, message):
    (tmp_path / "pairs.tsv").write_text(text, "utf-8")
    with pytest.raises(VerbariumError, match=message):
        superlemmas(tagged, "dom", tmp_path / "pairs.tsv")


def test_the_published_list_leaves_no_superlemma_with_one_member(tagged, shared):
    path = shared / "reference" / "published-pairs.tsv"
    rows = [line.split("\t") for line in path.read_text("utf-8").splitlines()[1:] if "/" not in line]
    sentences = [f"x/{verb.split()[0]}/Fi {verb.partition(' ')[2]}" for row in rows for verb in row]
    found = tagged(*sentences, settings={"verbs.pairs": str(path)}).verbs.superlemma.to_pylist()
    assert found[::2] == found[1::2]
    assert all(
        {verb.upper() for verb in row} <= set(name.split("#")) for row, name in zip(rows, found[::2], strict=True)
    )


def test_a_pair_lists_digest_follows_its_content(tmp_path):
    def digest(text):
        (tmp_path / "pairs.tsv").write_text(text, "utf-8")
        return pairs_digest(LANGUAGE.pairs(load_settings({"verbs.pairs": str(tmp_path / "pairs.tsv")})).superlemmas)

    first = digest("robić\tzrobić\nmyć\tumyć")
    assert digest("Umyć,myć\nrobić,zrobić") == first
    assert digest("robić\tumyć\nmyć\tzrobić") != first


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
