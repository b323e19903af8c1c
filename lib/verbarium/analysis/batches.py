"""From stored events to what a learner takes: a cue set's rows, and each design's choice of events."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from verbarium.analysis.designs import Design
from verbarium.compute.jit import kernel
from verbarium.config.training import LEXEME_KINDS
from verbarium.cues.events import NO_CUE, Events, EventStore
from verbarium.learning.rows import Rows, fixed

LabelCues = Mapping[str, np.ndarray]


@kernel
def _assemble(
    starts: np.ndarray, ngrams: np.ndarray, singles: np.ndarray, chosen: np.ndarray, ends: np.ndarray, ids: np.ndarray
) -> None:
    """Write each chosen event's n-grams, if ``starts`` are given, and then its cue from each row of ``singles``."""
    end = np.uint64(0)
    for row, event in enumerate(chosen):
        if len(starts):
            first, count = np.uint64(starts[event]), np.uint64(starts[event + 1] - starts[event])
            for at in range(count):
                ids[end + at] = ngrams[first + at]
            end += count
        for kind in range(len(singles)):
            if singles[kind, event] != NO_CUE:
                ids[end] = singles[kind, event]
                end += np.uint64(1)
        ends[row] = end


def cue_rows(events: Events, cue_set: str, label_cues: LabelCues, chosen: np.ndarray | None = None) -> Rows:
    """The cues of each event, or of each chosen one, in the order in which the cue set names their kinds."""
    kinds = cue_set.split("+")
    if kinds == ["ngrams"] and chosen is None:
        return Rows(events.ngram_starts.astype(np.int64), events.ngrams)
    singles = [
        events.lexeme if kind in LEXEME_KINDS else label_cues[kind].take(events.label)
        for kind in kinds
        if kind != "ngrams"
    ]
    single_cues = np.array(singles, np.int32).reshape(len(singles), len(events))
    chosen = fixed(np.arange(len(events)) if chosen is None else chosen, np.int64)
    ngram_starts = fixed(events.ngram_starts if "ngrams" in kinds else (), np.int32)
    room = len(chosen) * len(singles) + (np.diff(ngram_starts).take(chosen).sum() if len(ngram_starts) else 0)
    # NumPy asks for huge pages and Numba does not, so memory allocated here fills faster.
    starts, ids = np.zeros(len(chosen) + 1, np.int64), np.empty(room, np.int32)
    _assemble(ngram_starts, fixed(events.ngrams, np.int32), single_cues, chosen, starts[1:], ids)
    return Rows(starts, ids[: starts[-1]])


@dataclass(frozen=True)
class Shard:
    events: Events
    chosen: dict[Design, np.ndarray]
    """For each design, which of the events belong to it."""

    def outcomes(self, design: Design) -> np.ndarray:
        """The outcome of each of the design's events."""
        return design.label_outcomes.take(self.events.label.take(self.chosen[design]))


@dataclass(frozen=True)
class Sample:
    """Some of a design's events, held in memory."""

    rows: dict[str, Rows]
    outcomes: np.ndarray


class Stream:
    """Reads a store a shard at a time. Shards may be asked for in any order."""

    def __init__(self, store: EventStore) -> None:
        self.store = store
        self._labels_before = {part: [np.zeros(len(store.labels), np.int64)] for part in store.shards}

    def shard_count(self, part: str) -> int:
        return len(self.store.shards.get(part, ()))

    def batch(self, part: str, shard: int, designs: Sequence[Design]) -> Shard:
        before = self._labels_before[part]
        while len(before) <= shard:
            self._read(part, len(before) - 1)
        events = self._read(part, shard)
        return Shard(events, {design: design.select(events, part, before[shard]) for design in set(designs)})

    def batches(self, part: str, designs: Sequence[Design]) -> Iterator[Shard]:
        return (self.batch(part, shard, designs) for shard in range(self.shard_count(part)))

    def lessons(self, part: str, design: Design, cue_set: str) -> Iterator[tuple[Rows, Rows]]:
        """The cues and outcomes of the design's events, in training order."""
        for batch in self.batches(part, [design]):
            cues = cue_rows(batch.events, cue_set, self.store.label_cues, batch.chosen[design])
            yield cues, Rows.singles(batch.outcomes(design))

    def head(self, part: str, design: Design, cue_sets: Sequence[str], limit: int) -> Sample:
        """The design's first events, which are a random sample, since each part is stored shuffled."""
        pieces: dict[str, list[Rows]] = {cue_set: [] for cue_set in cue_sets}
        outcomes: list[np.ndarray] = []
        for batch in self.batches(part, [design]):
            room = limit - sum(map(len, outcomes))
            outcomes.append(batch.outcomes(design)[:room])
            for cue_set, rows in pieces.items():
                rows.append(cue_rows(batch.events, cue_set, self.store.label_cues, batch.chosen[design][:room]))
            if len(outcomes[-1]) == room:
                break
        return Sample({cue_set: Rows.joined(rows) for cue_set, rows in pieces.items()}, np.concatenate(outcomes))

    def _read(self, part: str, shard: int) -> Events:
        events, before = self.store.shard(self.store.shards[part][shard]), self._labels_before[part]
        if len(before) == shard + 1:
            before.append(before[-1] + np.bincount(events.label, minlength=len(self.store.labels)))
        return events
