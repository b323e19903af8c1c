"""The cue vocabulary: the most frequent n-grams, and with them the lexemes and tenses."""

from collections.abc import Iterable, Sequence

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from verbarium.compute.arrays import whole
from verbarium.cues.names import distinguished, escaped, ngram_names

NGRAM_COUNTS = pa.schema(
    [("length", pa.int8()), ("words", pa.list_(pa.string())), ("frequency", pa.int64()), ("documents", pa.int64())]
)


def contenders(frequency: np.ndarray, top: int | None) -> np.ndarray:
    """The rows that are among the ``top`` most frequent, or tie with the last of them."""
    if top is None or len(frequency) <= top:
        return np.arange(len(frequency))
    return np.flatnonzero(frequency >= np.partition(frequency, -top)[-top])


def most_frequent(counts: Iterable[pa.Table], top: int, min_count: int) -> pa.Table:
    """The ``top`` n-grams of each length, from counts in which each sentence is a document. Ties go by spelling.

    A sentence has a context for each of its verbs, so going by occurrences would let one long sentence make its own
    n-grams frequent. Its events then have hundreds of cues that nothing else shares, and learning diverges.
    """
    best: dict[int, pa.Table] = {}
    for table in counts:
        for length in pc.unique(table["length"]).to_pylist():
            rivals = table.filter((pc.field("length") == length) & (pc.field("documents") >= min_count))
            rivals = pa.concat_tables([best[length], rivals]) if length in best else rivals
            best[length] = rivals.take(contenders(rivals["documents"].to_numpy(), top))
    tables = [NGRAM_COUNTS.empty_table(), *(best[length] for length in sorted(best))]
    return pa.concat_tables(_ranked(table)[:top] for table in tables)


def _ranked(counts: pa.Table) -> pa.Table:
    columns = [ngram_names(whole(counts["words"])), counts["length"], counts["documents"], counts["frequency"]]
    named = pa.table(columns, ["ngram", "length", "sentences", "frequency"])
    return named.sort_by([("sentences", "descending"), ("ngram", "ascending")])


def lexeme_names(lexemes: pa.Array) -> pa.Array:
    return escaped(pc.utf8_upper(lexemes))


def tense_names(labels: Sequence[str]) -> dict[str, list[str]]:
    """Each label's cue, with tense taken three ways and two ways."""
    tenses = [label.partition(".")[0].upper() for label in labels]
    return {"tense": tenses, "tense2": ["PAST2" if tense == "PAST" else "NONPAST2" for tense in tenses]}


def cue_table(
    ngrams: pa.Table, lexeme_kind: str, lexemes: dict[str, int], labels: dict[str, int]
) -> tuple[pa.Table, dict[str, list[int]]]:
    """Every cue with its training frequency, n-grams first; and for each kind of tense, each label's code."""
    rows = [(name, lexeme_kind, frequency) for name, frequency in sorted(lexemes.items())]
    taken = set(lexemes)
    label_cues = {}
    for kind, names in tense_names(list(labels)).items():
        codes = {}
        for name in dict.fromkeys(names):
            codes[name] = len(ngrams) + len(rows)
            frequency = sum(count for tense, count in zip(names, labels.values(), strict=True) if tense == name)
            rows.append((distinguished(name, taken), kind, frequency))
            taken.add(rows[-1][0])
        label_cues[kind] = [codes[name] for name in names]

    ngram_rows = zip(ngrams["ngram"].to_pylist(), ngrams["frequency"].to_pylist(), strict=True)
    rows[:0] = [(distinguished(name, taken), "ngrams", frequency) for name, frequency in ngram_rows]
    return pa.table(list(map(list, zip(*rows, strict=True))), ["name", "kind", "frequency"]), label_cues
