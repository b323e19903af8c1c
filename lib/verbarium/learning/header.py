"""The top of an event file, which tells its columns and how they are separated."""

import codecs
import csv
import io
import re
from dataclasses import dataclass
from itertools import islice

from verbarium.errors import VerbariumError
from verbarium.files.location import Location
from verbarium.learning.blocks import PADDING, padded
from verbarium.learning.scanner import CUES, FREQUENCY, IGNORED, OUTCOMES
from verbarium.progress import log

COLUMN_NAMES = {"cues": CUES, "cue": CUES, "outcomes": OUTCOMES, "outcome": OUTCOMES}
FREQUENCY_NAMES = {"frequency", "frequencies", "freq", "count"}
PYNDL_COLUMNS = [CUES, OUTCOMES, FREQUENCY]
LINES_SEARCHED = 20
LINE = re.compile(rb"([^\r\n]*)(?:\r\n|\r|\n)")


@dataclass(frozen=True)
class Header:
    columns: list[int]
    size: int = 0
    """The bytes before the first event."""
    lines: int = 0
    names_frequency: bool = False
    csv_separator: str = ""
    """Set if the file follows a spreadsheet's rules of quoting, not pyndl's."""

    def as_plain_text(self, block: bytearray, where: Location) -> bytearray:
        """The block with tabs between its fields and no quoting."""
        if not self.csv_separator:
            return block
        lines = io.StringIO(block[:-PADDING].decode("latin-1"), newline="")
        plain = io.StringIO()
        try:
            rows = csv.reader(lines, delimiter=self.csv_separator, strict=True)
            plain.writelines(map("{}\n".format, map("\t".join, rows)))
        except csv.Error as error:
            raise VerbariumError(f"Cannot read {where}: {error}. Save it tab-separated, without quotes.") from error
        return padded(plain.getvalue().encode("latin-1"))


def read_header(block: bytearray, where: Location) -> Header:
    text = bytes(block[:-PADDING])
    if b"\0" in text:
        raise VerbariumError(f"{where} is not UTF-8 text. Save it as tab-separated UTF-8.")
    start = len(codecs.BOM_UTF8) if text.startswith(codecs.BOM_UTF8) else 0
    for number, line in enumerate(islice(LINE.finditer(text, start), LINES_SEARCHED), 1):
        for separator in "\t,; ":
            names = [name.strip(' \t"\xa0').lower() for name in line[1].decode(errors="replace").split(separator)]
            if columns := _columns(names, separator, where):
                if len(names) == 2 and _has_row_names(text[line.end() :], separator):
                    raise VerbariumError(f"{where} seems to number its rows. In R, write it with row.names = FALSE.")
                separator = separator if separator != "\t" or b'"' in line[1] else ""
                return Header(columns, line.end(), number, not FREQUENCY_NAMES.isdisjoint(names), separator)
        fields = line[1].split(b"\t")
        if len(fields) > 1 and fields[1].strip():
            if _is_event(fields, text[line.end() :]) and not text[start : line.start()].strip():
                log.warning("%s has no header, so its first line is read as an event.", where)
                return Header(PYNDL_COLUMNS, start)
            break
    if not text[start:].strip():
        raise VerbariumError(f"{where} is empty. Give a file of events.")
    raise VerbariumError(f"{where} has no header that names its columns. Begin it with the line: cues<TAB>outcomes")


def _columns(names: list[str], separator: str, where: Location) -> list[int] | None:
    columns = [FREQUENCY if name in FREQUENCY_NAMES else COLUMN_NAMES.get(name, IGNORED) for name in names]
    if CUES not in columns or OUTCOMES not in columns:
        return None
    if separator != "\t" and min(columns.index(CUES), columns.index(OUTCOMES)) > 1:
        return None
    if separator == " " and IGNORED in columns:
        return None
    if any(columns.count(kind) > 1 for kind in PYNDL_COLUMNS):
        raise VerbariumError(f"The header of {where} names a column twice. Keep one of the two.")
    if columns[:2] == [CUES, OUTCOMES] and not any(names[3:]):
        if names[2:] and names[2] and columns[2] != FREQUENCY:
            log.warning("%s: the third column, %s, is read as the frequency, as in pyndl.", where, names[2])
        return PYNDL_COLUMNS
    if ignored := [name for name, kind in zip(names, columns, strict=True) if kind == IGNORED and name]:
        log.warning("%s: these columns are not used: %s.", where, ", ".join(ignored))
    return columns


def _has_row_names(lines: bytes, separator: str) -> bool:
    """R's ``write.table`` adds a column that its header leaves out, which would pass for the cues."""
    rows = [line[1].split(separator.encode()) for line in islice(LINE.finditer(lines), 2)]
    return [(len(row), row[0].strip(b'"')) for row in rows] == [(3, b"1"), (3, b"2")]


def _is_event(fields: list[bytes], following: bytes) -> bool:
    """Whether a first line is surely no header: it has a frequency, or its first outcome is another line's too."""
    outcome = re.escape(fields[1].split(b"_")[0])
    has_frequency = len(fields) == 3 and fields[2].isdigit()
    return has_frequency or bool(re.search(rb"\t(?:[^\t\r\n]*_)?" + outcome + rb"[_\t\r\n]", following))
