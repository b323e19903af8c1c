"""Applying a trained model to another corpus."""

from collections import Counter
from collections.abc import Iterator, Sequence

import numpy as np
import pyarrow as pa

from verbarium.analysis.models import Model
from verbarium.config import Settings
from verbarium.cues.coding import Coder
from verbarium.cues.sampling import eligible
from verbarium.errors import VerbariumError
from verbarium.progress import log
from verbarium.runs.results import Run
from verbarium.stages.verb_files import placed_verbs
from verbarium.store.piece_arrays import verb_table
from verbarium.tools.reading import tagged_batches

VERB_COLUMNS = ["file", "document", "sentence", "line", "form", "lemma", "reflexive", "superlemma", "label"]
UNTRAINED = "outcome that the model did not learn"


def predictions(run: Run, model: Model, sources: Sequence[str], settings: Settings) -> Iterator[pa.Table]:
    """A row for each verb that passes the study's filters. The accuracy, and what was left out, go to the log."""
    cues, kind = run.events.cues, settings.events.lexeme
    coder, scorer = Coder(cues, kind), model.scorer(cues)
    attested = np.array([model.outcome_of(label) for label in model.labels])
    learned = np.isin(attested, model.outcomes)
    left_out, total, right = Counter[str](), 0, 0
    for batch in tagged_batches(sources, settings):
        passed, stopped = eligible(verb_table(batch.verbs), settings.events)
        chosen = np.flatnonzero(passed & learned[batch.verbs["label"].to_numpy()])
        left_out += stopped | {UNTRAINED: int(passed.sum()) - len(chosen)}
        if not len(chosen):
            continue
        events = batch.events(chosen, coder, kind)
        scored = scorer.score(events)
        places = np.array([model.outcomes.index(name) if name in model.outcomes else -1 for name in attested])
        correct = scored.predicted == places[events.label]
        total, right = total + len(chosen), right + int(correct.sum())
        verbs = placed_verbs(batch.placed, batch.verbs, tuple(model.labels)).take(chosen)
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
