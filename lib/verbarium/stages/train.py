"""Train: the driver streams the event store through every model, and evaluates them."""

from pathlib import Path
from typing import Any

from verbarium.cues.events import EventStore
from verbarium.files.location import Location
from verbarium.files.tables import read_parquet
from verbarium.runs.record import VERB_COUNTS
from verbarium.stages.stage import Stage, Study, Workplace
from verbarium.store.scratch import CHECKPOINTS


def inputs(study: Study) -> dict[str, Any]:
    settings = study.settings
    chosen = settings.dotted("training", "analysis")
    del chosen["training.threads"]
    designs = [settings.design(name).model_dump(exclude={"description"}) for name in settings.training.designs]
    return {"the events": study.results["events"].name, "a design": designs, **chosen}


def run(study: Study, place: Workplace) -> dict[str, Any]:
    from verbarium.analysis.study import run_analysis

    events = EventStore(study.public("events") / "events")
    verb_counts = read_parquet(study.public("extract") / VERB_COUNTS)
    checkpoints = place.scratch.local.parent / CHECKPOINTS / place.folder.name
    checkpoints.mkdir(parents=True, exist_ok=True)
    # netCDF writes only to a disk.
    out = place.public if place.public.is_local else Location.of(place.scratch.local / "upload")
    summary = run_analysis(events, verb_counts, study.settings, Path(out.path), checkpoints)
    for path in out.files() if out != place.public else ():
        with (place.public / path).replacing() as partial:
            (out / path).copy_to(partial)
    Location.of(checkpoints).delete()
    return summary


TRAIN = Stage("train", inputs, run, runs_on_the_driver=True)
