"""How verbs spread over the labels, and aspectual pairs over the bins of perfective bias."""

from collections.abc import Iterator

from matplotlib.axes import Axes

from verbarium.report.page import Heading, Part, Picture
from verbarium.report.study import charts
from verbarium.report.study import wording as say
from verbarium.report.study.charts import Gallery
from verbarium.report.study.pairs import pair_table
from verbarium.report.study.results import Results, Row, distinct, table, values


def frequency_parts(results: Results, gallery: Gallery) -> Iterator[Part]:
    yield "These figures count every labelled verb in the corpus, before any sampling or splitting."
    if results.rows("bias"):
        yield from _bias_figures(results, gallery)
    else:
        yield _types_and_tokens(results.rows("label_types"), gallery)
    partial = " Published counts are as the paper gives them, and may cover only part of its corpus."
    yield table(
        [_label_row(results, row) for row in results.rows("label_types")],
        "Verbs by label." + partial * ("label_verb_tokens" in results.published),
        "label_types",
    )
    if results.rows("bias"):
        yield Heading("Aspectual pairs")
        yield pair_table(results)


def _label_row(results: Results, row: Row) -> Row:
    """In a study of pairs, the published shares are among paired verbs."""
    label, published = row["label"], results.published
    paired, share = results.row("label_filter", label=label), published.get("label_shares", {}).get(label)
    of_pairs = "paired_verbs" in published.get("counts", {})
    return {
        "Label": say.label(label),
        "Verb types": row["types"],
        "Tokens": row["tokens"],
        "Share": say.percent(row["share"]),
        "Share of paired verbs": say.percent(paired["paired_share"] or 0) if paired else None,
        f"{results.source}: share{' of paired verbs' * of_pairs}": share and say.percent(share),
        "Published: types": published.get("label_verb_types", {}).get(label),
        "Published: tokens": published.get("label_verb_tokens", {}).get(label),
    }


def _bias_figures(results: Results, gallery: Gallery) -> Iterator[Part]:
    bins = results.rows("bias_bins")
    for measure in ("pairs", "tokens"):
        with charts.panels(height=2.5) as (axes,):
            charts.bars(axes, {measure: values(bins, measure)}, start=0.5)
            _bias_axes(axes, len(bins), measure)
            axes.axvspan(*(len(bins) * edge for edge in results.settings.analysis.equiprobable), fc="0.92", zorder=0)
        title = f"{measure.capitalize()} in each bin of perfective bias"
        yield gallery.add(axes, f"bias_{measure}", bins, title, "The grey band marks the equiprobable range.")
    yield _label_filter(results, gallery)
    for name, source, measure, title in (
        ("bias_label_tokens", "bias_labels", "tokens", "Tokens of each label, by the bias of their pair"),
        ("bias_label_pairs", "bias_labels", "pairs", "Pairs attested with each label, by their bias"),
        (
            "bias_past_future",
            "bias_labels_past_future",
            "pairs",
            "Pairs attested in the past and future, by their bias",
        ),
    ):
        if rows := results.rows(source):
            yield gallery.add(_by_label(results, source, measure), name, rows, title, printed=measure == "tokens")


def _bias_axes(axes: Axes, bins: int, measure: str) -> None:
    tenths = [tenth / 10 for tenth in range(11)]
    axes.set_xticks([bins * share for share in tenths], [f"{share:g}" for share in tenths])
    axes.set(xlim=(0, bins), xlabel="Perfective bias (0: always imperfective, 1: always perfective)")
    axes.set_ylabel(measure.capitalize())
    charts.count_ticks(axes)


def _by_label(results: Results, source: str, measure: str) -> Axes:
    """Tokens add up, so they are stacked. A pair counts under several labels, so pairs stand side by side."""
    labels = distinct(results.rows(source), "label")
    series = {say.label(label): values(results.rows(source, label=label), measure) for label in labels}
    every_label = distinct(results.rows("bias_labels"), "label")
    with charts.panels(height=3.2, top=0.55) as (axes,):
        colours = [charts.LINE_COLOURS[every_label.index(label) % len(charts.LINE_COLOURS)] for label in labels]
        charts.bars(axes, series, stacked=measure == "tokens", start=0.5, colours=colours)
        _bias_axes(axes, len(results.rows("bias_bins")), measure)
        charts.legend_above(axes)
    return axes


def _label_filter(results: Results, gallery: Gallery) -> Picture:
    published = results.published.get("label_shares", {})
    rows = [row | {"published_paired_share": published.get(row["label"])} for row in results.rows("label_filter")]
    with charts.named_rows([say.label(row["label"]) for row in rows]) as (axes,):
        shares = {"All verbs": values(rows, "share"), "Verbs in a pair": values(rows, "paired_share")}
        charts.bars(axes, shares, upright=False)
        places = [at + 0.2 for at in range(len(rows))]
        charts.published_marks(axes, places, values(rows, "published_paired_share"), f"{results.source}, in a pair")
        axes.set_xlabel("Share of tokens")
        charts.legend_above(axes)
    return gallery.add(axes, "label_filter", rows, "The labels before and after keeping only verbs in a pair")


def _types_and_tokens(rows: list[Row], gallery: Gallery) -> Picture:
    rows = sorted(rows, key=lambda row: -row["tokens"])
    with charts.named_rows([say.label(row["label"]) for row in rows], ("", ""), legend=False) as both:
        for axes, measure in zip(both, ("tokens", "types"), strict=True):
            charts.bars(axes, {measure: values(rows, measure)}, upright=False)
            charts.count_ticks(axes, upright=False)
            axes.set_xlabel(f"Verb {measure}")
    return gallery.add(axes, "label_types", rows, "Verb tokens and types under each label")
