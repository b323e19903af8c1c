"""Runs of words within which n-grams are formed: sentences, or the contexts of verbs."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pyarrow as pa

from verbarium.compute.arrays import offsets_of
from verbarium.compute.jit import kernel


@dataclass(frozen=True)
class Text:
    """Run ``r`` is the words ``spellings[words[starts[r]:starts[r + 1]]]``."""

    words: np.ndarray
    starts: np.ndarray
    spellings: pa.StringArray
    documents: np.ndarray | None = None
    """int32 for each run, never decreasing over a corpus. Only document frequencies need it."""

    def __len__(self) -> int:
        return len(self.starts) - 1

    def compacted(self) -> "Text":
        """The same text without the spellings that it does not use."""
        words, used = _renumber(self.words, len(self.spellings))
        return Text(words, self.starts, self.spellings.take(used), self.documents)

    def select(self, chosen: np.ndarray) -> "Text":
        """The runs that a mask chooses."""
        lengths = np.diff(self.starts)
        documents = None if self.documents is None else self.documents[chosen]
        return Text(self.words[np.repeat(chosen, lengths)], offsets_of(lengths[chosen]), self.spellings, documents)


def joined(texts: Sequence[Text]) -> Text:
    """The texts one after another, with each spelling listed once."""
    encoded = pa.concat_arrays([text.spellings for text in texts]).dictionary_encode()
    bounds = offsets_of(np.array([len(text.spellings) for text in texts]))
    codes = encoded.indices.to_numpy()
    documents = [text.documents for text in texts if text.documents is not None]
    return Text(
        np.concatenate([codes[base:].take(text.words) for base, text in zip(bounds, texts, strict=False)]),
        offsets_of(np.concatenate([np.diff(text.starts) for text in texts])),
        encoded.dictionary,
        np.concatenate(documents) if documents else None,
    )


@kernel
def _renumber(words: np.ndarray, spelling_count: int) -> tuple[np.ndarray, np.ndarray]:
    number = np.full(spelling_count, -1, np.int32)
    used = np.empty(spelling_count, np.int32)
    renumbered = np.empty(len(words), np.int32)
    count = 0
    for i in range(len(words)):
        if number[words[i]] < 0:
            number[words[i]] = count
            used[count] = words[i]
            count += 1
        renumbered[i] = number[words[i]]
    return renumbered, used[:count]
