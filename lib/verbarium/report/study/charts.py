"""Drawing for the study's figures. Margins are reckoned from the labels: a layout engine would double the cost."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from itertools import cycle

import numpy as np
import pyarrow as pa
from matplotlib.axes import Axes
from matplotlib.collections import PolyCollection
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter, MaxNLocator, NullLocator

from verbarium.files.location import Location
from verbarium.report.figures import BLACK, COLOURS, YELLOW, new_figure, save_figure
from verbarium.report.fonts import widest
from verbarium.report.page import Picture
from verbarium.report.study.results import Row
from verbarium.report.study.wording import rate

WIDTH = 7.5
LINE_COLOURS = [colour for colour in COLOURS if colour != YELLOW]
Series = Mapping[str, Sequence[float]]


@dataclass
class Gallery:
    """Saves figures below a run's folder, numbered in the order that they are made."""

    folder: Location
    names: list[str] = field(default_factory=list)

    def add(
        self, axes: Axes, name: str, rows: Sequence[Row], title: str, remark: str = "", printed: bool = True
    ) -> Picture:
        assert isinstance(axes.figure, Figure)
        self.names.append(name)
        caption = f"Figure {len(self.names)}. {title}. {remark}".strip()
        picture = save_figure(axes.figure, self.folder, name, pa.Table.from_pylist(list(rows)), caption, title)
        return replace(picture, printed=printed)


def room_for(names: Sequence[str]) -> float:
    return 0.3 + widest(names)


@contextmanager
def panels(
    count: int = 1, height: float = 2.9, left: float = 0.9, right: float = 0.2, top: float = 0.15, bottom: float = 0.5
) -> Iterator[list[Axes]]:
    """Axes side by side, within margins given in inches."""
    gap = 0.22
    width = (WIDTH - left - right - gap * (count - 1)) / count
    with new_figure(WIDTH, height) as figure:
        figure.set_layout_engine(None)
        lefts = (left + at * (width + gap) for at in range(count))
        yield [figure.add_axes((x / WIDTH, bottom / height, width / WIDTH, 1 - (top + bottom) / height)) for x in lefts]


@contextmanager
def named_rows(names: Sequence[str], titles: Sequence[str] = ("",), legend: bool = True) -> Iterator[list[Axes]]:
    """A panel for each title, with a row for each name, from the top down."""
    top = 0.1 + 0.3 * legend + 0.17 * max(len(title.splitlines()) for title in titles)
    row = 0.34 if any("\n" in name for name in names) else 0.26
    with panels(len(titles), top + 0.6 + row * len(names), room_for(names), top=top) as row_of_axes:
        for axes, title in zip(row_of_axes, titles, strict=True):
            axes.set(ylim=(len(names) - 0.5, -0.5), yticks=[])
            axes.grid(axis="x")
            axes.grid(False, axis="y")
            axes.set_title(title, y=1, fontsize=9)
        row_of_axes[0].set_yticks(range(len(names)), names)
        yield row_of_axes


def bars(
    axes: Axes,
    series: Series,
    stacked: bool = False,
    upright: bool = True,
    start: float = 0,
    colours: Sequence[str] = COLOURS,
) -> None:
    """A bar for each value, around the places ``start``, ``start + 1`` and so on."""
    width = 0.8 / (1 if stacked else len(series))
    floor = np.zeros(len(next(iter(series.values()))))
    for at, ((name, heights), colour) in enumerate(zip(series.items(), cycle(colours))):
        near = start + np.arange(len(floor)) - 0.4 + (0 if stacked else at * width)
        ceiling = floor + np.array(heights, float)
        corners = np.array([(near, floor), (near + width, floor), (near + width, ceiling), (near, ceiling)])
        shapes = corners.transpose(2, 0, 1)[..., :: 1 if upright else -1]
        drawn = PolyCollection(list(shapes), facecolors=colour, edgecolors="white", linewidths=0.4, label=name)
        (drawn.sticky_edges.y if upright else drawn.sticky_edges.x).append(0)
        axes.add_collection(drawn)
        floor = ceiling if stacked else floor
    axes.autoscale_view()


def rule_rows(axes: Axes, count: int) -> None:
    """Lines between the named rows of an axis of shares, to keep each row's dots together."""
    axes.hlines(np.arange(1, count) - 0.5, 0, 1, color="0.92", linewidth=0.6, zorder=0)
    axes.set_xlim(0, 1)


def dots(axes: Axes, places: Sequence[float], rows: Sequence[Row], name: str, colour: str, label: str) -> None:
    """A score of each row, with its interval."""
    value, low, high = ([row[name + end] for row in rows] for end in ("", "_low", "_high"))
    axes.hlines(places, low, high, color=colour, linewidth=1.2)
    axes.plot(value, places, "o", color=colour, markersize=3.5, label=label, clip_on=False)


def published_marks(axes: Axes, places: Sequence[float], shares: Sequence[float | None], label: str) -> None:
    if any(shares):
        axes.plot(np.array(shares, float), places, "D", color=BLACK, markerfacecolor="none", markersize=4, label=label)


def lines(axes: Axes, series: Mapping[str, tuple[Sequence[float], Sequence[float]]], marker: str = "") -> None:
    """Lines over a logarithmic axis, told apart by dash as well as colour, and named at the side."""
    styles = zip(cycle(LINE_COLOURS), cycle(("-", "--", "-.")))
    for (name, (x, y)), (colour, dash) in zip(series.items(), styles, strict=False):
        axes.plot(x, y, dash, color=colour, marker=marker if len(x) > 1 else "o", markersize=3.5, label=name)
    axes.set_xscale("log")
    axes.xaxis.set_minor_locator(NullLocator())
    axes.xaxis.set_major_formatter(FuncFormatter(lambda value, _: _short(value)))
    low, high = np.log10(axes.get_xlim())
    if high - low < 2:
        axes.set_xlim(10 ** np.floor(low), 10 ** np.ceil(high))


def _short(number: float) -> str:
    return f"{number / 1e6:,.0f}M" if number >= 1e6 else f"{number:,.0f}" if number >= 1 else rate(number)


def count_ticks(axes: Axes, upright: bool = True) -> None:
    axis = axes.yaxis if upright else axes.xaxis
    axis.set_major_locator(MaxNLocator(5 if upright else 3, integer=True, steps=[1, 2, 5, 10]))
    axis.set_major_formatter(FuncFormatter(lambda value, _: f"{value:,.0f}"))


def legend_above(axes: Axes) -> None:
    """One legend for all the figure's panels."""
    marks = {
        name: mark for panel in axes.figure.axes for mark, name in zip(*panel.get_legend_handles_labels(), strict=True)
    }
    names = sorted(marks, key=lambda name: name.startswith("Published"))
    axes.figure.legend([marks[name] for name in names], names, loc="upper center", ncols=3, borderaxespad=0.1)


def legend_beside(axes: Axes) -> None:
    axes.legend(loc="upper left", bbox_to_anchor=(1, 1))
