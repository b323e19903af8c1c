"""Train: the driver streams the event store through every model, and evaluates them."""

from typing import Any

from verbarium.files.location import Location
from verbarium.stages.record import unpublished_run
from verbarium.stages.stage import Stage, Study, settings_of
from verbarium.store.scratch import CHECKPOINTS
from verbarium.store.store import PUBLIC


def inputs(study: Study) -> dict[str, Any]:
    chosen = settings_of(study, "training", "analysis")
    del chosen["training.threads"]
    return {"the events": study.results["events"].name, **chosen}


def run(study: Study, folder: Location) -> dict[str, Any]:
    from verbarium.analysis.study import run_analysis

    so_far = unpublished_run(study)
    checkpoints = study.space.scratch / CHECKPOINTS / folder.name
    checkpoints.mkdir(parents=True, exist_ok=True)
    with study.on_disk(folder / PUBLIC) as out:
        summary = run_analysis(so_far.events, so_far.verb_counts, study.settings, out, checkpoints)
    Location.of(checkpoints).delete()
    return summary


TRAIN = Stage("train", inputs, run, needs_spark=False)
