"""A design's events as pyndl's files, for export and for training through pyndl."""

import tempfile
from collections.abc import Sequence

import pyarrow as pa

from verbarium.analysis.batches import Stream
from verbarium.analysis.designs import Design, plan_design
from verbarium.analysis.learners import Learner
from verbarium.analysis.models import aligned, stored_names
from verbarium.analysis.training import Trainer
from verbarium.config import Settings
from verbarium.config.training import cue_set_name
from verbarium.cues.events import PARTS, EventStore
from verbarium.errors import VerbariumError
from verbarium.files.location import Location
from verbarium.learning.event_files import write_event_file
from verbarium.learning.pyndl_engine import learn_with_pyndl
from verbarium.progress import progress


def _write_part(stream: Stream, part: str, design: Design, cue_set: str, where: Location) -> None:
    cues = stream.store.cues["name"].to_pylist()
    write_event_file(where, stream.lessons(part, design, cue_set), cues, stored_names(design.outcomes))


def _checked_cue_set(text: str, store: EventStore) -> str:
    try:
        cue_set = cue_set_name(text)
    except ValueError as error:
        raise VerbariumError(f"{error}.") from None
    kinds = ["ngrams", store.lexeme_kind, *store.label_cues]
    if absent := [kind for kind in cue_set.split("+") if kind not in kinds]:
        raise VerbariumError(f"These events have no {absent[0]} cues. Choose from: {', '.join(kinds)}.")
    return cue_set


def export_events(
    store: EventStore, verb_counts: pa.Table, settings: Settings, design: str, cue_set: str, folder: Location
) -> dict[str, int]:
    """Write ``PART.tab.gz`` for each part that has events, and return how many each file holds.

    These are the events that the study's model learns from, in the same order. Files of those names are replaced.
    """
    planned, cue_set = plan_design(design, store, verb_counts, settings), _checked_cue_set(cue_set, store)
    sizes = {part: planned.size(part) for part in PARTS if planned.size(part)}
    if not sizes:
        raise VerbariumError(f"The design {design} has no events to export: {planned.skipped}.")
    for part in sizes:
        _write_part(Stream(store), part, planned, cue_set, folder / f"{part}.tab.gz")
    return {f"{part}.tab.gz": size for part, size in sizes.items()}


def train_with_pyndl(learners: Sequence[Learner], trainer: Trainer) -> None:
    """Give the learners the weights that pyndl finds."""
    trainer.work.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=trainer.work) as folder, progress("pyndl", len(learners)) as advance:
        events = Location.of(folder) / "train.tab.gz"
        for learner in learners:
            _write_part(trainer.stream, "train", learner.design, learner.cue_set, events)
            weights = None
            for _ in range(trainer.epochs):
                weights = learn_with_pyndl(events, learner.rates, start=weights, quiet=True)
            assert weights is not None
            learner.weights = aligned(weights, trainer.stream.store.cues, learner.design.outcomes)
            advance(1)
