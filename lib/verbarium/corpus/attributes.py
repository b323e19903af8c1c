"""Documents' attributes from a table that lies among the texts: a row for each file."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from html import escape
from pathlib import PurePosixPath

from verbarium.corpus.files import CorpusFile
from verbarium.corpus.signs_of_tags import is_named_as_text
from verbarium.errors import VerbariumError
from verbarium.files.sheets import Row, read_rows, read_sheet
from verbarium.progress import log

FILE = "file"
NOT_IN_A_NAME = re.compile(r"[^\w:.-]+")
Names = Mapping[str, list[CorpusFile]]


def split_off_tables(files: Sequence[CorpusFile], are_texts: bool) -> tuple[list[CorpusFile], dict[CorpusFile, str]]:
    """The corpus proper, and the header that its tables give each file. ``are_texts`` whatever their names."""
    candidates = [file for file in files if file.location.name.lower().endswith((".csv", ".tsv"))]
    set_aside = set(candidates)
    texts = [file for file in files if file not in set_aside and (are_texts or is_named_as_text(file.location.name))]
    names = _by_name(texts) if candidates else {}
    tables = {file for file in candidates if names and _is_table(file, names)}
    headers: dict[CorpusFile, str] = {}
    for table in sorted(tables):
        for file, header in _headers(table, names):
            headers[file] = f"{headers.get(file, '')} {header}".strip()
    if tables and (unnamed := [file for file in texts if file not in headers]):
        log.warning(
            "Texts with no row in %s: %s, such as %s",
            min(tables).location.name,
            f"{len(unnamed):,}",
            unnamed[0].location,
        )
    return [file for file in files if file not in tables], headers


def header_of_text(name: str, from_tables: str) -> str:
    """A text is a document, and goes by its file's name unless a table gives it an id."""
    return f"{from_tables} {_attribute(FILE, name)}".strip()


def _attribute(name: str, value: str) -> str:
    return f'{name}="{escape(" ".join(value.split()))}"'


def _plain(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold().replace("\\", "/").removeprefix("./")


def _by_name(texts: Sequence[CorpusFile]) -> Names:
    """A file goes by its name, with or without its endings and with any number of its folders."""
    names: dict[str, list[CorpusFile]] = {}
    for file in texts:
        *folders, name = PurePosixPath(_plain(file.location.path)).parts
        stem = PurePosixPath(name).stem
        spellings = {name, stem, stem.removesuffix(".txt")}
        for depth in range(len(folders) + 1):
            for spelling in spellings:
                names.setdefault(str(PurePosixPath(*folders[depth:], spelling)), []).append(file)
    return names


def _naming_column(rows: Sequence[Row], names: Names) -> int | None:
    hits = Counter(
        column for column, _ in {cell for row in rows for cell in enumerate(row.cells) if _plain(cell[1]) in names}
    )
    return min(hits, key=lambda column: (-hits[column], column), default=None)


def _is_table(file: CorpusFile, names: Names) -> bool:
    """A TSV file may be a tagged corpus instead."""
    if file.location.name.lower().endswith(".csv"):
        return True
    with suppress(VerbariumError):
        rows = read_rows(file.location)
        return 2 * sum(any(_plain(cell) in names for cell in row.cells) for row in rows) >= len(rows) > 0
    return False


def _headers(table: CorpusFile, names: Names) -> Iterator[tuple[CorpusFile, str]]:
    rows, where = read_rows(table.location), table.location
    if (column := _naming_column(rows, names)) is None:
        raise VerbariumError(f"{where} names none of the texts. Give it a column of their file names, or move it away.")
    first = next(at for at, row in enumerate(rows) if column < len(row.cells) and _plain(row.cells[column]) in names)
    header = max(rows[:first], key=lambda row: len(row.cells), default=None)
    if not header or column >= len(header.cells) or not header.cells[column]:
        raise VerbariumError(f"{where} needs a header that names its columns, such as file,author,year.")
    sheet = read_sheet(where, [header.cells[column]])
    seen: dict[CorpusFile, int] = {}
    for row in sheet.rows:
        named = names.get(_plain(row.cells[column]), [])
        if len(named) > 1:
            raise VerbariumError(
                f"{where}, line {row.line}: {row.cells[column]} fits {len(named):,} texts. Add its folder."
            )
        for file in named:
            if seen.setdefault(file, row.line) != row.line:
                raise VerbariumError(
                    f"{where}, lines {seen[file]} and {row.line} both describe {file.location.name}. Keep one."
                )
            cells = zip(sheet.columns, row.cells, strict=True)
            yield (
                file,
                " ".join(
                    _attribute(NOT_IN_A_NAME.sub("_", name), value)
                    for name, value in cells
                    if value and name not in ("", FILE)
                ),
            )
