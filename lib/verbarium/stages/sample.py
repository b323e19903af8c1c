"""Drawing the sample of events, and storing their contexts."""

from collections import Counter
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
import pyarrow as pa

from verbarium.compute.arrays import tallied, whole
from verbarium.config import EventSettings
from verbarium.cues.contexts import Sentences
from verbarium.cues.events import PARTS
from verbarium.cues.sampling import LARGEST_KEY, eligible, event_keys, split
from verbarium.cues.texts import Text, joined
from verbarium.cues.vocabulary import lexeme_names
from verbarium.engine.spark import Workers
from verbarium.files.bundles import pack, read_buffer, unpack, write_table
from verbarium.files.checksums import fingerprint
from verbarium.files.location import Location
from verbarium.store.piece_arrays import sentences_of, verb_table
from verbarium.store.piece_files import PieceStore
from verbarium.store.places import PlacedPiece

BIN_BITS = 12
BIN_SHIFT = np.uint64(64 - BIN_BITS)
CONTEXT_ARRAYS = ("words", "starts", "spellings")
TALLY_KEYS = ["part", "lexeme", "label"]


class Draw(NamedTuple):
    """Some pieces, the sample's last key, and where to store their events and the tallies of those."""

    pieces: list[PlacedPiece]
    last_key: int
    events: Location
    tallies: Location


class Drawn(NamedTuple):
    events: int
    training_words: int
    left_out: Counter[str]


@dataclass(frozen=True)
class Sampler:
    store: PieceStore
    settings: EventSettings
    seed: int

    def find_last_key(self, groups: list[list[PlacedPiece]], workers: Workers) -> int:
        """The key that exactly ``sample`` events do not exceed: first its bin, then its place there."""
        sample = self.settings.sample
        if sample == "all" or sum(placed.piece.verbs for group in groups for placed in group) <= sample:
            return LARGEST_KEY
        up_to = np.cumsum(np.sum(workers.map("Sizing the sample", self._bin_keys, groups), axis=0))
        if up_to[-1] <= sample:
            return LARGEST_KEY
        last_bin = int(np.searchsorted(up_to, sample))
        found = workers.map("Drawing the sample", self._keys_in_bin, [(group, last_bin) for group in groups])
        return int(np.sort(np.concatenate(found))[sample - up_to[last_bin] - 1])

    def draw(self, job: Draw) -> Drawn:
        """Nothing is stored if no event is drawn."""
        pieces, last_key, where, tallies_file = job
        tables, contexts, left_out = [], [], Counter[str]()
        for placed in pieces:
            verbs, keys, passed, stopped = self._candidates(placed)
            chosen = np.flatnonzero(passed & (keys <= np.uint64(last_key)))
            left_out.update(stopped | {"not sampled": int(np.count_nonzero(passed)) - len(chosen)})
            if len(chosen):
                sentences = sentences_of(self.store.read(placed.piece, "tokens"))
                table, text = uncoded_events(placed, verbs.take(chosen), keys[chosen], sentences, self.settings.lexeme)
                tables.append(table)
                contexts.append(text)
        if not tables:
            return Drawn(0, 0, left_out)

        events, text = pa.concat_tables(tables), joined(contexts)
        part = split(events["sentence_hash"].to_numpy(), self.settings, self.seed)
        events = events.append_column("part", pa.array(part))
        arrays = {name: events[name] for name in events.column_names}
        where.write_bytes(pack(arrays | {name: getattr(text, name) for name in CONTEXT_ARRAYS}))
        training_words = int(np.diff(text.starts)[part == PARTS.index("train")].sum())
        write_table(tallies_file, tallied(events, TALLY_KEYS))
        return Drawn(len(events), training_words, left_out)

    def _candidates(self, placed: PlacedPiece) -> tuple[pa.Table, np.ndarray, np.ndarray, dict[str, int]]:
        verbs = verb_table(self.store.read(placed.piece, "verbs"))
        salt = int(fingerprint(self.seed, placed.file_signature), 16)
        return verbs, event_keys(salt, placed.verbs_before, len(verbs)), *eligible(verbs, self.settings)

    def _eligible_keys(self, pieces: list[PlacedPiece]) -> np.ndarray:
        return np.concatenate([keys[passed] for _, keys, passed, _ in map(self._candidates, pieces)])

    def _bin_keys(self, pieces: list[PlacedPiece]) -> np.ndarray:
        return np.bincount((self._eligible_keys(pieces) >> BIN_SHIFT).astype(np.int64), minlength=1 << BIN_BITS)

    def _keys_in_bin(self, job: tuple[list[PlacedPiece], int]) -> np.ndarray:
        keys = self._eligible_keys(job[0])
        return keys[keys >> BIN_SHIFT == job[1]]


def uncoded_events(
    placed: PlacedPiece, verbs: pa.Table, keys: np.ndarray, sentences: Sentences, lexeme_kind: str
) -> tuple[pa.Table, Text]:
    """The verbs as events whose lexeme is still a name, and their contexts."""
    sentence = verbs["sentence"].to_numpy()
    lexemes = whole(verbs[lexeme_kind])
    events = {
        "key": keys,
        "sentence_hash": sentences.text(sentence).hashes(),
        "file": np.full(len(verbs), placed.file, np.int32),
        "sentence": placed.sentence_numbers(verbs),
        "line": placed.line_numbers(verbs),
        "position": verbs["position"],
        "label": verbs["label"],
        "lexeme": lexeme_names(lexemes.dictionary).take(lexemes.indices),
    }
    return pa.table(events), sentences.contexts(sentence, whole(verbs["members"]))


def read_sample(where: Location) -> tuple[pa.Table, Text]:
    """The events that ``Sampler.draw`` stored, and their contexts."""
    arrays = unpack(read_buffer(where))
    words, starts, spellings = (arrays.pop(name) for name in CONTEXT_ARRAYS)
    return pa.table(arrays), Text(words.to_numpy(), starts.to_numpy(), spellings)


def training_contexts(where: Location, events_before: int) -> Text:
    """Each sentence is a document, whose number no other file of the sample uses."""
    events, contexts = read_sample(where)
    opens = (np.diff(events["file"], prepend=-1) != 0) | (np.diff(events["sentence"], prepend=0) != 0)
    sentences = np.cumsum(opens, dtype=np.int32) + events_before
    return replace(contexts, documents=sentences).select(events["part"].to_numpy() == PARTS.index("train"))
