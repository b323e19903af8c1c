"""pyndl's event files: a header, then ``cues<TAB>outcomes[<TAB>frequency]``, with ``_`` between names.

As in pyndl, an empty field is one name, the empty string. So an event that is written without cues is read with a cue
of its own, which leaves every other cue's weights as they were.
"""

import re
from collections.abc import Iterable, Iterator, Sequence

import numpy as np
from xopen import xopen

from verbarium.compute.jit import inlined, kernel
from verbarium.errors import VerbariumError
from verbarium.files.location import Location
from verbarium.learning.blocks import ahead
from verbarium.learning.rows import FixedRows, Rows, fixed_rows
from verbarium.learning.scanner import LINE_FEED, TAB, UNDERSCORE

EVENTS_AT_ONCE = 1 << 15


@inlined
def _put_field(text: np.ndarray, at: int, rows: FixedRows, row: int, names: tuple, closer: int) -> int:
    bounds, letters = names
    for place in range(rows.starts[row], rows.starts[row + 1]):
        if place > rows.starts[row]:
            text[at] = UNDERSCORE
            at += 1
        for letter in range(bounds[rows.ids[place]], bounds[rows.ids[place] + 1]):
            text[np.uint64(at)] = letters[np.uint64(letter)]
            at += 1
    text[at] = closer
    return at + 1


@kernel
def _put_lines(text: np.ndarray, cues: FixedRows, outcomes: FixedRows, cue_names: tuple, outcome_names: tuple) -> int:
    at = 0
    for row in range(len(cues.starts) - 1):
        at = _put_field(text, at, cues, row, cue_names, TAB)
        at = _put_field(text, at, outcomes, row, outcome_names, LINE_FEED)
    return at


def _packed(names: Sequence[str]) -> tuple[np.ndarray, np.ndarray]:
    if unsafe := next(filter(re.compile("[_\t\r\n\0]").search, names), None):
        raise VerbariumError(f"An event file cannot hold the name {unsafe!r}. Replace its _, tab or line break.")
    encoded = [name.encode() for name in names]
    return np.cumsum([0, *map(len, encoded)]), np.frombuffer(b"".join(encoded), np.uint8)


def _most_bytes(rows: Rows, lengths: np.ndarray) -> int:
    return int(lengths[rows.ids[rows.starts[0] : rows.starts[-1]]].sum()) + len(rows)


def _lines(batches: Iterable[tuple[Rows, Rows]], cue_names: tuple, outcome_names: tuple) -> Iterator[np.ndarray]:
    cue_lengths, outcome_lengths = np.diff(cue_names[0]) + 1, np.diff(outcome_names[0]) + 1
    for batch in batches:
        for cues, outcomes in zip(*(rows.parts(EVENTS_AT_ONCE) for rows in batch), strict=True):
            text = np.empty(_most_bytes(cues, cue_lengths) + _most_bytes(outcomes, outcome_lengths), np.uint8)
            yield text[: _put_lines(text, fixed_rows(cues), fixed_rows(outcomes), cue_names, outcome_names)]


def write_event_file(
    where: Location, batches: Iterable[tuple[Rows, Rows]], cue_names: Sequence[str], outcome_names: Sequence[str]
) -> None:
    """Write (cues, outcomes) as a gzip file that pyndl reads. The same batches give the same bytes."""
    lines = _lines(batches, _packed(cue_names), _packed(outcome_names))
    with where.writing() as sink, xopen(sink, "wb", compresslevel=1, threads=0, format="gz") as packed:
        packed.write(b"cues\toutcomes\n")
        for text in ahead(lines, 2):
            packed.write(text.data)
