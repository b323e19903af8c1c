"""Exact n-gram counts in parallel. The driver sees no word: tasks exchange Arrow files in a shared folder."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, partial

import numpy as np
import pyarrow as pa

from verbarium.compute.arrays import offsets_of
from verbarium.compute.hashing import hash_strings
from verbarium.cues.counting import RARE, Level, count_windows, cut_windows, merge_tallies, tally_words
from verbarium.cues.texts import Text
from verbarium.cues.vocabulary import NGRAM_COUNTS, contenders
from verbarium.engine.spark import Workers
from verbarium.files.bundles import pack, read_buffer, receive, send, send_rows, unpack, write_table
from verbarium.files.location import Location

TextSource = Callable[[], Text]
WORDS_PER_BUCKET = 16_000_000
WORDS_PER_PARTITION = 2_500_000


def count_ngrams(
    workers: Workers,
    sources: Sequence[TextSource],
    word_count: int,
    work: Location,
    max_length: int,
    min_count: int,
    top: int | None = None,
) -> list[Location]:
    """Count the n-grams that occur ``min_count`` times, into ``NGRAM_COUNTS`` tables. No n-gram is in two.

    Each source gives the same text whenever it is called, with each spelling listed once (see ``texts.joined``).
    ``word_count`` is roughly their total length. With ``top``, a file keeps only the n-grams that could rank that
    high in their length by document frequency.
    """
    plan = _Plan(
        work,
        len(sources),
        _shares(word_count, WORDS_PER_BUCKET, workers.slots),
        _shares(word_count, WORDS_PER_PARTITION, workers.slots),
        max_length,
        min_count,
        top,
    )
    numbered = list(enumerate(sources))
    workers.map("Counting words", plan.tally_source, numbered)
    frequent_words = workers.map("Merging word counts", plan.merge_bucket, range(plan.buckets))
    if max_length == 1:
        return plan.files("word-counts", plan.buckets)
    workers.map("Forming n-grams", partial(plan.cut_source, offsets_of(np.array(frequent_words))), numbered)
    workers.map("Counting n-grams", plan.count_partition, range(plan.partitions))
    return plan.files("word-counts", plan.buckets) + plan.files("counts", plan.partitions)


def _shares(words: int, words_each: int, slots: int) -> int:
    """As many shares as the size calls for; and once there are several, a multiple of the tasks that run at once."""
    needed = math.ceil(words / words_each)
    return 1 if needed <= 1 else math.ceil(needed / slots) * slots


@dataclass
class _Plan:
    work: Location
    sources: int
    buckets: int
    partitions: int
    max_length: int
    min_count: int
    top: int | None

    def file(self, kind: str, number: int) -> Location:
        return self.work / f"{kind}-{number}.arrow"

    def files(self, kind: str, count: int) -> list[Location]:
        return [self.file(kind, number) for number in range(count)]

    def tally_source(self, numbered: tuple[int, TextSource]) -> None:
        text = numbered[1]()
        documents = np.zeros(len(text), np.int32) if text.documents is None else text.documents
        tallies = tally_words(np.array(text.words), np.array(text.starts), np.array(documents), len(text.spellings))
        used = np.flatnonzero(tallies[:, 0]).astype(np.int32)
        words = text.spellings.take(used)
        tally_rows = pa.FixedSizeListArray.from_arrays(tallies[used].ravel(), tallies.shape[1])
        rows = pa.record_batch({"word": words, "index": used, "tally": tally_rows})
        buckets = (hash_strings(words) % np.uint64(self.buckets)).astype(np.int64)
        send_rows(self.file("tallies", numbered[0]), rows, buckets, self.buckets)

    def merge_bucket(self, bucket: int) -> int:
        """Total one bucket of words, number the frequent ones, and tell each source their numbers."""
        shares = receive(self.files("tallies", self.sources), bucket)
        rows = pa.concat_batches(shares)
        encoded = rows["word"].dictionary_encode()
        codes = encoded.indices.to_numpy()
        tallies = rows["tally"].flatten().to_numpy().reshape(-1, rows["tally"].type.list_size)
        frequency, documents = merge_tallies(codes, tallies, len(encoded.dictionary))

        frequent = np.flatnonzero(frequency >= self.min_count)
        number = np.full(len(frequency), RARE, np.int32)
        number[frequent] = np.arange(len(frequent))
        replies = pa.record_batch({"index": rows["index"], "number": number[codes]})
        send(self.file("numbers", bucket), replies, offsets_of(np.array([len(share) for share in shares])))
        spellings = encoded.dictionary.take(frequent)
        self.file("spellings", bucket).write_bytes(pack({"spellings": spellings}))
        unigrams = Level(number[frequent, None], frequency[frequent], documents[frequent])
        self._write_counts(self.file("word-counts", bucket), [unigrams], spellings)
        return len(frequent)

    def cut_source(self, bucket_starts: np.ndarray, numbered: tuple[int, TextSource]) -> None:
        text = numbered[1]()
        number = np.full(len(text.spellings), RARE, np.int32)
        for base, reply in zip(bucket_starts, receive(self.files("numbers", self.buckets), numbered[0]), strict=False):
            in_bucket = reply["number"].to_numpy()
            number[reply["index"].to_numpy()] = np.where(in_bucket == RARE, RARE, in_bucket + base)
        documents = np.empty(0, np.int32) if text.documents is None else np.array(text.documents)
        windows, bounds = cut_windows(
            number.take(text.words), np.array(text.starts), documents, self.max_length, self.partitions
        )
        width = self.max_length + (text.documents is not None)
        rows = pa.record_batch({"window": pa.FixedSizeListArray.from_arrays(windows.ravel(), width)})
        send(self.file("windows", numbered[0]), rows, bounds)

    def count_partition(self, partition: int) -> None:
        shares = [share["window"] for share in receive(self.files("windows", self.sources), partition)]
        windows = np.concatenate([share.flatten().to_numpy() for share in shares]).reshape(-1, shares[0].type.list_size)
        levels = list(count_windows(windows, self.max_length, self.min_count))
        self._write_counts(self.file("counts", partition), levels, self._spellings)

    @cached_property
    def _spellings(self) -> pa.Array:
        files = self.files("spellings", self.buckets)
        return pa.concat_arrays([unpack(read_buffer(file))["spellings"] for file in files])

    def _write_counts(self, where: Location, levels: list[Level], spellings: pa.Array) -> None:
        tables = []
        for level in levels:
            kept, length = contenders(level.documents, self.top), level.words.shape[1]
            starts = np.arange(len(kept) + 1, dtype=np.int32) * length
            words = pa.ListArray.from_arrays(starts, spellings.take(level.words[kept].ravel()))
            columns = [np.full(len(kept), length, np.int8), words, level.frequency[kept], level.documents[kept]]
            tables.append(pa.table(columns, schema=NGRAM_COUNTS))
        write_table(where, pa.concat_tables(tables))
