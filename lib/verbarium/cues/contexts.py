"""A verb's context: its sentence's words, less its own group."""

from dataclasses import dataclass

import numpy as np
import pyarrow as pa

from verbarium.compute.hashing import hash_strings, mix
from verbarium.compute.jit import kernel
from verbarium.cues.texts import Text

NOT_A_WORD = -1


def context_words(types: np.ndarray, is_word: np.ndarray, main_verbs: np.ndarray) -> np.ndarray:
    """Each token's type, or ``NOT_A_WORD`` if contexts leave that out. A main verb is a word however it is spelt."""
    words = np.where(is_word, np.arange(len(is_word), dtype=np.int32), np.int32(NOT_A_WORD)).take(types)
    words[main_verbs] = types[main_verbs]
    return words


@dataclass(frozen=True)
class Sentences:
    """Token ``i`` is the word ``spellings[words[i]]``, or else ``NOT_A_WORD``."""

    words: np.ndarray
    starts: np.ndarray
    spellings: pa.StringArray

    def text(self, chosen: np.ndarray) -> Text:
        """The words of each chosen sentence."""
        return self._without(chosen, np.zeros(len(chosen) + 1, np.int32), np.empty(0, np.int32))

    def hashes(self) -> np.ndarray:
        """A hash of each sentence's words."""
        return _hash_sentences(self.words, self.starts, hash_strings(self.spellings))

    def contexts(self, chosen: np.ndarray, groups: pa.ListArray) -> Text:
        """The words of each chosen sentence, closed up over the tokens of the group that goes with it."""
        return self._without(chosen, groups.offsets.to_numpy(), groups.values.to_numpy())

    def _without(self, chosen: np.ndarray, member_starts: np.ndarray, members: np.ndarray) -> Text:
        # Copies are writable, so one compiled version of the kernel serves every caller.
        arrays = (np.array(array, np.int32) for array in (self.starts, chosen, member_starts, members))
        return Text(*_gather(np.require(self.words, np.int32, "W"), *arrays), self.spellings).compacted()


@kernel
def _gather(
    words: np.ndarray, starts: np.ndarray, chosen: np.ndarray, member_starts: np.ndarray, members: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    room = 0
    for sentence in chosen:
        room += starts[sentence + 1] - starts[sentence]
    kept = np.empty(room, np.int32)
    kept_starts = np.zeros(len(chosen) + 1, np.int64)
    count = 0
    for run, sentence in enumerate(chosen):
        for token in range(starts[sentence], starts[sentence + 1]):
            wanted = words[token] >= 0
            for member in range(member_starts[run], member_starts[run + 1]):
                wanted &= members[member] != token
            kept[count] = words[token]
            count += wanted
        kept_starts[run + 1] = count
    return kept[:count], kept_starts


@kernel
def _hash_sentences(words: np.ndarray, starts: np.ndarray, word_hashes: np.ndarray) -> np.ndarray:
    hashes = np.empty(len(starts) - 1, np.uint64)
    for sentence in range(len(hashes)):
        state = np.uint64(0)
        for token in range(starts[sentence], starts[sentence + 1]):
            if words[token] != NOT_A_WORD:
                state = mix(state, word_hashes[words[token]])
        hashes[sentence] = state
    return hashes
