"""This run beside the published study."""

from collections.abc import Iterator

from verbarium.report.page import Note, Part
from verbarium.report.study import wording as say
from verbarium.report.study.results import Results, Row, table


def published_parts(results: Results) -> Iterator[Part]:
    published = results.published
    yield f"Figures marked as published are quoted, not computed by this run. Their source: {published['citation']}"
    yield Note(
        f"The paper used its own code, on the {published['corpus']}. Another corpus, a smaller sample or other "
        "settings give other figures, and so do the differences in method that docs/reproducing.md lists."
    )
    if rows := [*_count_rows(results), *_accuracy_rows(results)]:
        yield table(rows, "Sizes and overall results. A round published size is approximate.")
    scores = [_score_row(results, score) for score in published.get("scores", [])]
    if any(row["This run"] for row in scores):
        yield table(
            scores, "Every F1 that the paper's text gives. A dash marks a model that this run lacks.", decimals=2
        )
    yield from map(Note, published.get("notes", []))


def _count_rows(results: Results) -> Iterator[Row]:
    counts, pairs = results.counts, results.rows("bias")
    balanced = results.row("designs", design="balanced")
    ours = {
        "tokens": ("Tokens", counts["tokens"]),
        "words": ("Words", counts["words"]),
        "texts": ("Texts", counts["documents"]),
        "verbs": ("Labelled verbs", counts["verbs"]),
        "paired_verbs": ("Verbs in a pair", sum(row["tokens"] for row in pairs)),
        "pairs": ("Pairs", len(pairs)),
        "equiprobable_pairs": ("Equiprobable pairs", sum(row["equiprobable"] for row in pairs)),
        "past_equiprobable_pairs": ("Pairs equiprobable in the past", sum(row["past_equiprobable"] for row in pairs)),
        "sampled_events": ("Sampled events", counts["events"]),
        "balanced_events": (
            "Balanced events",
            sum(balanced.get(f"{part}_events", 0) for part in counts["events_by_part"]),
        ),
        "labels_trained": ("Outcomes trained", len(results.outcomes)),
    }
    for key, count in results.published.get("counts", {}).items():
        if key in ours:
            name, own = ours[key]
            yield {"Measure": name, "This run": f"{own:,}" if own else None, results.source: f"{count:,}"}


def _accuracy_rows(results: Results) -> Iterator[Row]:
    if alpha := results.published_for_main("training").get("alpha"):
        yield {"Measure": "Learning rate", "This run": say.rate(results.main["rate"]), results.source: say.rate(alpha)}
    published = results.published_for_main("accuracy")
    for row in results.main_rows("accuracy_at_k", label="all"):
        for measure, prefix in (("accuracy", ""), ("majority", "majority_"), ("chance", "chance_")):
            if share := published.get(f"{prefix}at_{row['k']}"):
                name = f"{measure.capitalize()} at {row['k']}"
                yield {"Measure": name, "This run": say.percent(row[measure]), results.source: say.percent(share)}


def _score_row(results: Results, score: Row) -> Row:
    own = results.row("results", design=score["design"], cues=score["cues"], outcome=score["outcome"])
    return {
        "Design": score["design"],
        "Cues": say.cue_set(score["cues"]),
        "Outcome": say.label(score["outcome"]),
        "This run": say.estimate(own, "f1") if own else None,
        results.source: score["f1"],
    }
