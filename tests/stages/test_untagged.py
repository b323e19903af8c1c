import csv
import gzip
import io
import shutil
import textwrap

import pandas as pd
import pytest
import spacy

import verbarium
from tests.toy_corpus import contents, sample_as_text
from verbarium.corpus.running_text import models
from verbarium.errors import VerbariumError
from verbarium.languages import load_language, load_settings
from verbarium.runs.cleaning import clean
from verbarium.tools.inspection import inspect_corpus
from verbarium.tools.verb_listing import write_tags

PARAGRAPHS = sample_as_text("pl")[:60]


def tags(*sources, **values):
    write_tags(list(map(str, sources)), load_settings(values), sink := io.BytesIO())
    return pd.DataFrame(csv.DictReader(io.StringIO(sink.getvalue().decode()), delimiter="\t"))


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    """A folder of texts with a table of attributes, and its study."""
    home = tmp_path_factory.mktemp("texts")
    (home / "texts").mkdir()
    (home / "texts/a.txt").write_text("\n\n".join(PARAGRAPHS[:40]), "utf-8")
    (home / "texts/b.txt.gz").write_bytes(gzip.compress("\n".join(PARAGRAPHS[40:]).encode()))
    (home / "texts/empty.txt").touch()
    (home / "texts/about.csv").write_text("file,genre\na.txt,news\nb.txt.gz,blog\n")
    verbarium.run(home / "texts", out=home / "out", settings={"corpus.piece_bytes": 4000, "training.designs": "all"})
    return home


def test_a_folder_of_texts_becomes_a_report(home):
    run = verbarium.Run(home / "out")
    assert "pl_core_news_md 3.8" in (home / "out/report.html").read_text("utf-8")
    assert run.counts["documents"] == 2
    columns = ["line", "sentence", "form", "lemma", "label", "document"]
    assert run.verbs(columns).astype(str).values.tolist() == tags(home / "texts")[columns].values.tolist()
    words = pd.read_csv(verbarium.export(home / "out", "words", by="genre")[0], sep="\t")
    assert set(words.group) == {"news", "blog"}


def test_words_and_tags_are_those_of_spacys_own_pipeline(home):
    run, nlp = verbarium.Run(home / "out"), spacy.load("pl_core_news_md")
    ours = []
    for entry in run.corpus.entries:
        tokens = run.pieces.open(entry).tokens
        ours += zip(*(tokens[name].take(tokens["types"]).to_pylist() for name in ("word", "lemma", "tag")), strict=True)
    theirs = [(t.text, t.lemma_, f"{t.pos_}|{t.morph}".rstrip("|")) for doc in nlp.pipe(PARAGRAPHS) for t in doc]
    assert ours == theirs


def test_wrapping_changes_only_the_lines(tmp_path):
    (tmp_path / "a.txt").write_text("\n\n".join(PARAGRAPHS), "utf-8")
    lines = "\n\n".join(textwrap.fill(paragraph, 60) for paragraph in PARAGRAPHS).split("\n")
    (tmp_path / "b.txt").write_bytes("\r\n".join(lines).encode("utf-16"))
    plain, wrapped = tags(tmp_path / "a.txt"), tags(tmp_path / "b.txt", **{"corpus.encoding": "utf-16"})
    assert plain.drop(columns=["line", "file", "document"]).equals(wrapped.drop(columns=["line", "file", "document"]))
    assert all(form in lines[int(line) - 1] for form, line in zip(wrapped.form, wrapped.line, strict=True))


def test_a_word_broken_at_a_line_end_is_mended(tmp_path):
    (tmp_path / "a.txt").write_text("Wczoraj wieczorem sąsiadka napi-\nsała długi list, a kot\nboi się burzy.", "utf-8")
    assert tags(tmp_path / "a.txt")[["line", "form"]].values.tolist() == [["1", "napisała"], ["3", "boi"]]


def test_english(tmp_path):
    (tmp_path / "a.txt").write_text("She has been reading.\n\nThey won’t leave.", "utf-8")
    assert tags(tmp_path / "a.txt", language="en").label.tolist() == ["present.perfect_progressive", "future.simple"]


def test_spacy_works_once_whatever_else_changes(home, tmp_path):
    texts, out = (shutil.copytree(home / name, tmp_path / name, copy_function=shutil.copy) for name in ("texts", "out"))
    stored = {path: path.stat().st_mtime_ns for path in out.glob("store/pieces/*.annotation.arrow")}
    (texts / "about.csv").write_text("file,genre\na.txt,fiction\n")
    settings = {"corpus.piece_bytes": 4000, "verbs.check": False}
    run = verbarium.run(texts, out=out, settings=settings, until="extract")
    clean(out, keep=0)
    assert run.record["stages"]["extract"]["pieces_computed"] == len(stored) > 2
    assert {path: path.stat().st_mtime_ns for path in out.glob("store/pieces/*.annotation.arrow")} == stored
    assert 'genre="fiction"' in run.corpus.headers["a.txt"]

    before = contents(out, "tables")
    for path in out.glob("store/pieces/*"):
        path.write_bytes(b"damaged")
    verbarium.run(texts, out=out, settings=settings, until="extract")
    assert contents(out, "tables") == before


def test_inspect_names_the_model_and_the_attributes(home):
    shown = "\n".join(inspect_corpus([str(home / "texts")], load_settings()))
    assert "spaCy, with pl_core_news_md" in shown
    assert 'genre="news"' in shown


def test_another_model_can_be_named_by_its_folder(tmp_path):
    (tmp_path / "a.txt").write_text("Sąsiadka napisała list.", "utf-8")
    folder = next(spacy.util.get_package_path("pl_core_news_md").glob("pl_core*"))
    assert tags(tmp_path / "a.txt", **{"corpus.spacy_model": str(folder)}).lemma.tolist() == ["napisać"]
    for name, message in (("en_core_web_sm", "of the language en"), ("no_such", "neither an installed package")):
        with pytest.raises(VerbariumError, match=message):
            tags(tmp_path / "a.txt", **{"corpus.spacy_model": name})


def test_without_spacy_or_the_model_the_error_gives_the_commands(home, monkeypatch):
    monkeypatch.setattr(models, "release", lambda _: None)
    with pytest.raises(VerbariumError, match="Run: verbarium install-tagger pl"):
        tags(home / "texts")
    monkeypatch.setattr(models, "find_spec", lambda _: None)
    with pytest.raises(VerbariumError, match=r"pip install '.\[text\]'.*install-tagger pl"):
        tags(home / "texts")


@pytest.mark.parametrize(("written", "declared"), [("pl", "en"), ("en", "pl")])
def test_text_in_another_language_is_refused(tmp_path, written, declared):
    (tmp_path / "a.txt").write_text("\n".join(sample_as_text(written)[:20]), "utf-8")
    with pytest.raises(VerbariumError, match="Check --language"):
        verbarium.run(tmp_path / "a.txt", out=tmp_path / "out", language=declared)


def test_a_stray_text_among_tagged_files_is_refused(home, tmp_path):
    corpus = [home / "texts/a.txt", load_language("pl").files / "sample.vert"]
    for read in (lambda: tags(*corpus), lambda: verbarium.run(corpus, out=tmp_path / "out")):
        with pytest.raises(VerbariumError, match=r"a.txt is running text, and .*sample.vert is tagged"):
            read()


def test_a_bad_byte_is_placed(tmp_path):
    (tmp_path / "a.txt").write_bytes("Kot.\n\nSąsiadka śpi.".encode("cp1250"))
    with pytest.raises(VerbariumError, match=r"line 3: .*corpus.encoding=cp1250"):
        tags(tmp_path / "a.txt")
    assert tags(tmp_path / "a.txt", **{"corpus.encoding": "cp1250"}).form.tolist() == ["śpi"]


def test_contractions_are_read_on_any_host_and_with_either_apostrophe(tmp_path):
    text = "The teacher'll be waiting. The kids've eaten. What's that supposed to mean? She's happy, isn't she?"
    (tmp_path / "straight.txt").write_text(text, "utf-8")
    (tmp_path / "curly.txt").write_text(text.replace("'", "’"), "utf-8")
    for name, apostrophe in (("straight.txt", "'"), ("curly.txt", "’")):
        assert tags(tmp_path / name, language="en")[["form", "lemma", "label"]].values.tolist() == [
            ["waiting", "wait", "future.progressive"],
            ["eaten", "eat", "present.perfect"],
            ["supposed", "suppose", "present.simple"],
            [apostrophe + "s", "be", "present.simple"],
        ]
