"""Applying a trained model to another corpus."""

from collections import Counter
from collections.abc import Iterable, Iterator

import numpy as np
import pyarrow as pa

from verbarium.analysis.intervals import BLOCKS, Bootstrap, Replicates, blocks_of
from verbarium.analysis.models import Model
from verbarium.analysis.scores import UNSEEN
from verbarium.config import Settings
from verbarium.cues.sampling import eligible, verb_keys
from verbarium.errors import VerbariumError
from verbarium.progress import log
from verbarium.report.study.wording import counted
from verbarium.runs.results import Run
from verbarium.store.piece import Piece

VERB_COLUMNS = ["file", "document", "sentence", "line", "form", "lemma", "reflexive", "superlemma", "label"]
UNTRAINED = "outcome that the model did not learn"
JUDGED = np.dtype([("key", np.uint64), ("block", np.int16), ("in_training", bool), ("model", bool), ("majority", bool)])


def predictions(run: Run, model: Model, pieces: Iterable[Piece]) -> Iterator[pa.Table]:
    """A row for each verb that passes the study's filters. The scores, and what was left out, go to the log."""
    settings, scorer = run.settings, model.scorer(run.events.cues)
    trained_on = np.sort(np.concatenate([events.sentence_hash for events in run.events.batches("train")]))
    attested = np.array([model.outcome_of(label) for label in model.labels])
    places = np.array([model.outcomes.index(name) if name in model.outcomes else -1 for name in attested])
    left_out, judged = Counter[str](), []
    for piece in pieces:
        passed, stopped = eligible(piece.verbs, settings.events)
        chosen = np.flatnonzero(passed & (places >= 0)[piece.verbs["label_number"].to_numpy()])
        left_out += stopped | {UNTRAINED: int(passed.sum()) - len(chosen)}
        if not len(chosen):
            continue
        verbs = piece.verbs.take(chosen)
        events = run.events_of(verbs, piece.words)
        scored, hashes = scorer.score(events), events.sentence_hash
        correct = scored.predicted == places[events.label]
        in_training = trained_on.take(np.searchsorted(trained_on, hashes), mode="clip") == hashes
        facts = (verb_keys(verbs, settings.seed), blocks_of(hashes, settings.seed), in_training, correct)
        judged.append(np.rec.fromarrays([*facts, places[events.label] == 0], JUDGED))
        yield pa.table(
            {name: verbs[name] for name in VERB_COLUMNS}
            | {
                "outcome": pa.array(attested).take(events.label),
                "predicted": pa.array(model.outcomes).take(scored.predicted),
                "correct": correct,
                "support": scored.support,
                "cues": np.diff(scorer.rows(events).starts),
                "in_training": in_training,
            }
        )
    reasons = ", ".join(f"{reason}: {count:,}" for reason, count in left_out.items()) or "none"
    if not judged:
        raise VerbariumError(f"The corpus has no verb that the model applies to (left out: {reasons}).")
    _log_scores(model, np.concatenate(judged), settings)
    log.info("Left out: %s.", reasons)


def _log_scores(model: Model, every: np.ndarray, settings: Settings) -> None:
    judged = every[np.unique(every["key"], return_index=True)[1]] if settings.events.repeats == "once" else every
    new, known = judged[~judged["in_training"]], judged[judged["in_training"]]
    name = f"{model.design}.{model.cue_set}"
    if len(new):
        accuracy, level = _with_interval(new, settings), f"{100 * settings.analysis.confidence:g}%"
        log.info(
            f"{name}: accuracy {accuracy['accuracy']:.3f} on {counted(len(new), 'verb')} of new sentences "
            f"({level} interval {accuracy['accuracy_low']:.3f} to {accuracy['accuracy_high']:.3f}). "
            f"The baseline, always {model.outcomes[0]}, scores {new['majority'].mean():.3f}."
        )
    else:
        log.info("%s: no sentence is new, so this corpus is no test of the model.", name)
    if len(known):
        log.info(
            f"Scored apart: {known['model'].mean():.3f} on {counted(len(known), 'verb')} of the run's "
            "training sentences, which may flatter a model."
        )
    if repeats := len(every) - len(judged):
        log.info("Not scored again: %s in repeated sentences.", counted(repeats, "verb"))


def _with_interval(judged: np.ndarray, settings: Settings) -> dict[str, float]:
    wrong_and_right = np.bincount(2 * judged["block"] + judged["model"], minlength=2 * BLOCKS).reshape(BLOCKS, 2)
    bootstrap = Bootstrap(wrong_and_right.sum(axis=1), settings)
    totals = bootstrap.totals(wrong_and_right) + bootstrap.unseen(np.full(2, UNSEEN), "predict")
    return bootstrap.estimate(Replicates(totals[:, 1] / totals.sum(axis=1))).columns("accuracy")
