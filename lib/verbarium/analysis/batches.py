"""From stored events to what a learner takes: a cue set's rows, and each design's choice of events."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from threading import Lock

import numpy as np
import pyarrow as pa

from verbarium.analysis.designs import Design
from verbarium.compute.jit import kernel
from verbarium.compute.ragged import take_rows
from verbarium.config.training import LEXEME_KINDS
from verbarium.cues.events import NO_CUE, Events, EventStore
from verbarium.learning.rows import Rows, fixed

LabelCues = Mapping[str, np.ndarray]
MOST_EVENTS_HELD = 500_000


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
    kinds = cue_set.split("+") if cue_set else []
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


class Shard:
    """Some events, and for each design which of them belong to it."""

    def __init__(self, events: Events, chosen: dict[Design, np.ndarray], label_cues: LabelCues) -> None:
        self.events, self.chosen, self._label_cues = events, chosen, label_cues
        self._rows: dict[str, Rows] = {}
        self._locks: dict[str, Lock] = {}
        self._attested: dict[Design, tuple[np.ndarray, np.ndarray]] = {}

    def rows(self, cue_set: str) -> Rows:
        """Of all its events. They are assembled once, by whichever thread asks first."""
        with self._locks.setdefault(cue_set, Lock()):
            if cue_set not in self._rows:
                self._rows[cue_set] = cue_rows(self.events, cue_set, self._label_cues)
            return self._rows[cue_set]

    def labels(self, design: Design) -> np.ndarray:
        return self._labels_and_outcomes(design)[0]

    def outcomes(self, design: Design) -> np.ndarray:
        """The outcome of each of the design's events."""
        return self._labels_and_outcomes(design)[1]

    def _labels_and_outcomes(self, design: Design) -> tuple[np.ndarray, np.ndarray]:
        if design not in self._attested:
            labels = self.events.label.take(self.chosen[design])
            self._attested[design] = labels, design.label_outcomes.take(labels)
        return self._attested[design]


class Stream:
    """Reads a store a shard at a time. Shards may be asked for in any order."""

    def __init__(self, store: EventStore) -> None:
        self.store = store

    def shard_count(self, part: str) -> int:
        return len(self.store.shards.get(part, ()))

    def batch(self, part: str, shard: int, designs: Sequence[Design]) -> Shard:
        events = self.store.shard(self.store.shards[part][shard])
        return Shard(events, {design: design.select(events, part) for design in set(designs)}, self.store.label_cues)

    def batches(self, part: str, designs: Sequence[Design]) -> Iterator[Shard]:
        return (self.batch(part, shard, designs) for shard in range(self.shard_count(part)))

    def lessons(self, part: str, design: Design, cue_set: str) -> Iterator[tuple[Rows, Rows]]:
        """The cues and outcomes of the design's events, in training order."""
        for batch in self.batches(part, [design]):
            cues = cue_rows(batch.events, cue_set, self.store.label_cues, batch.chosen[design])
            yield cues, Rows.singles(batch.outcomes(design))

    def head(self, part: str, design: Design, limit: int) -> Shard:
        """The design's first events, which are a random sample, since each part is stored shuffled."""
        return self._gathered(self.batches(part, [design]), design, limit)

    def _gathered(self, batches: Iterable[Shard], design: Design, limit: int) -> Shard:
        tables = []
        for batch in batches:
            tables.append(take_rows(batch.events.table(), batch.chosen[design][:limit]))
            if not (limit := limit - len(tables[-1])):
                break
        events = Events.from_table(pa.concat_tables(tables))
        return Shard(events, {design: np.arange(len(events))}, self.store.label_cues)


class DesignStream(Stream):
    """One design's events and no others. If they are few, each part is one shard, held in memory."""

    def __init__(self, store: EventStore, design: Design) -> None:
        super().__init__(store)
        self._design = design
        parts = ("train", "test") if design.size("train") <= MOST_EVENTS_HELD else ()
        self._held = {part: Stream(store).head(part, design, design.size(part)) for part in parts}

    def shard_count(self, part: str) -> int:
        return 1 if part in self._held else super().shard_count(part)

    def batch(self, part: str, shard: int, designs: Sequence[Design]) -> Shard:
        if part in self._held:
            return self._held[part]
        batch = super().batch(part, shard, designs)
        is_most = 2 * len(batch.chosen[self._design]) > len(batch.events)
        return batch if is_most else self._gathered([batch], self._design, len(batch.events))
