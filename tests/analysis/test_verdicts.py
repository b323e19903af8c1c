"""Intervals cover what another run would give, and a direction is stated only if it holds."""

import re

import numpy as np
import pandas as pd
import pytest
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import log_loss
from sklearn.preprocessing import MultiLabelBinarizer

from tests.analysis.synthetic import (
    ENGLISH,
    WORDS,
    Study,
    cues_of,
    draw_events,
    plain_rankings,
    plain_weights,
    study_settings,
)
from verbarium.analysis import batches, schedules
from verbarium.errors import VerbariumError

FULL = "ngrams+superlemma+tense"


def run(events, folder, language="polish", **values):
    quick = {"training__designs": "all", "analysis__curve_events": 0, "analysis__shuffled": False}
    return Study.run(events, folder, study_settings(language, **quick | values), shard_events=5000)


def without_the_planted_word(events):
    return events.assign(words=[[word for word in words if word != WORDS[0]] for words in events.words])


def accuracy_of(train, test, cue_set, epochs=1, events=None):
    weights = plain_weights(cues_of(train[:events], cue_set), train.aspect[:events], 0.01, epochs)
    rankings = plain_rankings(weights, cues_of(test, cue_set), train.aspect.value_counts().index)
    return np.mean(test.aspect == [first for first, _ in rankings])


@pytest.mark.parametrize("orders", ["auto", 0])
def test_an_interval_covers_the_spread_over_training_orders(tmp_path, orders):
    """At a high rate, order is most of the variation. With no further order, snapshots alone must tell it."""
    events, found = draw_events(12_000), []
    for seed in range(10):
        keys = np.random.default_rng(seed).integers(2**63, size=len(events), dtype=np.uint64)
        values = {"training__cues": "ngrams", "training__rates": 0.1, "analysis__orders": orders}
        found.append(run(events.assign(key=keys).sort_values("key"), tmp_path / str(seed), **values).table("results"))
    recall = pd.concat(found).query("outcome == 'perfective'")
    from_test_events = np.sqrt(0.25 / recall.support.mean())
    assert recall.recall.std() > 3 * from_test_events
    assert 0.4 < recall.recall.std() / ((recall.recall_high - recall.recall_low).mean() / 3.92) < 1.5


def test_a_score_of_few_events_is_never_certain(english):
    rare = english.table("results").query("f1 == 0")
    assert len(rare) and (rare.f1_high > 0).all()


def test_other_lengths_equal_a_plain_learner_and_leave_the_weights_alone(polish):
    train, test = (polish.events[polish.events.part == part] for part in ("train", "test"))
    rows = polish.table("training_lengths", design="all", cues=FULL, against="superlemma+tense").set_index("epochs")
    assert rows.difference.to_dict() == pytest.approx(
        {n: accuracy_of(train, test, FULL, n) - accuracy_of(train, test, "superlemma+tense", n) for n in (1, 10)}
    )


def test_a_verdict_has_a_direction_only_if_every_length_has_it(polish):
    lengths = polish.table("training_lengths").assign(
        sign=lambda rows: (rows.difference_low > 0) * 1 - (rows.difference_high < 0)
    )
    signs = lengths.groupby(["design", "cues", "against"]).sign.agg(frozenset)
    differences = polish.table("differences", measure="accuracy").query("verdict != 'too few events'")
    for row in differences.itertuples():
        expected = {
            frozenset([1]): {"higher"},
            frozenset([-1]): {"lower"},
            frozenset([0]): {"unclear", "depends on training order"},
        }
        assert row.verdict in expected.get(
            signs[row.design, row.cues, row.other_cues], {"depends on training length", "borderline"}
        )
    assert {"higher", "lower", "unclear", "depends on training length"} <= set(differences.verdict)


def test_a_design_too_large_to_hold_or_to_lengthen_is_judged_by_half_its_training(tmp_path, monkeypatch):
    for module, name in ((batches, "MOST_EVENTS_HELD"), (schedules, "LONG_EVENTS")):
        monkeypatch.setattr(module, name, 1000)
    study = run(draw_events(3000), tmp_path, training__cues="ngrams", analysis__orders=1)
    train, test = (study.events[study.events.part == part] for part in ("train", "test"))
    rows = study.table("training_lengths", against="majority").set_index("epochs").difference
    half = accuracy_of(train, test, "ngrams", events=len(train) // 2) - accuracy_of(train, test, "ngrams")
    assert rows[0.5] - rows[1] == pytest.approx(half)


def test_a_planted_effect_is_found_by_both_learners(tmp_path):
    rows = run(draw_events(12_000), tmp_path, training__cues=FULL).table(
        "contributions", design="all", kind="ngrams", cues=FULL
    )
    assert rows[["method", "verdict"]].to_numpy().tolist() == [
        ["ndl", "higher"],
        ["regularised", "higher"],
        ["regularised", "higher"],
    ]


def test_an_absent_effect_is_found_by_neither_learner(tmp_path):
    study = run(without_the_planted_word(draw_events(6000)), tmp_path, training__cues=FULL)
    rows = study.table("contributions", design="all", kind="ngrams").set_index(["method", "measure"])
    assert list(rows.index) == [("ndl", "accuracy"), ("regularised", "accuracy"), ("regularised", "log_likelihood")]
    assert "higher" not in set(rows.verdict)
    assert list(study.table("models").cues) == [FULL]

    train, test = (study.events[study.events.part == part] for part in ("train", "test"))
    accuracies, losses = [], []
    for cue_set in (FULL, "superlemma+tense"):
        coder = MultiLabelBinarizer().fit(cues_of(train, cue_set))
        scale = np.where(np.isin(coder.classes_, WORDS), 30**-0.5, 1)
        x, held_out = (coder.transform(cues_of(part, cue_set)) * scale for part in (train, test))
        fitted = LogisticRegression().fit(x, train.aspect)
        accuracies.append(fitted.score(held_out, test.aspect))
        losses.append(log_loss(test.aspect, fitted.predict_proba(held_out)))
    assert rows.difference["regularised", "accuracy"] == pytest.approx(accuracies[0] - accuracies[1], abs=0.003)
    assert rows.difference["regularised", "log_likelihood"] == pytest.approx(losses[1] - losses[0], abs=1e-4)


def test_a_cue_that_only_stands_in_for_the_intercept_tells_the_regression_nothing(tmp_path):
    events = draw_events(8000).query("lexeme in ('A#B', 'C#D')")
    rng = np.random.default_rng(0)
    events = events.assign(words=[list(rng.choice(WORDS[1:], 2, False)) for _ in range(len(events))], lexeme="A#B")
    rows = run(events, tmp_path, training__cues="ngrams,ngrams+superlemma", training__rates=0.1).table(
        "contributions", kind="superlemma", measure="log_likelihood"
    )
    assert rows.difference.item() == pytest.approx(0, abs=1e-3)


def test_tense_is_also_judged_without_the_present(polish):
    train, test = (polish.events.query("part == @part and tense != 'PRESENT'") for part in ("train", "test"))
    row = polish.table("contributions", design="all.no_present", cues=FULL, method="ndl").iloc[0]
    assert row.test_events == len(test)
    assert row.difference == pytest.approx(
        accuracy_of(train, test, FULL) - accuracy_of(train, test, "ngrams+superlemma")
    )


@pytest.mark.parametrize(
    ("name", "by", "outcome"), [("polish", ["lexeme", "tense"], "aspect"), ("english", ["lexeme"], "label")]
)
def test_the_look_up_equals_pandas_and_uses_no_part_of_the_outcome(name, by, outcome, request):
    study = request.getfixturevalue(name)
    train, test = (study.events.query("part == @part and label != 'future.perfect'") for part in ("train", "test"))
    commonest = train.groupby(by)[outcome].agg(lambda each: each.mode()[0]).rename("answer")
    expected = (test.join(commonest, on=by).answer == test[outcome]).mean()
    assert study.table("baselines", design="all", method="lookup").accuracy.iloc[0] == pytest.approx(expected)
    assert study.table("models", design="all").lookup.iloc[0] == pytest.approx(expected)


def test_a_top_cue_has_its_frequency_in_the_design(polish):
    past = polish.events.query("part == 'train' and tense == 'PAST'")
    expected = pd.Series(cues_of(past, "ngrams+superlemma")).explode().value_counts()
    top = polish.table("top_cues", design="past", cues="ngrams+superlemma")
    assert top.frequency.tolist() == expected[top.cue].tolist()


def test_a_rate_that_diverges_loses_the_search(tmp_path):
    study = run(draw_events(1500, ENGLISH, parts=(0.7, 0.1, 0.2)), tmp_path, "english", training__rates=[0.01, 5])
    search = study.table("search", epoch=10).set_index("rate")
    assert (search.chosen.to_dict(), search.accuracy.isna().to_dict()) == (
        {0.01: True, 5: False},
        {0.01: False, 5: True},
    )


def test_the_advised_rate_does_not_diverge(tmp_path):
    with pytest.raises(VerbariumError) as caught:
        run(draw_events(300), tmp_path / "a", training__rates=5, training__cues=FULL)
    advised = float(re.search(r"training.rates=([\d.]+)", str(caught.value))[1])
    assert (
        run(draw_events(300), tmp_path / "b", training__rates=advised, training__cues=FULL)
        .table("models")
        .train_overshooting.sum()
        == 0
    )
