"""Joining split clitics to their hosts, so that the rules meet one spelling: zrobił by m becomes zrobiłbym."""

from dataclasses import dataclass, replace

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from verbarium.compute.jit import kernel
from verbarium.corpus.tokens import Tokens
from verbarium.languages.polish.kinds import BY, IGNORED, LIGHT, PAST, PERSON, PERSON_CLITIC, WINIEN
from verbarium.languages.polish.words import listed_words, verb_endings

JOINED_TYPES = 2


@dataclass(frozen=True)
class Fused:
    """A batch whose types are the original ones, two for joined clitics, and one for each host with its clitics."""

    types: np.ndarray
    word: pa.Array
    origin: np.ndarray
    """For each type, the original type that gives its lemma and tag; for a joined clitic, one past the last."""
    joined_by: int
    """The type of a joined by. The next is that of a joined person ending."""

    @property
    def joined_types(self) -> slice:
        return slice(self.joined_by, self.joined_by + JOINED_TYPES)

    def with_copies(self, types: np.ndarray) -> "Fused":
        """With further types that are spelt like these."""
        word = pa.concat_arrays([self.word, self.word.take(types)])
        return replace(self, word=word, origin=np.append(self.origin, self.origin[types]))


@kernel
def _find_clitics(types: np.ndarray, starts: np.ndarray, kind: np.ndarray) -> np.ndarray:
    clitics = np.empty(len(types), np.int32)
    found = 0
    for sentence in range(len(starts) - 1):
        before = IGNORED
        for i in range(starts[sentence], starts[sentence + 1]):
            this = kind[types[i]]
            if (this == PERSON_CLITIC and before != IGNORED) or (this == BY and before in (PAST, WINIEN)):
                clitics[found] = i
                found += 1
            before = this
    return clitics[:found]


def fuse(tokens: Tokens, tag_kind: np.ndarray) -> Fused:
    """A person ending joins any word before it. The particle by joins only an l-form or winien."""
    kind = tag_kind.copy()
    particles = np.flatnonzero(tag_kind == LIGHT)
    listed_kinds, _ = listed_words(tokens.word.take(particles))
    kind[particles[listed_kinds == BY]] = BY
    clitics = _find_clitics(tokens.types, tokens.sentence_starts, kind)
    # By comes before the person ending, so after a fused chciałem it is a word of its own.
    after_person = verb_endings().classify(tokens.word.take(tokens.types[clitics - 1])) & PERSON > 0
    clitics = clitics[~(after_person & (kind[tokens.types[clitics]] == BY))]

    firsts = np.flatnonzero(np.diff(clitics, prepend=-1) > 1)
    hosts = clitics[firsts] - 1
    runs = pa.ListArray.from_arrays(np.append(firsts, len(clitics)), tokens.word.take(tokens.types[clitics]))
    joined = pc.binary_join_element_wise(tokens.word.take(tokens.types[hosts]), pc.binary_join(runs, ""), "")
    word = pa.concat_arrays([tokens.word, pa.array([""] * JOINED_TYPES), joined])

    types, own = tokens.types.copy(), len(tokens.word)
    types[hosts] = own + JOINED_TYPES + np.arange(len(hosts))
    types[clitics] = own + (kind[tokens.types[clitics]] == PERSON_CLITIC)
    origin = [np.arange(own, dtype=np.int32), np.full(JOINED_TYPES, own, np.int32), tokens.types[hosts]]
    return Fused(types, word, np.concatenate(origin), own)
