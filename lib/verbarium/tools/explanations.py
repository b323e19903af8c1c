"""A sentence's predictions, cue by cue."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
import pyarrow as pa

from verbarium.analysis.models import Model
from verbarium.cues.events import PARTS
from verbarium.cues.sampling import eligible, split
from verbarium.errors import VerbariumError
from verbarium.runs.results import Run
from verbarium.store.piece import Piece, Sentence, Verb


@dataclass(frozen=True)
class Explanation:
    sentence: Sentence
    verb: Verb
    part: str
    """The side of the split on which the sentence's text falls."""
    left_out: str
    """The filter that keeps the verb out of the study, if one does."""
    attested: str
    predicted: str
    support: float
    activations: dict[str, float]
    """The most active outcome first."""
    cues: pa.Table
    """``cue``, ``kind``, its weight for each outcome, and ``push``: what it adds to the winner's lead."""


def file_number(run: Run, name: str | None) -> int:
    names = [file["name"] for file in run.record["inputs"]]
    fitting = [at for at, known in enumerate(names) if name is None or f"/{known}".endswith(f"/{name}")]
    if name in names:
        return names.index(name)
    if len(fitting) != 1:
        raise VerbariumError(f"Name one of the corpus's {len(names):,} files with --file, such as {names[0]}.")
    return fitting[0]


def explain(run: Run, model: Model, pieces: Iterable[Piece], file: int, number: int) -> list[Explanation]:
    """An explanation for each labelled verb in the sentence of that number."""
    piece = next((piece for piece in pieces if piece.entry.holds(file, number)), None)
    if not piece:
        raise VerbariumError(f"The file has no sentence {number}. Sentences count from 1.")
    (sentence,) = piece.sentences([number])
    if not sentence.verbs:
        raise VerbariumError(f"Sentence {number} has no labelled verb: {' '.join(sentence.words)}")

    settings, cues = run.settings, run.events.cues
    verbs = piece.verbs.take(np.flatnonzero(piece.verbs["sentence"].to_numpy() == number))
    events = run.events_of(verbs, piece.words)
    scorer = model.scorer(cues)
    rows, scored = scorer.rows(events), scorer.score(events)
    part = PARTS[split(events.sentence_hash, settings.events, settings.seed)[0]]

    explanations = []
    for at, verb in enumerate(sentence.verbs):
        codes = rows.ids[rows.starts[at] : rows.starts[at + 1]]
        weights, ranking = scorer.values[codes], np.argsort(-scored.activations[at], kind="stable")
        columns = {"cue": cues["name"].take(codes), "kind": cues["kind"].take(codes)}
        columns |= {model.outcomes[outcome]: weights[:, outcome] for outcome in ranking}
        columns["push"] = weights[:, ranking[0]] - weights[:, ranking[1]]
        _, stopped = eligible(verbs.slice(at, 1), settings.events)
        explanations.append(
            Explanation(
                sentence,
                verb,
                part,
                left_out=next((reason for reason, count in stopped.items() if count), ""),
                attested=model.outcome_of(verb.label),
                predicted=model.outcomes[scored.predicted[at]],
                support=float(scored.support[at]),
                activations={model.outcomes[outcome]: float(scored.activations[at, outcome]) for outcome in ranking},
                cues=pa.table(columns).sort_by([("push", "descending")]),
            )
        )
    return explanations
