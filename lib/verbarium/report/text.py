"""Text with emphasis, and values as a reader wants them. None of it is markup: the page escapes every span."""

import math
from dataclasses import dataclass
from numbers import Integral, Real
from typing import Any

MISSING = "–"


@dataclass(frozen=True)
class Span:
    text: str

    def __str__(self) -> str:
        return self.text


class Bold(Span):
    pass


class Italic(Span):
    pass


class Text:
    """Stands wherever a paragraph, bullet, note or table's caption takes a string.

    >>> str(Text("The verb ", Italic("pisać"), " is ", Bold("imperfective"), "."))
    'The verb pisać is imperfective.'
    """

    def __init__(self, *spans: "str | Span | Text") -> None:
        self.spans = spans

    def __str__(self) -> str:
        return "".join(map(str, self.spans))


class Aside(Text):
    """Smaller text on a line of its own, under what it comments on."""


def shown(value: Any, decimals: int = 3) -> str:
    """Thousands separated, a dash if missing, and never a small number as zero."""
    if isinstance(value, str):
        return value
    if value is None or (isinstance(value, Real) and math.isnan(value)):
        return MISSING
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, Integral):
        return f"{int(value):,}"
    if isinstance(value, Real):
        number = float(value)
        return f"{number:.2g}" if 0 < abs(number) < 10**-decimals else f"{number:,.{decimals}f}"
    if isinstance(value, list | tuple):
        return ", ".join(shown(each, decimals) for each in value)
    return str(value)
