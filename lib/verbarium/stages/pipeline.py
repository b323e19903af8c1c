"""Running the stages that a study needs, and publishing their results."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from verbarium.config import Settings
from verbarium.corpus.files import CorpusFile, list_files
from verbarium.errors import VerbariumError
from verbarium.files.checksums import DamagedFile
from verbarium.files.location import Location
from verbarium.languages import load_language
from verbarium.progress import log
from verbarium.runs.attempts import attempt
from verbarium.runs.publishing import check_ours, publish
from verbarium.runs.results import RECORD, read_record, store_of
from verbarium.stages.count import COUNT
from verbarium.stages.events import EVENTS
from verbarium.stages.extract import EXTRACT
from verbarium.stages.planning import Step, decide, result_name
from verbarium.stages.record import record_of
from verbarium.stages.report import REPORT
from verbarium.stages.stage import Stage, Study
from verbarium.stages.train import TRAIN
from verbarium.store.locks import locked
from verbarium.store.scratch import WorkingSpace
from verbarium.store.store import Result

STAGES = {stage.name: stage for stage in (EXTRACT, COUNT, EVENTS, TRAIN, REPORT)}
USUAL_FILES = ("report.html", "tables/labels.tsv", "tables/results.tsv")


@dataclass(frozen=True)
class Request:
    out: Location
    settings: Settings
    sources: Sequence[str] | None
    """None means the corpus that the folder has already extracted, and no sources at all mean the bundled sample."""
    last_stage: str = "report"

    @property
    def stages(self) -> list[Stage]:
        return list(STAGES.values())[: list(STAGES).index(self.last_stage) + 1]


@dataclass(frozen=True)
class Outcome:
    steps: list[Step]
    changed: bool


def plan(request: Request) -> list[Step]:
    """What ``execute`` would do. Nothing is written."""
    earlier = read_record(request.out / RECORD)
    study = _study(request, earlier)
    steps: list[Step] = []
    for stage in request.stages:
        if steps and steps[-1].runs:
            known = earlier and stage.name in earlier["stages"]
            steps.append(Step(stage.name, True, f"if {steps[-1].stage} gives a new result" if known else "not run yet"))
            continue
        step, result = decide(stage, study, earlier)
        steps.append(step)
        study.results |= {stage.name: result} if result else {}
    return steps


def execute(request: Request) -> Outcome:
    study = _study(request, read_record(request.out / RECORD))
    check_ours(request.out, USUAL_FILES)
    with (
        locked(request.out) as check_folder_held,
        study.store.claimed() as check_store_held,
        attempt(request.out, study.store, study.settings) as reach,
        study.space,
    ):
        earlier = read_record(request.out / RECORD)
        for note in study.tagger.notes:
            log.info("%s", note)
        try:
            steps = _run_stages(request, study, earlier, reach)
        except DamagedFile:
            log.warning("A stored piece is damaged, and will be redone.")
            study.results.clear()
            study.files = list_files(study.sources)
            steps = _run_stages(request, study, earlier, reach)

        record = record_of(study)
        for step in steps:
            record["stages"][step.stage] |= {"reused": not step.runs, "reason": step.reason}
        if not steps[0].runs:
            extract = record["stages"]["extract"]
            extract |= {"pieces_computed": 0, "pieces_reused": extract["pieces_computed"] + extract["pieces_reused"]}
        files = {
            path: file for result in study.results.values() for path, file in study.store.public_files(result).items()
        }
        check_folder_held()
        check_store_held()
        return Outcome(steps, publish(request.out, record, files))


def _run_stages(
    request: Request, study: Study, earlier: dict[str, Any] | None, reach: Callable[[str, str], None]
) -> list[Step]:
    """Bring the requested stages up to date. Later ones are kept as far as they still fit."""
    steps = []
    for stage in STAGES.values():
        step, result = decide(stage, study, earlier)
        if not result and stage not in request.stages:
            break
        log.info("%s: %s", stage.name, f"running ({step.reason})" if step.runs else step.reason)
        reach(stage.name, result_name(stage, study))
        study.results[stage.name] = result or _run_stage(stage, study)
        steps.append(step)
    return steps


def _run_stage(stage: Stage, study: Study) -> Result:
    if not stage.needs_spark:
        study.space.workers.stop()
    study.space.workers.will_read(study.files if stage is EXTRACT else [])
    started, cpu_before = time.perf_counter(), study.space.cpu_seconds()
    name = result_name(stage, study)
    study.store.folder(name).delete()
    summary = stage.run(study, study.store.folder(name))
    study.space.clear_exchange()
    costs = {"seconds": time.perf_counter() - started, "cpu_seconds": study.space.cpu_seconds() - cpu_before}
    log.info("%s: done in %.1f s", stage.name, costs["seconds"])
    return study.store.finish(
        name, stage.depends_on(study), {key: round(cost, 3) for key, cost in costs.items()} | summary
    )


def _study(request: Request, earlier: dict[str, Any] | None) -> Study:
    settings = request.settings
    if TRAIN in request.stages and (conflict := settings.training.conflict_with(settings.events)):
        raise VerbariumError(f"Settings: {conflict}.")
    language = load_language(settings.language)
    store = store_of(request.out, settings.storage.store)
    study = Study(settings, language, language.tagger(settings), [], [], store, WorkingSpace(settings, store))
    if request.sources is not None:
        sources = request.sources or [str(language.files / "sample.vert")]
        study.sources = [Location.of(source).uri for source in sources]
    elif earlier:
        study.sources = earlier["sources"]
        if extracted := store.result(earlier["stages"]["extract"]["result"]):
            stamps = extracted.inputs["files"].items()
            study.files = [CorpusFile(Location.of(where), size, stamp) for where, (size, stamp) in stamps]
            if not decide(EXTRACT, study, earlier)[0].runs:
                return study
    else:
        raise VerbariumError(f"{request.out} holds no extracted corpus. Name the corpus, or run `verbarium extract`.")
    study.files = list_files(study.sources)
    return study
