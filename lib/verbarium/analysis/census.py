"""Plain counts of a design's training events: each cue's frequency, and the baselines that learn nothing else."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from verbarium.analysis.batches import Shard, Stream
from verbarium.analysis.chance import fractions
from verbarium.analysis.designs import Design
from verbarium.analysis.evaluation import Predictor, Tally
from verbarium.analysis.schedules import SNAPSHOTS
from verbarium.compute.jit import kernel
from verbarium.config import Settings
from verbarium.cues.events import EventStore
from verbarium.learning.rows import fixed

MAJORITY, LOOKUP = "majority", "lookup"


@dataclass(eq=False)
class Commonest(Predictor):
    """Answers with the outcome that is commonest for the event's lexeme and tense, or for one of them, or at all.

    ``weights`` holds the counts, by lexeme, tense and outcome.
    """

    lexemes: np.ndarray
    """For each cue, its place in the counts."""
    tenses: np.ndarray
    """And for each label."""
    resampled: Tally | None = None

    def activations(self, batch: Shard) -> np.ndarray:
        """A tie, as for a new lexeme, goes by the tense's counts."""
        counts = self.weights + self.weights.sum(axis=0) / (self.weights.sum() + 1)
        lexemes = self.lexemes.take(batch.events.lexeme.take(batch.chosen[self.design]))
        cells = lexemes * counts.shape[1] + self.tenses.take(batch.labels(self.design))
        return counts.reshape(-1, counts.shape[2]).take(cells, axis=0)

    def events_without_cues(self, batch: Shard) -> int:
        return 0

    def variants(self) -> list[Tally]:
        return [self.resampled] if self.resampled else []

    def resample(self, probe: Shard, seed: int) -> None:
        """Test it with counts such as other training samples would give, and last with its own."""
        self.resampled, labels = Tally(self.design, SNAPSHOTS), probe.labels(self.design)
        noise = np.sqrt(12) * (fractions(np.arange(SNAPSHOTS * self.weights.size), seed, self.method) - 0.5)
        others = self.weights + np.sqrt(self.weights) * noise.reshape(SNAPSHOTS, *self.weights.shape)
        for at, counts in enumerate([*others[1:], self.weights]):
            self.resampled.add(np.full(len(labels), at), labels, replace(self, weights=counts).answers(probe))


class Census:
    def __init__(self, design: Design, store: EventStore) -> None:
        self.design, self._store = design, store
        self._ngrams = np.zeros(len(store.cues), np.int64)
        self._by_lexeme = np.zeros((len(store.cues) + 1, len(store.labels)), np.int64)
        """Events by lexeme and label. The last row answers for ``NO_CUE``."""

    def add(self, batch: Shard) -> None:
        events = batch.events
        arrays = (fixed(each, np.int32) for each in (events.ngram_starts, events.ngrams, events.lexeme, events.label))
        _count(self._ngrams, self._by_lexeme, batch.chosen[self.design], *arrays)

    @property
    def cue_frequencies(self) -> np.ndarray:
        """In how many events each cue is."""
        frequencies = self._ngrams + self._by_lexeme[:-1].sum(axis=1)
        for codes in self._store.label_cues.values():
            np.add.at(frequencies, codes, self._by_lexeme.sum(axis=0))
        return frequencies

    def baselines(self, probe: Shard, settings: Settings) -> dict[str, Commonest]:
        """The look-up uses nothing that gives the outcome away."""
        kinds = [kind for kind in (self._store.lexeme_kind, "tense") if kind not in settings.circular_kinds]
        majority, lookup = self._commonest(MAJORITY, []), self._commonest(LOOKUP, kinds)
        lookup.resample(probe, settings.seed)
        # Balancing fixes how often each outcome occurs.
        if self.design.balanced_keys is None:
            majority.resample(probe, settings.seed)
        return {MAJORITY: majority, LOOKUP: lookup}

    def _commonest(self, method: str, kinds: list[str]) -> Commonest:
        attested = np.flatnonzero(self._by_lexeme.any(axis=1))
        lexemes = np.zeros(len(self._by_lexeme), np.int64)
        if self._store.lexeme_kind in kinds:
            lexemes[attested] = 1 + np.arange(len(attested))
        tenses = np.unique(self._store.label_cues["tense"] * ("tense" in kinds), return_inverse=True)[1]
        by_label = np.zeros((lexemes.max() + 1, len(tenses)), np.int64)
        np.add.at(by_label, lexemes[attested], self._by_lexeme[attested])
        is_tense = tenses == np.arange(tenses.max() + 1)[:, None]
        counts = (by_label[:, None, :] * is_tense) @ self.design.label_matrix
        return Commonest(self.design, "+".join(kinds), method, counts, lexemes, tenses)


def take_census(stream: Stream, designs: Sequence[Design]) -> dict[Design, Census]:
    found = {design: Census(design, stream.store) for design in designs}
    for batch in stream.batches("train", designs):
        for census in found.values():
            census.add(batch)
    return found


@kernel
def _count(
    by_ngram: np.ndarray,
    by_lexeme: np.ndarray,
    chosen: np.ndarray,
    starts: np.ndarray,
    ngrams: np.ndarray,
    lexemes: np.ndarray,
    labels: np.ndarray,
) -> None:
    for event in chosen:
        by_lexeme[lexemes[event], labels[event]] += 1
        for at in range(np.uint64(starts[event]), np.uint64(starts[event + 1])):
            by_ngram[np.uint64(ngrams[at])] += 1
