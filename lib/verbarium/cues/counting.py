"""The kernels of exact n-gram counting.

Words are counted first, and the frequent ones numbered. Every place where two frequent words meet then becomes a
*window* of word numbers. Windows that begin alike go to one partition, which counts each length in turn, extending
only the n-grams that were frequent.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from verbarium.compute.hashing import mix
from verbarium.compute.jit import inlined, kernel
from verbarium.cues.pair_table import EMPTY, bits_for, pair_key, slot_of, spread

RARE = -1
SKETCH_CEILING = 255
FREQUENCY, DOCUMENTS, FIRST_DOCUMENT, LAST_DOCUMENT = range(4)


class Level(NamedTuple):
    """The frequent n-grams of one length."""

    words: np.ndarray
    frequency: np.ndarray
    documents: np.ndarray


@kernel
def tally_words(words: np.ndarray, starts: np.ndarray, documents: np.ndarray, word_count: int) -> np.ndarray:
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
def merge_tallies(words: np.ndarray, tallies: np.ndarray, word_count: int) -> tuple[np.ndarray, np.ndarray]:
    """Frequencies and document frequencies, from tallies in corpus order. A document may span two tallies."""
    frequency = np.zeros(word_count, np.int64)
    documents = np.zeros(word_count, np.int64)
    last_document = np.full(word_count, -1, np.int64)
    for row, word in enumerate(words):
        frequency[word] += tallies[row, FREQUENCY]
        documents[word] += tallies[row, DOCUMENTS] - (tallies[row, FIRST_DOCUMENT] == last_document[word])
        last_document[word] = tallies[row, LAST_DOCUMENT]
    return frequency, documents


@inlined
def _partition_of(first: int, second: int, partitions: int) -> np.int64:
    high = mix(np.uint64(0), np.uint64(pair_key(first, second))) >> np.uint64(32)
    return np.int64((high * np.uint64(partitions)) >> np.uint64(32))


@kernel
def cut_windows(
    words: np.ndarray, starts: np.ndarray, documents: np.ndarray, length: int, partitions: int
) -> tuple[np.ndarray, np.ndarray]:
    """Windows grouped by partition, and the partitions' bounds. Given documents, a window ends with its own."""
    bounds = np.zeros(partitions + 2, np.int64)
    for run in range(len(starts) - 1):
        for i in range(starts[run], starts[run + 1] - 1):
            bounds[_partition_of(words[i], words[i + 1], partitions) + 2] += (words[i] | words[i + 1]) >= 0
    for at in range(2, partitions + 2):
        bounds[at] += bounds[at - 1]

    windows = np.empty((bounds[-1], length + (len(documents) > 0)), np.int32)
    for run in range(len(starts) - 1):
        end = starts[run + 1]
        for i in range(starts[run], end - 1):
            if (words[i] | words[i + 1]) < 0:
                continue
            partition = _partition_of(words[i], words[i + 1], partitions)
            row = bounds[partition + 1]
            bounds[partition + 1] += 1
            for step in range(length):
                windows[row, step] = words[i + step] if i + step < end else RARE
            if len(documents):
                windows[row, length] = documents[run]
    return windows, bounds[:-1]


def count_windows(windows: np.ndarray, length: int, min_count: int) -> Iterator[Level]:
    """The n-grams of two to ``length`` words that the windows begin with at least ``min_count`` times."""
    rows = np.arange(len(windows), dtype=np.int32)
    prefixes = windows[:, 0].copy()
    for column in range(1, length):
        rows, keys, distinct = _likely_frequent(windows, rows, prefixes, column, min_count)
        prefixes, examples, frequency = _number_keys(keys, distinct)
        frequent = np.flatnonzero(frequency >= min_count)
        documents = np.zeros(len(frequency), np.int64)
        if windows.shape[1] > length:
            documents = _count_documents(prefixes, windows[rows, length], len(frequency))
        yield Level(windows[rows[examples[frequent]], : column + 1], frequency[frequent], documents[frequent])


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
def _number_keys(keys: np.ndarray, expected: np.int64) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Each key's number; and for each number, where it first stands and how often it does."""
    numbers = np.empty(len(keys), np.int32)
    while True:
        bits = bits_for(int(expected))
        room = 1 << (bits - 1)
        table = np.full(1 << bits, EMPTY, np.int64)
        number_at = np.empty(1 << bits, np.int32)
        examples = np.empty(room + 1, np.int32)
        frequency = np.zeros(room + 1, np.int64)
        count = 0
        for i in range(len(keys)):
            slot = slot_of(table, bits, keys[i])
            if table[slot] == EMPTY:
                table[slot], number_at[slot], examples[count] = keys[i], count, i
                count += 1
                if count > room:
                    break
            numbers[i] = number_at[slot]
            frequency[number_at[slot]] += 1
        if count <= room:
            return numbers, examples[:count], frequency[:count]
        expected = np.int64(4 * room)


@kernel
def _count_documents(numbers: np.ndarray, documents: np.ndarray, count: int) -> np.ndarray:
    seen_in = np.zeros(count, np.int64)
    last = np.full(count, -1, np.int32)
    for i, number in enumerate(numbers):
        seen_in[number] += last[number] != documents[i]
        last[number] = documents[i]
    return seen_in
