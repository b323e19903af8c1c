import io
import re

import pandas as pd
import pytest

import verbarium
from tests.toy_corpus import QUICK, toys, write_vertical
from verbarium.cli import main
from verbarium.languages import load_language
from verbarium.tools.explanations import explain


@pytest.fixture
def printed(capfd):
    def call(*arguments):
        with pytest.raises(SystemExit) as ended:
            main(list(map(str, arguments)))
        out, err = capfd.readouterr()
        return out if ended.value.code == 0 else err

    return call


@pytest.fixture(params=["polish_run", "english_run"])
def folder(request):
    return request.getfixturevalue(request.param)


def table(text):
    return pd.read_csv(io.StringIO(text), sep="\t", keep_default_na=False)


def test_predict_on_the_runs_own_corpus_repeats_its_test_predictions(folder, printed):
    run = verbarium.Run(folder)
    cues = run.model().cue_set
    sample = load_language(run.settings.language).files / "sample.vert"
    again = table(printed("predict", folder, sample, "--set", "corpus.piece_bytes=50000")).set_index("line")
    stored = run.predictions().set_index("line")
    assert list(again.predicted[stored.index]) == list(stored[f"{cues}.predicted"])
    assert list(again.support[stored.index]) == pytest.approx(list(stored[f"{cues}.support"]), abs=1e-6)
    accuracy = run.table("models").query("design == 'all' and cues == @cues").accuracy.item()
    assert again.correct[stored.index].mean() == pytest.approx(accuracy, abs=1e-6)


def test_predict_scores_new_sentences_apart_from_training_ones(folder, printed, caplog):
    caplog.set_level("INFO", "verbarium")
    run = verbarium.Run(folder)
    sample = load_language(run.settings.language).files / "sample.vert"
    rows = table(printed("predict", folder, sample)).set_index("line")
    assert rows.in_training[rows.index.isin(next(run.events.batches("train")).line)].all()
    assert not rows.in_training[run.predictions().line].any()
    new = rows[~rows.in_training]
    pattern = (
        r"accuracy (\S+) on (\d+) verbs of new sentences \(95% interval (\S+) to (\S+)\). .* (\S+), scores (\S+)\."
    )
    accuracy, verbs, low, high, commonest, baseline = re.search(pattern, caplog.text).groups()
    assert (float(accuracy), int(verbs)) == (
        pytest.approx(new.correct.mean(), abs=0.005),
        pytest.approx(len(new), abs=2),
    )
    assert float(high) - float(low) == pytest.approx(3.92 * new.correct.sem(), rel=0.35)
    assert float(baseline) == pytest.approx((new.outcome == commonest).mean(), abs=0.005)
    assert "verbs of the run's training sentences" in caplog.text


def test_predict_remembers_the_runs_columns_where_they_fit(tmp_path, printed):
    usual = write_vertical(tmp_path / "usual.vert", toys(100))
    rows = (line.split("\t") for line in usual.read_text("utf-8").splitlines())
    (tmp_path / "odd.vert").write_text("\n".join("\t".join(row[::-1]) for row in rows), "utf-8")
    verbarium.run(
        tmp_path / "odd.vert",
        out=tmp_path / "out",
        settings=QUICK | {"corpus.columns": "_,tag,_,lemma,word"},
        until="train",
    )
    odd, plain = (table(printed("predict", tmp_path / "out", tmp_path / name)) for name in ("odd.vert", "usual.vert"))
    assert len(odd) == 100
    assert odd.loc[:, "sentence":].equals(plain.loc[:, "sentence":])


def test_an_explanations_weights_add_up_to_the_stored_prediction(folder, printed):
    run = verbarium.Run(folder)
    model, event = run.model(), run.predictions().iloc[0]
    found = explain(run, model, map(run.pieces.open, run.corpus.entries), 0, event.sentence)
    (explanation,) = [each for each in found if each.verb.line == event.line]
    cues = explanation.cues.to_pandas()
    assert (explanation.part, explanation.predicted) == ("test", event[f"{model.cue_set}.predicted"])
    assert cues.push.sum() == pytest.approx(event[f"{model.cue_set}.support"], abs=1e-6)
    assert {name: cues[name].sum() for name in model.outcomes} == pytest.approx(explanation.activations)
    shown = printed("explain", folder, "--sentence", event.sentence)
    assert all(cue in shown for cue in cues.cue)


def test_examples_are_the_matching_verbs_in_their_sentences(polish_run, printed):
    verbs = verbarium.Run(polish_run).verbs()
    lemma = verbs.query("tense == 'past'").lemma.mode()[0]
    expected = verbs.query("lemma == @lemma and tense == 'past'")
    lines = table(printed("examples", polish_run, lemma.upper(), "--label", "past", "--limit", 1000, "--tsv"))
    assert list(lines.line) == list(expected.line)
    assert [len(left.split()) + 1 for left in lines.left] == list(expected.position)
    assert len(printed("examples", polish_run, "--label", "future.perfective", "--limit", 3).splitlines()) == 3


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["examples", "nieistnieć"], "No verb fits"),
        (["examples", "--label", "aorist"], "past.perfective"),
        (["explain", "--sentence", "99999"], "no sentence 99999"),
        (["explain", "--cues", "mood"], "all.superlemma+tense"),
        (["predict", "x.vert", "--set", "context.lowercase=true"], "fixed by the trained model"),
    ],
)
def test_mistakes_are_named(polish_run, printed, arguments, cause):
    assert cause in printed(arguments[0], polish_run, *arguments[1:])


def test_the_report_and_the_tools_take_the_same_fullest_model(tmp_path):
    settings = {"training.cues": "superlemma+tense,ngrams+tense", "training.designs": "all"}
    run = verbarium.run(out=tmp_path, settings=settings)
    assert "the most kinds of cue: superlemma + tense," in (tmp_path / "report.html").read_text("utf-8")
    assert run.model().cue_set == "superlemma+tense"
    assert "events.all.superlemma+tense" in verbarium.export(tmp_path, "events")[0]
