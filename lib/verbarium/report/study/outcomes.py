"""The main model, outcome by outcome: what it gets right, and what it confuses."""

from collections.abc import Iterator

import numpy as np

from verbarium.report.figures import BLUE, ORANGE
from verbarium.report.page import Part, Picture
from verbarium.report.study import charts
from verbarium.report.study import wording as say
from verbarium.report.study.charts import Gallery
from verbarium.report.study.results import Results, Row, distinct, table, values

RANKS = (1, 3)


def outcome_parts(results: Results, gallery: Gallery) -> Iterator[Part]:
    model = results.model(results.main)
    yield f"This section and the next two look into the model with the most kinds of cue: {model}."
    scores = [
        {"Outcome": say.label(row["outcome"]), "Test events": row["support"]}
        | {name.capitalize(): say.estimate(row, name) for name in ("precision", "recall", "f1") if row["support"]}
        for outcome in results.outcomes
        for row in results.main_rows("results", outcome=outcome)
    ]
    yield table(scores, "Scores for each outcome.", "results")
    ranked = [row | {"published": _published(results, row)} for row in _ranked(results)]
    if len(results.outcomes) > 2:
        yield _rank_figure(results, ranked, gallery)
    yield table(
        [_rank_row(results, row) for row in ranked],
        "How often the attested outcome is the first choice, or among the first k. The majority baseline answers with "
        "the k outcomes most frequent in training.",
        "accuracy_at_k",
    )
    if len(results.outcomes) > 2:
        yield _confusion_figure(results, gallery)
    else:
        yield table([_confusion_row(results, each) for each in results.outcomes], "Confusions.", "confusion")


def _ranked(results: Results) -> list[Row]:
    rows = [row for row in results.main_rows("accuracy_at_k") if row["k"] in RANKS]
    return sorted(rows, key=lambda row: -row["events"])


def _published(results: Results, row: Row) -> float | None:
    if row["label"] == "all":
        return results.published_for_main("accuracy").get(f"at_{row['k']}")
    return results.published_for_main(f"label_accuracy_at_{row['k']}").get(row["label"])


def _rank_row(results: Results, row: Row) -> Row:
    return {
        "Label": say.label(row["label"]),
        "Test events": row["events"],
        "k": row["k"] if len(results.outcomes) > max(RANKS) else None,
        "Accuracy": say.estimate(row, "accuracy"),
        "Majority": float(row["majority"]),
        "Chance": row["chance"],
        results.source: row["published"],
    }


def _rank_figure(results: Results, ranked: list[Row], gallery: Gallery) -> Picture:
    names = [f"{say.label(row['label'])} ({row['events']:,})" for row in ranked if row["k"] == 1]
    with charts.named_rows(names) as (axes,):
        for k, shift, colour in zip(distinct(ranked, "k"), (-0.17, 0.17), (BLUE, ORANGE), strict=False):
            rows = [row for row in ranked if row["k"] == k]
            places = [at + shift for at in range(len(rows))]
            charts.dots(axes, places, rows, "accuracy", colour, "First choice" if k == 1 else f"Among the first {k}")
            charts.published_marks(axes, places, values(rows, "published"), results.source)
        charts.rule_rows(axes, len(names))
        axes.set_xlabel("Accuracy")
        charts.legend_above(axes)
    remark = f"Brackets hold test events, and lines are {results.level} intervals."
    return gallery.add(axes, "accuracy_by_label", ranked, "Accuracy by label", remark)


def _confusion_row(results: Results, outcome: str) -> Row:
    cells = results.main_rows("confusion", outcome=outcome)
    return {"Attested": say.label(outcome)} | {
        f"Predicted {say.label(row['predicted'])}": row["count"] for row in cells
    }


def _confusion_figure(results: Results, gallery: Gallery) -> Picture:
    rows, names = results.main_rows("confusion"), [*map(say.label, results.outcomes)]
    counts = np.reshape(values(rows, "count"), (len(names), -1))
    shares = counts / np.maximum(counts.sum(axis=1, keepdims=True), 1)
    room = charts.room_for(names)
    below = 0.3 + 0.6 * room
    with charts.panels(height=below + 0.15 + 0.3 * len(names), left=room + 0.2, bottom=below) as (axes,):
        axes.pcolormesh(shares, cmap="Blues", vmin=0, vmax=1, edgecolors="white", linewidth=0.5)
        for row, column in np.argwhere(counts).tolist():
            ink = "white" if shares[row, column] > 0.55 else "black"
            text = f"{counts[row, column]:,}"
            axes.text(column + 0.5, row + 0.5, text, ha="center", va="center", color=ink, fontsize=7.5)
        middles = np.arange(len(names)) + 0.5
        axes.set_xticks(middles, names, rotation=35, ha="right", rotation_mode="anchor")
        axes.set_yticks(middles, names)
        axes.set(ylim=(len(names), 0), xlabel="Predicted", ylabel="Attested")
        axes.grid(False)
    remark = "Numbers are test events. The darker a cell, the larger its share of the row."
    return gallery.add(axes, "confusion", rows, "What each attested label was taken for", remark)
