"""How well each model predicts, beside its baselines and the published scores."""

from collections.abc import Iterator
from contextlib import contextmanager
from math import floor
from textwrap import fill

from matplotlib.axes import Axes

from verbarium.report.figures import BLUE, GREY, ORANGE
from verbarium.report.page import Heading, Note, Part, Picture, Table
from verbarium.report.study import charts
from verbarium.report.study import wording as say
from verbarium.report.study.charts import Gallery
from verbarium.report.study.results import Results, Row, distinct, table, values

NAME_WIDTH = 24
METHODS = {
    "majority": "Always the commonest outcome",
    "lookup": "Looking up the commonest",
    "shuffled": "NDL on shuffled outcomes",
    "logistic": "Logistic regression",
    "equilibrium": "Equilibrium weights",
}


def score_parts(results: Results, gallery: Gallery) -> Iterator[Part]:
    yield (
        "An event is one verb in its sentence. A design chooses the events, and a cue set what a model sees of them. "
        + "Tense is past, present or future; two-way tense is past or not. "
        * ("tense2" in "+".join(results.settings.training.cues))
        + "Accuracy is the share of test events that a model gets right. An outcome's F1 runs from 0 to 1, and is high "
        "if the model finds the outcome's events and claims few others."
    )
    yield (
        f"Brackets hold {results.level} intervals, which cover the choice of test sentences and the order of training. "
        "A verdict is “higher” or “lower” only if the interval of the difference excludes zero at every length of "
        "training that was tried. Verdicts are not corrected for multiple comparisons."
    )
    yield _accuracy_figure(results, gallery)
    if len(distinct(results.rows("results"), "outcome")) == 2:
        yield _f1_figure(results, gallery)
    if any("equiprobable" in design for design in results.designs):
        yield Note(
            "Pairs are found equiprobable on the whole corpus. Where a pair is rare, its test events therefore lean "
            "the opposite way from its training events, and the superlemma can score below chance in those designs."
        )
    for design in results.designs:
        yield _design_table(results, design)
    yield Heading("Baselines")
    yield _baselines(results)
    if differences := results.rows("differences", measure="accuracy"):
        yield Heading("Differences between cue sets")
        caption = "Accuracy of the first cue set less that of the second, in percentage points."
        yield table([_difference_row(results, row) for row in differences], caption, "differences", searchable=True)


@contextmanager
def _design_panels(results: Results, lowest: float, highest: float) -> Iterator[tuple[dict[str, Axes], dict[str, int]]]:
    """Each design's panel, and each cue set's row."""
    cue_sets = distinct(results.rows("models"), "cues")
    titles = [design.replace("_", ",\n") for design in results.designs]
    names = [fill(say.cue_set(cues), NAME_WIDTH, break_on_hyphens=False) for cues in cue_sets]
    low, high = min(floor(5 * lowest), 4) / 5, min(floor(5 * highest) + 1, 5) / 5
    with charts.named_rows(names, titles) as panels:
        for axes in panels:
            charts.rule_rows(axes, len(cue_sets))
            ticks = (low, (low + high) / 2, high)
            axes.set_xticks(ticks, [f"{tick:.1g}" for tick in ticks])
            axes.set_xlim(low, high)
        yield dict(zip(results.designs, panels, strict=True)), {cues: at for at, cues in enumerate(cue_sets)}


def _accuracy_figure(results: Results, gallery: Gallery) -> Picture:
    shown = [row[name] for row in results.rows("models") for name in ("accuracy_low", "accuracy_high", "majority")]
    with _design_panels(results, min(shown), max(shown)) as (panels, places):
        for design, axes in panels.items():
            rows = results.rows("models", design=design)
            charts.dots(axes, [places[row["cues"]] for row in rows], rows, "accuracy", BLUE, "NDL")
            axes.axvline(rows[0]["majority"], color=GREY, linestyle="--", linewidth=1, label="Majority baseline")
            axes.set_xlabel("Accuracy")
        charts.legend_above(axes)
    remark = f"Lines are {results.level} intervals."
    return gallery.add(axes, "accuracy", results.rows("models"), "Accuracy of each cue set in each design", remark)


def _f1_figure(results: Results, gallery: Gallery) -> Picture:
    scores: list[Row] = [row | {"published_f1": _published_f1(results, row)} for row in results.rows("results")]
    with _design_panels(results, 0, 1) as (panels, places):
        for design, axes in panels.items():
            for outcome, shift, colour in zip(distinct(scores, "outcome"), (-0.2, 0.2), (BLUE, ORANGE), strict=True):
                rows = [row for row in scores if (row["design"], row["outcome"]) == (design, outcome)]
                heights = [places[row["cues"]] + shift for row in rows]
                charts.dots(axes, heights, rows, "f1", colour, say.label(outcome))
                charts.published_marks(axes, heights, values(rows, "published_f1"), results.source)
            axes.set_xlabel("F1")
        charts.legend_above(axes)
    remark = f"Lines are {results.level} intervals. A published score stands level with the outcome it belongs to."
    return gallery.add(axes, "f1", scores, "F1 for each outcome", remark)


def _published_f1(results: Results, row: Row) -> float | None:
    key = ("design", "cues", "outcome")
    same = (score for score in results.published.get("scores", []) if all(score[name] == row[name] for name in key))
    return next((score["f1"] for score in same), None)


def _design_table(results: Results, design: str) -> Table:
    models = results.rows("models", design=design)
    rows = []
    for model in models:
        outcomes = results.rows("results", design=design, cues=model["cues"])
        f1 = {f"F1 {say.label(row['outcome'])}": say.estimate(row, "f1") for row in outcomes}
        lengths = results.rows("training_lengths", design=design, cues=model["cues"], against="majority")
        rows.append(
            {
                "Cues": say.cue_set(model["cues"]),
                "Accuracy": say.estimate(model, "accuracy"),
                **(f1 if len(outcomes) == 2 else {"Macro F1": say.estimate(model, "macro_f1")}),
                "Gain": say.points_in_cell(model, "gain"),
                "Verdict": results.verdict(model["verdict"], lengths),
            }
        )
    first = models[0]
    caption = (
        f"Design “{design}”: {results.design(design)}. {first['train_events']:,} training and "
        f"{first['test_events']:,} test events. Always giving the commonest outcome scores {first['majority']:.3f}, "
        "and the gain is over that, in percentage points."
    )
    return table(rows, caption, "results")


def _baselines(results: Results) -> Table:
    rows = []
    for design in results.designs:
        model = results.fullest_model(design)
        scores = {"NDL": model} | {
            METHODS[row["method"]]: row
            for row in results.rows("baselines", design=design)
            if row["method"] == "majority"
            or row["cues"] == model["cues"]
            or (row["method"] == "lookup" and results.lookup)
        }
        rows += [
            {
                "Design": design,
                "Method": method,
                "Accuracy": say.estimate(row, "accuracy"),
                "Macro F1": say.estimate(row, "macro_f1"),
            }
            for method, row in scores.items()
        ]
    caption = "Each design's fullest cue set. A model of shuffled outcomes has nothing to learn but their frequencies."
    caption += results.lookup and f" The look-up answers with {results.lookup}."
    return table(rows, caption, "baselines")


def _difference_row(results: Results, row: Row) -> Row:
    lengths = results.rows("training_lengths", design=row["design"], cues=row["cues"], against=row["other_cues"])
    return {
        "Design": row["design"],
        "First": say.cue_set(row["cues"]),
        "Second": say.cue_set(row["other_cues"]),
        "Difference": say.points_in_cell(row, "difference"),
        "Verdict": results.verdict(row["verdict"], lengths),
    }
