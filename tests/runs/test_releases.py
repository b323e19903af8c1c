import gzip
import json
import os
import shutil
import subprocess
import sys

import pandas as pd
import pytest

import verbarium
from tests.toy_corpus import QUICK, contents, toys, write_vertical
from verbarium.errors import Busy
from verbarium.files.location import Location
from verbarium.languages import load_language, load_settings
from verbarium.stages.api import continued
from verbarium.stages.pipeline import Request, execute, plan
from verbarium.store.locks import locked

RESULTS = ("tables", "events", "weights")


def study(corpus, out, **settings):
    return verbarium.run(corpus, out=out, settings=QUICK | settings, until="train")


def pieces(run):
    return tuple(run.record["stages"]["extract"][f"pieces_{how}"] for how in ("computed", "reused"))


def ran(run):
    return [name for name, stage in run.record["stages"].items() if not stage["reused"]]


def command(*arguments, **environment):
    call = [sys.executable, "-m", "verbarium", *arguments, *(f"--set={key}={value}" for key, value in QUICK.items())]
    return subprocess.run(call, capture_output=True, text=True, env=os.environ | environment)


@pytest.fixture(scope="module")
def first(tmp_path_factory):
    """A corpus of ten files, one of them compressed, and its study."""
    folder = tmp_path_factory.mktemp("first")
    for number in range(10):
        last = write_vertical(folder / "corpus" / f"{number}.vert", toys(60, seed=number))
    last.with_suffix(".vert.gz").write_bytes(gzip.compress(last.read_bytes()))
    last.unlink()
    study(folder / "corpus", folder / "out")
    return folder


@pytest.fixture
def corpus(first):
    return first / "corpus"


@pytest.fixture
def out(first, tmp_path):
    return shutil.copytree(first / "out", tmp_path / "out", copy_function=shutil.copy)


@pytest.fixture
def release(corpus, tmp_path):
    """The same corpus in another folder, with one more file."""
    shutil.copytree(corpus, tmp_path / "release", copy_function=shutil.copy)
    return write_vertical(tmp_path / "release" / "new.vert", toys(60, seed=99)).parent


def test_a_new_release_extracts_only_its_new_file_and_equals_a_fresh_run(first, release, out, tmp_path):
    assert pieces(study(release, out)) == (1, 10)
    study(release, tmp_path / "fresh")
    assert contents(out, "verbs", *RESULTS) == contents(tmp_path / "fresh", "verbs", *RESULTS)

    (earlier,) = (out / "releases").iterdir()
    assert contents(earlier, "verbs", *RESULTS) == contents(first / "out", "verbs", *RESULTS)
    assert verbarium.Run(earlier).sentences([3], [2])[0].verbs[0].lemma == toys(60, seed=3)[1].lemma


def test_run_folders_can_share_a_store(corpus, release, tmp_path):
    settings = {"storage.store": tmp_path / "store"}
    verbarium.run(corpus, out=tmp_path / "old", settings=settings, until="extract")
    assert pieces(verbarium.run(release, out=tmp_path / "new", settings=settings, until="extract")) == (1, 10)


def test_edits_and_removals_are_noticed_even_with_the_size_and_time_kept(release, out):
    study(release, out)
    edited = release / "1.vert"
    before = edited.stat()
    edited.write_bytes(edited.read_bytes().replace(b"nagle", b"zaraz"))
    os.utime(edited, ns=(before.st_atime_ns, before.st_mtime_ns))
    (release / "2.vert").unlink()
    run = study(release, out)
    assert run.record["stages"]["extract"]["reason"] == "1 file removed; 1 file modified"
    assert pieces(run) == (1, 9)
    assert run.counts["verbs"] == 600
    assert "zaraz" in set(run.table("vocabulary").ngram)


def test_an_unchanged_corpus_is_a_no_op_that_needs_no_java(corpus, out):
    before = contents(out, *RESULTS)
    done = command("train", corpus, "--out", out, "--json", PATH="", JAVA_HOME="")
    summary = json.loads(done.stdout)
    assert (done.returncode, summary["status"], summary["stages"]["extract"]["pieces_computed"]) == (0, "unchanged", 0)
    assert contents(out, *RESULTS) == before
    assert not (out / "releases").exists()


def test_a_changed_setting_reruns_only_what_depends_on_it(corpus, out):
    settings = load_settings(QUICK | {"ngrams.top": 7})
    before = contents(out, ".")
    steps = plan(Request(Location.of(out), settings, [str(corpus)], "events"))
    assert [(step.runs, step.reason) for step in steps[:2]] == [(False, "up to date"), (True, "ngrams.top changed")]
    assert contents(out, ".") == before
    assert ran(study(corpus, out, **{"ngrams.top": 7})) == ["count", "events", "train"]
    assert ran(study(corpus, out, **{"training.epochs": 2})) == ["train"]


@pytest.mark.parametrize("language", ["pl", "en"])
def test_pairs_and_contexts_change_without_tagging_again_and_without_the_corpus(language, tmp_path):
    (tmp_path / "pairs.tsv").write_text("robić\tzrobić\nmówić\tpowiedzieć\niść\tpójść", "utf-8")
    corpus = shutil.copy(load_language(language).files / "sample.vert", tmp_path / "sample.vert")
    own = {"pl": {"verbs.pairs": tmp_path / "pairs.tsv"}, "en": {"context.respell": False}}[language]
    changed = own | {"context.lemmatise_verbs": True, "context.letters_only": language == "pl"}
    verbarium.run(corpus, out=tmp_path / "fresh", language=language, settings=changed, until="events")
    verbarium.run(corpus, out=tmp_path / "a", language=language, until="events")
    assert contents(tmp_path / "a", "events") != contents(tmp_path / "fresh", "events")
    shutil.copytree(tmp_path / "a", tmp_path / "b")
    assert pieces(verbarium.run(corpus, out=tmp_path / "a", language=language, settings=changed, until="events")) == (
        0,
        1,
    )
    corpus.unlink()
    execute(continued(tmp_path / "b", changed, None, [], "events"))
    assert (
        contents(tmp_path / "a", *RESULTS)
        == contents(tmp_path / "b", *RESULTS)
        == contents(tmp_path / "fresh", *RESULTS)
    )

    (tmp_path / "pairs.tsv").unlink()
    exported = pd.read_csv(verbarium.export(tmp_path / "b", "words")[0], sep="\t")
    assert exported.frequency.sum() == verbarium.Run(tmp_path / "b").counts["words"]


def test_a_later_stage_needs_no_corpus_and_leaves_no_stale_results(release, out):
    verbarium.run(release, out=out, settings=QUICK, until="extract")
    assert not (out / "tables" / "results.tsv").exists()
    shutil.rmtree(release)
    execute(continued(out, {}, None, [], "train"))
    run = verbarium.Run(out)
    assert (run.counts["events"], set(run.table("results").design)) == (660, {"all"})


@pytest.mark.parametrize("unnoticed", [False, True])
def test_a_damaged_piece_is_redone(first, corpus, tmp_path, unnoticed):
    out = tmp_path / "out"
    verbarium.run(corpus, out=out, settings=QUICK, until="extract")
    piece = next((out / "store" / "pieces").glob("*.tokens.arrow"))
    before, data = piece.stat(), bytearray(piece.read_bytes())
    data[len(data) // 2] ^= 1
    piece.write_bytes(data)
    if unnoticed:
        os.utime(piece, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert pieces(study(corpus, out)) == (1, 9)
    assert contents(out, *RESULTS) == contents(first / "out", *RESULTS)


def test_a_failed_run_leaves_the_last_results(release, out):
    before = contents(out, "verbs", *RESULTS), (out / "run.json").read_bytes()
    (release / "cut.vert.gz").write_bytes((release / "9.vert.gz").read_bytes()[:-200])
    with pytest.raises(verbarium.VerbariumError, match=r"cut\.vert\.gz"):
        study(release, out)
    assert (contents(out, "verbs", *RESULTS), (out / "run.json").read_bytes()) == before


def test_a_large_stream_that_is_cut_short_stops_the_run(tmp_path):
    whole = gzip.compress(write_vertical(tmp_path / "c.vert", toys(9000)).read_bytes())
    (tmp_path / "cut.vert.gz").write_bytes(whole[:-200])
    with pytest.raises(verbarium.VerbariumError, match=r"cut\.vert\.gz"):
        study(tmp_path / "cut.vert.gz", tmp_path / "out", **{"corpus.piece_bytes": 300_000})
    assert not (tmp_path / "out" / "run.json").exists()


def test_an_interrupted_swap_reads_whole_and_is_completed(release, out, monkeypatch):
    with monkeypatch.context() as patch:
        write = Location.write_json
        record = Location.of(out / "run.json")
        patch.setattr(
            Location, "write_json", lambda where, value: sys.exit() if where == record else write(where, value)
        )
        with pytest.raises(SystemExit):
            study(release, out)
    (out / "tables" / "labels.tsv").unlink()
    assert verbarium.Run(out).table("labels")["count"].sum() == 660
    assert ran(study(release, out)) == []
    assert pd.read_csv(out / "tables" / "labels.tsv", sep="\t")["count"].sum() == 660
    assert len(list((out / "releases").iterdir())) == 1


def test_users_files_and_edits_are_never_lost(release, out):
    (out / "tables" / "notes.txt").write_text("mine")
    (out / "tables" / "labels.tsv").write_text("edited")
    study(release, out)
    assert (out / "tables" / "notes.txt").read_text() == "mine"
    assert [path.read_text() for path in out.glob("releases/*/tables/labels.tsv")] == ["edited"]


@pytest.mark.parametrize("name", ["run.json", "report.html", "store/thesis.txt", "tables/verb_counts.tsv"])
def test_a_folder_with_someone_elses_file_in_the_way_is_refused(corpus, tmp_path, name):
    (tmp_path / name).parent.mkdir(exist_ok=True)
    (tmp_path / name).write_text("mine")
    with pytest.raises(verbarium.VerbariumError, match="another folder"):
        verbarium.run(corpus, out=tmp_path, until="extract")
    assert (tmp_path / name).read_text() == "mine"


def test_a_second_run_on_a_folder_is_refused(corpus, out):
    with locked(Location.of(out)):
        done = command("run", corpus, "--out", out, "--json")
    assert (done.returncode, json.loads(done.stdout)["status"]) == (Busy.exit_code, "busy")
    assert done.stderr.startswith("Error: Another run")


def test_a_later_stage_keeps_to_the_corpus_that_was_extracted(release, tmp_path):
    tokens = verbarium.run(release, out=tmp_path / "a", until="extract").counts["tokens"]
    (release / "new.vert").unlink()
    execute(continued(tmp_path / "a", {"context.letters_only": True}, None, [], "count"))
    assert verbarium.Run(tmp_path / "a").counts["tokens"] == tokens


def test_a_damaged_table_is_mended_without_the_corpus(release, tmp_path):
    verbarium.run(release, out=(out := tmp_path / "a"), until="extract")
    shutil.rmtree(release)
    execute(continued(out, {"context.letters_only": True}, None, [], "count"))
    counts = verbarium.Run(out).verb_counts
    (out / "tables/verb_counts.parquet").write_bytes(b"edited in place")
    execute(continued(out, {}, None, [], "count"))
    assert verbarium.Run(out).verb_counts == counts
