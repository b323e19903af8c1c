import re
import sys
import zlib

import numpy as np
import pytest

from verbarium.cli import main
from verbarium.config.corpus import CorpusSettings
from verbarium.corpus.reading import read_corpus
from verbarium.errors import VerbariumError
from verbarium.files.tables import read_tsv
from verbarium.inflection.probe import language_model
from verbarium.inflection.probe.articles import Article, sample_articles
from verbarium.languages import load_language

TELLERS = {"the": "beside", "a": "quite", "an": "such"}


class Lookup:
    """A stand-in model without context: subwords are three letters long, and each has a vector of its own."""

    longest = 512

    def __init__(self, name):
        self.name, self.vectors = name, np.random.default_rng(0).normal(size=(1009, 6))

    def subwords(self, text):
        pieces = list(re.finditer(r" ?\S{1,3}", text))
        return [zlib.crc32(piece[0].encode()) % 1009 for piece in pieces], [piece.start() for piece in pieces]

    def states(self, subwords):
        return self.vectors[subwords] + np.random.default_rng(len(subwords)).normal(0, 0.05, (*subwords.shape, 6))


@pytest.fixture(scope="module")
def corpus(tmp_path_factory):
    """The word two before each article gives it away; the words one and three before do not."""
    random, lines = np.random.default_rng(0), []
    for document in range(4):
        lines.append(f'<doc id="{document}">')
        for article in random.choice(list(TELLERS), 60, p=[0.6, 0.25, 0.15]):
            words = [
                ("saw", "VBD"),
                (TELLERS[article], "RB"),
                ("really", "RB"),
                (",", ","),
                (article, "DT"),
                ("A", "NN"),
            ]
            lines += ["<s>", *(f"{word}\t{word}\t_\t{tag}" for word, tag in words), "</s>"]
        lines.append("</doc>")
    (path := tmp_path_factory.mktemp("probe") / "corpus.vert").write_text("\n".join(lines) + "\n")
    return path


def sampled(corpus, count, piece_bytes):
    batches = read_corpus([str(corpus)], CorpusSettings(piece_bytes=piece_bytes), load_language("en").tagsets)
    return sample_articles(((lines, tokens) for _, _, lines, tokens in batches), count, 20)


def test_contexts_stay_in_their_document_however_the_corpus_is_cut(corpus):
    everything, lines = sampled(corpus, 1000, 1 << 20), corpus.read_text().splitlines()
    assert (everything.found, everything.eligible, len(everything.articles)) == (240, 228, 228)
    for article in everything.articles:
        documents = "\n".join(lines[: article.line]).split("<doc")
        assert list(article.words) == re.findall(r"^(\S+)\t", documents[-1], re.MULTILINE)[-21:]
        assert article.document == len(documents) - 1
    assert sampled(corpus, 1000, 150) == everything
    assert sampled(corpus, 30, 150) == sampled(corpus, 30, 1 << 20)


def test_tokens_become_running_text_and_punctuation_is_no_word():
    text, ends = Article(["do", "n't", ",", "(", "see", "the"], 1, 1).text()
    assert (text, [text[end] for end in ends]) == (" don't, (see the", ["e", "e", "t", "o"])


def test_the_probe_finds_the_distance_that_tells(corpus, tmp_path, monkeypatch):
    monkeypatch.setattr(language_model, "LanguageModel", Lookup)
    with pytest.raises(SystemExit, match="^0$"):
        main(["inflect", "probe", str(corpus), "--out", str(tmp_path), "--wide", "20", "--narrow", "8"])
    summary = dict(zip(*read_tsv(tmp_path / "tables/summary.tsv").to_pydict().values(), strict=True))
    for name in ("wide_distance_{}", "narrow_distance_{}", "wide_distance_{}_by_document"):
        assert summary[name.format(0)] == summary[name.format(2)] == 1
        assert max(summary[name.format(1)], summary[name.format(3)]) < summary["majority_baseline"] + 0.05 < 0.8
    assert "2 words before it, accuracy is 100.0%" in (tmp_path / "report.html").read_text("utf-8")


def test_without_torch_the_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "torch", None)
    with pytest.raises(VerbariumError, match=r"needs torch.*verbarium\[probe\]"):
        language_model.LanguageModel()
