"""What a stage is, and what it is given."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

from verbarium.config import Settings
from verbarium.corpus.files import CorpusFile
from verbarium.files.location import Location
from verbarium.languages.base import Language, PairList
from verbarium.parallel import Engine, ScratchFolders
from verbarium.provenance import source_digest
from verbarium.store.store import PUBLIC, Result, Store


@dataclass
class Study:
    """One run's settings and corpus, and the results of the stages so far."""

    settings: Settings
    language: Language
    pairs: PairList
    store: Store
    sources: Sequence[str] = ()
    files: Sequence[CorpusFile] = ()
    last_extraction: Result | None = None
    """Set if the corpus is gone, and the study goes on with the pieces that this result lists."""
    results: dict[str, Result] = field(default_factory=dict)

    def folder(self, stage: str) -> Location:
        return self.store.folder(self.results[stage].name)

    def public(self, stage: str) -> Location:
        return self.folder(stage) / PUBLIC


@dataclass(frozen=True)
class Workplace:
    """Where a stage runs."""

    folder: Location
    """For its result. Files under ``public/`` are published."""
    engine: Engine
    scratch: ScratchFolders

    @property
    def public(self) -> Location:
        return self.folder / PUBLIC


@dataclass(frozen=True)
class Stage:
    name: str
    inputs: Callable[[Study], dict[str, Any]]
    """All that its result depends on besides our code, by the names that explain a rerun."""
    run: Callable[[Study, Workplace], dict[str, Any]]
    """Fills the folder, and returns a summary for ``run.json``."""
    runs_on_the_driver: bool = False

    def depends_on(self, study: Study) -> dict[str, Any]:
        return self.inputs(study) | {"Verbarium's code": source_digest(self.run.__module__)}
