"""The table of verbs that users open, and its counts."""

from dataclasses import dataclass

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from verbarium.compute.arrays import summed, tallied
from verbarium.corpus.documents import document_ids
from verbarium.files.bundles import write_table
from verbarium.files.location import Location
from verbarium.languages.base import aspect_of, tense_of
from verbarium.store.piece_arrays import Arrays
from verbarium.store.piece_files import PieceStore
from verbarium.store.places import PlacedPiece

FORMAT = "1"
COUNT_KEYS = ["lemma", "reflexive", "superlemma", "label"]
NUMBER_ENCODINGS = dict.fromkeys(("sentence", "line", "position"), "DELTA_BINARY_PACKED")


@dataclass(frozen=True)
class VerbFileWriter:
    store: PieceStore
    labels: tuple[str, ...]
    folder: Location
    exchange: Location

    def __call__(self, numbered: tuple[int, list[PlacedPiece]]) -> Location:
        """Write one part of the table, and return a file of how often each of its lemmas has each label."""
        number, pieces = numbered
        tables = [placed_verbs(placed, self.store.read(placed.piece, "verbs"), self.labels) for placed in pieces]
        schema = tables[0].schema
        with (
            (self.folder / f"part-{number:05}.parquet").writing() as sink,
            pq.ParquetWriter(
                sink,
                schema,
                use_dictionary=[field.name for field in schema if pa.types.is_dictionary(field.type)],
                column_encoding=NUMBER_ENCODINGS,
                write_statistics=False,
                store_schema=False,
            ) as writer,
        ):
            writer.add_key_value_metadata({"verbarium_format": FORMAT})
            for table in tables:
                writer.write_table(table)
        counts = self.exchange / f"verb-counts-{number}.arrow"
        write_table(counts, summed([tallied(table, COUNT_KEYS) for table in tables]))
        return counts


def placed_verbs(placed: PlacedPiece, verbs: Arrays, labels: tuple[str, ...]) -> pa.Table:
    """A piece's verbs, with lines and sentences numbered from 1 in their file."""
    sentence = verbs["sentence"].to_numpy()
    label = verbs["label"].cast(pa.int32())
    return pa.table(
        {
            "file": pa.DictionaryArray.from_arrays(np.zeros(len(sentence), np.int32), [placed.file_name]),
            "document": _renamed(pa.array(placed.documents_of(verbs, sentence)), document_names(placed, verbs)),
            "sentence": placed.sentence_numbers(verbs),
            "line": placed.line_numbers(verbs),
            **{name: verbs[name] for name in ("position", "form", "lemma", "reflexive")},
            "label": _renamed(label, pa.array(labels)),
            "tense": _renamed(label, pa.array(map(tense_of, labels))),
            "aspect": _renamed(label, pa.array(map(aspect_of, labels))),
            **{name: verbs[name] for name in ("superlemma", "cell")},
        }
    )


def document_names(placed: PlacedPiece, verbs: Arrays) -> pa.Array:
    """Each of ``placed.headers`` by its id or, lacking one, by its file and its number there."""
    ids = document_ids(placed.headers(verbs))
    numbers = np.arange(len(ids)) + placed.documents_before
    numbered = pc.binary_join_element_wise(placed.file_name, pa.array(numbers).cast(pa.string()), "#")
    return pc.if_else(pc.equal(ids, ""), pc.if_else(numbers == 0, placed.file_name, numbered), ids)


def _renamed(indices: pa.Array, names: pa.Array) -> pa.DictionaryArray:
    distinct = names.dictionary_encode()
    return pa.DictionaryArray.from_arrays(distinct.indices.take(indices), distinct.dictionary)
