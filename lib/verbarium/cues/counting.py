"""Exact n-gram counts, in two shuffles.

Words are counted first, and the frequent ones numbered. Every place where two frequent words meet then becomes a
*window* of word numbers. Windows that begin alike go to one partition, which counts each length in turn, extending
only the n-grams that were frequent.

A *run* is a stretch of words that no n-gram leaves. A *document* is whatever the caller counts an n-gram's spread over:
in a study, a sentence. Words are shuffled into *buckets*, and windows into *partitions*.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from typing import Generic, NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from verbarium.compute.arrays import Arrays, as_mask, offsets_of
from verbarium.compute.hashing import hash_strings, mix
from verbarium.compute.jit import kernel
from verbarium.cues.pair_table import EMPTY, bits_for, pair_key, slot_of, spread
from verbarium.cues.texts import Text
from verbarium.cues.vocabulary import NGRAM_COUNTS, contenders
from verbarium.files.bundles import read_bundle, write_bundle, write_table
from verbarium.files.location import Location
from verbarium.parallel import Engine, Item, partition_by_hash, partitioned, rows_in

WORDS_PER_BUCKET = 16_000_000
WORDS_PER_PARTITION = 2_500_000
RARE = -1
SKETCH_CEILING = 255
FREQUENCY, DOCUMENTS, FIRST_DOCUMENT, LAST_DOCUMENT = range(4)


class Level(NamedTuple):
    """The frequent n-grams of one length."""

    words: np.ndarray
    frequency: np.ndarray
    documents: np.ndarray


@dataclass(frozen=True)
class NgramCounter(Generic[Item]):
    read: Callable[[Item], Text]
    """Gives the same text whenever it is called, with each spelling listed once (see ``texts.joined``)."""
    folder: Location
    """For the counts. Every task must reach it."""
    max_length: int
    min_count: int
    top: int | None = None
    """If given, a file keeps only the n-grams that could rank this high in their length by document frequency."""

    def count(self, engine: Engine, items: Sequence[Item], words: int) -> list[Location]:
        """``NGRAM_COUNTS`` tables, with no n-gram in two. ``words`` is roughly the texts' total length."""
        buckets, partitions = (max(math.ceil(words / size), 1) for size in (WORDS_PER_BUCKET, WORDS_PER_PARTITION))
        counts = engine.exchange("Counting words", partial(self._tally, buckets), items, self._total, buckets)
        if self.max_length == 1:
            return counts
        frequent = rows_in([read_bundle(self._word_list(bucket)) for bucket in range(buckets)])
        write_table(self._word_list("all"), frequent)
        return counts + engine.exchange(
            "Counting n-grams", partial(self._cut, partitions), items, self._count_partition, partitions
        )

    def _word_list(self, bucket: int | str) -> Location:
        """Frequent words in the order of their hashes. A word's number is its row in the list of all."""
        return self.folder / f"frequent-words-{bucket}.arrow"

    def _tally(self, buckets: int, item: Item) -> list[Arrays]:
        text = self.read(item)
        tallies = _tally_words(*_arrays_of(text), len(text.spellings))
        used = np.flatnonzero(tallies[:, FREQUENCY])
        words = text.spellings.take(used)
        rows = pa.table({"word": words, "tally": _as_lists(tallies[used])})
        return partitioned(rows, partition_by_hash(hash_strings(words), buckets), buckets)

    def _total(self, bucket: int, parcels: list[Arrays]) -> Location:
        encoded = pa.concat_arrays([parcel["word"] for parcel in parcels]).dictionary_encode()
        tallies = _as_matrix([parcel["tally"] for parcel in parcels])
        frequency, documents = _merge_tallies(encoded.indices.to_numpy(), tallies, len(encoded.dictionary))
        frequent = np.flatnonzero(frequency >= self.min_count)
        if self.max_length > 1:
            words = encoded.dictionary.take(frequent)
            order = np.argsort(hashes := hash_strings(words))
            write_bundle(self._word_list(bucket), {"hash": hashes[order], "word": words.take(order)})
        unigrams = Level(frequent[:, None], frequency[frequent], documents[frequent])
        return self._write_counts(f"words-{bucket}", [unigrams], encoded.dictionary)

    def _cut(self, partitions: int, item: Item) -> list[Arrays]:
        """A text's windows for each partition. In place of document numbers go ``opens`` and ``edges``."""
        text = self.read(item)
        words, starts, documents = _arrays_of(text)
        frequent = read_bundle(self._word_list("all"))
        numbers = _numbers_of(text.spellings, frequent).take(words)
        partition = _partitions_of_windows(numbers, starts, partitions)
        bounds = offsets_of(np.bincount(partition, minlength=partitions + 1)[:partitions])
        # The shuffle takes most of the time, and 23 bits nearly always hold a word's number.
        high_type = np.int8 if len(frequent["word"]) < 1 << 23 else np.int16
        low, high = (np.empty((bounds[-1], self.max_length), dtype) for dtype in (np.uint16, high_type))
        opens, edges = np.empty(bounds[-1], np.uint8), np.full((partitions, 2), -1, np.int32)
        _pack_windows(numbers, starts, documents, partition, bounds.copy(), low, high, opens, edges)
        columns = {"low": _as_lists(low), "high": _as_lists(high), "opens": pa.array(opens)}
        return [
            {name: column[start:end] for name, column in columns.items()} | {"edges": pa.array(first_and_last)}
            for (start, end), first_and_last in zip(pairwise(bounds), edges, strict=True)
        ]

    def _count_partition(self, partition: int, parcels: list[Arrays]) -> Location:
        levels = list(_count_windows(*_unpacked_windows(parcels), self.min_count))
        return self._write_counts(f"ngrams-{partition}", levels, read_bundle(self._word_list("all"))["word"])

    def _write_counts(self, name: str, levels: list[Level], spellings: pa.Array) -> Location:
        tables = []
        for level in levels:
            kept, length = contenders(level.documents, self.top), level.words.shape[1]
            starts = np.arange(len(kept) + 1, dtype=np.int32) * length
            words = pa.ListArray.from_arrays(starts, spellings.take(level.words[kept].ravel()))
            columns = [np.full(len(kept), length, np.int8), words, level.frequency[kept], level.documents[kept]]
            tables.append(pa.table(columns, schema=NGRAM_COUNTS))
        return write_table(self.folder / f"{name}.arrow", pa.concat_tables(tables))


def _arrays_of(text: Text) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Copies are writable, so one compiled version of a kernel serves every caller."""
    documents = np.zeros(len(text), np.int32) if text.documents is None else np.array(text.documents)
    return np.array(text.words), np.array(text.starts), documents


def _as_lists(matrix: np.ndarray) -> pa.Array:
    return pa.FixedSizeListArray.from_arrays(matrix.ravel(), matrix.shape[1])


def _as_matrix(lists: Sequence[pa.Array]) -> np.ndarray:
    return np.concatenate([each.flatten().to_numpy() for each in lists]).reshape(-1, lists[0].type.list_size)


def _numbers_of(words: pa.Array, frequent: Arrays) -> np.ndarray:
    """Each word's row in the list, or ``RARE``. The list may be far longer, so it is searched and never read whole."""
    hashes, listed = hash_strings(words), frequent["hash"].to_numpy()
    numbers, sought = np.full(len(words), RARE, np.int32), np.argsort(hashes)
    rows = np.searchsorted(listed, hashes[sought])
    while len(sought):  # more than once only where two words share a hash
        is_near = rows < len(listed)
        is_near[is_near] = listed[rows[is_near]] == hashes[sought[is_near]]
        sought, rows = sought[is_near], rows[is_near]
        is_same = as_mask(pc.equal(words.take(sought), frequent["word"].take(rows)))
        numbers[sought[is_same]] = rows[is_same]
        sought, rows = sought[~is_same], rows[~is_same] + 1
    return numbers


@kernel
def _tally_words(words: np.ndarray, starts: np.ndarray, documents: np.ndarray, word_count: int) -> np.ndarray:
    """For each word: its frequency, its documents, and the first and last of them."""
    tallies = np.zeros((word_count, 4), np.int32)
    for run in range(len(starts) - 1):
        for i in range(starts[run], starts[run + 1]):
            word = words[i]
            if tallies[word, FREQUENCY] == 0:
                tallies[word, FIRST_DOCUMENT] = documents[run]
            tallies[word, DOCUMENTS] += tallies[word, FREQUENCY] == 0 or tallies[word, LAST_DOCUMENT] != documents[run]
            tallies[word, LAST_DOCUMENT] = documents[run]
            tallies[word, FREQUENCY] += 1
    return tallies


@kernel
def _merge_tallies(words: np.ndarray, tallies: np.ndarray, word_count: int) -> tuple[np.ndarray, np.ndarray]:
    """Frequencies and document frequencies, from tallies in corpus order. A document may span two tallies."""
    frequency = np.zeros(word_count, np.int64)
    documents = np.zeros(word_count, np.int64)
    last_document = np.full(word_count, -1, np.int64)
    for row, word in enumerate(words):
        frequency[word] += tallies[row, FREQUENCY]
        documents[word] += tallies[row, DOCUMENTS] - (tallies[row, FIRST_DOCUMENT] == last_document[word])
        last_document[word] = tallies[row, LAST_DOCUMENT]
    return frequency, documents


@kernel
def _partitions_of_windows(words: np.ndarray, starts: np.ndarray, partitions: int) -> np.ndarray:
    """For each place, the partition of the window that begins there; or ``partitions`` if none does."""
    partition = np.empty(len(words), np.int64)
    for i in range(len(words) - 1):
        hashed = np.int64(mix(np.uint64(0), np.uint64(pair_key(words[i], words[i + 1]))) >> np.uint64(32))
        partition[i] = hashed * partitions >> 32 if (words[i] | words[i + 1]) >= 0 else partitions
    for end in starts:
        if end:
            partition[end - 1] = partitions
    return partition


@kernel
def _pack_windows(
    words: np.ndarray,
    starts: np.ndarray,
    documents: np.ndarray,
    partition: np.ndarray,
    next_row: np.ndarray,
    low: np.ndarray,
    high: np.ndarray,
    opens: np.ndarray,
    edges: np.ndarray,
) -> None:
    """Fill in each window's words, as low and high bits, and whether it opens another document in its partition.

    ``edges`` gets each partition's first and last document.
    """
    # Indices are unsigned, so that numba does not test each for counting from the end.
    length, nowhere = np.uint64(low.shape[1]), len(edges)
    for run, document in enumerate(documents):
        end = np.uint64(starts[run + 1])
        for i in range(np.uint64(starts[run]), end):
            if partition[i] == nowhere:
                continue
            own = np.uint64(partition[i])
            row = np.uint64(next_row[own])
            next_row[own] += 1
            for step in range(length):
                word = words[i + step] if i + step < end else RARE
                low[row, step], high[row, step] = word & 0xFFFF, word >> 16
            if edges[own, 0] < 0:
                edges[own, 0] = edges[own, 1] = document
            opens[row], edges[own, 1] = document != edges[own, 1], document


def _unpacked_windows(parcels: list[Arrays]) -> tuple[np.ndarray, np.ndarray]:
    """The windows, and for each a number that changes when the document does."""
    windows = np.left_shift(_as_matrix([parcel["high"] for parcel in parcels]), 16, dtype=np.int32)
    windows |= _as_matrix([parcel["low"] for parcel in parcels])
    opens, row, last_document = np.concatenate([parcel["opens"].to_numpy() for parcel in parcels]), 0, -1
    for parcel in parcels:
        if len(parcel["opens"]):
            first, last = parcel["edges"].to_pylist()
            opens[row], row, last_document = first != last_document, row + len(parcel["opens"]), last
    return windows, np.cumsum(opens, dtype=np.int32)


def _count_windows(windows: np.ndarray, documents: np.ndarray, min_count: int) -> Iterator[Level]:
    """The n-grams of two or more words that the windows begin with at least ``min_count`` times."""
    rows = np.arange(len(windows), dtype=np.int32)
    prefixes = windows[:, 0].copy()
    for column in range(1, windows.shape[1]):
        rows, keys, distinct = _likely_frequent(windows, rows, prefixes, column, min_count)
        prefixes, examples = _number_keys(keys, distinct)
        frequency, spread_over = _count_numbers(prefixes, documents.take(rows), len(examples))
        frequent = np.flatnonzero(frequency >= min_count)
        yield Level(windows[rows[examples[frequent]], : column + 1], frequency[frequent], spread_over[frequent])


@kernel
def _likely_frequent(
    windows: np.ndarray, rows: np.ndarray, prefixes: np.ndarray, column: int, min_count: int
) -> tuple[np.ndarray, np.ndarray, np.int64]:
    """Extend each row's prefix by a word, and drop the keys that are surely rare.

    Keys that share a counter add up, so a counter never understates. Most keys are rare, and this spares them the
    exact table, which then fits the processor's cache. Also returns a guess at the number of distinct keys left.
    """
    bits = bits_for(len(rows) // 2)
    counters = np.zeros(1 << bits, np.uint8)
    keys = np.empty(len(rows), np.int64)
    kept = np.empty(len(rows), np.int32)
    count = 0
    for i in range(len(rows)):
        word = windows[rows[i], column]
        keys[count] = pair_key(prefixes[i], word)
        kept[count] = rows[i]
        count += word != RARE
    for i in range(count):
        counter = spread(keys[i], bits)
        counters[counter] += counters[counter] < SKETCH_CEILING

    floor = min(min_count, SKETCH_CEILING)
    survivors = 0
    for i in range(count):
        keys[survivors] = keys[i]
        kept[survivors] = kept[i]
        survivors += counters[spread(keys[i], bits)] >= floor
    full_counters = np.int64(0)
    for counted in counters:
        full_counters += counted >= floor
    return kept[:survivors], keys[:survivors], 2 * full_counters


@kernel
def _number_keys(keys: np.ndarray, expected: np.int64) -> tuple[np.ndarray, np.ndarray]:
    """Each key's number, and where each number first stands."""
    numbers = np.empty(len(keys), np.int32)
    while True:
        bits = bits_for(int(expected))
        room = 1 << (bits - 1)
        table = np.full(1 << bits, EMPTY, np.int64)
        number_at = np.empty(1 << bits, np.int32)
        examples = np.empty(room + 1, np.int32)
        count = 0
        for i in range(len(keys)):
            slot = slot_of(table, bits, keys[i])
            if table[slot] == EMPTY:
                table[slot], number_at[slot], examples[count] = keys[i], count, i
                count += 1
                if count > room:
                    break
            numbers[i] = number_at[slot]
        if count <= room:
            return numbers, examples[:count]
        expected = np.int64(4 * room)


@kernel
def _count_numbers(numbers: np.ndarray, documents: np.ndarray, count: int) -> tuple[np.ndarray, np.ndarray]:
    """Each number's frequency, and in how many documents it stands. They come in corpus order."""
    frequency, seen_in = np.zeros(count, np.int64), np.zeros(count, np.int64)
    last = np.full(count, -1, np.int32)
    for i, number in enumerate(numbers):
        frequency[number] += 1
        seen_in[number] += last[number] != documents[i]
        last[number] = documents[i]
    return frequency, seen_in
