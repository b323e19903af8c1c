"""Tasks finish a table's ranges as parts, and the driver streams those into one file."""

import codecs
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain
from typing import NamedTuple

import pyarrow as pa
import pyarrow.parquet as pq

from verbarium.files.bundles import read_table, write_table
from verbarium.files.location import COPY_BYTES, Location
from verbarium.files.tables import BATCH_ROWS, delimited_header, delimited_rows

SEPARATORS = {"tsv": "\t", "csv": ","}
FORMATS = (*SEPARATORS, "parquet")
ROW_GROUP = 500_000


class Part(NamedTuple):
    file: Location
    rows: int


@dataclass(frozen=True)
class TableWriter:
    groups: pa.Table
    """Each ``group``, and its ``count`` of words."""
    is_grouped: bool
    format: str
    work: Location

    def write_part(self, number: int, ranked: pa.Table) -> Part:
        rows, part = self._finished(ranked), self.work / f"part-{number}"
        if self.format not in SEPARATORS:
            return Part(write_table(part, rows), len(rows))
        separator = SEPARATORS[self.format]
        with part.writing() as sink:
            if not number:
                # Without the mark, Excel reads a CSV file in a legacy encoding.
                sink.write(codecs.BOM_UTF8 * (self.format == "csv") + delimited_header(rows.column_names, separator))
            for batch in rows.to_batches(BATCH_ROWS):
                sink.write(delimited_rows(batch, separator))
        return Part(part, len(rows))

    def join(self, parts: Iterable[Part], where: Location) -> None:
        files = _consumed(part.file for part in parts)
        with where.filesystem.open_output_stream(where.key, compression=None) as sink:
            if self.format in SEPARATORS:
                _copy(files, sink)
            else:
                _write_parquet(map(read_table, files), sink)

    def _finished(self, rows: pa.Table) -> pa.Table:
        group = rows["group"].to_numpy()
        per_million = rows["frequency"].to_numpy() * 1e6 / self.groups["count"].to_numpy()[group]
        rows = rows.drop_columns("group")
        rows = rows.add_column(rows.schema.get_field_index("rank") + 1, "per_million", pa.array(per_million))
        return rows.append_column("group", self.groups["group"].take(group)) if self.is_grouped else rows


def _consumed(parts: Iterable[Location]) -> Iterator[Location]:
    """Each part goes once it is used, so that the disk never holds the table twice."""
    for part in parts:
        yield part
        part.delete()


def _copy(parts: Iterable[Location], sink: pa.NativeFile) -> None:
    for part in parts:
        with part.filesystem.open_input_stream(part.key, compression=None) as source:
            while block := source.read_buffer(COPY_BYTES):
                sink.write(block)


def _write_parquet(parts: Iterator[pa.Table], sink: pa.NativeFile) -> None:
    """Row groups are cut and laid out afresh, so that the bytes do not show where the parts ended."""
    first = next(parts)
    waiting = first.schema.empty_table()
    repetitive = [name for name in first.column_names if name not in ("word", "ngram")]
    with pq.ParquetWriter(sink, first.schema, use_dictionary=repetitive) as writer:
        for part in chain([first], parts):
            waiting = pa.concat_tables([waiting, part])
            while len(waiting) >= ROW_GROUP:
                writer.write_table(waiting[:ROW_GROUP].combine_chunks())
                waiting = waiting[ROW_GROUP:]
        if len(waiting):
            writer.write_table(waiting.combine_chunks())
