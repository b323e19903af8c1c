"""Figures in one colour-blind-safe style, saved with their data and the same bytes each time.

>>> with new_figure() as figure:
...     bars = figure.subplots().bar(["past", "present"], [3, 5])
>>> sorted(render_figure(figure, "tenses"))
['pdf', 'svg']
"""

import io
import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import matplotlib
from cycler import cycler
from matplotlib.figure import Figure

from verbarium.files.location import Location
from verbarium.files.tables import write_tsv
from verbarium.report.page import Picture

# Okabe and Ito's palette.
BLUE, ORANGE, GREEN, RED, PURPLE, SKY, YELLOW, BLACK = COLOURS = (
    "#0072b2",
    "#e69f00",
    "#009e73",
    "#d55e00",
    "#cc79a7",
    "#56b4e9",
    "#f0e442",
    "#000000",
)
GREY = "#8a939e"
STYLE: dict[Any, Any] = {
    "axes.axisbelow": True,
    "axes.edgecolor": GREY,
    "axes.grid": True,
    "axes.grid.axis": "y",
    "axes.prop_cycle": cycler(color=COLOURS),
    "axes.spines.right": False,
    "axes.spines.top": False,
    "axes.titlelocation": "left",
    "axes.titlesize": 10,
    "font.size": 9,
    "grid.color": "#e6e9ed",
    "image.cmap": "cividis",
    "legend.frameon": False,
    "savefig.dpi": 200,
    "svg.fonttype": "none",
    "text.parse_math": False,
}
UNDATED: dict[str, dict[str, Any]] = {
    "svg": {"Date": None, "Creator": None, "Format": None, "Type": None},
    "pdf": {"CreationDate": None, "Creator": "Verbarium", "Producer": None},
}


@contextmanager
def _styled() -> Iterator[None]:
    with matplotlib.rc_context(), warnings.catch_warnings():
        matplotlib.rcdefaults()
        matplotlib.rcParams.update(STYLE)
        # The SVG keeps text as text, so a browser finds the glyphs that matplotlib's font lacks.
        warnings.filterwarnings("ignore", "Glyph .* missing from font")
        yield


@contextmanager
def new_figure(width: float = 7.5, height: float = 3.4) -> Iterator[Figure]:
    """An empty figure, in inches. Draw inside the block, where the style holds and ``$`` is only a character."""
    with _styled():
        yield Figure((width, height), layout="constrained")


def _plain_log_ticks(figure: Figure) -> None:
    """Label logarithmic axes with plain numbers: their own labels are mathtext, which is switched off."""
    from matplotlib.ticker import FuncFormatter, LogFormatter, LogFormatterSciNotation

    for axis in (axis for axes in figure.axes for axis in (axes.xaxis, axes.yaxis)):
        if isinstance(axis.get_major_formatter(), LogFormatterSciNotation):
            axis.set_major_formatter(FuncFormatter(lambda value, _: f"{value:,.12g}"))
        if isinstance(axis.get_minor_formatter(), LogFormatterSciNotation):
            axis.set_minor_formatter(LogFormatter())


def render_figure(figure: Figure, name: str) -> dict[str, bytes]:
    """The figure's files, by suffix. ``name`` keeps its SVG identifiers apart from other figures' on a page."""
    files = {}
    with _styled(), matplotlib.rc_context({"svg.hashsalt": name}):
        _plain_log_ticks(figure)
        for suffix, metadata in UNDATED.items():
            sink = io.BytesIO()
            figure.savefig(sink, format=suffix, metadata=metadata)
            files[suffix] = sink.getvalue()
            # Laying out is most of the cost, so it is done once.
            figure.set_layout_engine(None)
    return files


def inline_svg(svg: bytes) -> str:
    """The ``svg`` element, less the group identifiers that every figure repeats."""
    text = svg.decode()
    return re.sub(r'<g id="[^"]*"', "<g", text[text.index("<svg") :])


def save_figure(figure: Figure, folder: Location, name: str, data: Any, caption: str, alt: str) -> Picture:
    """Write ``figures/NAME.svg``, ``.pdf`` and the plotted ``data`` as ``.tsv`` below a run's folder."""
    files = render_figure(figure, name)
    for suffix, content in files.items():
        (folder / "figures" / f"{name}.{suffix}").write_bytes(content)
    write_tsv(data, folder / "figures" / f"{name}.tsv")
    return Picture(inline_svg(files["svg"]), caption, alt, name)
