"""Event files become batches of coded events, in bounded memory."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain

import numpy as np

from verbarium.errors import VerbariumError
from verbarium.files.location import Location
from verbarium.learning.blocks import PADDING, ahead, read_blocks
from verbarium.learning.header import Header, read_header
from verbarium.learning.names import NameTable
from verbarium.learning.rows import Rows
from verbarium.learning.scanner import CUES, FREQUENCY, OUTCOMES, Scanner, Split, drop_repeats
from verbarium.progress import log

EVENTS_AT_ONCE = 1 << 22
HIGHEST_FREQUENCY = 10**10
_EMPTY, _NOT_A_FREQUENCY = -1, -2
WHOLE_NUMBER = re.compile(r"\d+(\.00?)?|\d(\.\d+)?[eE]\+\d\d")
"""R writes 100000 as 1e+05. 1.000 is left out, because it may mean a thousand."""
QUOTED_FIELD = re.compile(rb'(?<![^\t\r\n])"(?:[^"\t\r\n]|"")+"[\t\r\n]')


@dataclass(frozen=True)
class FileEvents:
    """Consecutive lines of event files. Every code is below ``shape``: the cues and outcomes known so far."""

    cues: Rows
    outcomes: Rows
    frequencies: np.ndarray
    shape: tuple[int, int]

    def orders(self) -> Iterator[np.ndarray]:
        """Each row as often as its frequency says, in pieces of bounded size."""
        ends = np.cumsum(self.frequencies)
        for first in range(0, self.frequencies.sum(), EVENTS_AT_ONCE):
            counts = np.diff(np.clip(ends, first, first + EVENTS_AT_ONCE), prepend=first)
            yield np.repeat(np.arange(len(ends)), counts)


class EventReader:
    """Reads event files into codes, which continue from the given ``cues`` and ``outcomes``."""

    def __init__(
        self, cues: Sequence[str] = (), outcomes: Sequence[str] = (), keep_duplicates: bool = False, quiet: bool = False
    ) -> None:
        self._tables = {CUES: NameTable(cues), OUTCOMES: NameTable(outcomes), FREQUENCY: NameTable()}
        self.cues, self.outcomes = self._tables[CUES].names, self._tables[OUTCOMES].names
        self._keep_duplicates = keep_duplicates
        self._frequencies = np.empty(0, np.int64)
        self._quiet = quiet
        self._warned: set[str] = set()

    def read(
        self, files: Sequence[Location], advance: Callable[[float], None] = lambda _: None
    ) -> Iterator[FileEvents]:
        """Decompression, scanning and the caller's work each have a thread."""
        return ahead(chain.from_iterable(self._read_file(where, advance) for where in files), 4)

    def _read_file(self, where: Location, advance: Callable[[float], None]) -> Iterator[FileEvents]:
        blocks = ahead(read_blocks(where, advance), 8)
        first = next(blocks)
        header = read_header(first, where)
        scanner, lines = Scanner(header.columns), header.lines
        for stored in chain([first[header.size :]], blocks):
            block = header.as_plain_text(stored, where)
            split = scanner.split(np.frombuffer(block, np.uint8)[:-PADDING])
            try:
                yield self._events(block, split, header)
            except _Fault as fault:
                line = lines + len((block[: fault.place] + b".").splitlines())
                raise VerbariumError(f"{where}, line {line}: {fault.cause}") from None
            lines += split.lines

    def _events(self, block: bytearray, split: Split, header: Header) -> FileEvents:
        if split.fault >= 0:
            raise _Fault(split.fault, "expected cues, outcomes and perhaps a frequency, with one tab between them.")
        if (place := block.find(0, 0, -PADDING)) >= 0:
            raise _Fault(place, "a NUL byte. Save the file as tab-separated UTF-8.")
        cues, outcomes = self._rows(block, split, CUES), self._rows(block, split, OUTCOMES)
        frequencies = self._frequencies_of(block, split, header)
        return FileEvents(cues, outcomes, frequencies, (len(self.cues), len(self.outcomes)))

    def _codes(self, block: bytearray, split: Split, kind: int) -> np.ndarray:
        try:
            return self._tables[kind].encode(block, split.spans[kind])
        except UnicodeDecodeError:
            place = len(re.split("[\udc80-\udcff]", block.decode(errors="surrogateescape"), maxsplit=1)[0].encode())
            raise _Fault(place, "this is not UTF-8. Save the file as UTF-8.") from None

    def _rows(self, block: bytearray, split: Split, kind: int) -> Rows:
        names = self._tables[kind].names
        known = len(names)
        starts, codes = split.starts[kind], self._codes(block, split, kind)
        self._warn_of_odd_names(names[known:], block)
        if not self._keep_duplicates:
            codes = codes[: drop_repeats(starts, codes, np.zeros(len(names), np.int32))]
        return Rows(starts, codes)

    def _frequencies_of(self, block: bytearray, split: Split, header: Header) -> np.ndarray:
        codes, starts = self._codes(block, split, FREQUENCY), split.starts[FREQUENCY]
        if new := self._tables[FREQUENCY].names[len(self._frequencies) :]:
            self._frequencies = np.append(self._frequencies, [_frequency(text.strip()) for text in new])
        given, counts = self._frequencies[codes], np.diff(starts)
        wrong = (given < (0 if header.names_frequency else _EMPTY)) | np.repeat(counts > 1, counts)
        if wrong.any():
            begin, end = split.spans[FREQUENCY][wrong.argmax()].tolist()
            found = re.split(b"[\t\r\n]", block[begin : end + 40])[0][:40].decode(errors="replace")
            raise _Fault(begin, f"the frequency is {found!r}. Write a whole number from 0 to {HIGHEST_FREQUENCY}.")
        frequencies = np.ones(len(counts), np.int64)
        frequencies[counts > 0] = np.where(given == _EMPTY, 1, given)
        return frequencies

    def _warn_of_odd_names(self, names: list[str], block: bytearray) -> None:
        for name in names:
            if not name:
                self._warn("An empty field is read as a name, the empty string, as pyndl reads it.", name)
            elif name != name.strip():
                self._warn("Spaces around a name are part of it, as in pyndl: %r.", name)
            elif name.lower() == "outcomes":
                self._warn("A header after the top of a file is read as an event, as in pyndl: see %r.", name)
        if any(name.startswith('"') for name in names) and (quoted := QUOTED_FIELD.search(block)):
            self._warn("Quotation marks are part of names, as in pyndl: %r.", quoted[0][:-1].decode(errors="replace"))

    def _warn(self, message: str, example: str) -> None:
        if not self._quiet and message not in self._warned:
            self._warned.add(message)
            log.warning(message.replace("%r", repr(example[:60])))


@dataclass
class _Fault(Exception):
    place: int
    cause: str


def _frequency(text: str) -> int:
    if not text:
        return _EMPTY
    if WHOLE_NUMBER.fullmatch(text) and float(text).is_integer() and float(text) <= HIGHEST_FREQUENCY:
        return int(float(text))
    return _NOT_A_FREQUENCY
