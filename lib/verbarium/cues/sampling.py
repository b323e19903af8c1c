"""Which verbs become events, and which part of the split each one joins."""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from verbarium.compute.arrays import as_mask, whole
from verbarium.compute.hashing import rehash
from verbarium.config import EventSettings
from verbarium.cues.events import PARTS

LARGEST_KEY = 2**64 - 1
SPLIT_SALT = 0x5B117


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


def event_keys(file_salt: int, verbs_before: int, count: int) -> np.ndarray:
    """Keys for consecutive verbs of a file. The sample is the smallest keys, and training goes in their order."""
    return rehash(np.arange(verbs_before, verbs_before + count, dtype=np.uint64), file_salt)


def split(sentence_hashes: np.ndarray, settings: EventSettings, seed: int) -> np.ndarray:
    """Each event's part, as an index into ``PARTS``."""
    draw = (rehash(sentence_hashes, seed ^ SPLIT_SALT) >> np.uint64(11)) / 2.0**53
    part = np.full(len(draw), PARTS.index("train"), np.int8)
    part[draw < settings.test + settings.validation] = PARTS.index("validation")
    part[draw < settings.test] = PARTS.index("test")
    return part
