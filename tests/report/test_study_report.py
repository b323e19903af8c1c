import html
import re
from collections import Counter

import pandas as pd
import pyarrow as pa
import pytest
from hypothesis import given
from hypothesis import strategies as st

import verbarium
from tests.toy_corpus import QUICK, toys, write_vertical
from verbarium.languages import load_language
from verbarium.languages.base import PairList
from verbarium.report.page import Table
from verbarium.report.study import wording
from verbarium.report.study.corpus import coverage_parts, funnel
from verbarium.report.study.findings import findings
from verbarium.report.study.methods import method_parts
from verbarium.report.study.results import Results

STUDY_1 = ["bias_pairs", "bias_tokens", "label_filter", "bias_label_tokens", "bias_label_pairs", "bias_past_future"]


def results_of(out, **tables):
    """The run's results, with some tables changed by a function of their DataFrame."""
    run = verbarium.Run(out)
    stored = run.arrow_table

    def changed(name):
        return pa.Table.from_pandas(tables[name](stored(name).to_pandas())) if name in tables else stored(name)

    run.arrow_table = changed
    language = load_language(run.settings.language)
    return Results(run, language, language.pairs(run.settings))


def page_of(out):
    return (out / "report.html").read_text("utf-8")


def text_of(out):
    visible = re.sub(r"(?s)<(svg|style|script).*?</\1>", "", page_of(out))
    return " ".join(html.unescape(re.sub(r"<[^>]+>", " ", visible)).split())


def figures_of(out):
    return re.findall(r'href="figures/(\w+)\.svg"', page_of(out))


def figure_data(out, name):
    return pd.read_csv(out / "figures" / f"{name}.tsv", sep="\t")


@pytest.fixture(params=["polish_run", "english_run"])
def out(request):
    return request.getfixturevalue(request.param)


def test_every_link_leads_to_a_file_and_no_path_is_shown(out):
    links = {link for link in re.findall(r'<a href="([^"]+)"', page_of(out)) if not link.startswith("#")}
    assert len(links) > 20
    assert [link for link in links if not (out / link).is_file()] == []
    assert all((out / "figures" / f"{name}.pdf").read_bytes().startswith(b"%PDF") for name in figures_of(out))
    assert str(out) not in page_of(out)
    assert "/sample.vert" not in page_of(out)


def test_the_bundled_sample_is_owned_up_to_first(out):
    assert "model-written" in findings(results_of(out))[0].text


def test_the_six_figures_of_study_1_come_first_and_plot_a_plain_count(polish_run):
    assert figures_of(polish_run)[:6] == STUDY_1
    paired = verbarium.Run(polish_run).verbs().query("superlemma != ''")
    tokens = figure_data(polish_run, "bias_label_tokens").groupby("label")["tokens"].sum()
    assert tokens.to_dict() == Counter(paired["label"])
    assert figure_data(polish_run, "bias_pairs")["pairs"].sum() == paired["superlemma"].nunique()


def test_published_polish_scores_stand_beside_the_same_model(polish_run):
    key = ["design", "cues", "outcome"]
    plotted = figure_data(polish_run, "f1").set_index(key)
    assert plotted.loc[("all", "superlemma+tense", "perfective"), "published_f1"] == 0.90
    assert pd.isna(plotted.loc[("all", "tense2", "perfective"), "published_f1"])
    ours = verbarium.Run(polish_run).table("results").set_index(key).loc[("past", "ngrams", "perfective")]
    assert f"past n-grams perfective {ours.f1:.3f} [{ours.f1_low:.3f}, {ours.f1_high:.3f}] 0.45" in text_of(polish_run)
    assert "Published (Araneum Polonicum)" in text_of(polish_run)


def test_the_english_report_has_its_analyses_and_no_pairs(english_run):
    assert {"label_types", "accuracy_by_label", "confusion", "cue_shares", "search"} <= set(figures_of(english_run))
    predicted = verbarium.Run(english_run).predictions()
    at_3 = (predicted["ngrams+lemma.rank"] <= 3).mean()
    assert f"Accuracy at 3 {at_3:.1%} 93.0%" in text_of(english_run)
    assert "Lexicon coverage" not in text_of(english_run)


def test_the_funnel_adds_up_and_names_every_reason(out):
    counts = verbarium.Run(out).counts
    remaining, named = counts["tokens"], set()
    for row in funnel(counts):
        if "less: " in row["Step"]:
            remaining -= row["Count"]
            named.add(row["Step"].partition("less: ")[2])
        elif "of which" not in row["Step"]:
            assert row["Count"] == remaining
    assert remaining == counts["events"]
    assert named >= {*counts["verbs_left_out"], *counts["events_left_out"]}


def test_coverage_tells_unlisted_verbs_from_those_with_no_partner(polish_run):
    results = results_of(polish_run)
    results.pairs = PairList(unpaired=frozenset({"być", "bać się"}))
    verbs = [("robić", False, "R#Z", 50), ("być", False, "", 20), ("bać", True, "", 7), ("bać", False, "", 2)]
    verbs += [("spytać", False, "", 3), ("spytać", True, "", 1), ("", False, "", 5)]
    results.run.verb_counts = pa.table([*zip(*verbs, strict=True)], ["lemma", "reflexive", "superlemma", "count"])
    _, coverage, _, unlisted = coverage_parts(results)
    assert coverage.data["Tokens"].to_pylist() == [50, 27, 4, 2, 5]
    assert unlisted.data.to_pydict() == {"Lemma": ["spytać"], "Tokens": [4]}


def said(results):
    return " ".join(str(getattr(part, "text", part)) for part in findings(results) if not isinstance(part, Table))


@pytest.mark.parametrize(
    ("verdict", "claim"),
    [
        ("higher", "It scores above"),
        ("lower", "It scores below"),
        ("unclear", "does not differ reliably"),
        ("depends on training length", "depends on the number of passes"),
        ("depends on training order", "depends on the order"),
        ("borderline", "is borderline"),
        ("too few events", "too few to compare"),
    ],
)
def test_the_findings_follow_the_verdict(english_run, verdict, claim):
    text = said(results_of(english_run, models=lambda rows: rows.assign(verdict=verdict, lookup_verdict=verdict)))
    assert claim in text
    assert ("It scores above" in text) == (verdict == "higher")


@pytest.mark.parametrize(
    ("verdicts", "lows", "answer"),
    [
        (["higher", "unclear", "higher"], [0.01, 0.01], "Yes. Adding n-grams to the superlemma and the tense raises"),
        (["higher", "unclear", "unclear"], [0.01, 0.01], "That depends on the learner. With NDL"),
        (["depends on training length", "higher", "higher"], [0.01, -0.02], "Yes, they carry information, though"),
        (["depends on training length", "unclear", "unclear"], [0.01, -0.02], "That depends on the learner"),
        (["depends on training length", "unclear", "lower"], [-0.01, -0.02], "This corpus gives no evidence"),
        (["lower", "higher", "unclear"], [-0.02, -0.02], "This corpus gives no evidence"),
        (["unclear", "unclear", "higher"], [-0.01, -0.01], "They carry information, but a gain"),
    ],
)
def test_context_is_said_to_help_only_on_evidence(polish_run, verdicts, lows, answer):
    def contributions(rows):
        row = rows.query("kind == 'ngrams' and cues != 'ngrams'").iloc[0].to_dict()
        kinds = [("ndl", "accuracy"), ("regularised", "accuracy"), ("regularised", "log_likelihood")]
        return pd.DataFrame(
            row | {"method": method, "measure": measure, "verdict": verdict}
            for (method, measure), verdict in zip(kinds, verdicts, strict=False)
        )

    def lengths(rows):
        return rows.assign(difference_low=rows.epochs.map(dict(zip((1, 10), lows, strict=True))))

    text = said(results_of(polish_run, contributions=contributions, training_lengths=lengths))
    assert f"Do the words around the verb help? {answer}" in re.sub(
        r"These \d+ test verbs give", "This corpus gives", text
    )
    assert ("raises" in text) == (verdicts[0] == verdicts[2] == "higher")
    assert ("after 10 epochs" in text.partition("verb help?")[2]) == ("length" in verdicts[0])


def test_the_present_is_said_to_give_the_aspect_away(polish_run, english_run):
    assert "the present is always imperfective" in said(results_of(polish_run))
    assert "Without the present" in said(results_of(polish_run))
    assert "is always" not in said(results_of(english_run))
    assert "cannot both hold" in text_of(polish_run)


def test_one_cue_set_is_enough_to_ask_about_tense(tmp_path):
    verbarium.run(out=tmp_path, settings={"training.designs": "all", "training.cues": "superlemma+tense2"})
    assert "dding the two-way tense to the superlemma" in text_of(tmp_path)
    assert "the present is always imperfective" in text_of(tmp_path)


def test_a_tense_that_all_verbs_share_is_no_finding(tmp_path):
    settings = QUICK | {"training.cues": "ngrams,tense,ngrams+tense"}
    run = verbarium.run(write_vertical(tmp_path / "past.vert", toys(600)), out=tmp_path / "out", settings=settings)
    assert set(run.table("contributions").kind) == {"ngrams"}
    assert "every verb has the same tense" in text_of(tmp_path / "out")


def test_a_model_that_is_shown_part_of_the_label_is_compared_with_nothing(tmp_path):
    verbarium.run(
        out=tmp_path,
        settings={"training.designs": "all", "training.outcome": "label", "training.cues": "superlemma+tense"},
    )
    assert "that score is no finding" in said(results_of(tmp_path))
    assert "scores above" not in said(results_of(tmp_path))


def test_the_methods_are_true_of_the_run(out):
    results = results_of(out)
    methods = next(method_parts(results))
    assert "analyse the bundled sample" in methods
    assert "10,000" not in methods
    assert f"{(results.run.table('vocabulary').length == 1).sum():,} 1-grams" in methods
    assert all(wording.label(label) in methods for label in results.run.table("design_labels").query("left_out").label)


@given(st.floats(-1, 1))
def test_a_number_is_shown_as_zero_only_if_it_is(number):
    assert (float(wording.decimal(number).replace("−", "-")) == 0) == (number == 0)


def test_a_run_with_one_label_pair_no_ngrams_and_skipped_designs_is_reported(tmp_path):
    corpus = write_vertical(tmp_path / "toy.vert", toys(120))
    settings = {
        "training.cues": ["ngrams"],
        "training.min_test_events": 1000,
        "training.rates": [0.003],
        "ngrams.min_count": 10_000,
        "events.sample": 100,
        "analysis.curve_events": 0,
        "analysis.confidence": 0.9,
        "report.watts_per_core": 25,
        "seed": 7,
    }
    run = verbarium.run(corpus, out=tmp_path / "out", settings=settings)
    text = text_of(tmp_path / "out")
    assert "The design “balanced” was skipped: too few" in text
    assert "No cue favours any outcome" in text
    assert "model-written" not in text
    assert not re.search(r"\bnan\b|\bNone\b", text)
    methods = next(method_parts(results_of(tmp_path / "out")))
    assert all(fact in methods for fact in ("A random 100 of the 120", "seed 7", "α = 0.003", "90% intervals"))
    cpu = sum(stage["cpu_seconds"] for name, stage in run.record["stages"].items() if name != "report")
    assert f"{cpu * 25 / 3.6e6:.2g} kWh, assuming 25 W" in text


def test_a_planted_cue_leads_the_report_of_a_faultless_model(tmp_path):
    corpus = write_vertical(tmp_path / "toy.vert", toys(1500, adverb_decides=True))
    settings = QUICK | {"training.cues": ["ngrams"], "training.epochs": 3, "analysis.orders": 0}
    verbarium.run(corpus, out=tmp_path / "out", settings=settings)
    text = text_of(tmp_path / "out")
    assert "right 100.0% of the time" in text
    assert " perfective nagle," in text
    assert "The model made no error" in text
