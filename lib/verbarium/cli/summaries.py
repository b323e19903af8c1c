"""What a run prints when it ends, for people and for schedulers."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from verbarium.cli.printing import print_columns
from verbarium.errors import Busy, VerbariumError
from verbarium.runs.results import Run
from verbarium.stages.pipeline import Outcome, Request
from verbarium.stages.planning import Step

MOST_OUTCOMES_SHOWN = 3


@contextmanager
def failures_as_json(wanted: bool) -> Iterator[None]:
    try:
        yield
    except (VerbariumError, OSError) as error:
        if wanted:
            _print_json({"status": "busy" if isinstance(error, Busy) else "failed", "error": str(error)})
        raise


def show_plan(steps: list[Step], as_json: bool) -> None:
    if as_json:
        _print_json({"status": "planned", "stages": {step.stage: step._asdict() for step in steps}})
    else:
        print_columns([(step.stage, "would run" if step.runs else "skipped", step.reason) for step in steps])


def show_outcome(request: Request, outcome: Outcome, as_json: bool) -> None:
    run = Run(request.out)
    if as_json:
        status = "updated" if outcome.changed else "unchanged"
        _print_json({"status": status, "out": str(request.out), "counts": run.counts, "stages": run.record["stages"]})
        return
    sizes = (
        f"{run.counts[name]:,} {name}" for name in ("tokens", "sentences", "verbs", "events") if name in run.counts
    )
    print(", ".join(sizes), end="\n\n")
    if request.last_stage in ("train", "report"):
        rows = _score_rows(run)
        print_columns(rows, to_the_right=range(2, len(rows[0])))
        print()
    print(f"Report: {request.out / 'report.html'}" if "report" in run.record["stages"] else f"Results: {request.out}")


def _score_rows(run: Run) -> list[list[str]]:
    results = [row for row in run.arrow_table("results").to_pylist() if row["support"]]
    f1 = {(row["design"], row["cues"], row["outcome"]): row["f1"] for row in results}
    outcomes = list(dict.fromkeys(row["outcome"] for row in results))
    shown = outcomes if len(outcomes) <= MOST_OUTCOMES_SHOWN else []
    rows = [["design", "cues", "tested on", "majority", "accuracy", *(f"F1 {outcome}" for outcome in shown)]]
    for model in run.arrow_table("models").to_pylist():
        name = (model["design"], model["cues"])
        scores = (model["majority"], model["accuracy"], *(f1.get((*name, outcome)) for outcome in shown))
        rows.append(
            [*name, f"{model['test_events']:,}", *("-" if score is None else f"{score:.3f}" for score in scores)]
        )
    return rows


def _print_json(summary: dict[str, Any]) -> None:
    print(json.dumps(summary, ensure_ascii=False))
