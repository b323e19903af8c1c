import json
import shutil

import pytest
from typer.testing import CliRunner

import verbarium
from tests.production.processes import SETTINGS, results
from tests.toy_corpus import PAIRS, contents, toys, write_vertical
from verbarium.cli import build_app
from verbarium.errors import Busy, VerbariumError
from verbarium.files.location import Location
from verbarium.store.locks import locked

OLD = [toy for seed in range(3) for toy in toys(100, seed)]
ADDED = [toy._replace(pair=PAIRS[0], perfective=True) for toy in toys(60, seed=9)]
NEW = OLD[100:] + ADDED


def say(*arguments):
    return CliRunner().invoke(build_app(), list(map(str, arguments)), catch_exceptions=False).stdout


def ask(*arguments):
    return json.loads(say(*arguments, "--json"))


def extract(corpus, out, store=None):
    return verbarium.run(corpus, out=out, settings=SETTINGS | {"storage.store": store}, until="extract")


def computed(run):
    return run.record["stages"]["extract"]["pieces_computed"]


def pieces(store):
    return len(list(store.glob("pieces/*.verbs.arrow")))


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    """Two releases: the second lacks one file of the first, and has a new one."""
    home = tmp_path_factory.mktemp("releases")
    for number in range(3):
        write_vertical(home / "corpus" / f"{number}.vert", toys(100, number))
    verbarium.run(home / "corpus", out=home / "out", settings=SETTINGS, until="train")
    (home / "corpus/0.vert").unlink()
    write_vertical(home / "corpus/new.vert", ADDED)
    verbarium.run(home / "corpus", out=home / "out", settings=SETTINGS, until="train")
    return home


@pytest.fixture
def out(home, tmp_path):
    return shutil.copytree(home / "out", tmp_path / "out")


def test_status_shows_stages_releases_and_a_changed_corpus(home, out):
    before = contents(out, ".")
    state = ask("status", out)
    assert (state["state"], state["corpus"]["state"], len(state["releases"])) == ("finished", "unchanged", 1)
    assert [name for name, stage in state["stages"].items() if stage] == ["extract", "count", "events", "train"]
    assert state["store"]["bytes"] == sum(map(len, contents(out, "store").values()))
    later = write_vertical(home / "corpus/later.vert", toys(1))
    shown = say("status", out)
    later.unlink()
    assert f"changed: 1 added ({later})" in shown
    assert contents(out, ".") == before


@pytest.mark.parametrize("command", ["status", "diff", "clean"])
def test_a_folder_without_a_run_is_refused_and_left_alone(tmp_path, command):
    with pytest.raises(VerbariumError, match="holds no run"):
        say(command, tmp_path)
    assert not list(tmp_path.iterdir())


def test_diff_agrees_with_a_plain_count(out):
    def bias(sentences, pair):
        aspects = [toy.perfective for toy in sentences if toy.pair == pair]
        return sum(aspects) / len(aspects)

    found = ask("diff", out, "--min-tokens=20", "--min-shift=0.15")
    assert found["files"] == {"added": ["new.vert"], "removed": ["0.vert"], "modified": []}
    assert {"name": "verbs", "old": len(OLD), "new": len(NEW)} in found["counts"]
    (moved,) = found["pairs"]["moved"]
    assert "ZROBIĆ" in moved["superlemma"].upper()
    assert (moved["old_bias"], moved["new_bias"]) == (bias(OLD, PAIRS[0]), bias(NEW, PAIRS[0]))
    for side in ("old", "new"):
        accuracies = verbarium.Run(found[side]).table("models").accuracy
        assert [model[side]["accuracy"] for model in found["scores"]] == list(accuracies)
    assert ask("diff", out, "--min-tokens=100")["pairs"]["compared"] == 0
    assert f"{moved['shift']:+.3f}" in say("diff", found["old"], out)


def test_diff_marks_only_changes_that_exceed_noise(tmp_path):
    settings = {"training.designs": "all", "training.cues": "ngrams,superlemma", "ngrams.min_count": 2}
    sentences = {
        "old": toys(2000),
        "other": toys(2000, seed=1),
        "telling": [toy._replace(context=[*toy.context, "wtem" if toy.perfective else "wciąż"]) for toy in toys(2000)],
    }
    sentences["telling"] = [
        toy for at, toy in enumerate(sentences["telling"]) if toy.pair != PAIRS[0] or toy.perfective or at % 2
    ]
    for name, own in sentences.items():
        verbarium.run(
            write_vertical(tmp_path / f"{name}.vert", own), out=tmp_path / name, settings=settings, until="train"
        )
    noise, change = (ask("diff", tmp_path / "old", tmp_path / name, "--min-shift=0") for name in ("other", "telling"))
    assert [model["exceeds_noise"]["accuracy"] for model in noise["scores"]] == [False, False]
    assert [model["exceeds_noise"]["accuracy"] for model in change["scores"]] == [True, False]
    assert [pair["exceeds_noise"] for pair in noise["pairs"]["moved"]] == [False] * 4
    assert [pair["superlemma"] for pair in change["pairs"]["moved"] if pair["exceeds_noise"]] == ["ROBIĆ#ZROBIĆ"]
    assert "accuracy, macro F1" in say("diff", tmp_path / "old", tmp_path / "telling")


def test_diff_sees_an_edit_that_keeps_the_size(tmp_path):
    file = write_vertical(tmp_path / "a.vert", toys(20))
    extract(file, tmp_path / "old")
    file.write_bytes(file.read_bytes().replace(b"nagle", b"zaraz"))
    extract(file, tmp_path / "new")
    assert ask("diff", tmp_path / "old", tmp_path / "new")["files"]["modified"] == ["a.vert"]


def test_clean_spares_releases_unless_told(home, out):
    before = contents(out, ".")
    assert say("clean", out) == "Nothing to clean.\n"
    planned = ask("clean", out, "--keep=0", "--dry-run")
    assert contents(out, ".") == before

    assert ask("clean", out, "--keep=0") == planned | {"dry_run": False}
    assert planned["freed_bytes"] == sum(map(len, before.values())) - sum(map(len, contents(out, ".").values()))
    assert (pieces(out / "store"), len(list(out.glob("store/stages/*")))) == (3, 4)
    assert not (out / "releases").exists()
    rerun = verbarium.run(home / "corpus", out=out, settings=SETTINGS, until="train")
    assert all(stage["reused"] for stage in rerun.record["stages"].values())
    assert results(out) == results(home / "out")


def test_clean_takes_our_leftovers_and_nobody_elses_files(out, tmp_path):
    (release,) = (out / "releases").iterdir()
    old_stage = out / "store/stages" / verbarium.Run(release).record["stages"]["train"]["result"]
    folders = (out, out / "store/pieces", out / "store/sources", out / "store/stages", old_stage, release / "tables")
    theirs = [*(folder / "notes.txt" for folder in folders), release / "tables/labels.tsv", tmp_path / "linked/file"]
    ours = [out / "tables" / f".{'a' * 32}.verbarium-partial", out / "store/work/exchange/spool-0"]
    for path in (*theirs, *ours):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("text")
    (out / "store/work/link").symlink_to(tmp_path / "linked")
    say("clean", out, "--keep=0")
    assert [path for path in (*theirs, *ours) if path.exists()] == theirs
    assert list(old_stage.iterdir()) == [old_stage / "notes.txt"]


def test_clean_waits_its_turn(out):
    with locked(Location.of(out / "store")):
        for options in ([], ["--dry-run"]):
            with pytest.raises(Busy):
                say("clean", out, *options)


def test_clean_spares_what_another_folder_needs_of_a_shared_store(home, tmp_path):
    store = tmp_path / "store"
    extract(home / "corpus/1.vert", tmp_path / "a", store)
    extract(home / "corpus/2.vert", tmp_path / "b", store)
    assert ask("status", tmp_path / "a")["store"]["shared_with"] == [str(tmp_path / "b")]
    assert ask("clean", tmp_path / "a", "--keep=0")["freed_bytes"] == 0
    shutil.rmtree(tmp_path / "b")
    with pytest.raises(VerbariumError, match="--forget-missing"):
        say("clean", tmp_path / "a")
    say("clean", tmp_path / "a", "--forget-missing")
    assert pieces(store) == 1
    assert say("clean", tmp_path / "a") == "Nothing to clean.\n"


def test_clean_spares_a_failed_runs_pieces_until_a_run_finishes(home, tmp_path):
    good = write_vertical(tmp_path / "corpus/good.vert", toys(20))
    (tmp_path / "corpus/irregular.vert").write_text(good.read_text() + "<s>\n" + "short\n" * 2000 + "</s>\n")
    with pytest.raises(VerbariumError, match="irregular"):
        extract(tmp_path / "corpus", tmp_path / "out")
    assert "irregular.vert" in ask("status", tmp_path / "out")["unfinished"]["error"]
    say("clean", tmp_path / "out")
    assert computed(extract(good, tmp_path / "out")) == 0
    say("clean", tmp_path / "out")
    assert pieces(tmp_path / "out/store") == 1
