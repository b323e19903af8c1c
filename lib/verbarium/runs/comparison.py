"""What changed between two releases of a study."""

import math
import os
from collections.abc import Mapping
from typing import Any

from verbarium.analysis.bias import bias_table
from verbarium.analysis.intervals import standard_errors
from verbarium.config import Settings
from verbarium.config.files import flattened
from verbarium.corpus.files import file_changes
from verbarium.errors import VerbariumError
from verbarium.files.checksums import fingerprint
from verbarium.files.location import Location
from verbarium.runs.folders import RunFolder
from verbarium.runs.results import Run

Place = str | os.PathLike[str] | Location
Row = dict[str, Any]
ROUNDING = 1e-12


def latest_release(where: str | os.PathLike[str]) -> Location:
    folder = RunFolder.open(where)
    if not folder.releases:
        raise VerbariumError(f"{folder.root} has no earlier release. Name two run folders to compare.")
    return list(folder.releases)[-1]


def compare(old: Place, new: Place, min_tokens: int, min_shift: float) -> dict[str, Any]:
    """A pair is listed if it has ``min_tokens`` in both releases and its bias moved by ``min_shift`` or more."""
    runs = Run(old), Run(new)
    if len({run.record["settings"]["language"] for run in runs}) > 1:
        raise VerbariumError(f"{old} and {new} are studies of different languages. Name two of the same.")
    settings = _differences(*(run.settings.dotted() for run in runs), absent=None)
    labels = (dict(zip(*run.arrow_table("labels").to_pydict().values(), strict=True)) for run in runs)
    counted = runs[0].counts.keys() & runs[1].counts.keys()
    return {
        "old": str(Location.of(old)),
        "new": str(Location.of(new)),
        "settings": settings,
        "files": _files(*runs),
        "counts": _differences(*({key: run.counts[key] for key in run.counts if key in counted} for run in runs)),
        "labels": _differences(*labels),
        "pairs": _pairs(*runs, min_tokens, min_shift),
        "scores": _scores(*runs),
    }


def _differences(*sides: Mapping[str, Any], absent: int | None = 0) -> list[dict[str, Any]]:
    old, new = ({name: value for name, value in flattened(side).items() if value != {}} for side in sides)
    rows = ({"name": name, "old": old.get(name, absent), "new": new.get(name, absent)} for name in old | new)
    return [row for row in rows if row["old"] != row["new"]]


def _files(old: Run, new: Run) -> dict[str, list[str]]:
    """Files are matched by short name, or by location if that pairs more of them."""

    def matched(key: str) -> int:
        return len({file[key] for file in old.record["inputs"]} & {file[key] for file in new.record["inputs"]})

    key = max(("name", "location"), key=matched)
    by_content = _recipe(old) is not None and _recipe(old) == _recipe(new)

    def contents(run: Run) -> dict[str, Any]:
        return {
            file[key]: [piece.name for piece in run.corpus.files[file["name"]]] if by_content else file["bytes"]
            for file in run.record["inputs"]
        }

    return file_changes(contents(old), contents(new))


def _recipe(run: Run) -> str | None:
    """Under one recipe, pieces have the same names exactly when their bytes are the same."""
    extracted = run.store.result(run.record["stages"]["extract"]["result"])
    if not extracted:
        return None
    return extracted.summary.get("tagging") or fingerprint(extracted.inputs | {"files": None})  # as in format 1


def _pairs(old: Run, new: Run, min_tokens: int, min_shift: float) -> dict[str, Any]:
    before, after = (
        {row["superlemma"]: row for row in bias_table(run.verb_counts, Settings().analysis).to_pylist()}
        for run in (old, new)
    )
    compared = [
        {
            "superlemma": pair,
            "old_tokens": before[pair]["tokens"],
            "new_tokens": row["tokens"],
            "old_bias": before[pair]["bias"],
            "new_bias": row["bias"],
            "shift": row["bias"] - before[pair]["bias"],
            "exceeds_noise": _bias_moved(before[pair], row, new.settings.analysis.confidence),
        }
        for pair, row in after.items()
        if pair in before and min(row["tokens"], before[pair]["tokens"]) >= min_tokens
    ]
    moved = [row for row in compared if row["shift"] and abs(row["shift"]) + ROUNDING >= min_shift]
    return {
        "added": sorted(after.keys() - before.keys()),
        "removed": sorted(before.keys() - after.keys()),
        "compared": len(compared),
        "moved": sorted(moved, key=lambda row: -abs(row["shift"])),
    }


def _bias_moved(old: Row, new: Row, confidence: float) -> bool:
    """The usual test of two proportions."""
    pooled = (old["perfective"] + new["perfective"]) / (old["tokens"] + new["tokens"])
    error = math.sqrt(pooled * (1 - pooled) * (1 / old["tokens"] + 1 / new["tokens"]))
    return abs(new["bias"] - old["bias"]) > standard_errors(confidence) * error


def _score_moved(old: Row, new: Row, name: str) -> bool:
    """The two runs count as independent, and both as uncertain as the more uncertain one.

    That also serves a release of format 1, whose intervals leave out the training order.
    """
    low, high = sorted((old, new), key=lambda row: row[name])
    margin = max(low[f"{name}_high"] - low[name], high[name] - high[f"{name}_low"])
    return high[name] - low[name] > math.sqrt(2) * margin


def _scores(old: Run, new: Run) -> list[dict[str, Any]]:
    """Of the models that both releases trained, if they predict the same thing."""
    if old.settings.training.outcome != new.settings.training.outcome or any(
        "models" not in run.table_names for run in (old, new)
    ):
        return []
    before, after = (
        {(row["design"], row["cues"]): row for row in run.arrow_table("models").to_pylist()} for run in (old, new)
    )
    measures = ("accuracy", "accuracy_low", "accuracy_high", "macro_f1", "test_events")
    return [
        {"design": model[0], "cues": model[1]}
        | {side: {name: rows[model][name] for name in measures} for side, rows in (("old", before), ("new", after))}
        | {
            "exceeds_noise": {
                name: _score_moved(before[model], after[model], name) for name in ("accuracy", "macro_f1")
            }
        }
        for model in after
        if model in before
    ]
