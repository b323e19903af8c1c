"""Laying a drawn figure out again for a phone: the same type, with panels in rows and the legend above them.

Sizes are in inches. Margins are reckoned from the labels, since a layout engine would double the cost.
"""

import math
from collections.abc import Sequence
from textwrap import fill

from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.figure import Figure
from matplotlib.text import Annotation, Text
from numpy.typing import ArrayLike

from verbarium.report.fonts import TYPE_SIZE, widest

WIDTH = 4.18
"""On a screen of 360 pixels, type of 9 points is then 10 pixels high."""
CHARACTER, LINE = 0.068, 0.16
MATRIX_NAME_LENGTH = 16
GAP, LEGEND_KEY = 0.25, 0.55
NARROWEST_PANEL, ROOMY_PANEL = 1.2, 2.0


def lay_out_narrow(figure: Figure) -> bool:
    """False, with the figure unchanged, if it has a colour bar or other panels that cannot be moved apart."""
    panels = figure.axes
    if not panels or any(axes.get_label() == "<colorbar>" or axes.get_aspect() != "auto" for axes in panels):
        return False
    old_width, old_height = figure.get_size_inches()
    heights = [axes.get_position().height * old_height for axes in panels]
    widths = [axes.get_position().width * old_width for axes in panels]
    for axes in panels:
        _make_room(axes)
    ticks = [_texts(axes.get_yticklabels()) for axes in panels]
    left = 0.2 + max(map(widest, ticks)) + 0.25 * any(axes.get_ylabel() for axes in panels)
    width = max(WIDTH, left + max(map(_least_width, panels)) + GAP)
    has_own_scales = any(ticks[1:])
    fitting = int((width - left) / (min(0.85 * max(widths), ROOMY_PANEL) + GAP))
    across = 1 if has_own_scales else max(1, min(fitting, len(panels)))
    panel_width = (width - left) / across - GAP

    down, tops = _legend_above(figure, width), []
    for start in range(0, len(panels), across):
        row = panels[start : start + across]
        if start and not ticks[start]:
            _repeat_scale(panels[0], row[0])
        for axes in row:
            _wrap_labels(axes, panel_width + GAP)
        down += 0.15 + LINE * max(len(axes.get_title("left").splitlines()) for axes in row)
        tops += [down] * len(row)
        down += max(heights[start : start + across]) + max(map(_room_below, row))
    figure.set_size_inches(width, down)
    for at, (axes, top, height) in enumerate(zip(panels, tops, heights, strict=True)):
        x = left + at % across * (panel_width + GAP)
        axes.set_position((x / width, 1 - (top + height) / down, panel_width / width, height / down))
    return True


def _texts(labels: Sequence[Text]) -> list[str]:
    return [label.get_text() for label in labels]


def _make_room(axes: Axes) -> None:
    """Enlarge small type, and turn or wrap what would then collide."""
    labels = axes.get_xticklabels()
    for text in (*axes.texts, *labels):
        text.set_fontsize(TYPE_SIZE)
    if any(" " in label.get_text() and not label.get_rotation() for label in labels):
        _name_ticks(axes.xaxis, axes.get_xticks(), [name.replace(" ", "\n") for name in _texts(labels)])
    if bar_labels := [text for text in axes.texts if isinstance(text, Annotation)]:
        for text in bar_labels:
            text.set_rotation(90)
        axes.set_ylim(top=max(axes.get_ylim()[1], 1.2 * max(text.xy[1] for text in bar_labels)))
    if _cells(axes):
        for label in labels:
            if label.get_rotation():
                label.set(rotation=90, va="center")
        if names := _texts(axes.get_yticklabels()):
            wrapped = [fill(name, MATRIX_NAME_LENGTH, break_long_words=False) for name in names]
            _name_ticks(axes.yaxis, axes.get_yticks(), wrapped)


def _cells(axes: Axes) -> list[str]:
    """What a matrix has written in it."""
    return _texts([text for text in axes.texts if not isinstance(text, Annotation)])


def _least_width(axes: Axes) -> float:
    """What the words along the panel's foot and inside it need, side by side. Turned ones need only a line each."""
    labels = axes.get_xticklabels()
    along = sum(LINE if label.get_rotation() else widest([label.get_text()]) for label in labels)
    return max(along, len(labels) * widest(_cells(axes)), NARROWEST_PANEL)


def _room_below(axes: Axes) -> float:
    def depth(label: Text) -> float:
        slant = math.radians(label.get_rotation())
        return widest([label.get_text()]) * abs(math.sin(slant)) + LINE * len(label.get_text().splitlines())

    return 0.15 + max(map(depth, axes.get_xticklabels()), default=0) + LINE * len(axes.get_xlabel().splitlines())


def _repeat_scale(first: Axes, axes: Axes) -> None:
    """For a panel that stood beside the first, and now begins a row."""
    _name_ticks(axes.yaxis, first.get_yticks(), _texts(first.get_yticklabels()))
    axes.tick_params(labelleft=True)
    axes.set_ylabel(first.get_ylabel())


def _name_ticks(axis: Axis, places: ArrayLike, names: list[str]) -> None:
    """Setting ticks would widen the axis to take in those that lie beyond it."""
    limits = {"xlim": axis.axes.get_xlim(), "ylim": axis.axes.get_ylim()}
    axis.set_ticks(places, names)
    axis.axes.set(**limits)


def _wrap_labels(axes: Axes, room: float) -> None:
    def wrapped(text: str) -> str:
        return "\n".join(fill(line, int(room / CHARACTER), break_long_words=False) for line in text.splitlines())

    axes.set_xlabel(wrapped(axes.get_xlabel()))
    axes.set_title(wrapped(axes.get_title("left")), y=1, fontsize=TYPE_SIZE)


def _legend_above(figure: Figure, width: float) -> float:
    """Gather the legends into one at the top, and return its height."""
    legends = [*figure.legends, *(legend for axes in figure.axes if (legend := axes.get_legend()))]
    keys = {
        name: key
        for legend in legends
        for name, key in zip(_texts(legend.get_texts()), legend.legend_handles, strict=True)
        if key
    }
    title = next((legend.get_title().get_text() for legend in legends), "")
    for legend in legends:
        legend.remove()
    if not keys:
        return 0
    across = max(1, int(width / (widest(keys) + LEGEND_KEY)))
    options = {"ncols": across, "borderaxespad": 0, "columnspacing": 1, "title": title}
    figure.legend(keys.values(), keys, loc="upper center", **options)
    return 0.19 * (math.ceil(len(keys) / across) + bool(title))
