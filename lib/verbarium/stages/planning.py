"""Which stages have to run, and why."""

from typing import Any, NamedTuple

from verbarium.corpus.files import file_changes
from verbarium.files.checksums import fingerprint
from verbarium.stages.stage import Stage, Study
from verbarium.store.corpus_index import CorpusIndex
from verbarium.store.store import Result


class Step(NamedTuple):
    stage: str
    runs: bool
    reason: str


def result_name(stage: Stage, study: Study) -> str:
    return f"{stage.name}-{fingerprint(stage.depends_on(study))}"


def decide(stage: Stage, study: Study, earlier: dict[str, Any] | None) -> tuple[Step, Result | None]:
    """The step for a stage whose forerunners are done, and its stored result if that still serves."""
    result = study.store.result(result_name(stage, study))
    if result and _is_intact(stage, result, study):
        return Step(stage.name, False, "up to date"), result
    last_name = earlier and earlier["stages"].get(stage.name, {}).get("result")
    last = study.store.result(last_name) if last_name else None
    if result:
        reason = "a stored file is missing or damaged"
    elif last:
        reason = _changes(last.inputs, stage.depends_on(study))
    else:
        reason = "no stored result"
    return Step(stage.name, True, reason), None


def _is_intact(stage: Stage, result: Result, study: Study) -> bool:
    if not study.store.is_intact(result):
        return False
    pieces = CorpusIndex.load(study.store.folder(result.name)).pieces if stage.name == "extract" else []
    return all(map(study.store.pieces.is_intact, pieces))


def _changes(before: dict[str, Any], now: dict[str, Any]) -> str:
    changed = [name for name in now if name != "files" and now[name] != before.get(name, now[name])]
    phrases = [f"{', '.join(changed)} changed"] if changed else []
    files = file_changes(before.get("files", {}), now.get("files", {}))
    phrases += [f"{len(names)} file{'s' * (len(names) > 1)} {how}" for how, names in files.items() if names]
    return "; ".join(phrases) or "Verbarium's code changed"
