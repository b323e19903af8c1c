"""Report: the page and its figures, from the results of the other stages."""

from typing import Any

from verbarium.files.checksums import fingerprint
from verbarium.provenance import data_digest
from verbarium.runs.record import new_record
from verbarium.runs.results import StoredRun
from verbarium.stages.stage import Stage, Study, Workplace


def inputs(study: Study) -> dict[str, Any]:
    return {
        "the models": study.results["train"].name,
        **study.settings.dotted(),
        "the list of unpaired verbs": fingerprint(sorted(study.pairs.unpaired), study.pairs.notes),
        "the published figures": data_digest(study.language.files / "published.toml"),
    }


def run(study: Study, place: Workplace) -> dict[str, Any]:
    from verbarium.report.study.document import write_report

    so_far = StoredRun(new_record(study.settings, study.sources, study.results), study.store)
    write_report(so_far, study.language, study.pairs, place.public)
    return {}


REPORT = Stage("report", inputs, run, runs_on_the_driver=True)
