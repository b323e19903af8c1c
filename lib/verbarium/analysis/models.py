"""A trained model: its weights file, and how it judges events."""

import json
from dataclasses import dataclass
from typing import NamedTuple
from urllib.parse import unquote

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from verbarium.analysis.batches import LabelCues, cue_rows
from verbarium.analysis.designs import outcome_of
from verbarium.compute.arrays import whole
from verbarium.compute.jit import kernel
from verbarium.cues.events import NO_CUE, Events
from verbarium.cues.names import escaped
from verbarium.errors import VerbariumError
from verbarium.files.manifests import check_format
from verbarium.learning.rows import Rows
from verbarium.learning.rule import activations
from verbarium.learning.weights import Weights, Where

FORMAT = 1
ATTRIBUTE = "verbarium_model"


class Scored(NamedTuple):
    activations: np.ndarray
    """Events by outcomes."""
    predicted: np.ndarray
    """The most active outcome. Outcomes are in tie order, so among equals it is the first."""
    support: np.ndarray
    """The predicted outcome's activation, less its closest rival's."""

    def ranks(self, outcomes: np.ndarray) -> np.ndarray:
        """The place of the given outcome in each event's ranking, from 1."""
        return _ranks(self.activations, np.array(outcomes, np.int32))


@kernel
def _winners(activations: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    predicted, support = np.empty(len(activations), np.int8), np.empty(len(activations))
    for event in range(len(activations)):
        winner, best, second = 0, activations[event, 0], -np.inf
        for outcome in range(1, activations.shape[1]):
            activation = activations[event, outcome]
            winner = outcome if activation > best else winner
            second = max(second, min(best, activation))
            best = max(best, activation)
        predicted[event], support[event] = winner, best - second
    return predicted, support


@kernel
def _ranks(activations: np.ndarray, outcomes: np.ndarray) -> np.ndarray:
    ranks = np.empty(len(outcomes), np.int8)
    for event, outcome in enumerate(outcomes):
        own, rank = activations[event, outcome], 1
        for rival in range(activations.shape[1]):
            rank += (activations[event, rival] > own) | ((activations[event, rival] == own) & (rival < outcome))
        ranks[event] = rank
    return ranks


def judge(activations: np.ndarray) -> Scored:
    return Scored(activations, *_winners(activations))


def _codes(names: list[str], cues: pa.Table) -> np.ndarray:
    known = whole(cues["name"]).cast(pa.string())
    return np.array(pc.index_in(pa.array(names, pa.string()), known).fill_null(NO_CUE), np.int32)


def stored_names(outcomes: list[str]) -> list[str]:
    """Outcomes as weights and event files name them. pyndl would split ``perfect_progressive``, so it is escaped."""
    return escaped(pa.array(outcomes, pa.string())).to_pylist()


def aligned(weights: Weights, cues: pa.Table, outcomes: list[str]) -> np.ndarray:
    """The weights with a row for each cue of the table, and these outcomes. A cue that they lack weighs nothing."""
    codes, values = _codes(weights.cues, cues), np.zeros((len(cues), len(outcomes)))
    columns = [weights.outcomes.index(name) for name in stored_names(outcomes)]
    values[codes[codes != NO_CUE]] = weights.values[codes != NO_CUE][:, columns]
    return values


@dataclass(frozen=True)
class Scorer:
    """A model's weights, with a row for each cue of one event store."""

    values: np.ndarray
    cue_set: str
    label_cues: LabelCues

    def rows(self, events: Events, chosen: np.ndarray | None = None) -> Rows:
        """Each event's cues, as rows of ``values`` and of the store's cue table."""
        return cue_rows(events, self.cue_set, self.label_cues, chosen)

    def score(self, events: Events, chosen: np.ndarray | None = None) -> Scored:
        return judge(activations(self.values, self.rows(events, chosen)))


@dataclass(frozen=True)
class Model:
    weights: Weights
    design: str
    cue_set: str
    outcome_kind: str
    """``aspect`` or ``label``."""
    outcomes: list[str]
    """In tie order."""
    labels: list[str]
    """What ``Events.label`` indexes."""
    label_cues: dict[str, list[str]]
    """For each kind of tense cue, the name of each label's cue."""

    def save(self, path: Where) -> None:
        description = {"format": FORMAT, **{name: value for name, value in vars(self).items() if name != "weights"}}
        self.weights.attributes[ATTRIBUTE] = json.dumps(description)
        self.weights.save(path)

    @classmethod
    def load(cls, path: Where) -> "Model":
        weights = Weights.load(path)
        try:
            # pyndl appends to each attribute when it continues from a file.
            description = json.JSONDecoder().raw_decode(weights.attributes[ATTRIBUTE])[0]
        except (KeyError, ValueError):
            raise VerbariumError(f"{path} is not a study's model. Choose a file in a run's weights folder.") from None
        check_format(description.pop("format"), FORMAT, path)
        description["outcomes"] += [
            name for name in map(unquote, weights.outcomes) if name not in description["outcomes"]
        ]
        return cls(weights, **description)

    def outcome_of(self, label: str) -> str:
        """The outcome that a label attests. It is not among ``outcomes`` if training left it out."""
        return outcome_of(label, self.outcome_kind)

    def scorer(self, cues: pa.Table) -> Scorer:
        """The model, matched by name to a store's cue table."""
        label_cues = {kind: _codes(names, cues) for kind, names in self.label_cues.items()}
        return Scorer(aligned(self.weights, cues, self.outcomes), self.cue_set, label_cues)

    def score(self, events: Events, cues: pa.Table) -> Scored:
        """Judge one batch. For several, keep a ``scorer``."""
        return self.scorer(cues).score(events)
