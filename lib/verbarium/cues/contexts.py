"""A verb's context: its sentence's words, less its own group. In a long sentence, only those nearest the verb."""

from dataclasses import dataclass

import numpy as np
import pyarrow as pa

from verbarium.compute.arrays import writable_integers
from verbarium.compute.jit import inlined, kernel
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
        spans = (self.starts[chosen], self.starts[chosen + 1])
        return self._text(*writable_integers(self.words, *spans, np.zeros(len(chosen) + 1), np.empty(0)))

    def contexts(
        self, chosen: np.ndarray, positions: np.ndarray, groups: pa.ListArray, max_words: int | None
    ) -> tuple[Text, np.ndarray]:
        """Each chosen sentence, closed up over the group of its verb at that position; and whether it was cut."""
        words, firsts, ends, *members = writable_integers(
            self.words,
            self.starts[chosen],
            self.starts[chosen + 1],
            groups.offsets.to_numpy(),
            groups.values.to_numpy(),
        )
        verbs = firsts + positions - 1
        cut = _narrow(words, firsts, ends, members[0], members[1], verbs, max_words or len(words))
        return self._text(words, firsts, ends, *members), cut

    def _text(self, *arrays: np.ndarray) -> Text:
        return Text(*_gather(*arrays), self.spellings).compacted()


@inlined
def _is_context(words: np.ndarray, member_starts: np.ndarray, members: np.ndarray, run: int, token: int) -> bool:
    wanted = words[token] != NOT_A_WORD
    for member in range(member_starts[run], member_starts[run + 1]):
        wanted &= members[member] != token
    return wanted


@kernel
def _narrow(
    words: np.ndarray,
    firsts: np.ndarray,
    ends: np.ndarray,
    member_starts: np.ndarray,
    members: np.ndarray,
    verbs: np.ndarray,
    max_words: int,
) -> np.ndarray:
    """Narrow each span that has too many words to those taken in turn from the verb's left and right. Return which."""
    cut = np.zeros(len(verbs), np.bool_)
    for run in range(len(verbs)):
        if ends[run] - firsts[run] <= max_words:
            continue
        left, right, lean, taken = verbs[run], verbs[run] + 1, 0, 0
        while left > firsts[run] or right < ends[run]:
            goes_left = right == ends[run] or (left > firsts[run] and lean <= 0)
            if _is_context(words, member_starts, members, run, left - 1 if goes_left else right):
                if taken == max_words:
                    firsts[run], ends[run], cut[run] = left, right, True
                    break
                taken += 1
                lean += 1 if goes_left else -1
            left, right = (left - 1, right) if goes_left else (left, right + 1)
    return cut


@kernel
def _gather(
    words: np.ndarray, firsts: np.ndarray, ends: np.ndarray, member_starts: np.ndarray, members: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    kept = np.empty((ends - firsts).sum(), np.int32)
    kept_starts = np.zeros(len(firsts) + 1, np.int64)
    count = 0
    for run in range(len(firsts)):
        for token in range(firsts[run], ends[run]):
            kept[count] = words[token]
            count += _is_context(words, member_starts, members, run, token)
        kept_starts[run + 1] = count
    return kept[:count], kept_starts
