"""The tables that describe training: its events, the search over rates, and its course."""

from collections.abc import Iterator, Sequence
from statistics import fmean, stdev

import numpy as np

from verbarium.analysis.cue_tables import CueTable
from verbarium.analysis.designs import Design
from verbarium.analysis.evaluation import Predictor, Tally
from verbarium.analysis.learners import Learner
from verbarium.analysis.score_tables import Row
from verbarium.cues.events import PARTS
from verbarium.learning.metrics import scores


def _key(model: Predictor) -> Row:
    return {"design": model.design.name, "cues": model.cue_set}


def design_rows(designs: Sequence[Design], labels: list[str]) -> Iterator[Row]:
    for design in designs:
        yield {
            "design": design.name,
            "models": 0 if design.skipped else len(design.cue_sets),
            "outcomes": len(design.outcomes),
            **{f"{part}_events": design.size(part) for part in PARTS},
            "labels_left_out": ", ".join(design.labels_left_out(labels)),
            "skipped": design.skipped or "",
        }


def design_label_rows(designs: Sequence[Design], labels: list[str]) -> Iterator[Row]:
    for design in designs:
        left_out = design.labels_left_out(labels)
        for at in np.flatnonzero(design.available.any(axis=0)):
            yield {
                "design": design.name,
                "label": labels[at],
                "available": int(design.available[:, at].sum()),
                **{f"{part}_events": int(count) for part, count in zip(PARTS, design.counts[:, at], strict=True)},
                "left_out": labels[at] in left_out,
            }


def search_rows(learners: Sequence[Learner], chosen: Sequence[Learner]) -> Iterator[Row]:
    for learner in (learner for learner in learners if learner.is_listed):
        for epoch, accuracy in enumerate(learner.validation, 1):
            found = {"rate": learner.rates.alpha, "epoch": epoch, "accuracy": None if np.isnan(accuracy) else accuracy}
            yield _key(learner) | found | {"chosen": learner in chosen}


def curve_rows(models: Sequence[Learner]) -> Iterator[Row]:
    for model in models:
        if curve := model.curve:
            for point in range(len(curve.marks)):
                found = {"events": int(curve.marks[point]), "accuracy": float(curve.accuracy[point])}
                yield _key(model) | found | {"test_events": len(curve.probe.events)}


def trajectory_rows(models: Sequence[Learner], cues: CueTable) -> Iterator[Row]:
    for model in models:
        if curve := model.curve:
            marks, weights = curve.marks.tolist(), curve.weights.transpose(1, 2, 0).tolist()
            for code, by_outcome in zip(curve.tracked, weights, strict=True):
                key = _key(model) | {"cue": cues.names[code], "kind": str(cues.kinds[code])}
                for outcome, course in zip(model.design.outcomes, by_outcome, strict=True):
                    for events, weight in zip(marks, course, strict=True):
                        yield {**key, "outcome": outcome, "events": events, "weight": weight}


def order_row(model: Predictor, order: int, tally: Tally) -> Row:
    macro_f1 = float(scores(tally.confusion()).f1.mean())
    return _key(model) | {"order": order, "accuracy": tally.accuracy(), "macro_f1": macro_f1}


def spread_row(orders: Sequence[Row]) -> Row:
    """A summary of one model's rows from ``order_row``."""
    row = {"design": orders[0]["design"], "cues": orders[0]["cues"], "orders": len(orders)}
    for measure in ("accuracy", "macro_f1"):
        for name, summary in (("mean", fmean), ("sd", stdev), ("min", min), ("max", max)):
            row[f"{measure}_{name}"] = summary([order[measure] for order in orders])
    return row
