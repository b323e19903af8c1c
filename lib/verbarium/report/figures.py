"""Figures in one colour-blind-safe style, saved with their data and the same bytes each time.

>>> with new_figure() as figure:
...     bars = figure.subplots().bar(["past", "present"], [3, 5])
>>> files, picture = render_figure(figure, "tenses", "Verbs by tense.", "Two bars")
>>> sorted(files)
['pdf', 'svg']
"""

import io
import math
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
from verbarium.report.fonts import TYPE_SIZE, family_for
from verbarium.report.narrow_layout import lay_out_narrow
from verbarium.report.page import Drawing, Picture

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
    "font.size": TYPE_SIZE,
    "grid.color": "#e6e9ed",
    "image.cmap": "cividis",
    "legend.frameon": False,
    # TrueType. Publishers refuse the default, Type 3.
    "pdf.fonttype": 42,
    "savefig.dpi": 200,
    "svg.fonttype": "none",
    "text.parse_math": False,
}
LEGIBLE_PIXELS = 10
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


def _saved(figure: Figure, suffix: str, salt: str) -> bytes:
    """``salt`` keeps an SVG's identifiers apart from those of the other drawings on a page."""
    sink = io.BytesIO()
    with matplotlib.rc_context({"svg.hashsalt": salt}):
        figure.savefig(sink, format=suffix, metadata=UNDATED[suffix])
    # Laying out is most of the cost, so it is done once.
    figure.set_layout_engine(None)
    return sink.getvalue()


def _drawing(figure: Figure, svg: bytes) -> Drawing:
    """The ``svg`` element, less the group identifiers that every figure repeats."""
    text = svg.decode()
    smallest = min(map(float, re.findall(r'<text style="[^"]*?([\d.]+)px', text)), default=math.inf)
    least_width = int(72 * figure.get_figwidth() * LEGIBLE_PIXELS / smallest) + 1
    return Drawing(re.sub(r'<g id="[^"]*"', "<g", text[text.index("<svg") :]), least_width)


def render_figure(figure: Figure, name: str, caption: str, alt: str) -> tuple[dict[str, bytes], Picture]:
    """The figure's files by suffix, and its part of the page. This uses the figure up."""
    with _styled():
        _plain_log_ticks(figure)
        files = {"svg": _saved(figure, "svg", name)}
        with matplotlib.rc_context({"font.sans-serif": [family_for(files["svg"].decode())]}):
            files["pdf"] = _saved(figure, "pdf", name)
        wide = _drawing(figure, files["svg"])
        narrow = _drawing(figure, _saved(figure, "svg", f"{name}, narrow")) if lay_out_narrow(figure) else None
    return files, Picture(wide, narrow, caption, alt, name)


def save_figure(figure: Figure, folder: Location, name: str, data: Any, caption: str, alt: str) -> Picture:
    """Write ``figures/NAME.svg``, ``.pdf`` and the plotted ``data`` as ``.tsv`` below a run's folder."""
    files, picture = render_figure(figure, name, caption, alt)
    for suffix, content in files.items():
        (folder / "figures" / f"{name}.{suffix}").write_bytes(content)
    write_tsv(data, folder / "figures" / f"{name}.tsv")
    return picture
