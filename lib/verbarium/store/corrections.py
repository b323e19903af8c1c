"""The table of a tagger's readings that the rules overruled."""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from verbarium.compute.arrays import Arrays, summed, whole
from verbarium.corpus.tokens import Tokens
from verbarium.languages.base import CORRECTIONS, Tagging
from verbarium.languages.classes import coded

KEYS = ["correction", "form", "corpus_lemma", "corpus_tag", "lemma", "tag"]
NO_CORRECTIONS = pa.table({**{key: pa.array([], pa.string()) for key in KEYS}, "count": pa.array([], pa.int64())})
PREFIX = "corrected_"
MOST_ROWS_OF_A_KIND = 10_000
EXAMPLES_OF_A_KIND = 3


def corrections_of(tokens: Tokens, tagging: Tagging) -> tuple[pa.Table, pa.DictionaryArray]:
    """The table, and the correction of each labelled verb."""
    types, found, names = tagging.words.types, tagging.corrections, pa.array(CORRECTIONS)
    if not found:
        return NO_CORRECTIONS, coded(names, np.zeros(len(tagging.verbs), np.int8))
    places = np.flatnonzero(found.kinds.take(types))
    used, firsts, counts = np.unique(types[places], return_index=True, return_counts=True)
    as_written, rows = tokens.types[places[firsts]], np.searchsorted(np.flatnonzero(found.kinds), used)
    columns = [
        names.take(found.kinds[used]),
        tagging.words.spellings.take(used),
        *(column.take(as_written) for column in (tokens.lemma, tokens.tag)),
        *(column.take(rows) for column in (found.lemmas, found.tags)),
    ]
    table = pa.table([*(column.cast(pa.string()) for column in columns), counts], schema=NO_CORRECTIONS.schema)
    return table, coded(names, found.kinds.take(types.take(tagging.verbs.token)))


def as_arrays(corrections: pa.Table) -> Arrays:
    """To travel in one bundle with other columns."""
    return {PREFIX + name: whole(corrections[name]) for name in corrections.column_names}


def from_arrays(arrays: Arrays) -> pa.Table:
    return pa.table({name: arrays[PREFIX + name] for name in NO_CORRECTIONS.column_names})


def counts_by_kind(corrections: pa.Table) -> dict[str, int]:
    return dict(zip(*summed([corrections.select(["correction", "count"])]).to_pydict().values(), strict=True))


def commonest(tables: list[pa.Table], rows_of_a_kind: int = MOST_ROWS_OF_A_KIND) -> pa.Table:
    """The tables added up, kind by kind and the commonest first."""
    ranked = summed(tables).sort_by([("count", "descending"), *((key, "ascending") for key in KEYS)])
    return pa.concat_tables(ranked.filter(pc.field("correction") == kind)[:rows_of_a_kind] for kind in CORRECTIONS)


def examples(corrections: pa.Table) -> dict[str, list[str]]:
    """The commonest of each kind, as ``wołał: wołać praet:sg:m1:perf → wołać praet:imperf``."""
    found: dict[str, list[str]] = {}
    for row in commonest([corrections], EXAMPLES_OF_A_KIND).to_pylist():
        ours = f"{row['lemma']} {row['tag']}" if row["tag"] else "another word"
        theirs = f"{row['corpus_lemma']} {row['corpus_tag']}".strip()
        found.setdefault(row["correction"], []).append(f"{row['form']}: {theirs} → {ours}")
    return found
