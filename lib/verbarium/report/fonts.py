"""The figures' typeface: how wide its letters are, and a copy that is quick to embed."""

import os
import uuid
from collections.abc import Iterable
from contextlib import suppress
from functools import cache

import matplotlib
from matplotlib.font_manager import FontEntry, findfont, fontManager, get_font

from verbarium.compute.caches import cache_folder
from verbarium.files.checksums import fingerprint

FAMILY, TYPE_SIZE = "DejaVu Sans", 9
COMMON_CHARACTERS = frozenset(map(chr, [*range(0x20, 0x180), *range(0x2010, 0x2027), *map(ord, "−αβλ≤≥")]))


def widest(names: Iterable[str]) -> float:
    """In inches, at the figures' type size."""
    return max((sum(map(_width, line)) for name in names for line in name.split("\n")), default=0)


@cache
def _width(character: str) -> float:
    font = get_font(findfont(FAMILY))
    font.set_size(TYPE_SIZE, 72)
    return font.load_char(ord(character)).linearHoriAdvance / 2**16 / 72


def family_for(text: str) -> str:
    """Each PDF has its glyphs cut out of the font. Cutting them out of all 6,000 takes longer than the drawing."""
    with suppress(OSError):
        if set(text) - {"\n"} <= COMMON_CHARACTERS:
            return _abridged_family()
    return FAMILY


@cache
def _abridged_family() -> str:
    if not (folder := cache_folder("fonts", fingerprint(matplotlib.__version__, sorted(COMMON_CHARACTERS)))):
        return FAMILY
    path, name = folder / "common.ttf", f"{FAMILY}, abridged"
    if not path.exists():
        draft = folder / f"{uuid.uuid4().hex}.ttf"
        _abridge(draft)
        draft.replace(path)
    fontManager.ttflist.append(FontEntry(fname=str(path), name=name, weight=400, size="scalable"))
    return name


def _abridge(path: os.PathLike[str]) -> None:
    from fontTools import subset

    options = subset.Options(glyph_names=True, notdef_outline=True, legacy_kern=True, name_IDs=["*"])
    options.drop_tables += ["FFTM", "GDEF", "GPOS", "GSUB", "MATH"]
    subsetter = subset.Subsetter(options)
    subsetter.populate(text="".join(COMMON_CHARACTERS))
    with subset.load_font(str(findfont(FAMILY)), options) as font:
        subsetter.subset(font)
        font.save(path)
