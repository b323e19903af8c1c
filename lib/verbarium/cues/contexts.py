"""A verb's context: its sentence's words, less its own group."""

from dataclasses import dataclass

import numpy as np
import pyarrow as pa

from verbarium.compute.jit import kernel
from verbarium.cues.texts import Text


@dataclass(frozen=True)
class Sentences:
    """Token ``i`` is the word ``spellings[words[i]]``, or no word if ``words[i]`` is negative."""

    words: np.ndarray
    starts: np.ndarray
    spellings: pa.StringArray

    def text(self, chosen: np.ndarray) -> Text:
        """The words of each chosen sentence."""
        return self._without(chosen, np.zeros(len(chosen) + 1, np.int32), np.empty(0, np.int32))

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
