"""Designs: which events a simulation sees, and which outcomes it tells apart."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from verbarium.analysis.balancing import balanced_keys
from verbarium.analysis.bias import bias_table
from verbarium.compute.arrays import as_mask, whole
from verbarium.config import Settings
from verbarium.config.training import TENSE_KINDS, TrainingSettings
from verbarium.cues.events import PARTS, Events, EventStore
from verbarium.cues.names import JOINER, ngram_words
from verbarium.errors import VerbariumError
from verbarium.languages.base import aspect_of, tense_of

LEFT_OUT = -1


@dataclass(frozen=True, eq=False)
class Design:
    name: str
    cue_sets: tuple[str, ...]
    outcomes: list[str]
    """The most frequent in training first, which is the order that settles ties."""
    label_outcomes: np.ndarray
    """For each label, its index in ``outcomes`` or ``LEFT_OUT``."""
    lexemes: np.ndarray | None
    """Whether each cue admits an event. The last entry answers for ``NO_CUE``."""
    available: np.ndarray
    """Events by part and label, before rare labels are left out and the rest balanced."""
    counts: np.ndarray
    """Events by part and label."""
    skipped: str | None = None
    """Why no model is trained."""
    balanced_keys: dict[str, np.ndarray] | None = None
    """In a balanced design, the keys of each part's events."""
    contrasts: tuple[str, ...] = ()
    """Further cue sets, trained only to tell what a kind of cue adds."""
    questioned: tuple[str, ...] = ()
    """The kinds of its fullest cue set about which that is asked."""

    def size(self, part: str) -> int:
        return int(self.counts[PARTS.index(part)].sum())

    def outcome_counts(self, part: str) -> np.ndarray:
        return self.counts[PARTS.index(part)] @ self.label_matrix

    @property
    def label_matrix(self) -> np.ndarray:
        """Labels by outcomes: 1 where the label has the outcome."""
        return (self.label_outcomes[:, None] == np.arange(len(self.outcomes))).astype(np.int64)

    def labels_left_out(self, labels: list[str]) -> dict[str, int]:
        totals = self.available.sum(axis=0)
        return {labels[at]: int(totals[at]) for at in np.flatnonzero((self.label_outcomes == LEFT_OUT) & (totals > 0))}

    def admits(self, events: Events) -> np.ndarray:
        """A mask of the events that it takes, before balancing."""
        kept = (self.label_outcomes != LEFT_OUT)[events.label]
        return kept if self.lexemes is None else kept & self.lexemes[events.lexeme]

    def select(self, events: Events, part: str) -> np.ndarray:
        """Which of a shard's events belong to the design."""
        if self.balanced_keys is None:
            return np.flatnonzero(self.admits(events))
        keys = self.balanced_keys[part]
        within = keys[np.searchsorted(keys, events.key[0]) : np.searchsorted(keys, events.key[-1], "right")]
        return np.searchsorted(events.key, within)


def outcome_of(label: str, kind: str) -> str:
    return aspect_of(label) if kind == "aspect" else label


def fullest(cue_sets: Sequence[str]) -> str:
    """The first of the cue sets with the most kinds."""
    return max(cue_sets, key=lambda cue_set: cue_set.count("+"))


def without(cue_set: str, kind: str) -> str:
    return "+".join(other for other in cue_set.split("+") if other != kind)


def deciding_tenses(labels: Sequence[str]) -> list[str]:
    """Those that have only one aspect, such as the Polish present."""
    tenses = [tense_of(label) for label in labels]
    return [tense for tense in tenses if tenses.count(tense) == 1]


def main_design(designs: Sequence[Design]) -> Design:
    """The one that the findings are about."""
    trained = [design for design in designs if not design.skipped]
    return next((design for design in trained if design.name == "all"), trained[0])


def lexeme_names(store: EventStore) -> pa.Array:
    """For each cue, the superlemma or lemma that it stands for, without the escapes of its name; else null."""
    cues = zip(store.cues["name"].to_pylist(), store.cues["kind"].to_pylist(), strict=True)
    names = [JOINER.join(ngram_words(name)) if kind == store.lexeme_kind else None for name, kind in cues]
    return pa.array(names, pa.string())


def _admitted_lexemes(store: EventStore, verb_counts: pa.Table, settings: Settings, column: str) -> np.ndarray:
    bias = bias_table(verb_counts, settings.analysis)
    admitted = pc.is_in(lexeme_names(store), whole(bias["superlemma"].filter(bias[column])))
    return np.append(as_mask(admitted) & (store.lexeme_kind == "superlemma"), False)


def _available(store: EventStore, lexemes: np.ndarray | None, tenses: set[str]) -> np.ndarray:
    part, lexeme, label, count = (store.counts[name].to_numpy() for name in ("part", "lexeme", "label", "count"))
    available = np.zeros((len(PARTS), len(store.labels)), np.int64)
    np.add.at(available, (part, label), count if lexemes is None else count * lexemes[lexeme])
    return available * [tense_of(label) in tenses for label in store.labels]


def _kept_labels(available: np.ndarray, outcomes: np.ndarray, balanced: bool, training: TrainingSettings) -> np.ndarray:
    same_outcome = outcomes[:, None] == outcomes
    minimum = max(training.min_outcome_events, training.min_outcome_share * available[0].sum())
    kept = (same_outcome @ available[0] >= minimum) & available.any(axis=0)
    if balanced:
        kept &= (available[available.any(axis=1)] >= training.min_balanced_events).all(axis=0)
    return kept


def _shortage(name: str, counts: np.ndarray, outcomes: list[str], training: TrainingSettings) -> str | None:
    train, test = (1, 1) if name == "all" else (training.min_train_events, training.min_test_events)
    needs = {"training": train, "validation": int(len(training.rates) > 1), "test": test}
    for (part, needed), found in zip(needs.items(), counts.sum(axis=1), strict=True):
        if found < needed:
            return f"too few {part} events: {found}, where {needed} or more are needed"
    return f"only one outcome, {outcomes[0]}, has enough training events" if len(outcomes) < 2 else None


def plan_design(
    name: str, store: EventStore, verb_counts: pa.Table, settings: Settings, less_tenses: Sequence[str] = ()
) -> Design:
    recipe, training = settings.design(name), settings.training
    lexemes = _admitted_lexemes(store, verb_counts, settings, recipe.pairs) if recipe.pairs else None
    tenses: set[str] = {recipe.tense} if recipe.tense else set(map(tense_of, store.labels))
    available = _available(store, lexemes, tenses - set(less_tenses))
    names = np.array([outcome_of(label, training.outcome) for label in store.labels])
    kept = _kept_labels(available, names, recipe.balanced, training)
    counts = available * kept
    if recipe.balanced and kept.any():
        counts = available[:, kept].min(axis=1, keepdims=True) * kept
    # Balancing makes outcomes equally frequent; the frequency before it then decides, and then the name.
    outcomes = sorted(
        set(names[kept].tolist()),
        key=lambda outcome: (-counts[0] @ (names == outcome), -available[0] @ (names == outcome), outcome),
    )
    label_outcomes = [outcomes.index(outcome) if keep else LEFT_OUT for outcome, keep in zip(names, kept, strict=True)]
    cue_sets = tuple(cues for cues in training.cues if not (recipe.tense and set(cues.split("+")) & set(TENSE_KINDS)))

    skipped = _shortage(name, counts, outcomes, training)
    if not cue_sets:
        skipped = "every cue set holds the tense, which is the same for all of this design's events"
    elif skipped and recipe.pairs and store.lexeme_kind != "superlemma":
        skipped = "it needs aspectual pairs, and events.lexeme is not superlemma"
    elif skipped and not kept.any() and available[0].any():
        skipped = "no label has the events that training.min_outcome_events and min_balanced_events ask for"
    elif skipped and recipe.balanced and kept.any():
        rarest = store.labels[np.flatnonzero(kept)[available[:, kept].sum(axis=0).argmin()]]
        skipped += f" (the rarest label is {rarest})"
    design = Design(name, cue_sets, outcomes, np.array(label_outcomes, np.int32), lexemes, available, counts, skipped)
    if not recipe.balanced:
        return design
    parts = zip(PARTS, counts, available, strict=True)
    keys = {part: balanced_keys(store, part, design.admits, wanted, of, settings.seed) for part, wanted, of in parts}
    return replace(design, balanced_keys=keys)


def plan_designs(store: EventStore, verb_counts: pa.Table, settings: Settings) -> list[Design]:
    """The study's designs, skipped ones included. Stops if there is nothing to train."""
    settings.check_trainable()
    designs = [plan_design(name, store, verb_counts, settings) for name in settings.training.designs]
    nothing_left = all(design.skipped for design in designs)
    for design in designs:
        if design.skipped and (design.name == "all" or nothing_left):
            cure = "Use a larger corpus, or change the [events] and [training] settings."
            cure = cure if design.cue_sets else "Add a cue set without it to training.cues."
            raise VerbariumError(f"Cannot train on the design {design.name}: {design.skipped}. {cure}")
    main = main_design(designs)
    return [_with_questions(design, store, settings) if design is main else design for design in designs]


def _with_questions(design: Design, store: EventStore, settings: Settings) -> Design:
    """Nothing is asked of a kind that gives the outcome away, or is the same for every event."""
    full, trained = fullest(design.cue_sets), design.counts[0] > 0
    constant = [kind for kind, codes in store.label_cues.items() if len(set(codes[trained])) == 1]
    kinds = tuple(kind for kind in full.split("+") if kind not in (*constant, *settings.circular_kinds))
    # Leaving out the lexeme would double the cost of a study whose only model has n-grams.
    reduced = (without(full, kind) for kind in kinds if kind != store.lexeme_kind)
    contrasts = tuple(cue_set for cue_set in reduced if cue_set and cue_set not in design.cue_sets)
    return replace(design, contrasts=contrasts, questioned=kinds)


def plan_open_choices(main: Design, store: EventStore, verb_counts: pa.Table, settings: Settings) -> list[Design]:
    """The main design without the tenses that decide the aspect, if its models would take credit for those."""
    full, deciding = fullest(main.cue_sets), deciding_tenses(store.labels)
    kind = next((kind for kind in main.questioned if kind in TENSE_KINDS), None)
    if not (kind and main.counts[:, [tense_of(label) in deciding for label in store.labels]].any()):
        return []
    design = plan_design(main.name, store, verb_counts, settings, deciding)
    if design.skipped or len(set(store.label_cues[kind][design.counts[0] > 0])) == 1:
        return []
    contrasts = tuple(dict.fromkeys(filter(None, (kind, without(full, kind), full))))
    return [
        replace(
            design, name=f"{main.name}.no_{'_'.join(deciding)}", cue_sets=(), contrasts=contrasts, questioned=(kind,)
        )
    ]
