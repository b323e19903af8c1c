"""No person took this survey: the sentences come from a template, and every answer is simulated."""

from types import SimpleNamespace

import numpy as np
import pandas as pd
import pytest
from scipy import stats
from typer.testing import CliRunner

from tests.analysis.synthetic import ENGLISH, WORDS, draw_events, write_store
from verbarium.analysis.models import Model, stored_names
from verbarium.cli.survey import commands
from verbarium.errors import VerbariumError
from verbarium.files.location import Location
from verbarium.learning.weights import Weights
from verbarium.tools.survey.items import Plan
from verbarium.tools.survey.scores import score_survey
from verbarium.tools.survey.sheets import wording, write_survey

GROUPS = dict(zip(ENGLISH, ["goes", "went", "has gone", "had been going", "will have gone"], strict=True))
OUTCOMES = [*ENGLISH, "future.simple", "past.progressive"]
EVENTS = draw_events(400, ENGLISH, parts=(0.1, 0, 0.9)).set_index("sentence", drop=False).rename_axis(None)
WEIGHTS = pd.DataFrame(np.random.default_rng(0).normal(0, 0.2, (len(WORDS), len(OUTCOMES))), WORDS, OUTCOMES)
PLANTED_SLOPE = 2.0


def sentences(_, numbers):
    for number in numbers:
        group = GROUPS[EVENTS.label[number]].split()
        verb = SimpleNamespace(position=5, members=list(range(6 - len(group), 6)), lemma="go")
        opening = ["And", "so", "then"][len(group) - 1 :]
        yield SimpleNamespace(words=[*opening, "she", *group, "to", "room", str(number), "."], verbs=[verb])


@pytest.fixture(scope="module")
def draw(tmp_path_factory):
    store = write_store(EVENTS, tmp_path_factory.mktemp("events"), ENGLISH, shard_events=100)
    model = Model(
        Weights(WEIGHTS.to_numpy(), WORDS, stored_names(OUTCOMES)), "all", "ngrams", "label", OUTCOMES, ENGLISH, {}
    )
    return lambda folder, **plan: write_survey(
        model, store, sentences, wording("en"), Plan(**plan), Location.of(folder)
    )


@pytest.fixture(scope="module")
def survey(draw, tmp_path_factory):
    folder = tmp_path_factory.mktemp("survey")
    draw(folder)
    key, rng = pd.read_csv(folder / "key.tsv", sep="\t"), np.random.default_rng(1)
    odds = np.exp(PLANTED_SLOPE * key.support)
    chances = odds / odds.groupby(key.item).transform("sum")
    simulated = {item: rng.choice(rows.option, 65, p=chances[rows.index]) for item, rows in key.groupby("item")}
    wide = pd.DataFrame(simulated, [f"p{number}" for number in range(65)]).rename_axis("participant")
    long = wide.melt(var_name="item", value_name="option", ignore_index=False).reset_index().merge(key)
    return SimpleNamespace(folder=folder, key=key, wide=wide, long=long)


def score(survey, text, tmp_path):
    (tmp_path / "answers.csv").write_bytes(text.encode())
    return score_survey(survey.folder / "key.tsv", tmp_path / "answers.csv")


def test_items_follow_the_design(survey):
    key = survey.key
    attested = key[key.attested == 1]
    assert attested["rank"].clip(upper=4).value_counts().to_dict() == {1: 5, 2: 5, 3: 5, 4: 10}
    assert attested.label.tolist() == EVENTS.label[attested.line // 10].tolist()
    assert attested.text.tolist() == attested.label.map(GROUPS).tolist()
    assert key[key["rank"] == 1].option.nunique() > 3 and not attested["rank"].is_monotonic_decreasing
    for _, rows in key.groupby("item"):
        assert len(set(rows.text)) == 5 and {1, 2, 3} <= set(rows["rank"])
        activations = WEIGHTS.loc[EVENTS.words[rows.line.iloc[0] // 10]].sum()
        expected = [activations[label] - activations.drop(label).max() for label in rows.label]
        assert rows.support.tolist() == pytest.approx(expected)
    sheet = pd.read_csv(survey.folder / "sheet.tsv", sep="\t")
    assert sheet[list("ABCDE")].to_numpy().ravel().tolist() == key.text.tolist()
    assert f"25. {sheet.sentence[24]}\n   A. {sheet.A[24]}\n" in (survey.folder / "sheet.txt").read_text()


def test_drawing_is_seeded_and_overwrites_nothing(survey, draw, tmp_path):
    draw(tmp_path / "same")
    draw(tmp_path / "other", seed=2)
    keys = [(folder / "key.tsv").read_bytes() for folder in (survey.folder, tmp_path / "same", tmp_path / "other")]
    assert keys[0] == keys[1] != keys[2]
    with pytest.raises(VerbariumError, match="already exists"):
        draw(tmp_path / "same")


def test_shortages_are_told(draw, tmp_path, caplog):
    assert draw(tmp_path, per_rank=1, lower=250) == 253
    assert "of 250 items have the attested label ranked lower" in caplog.text
    with pytest.raises(VerbariumError, match="Only 0 test sentences"):
        draw(tmp_path / "none", max_words=3)


def test_scores_of_simulated_answers_equal_a_direct_computation(survey, tmp_path):
    tables, long, key = score(survey, survey.wide.to_csv(), tmp_path), survey.long, survey.key
    ranks = long.item.map(key[key.attested == 1].set_index("item")["rank"].clip(upper=4))
    agreement = pd.DataFrame(tables["agreement"])
    expected = pd.crosstab(ranks, long["rank"].clip(upper=4), normalize="index", margins=True).to_numpy()
    assert agreement[["chose_first", "chose_second", "chose_third", "chose_lower"]].to_numpy() == pytest.approx(
        expected
    )
    assert agreement.chose_attested.tolist() == pytest.approx(
        [*long.attested.groupby(ranks).mean(), long.attested.mean()]
    )

    chosen = np.array([(survey.wide[item] == option).sum() for item, option in zip(key.item, key.option, strict=True)])
    (slope, _), covariance = np.polyfit(key.support, np.log((chosen + 0.5) / (65.5 - chosen)), 1, cov=True)
    (fit,) = tables["regression"]
    interval = stats.t.interval(0.95, 123, slope, np.sqrt(covariance[0, 0]))
    assert (fit["slope"], fit["slope_low"], fit["slope_high"], fit["participants"]) == pytest.approx(
        (slope, *interval, 65)
    )
    assert slope == pytest.approx(PLANTED_SLOPE, abs=0.6)


@pytest.mark.parametrize(
    "saved",
    [
        lambda s: (
            "\ufeffSimulated;;\r\n\r\n" + s.wide.map(str.lower).add_prefix("Q").to_csv(sep=";", lineterminator="\r\n")
        ),
        lambda s: s.wide.add_suffix(". She ____ home").assign(Timestamp="today").to_csv(index=False),
        lambda s: s.long[["participant", "item", "text"]].to_csv(
            index=False, header=["Subject", "Question", "Response"]
        ),
        lambda s: (
            s.long.astype({"item": float})
            .assign(answer=s.long.option + ". " + s.long.text)[["answer", "item", "participant"]]
            .to_csv()
        ),
    ],
)
def test_other_layouts_give_the_same_scores(survey, tmp_path, saved):
    assert score(survey, saved(survey), tmp_path) == score(survey, survey.wide.to_csv(), tmp_path)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("participant,item,answer\np,1,F\n", "line 2: 'F' is not an option of item 1"),
        ("participant,item,answer\np,26,A\n", "no item '26'"),
        ("participant,item,answer\np,1,A\np,1,B\n", "line 3: p answered item 1 on line 2"),
        ("participant,item,answer\np,1,\n", "no answers"),
        ("participant,item\np,1\n", "lacks answer"),
        ("participant,1,2\np,A,B\n", "lacks item_3"),
    ],
)
def test_faulty_answers_are_refused(survey, tmp_path, text, cause):
    with pytest.raises(VerbariumError, match=cause):
        score(survey, text, tmp_path)


def test_the_command_scores_a_filled_template(survey, tmp_path):
    template = (survey.folder / "answers.csv").read_text()
    (tmp_path / "filled.csv").write_text(template + survey.wide.to_csv(header=False) + "late,A\n")
    arguments = [
        "survey",
        "score",
        str(survey.folder / "key.tsv"),
        str(tmp_path / "filled.csv"),
        "--out",
        str(tmp_path),
    ]
    assert "(125 options, 66 participants)" in CliRunner().invoke(commands, arguments, catch_exceptions=False).output
    assert pd.read_csv(tmp_path / "agreement.tsv", sep="\t").answers.iloc[-1] == 65 * 25 + 1
