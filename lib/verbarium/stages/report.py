"""Report: the page and its figures, from the results of the other stages."""

from typing import Any

from verbarium.files.location import Location
from verbarium.stages.record import unpublished_run
from verbarium.stages.stage import Stage, Study, settings_of
from verbarium.store.store import PUBLIC


def inputs(study: Study) -> dict[str, Any]:
    return {"the models": study.results["train"].name, **settings_of(study, "report")}


def run(study: Study, folder: Location) -> dict[str, Any]:
    from verbarium.report.study.document import write_report

    write_report(unpublished_run(study), study.language, study.tagger.known_unpaired, folder / PUBLIC)
    return {}


REPORT = Stage("report", inputs, run, needs_spark=False)
