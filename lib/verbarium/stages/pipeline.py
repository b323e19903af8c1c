"""Running the stages that a study needs, and publishing their results."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from verbarium.config import Settings
from verbarium.corpus.files import CorpusFile, list_files
from verbarium.engine.base import BackEnd
from verbarium.engine.choice import choose_engine
from verbarium.errors import VerbariumError
from verbarium.files.location import Location
from verbarium.languages import load_language, load_settings
from verbarium.parallel import ScratchFolders
from verbarium.progress import log
from verbarium.runs.attempts import attempt
from verbarium.runs.publishing import check_ours, publish
from verbarium.runs.record import RECORD, Record, new_record, store_of
from verbarium.stages.count import COUNT
from verbarium.stages.events import EVENTS
from verbarium.stages.extract import EXTRACT
from verbarium.stages.planning import Step, decide, result_name
from verbarium.stages.report import REPORT
from verbarium.stages.stage import Stage, Study, Workplace
from verbarium.stages.train import TRAIN
from verbarium.store.corpus_index import HEADERS, INDEX, CorpusIndex
from verbarium.store.ingestion import estimated_tokens
from verbarium.store.locks import locked
from verbarium.store.piece_files import DamagedPiece
from verbarium.store.scratch import scratch_folders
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
    earlier = RECORD.read(request.out)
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
    check_ours(request.out, USUAL_FILES)
    study, settings = _study(request, RECORD.read(request.out)), request.settings
    with (
        locked(request.out) as check_folder_held,
        study.store.in_use(adding=True) as check_store_held,
        attempt(request.out, study.store, settings) as reach,
        scratch_folders(study.store, settings.storage.scratch, request.out) as scratch,
        choose_engine(settings, scratch, estimated_tokens(study.files), _files_to_read(study)) as engine,
    ):
        for note in study.pairs.notes:
            log.info("%s", note)
        pipeline = _Pipeline(request, study, RECORD.read(request.out), engine, scratch, reach)
        try:
            steps = pipeline.bring_up_to_date()
        except DamagedPiece:
            log.warning("A stored piece is damaged, and will be redone.")
            study.results.clear()
            study.files, study.last_extraction = list_files(study.sources), None
            steps = pipeline.bring_up_to_date()

        record = new_record(settings, study.sources, study.results)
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


@dataclass(frozen=True)
class _Pipeline:
    request: Request
    study: Study
    earlier: Record | None
    engine: BackEnd
    scratch: ScratchFolders
    reach: Callable[[str, str], None]

    def bring_up_to_date(self) -> list[Step]:
        """Run the requested stages that need it. Later ones are kept as far as they still fit."""
        steps = []
        for stage in STAGES.values():
            step, result = decide(stage, self.study, self.earlier)
            if not result and stage not in self.request.stages:
                break
            log.info("%s: %s", stage.name, f"running ({step.reason})" if step.runs else step.reason)
            self.reach(stage.name, name := result_name(stage, self.study))
            if not result:
                step, result = self._in_turn(stage, name, step)
            self.study.results[stage.name] = result
            steps.append(step)
        return steps

    def _in_turn(self, stage: Stage, name: str, step: Step) -> tuple[Step, Result]:
        """Another run of the same store may be making this very result."""
        if stage.runs_on_the_driver:
            self.engine.release()
        with self.study.store.turn(name, f"another run's {stage.name}"):
            if result := decide(stage, self.study, None)[1]:
                return Step(stage.name, False, "another run made it"), result
            return step, self._run(stage, name)

    def _run(self, stage: Stage, name: str) -> Result:
        store, engine = self.study.store, self.engine
        started, cpu_before = time.perf_counter(), time.process_time() + engine.cpu_seconds
        # A damaged result is mended file by file: other runs may be reading it, and it may hold the only index.
        if not store.result(name):
            store.folder(name).delete()
        summary = stage.run(self.study, Workplace(store.folder(name), engine, self.scratch))
        seconds, cpu_seconds = time.perf_counter() - started, time.process_time() + engine.cpu_seconds - cpu_before
        log.info("%s: done in %.1f s", stage.name, seconds)
        costs: dict[str, Any] = {"seconds": round(seconds, 3), "cpu_seconds": round(cpu_seconds, 3)}
        costs |= {} if stage.runs_on_the_driver else {"engine": engine.name}
        return store.finish(name, stage.depends_on(self.study), costs | summary)


def _files_to_read(study: Study) -> Sequence[CorpusFile]:
    """Executors need not see a corpus that is extracted already."""
    is_extracted = study.last_extraction or study.store.result(result_name(EXTRACT, study))
    return () if is_extracted else study.files


def _study(request: Request, earlier: Record | None) -> Study:
    settings = request.settings
    if TRAIN in request.stages:
        settings.check_trainable()
    language = load_language(settings.language)
    study = Study(settings, language, language.pairs(settings), store_of(request.out, settings.storage.store))
    if request.sources is not None:
        sources = [Location.of(source).uri for source in request.sources or [str(language.files / "sample.vert")]]
        return replace(study, sources=sources, files=list_files(sources))
    if not earlier:
        raise VerbariumError(f"{request.out} holds no extracted corpus. Name the corpus, or run `verbarium extract`.")
    return _taken_up(replace(study, sources=earlier["sources"]), earlier)


def _taken_up(study: Study, earlier: Record) -> Study:
    """The study of the corpus that the folder has extracted, read again only if that extraction will not do."""
    if not (extracted := study.store.result(earlier["stages"]["extract"]["result"])):
        return replace(study, files=list_files(study.sources))
    stamps = extracted.inputs["files"].items()
    study = replace(study, files=[CorpusFile(Location.of(where), size, stamp) for where, (size, stamp) in stamps])
    if not decide(EXTRACT, study, earlier)[0].runs:
        return study
    obstacle = _obstacle_to_pieces(study, extracted, load_settings(earlier=earlier["settings"]))
    try:
        present = list_files(study.sources)
    except VerbariumError as error:
        if obstacle:
            raise VerbariumError(f"The corpus must be read again, as {obstacle}. {error}") from None
        present = []
    if obstacle or set(present) == set(study.files):
        return replace(study, files=present)
    log.warning(
        "The corpus %s, so the study goes on with its stored pieces, as they were tagged then.%s",
        *(("has changed", " To take up the change, use `verbarium run`.") if present else ("is gone", "")),
    )
    return replace(study, last_extraction=extracted)


def _obstacle_to_pieces(study: Study, extracted: Result, before: Settings) -> str | None:
    """Why the stored pieces cannot serve the study."""
    folder = study.store.folder(extracted.name)
    if not all(extracted.checksums[name].matches(folder / name) for name in {INDEX, HEADERS} & {*extracted.checksums}):
        return "the index of its stored pieces is damaged"
    has_contexts = any(piece.format == 1 for piece in CorpusIndex.load(folder).pieces)
    fixed = ("language", "corpus", *["context"] * has_contexts)
    then = before.dotted(*fixed)
    changed = [name for name, value in study.settings.dotted(*fixed).items() if value != then.get(name)]
    if not changed and study.language.tagger(study.settings).fingerprint != study.language.tagger(before).fingerprint:
        changed = ["the tagger's settings"]
    return f"its stored pieces fix {', '.join(changed)}" if changed else None
