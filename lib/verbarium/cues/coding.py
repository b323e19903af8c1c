"""From contexts and lexemes to the codes of their cues."""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from verbarium.compute.arrays import whole
from verbarium.compute.jit import kernel
from verbarium.cues.events import NO_CUE
from verbarium.cues.names import ngram_words
from verbarium.cues.pair_table import EMPTY, bits_for, pair_key, slot_of
from verbarium.cues.texts import Text

UNKNOWN = -1


class Coder:
    """Finds a cue table's n-grams in text, by walking a tree in which each n-gram extends a shorter one."""

    def __init__(self, cues: pa.Table, lexeme_kind: str) -> None:
        kinds, names = cues["kind"], whole(cues["name"])
        self._lexeme_names = pc.if_else(whole(pc.equal(kinds, lexeme_kind)), names, None)
        codes = np.flatnonzero(pc.equal(kinds, "ngrams"))
        ngrams = [ngram_words(name) for name in names.take(codes).to_pylist()]

        # A word's number is also its node. Longer n-grams get the nodes after those.
        words = {word: number for number, word in enumerate(dict.fromkeys(w for ngram in ngrams for w in ngram))}
        edges: dict[tuple[int, int], int] = {}
        ends = []
        for first, *rest in ngrams:
            node = words[first]
            for word in rest:
                node = edges.setdefault((node, words[word]), len(words) + len(edges))
            ends.append(node)
        self._words = pa.array(list(words), pa.string())
        self._edges = np.array(list(edges), np.int32).reshape(-1, 2)
        self._cue_of_node = np.full(len(words) + len(edges), NO_CUE, np.int32)
        self._cue_of_node[ends] = codes
        self._longest = max(map(len, ngrams), default=0)

    def ngrams(self, contexts: Text) -> pa.ListArray:
        """Each context's cues, each once."""
        numbers = _positions(contexts.spellings, self._words).take(contexts.words)
        starts = np.array(contexts.starts, np.int64)
        cue_starts, cues = _find(numbers, starts, self._edges, self._cue_of_node, self._longest)
        return pa.ListArray.from_arrays(pa.array(cue_starts, pa.int32()), cues)

    def with_lexeme_codes(self, table: pa.Table) -> pa.Table:
        """The table with each ``lexeme``, as ``lexeme_names`` names it, replaced by its code or ``NO_CUE``."""
        codes = pa.array(_positions(whole(table["lexeme"]), self._lexeme_names))
        return table.set_column(table.column_names.index("lexeme"), "lexeme", codes)

    def coded(self, events: pa.Table, contexts: Text) -> pa.Table:
        return self.with_lexeme_codes(events).append_column("ngrams", self.ngrams(contexts))


def _positions(values: pa.Array, among: pa.Array) -> np.ndarray:
    return pc.index_in(values, among).fill_null(UNKNOWN).to_numpy()


@kernel
def _find(
    words: np.ndarray, starts: np.ndarray, edges: np.ndarray, cue_of_node: np.ndarray, longest: int
) -> tuple[np.ndarray, np.ndarray]:
    bits = bits_for(2 * len(edges))
    table = np.full(1 << bits, EMPTY, np.int64)
    node_at = np.full(1 << bits, UNKNOWN, np.int32)
    for edge in range(len(edges)):
        key = pair_key(edges[edge, 0], edges[edge, 1])
        slot = slot_of(table, bits, key)
        table[slot], node_at[slot] = key, len(cue_of_node) - len(edges) + edge

    cues = np.empty(longest * len(words) + 1, np.int32)
    cue_starts = np.zeros(len(starts), np.int64)
    last_seen_in = np.full(len(cue_of_node), -1, np.int32)
    count = 0
    for run in range(len(starts) - 1):
        end = starts[run + 1]
        for first in range(starts[run], end):
            node, following = words[first], first + 1
            while node != UNKNOWN:
                cues[count] = cue_of_node[node]
                count += (cue_of_node[node] != NO_CUE) & (last_seen_in[node] != run)
                last_seen_in[node] = run
                if following == end or words[following] == UNKNOWN:
                    break
                node = node_at[slot_of(table, bits, pair_key(node, words[following]))]
                following += 1
        cue_starts[run + 1] = count
    return cue_starts, cues[:count]
