"""The cues that the main model came to rely on."""

from collections.abc import Iterator

from verbarium.report.page import Part, Picture
from verbarium.report.study import charts
from verbarium.report.study import wording as say
from verbarium.report.study.charts import Gallery
from verbarium.report.study.results import Results, Row, table

CUES_AT_A_GLANCE = 10
RANKINGS = ("support", "weight")


def cue_parts(results: Results, gallery: Gallery) -> Iterator[Part]:
    by_outcome = {outcome: results.main_rows("top_cues", outcome=outcome) for outcome in results.outcomes}
    supported = [row for rows in by_outcome.values() for row in rows if row["ranked_by"] == "support"]
    if not supported:
        yield "No cue favours any outcome."
        return
    yield (
        "A cue's activation support is its weight for an outcome, less its highest weight for any other. "
        "In an n-gram, # joins the words. Cues in capitals name the verb or its tense."
    )
    if (limit := results.settings.analysis.max_document_share + results.run.events.largest_document_share) < 1:
        yield (
            f"A cue is not ranked if over {limit:.0%} of its training events are in one document, as with the name "
            "of a novel's hero."
        )
    glances = [_at_a_glance(outcome, rows) for outcome, rows in by_outcome.items()]
    yield table(glances, f"The first {CUES_AT_A_GLANCE} cues of each outcome.")
    caption = (
        "Each outcome's top cues, by activation support. Frequency counts this design's training events, and the "
        "spread over documents is that in the whole training part."
    )
    yield table([*map(_cue_row, supported)], caption, "top_cues", searchable=True, decimals=4)
    if "+" in results.main["cues"]:
        shares = [row for outcome in results.outcomes for row in results.main_rows("cue_shares", outcome=outcome)]
        yield _share_figure(results, shares, gallery)
        rows = [_share_row(row) for row in shares if row["ranked_by"] == "support"]
        yield table(rows, "The top cues by activation support, summed by kind.", "cue_shares")


def _at_a_glance(outcome: str, rows: list[Row]) -> Row:
    first = [row for row in rows if row["rank"] <= CUES_AT_A_GLANCE]
    return {"Outcome": say.label(outcome)} | {
        f"By {ranking}": ", ".join(str(row["cue"]) for row in first if row["ranked_by"] == ranking)
        for ranking in RANKINGS
    }


def _cue_row(row: Row) -> Row:
    return {
        "Outcome": say.label(row["outcome"]),
        "Rank": row["rank"],
        "Cue": row["cue"],
        "Kind": say.cue_set(row["kind"]),
        **{name.capitalize(): row[name] for name in ("support", "weight", "frequency", "documents")},
        "In one document": say.percent(row["top_document_share"]),
    }


def _share_row(row: Row) -> Row:
    return {
        "Outcome": say.label(row["outcome"]),
        "Kind": say.cue_set(row["kind"]),
        "Cues": row["count"],
        "Share": say.percent(row["share"] or 0),
        "Summed weight": float(row["weight_sum"]),
        "Summed support": float(row["support_sum"]),
    }


def _share_figure(results: Results, shares: list[Row], gallery: Gallery) -> Picture:
    titles = [f"Ranked by {ranking}" for ranking in RANKINGS]
    with charts.named_rows([*map(say.label, results.outcomes)], titles) as both:
        for axes, ranking in zip(both, RANKINGS, strict=True):
            series: dict[str, list[float]] = {}
            for row in shares:
                if row["ranked_by"] == ranking:
                    series.setdefault(say.cue_set(row["kind"]), []).append(row["share"] or 0)
            charts.bars(axes, series, stacked=True, upright=False)
            axes.set_xticks([0, 0.25, 0.5, 0.75, 1], ["0", "0.25", "0.5", "0.75", "1"])
            axes.set(xlim=(0, 1), xlabel="Share of the top cues")
        charts.legend_above(axes)
    title = f"Kinds of cue among each outcome's top {results.settings.analysis.top_cues}"
    return gallery.add(
        axes, "cue_shares", shares, title, "Only cues with a positive value are ranked. These shares have no intervals."
    )
