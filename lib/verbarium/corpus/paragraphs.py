"""Which lines of running text belong together."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

WIDEST_WRAP = 200
# In wrapped text, a line under this share of the width was ended on purpose.
SHORT_LINE = 0.6
ENDS_SENTENCE = re.compile(r"[.!?…][\"'”’»«)]*$")
INVISIBLE = dict.fromkeys(
    map(ord, "\N{ZERO WIDTH NO-BREAK SPACE}\N{ZERO WIDTH SPACE}\N{SOFT HYPHEN}\N{WORD JOINER}\x1a")
)
LONGEST_PASSAGE = 10_000
PLACES_TO_CUT = (re.compile(r".*[.!?…][\"”»]? (?=[A-ZĄĆĘŁŃÓŚŹŻ—–\"„“])"), re.compile(r".* "))


class Paragraph(NamedTuple):
    line: int
    """Its first, from 0."""
    lines: list[str]


def _tidy(line: str) -> str:
    """A soft hyphen shows only at the end of a line. Scanners write it as ¬."""
    line = " ".join(unicodedata.normalize("NFC", line).split())
    if line.endswith("¬"):
        return line[:-1].translate(INVISIBLE) + "-"
    return line.translate(INVISIBLE).strip() + "-" * line.endswith("\N{SOFT HYPHEN}")


def wrap_width(head: str) -> int:
    """The width at which a file's paragraphs are wrapped, or 0 if its lines end where sentences do."""
    followed = [line for line, after in pairwise(map(_tidy, head.split("\n"))) if line and after]
    lengths = sorted(map(len, followed))
    width = lengths[len(lengths) * 19 // 20] if lengths else 0
    full = [line for line in followed if len(line) >= SHORT_LINE * width]
    unfinished = sum(not ENDS_SENTENCE.search(line) for line in full)
    return width if width <= WIDEST_WRAP and 2 * unfinished > len(full) else 0


def _continues(line: str, following: str, width: int) -> bool:
    if following[0].islower():
        return bool(width) or not ENDS_SENTENCE.search(line)
    return SHORT_LINE * width <= len(line) <= 2 * width


def boundary(width: int) -> re.Pattern[bytes]:
    """Ends where a paragraph surely does."""
    short_line = rb"\n[^\n]{0,%d}\n(?=[A-Z0-9])" % max(int(SHORT_LINE * width) - 2, 0)
    return re.compile(rb"\n[ \t\r]*\n|" + (short_line if width else rb"[.!?]\r?\n"))


def paragraphs(text: str, width: int) -> list[Paragraph]:
    found: list[Paragraph] = []
    previous = ""
    for number, line in enumerate(map(_tidy, text.split("\n"))):
        if line and previous and _continues(previous, line, width):
            found[-1].lines.append(line)
        elif line:
            found.append(Paragraph(number, [line]))
        previous = line
    return found


def passages(paragraph: str) -> Iterator[tuple[int, str]]:
    """Parts of bounded length, each after its offset. They are cut between sentences if they can be."""
    start = 0
    while len(paragraph) - start > LONGEST_PASSAGE:
        limit = start + LONGEST_PASSAGE
        cuts = (place.match(paragraph, start, limit) for place in PLACES_TO_CUT)
        end = next((cut.end() for cut in cuts if cut), limit)
        yield start, paragraph[start:end]
        start = end
    yield start, paragraph[start:]
