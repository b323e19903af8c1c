"""Every exported table against pandas, which is given the corpus as it was made up."""

import json
import random
import shutil
import subprocess

import numpy as np
import pandas as pd
import pytest

import verbarium
from tests.toy_corpus import PAIRS, sentence_lines
from verbarium.cli import main
from verbarium.errors import VerbariumError
from verbarium.exports import formats, ranking
from verbarium.exports import tables as frequency_tables
from verbarium.exports.api import export
from verbarium.inflection.paradigms import read_paradigms

NOUNS = ["Dom", "dom", "domy", "Żuk", "żuk", "NA", "null", "=x", "-y", 'a"b', "a,b", "c#d", "a_b", "po prostu"]
NOUNS += [f"rzecz{letter}" for letter in "abcdqfghijklmnop"]
GENRES = ["news", "=prose", "a, b", ""]
KEYS = {
    "words": ["word"],
    "lemmas": ["lemma"],
    "ngrams": ["ngram", "length"],
    "lemma-labels": ["lemma", "reflexive", "label"],
    "superlemma-labels": ["superlemma", "label"],
    "forms": ["lemma", "cell", "form"],
}


def made_up_sentence(rng):
    """Rows of (word, lemma, tag) with clitics fused, and the facts about its verb."""
    nouns = rng.choices(NOUNS, [1 / (rank + 1) for rank in range(len(NOUNS))], k=rng.randint(1, 6))
    rows = [(noun, noun.removesuffix("y") if noun == "domy" else noun, "subst:sg:nom:f") for noun in nouns]
    rows.insert(rng.randint(0, len(rows)), rng.choice([(",", ",", "interp"), ("12", "12", "num:pl:nom:f:rec")]))
    if rng.random() < 0.2:
        return rows, None
    pair, perfective = rng.choice([*PAIRS, None]), rng.random() < 0.6
    lemma, aspect = (pair[perfective], "perf" if perfective else "imperf") if pair else ("siedzieć", "imperf")
    stem = lemma[:-1] + "ł" if pair else "siedział"
    ending, person = rng.choice([("", "ter"), ("em", "pri")])
    form, tag, tense, cell = stem + ending, f"praet:sg:m1:{aspect}", "past", f"praet:sg:{person}:m"
    if not pair and rng.random() < 0.5 or lemma == "robić" and rng.random() < 0.5:
        form, tag, tense, cell = "robi" if pair else "siedzi", "fin:sg:ter:imperf", "present", "fin:sg:ter"
    rows.insert(rng.randint(0, len(rows)), (rng.choice([form, form.capitalize()]), lemma, tag))
    superlemma = "#".join(sorted(verb.upper() for verb in pair)) if pair else ""
    label = f"{tense}.{aspect}ective"
    return rows, {
        "lemma": lemma,
        "reflexive": False,
        "label": label,
        "superlemma": superlemma,
        "cell": cell,
        "form": form,
    }


def with_split_clitics(rows):
    for word, lemma, tag in rows:
        if word.endswith("łem"):
            yield from [(word[:-2], lemma, tag), ("em", "być", "aglt:sg:pri:imperf:wok")]
        else:
            yield word, lemma, tag


class Corpus:
    def __init__(self):
        rng = random.Random(5)
        self.documents = [
            (rng.choice(GENRES), [made_up_sentence(rng) for _ in range(rng.choice([0, 1, 3, 20, 90]))])
            for _ in range(24)
        ]
        words, verbs = [], []
        for document, (genre, sentences) in enumerate(self.documents):
            for sentence, (rows, verb) in enumerate(sentences):
                place = {"document": document, "sentence": sentence, "genre": genre}
                words += [place | {"word": w, "lemma": lemma} for w, lemma, _ in rows if w not in (",", "12")]
                verbs += [place | verb] if verb else []
        self.words, self.verbs = pd.DataFrame(words), pd.DataFrame(verbs)

    def extract(self, folder, spelt=list, **settings):
        for file, documents in enumerate([self.documents[:9], self.documents[9:]]):
            lines = []
            for genre, sentences in documents:
                lines.append(f'<doc id="d" Genre="{genre}">' if genre else '<doc id="d" year="1999">')
                lines += [line for rows, _ in sentences for line in sentence_lines(spelt(rows))] + ["</doc>"]
            (folder / f"{file}.vert").write_text("\n".join(lines) + "\n", "utf-8")
        verbarium.run(folder / "*.vert", out=folder / "out", until="extract", settings=settings)
        return folder / "out"

    def items(self, table, words, max_length):
        if table == "superlemma-labels":
            return self.verbs[self.verbs.superlemma != ""]
        if table != "ngrams":
            return words if table in ("words", "lemmas") else self.verbs
        levels, ngram = [], words.word
        for length in range(1, max_length + 1):
            levels.append(words.assign(ngram=ngram, length=length).dropna())
            ngram = ngram + " " + words.groupby(["document", "sentence"]).word.shift(-length)
        return pd.concat(levels)

    def expected(self, table, by=None, min_count=1, lowercase=False, max_length=4):
        words = self.words
        if lowercase:
            words = words.assign(word=words.word.str.lower(), lemma=words.lemma.str.lower())
        words, items = (
            frame.assign(group=frame.genre if by else "") for frame in (words, self.items(table, words, max_length))
        )
        keys = KEYS[table]
        rows = items.groupby([*keys, "group"]).document.agg(frequency="size", docfreq="nunique").reset_index()
        rows["rank"] = rows.groupby("group").frequency.rank(method="min", ascending=False).astype(int)
        rows["per_million"] = rows.frequency / rows.group.map(words.group.value_counts()) * 1e6
        extras = {"lemmas": dispersions, "superlemma-labels": biases}.get(table, lambda *_: {})(rows, items)
        rows = rows.assign(**extras)[rows.frequency >= min_count]
        rows = rows.sort_values(["group", "frequency", *keys], ascending=[True, False] + [True] * len(keys))
        columns = [*keys, "frequency", "rank", "per_million", "docfreq", *extras, *(["group"] if by else [])]
        return rows[columns].reset_index(drop=True)


def dispersions(rows, words):
    dp = {}
    for group, part in words.groupby("group"):
        matrix = pd.crosstab(part.lemma, part.document)
        gaps = matrix.div(matrix.sum(axis=1), axis=0) - matrix.sum() / len(part)
        dp |= {(lemma, group): value for lemma, value in (gaps.abs().sum(axis=1) / 2).items()}
    return {"dp": [dp[key] for key in zip(rows.lemma, rows.group, strict=True)]}


def biases(rows, verbs):
    def shares(chosen):
        means = chosen.label.str.endswith(".perfective").groupby([chosen.superlemma, chosen.group]).mean()
        return means.reindex(zip(rows.superlemma, rows.group, strict=True)).to_numpy()

    bias = shares(verbs)
    past = shares(verbs[verbs.label.str.startswith("past")])
    return {"bias": bias, "equiprobable": (bias >= 0.4) & (bias <= 0.6), "past_bias": past}


def read(path):
    if path.suffix == ".parquet":
        return pd.read_parquet(path)
    separator = "," if path.suffix == ".csv" else "\t"
    frame = pd.read_csv(path, sep=separator, keep_default_na=False, na_values={"past_bias": [""]})
    return frame.replace(r"^'([=+@-].)", r"\1", regex=True)


def files_in(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.suffix != ".json"}


@pytest.fixture(scope="module")
def corpus():
    return Corpus()


@pytest.fixture(scope="module")
def run(corpus, tmp_path_factory):
    return corpus.extract(tmp_path_factory.mktemp("fused"))


@pytest.fixture(scope="module")
def split_run(corpus, tmp_path_factory):
    """The same text with split clitics, in pieces shorter than some documents."""
    return corpus.extract(tmp_path_factory.mktemp("split"), with_split_clitics, **{"corpus.piece_bytes": 9000})


@pytest.fixture
def many_tasks(monkeypatch):
    monkeypatch.setattr(frequency_tables, "ITEMS_IN_A_SOURCE", 1)
    monkeypatch.setattr(frequency_tables, "LEMMAS_IN_A_BUCKET", 900)
    monkeypatch.setattr("verbarium.cues.counting.WORDS_PER_BUCKET", 300)
    monkeypatch.setattr("verbarium.cues.counting.WORDS_PER_PARTITION", 900)
    monkeypatch.setattr(ranking, "SAMPLES_IN_A_RANGE", 7)
    monkeypatch.setattr(ranking, "ROWS_IN_A_RANGE", 21)


@pytest.mark.parametrize(
    "options",
    [
        {"format": "tsv", "min_count": 1, "max_length": 2},
        {"format": "csv", "min_count": 3, "by": "genre"},
        {"format": "parquet", "min_count": 2, "by": "GENRE", "lowercase": True, "max_length": 3},
    ],
)
def test_every_table_equals_pandas(corpus, split_run, many_tasks, tmp_path, options):
    paths = export(split_run, out=tmp_path, **options)
    asked = {key: value for key, value in options.items() if key != "format"}
    for table, path in zip(KEYS, paths, strict=True):
        expected = corpus.expected(table, **asked)
        assert len(expected) > 5
        pd.testing.assert_frame_equal(read(tmp_path / path), expected, check_dtype=False, rtol=1e-12, atol=1e-12)


@pytest.mark.parametrize("format", ["tsv", "parquet"])
def test_bytes_do_not_depend_on_clitics_pieces_or_tasks(run, split_run, tmp_path, request, monkeypatch, format):
    monkeypatch.setattr(formats, "ROW_GROUP", 50)
    export(run, out=tmp_path / "whole", by="genre", min_count=3, format=format)
    request.getfixturevalue("many_tasks")
    export(split_run, out=tmp_path / "cut", by="genre", min_count=3, format=format)
    assert len(files_in(tmp_path / "whole")) == len(KEYS)
    assert files_in(tmp_path / "whole") == files_in(tmp_path / "cut")


@pytest.mark.parametrize("format", ["csv", "parquet"])
def test_a_table_with_no_rows_keeps_its_columns(corpus, run, tmp_path, format):
    for table, path in zip(KEYS, export(run, out=tmp_path, min_count=10**6, format=format), strict=True):
        frame = read(tmp_path / path)
        assert frame.empty and list(frame) == list(corpus.expected(table, max_length=1))


def test_the_command_writes_into_the_run_and_notes_what_it_wrote(corpus, run, capsys):
    with pytest.raises(SystemExit) as ending:
        main(["export", str(run), "ngrams", "--max-length", "2", "--format", "CSV"])
    assert ending.value.code == 0
    text = (run / "exports" / "ngrams.csv").read_text("utf-8")
    assert text.startswith("\ufeffngram,length,frequency,rank,per_million,docfreq\n")
    assert "\n'=x,1," in text and "\n=" not in text
    entry = json.loads((run / "exports" / "verbarium-exports.json").read_text())["files"]["ngrams.csv"]
    assert entry["options"] == {"min_count": 10, "by": None, "max_length": 2, "lowercase": False}
    assert (entry["rows"], entry["words"]) == (text.count("\n") - 1, len(corpus.words))
    assert entry["result"] == verbarium.Run(run).record["stages"]["extract"]["result"]


@pytest.mark.skipif(not shutil.which("Rscript"), reason="R is not installed")
@pytest.mark.parametrize(("format", "reader"), [("tsv", "read.delim"), ("csv", "read.csv")])
def test_r_reads_what_was_written(corpus, run, tmp_path, monkeypatch, format, reader):
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    [path] = export(run, "words", out=tmp_path, format=format)
    script = f'x <- {reader}(commandArgs(TRUE), na.strings = ""); writeLines(paste(x$word, x$frequency))'
    lines = subprocess.run(["Rscript", "-e", script, path], capture_output=True, encoding="utf-8", check=True).stdout
    expected = corpus.expected("words")
    assert lines.replace("'", "").splitlines() == list(expected.word + " " + expected.frequency.astype(str))


def test_only_our_own_unchanged_files_are_replaced(run, tmp_path):
    (tmp_path / "forms.tsv").write_text("mine")
    with pytest.raises(VerbariumError, match=r"forms\.tsv was not written by Verbarium"):
        export(run, out=tmp_path)
    assert files_in(tmp_path) == {"forms.tsv": b"mine"}

    export(run, "words", out=tmp_path)
    export(run, "words", out=tmp_path, min_count=50)
    assert read(tmp_path / "words.tsv").frequency.min() >= 50
    (tmp_path / "words.tsv").write_text("edited")
    with pytest.raises(VerbariumError, match="changed since it was exported"):
        export(run, "words", out=tmp_path)
    assert (tmp_path / "words.tsv").read_text() == "edited"


def test_a_failure_leaves_the_earlier_table(run, tmp_path, monkeypatch):
    export(run, "words", out=tmp_path)
    before = files_in(tmp_path)

    def fill_the_disk(parts, sink):
        sink.write(b"half")
        raise OSError("No space left on device")

    with monkeypatch.context() as patch, pytest.raises(OSError, match="No space"):
        patch.setattr(formats, "_copy", fill_the_disk)
        export(run, "words", out=tmp_path, min_count=50)
    assert files_in(tmp_path) == before
    export(run, "words", out=tmp_path, min_count=50)
    assert files_in(tmp_path) != before


@pytest.mark.parametrize(
    ("tables", "options", "message"),
    [
        ("words", {"by": "author"}, "attribute 'author'. They have: Genre, id, year."),
        ("verbs", {}, "Unknown table 'verbs'. Choose from: words, lemmas"),
        ("words", {"format": "xlsx"}, "Unknown format"),
        ("words", {"min_count": 0}, "1 or more"),
        ("words", {"max_length": 2}, "is for the table ngrams"),
        ("ngrams", {"max_length": 9}, "max_length"),
        ("words", {"cues": "tense"}, "are for events"),
        ("words", {"settings": {"context.lowercase": True}}, "cannot change context.lowercase"),
        ("events", {}, "no events yet"),
        ("events", {"by": "genre"}, "only options"),
    ],
)
def test_bad_requests_are_refused(run, tmp_path, tables, options, message):
    with pytest.raises(VerbariumError, match=message):
        export(run, tables, out=tmp_path, **options)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("study", ["polish_run", "english_run"])
def test_the_samples_agree_with_their_tables_of_verbs(study, request, tmp_path):
    folder = request.getfixturevalue(study)
    run, paths = verbarium.Run(folder), export(folder, out=tmp_path)
    assert len(paths) == len(KEYS) - (study == "english_run")
    verbs = run.verbs().astype({"lemma": str, "label": str, "cell": str, "form": str})
    verbs["form"] = verbs.form.str.lower()
    for table in ("lemma-labels", "forms"):
        expected = verbs.groupby(KEYS[table]).document.agg(frequency="size", docfreq="nunique")
        found = read(tmp_path / f"{table}.tsv").set_index(KEYS[table])[list(expected)].sort_index()
        pd.testing.assert_frame_equal(found, expected, check_dtype=False, check_index_type=False)
    for table in ("words", "lemmas"):
        assert read(tmp_path / f"{table}.tsv").frequency.sum() == run.counts["words"]
    assert read_paradigms(tmp_path / "forms.tsv").frequencies.sum() == len(verbs)


def test_english_has_no_pairs(english_run, tmp_path):
    with pytest.raises(VerbariumError, match="Export lemma-labels instead"):
        export(english_run, "superlemma-labels", out=tmp_path)


def test_pyndl_learns_the_runs_weights_from_exported_events(polish_run, tmp_path):
    ndl = pytest.importorskip("pyndl.ndl")
    train, test = export(polish_run, "events", out=tmp_path, cues="tense+superlemma")
    assert (train, test) == tuple(
        str(tmp_path / f"events.all.superlemma+tense/{part}.tab.gz") for part in ("train", "test")
    )
    ours = verbarium.Run(polish_run).location("weights/all.superlemma+tense.nc")
    theirs = ndl.dict_ndl(train, 0.1, (0.1, 0.1), remove_duplicates=False, make_data_array=True)
    with pytest.importorskip("xarray").open_dataarray(ours.path) as weights:
        np.testing.assert_allclose(weights.sel(cues=theirs.cues, outcomes=theirs.outcomes), theirs, atol=1e-10)
