import gzip
import re
import subprocess
import sys
from collections import Counter

import pandas as pd
import pytest

import verbarium
from tests.toy_corpus import QUICK, Toy, contents, sentence_lines, toys, write_vertical
from verbarium.analysis.event_files import export_events
from verbarium.cues.names import ngram_words
from verbarium.files.location import Location
from verbarium.languages import load_language


def events_of(run, *parts):
    """Each event's sentence number, key and n-gram names."""
    names = run.events.cues["name"].to_pylist()
    return [
        (int(batch.sentence[row]), int(batch.key[row]), [names[cue] for cue in batch.ngrams[start:end]])
        for part in parts
        for batch in run.events.batches(part)
        for row, (start, end) in enumerate(zip(batch.ngram_starts, batch.ngram_starts[1:], strict=False))
    ]


def exported(run, cues, folder):
    export_events(run.events, run.verb_counts, run.settings, "all", cues, Location.of(folder))
    lines = gzip.decompress((folder / "train.tab.gz").read_bytes()).decode().splitlines()[1:]
    return [(sorted(cues.split("_")), outcome) for cues, outcome in (line.split("\t") for line in lines)]


def ngrams_in(words):
    return [tuple(words[at : at + n]) for n in range(1, 5) for at in range(len(words) - n + 1)]


def accuracy(run, cues):
    return run.table("results").query("design == 'all' and cues == @cues")["accuracy"].iloc[0]


@pytest.fixture(scope="module")
def coin(tmp_path_factory):
    """Sentences, some of them repeated, whose aspect a coin picks; their file; and their study."""
    folder = tmp_path_factory.mktemp("coin")
    sentences = toys(6000)
    sentences += sentences[:1] * 60 + sentences[:300]
    corpus = write_vertical(folder / "coin.vert", sentences)
    settings = QUICK | {"events.sample": 5000, "events.shard_events": 900, "ngrams.top": 150, "events.repeats": "all"}
    return sentences, corpus, settings, verbarium.run(corpus, out=folder / "out", settings=settings, until="train")


def test_the_verb_table_traces_every_verb(coin):
    sentences, corpus, _, run = coin
    verbs = pd.read_parquet(corpus.parent / "out" / "verbs")
    lines = corpus.read_text("utf-8").splitlines()
    assert [lines[line - 1].split("\t")[0] for line in verbs.line] == list(verbs.form)
    assert list(zip(verbs.lemma, verbs.label, verbs.position, strict=True)) == [
        (toy.lemma, toy.label, toy.place + 1) for toy in sentences
    ]
    assert list(verbs.sentence) == list(range(1, len(sentences) + 1))
    assert list(verbs.document) == [f"coin-{at // 25}" for at in range(len(sentences))]
    assert set(verbs.file) == {"coin.vert"}
    assert dict(run.table("labels").values) == Counter(toy.label for toy in sentences)


def test_everything_left_out_is_counted(coin):
    sentences, _, _, run = coin
    assert run.counts["tokens"] == sum(len(toy.context) + 2 for toy in sentences)
    assert sum(run.counts["tokens_left_out"].values()) == len(sentences)
    assert run.counts["events"] == len(events_of(run, "train", "test")) == 5000
    assert run.counts["events_left_out"] == {"not sampled": len(sentences) - 5000}


def test_the_vocabulary_is_the_top_of_a_plain_count_of_training_contexts(coin):
    sentences, _, _, run = coin
    contexts = [ngrams_in(sentences[number - 1].context) for number, *_ in events_of(run, "train")]
    occurrences = Counter(ngram for context in contexts for ngram in context)
    spread = Counter(ngram for context in contexts for ngram in set(context))
    vocabulary = run.table("vocabulary")
    for row in vocabulary.itertuples():
        ngram = tuple(ngram_words(row.ngram))
        assert (row.frequency, row.sentences) == (occurrences[ngram], spread[ngram])
    for length, kept in vocabulary.groupby("length"):
        frequent = sorted((n for ngram, n in spread.items() if len(ngram) == length and n >= 2), reverse=True)
        assert list(kept.sentences) == frequent[:150]


def test_one_sentence_of_many_verbs_does_not_make_its_own_ngrams_frequent(tmp_path):
    clauses = [line for toy in toys(15) for line in toy._replace(context=["osobliwie"]).lines()[1:-2]]
    corpus = write_vertical(tmp_path / "c.vert", toys(100))
    corpus.write_text(corpus.read_text("utf-8") + "\n".join(["<s>", *clauses, "</s>"]), "utf-8")
    run = verbarium.run(corpus, out=tmp_path / "out", settings={"events.test": 1e-9}, until="count")
    assert run.counts["events"] == 115
    assert {"osobliwie", "nagle"} & set(run.table("vocabulary").ngram) == {"nagle"}


def test_events_hold_exactly_the_vocabulary_of_their_context(coin):
    sentences, _, _, run = coin
    vocabulary = {tuple(ngram_words(name)) for name in run.table("vocabulary").ngram}
    for number, _, names in events_of(run, "train", "test"):
        expected = set(ngrams_in(sentences[number - 1].context)) & vocabulary
        assert sorted(tuple(ngram_words(name)) for name in names) == sorted(expected)


def test_copies_stay_on_one_side_but_are_shuffled_apart(coin):
    sentences, _, _, run = coin
    sides = [
        [tuple(sentences[number - 1].lines()) for number, *_ in events_of(run, part)] for part in ("train", "test")
    ]
    assert not set(sides[0]) & set(sides[1])
    assert len(sides[1]) / 5000 == pytest.approx(0.2, abs=0.03)
    side = next(side for side in sides if tuple(sentences[0].lines()) in side)
    places = [at / len(side) for at, lines in enumerate(side) if lines == tuple(sentences[0].lines())]
    assert 35 < len(places) < 60
    assert max(places) - min(places) > 0.8
    keys = [key for _, key, _ in events_of(run, "train")]
    assert keys == sorted(set(keys))


def test_ngrams_score_at_chance_when_a_coin_picks_the_aspect(coin):
    assert accuracy(coin[-1], "ngrams") == pytest.approx(0.5, abs=0.06)


def test_ngrams_find_an_adverb_that_decides_the_aspect(tmp_path):
    corpus = write_vertical(tmp_path / "c.vert", toys(3000, adverb_decides=True))
    assert accuracy(verbarium.run(corpus, out=tmp_path / "out", settings=QUICK, until="train"), "ngrams") > 0.99


@pytest.mark.parametrize("compressed", [False, True])
def test_results_are_the_same_for_any_piece_size(coin, tmp_path, compressed):
    _, corpus, settings, run = coin
    copy = tmp_path / corpus.name
    copy.write_bytes(gzip.compress(corpus.read_bytes()) if compressed else corpus.read_bytes())
    again = verbarium.run(copy, out=tmp_path / "out", settings=settings | {"corpus.piece_bytes": 70_001}, until="train")
    assert again.record["stages"]["extract"]["pieces_computed"] > 20
    kept = ("tables", "events", "weights", "predictions")
    assert contents(tmp_path / "out", *kept) == contents(corpus.parent / "out", *kept)
    pd.testing.assert_frame_equal(again.verbs(), run.verbs())
    assert again.counts == run.counts


def test_a_small_study_in_an_ascii_locale_without_java_gives_the_same_tables(coin, tmp_path, monkeypatch):
    _, corpus, settings, _ = coin
    for name, value in {
        "LC_ALL": "C",
        "PYTHONUTF8": "0",
        "PYTHONCOERCECLOCALE": "0",
        "PATH": "",
        "JAVA_HOME": "",
    }.items():
        monkeypatch.setenv(name, value)
    options = [f"--set={key}={value}" for key, value in settings.items()]
    command = [sys.executable, "-m", "verbarium", "train", corpus, "--out", tmp_path, *options]
    printed = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    assert "superlemma+tense" in printed
    assert contents(tmp_path, "tables") == contents(corpus.parent / "out", "tables")


def test_the_polish_papers_sentence_gives_exactly_its_cues(tmp_path):
    words = ["Od", "samego", "początku", "w", "naszej", "gminie", "szkoły", "swój", "budżet"]
    corpus = write_vertical(tmp_path / "c.vert", [Toy(words, 7, ("otrzymywać", "otrzymać"), True)])
    run = verbarium.run(
        corpus, out=tmp_path / "out", settings={"ngrams.min_count": 1, "events.test": 1e-9}, until="events"
    )
    ngrams = ["#".join(ngram) for ngram in ngrams_in(words)]
    assert len(ngrams) == 9 + 8 + 7 + 6
    assert "szkoły#swój" in ngrams
    cues = sorted([*ngrams, "OTRZYMAĆ#OTRZYMYWAĆ", "PAST"])
    assert exported(run, "ngrams+superlemma+tense", tmp_path) == [(cues, "perfective")]


def test_the_english_papers_sentence_gives_exactly_its_cues(tmp_path):
    rows = zip(
        ["John", "is", "currently", "learning", "Russian", "."],
        ["John", "be", "currently", "learn", "Russian", "."],
        ["NP", "VBZ", "RB", "VVG", "NP", "SENT"],
        strict=True,
    )
    (tmp_path / "c.vert").write_text("\n".join(sentence_lines(rows) * 200))
    settings = {"events.test": 1e-9, "events.validation": 1e-9, "events.repeats": "all"}
    run = verbarium.run(tmp_path / "c.vert", out=tmp_path / "out", language="en", settings=settings, until="events")
    cues = ["LEARN", "currently", "currently#russian", "john", "john#currently", "john#currently#russian", "russian"]
    assert exported(run, "ngrams+lemma", tmp_path) == [(cues, "present.progressive")] * 200


def test_split_and_fused_clitics_give_the_same_study(polish_run, tmp_path):
    rows = [line.split("\t") for line in (load_language("pl").files / "sample.vert").read_text("utf-8").splitlines()]
    fused = []
    for row in rows:
        after_past = len(row) > 1 and len(fused[-1]) > 1 and fused[-1][3].startswith("praet")
        if len(row) > 1 and (row[3].startswith("aglt") or (row[0] == "by" and after_past)):
            fused[-1][0] += row[0]
        else:
            fused.append(row)
    assert len(fused) < len(rows) - 100
    (tmp_path / "c.vert").write_text("\n".join(map("\t".join, fused)), "utf-8")
    verbarium.run(tmp_path / "c.vert", out=tmp_path / "out", until="train")
    assert contents(tmp_path / "out", "tables", "weights") == contents(polish_run, "tables", "weights")


def test_other_verbs_stay_in_a_context_and_the_whole_target_group_leaves_it(tmp_path):
    tagged = (
        "Wiedział/wiedzieć/praet:sg:m1:imperf em/być/aglt:sg:pri:imperf:wok ,/,/interp że/że/comp "
        "będziesz/być/bedzie:sg:sec:imperf się/się/qub 5/5/num:pl:acc:m3 lat/rok/subst:pl:gen:m3 uczyć/uczyć/inf:imperf"
    )
    (tmp_path / "c.vert").write_text("\n".join(sentence_lines(row.split("/") for row in tagged.split())), "utf-8")
    settings = {
        "ngrams.min_count": 1,
        "ngrams.max_length": 1,
        "events.test": 1e-9,
        "events.lexeme": "lemma",
        "training.cues": "ngrams",
    }
    run = verbarium.run(tmp_path / "c.vert", out=tmp_path / "out", settings=settings, until="events")
    contexts = sorted(names for *_, names in events_of(run, "train"))
    assert contexts == [["Wiedziałem", "że", "lat"], ["że", "będziesz", "się", "lat", "uczyć"]]


def test_a_filter_that_leaves_no_events_is_named(tmp_path):
    corpus = write_vertical(tmp_path / "c.vert", toys(20))
    with pytest.raises(verbarium.VerbariumError, match="no events.*sentence under 30 words: 20"):
        verbarium.run(corpus, out=tmp_path / "out", settings={"events.min_words": 30})


def test_settings_that_cannot_train_are_refused_before_any_work(tmp_path):
    with pytest.raises(verbarium.VerbariumError, match="events.lexeme"):
        verbarium.run(out=tmp_path / "out", language="en", settings={"training.cues": "superlemma"})
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize("outcome", ["aspect", "label"])
def test_a_polish_lemma_is_refused_as_a_cue_with_advice_that_works(tmp_path, outcome):
    settings = QUICK | {"events.lexeme": "lemma", "training.cues": "lemma,ngrams+lemma", "training.outcome": outcome}
    with pytest.raises(verbarium.VerbariumError, match="lemma states its aspect") as caught:
        verbarium.run(out=tmp_path, settings=settings)
    advised = dict(re.findall(r"--set (\S+)=(\S+)", str(caught.value)))
    assert verbarium.run(out=tmp_path, settings=settings | advised, until="train").model_names == [
        "all.ngrams+superlemma",
        "all.superlemma",
    ]


@pytest.mark.parametrize(
    ("language", "settings"), [("pl", {"events.lexeme": "lemma"}), ("en", {"training.cues": "superlemma"})]
)
def test_cues_that_the_events_lack_are_refused_with_advice_that_works(tmp_path, language, settings):
    with pytest.raises(verbarium.VerbariumError) as caught:
        verbarium.run(out=tmp_path, language=language, settings=settings)
    advised = dict(re.findall(r"--set (\S+)=(\S+)", str(caught.value)))
    assert verbarium.run(
        out=tmp_path, language=language, settings=settings | advised | QUICK, until="train"
    ).model_names


def test_a_workers_error_is_one_line_with_file_and_place(tmp_path):
    corpus = write_vertical(tmp_path / "c.vert", toys(9000))
    lines = corpus.read_bytes().split(b"\n")
    number = next(at for at in range(90_000, len(lines)) if b"\t" in lines[at])
    lines[number] = b"\xff" + lines[number]
    corpus.write_bytes(b"\n".join(lines))
    with pytest.raises(verbarium.VerbariumError, match=rf"c\.vert, line {number + 1}: .*encoding") as caught:
        verbarium.run(corpus, out=tmp_path / "out", settings={"corpus.piece_bytes": 300_000})
    assert "\n" not in str(caught.value)
    assert not (tmp_path / "out" / "run.json").exists()


def test_superlemma_and_tense_beat_either_alone_on_real_text(shared, tmp_path):
    run = verbarium.run(shared / "corpora" / "eltec-pol.vert.xz", out=tmp_path, until="train")
    assert run.counts["tokens"] == 1_541_770
    assert len(run.model_names) == 39
    assert accuracy(run, "superlemma+tense") > max(accuracy(run, "superlemma"), accuracy(run, "tense")) + 0.04


def test_a_design_is_data_in_a_study_file(polish_run, tmp_path):
    study = '[training]\ndesigns = ["later"]\n[designs.later]\ntense = "future"'
    (tmp_path / "study.toml").write_text(study)
    run = verbarium.run(out=tmp_path / "out", config=tmp_path / "study.toml")
    futures = verbarium.Run(polish_run).verbs().query("tense == 'future' and superlemma != ''")
    assert run.table("design_labels")["available"].sum() == len(futures)
    assert run.model().design == "later"
    assert "on future-tense events" in (tmp_path / "out/report.html").read_text("utf-8")
