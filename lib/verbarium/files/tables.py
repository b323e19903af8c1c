"""Writing tables that R, pandas and spreadsheets open, and reading our own back."""

import os
from collections.abc import Mapping
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from verbarium.compute.arrays import string_buffers, whole
from verbarium.files.location import Location

# A spreadsheet runs a cell that starts so. Counting the apostrophes before it keeps the guard reversible.
FORMULA = r"'*[=+\-@\t\r][\s\S]"
BATCH_ROWS = 1 << 16


def _cells(column: pa.Array, separator: str) -> pa.Array:
    if pa.types.is_dictionary(column.type):
        column = column.dictionary_decode()
    if pa.types.is_boolean(column.type):
        column = pc.if_else(column, "TRUE", "FALSE")
    elif pa.types.is_floating(column.type):
        column = pc.if_else(pc.is_nan(column), None, column)
    elif pa.types.is_string(column.type) or pa.types.is_large_string(column.type):
        column = pc.replace_substring_regex(column.cast(pa.string()), f"^({FORMULA})", r"'\1")
        needs_quotes = pc.match_substring_regex(column, f'["\r\n{separator}]')
        if pc.any(needs_quotes).as_py():
            quoted = pc.binary_join_element_wise('"', pc.replace_substring(column, '"', '""'), '"', "")
            column = pc.if_else(needs_quotes, quoted, column)
    return column.cast(pa.string()).fill_null("")


def delimited_rows(table: pa.Table | pa.RecordBatch, separator: str = "\t") -> np.ndarray:
    """The rows as UTF-8 lines, quoted where needed, with an apostrophe before text that looks like a formula."""
    cells = [_cells(whole(column), separator) for column in table.columns]
    lines = pc.binary_join_element_wise(pc.binary_join_element_wise(*cells, separator), "", "\n")
    offsets, data = string_buffers(lines)
    return data[offsets[0] : offsets[-1]]


def delimited_header(names: list[str], separator: str = "\t") -> bytes:
    return (separator.join(_cells(pa.array(names), separator).to_pylist()) + "\n").encode()


def as_table(data: pa.Table | Mapping[str, Any] | Any) -> pa.Table:
    """A dict of columns or a DataFrame (without its index) in Arrow, with NaN as missing. Arrow tables pass as is."""
    if isinstance(data, pa.Table):
        return data
    return pa.table({str(name): pa.array(data[name], from_pandas=True) for name in data})


def write_tsv(table: pa.Table | Mapping[str, Any] | Any, where: Location | os.PathLike[str] | str) -> None:
    """Write an Arrow table, a dict of columns or a DataFrame (without its index)."""
    table = as_table(table)
    with Location.of(where).writing() as sink:
        sink.write(delimited_header(table.column_names))
        for batch in table.to_batches(BATCH_ROWS):
            sink.write(delimited_rows(batch))


def write_parquet(table: pa.Table, where: Location) -> None:
    import pyarrow.parquet as pq

    with where.writing() as sink:
        pq.write_table(table, sink)


def read_parquet(where: Location, columns: list[str] | None = None) -> pa.Table:
    import pyarrow.parquet as pq

    with where.open() as source:
        return pq.ParquetFile(source).read(columns)


def unguard(text: pa.Array | pa.ChunkedArray) -> pa.Array | pa.ChunkedArray:
    """Undo the apostrophe that keeps a spreadsheet from running a cell."""
    return pc.replace_substring_regex(text, f"^'({FORMULA})", r"\1")


def read_tsv(where: Location | os.PathLike[str] | str) -> pa.Table:
    """Read a table that ``write_tsv`` wrote. Words such as ``NA`` and ``null`` stay words."""
    from pyarrow import csv

    with Location.of(where).open() as source:
        table = csv.read_csv(
            source,
            parse_options=csv.ParseOptions(delimiter="\t", newlines_in_values=True),
            convert_options=csv.ConvertOptions(null_values=[""], true_values=["TRUE"], false_values=["FALSE"]),
        )
    columns = [unguard(column) if pa.types.is_string(column.type) else column for column in table.columns]
    return pa.table(columns, table.column_names)
