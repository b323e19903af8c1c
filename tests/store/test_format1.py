"""Run folders that the first release made, whose corpus is gone.

The archive holds one for each language, from the start of its bundled sample; another corpus for each; and under
``expected``, what that release exported and printed.
"""

import io
import tarfile
from pathlib import Path

import pandas as pd
import pytest
from typer.testing import CliRunner

import verbarium
from tests.toy_corpus import contents
from verbarium.cli import build_app


@pytest.fixture(autouse=True)
def unpacked(tmp_path, monkeypatch):
    with tarfile.open(Path(__file__).with_name("format-1.tar.xz")) as archive:
        archive.extractall(tmp_path, filter="data")
    monkeypatch.chdir(tmp_path)


@pytest.fixture(params=["pl", "en"])
def old(request):
    return Path(request.param)


def say(*arguments):
    result = CliRunner().invoke(build_app(), list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


def test_it_opens_whole_and_is_left_unchanged(old):
    before, run = contents(old, "."), verbarium.Run(old)
    assert all(isinstance(run.table(name), pd.DataFrame) for name in run.table_names)
    assert len(run.verbs()) == run.counts["verbs"]
    assert len(run.predictions()) == run.counts["events_by_part"]["test"]
    assert run.weights(run.settings.training.cues[0]).to_frame().abs().to_numpy().sum() > 0
    assert say("examples", old, "--label", "past", "--tsv") == Path("expected", old, "examples.out").read_text("utf-8")
    assert say("explain", old, "--sentence", 5) == Path("expected", old, "explain.out").read_text("utf-8")
    assert "finished" in say("status", old)
    assert say("clean", old) == "Nothing to clean.\n"
    assert contents(old, ".") == before


def test_it_exports_the_same_bytes(old):
    written = verbarium.export(old, min_count=2)
    expected = {path.name: path.read_bytes() for path in Path("expected", old).glob("*.tsv")}
    assert {Path(path).name: Path(path).read_bytes() for path in written} == expected


def test_it_predicts_the_same(old):
    found = pd.read_csv(io.StringIO(say("predict", old, f"other-{old}.vert")), sep="\t")
    expected = pd.read_csv(Path("expected", old, "predict.out"), sep="\t")
    # A pair that the run never met may have gained a partner since, and with it a longer name.
    is_new = ~expected.superlemma.isin(verbarium.Run(old).verbs().superlemma)
    found.loc[is_new, "superlemma"] = expected.superlemma[is_new]
    pd.testing.assert_frame_equal(found.loc[:, "sentence":"cues"], expected.loc[:, "sentence":])


def test_it_still_knows_which_sentences_it_was_trained_on(old):
    run = verbarium.Run(old)
    again = [run.events_of(piece.verbs, piece.words) for piece in map(run.pieces.open, run.corpus.entries)]
    hashes = {line: found for events in again for line, found in zip(events.line, events.sentence_hash, strict=True)}
    stored = next(run.events.batches("train"))
    assert [hashes[line] for line in stored.line] == list(stored.sentence_hash)


def test_its_study_goes_on_from_the_stored_pieces(old):
    before, counts = (
        {name: verbarium.Run(old).table(name) for name in ("labels", "label_types")},
        verbarium.Run(old).counts,
    )
    pairs = {name.replace("#", "\t") for name in verbarium.Run(old).verbs().superlemma if name}
    Path("pairs.tsv").write_text("\n".join(pairs), "utf-8")
    say("report", "--out", old, *["--set", "verbs.pairs=pairs.tsv"] * bool(pairs))
    assert (old / "report.html").exists()
    again = verbarium.Run(old)
    assert all(again.table(name).equals(table) for name, table in before.items())
    assert again.counts["events"] + again.counts["repeats"] == counts["events"]
    assert again.model_names == verbarium.Run(next((old / "releases").iterdir())).model_names
    say("count", "--out", old, "--set", "seed=2")
    assert "seed" in say("diff", old)


def test_contexts_cannot_change_without_the_corpus(old):
    with pytest.raises(verbarium.VerbariumError, match="fix context.lemmatise_verbs. No corpus files found"):
        say("count", "--out", old, "--set", "context.lemmatise_verbs=true")
