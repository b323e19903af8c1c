import json
import os
import subprocess
import sys
import tomllib
from collections import Counter
from pathlib import Path

import pyarrow as pa
import pytest

from verbarium.languages import load_settings
from verbarium.tools.reading import CorpusReader


def tags(path, **corpus):
    settings = load_settings({"language": "en", "corpus": corpus})
    return pa.concat_tables(piece.verbs for piece in CorpusReader(settings).pieces([str(path)])).to_pydict()


def labels_by_line(path, **corpus):
    table = tags(path, **corpus)
    return dict(zip(table["line"], table["label"], strict=True))


def test_the_sample_has_every_label(english):
    counts = Counter(tags(english.files / "sample.vert")["label"])
    assert set(counts) == set(english.labels)
    assert counts.most_common(8)[-1][1] >= 30


def test_published_figures_name_our_labels(english):
    published = tomllib.loads((english.files / "published.toml").read_text("utf-8"))
    named = {label for section, figures in published.items() if section.startswith("label_") for label in figures}
    assert {"past.simple"} <= named <= set(english.labels)


def test_claws_and_penn_tags_agree(shared):
    corpus = shared / "corpora" / "gum.vrt.xz"
    penn = labels_by_line(corpus, tagset="penn", columns="word,tag,lemma")
    claws = labels_by_line(corpus, tagset="c5", columns="word,_,lemma,tag")
    assert len(penn) > 15_000
    assert len(penn.items() & claws.items()) / len(penn.keys() | claws.keys()) >= 0.98


def test_supplied_lemmas_agree_with_the_corpus(shared):
    corpus = shared / "corpora" / "gum.vrt.xz"
    given, supplied = (tags(corpus, tagset="penn", columns=columns) for columns in ("word,tag,lemma", "word,tag"))
    given, supplied = (set(zip(table["line"], table["lemma"], strict=True)) for table in (given, supplied))
    assert len(given & supplied) / len(given) >= 0.99


@pytest.mark.parametrize("treebank", ["ewt", "gum"])
@pytest.mark.parametrize(("style", "tagset"), [("split", "penn"), ("feats", "ud")])
def test_treebanks(shared, monkeypatch, tmp_path, treebank, style, tagset):
    monkeypatch.syspath_prepend(shared / "tools")
    scorer = __import__("score_tags")
    lines, gold, _ = scorer.render(shared / "gold" / f"en_{treebank}-dev.conllu.gz", "en", style)
    corpus = tmp_path / ("corpus.conllu" if style == "feats" else "corpus.vert")
    corpus.write_text("\n".join(lines) + "\n", "utf-8")
    found = labels_by_line(corpus, tagset=tagset, columns="word,lemma,tag" if style == "split" else None)
    ignored = {line for line, verb in gold.items() if verb.label == "ignore"}
    wanted = {(line, verb.label) for line, verb in gold.items() if line not in ignored}
    assert scorer.f1({pair for pair in found.items() if pair[0] not in ignored}, wanted) >= 0.995


@pytest.mark.parametrize("treebank", ["ewt", "gum"])
def test_machine_tagged_treebanks(shared, treebank):
    gold, tagged = (shared / "gold" / f"en_{treebank}-dev{kind}.conllu.gz" for kind in ("", ".spacy"))
    call = [sys.executable, "-B", shared / "tools" / "score_machine.py", gold, "--language", "en", "--tagged", tagged]
    command = Path(sys.executable).with_name("verbarium")
    scores = json.loads(subprocess.run([*call, "--command", command], check=True, capture_output=True).stdout)
    assert scores["f1"] >= 0.965
    assert scores["lemma_f1"] >= 0.955  # the treebanks keep American spellings


def test_the_rules_give_the_same_verbs_without_bounds_checks(english):
    """Other tests check bounds, and so never see the rules work on bare addresses."""
    call = [sys.executable, "-m", "verbarium", "tag", english.files / "sample.vert", "--language", "en"]
    checked, unchecked = (
        subprocess.run(call, env=os.environ | {"NUMBA_BOUNDSCHECK": flag}, check=True, capture_output=True).stdout
        for flag in "10"
    )
    assert checked == unchecked
