"""Which verbs become events, and which part of the split each one joins.

A verb's key is a hash of the seed, its sentence as written and its place there, so copies of a sentence share their
keys. The sample is the verbs with the smallest keys, and training goes in their order.
"""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from typing import Generic, NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from verbarium.compute.arrays import Arrays, as_mask, offsets_of, whole
from verbarium.compute.hashing import hash_strings, rehash
from verbarium.config import EventSettings
from verbarium.cues.copies import number_copies
from verbarium.cues.events import PARTS
from verbarium.files.bundles import read_bundle, write_bundle
from verbarium.files.location import Location
from verbarium.parallel import Engine, Item, Result, partition_by_hash, partitioned, rows_in

LARGEST_KEY = 2**64 - 1
SPLIT_SALT = 0x5B117
BIN_BITS = 12
BIN_SHIFT = np.uint64(64 - BIN_BITS)
VERBS_IN_A_PARTITION = 3_000_000
MOST_REPEATED = 50


class Choice(NamedTuple):
    """Among the verbs of one item, counted from 0."""

    rows: np.ndarray
    """Those in the sample, in rising order."""
    keys: np.ndarray
    most_repeated: dict[int, int]
    """A verb of each sentence that is among the corpus's most repeated, and how often the sentence occurs."""


@dataclass(frozen=True)
class Sample(Generic[Result]):
    gathered: list[Result]
    last_key: int
    candidates: int
    """Verbs that could have been drawn."""
    repeats: int
    """Verbs that pass the filters and stand in a further copy of a sentence."""


class _Partition(NamedTuple):
    """The candidates among the verbs in one range of keys."""

    file: Location
    in_bins: np.ndarray
    repeats: int
    most_repeated: list[tuple[int, int, int, int]]
    """Copies, key, item and row."""


def eligible(verbs: pa.Table, settings: EventSettings) -> tuple[np.ndarray, dict[str, int]]:
    """Which verbs pass the filters, and how many each filter stopped."""
    lexemes, words = whole(verbs[settings.lexeme]), verbs["sentence_words"].to_numpy()
    unnamed = as_mask(pc.equal(lexemes.dictionary, ""))
    filters = {f"no {settings.lexeme}": unnamed[lexemes.indices.to_numpy()]}
    if settings.min_words:
        filters[f"sentence under {settings.min_words} words"] = words < settings.min_words
    if settings.max_words:
        filters[f"sentence over {settings.max_words} words"] = words > settings.max_words

    passed = np.ones(len(verbs), bool)
    left_out = {}
    for reason, stopped in filters.items():
        left_out[reason] = int(np.count_nonzero(passed & stopped))
        passed &= ~stopped
    return passed, left_out


def verb_keys(verbs: pa.Table, seed: int) -> np.ndarray:
    return rehash(verbs["sentence_hash"].to_numpy() + verbs["offset"].to_numpy().astype(np.uint64), seed)


def split(sentence_hashes: np.ndarray, settings: EventSettings, seed: int) -> np.ndarray:
    """Each event's part, as an index into ``PARTS``."""
    draw = (rehash(sentence_hashes, seed ^ SPLIT_SALT) >> np.uint64(11)) / 2.0**53
    part = np.full(len(draw), PARTS.index("train"), np.int8)
    part[draw < settings.test + settings.validation] = PARTS.index("validation")
    part[draw < settings.test] = PARTS.index("test")
    return part


@dataclass(frozen=True)
class Sampler(Generic[Item]):
    settings: EventSettings
    seed: int
    read: Callable[[Item], Iterable[pa.Table]]
    """An item's tables of verbs."""

    def draw(
        self, engine: Engine, items: Sequence[Item], verbs: int, gather: Callable[[int, Choice], Result]
    ) -> Sample[Result]:
        """Bring copies together by their keys, and send what is chosen back to be gathered from each item."""
        find = partial(self._find_candidates, engine.scratch / "candidates")
        count = math.ceil(verbs / VERBS_IN_A_PARTITION)
        partitions = engine.exchange("Finding repeats", partial(self._by_key, count), items, find, count)
        files, in_bins = [each.file for each in partitions], np.sum([each.in_bins for each in partitions], axis=0)
        last_key = self._last_key(engine, files, np.cumsum(in_bins))
        repeated = sorted((row for each in partitions for row in each.most_repeated), reverse=True)[:MOST_REPEATED]
        hand_over = partial(_hand_over, gather, repeated)
        gathered = engine.exchange("Gathering contexts", partial(_by_item, last_key), files, hand_over, len(items))
        return Sample(gathered, last_key, int(in_bins.sum()), sum(each.repeats for each in partitions))

    def _by_key(self, partitions: int, item: Item) -> list[Arrays]:
        tables, before = [], 0
        for verbs in self.read(item):
            rows = np.flatnonzero(eligible(verbs, self.settings)[0])
            columns = {
                "key": verb_keys(verbs, self.seed).take(rows),
                "row": (rows + before).astype(np.uint32),
                "reading": self._readings(verbs).take(rows),
                "opens_sentence": np.diff(verbs["in_piece"].to_numpy().take(rows), prepend=-1) != 0,
            }
            tables.append(pa.table(columns))
            before += len(verbs)
        table = pa.concat_tables(tables).combine_chunks()
        return partitioned(table, partition_by_hash(table["key"].to_numpy(), partitions), partitions)

    def _readings(self, verbs: pa.Table) -> np.ndarray:
        """Short hashes of how each verb was tagged, and then of its document's id."""
        lexemes, documents = (_hashed(whole(verbs[name])) for name in (self.settings.lexeme, "document_id"))
        tagging = rehash(lexemes + verbs["label_number"].to_numpy().astype(np.uint64), self.seed)
        return tagging.astype(np.uint32) << 16 | documents.astype(np.uint16)

    def _find_candidates(self, folder: Location, number: int, parcels: list[Arrays]) -> _Partition:
        verbs, item_starts = rows_in(parcels), offsets_of(np.array([len(parcel["key"]) for parcel in parcels]))
        keys, rows = verbs["key"].to_numpy(), verbs["row"].to_numpy()
        copies = number_copies(keys, verbs["reading"].to_numpy())
        is_repeat = copies.numbers > 0

        repeated = np.flatnonzero((copies.totals > 1) & ~is_repeat & as_mask(whole(verbs["opens_sentence"])))
        repeated = repeated[np.lexsort((keys[repeated], copies.totals[repeated]))[-MOST_REPEATED:]]
        items = np.searchsorted(item_starts, repeated, side="right") - 1
        columns = (copies.totals[repeated], keys[repeated], items, rows[repeated])
        most_repeated = list(zip(*(column.tolist() for column in columns), strict=True))

        if self.settings.repeats == "all":
            keys = np.where(is_repeat, rehash(keys + copies.numbers, self.seed), keys)
        else:
            kept = np.flatnonzero(~is_repeat)
            keys, rows, item_starts = keys.take(kept), rows.take(kept), np.searchsorted(kept, item_starts)
        file = write_bundle(folder / f"{number:05}.arrow", {"key": keys, "row": rows, "item_starts": item_starts})
        in_bins = np.bincount((keys >> BIN_SHIFT).view(np.int64), minlength=1 << BIN_BITS)
        return _Partition(file, in_bins, int(np.count_nonzero(is_repeat)), most_repeated)

    def _last_key(self, engine: Engine, files: list[Location], up_to_bin: np.ndarray) -> int:
        """The key that closes the sample. Its bin is found first."""
        size = self.settings.sample
        if size == "all" or up_to_bin[-1] <= size:
            return LARGEST_KEY
        last_bin = int(np.searchsorted(up_to_bin, size))
        found = engine.map("Drawing the sample", partial(_keys_in_bin, last_bin), files)
        return int(np.sort(np.concatenate(found))[size - up_to_bin[last_bin] - 1])


def _hashed(names: pa.DictionaryArray) -> np.ndarray:
    return hash_strings(names.dictionary).take(names.indices.to_numpy())


def _keys_in_bin(wanted: int, file: Location) -> np.ndarray:
    keys = read_bundle(file)["key"].to_numpy()
    return keys[keys >> BIN_SHIFT == wanted]


def _by_item(last_key: int, file: Location) -> list[Arrays]:
    candidates = read_bundle(file)
    kept = np.flatnonzero(candidates["key"].to_numpy() <= np.uint64(last_key))
    columns = {name: candidates[name].take(kept) for name in ("key", "row")}
    bounds = np.searchsorted(kept, candidates["item_starts"].to_numpy())
    return [{name: column[start:end] for name, column in columns.items()} for start, end in pairwise(bounds)]


def _hand_over(
    gather: Callable[[int, Choice], Result], repeated: list[tuple[int, int, int, int]], item: int, parcels: list[Arrays]
) -> Result:
    chosen = rows_in(parcels)
    order = np.argsort(chosen["row"].to_numpy())
    rows, keys = (chosen[name].to_numpy().take(order) for name in ("row", "key"))
    own = {row: copies for copies, _, its_item, row in repeated if its_item == item}
    return gather(item, Choice(rows.astype(np.int64), keys, own))
