"""The designs' events, the search over learning rates, and the course of learning."""

from collections.abc import Callable, Iterator

from matplotlib.axes import Axes

from verbarium.report.figures import BLACK, GREY
from verbarium.report.page import Bullets, Heading, Part, Picture
from verbarium.report.study import charts
from verbarium.report.study import wording as say
from verbarium.report.study.charts import Gallery
from verbarium.report.study.results import Results, Row, table, values

MOST_LINES = 9
LONGEST_NAME = 34


def training_parts(results: Results, gallery: Gallery) -> Iterator[Part]:
    yield table([*map(_design_row, results.rows("designs"))], "The designs and their events.", "designs")
    skipped = [
        f"The design “{row['design']}” was skipped: {row['skipped']}."
        for row in results.rows("designs")
        if row["skipped"]
    ]
    if remarks := skipped + [line for design in results.designs for line in _remarks(results, design)]:
        yield Bullets(remarks)
    if len(results.settings.training.rates) > 1:
        yield Heading("The learning rate")
        yield _search_figure(results, gallery)
        rates = [{"Model": results.model(row), "Chosen rate": say.rate(row["rate"])} for row in results.rows("models")]
        yield table(rates, "The test events play no part in this choice.", "search")
        if lost := sorted({row["rate"] for row in results.rows("search") if row["accuracy"] is None}):
            yield f"Learning diverged with α = {say.listed(map(say.rate, lost))}, so that could not be chosen."
    if results.main_rows("curves"):
        yield Heading("The course of learning")
        yield _curve_figure(results, gallery)
    if results.main_rows("trajectories"):
        yield _trajectory_figure(results, gallery)
    if spread := results.rows("order_spread"):
        yield Heading("Training order")
        caption = "Accuracy when the same events are learned in other orders. The intervals cover this variation."
        yield table([*map(_spread_row, spread)], caption, "order_spread", searchable=len(spread) > 12)


def _design_row(row: Row) -> Row:
    return {
        "Design": row["design"],
        "Models": row["models"],
        "Outcomes": row["outcomes"],
        "Training": row["train_events"],
        "Validation": row["validation_events"] or None,
        "Test": row["test_events"],
    }


def _remarks(results: Results, design: str) -> Iterator[str]:
    training = results.settings.training
    if labels := results.labels_left_out(design):
        needs = [say.counted(training.min_outcome_events, "training event")]
        if training.min_outcome_share:
            needs.append(f"{100 * training.min_outcome_share:g}% of all training events")
        if design == "balanced" and training.min_balanced_events:
            needs.append(f"{say.counted(training.min_balanced_events, 'event')} in each part")
        yield f"The design “{design}” leaves out {labels}: a label needs at least {say.listed(needs)}."
    model = results.fullest_model(design)
    if model["test_without_cues"]:
        events = say.counted(model["test_without_cues"], "test event")
        yield f"For {results.model(model)}, {events} had no cue and got the commonest outcome."
    if model["train_overshooting"]:
        events = say.counted(model["train_overshooting"], "training event")
        yield (
            f"For {results.model(model)}, {events} had so many cues that the update overshot, which adds noise to the "
            "weights. A lower training.rates or context.max_words prevents that."
        )


def _spread_row(row: Row) -> Row:
    measures = {"Mean": "mean", "SD": "sd", "Lowest": "min", "Highest": "max"}
    key = {"Design": row["design"], "Cues": say.cue_set(row["cues"]), "Orders": row["orders"]}
    return key | {name: float(row[f"accuracy_{end}"]) for name, end in measures.items()}


def _line_chart(
    rows: list[Row], name: Callable[[Row], str], x: str, y: str, finish: Callable[[Axes], object], marker: str = ""
) -> Axes:
    """A line for each name. ``finish`` adds what is particular to the figure."""
    groups: dict[str, list[Row]] = {}
    for row in rows:
        groups.setdefault(name(row), []).append(row)
    series = {key: (values(group, x), values(group, y)) for key, group in groups.items()}
    with charts.panels(left=0.75, right=0.5 + charts.room_for([*series, "Majority baseline"])) as (axes,):
        charts.lines(axes, series, marker)
        finish(axes)
        charts.legend_beside(axes)
    return axes


def _search_figure(results: Results, gallery: Gallery) -> Picture:
    rows = [
        row
        for design in results.designs
        for row in results.rows("search", design=design, epoch=results.settings.training.epochs)
        if row["cues"] == results.fullest_model(design)["cues"] and row["accuracy"] is not None
    ]
    chosen = [row for row in rows if row["chosen"]]

    def finish(axes: Axes) -> None:
        rates, accuracies = values(chosen, "rate"), values(chosen, "accuracy")
        axes.plot(rates, accuracies, "o", color=BLACK, markerfacecolor="none", markersize=9, label="Chosen")
        axes.set(xlabel="Learning rate α", ylabel="Validation accuracy")

    rows.sort(key=lambda row: row["rate"])
    axes = _line_chart(rows, lambda row: row["design"], "rate", "accuracy", finish, "o")
    title = "Validation accuracy at each learning rate, after the last epoch"
    return gallery.add(axes, "search", rows, title, "A line is a design's fullest cue set.")


def _curve_figure(results: Results, gallery: Gallery) -> Picture:
    main = results.main
    rows = [row for row in results.rows("curves", design=main["design"]) if "+" not in row["cues"]]
    rows += results.main_rows("curves") if "+" in main["cues"] else []

    def finish(axes: Axes) -> None:
        axes.axhline(main["majority"], color=GREY, linestyle=":", label="Majority baseline")
        axes.set(xlabel="Events learned", ylabel="Accuracy")

    axes = _line_chart(rows, lambda row: say.cue_set(row["cues"]), "events", "accuracy", finish)
    remark = (
        f"Measured on {say.counted(rows[0]['test_events'], 'test event')}, and the baseline on the whole test part."
    )
    return gallery.add(axes, "curves", rows, f"Learning curves on {results.design(main['design'])}", remark)


def _trajectory_figure(results: Results, gallery: Gallery) -> Picture:
    outcome = results.outcomes[0]
    rows = results.main_rows("trajectories", outcome=outcome)
    cues = [*dict.fromkeys(values(rows, "cue"))][:MOST_LINES]
    # Numbers keep apart two long names that begin alike.
    names = {cue: f"{at}. {_shortened(str(cue))}" for at, cue in enumerate(cues, 1)}
    rows = [row for row in rows if row["cue"] in names]

    def finish(axes: Axes) -> None:
        axes.set(xlabel="Events learned", ylabel="Weight")

    axes = _line_chart(rows, lambda row: names[row["cue"]], "events", "weight", finish)
    title = f"Weights of chosen cues for {say.label(outcome)}, during training"
    return gallery.add(axes, "trajectories", rows, title, f"The model is {results.model(results.main)}.")


def _shortened(name: str) -> str:
    return name if len(name) <= LONGEST_NAME else name[: LONGEST_NAME - 1] + "…"
