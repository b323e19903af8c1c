"""From verbs in their sentences to events: first with their words and names, then with the codes of their cues."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple, Self

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from verbarium.compute.arrays import whole
from verbarium.compute.jit import kernel
from verbarium.cues.contexts import Sentences
from verbarium.cues.events import NO_CUE, PARTS, SCHEMA, Events
from verbarium.cues.names import ngram_words
from verbarium.cues.pair_table import EMPTY, bits_for, pair_key, slot_of
from verbarium.cues.texts import Text, joined
from verbarium.cues.vocabulary import lexeme_names
from verbarium.files.bundles import read_bundle, write_bundle
from verbarium.files.location import Location

UNKNOWN = -1
CONTEXT_ARRAYS = ("words", "starts", "spellings")


class UncodedEvents(NamedTuple):
    """Events before there is a vocabulary."""

    table: pa.Table
    """The columns of a shard but for ``ngrams``, with ``document`` and ``is_cut``. ``lexeme`` is still a name."""
    contexts: Text

    @classmethod
    def of(
        cls, verbs: pa.Table, keys: np.ndarray, sentences: Sentences, lexeme_kind: str, max_words: int | None
    ) -> Self:
        """From rows of a piece's table of verbs, and that piece's words."""
        sentence, lexemes = verbs["in_piece"].to_numpy(), whole(verbs[lexeme_kind])
        contexts, is_cut = sentences.contexts(
            sentence, verbs["position"].to_numpy(), whole(verbs["members"]), max_words
        )
        events = {
            "key": keys,
            "file": verbs["file_number"],
            "document": verbs["document_number"],
            **{name: verbs[name] for name in ("sentence_hash", "sentence", "line", "position")},
            "is_cut": is_cut,
            "label": verbs["label_number"],
            "lexeme": pa.DictionaryArray.from_arrays(lexemes.indices, lexeme_names(lexemes.dictionary)),
        }
        return cls(pa.table(events), contexts)

    @classmethod
    def joined(cls, stretches: Sequence["UncodedEvents"]) -> Self:
        table = pa.concat_tables(each.table for each in stretches).unify_dictionaries()
        return cls(table, joined([each.contexts for each in stretches]))

    @classmethod
    def load(cls, where: Location) -> Self:
        arrays = read_bundle(where)
        words, starts, spellings = (arrays.pop(name) for name in CONTEXT_ARRAYS)
        return cls(pa.table(arrays), Text(words.to_numpy(), starts.to_numpy(), spellings))

    def save(self, where: Location) -> None:
        columns = {name: self.table[name] for name in self.table.column_names}
        write_bundle(where, columns | {name: getattr(self.contexts, name) for name in CONTEXT_ARRAYS})

    @property
    def is_training(self) -> np.ndarray:
        return self.table["part"].to_numpy() == PARTS.index("train")

    def training_contexts(self, events_before: int) -> Text:
        """Each sentence is a document, with a number that no earlier events use."""
        opens = (np.diff(self.table["file"], prepend=-1) != 0) | (np.diff(self.table["sentence"], prepend=0) != 0)
        sentences = np.cumsum(opens, dtype=np.int32) + np.int32(events_before)
        return replace(self.contexts, documents=sentences).select(self.is_training)


class Coder:
    """Finds a cue table's n-grams in text, by walking a tree in which each n-gram extends a shorter one."""

    def __init__(self, cues: pa.Table, lexeme_kind: str) -> None:
        self._lexeme_kind = lexeme_kind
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
        self._code_type = np.min_scalar_type(max(len(codes), 1 << 8))  # usually half the bytes to shuffle
        self._longest = max(map(len, ngrams), default=0)

    def ngrams(self, contexts: Text) -> pa.ListArray:
        """Each context's cues, each once."""
        numbers = _positions(contexts.spellings, self._words).take(contexts.words)
        starts = np.array(contexts.starts, np.int64)
        cue_starts, cues = _find(numbers, starts, self._edges, self._cue_of_node, self._longest)
        return pa.ListArray.from_arrays(cue_starts.astype(np.int32), cues.astype(self._code_type))

    def with_lexeme_codes(self, table: pa.Table) -> pa.Table:
        """The table with each ``lexeme``, as ``lexeme_names`` names it, replaced by its code or ``NO_CUE``."""
        lexemes = whole(table["lexeme"]).dictionary_encode()
        codes = pa.array(_positions(lexemes.dictionary, self._lexeme_names)).take(lexemes.indices)
        return table.set_column(table.column_names.index("lexeme"), "lexeme", codes)

    def coded(self, events: UncodedEvents) -> pa.Table:
        return self.with_lexeme_codes(events.table).append_column("ngrams", self.ngrams(events.contexts))

    def events(self, verbs: pa.Table, sentences: Sentences, max_words: int | None) -> Events:
        """Verbs from outside the sample, which have no keys."""
        uncoded = UncodedEvents.of(verbs, np.zeros(len(verbs), np.uint64), sentences, self._lexeme_kind, max_words)
        return Events.from_table(self.coded(uncoded).select(SCHEMA.names).cast(SCHEMA))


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
