"""Gries's deviation of proportions (DP), with documents as the corpus's parts.

DP is half the sum, over all documents, of the gap between a document's share of a lemma and its share of the corpus.
The gaps above and below cancel, so it is also their sum over just the documents that have more than their share.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from operator import or_

import numpy as np
import pyarrow as pa

from verbarium.compute.arrays import Arrays, offsets_of
from verbarium.compute.hashing import hash_strings
from verbarium.compute.jit import kernel
from verbarium.exports.sources import Source, group_numbers, without_groups
from verbarium.files.bundles import write_table
from verbarium.files.location import Location
from verbarium.parallel import Engine, partition_by_hash, partitioned
from verbarium.store.corpus_index import Entry


@dataclass(frozen=True)
class Dispersion:
    """Each lemma's count in each document is shuffled to the lemma's bucket, which then has all that DP needs."""

    source: Source
    work: Location
    edge_documents: Mapping[int, int]
    group_words: np.ndarray
    min_count: int

    def measure(self, engine: Engine, stretches: Iterable[Sequence[Entry]], buckets: int) -> list[Location]:
        return engine.exchange("Counting lemmas", partial(self._by_bucket, buckets), stretches, self._measure, buckets)

    def _by_bucket(self, buckets: int, stretch: Sequence[Entry]) -> list[Arrays]:
        text = self.source(stretch)
        assert text.documents is not None
        lemma, document, count = _postings(text.words, text.starts, text.documents, len(text.spellings))
        first, last = text.documents[[0, -1]].tolist()
        sizes = np.bincount(text.documents - first, np.diff(text.starts)).astype(np.int64)
        for edge in (first, last):
            sizes[edge - first] = self.edge_documents.get(edge, sizes[edge - first])

        bucket = partition_by_hash(hash_strings(text.spellings), buckets)
        lemmas = pa.table({"lemma": text.spellings, "index": np.arange(len(bucket), dtype=np.int32)})
        postings = pa.table({"posted": lemma, "document": document, "count": count, "size": sizes[document - first]})
        return list(map(or_, partitioned(lemmas, bucket, buckets), partitioned(postings, bucket[lemma], buckets)))

    def _measure(self, bucket: int, parcels: list[Arrays]) -> Location:
        encoded = pa.concat_arrays([parcel["lemma"] for parcel in parcels]).dictionary_encode()
        bounds = offsets_of(np.array([len(parcel["lemma"]) for parcel in parcels]))
        lemma = np.concatenate(list(map(_recoded, parcels, np.split(encoded.indices.to_numpy(), bounds[1:-1]))))
        document, count, size = (
            np.concatenate([parcel[name].to_numpy() for parcel in parcels]) for name in ("document", "count", "size")
        )
        names, is_grouped = encoded.dictionary, bool(self.source.grouping)
        group = group_numbers(names) if is_grouped else np.zeros(len(names), np.int32)
        frequency = np.bincount(lemma, count, len(names)).astype(np.int64)
        documents, dp = _deviations(lemma, document, count, size, frequency, self.group_words[group])
        spelt = without_groups(names) if is_grouped else names
        rows = pa.table({"lemma": spelt, "frequency": frequency, "docfreq": documents, "dp": dp, "group": group})
        return write_table(self.work / f"dispersion-{bucket}.arrow", rows.filter(frequency >= self.min_count))


def _recoded(parcel: Arrays, codes: np.ndarray) -> np.ndarray:
    """The bucket's number for the lemma of each of one parcel's postings."""
    index = parcel["index"].to_numpy()
    code_at = np.empty(index.max(initial=0) + 1, np.int32)
    code_at[index] = codes
    return code_at[parcel["posted"].to_numpy()]


@kernel
def _postings(
    words: np.ndarray, starts: np.ndarray, documents: np.ndarray, word_count: int
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """A word, a document and a count for each pair that occurs, in the order of the documents."""
    word = np.empty(len(words), np.int32)
    document = np.empty(len(words), np.int32)
    count = np.zeros(len(words), np.int32)
    latest = np.full(word_count, -1, np.int32)
    filled = document_start = 0
    for run in range(len(documents)):
        if run and documents[run] != documents[run - 1]:
            document_start = filled
        for i in range(starts[run], starts[run + 1]):
            if latest[words[i]] < document_start:
                latest[words[i]], word[filled], document[filled] = filled, words[i], documents[run]
                filled += 1
            count[latest[words[i]]] += 1
    return word[:filled], document[:filled], count[:filled]


@kernel
def _deviations(
    lemmas: np.ndarray,
    documents: np.ndarray,
    counts: np.ndarray,
    sizes: np.ndarray,
    frequency: np.ndarray,
    total: np.ndarray,
) -> tuple[np.ndarray, np.ndarray]:
    """Each lemma's documents and DP. The sums are of integers, so they do not depend on where sources were cut."""
    seen_in = np.zeros(len(frequency), np.int64)
    last_document = np.full(len(frequency), -1, np.int64)
    in_document = np.zeros(len(frequency), np.int64)
    tokens_over = np.zeros(len(frequency), np.int64)
    words_over = np.zeros(len(frequency), np.int64)
    for i, lemma in enumerate(lemmas):
        if documents[i] != last_document[lemma]:
            seen_in[lemma] += 1
            last_document[lemma], in_document[lemma] = documents[i], 0
        expected = sizes[i] / total[lemma] * frequency[lemma]
        was_over = in_document[lemma] > expected
        in_document[lemma] += counts[i]
        if was_over:
            tokens_over[lemma] += counts[i]
        elif in_document[lemma] > expected:
            tokens_over[lemma] += in_document[lemma]
            words_over[lemma] += sizes[i]
    dp = np.empty(len(frequency))
    for lemma in range(len(dp)):
        dp[lemma] = tokens_over[lemma] / frequency[lemma] - words_over[lemma] / total[lemma]
    return seen_in, dp
