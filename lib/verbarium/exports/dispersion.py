"""Gries's deviation of proportions (DP), with documents as the corpus's parts.

DP is half the sum, over all documents, of the gap between a document's share of a lemma and its share of the corpus.
The gaps above and below cancel, so it is also their sum over just the documents that have more than their share.
"""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
import pyarrow as pa

from verbarium.compute.arrays import offsets_of
from verbarium.compute.hashing import hash_strings
from verbarium.compute.jit import kernel
from verbarium.exports.sources import Source, group_numbers, without_groups
from verbarium.files.bundles import receive, send_rows, write_table
from verbarium.files.location import Location


@dataclass(frozen=True)
class Dispersion:
    """Sources send each lemma's count in each document to the lemma's bucket, which then has all that DP needs."""

    work: Location
    sources: int
    buckets: int
    edge_documents: Mapping[int, int]
    group_words: np.ndarray
    is_grouped: bool
    min_count: int

    def _files(self, kind: str) -> list[Location]:
        return [self.work / f"{kind}-{source}.arrow" for source in range(self.sources)]

    def send_source(self, numbered: tuple[int, Source]) -> None:
        text = numbered[1]()
        assert text.documents is not None
        lemma, document, count = _postings(text.words, text.starts, text.documents, len(text.spellings))
        first, last = text.documents[[0, -1]].tolist()
        sizes = np.bincount(text.documents - first, np.diff(text.starts)).astype(np.int64)
        for edge in (first, last):
            sizes[edge - first] = self.edge_documents.get(edge, sizes[edge - first])

        bucket = (hash_strings(text.spellings) % np.uint64(self.buckets)).astype(np.int32)
        lemmas = pa.record_batch({"lemma": text.spellings, "index": np.arange(len(bucket), dtype=np.int32)})
        postings = {"index": lemma, "document": document, "count": count, "size": sizes[document - first]}
        send_rows(self._files("lemmas")[numbered[0]], lemmas, bucket, self.buckets)
        send_rows(self._files("postings")[numbered[0]], pa.record_batch(postings), bucket[lemma], self.buckets)

    def measure_bucket(self, bucket: int) -> Location:
        lemmas, postings = (receive(self._files(kind), bucket) for kind in ("lemmas", "postings"))
        encoded = pa.concat_arrays([share["lemma"] for share in lemmas]).dictionary_encode()
        codes = np.split(encoded.indices.to_numpy(), offsets_of(np.array([len(share) for share in lemmas]))[1:-1])
        lemma = np.concatenate(list(map(_recoded, lemmas, codes, postings)))
        document, count, size = (
            np.concatenate([share[name].to_numpy() for share in postings]) for name in ("document", "count", "size")
        )
        names = encoded.dictionary
        group = group_numbers(names) if self.is_grouped else np.zeros(len(names), np.int32)
        frequency = np.bincount(lemma, count, len(names)).astype(np.int64)
        documents, dp = _deviations(lemma, document, count, size, frequency, self.group_words[group])
        spelt = without_groups(names) if self.is_grouped else names
        rows = pa.table({"lemma": spelt, "frequency": frequency, "docfreq": documents, "dp": dp, "group": group})
        where = self.work / f"dispersion-{bucket}.arrow"
        write_table(where, rows.filter(frequency >= self.min_count))
        return where


def _recoded(lemmas: pa.RecordBatch, codes: np.ndarray, postings: pa.RecordBatch) -> np.ndarray:
    """The bucket's number for the lemma of each of one source's postings."""
    index = lemmas["index"].to_numpy()
    code_at = np.empty(index.max(initial=0) + 1, np.int32)
    code_at[index] = codes
    return code_at[postings["index"].to_numpy()]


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
