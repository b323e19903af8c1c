from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

from tests.analysis.synthetic import ENGLISH, POLISH, Study, count_verbs, draw_events, study_settings, write_store
from verbarium.analysis.batches import Stream
from verbarium.analysis.designs import plan_design, plan_designs
from verbarium.errors import VerbariumError


def members(study, name, part, store=None):
    store = store or study.store
    design = plan_design(name, store, count_verbs(study.events), study.settings)
    batches = Stream(store).batches(part, [design])
    return np.concatenate([batch.events.sentence[batch.chosen[design]] for batch in batches]).tolist()


@pytest.mark.parametrize("part", ["train", "test"])
def test_filters_equal_pandas(polish, part):
    events = polish.events[polish.events.part == part]
    even, past = events.lexeme.isin(["E_1#F", "G#H"]), events.tense == "PAST"
    past_bias = (
        (polish.events.aspect == "perfective")[polish.events.tense == "PAST"].groupby(polish.events.lexeme).mean()
    )
    past_even = past & events.lexeme.map(past_bias).between(0.4, 0.6)
    for name, kept in (("equiprobable", even), ("past", past), ("past_equiprobable", past_even)):
        assert members(polish, name, part) == events.sentence[kept].tolist()
        assert polish.summary["events"][name][part] == kept.sum() > 0


@pytest.mark.parametrize("part", ["train", "test"])
def test_balancing_is_exact_and_even_whatever_the_shards(polish, part, tmp_path):
    kept = members(polish, "balanced", part)
    labels = polish.events.set_index("sentence").label[kept].reset_index(drop=True)
    rarest = polish.events[polish.events.part == part].label.value_counts().min()
    assert labels.value_counts().to_dict() == dict.fromkeys(POLISH, rarest)
    places = pd.Series(np.linspace(0, 1, len(labels))).groupby(labels).mean()
    assert places.between(0.4, 0.6).all()
    assert members(polish, "balanced", part, write_store(polish.events, tmp_path, shard_events=97)) == kept


def test_a_balanced_design_keeps_its_events_when_others_are_added(polish, tmp_path):
    commonest = polish.events.query("part == 'train' and label == 'past.imperfective'").index[:3]
    fewer = write_store(polish.events.drop(commonest), tmp_path)
    assert len(set(members(polish, "balanced", "train")) - set(members(polish, "balanced", "train", fewer))) <= 3


def test_events_of_format_1_are_balanced_as_its_models_were(polish, tmp_path):
    store = write_store(polish.events, tmp_path)
    store.format = 1
    events = polish.events.query("part == 'train' and label == 'past.perfective'").sentence.reset_index(drop=True)
    ranks = events.index[events.isin(members(polish, "balanced", "train", store))]
    assert np.abs(ranks - len(events) / len(ranks) * (np.arange(len(ranks)) + 0.5)).max() <= 1.5


def test_a_design_may_be_balanced_among_some_pairs(polish):
    own = {"designs__own": {"balanced": True, "pairs": "equiprobable"}, "training__designs": "own"}
    kept = members(replace(polish, settings=study_settings("polish", **own)), "own", "train")
    events = polish.events.set_index("sentence").loc[kept]
    assert set(events.lexeme) == {"E_1#F", "G#H"}
    assert events.label.value_counts().nunique() == 1


def test_a_rare_label_is_left_out_and_reported(english):
    assert english.summary["labels_left_out"]["all"] == {"future.perfect": 3}
    assert set(english.table("results", design="all").outcome) == set(ENGLISH[:4])
    assert english.table("designs", design="all").labels_left_out.item() == "future.perfect"


def test_small_designs_are_skipped_with_the_reason(tmp_path):
    study = Study.run(draw_events(40), tmp_path, study_settings("polish", analysis__orders=0))
    assert "too few training events" in study.summary["skipped"]["balanced"]
    assert "rarest label is future.imperfective" in study.table("designs", design="balanced").skipped.item()
    assert set(study.table("results").design) == set(study.summary["events"]) >= {"all"}


@pytest.mark.parametrize(
    ("query", "values", "cause"),
    [
        ("part == 'train'", {}, "too few test events: 0"),
        ("part == 'test'", {}, "too few training events: 0"),
        ("aspect == 'perfective'", {}, "only one outcome, perfective"),
        ("part != ''", {"training__rates": [0.1, 0.2]}, "events.validation"),
        ("part != ''", {"training__cues": "superlemma", "events__lexeme": "lemma"}, "events.lexeme is lemma"),
    ],
)
def test_a_study_that_cannot_run_names_the_cause(tmp_path, query, values, cause):
    events = draw_events(60).query(query)
    with pytest.raises(VerbariumError, match=cause):
        plan_designs(write_store(events, tmp_path), count_verbs(events), study_settings("polish", **values))


def test_cue_sets_are_put_in_the_fixed_order():
    settings = study_settings("polish", training__cues="Tense + ngrams, ngrams+tense", training__rates=0.5)
    assert (settings.training.cues, settings.training.rates) == (("ngrams+tense",), (0.5,))
    with pytest.raises(VerbariumError, match="'ngram' is no kind of cue"):
        study_settings("polish", training__cues="ngram")
