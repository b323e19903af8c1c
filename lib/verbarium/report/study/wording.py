"""Numbers and names as the report words them."""

from collections.abc import Iterable
from typing import Any

import numpy as np

from verbarium.analysis.scores import BORDERLINE, BY_ORDER

Row = dict[str, Any]
NO_BREAK = "\N{NO-BREAK SPACE}"
KINDS = {"ngrams": "n-grams", "tense2": "two-way tense"}


def cue_set(name: str) -> str:
    return " + ".join(KINDS.get(kind, kind) for kind in name.split("+"))


def kinds(name: str) -> str:
    """A cue set in running text."""
    return listed(
        KINDS.get(kind, kind) if kind == "ngrams" else f"the {KINDS.get(kind, kind)}" for kind in name.split("+")
    )


def label(name: str) -> str:
    return name.replace(".", " ").replace("_", " ")


def listed(items: Iterable[str]) -> str:
    *others, last = items
    return f"{', '.join(others)} and {last}" if others else last


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def percent(share: float) -> str:
    """To one decimal, but never rounding a few to none, or nearly all to all."""
    if 0 < share < 0.0005:
        return "<0.1%"
    return ">99.9%" if 0.9995 <= share < 1 else f"{share:.1%}"


def decimal(number: float, places: int = 3) -> str:
    """A number too small for ``places`` keeps a digit, so that an interval never seems to touch zero."""
    text = (
        np.format_float_positional(number, 1, fractional=False)
        if 0 < abs(number) < 10**-places
        else f"{number:.{places}f}"
    )
    return text.replace("-", "\N{MINUS SIGN}")


def rate(number: float) -> str:
    return np.format_float_positional(number, precision=6, fractional=False, trim="-")


def estimate(row: Row, name: str) -> str:
    """A score with its interval, for a table's cell. An interval of no width would pass for certainty."""
    value, low, high = (decimal(row[name + end]) for end in ("", "_low", "_high"))
    return value if row[f"{name}_low"] == row[f"{name}_high"] else NO_BREAK.join([value, f"[{low},", f"{high}]"])


def _in_points(row: Row, name: str) -> list[str]:
    value, low, high = (decimal(100 * row[name + end], 1) for end in ("", "_low", "_high"))
    return ["+" * (row[name] > 0) + value, low, high]


def points(row: Row, name: str) -> str:
    """A difference between shares, with its interval."""
    return "{} points (interval {} to {})".format(*_in_points(row, name))


def points_in_cell(row: Row, name: str) -> str:
    return "{} [{}, {}]".format(*_in_points(row, name)).replace(" ", NO_BREAK)


def at_each_length(lengths: Iterable[Row]) -> str:
    return "; ".join(f"after {epochs(row['epochs'])}, {points(row, 'difference')}" for row in lengths)


def dependence(verdict: str, lengths: Iterable[Row], points: str) -> str:
    """Completes a sentence on a comparison that has no direction."""
    if verdict == BY_ORDER:
        return f"depends on the order in which the verbs are learned: {points}"
    cause = (
        "is borderline" if verdict == BORDERLINE else "depends on the number of passes (epochs) over the training verbs"
    )
    return f"{cause}: {at_each_length(lengths)}"


def epochs(length: float) -> str:
    return "half an epoch" if length == 0.5 else counted(int(length), "epoch")
