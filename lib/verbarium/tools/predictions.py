"""Applying a trained model to another corpus."""

from collections import Counter
from collections.abc import Iterable, Iterator

import numpy as np
import pyarrow as pa

from verbarium.analysis.models import Model
from verbarium.cues.coding import Coder
from verbarium.cues.sampling import eligible
from verbarium.errors import VerbariumError
from verbarium.progress import log
from verbarium.runs.results import Run
from verbarium.store.piece import Piece

VERB_COLUMNS = ["file", "document", "sentence", "line", "form", "lemma", "reflexive", "superlemma", "label"]
UNTRAINED = "outcome that the model did not learn"


def predictions(run: Run, model: Model, pieces: Iterable[Piece]) -> Iterator[pa.Table]:
    """A row for each verb that passes the study's filters. The accuracy, and what was left out, go to the log."""
    cues, settings = run.events.cues, run.settings
    coder, scorer = Coder(cues, settings.events.lexeme), model.scorer(cues)
    attested = np.array([model.outcome_of(label) for label in model.labels])
    learned = np.isin(attested, model.outcomes)
    left_out, total, right = Counter[str](), 0, 0
    for piece in pieces:
        passed, stopped = eligible(piece.verbs, settings.events)
        chosen = np.flatnonzero(passed & learned[piece.verbs["label_number"].to_numpy()])
        left_out += stopped | {UNTRAINED: int(passed.sum()) - len(chosen)}
        if not len(chosen):
            continue
        verbs = piece.verbs.take(chosen)
        events = coder.events(verbs, piece.words)
        scored = scorer.score(events)
        places = np.array([model.outcomes.index(name) if name in model.outcomes else -1 for name in attested])
        correct = scored.predicted == places[events.label]
        total, right = total + len(chosen), right + int(correct.sum())
        yield pa.table(
            {name: verbs[name] for name in VERB_COLUMNS}
            | {
                "outcome": pa.array(attested).take(events.label),
                "predicted": pa.array(model.outcomes).take(scored.predicted),
                "correct": correct,
                "support": scored.support,
                "cues": np.diff(scorer.rows(events).starts),
            }
        )
    reasons = ", ".join(f"{reason}: {count:,}" for reason, count in left_out.items()) or "none"
    if not total:
        raise VerbariumError(f"The corpus has no verb that the model applies to (left out: {reasons}).")
    name = f"{model.design}.{model.cue_set}"
    log.info("%s: accuracy %.3f on %s verbs. Left out: %s.", name, right / total, f"{total:,}", reasons)
