"""Which verbs become events, and which part of the split each one joins.

Every verb draws a key. The sample is the verbs with the smallest keys, and training goes in their order.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple, Self

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from verbarium.compute.arrays import as_mask, whole
from verbarium.compute.hashing import rehash
from verbarium.config import EventSettings
from verbarium.cues.events import PARTS
from verbarium.files.checksums import fingerprint
from verbarium.parallel import Engine, Item

LARGEST_KEY = 2**64 - 1
SPLIT_SALT = 0x5B117
BIN_BITS = 12
BIN_SHIFT = np.uint64(64 - BIN_BITS)


class FileVerbs(NamedTuple):
    """Consecutive verbs of one file."""

    table: pa.Table
    file: int
    verbs_before: int


class Choice(NamedTuple):
    rows: np.ndarray
    keys: np.ndarray
    left_out: dict[str, int]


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


@dataclass(frozen=True)
class Sampler:
    settings: EventSettings
    file_salts: list[int]
    last_key: int = LARGEST_KEY

    @classmethod
    def of(cls, settings: EventSettings, seed: int, file_signatures: Iterable[int]) -> Self:
        """Keys follow from a file's content, and differ between its copies."""
        copies, salts = Counter[int](), []
        for signature in file_signatures:
            salts.append(int(fingerprint(seed, (signature, copies[signature])), 16))
            copies[signature] += 1
        return cls(settings, salts)

    def choose(self, verbs: FileVerbs) -> Choice:
        places = np.arange(verbs.verbs_before, verbs.verbs_before + len(verbs.table), dtype=np.uint64)
        keys = rehash(places, self.file_salts[verbs.file])
        passed, stopped = eligible(verbs.table, self.settings)
        rows = np.flatnonzero(passed & (keys <= np.uint64(self.last_key)))
        return Choice(rows, keys[rows], stopped | {"not sampled": int(np.count_nonzero(passed)) - len(rows)})

    def limited_to(
        self, size: int, engine: Engine, read: Callable[[Item], Iterable[FileVerbs]], items: Sequence[Item]
    ) -> Self:
        """The sampler that chooses exactly ``size`` verbs, if there are more. It finds the last key's bin, then it."""
        up_to = np.cumsum(np.sum(engine.map("Sizing the sample", partial(self._count_in_bins, read), items), axis=0))
        if up_to[-1] <= size:
            return self
        last_bin = int(np.searchsorted(up_to, size))
        found = engine.map("Drawing the sample", partial(self._keys_in_bin, read, last_bin), items)
        return replace(self, last_key=int(np.sort(np.concatenate(found))[size - up_to[last_bin] - 1]))

    def _keys(self, stretches: Iterable[FileVerbs]) -> np.ndarray:
        return np.concatenate([self.choose(verbs).keys for verbs in stretches])

    def _count_in_bins(self, read: Callable[[Item], Iterable[FileVerbs]], item: Item) -> np.ndarray:
        return np.bincount((self._keys(read(item)) >> BIN_SHIFT).astype(np.int64), minlength=1 << BIN_BITS)

    def _keys_in_bin(self, read: Callable[[Item], Iterable[FileVerbs]], wanted: int, item: Item) -> np.ndarray:
        keys = self._keys(read(item))
        return keys[keys >> BIN_SHIFT == wanted]


def split(sentence_hashes: np.ndarray, settings: EventSettings, seed: int) -> np.ndarray:
    """Each event's part, as an index into ``PARTS``."""
    draw = (rehash(sentence_hashes, seed ^ SPLIT_SALT) >> np.uint64(11)) / 2.0**53
    part = np.full(len(draw), PARTS.index("train"), np.int8)
    part[draw < settings.test + settings.validation] = PARTS.index("validation")
    part[draw < settings.test] = PARTS.index("test")
    return part
