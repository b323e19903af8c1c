"""Forms as sparse binary vectors of letter n-grams, and the way back from a chain of n-grams to a form."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from functools import cached_property

import numpy as np
from scipy import sparse

from verbarium.compute.arrays import offsets_of

BOUNDARY = "#"
# Stands for a # inside a form, which is a letter and no boundary.
LITERAL_HASH = "\uf023"
LAST_CHARACTER = chr(0x10FFFF)


def ngrams(form: str, size: int = 3) -> list[str]:
    """The form's n-grams in order.

    >>> ngrams("vocat")
    ['#vo', 'voc', 'oca', 'cat', 'at#']
    """
    padded = BOUNDARY + form.replace(BOUNDARY, LITERAL_HASH) + BOUNDARY
    return [padded[at : at + size] for at in range(max(len(padded) - size, 0) + 1)]


def _incidence(rows: list[list[int]], width: int) -> sparse.csr_array:
    starts = offsets_of(np.array([len(row) for row in rows], np.int32), np.int32)
    columns = np.array([column for row in rows for column in row], np.int32)
    return sparse.csr_array((np.ones(len(columns)), columns, starts), (len(rows), width))


class Cues:
    """An inventory of n-grams, and of *slots*: n-grams at the places in a form where they were met.

    Both are sorted, so the slots that can follow any one slot are neighbours.
    """

    def __init__(self, slots: Iterable[tuple[int, str]], size: int = 3) -> None:
        self.slots, self.size = sorted(set(slots)), size
        self.names = sorted({name for _, name in self.slots})
        self._ids = {name: at for at, name in enumerate(self.names)}
        self.cue_of_slot = np.array([self._ids[name] for _, name in self.slots], np.int32)

    @classmethod
    def of(cls, forms: Iterable[str], size: int = 3) -> "Cues":
        return cls((slot for form in forms for slot in enumerate(ngrams(form, size))), size)

    def __len__(self) -> int:
        return len(self.names)

    def matrix(self, forms: Sequence[str]) -> sparse.csr_array:
        """Forms × cues, 1 where the form has the cue. N-grams outside the inventory are left out."""
        ids = self._ids
        rows = [sorted({ids[cue] for cue in ngrams(form, self.size) if cue in ids}) for form in forms]
        return _incidence(rows, len(self))

    def slot_matrix(self, forms: Sequence[str]) -> sparse.csr_array:
        """Forms × slots, for the forms that the inventory was made of."""
        ids = {slot: at for at, slot in enumerate(self.slots)}
        return _incidence([[ids[slot] for slot in enumerate(ngrams(form, self.size))] for form in forms], len(ids))

    def _starting_with(self, place: int, prefix: str) -> tuple[int, int]:
        return bisect_left(self.slots, (place, prefix)), bisect_left(self.slots, (place, prefix + LAST_CHARACTER))

    @cached_property
    def successors(self) -> np.ndarray:
        """The range of slots that can follow each slot, (-1, -1) if it ends a form; last, those that start one."""
        ranges = [
            (-1, -1) if name.endswith(BOUNDARY) else self._starting_with(place + 1, name[1:])
            for place, name in self.slots
        ]
        return np.array([*ranges, self._starting_with(0, BOUNDARY)], np.int32)

    def spell(self, chains: np.ndarray) -> np.ndarray:
        """The forms that chains of cues spell, along the last axis. -1 pads a chain."""
        heads = np.array([*(name[1:-1] for name in self.names), ""])
        letters = np.array([*(name[-1].replace(BOUNDARY, "") for name in self.names), ""])
        tails = letters[chains].view(f"U{chains.shape[-1]}")[..., 0]
        return np.strings.replace(np.strings.add(heads[chains[..., 0]], tails), LITERAL_HASH, BOUNDARY)
