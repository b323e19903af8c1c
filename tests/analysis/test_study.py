import json

import numpy as np
import pandas as pd
import pytest
from sklearn import metrics
from sklearn.linear_model import LogisticRegression
from sklearn.preprocessing import MultiLabelBinarizer

from tests.analysis.synthetic import Study, cues_of, draw_events, plain_rankings, plain_weights, study_settings
from verbarium.analysis.models import Model
from verbarium.errors import VerbariumError
from verbarium.learning.rule import supports
from verbarium.learning.weights import Weights

FULL = "ngrams+superlemma+tense"


def parts(events, *names):
    return (events[events.part == name] for name in names)


def test_all_models_are_written(polish):
    assert polish.summary["models"] == len(polish.files("weights/*.nc")) == len(polish.table("models")) == 39
    assert json.loads(json.dumps(polish.summary)) == polish.summary
    assert " ".join(polish.table("results").columns[:8]) == "design cues outcome precision recall f1 support accuracy"


@pytest.mark.parametrize(
    ("design", "cue_set"), [("all", "ngrams"), ("all", FULL), ("all", "tense2"), ("past", "ngrams")]
)
def test_weights_predictions_and_curves_equal_a_plain_learner(polish, design, cue_set):
    train, test = parts(polish.events.query("tense == 'PAST'") if design == "past" else polish.events, "train", "test")
    tie_order, cues = train.aspect.value_counts().index, cues_of(test, cue_set)
    expected = plain_weights(cues_of(train, cue_set), train.aspect, 0.01)
    stored = Weights.load(polish.out / f"weights/{design}.{cue_set}.nc")
    assert stored.to_frame().stack().to_dict() == pytest.approx(dict(expected), abs=1e-12)
    assert stored.event_count == len(train)
    predictions = polish.predictions(design)
    assert predictions[f"{cue_set}.predicted"].tolist() == [
        first for first, _ in plain_rankings(expected, cues, tie_order)
    ]
    assert (
        predictions[["sentence", "label", "lexeme"]].to_numpy().tolist()
        == test[["sentence", "label", "lexeme"]].to_numpy().tolist()
    )
    summary = polish.table("models", design=design, cues=cue_set)
    assert summary.test_without_cues.item() == cues.count([])
    assert summary.train_without_cues.item() == cues_of(train, cue_set).count([])

    early = plain_weights(cues_of(train[:1000], cue_set), train.aspect[:1000], 0.01)
    accuracy = np.mean(test.aspect == [first for first, _ in plain_rankings(early, cues, tie_order)])
    assert polish.table("curves", design=design, cues=cue_set, events=1000).accuracy.item() == pytest.approx(accuracy)
    course = polish.table("trajectories", design=design, cues=cue_set, events=1000)
    assert len(course) and course.weight.tolist() == pytest.approx(
        [early[key] for key in zip(course.cue, course.outcome, strict=True)]
    )


@pytest.mark.parametrize("name", ["polish", "english"])
def test_scores_equal_scikit_learn(name, request):
    study = request.getfixturevalue(name)
    confusion = study.table("confusion").set_index(["design", "cues", "outcome", "predicted"])["count"].sort_index()
    for (design, cue_set), rows in study.table("results").groupby(["design", "cues"]):
        true, predicted = study.predictions(design)[["outcome", f"{cue_set}.predicted"]].to_numpy().T
        expected = metrics.precision_recall_fscore_support(true, predicted, labels=rows.outcome, zero_division=0)
        assert pytest.approx(np.array(expected)) == rows[["precision", "recall", "f1", "support"]].to_numpy().T
        assert rows[["accuracy", "macro_f1"]].iloc[0].tolist() == pytest.approx(
            [np.mean(true == predicted), expected[2].mean()]
        )
        assert confusion[design, cue_set].tolist() == metrics.confusion_matrix(true, predicted).ravel().tolist()


def test_the_rate_is_chosen_on_validation_and_ranks_equal_a_plain_count(english):
    train, validation, test = parts(english.events.query("label != 'future.perfect'"), "train", "validation", "test")
    order, cue_set = list(train.label.value_counts().index), "ngrams+lemma"
    weights = {rate: plain_weights(cues_of(train, cue_set), train.label, rate, 2) for rate in (1e-4, 0.01, 0.2)}

    def ranks(rate, events):
        rankings = plain_rankings(weights[rate], cues_of(events, cue_set), order)
        return pd.Series(
            [each.index(label) + 1 for each, label in zip(rankings, events.label, strict=True)], events.index
        )

    accuracies = {rate: (ranks(rate, validation) == 1).mean() for rate in weights}
    best = max(accuracies, key=accuracies.get)
    search = english.table("search", design="all", epoch=2).set_index("rate")
    assert search.accuracy.to_dict() == pytest.approx(accuracies)
    assert search.index[search.chosen].item() == english.summary["rates"][f"all.{cue_set}"] == best
    found = ranks(best, test)
    assert english.predictions("all")[f"{cue_set}.rank"].tolist() == found.tolist()
    rows = english.table("accuracy_at_k", design="all")
    assert len(rows) == 5 * 3
    for row in rows.itertuples():
        kept = (test.label == row.label) | (row.label == "all")
        expected = (kept.sum(), (found[kept] <= row.k).mean(), test.label[kept].isin(order[: row.k]).mean(), row.k / 4)
        assert (row.events, row.accuracy, row.majority, row.chance) == pytest.approx(expected)


def test_top_cues_and_their_shares_equal_pandas(english):
    weights = Weights.load(english.out / "weights/all.ngrams+lemma.nc").to_frame()
    outcome = "present.perfect"
    support = weights[outcome] - weights.drop(columns=outcome).max(axis=1)
    for ranked_by, values in (("weight", weights[outcome]), ("support", support)):
        top = values[values > 0].nlargest(100).index
        where = {"design": "all", "outcome": outcome, "ranked_by": ranked_by}
        assert english.table("top_cues", **where).cue.tolist() == top.tolist()
        ngrams = top[~top.str.contains("#")]
        share = english.table("cue_shares", kind="ngrams", **where)[["share", "weight_sum", "support_sum"]]
        assert share.iloc[0].tolist() == pytest.approx(
            [len(ngrams) / len(top), weights[outcome][ngrams].sum(), support[ngrams].sum()]
        )


def test_the_planted_cue_is_recovered_and_the_control_finds_nothing(polish):
    top = polish.table("top_cues", cues="ngrams", outcome="imperfective", ranked_by="support", rank=1)
    assert top.cue.tolist() == ["często"] * 5
    accuracy = polish.table("baselines", design="all").groupby("method").accuracy.first()
    train, test = parts(polish.events, "train", "test")
    assert accuracy["majority"] == (test.aspect == train.aspect.mode()[0]).mean()
    assert abs(accuracy["shuffled"] - 0.5) < 0.15 < polish.table("models", design="all", cues=FULL).gain_low.item()


def test_where_order_plays_no_part_intervals_are_paired_and_as_wide_as_theory_says(tmp_path):
    values = {"training__designs": "all", "training__cues": f"superlemma+tense,{FULL}", "training__rates": 1e-7}
    study = Study.run(draw_events(6000), tmp_path, study_settings("polish", analysis__orders=39, **values))
    predictions = study.predictions("all")
    right = {cues: (predictions[f"{cues}.predicted"] == predictions.outcome) * 1 for cues in ("superlemma+tense", FULL)}
    model = study.table("models", cues=FULL).iloc[0]
    assert model.accuracy_high - model.accuracy_low == pytest.approx(2 * 1.96 * right[FULL].sem(), rel=0.15)
    gap = right[FULL] - right["superlemma+tense"]
    row = study.table("differences", measure="accuracy").iloc[0]
    assert row.difference == pytest.approx(gap.mean())
    assert row.difference_high - row.difference_low == pytest.approx(2 * 1.96 * gap.sem(), rel=0.15)


def test_copies_of_a_sentence_do_not_narrow_the_interval(tmp_path):
    values = {"training__designs": "all", "training__cues": "superlemma", "training__rates": 1e-7}
    model = (
        Study.run(draw_events(500, copies=9), tmp_path, study_settings("polish", analysis__orders=39, **values))
        .table("models")
        .iloc[0]
    )
    error = np.sqrt(model.accuracy * (1 - model.accuracy) / (model.test_events / 9))
    assert model.accuracy_high - model.accuracy_low == pytest.approx(2 * 1.96 * error, rel=0.2)


def test_further_orders_vary_a_little(polish):
    orders = polish.table("orders").pivot(index=["design", "cues"], columns="order", values="accuracy")
    assert orders[0].to_dict() == polish.table("models").set_index(["design", "cues"]).accuracy.to_dict()
    assert 0 < (orders[0] - orders[1])["all"].abs().max() < 0.1
    spread = polish.table("order_spread").set_index(["design", "cues"])
    assert spread.accuracy_sd.to_dict() == pytest.approx(orders.std(axis=1).to_dict())


def test_logistic_regression_and_equilibrium_equal_direct_fits(tmp_path):
    values = {
        "training__designs": "all",
        "training__cues": FULL,
        "analysis__logistic": True,
        "analysis__equilibrium": True,
    }
    study = Study.run(draw_events(1500), tmp_path, study_settings("polish", analysis__orders=0, **values))
    train, test = parts(study.events, "train", "test")
    coder = MultiLabelBinarizer().fit(cues_of(train, FULL))
    x, held_out = (coder.transform(cues_of(part, FULL)) for part in (train, test))
    expected = LogisticRegression().fit(x, train.aspect).score(held_out, test.aspect)
    assert study.table("baselines", method="logistic").accuracy.iloc[0] == pytest.approx(expected, abs=0.004)
    targets = pd.get_dummies(train.aspect, dtype=float)
    weights = (
        Weights.load(study.out / f"weights/equilibrium/all.{FULL}.nc").to_frame().loc[coder.classes_, targets.columns]
    )
    assert weights.to_numpy() == pytest.approx(np.linalg.pinv(x, 1e-10) @ targets.to_numpy(), abs=1e-8)
    assert (
        study.table("equilibrium_cues", outcome="imperfective", ranked_by="weight", kind="ngrams").cue.iloc[0]
        == "często"
    )


@pytest.mark.parametrize(("name", "cue_set"), [("polish", FULL), ("english", "ngrams+lemma")])
def test_a_loaded_model_scores_as_the_study_did(name, cue_set, request):
    study = request.getfixturevalue(name)
    model, events = Model.load(study.out / f"weights/all.{cue_set}.nc"), next(study.store.batches("test"))
    scored, predictions = model.score(events, study.store.cues), study.predictions("all")
    found = pd.DataFrame(
        {"predicted": np.array(model.outcomes)[scored.predicted], "support": scored.support}, events.sentence
    )
    assert found.predicted[predictions.sentence].tolist() == predictions[f"{cue_set}.predicted"].tolist()
    assert found.support[predictions.sentence].tolist() == pytest.approx(
        predictions[f"{cue_set}.support"].tolist(), abs=1e-6
    )
    assert scored.support.tolist() == supports(scored.activations).max(axis=1).tolist()


def test_weights_from_elsewhere_are_not_a_model(tmp_path):
    Weights(np.zeros((1, 1)), ["a"], ["x"]).save(tmp_path / "other.nc")
    with pytest.raises(VerbariumError, match="not a study's model"):
        Model.load(tmp_path / "other.nc")


@pytest.mark.parametrize(
    ("values", "cause"),
    [({"training__rates": 5}, "alpha = 5.*training.rates"), ({"analysis__tracked_cues": "nigdy"}, "'nigdy'")],
)
def test_bad_settings_stop_the_study(tmp_path, values, cause):
    with pytest.raises(VerbariumError, match=cause):
        Study.run(draw_events(300), tmp_path, study_settings("polish", **values))


def test_events_with_too_many_cues_for_the_rate_are_counted(tmp_path, caplog):
    values = {"training__designs": "all", "training__cues": "ngrams", "training__rates": 0.45, "training__epochs": 2}
    study = Study.run(draw_events(300), tmp_path, study_settings("polish", analysis__orders=0, **values))
    expected = (study.events.query("part == 'train'").words.map(len) > 4).sum()
    assert study.table("models").train_overshooting.item() == expected > 0
    assert f"{expected} training events" in caplog.text
