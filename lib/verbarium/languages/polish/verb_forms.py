"""An index of the dictionary's verb forms, which spares nearly every type a look-up.

A look-up takes 20 microseconds, and a web corpus has millions of types. The index tells in a few nanoseconds whether a
word may be a verb, and whether a tagger's reading of it is the only one. Building it takes half a minute, so it is
kept with the compiled kernels, and until a large corpus comes, only the part for the words at hand is built.
The dictionary cannot list its verbs, so they are found by putting prefixes to "roots.txt".
"""

import threading
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache
from importlib.metadata import version
from importlib.resources import files

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from verbarium.compute.caches import cache_folder
from verbarium.compute.hashing import hash_strings, mix
from verbarium.compute.jit import inlined, kernel
from verbarium.errors import VerbariumError
from verbarium.files.bundles import read_bundle, write_bundle
from verbarium.files.location import Location
from verbarium.languages.polish import dictionary
from verbarium.languages.polish import kinds as k
from verbarium.parallel import grouped
from verbarium.progress import log
from verbarium.provenance import source_digest

FLEXEMES = ("fin", "praet", "bedzie", "inf")
SLOT_BITS = 21
# A slot holds the high bits of a form's hash, and below them those of its only reading, or else SEVERAL.
READING = np.uint64((1 << 24) - 1)
SEVERAL = np.uint64(0)
NO_VERB, DOUBTFUL, CONFIRMED = range(3)
WORDS_THAT_REPAY_THE_INDEX = 100_000
ENTRIES_AT_A_TIME = 20_000
_building = threading.Lock()
_words_met = 0


def look_up(words: pa.Array, lemmas: np.ndarray, kinds: np.ndarray, traits: np.ndarray) -> np.ndarray:
    """For words and their hashed lemmas: ``NO_VERB`` as far as the index knows, ``DOUBTFUL`` or ``CONFIRMED``."""
    global _words_met
    with _building:
        _words_met += len(words)
        is_worth_it = _words_met > WORDS_THAT_REPAY_THE_INDEX or ((stored := _stored()) and stored.exists())
        slots = _whole_index() if is_worth_it else _index_of(_readings_of(words))
    return _look_up(slots, hash_strings(words), lemmas, kinds, traits)


@cache
def _stored() -> Location | None:
    folder = cache_folder("polish-verb-forms", f"{source_digest(__name__)}-{version('morfeusz2')}")
    return Location.of(folder / "index.arrow") if folder else None


@cache
def _whole_index() -> np.ndarray:
    if (stored := _stored()) and stored.exists():
        return read_bundle(stored)["slots"].to_numpy()
    log.info("Indexing the dictionary's verbs, which is done once")
    slots = _index_of(entry for verb in sorted(_possible_verbs()) for entry in dictionary.forms(verb, FLEXEMES))
    if stored:
        with suppress(OSError, VerbariumError):  # a full disk costs only building it again
            write_bundle(stored, {"slots": slots})
    return slots


@cache
def _possible_verbs() -> frozenset[str]:
    roots = (files(__package__) / "roots.txt").read_text("utf-8").partition("\n")[2].split()
    return frozenset(prefix + root for prefix in ("", *dictionary.PREFIXES.split()) for root in roots)


def _readings_of(words: pa.Array) -> Iterator[tuple[str, dictionary.Reading]]:
    """The entries that the whole index has for these words."""
    for word in filter(str.isalpha, pc.unique(pc.utf8_lower(words)).to_pylist()):
        for reading in dictionary.readings(word, whole_only=True):
            if reading.tag.startswith(FLEXEMES) and reading.lemma in _possible_verbs():
                yield word, reading


def _index_of(entries: Iterable[tuple[str, dictionary.Reading]]) -> np.ndarray:
    slots = np.zeros(1 << SLOT_BITS, np.uint64)
    for found in grouped(entries, lambda _: 1, ENTRIES_AT_A_TIME):
        words, readings = zip(*found, strict=True)
        lemmas = hash_strings(pa.array([reading.lemma for reading in readings]))
        # Neither an unusual reading nor a homograph's confirms the tagger.
        shared = dictionary.homographs(set(words), FLEXEMES)
        kinds = np.array([it.kind * (it.is_usual and word not in shared) for word, it in found], np.uint8)
        traits = np.array([reading.traits for reading in readings], np.int32)
        for spelt in (words, map(str.capitalize, words)):
            _enter(slots, hash_strings(pa.array(list(spelt))), lemmas, kinds, traits)
    slots.flags.writeable = False
    return slots


@inlined
def _slot_of(slots: np.ndarray, word: np.uint64) -> np.uint64:
    slot = word >> np.uint64(64 - SLOT_BITS)
    while slots[slot] and (slots[slot] ^ word) > READING:
        slot = (slot + np.uint64(1)) % np.uint64(1 << SLOT_BITS)
    return slot


@inlined
def _entry(word: np.uint64, lemma: np.uint64, kind: int, traits: int) -> np.uint64:
    """A non-past form's person and number are part of its reading. An l-form's come from its ending."""
    told = traits & (k.ASPECT | k.PERSON | k.AGREEMENT if kind == k.NON_PAST else k.ASPECT)
    return word & ~READING | mix(mix(lemma, np.uint64(kind)), np.uint64(told)) & READING | np.uint64(1)


@kernel
def _enter(slots: np.ndarray, words: np.ndarray, lemmas: np.ndarray, kinds: np.ndarray, traits: np.ndarray) -> None:
    for i, word in enumerate(words):
        slot, entry = _slot_of(slots, word), _entry(word, lemmas[i], kinds[i], traits[i])
        slots[slot] = entry if not slots[slot] or slots[slot] == entry else word & ~READING | SEVERAL


@kernel
def _look_up(
    slots: np.ndarray, words: np.ndarray, lemmas: np.ndarray, kinds: np.ndarray, traits: np.ndarray
) -> np.ndarray:
    found = np.empty(len(words), np.uint8)
    for i, word in enumerate(words):
        held = slots[_slot_of(slots, word)]
        if not held:
            found[i] = NO_VERB
        else:
            found[i] = CONFIRMED if held == _entry(word, lemmas[i], kinds[i], traits[i]) else DOUBTFUL
    return found
