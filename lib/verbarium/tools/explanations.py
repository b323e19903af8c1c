"""A sentence's predictions, cue by cue."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import numpy as np
import pyarrow as pa

from verbarium.analysis.models import Model
from verbarium.cues.coding import Coder
from verbarium.cues.events import PARTS
from verbarium.cues.sampling import eligible, split
from verbarium.errors import VerbariumError
from verbarium.runs.results import Run
from verbarium.store.piece import Sentence, Verb, sentences_in
from verbarium.store.piece_arrays import verb_table
from verbarium.store.places import PlacedPiece
from verbarium.tools.reading import Batch, stored_batch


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


def _holds(placed: PlacedPiece, sentence: int) -> bool:
    return 0 < sentence - placed.sentences_before <= placed.piece.sentences


def stored_batches(run: Run, file: int, sentence: int) -> Iterator[Batch]:
    return (
        stored_batch(run, placed) for placed in run.corpus.pieces if placed.file == file and _holds(placed, sentence)
    )


def explain(run: Run, model: Model, batches: Iterable[Batch], number: int) -> list[Explanation]:
    """An explanation for each labelled verb in the sentence of that number."""
    batch = next((batch for batch in batches if _holds(batch.placed, number)), None)
    if not batch:
        raise VerbariumError(f"The file has no sentence {number}. Sentences count from 1.")
    within = number - batch.placed.sentences_before - 1
    (sentence,) = sentences_in(batch.placed, batch.tokens, batch.verbs, model.labels, np.array([within]))
    if not sentence.verbs:
        raise VerbariumError(f"Sentence {number} has no labelled verb: {' '.join(sentence.words)}")

    settings, cues = run.settings, run.events.cues
    chosen = np.flatnonzero(batch.verbs["sentence"].to_numpy() == within)
    events = batch.events(chosen, Coder(cues, settings.events.lexeme), settings.events.lexeme)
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
        _, stopped = eligible(verb_table(batch.verbs).take(chosen[at : at + 1]), settings.events)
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
