"""What a stage is, and what it is given."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from verbarium.config import Settings
from verbarium.corpus.files import CorpusFile
from verbarium.files.location import Location
from verbarium.languages.base import Language, Tagger
from verbarium.provenance import source_digest
from verbarium.store.corpus_index import ExtractedCorpus
from verbarium.store.scratch import WorkingSpace
from verbarium.store.store import Result, Store


@dataclass
class Study:
    """One run's settings and means, and the results of the stages so far."""

    settings: Settings
    language: Language
    tagger: Tagger
    sources: Sequence[str]
    files: Sequence[CorpusFile]
    store: Store
    space: WorkingSpace
    results: dict[str, Result] = field(default_factory=dict)

    def folder(self, stage: str) -> Location:
        return self.store.folder(self.results[stage].name)

    @contextmanager
    def on_disk(self, folder: Location) -> Iterator[Path]:
        """A local folder to fill, for libraries that need one. Its files end up in ``folder``."""
        local = Location.of(folder if folder.is_local else self.space.scratch / "upload")
        local.delete()
        local.make_folder()
        yield Path(local.path)
        if local != folder:
            for path in local.files():
                with (folder / path).replacing() as partial:
                    (local / path).copy_to(partial)
            local.delete()

    def corpus(self) -> ExtractedCorpus:
        return ExtractedCorpus.load(self.folder("extract"), self.store.pieces)


@dataclass(frozen=True)
class Stage:
    name: str
    inputs: Callable[[Study], dict[str, Any]]
    """All that its result depends on besides our code, by the names that explain a rerun."""
    run: Callable[[Study, Location], dict[str, Any]]
    """Fills the folder, and returns a summary for ``run.json``. Files under ``public/`` are published."""
    needs_spark: bool = True

    def depends_on(self, study: Study) -> dict[str, Any]:
        return self.inputs(study) | {"Verbarium's code": source_digest(self.run.__module__)}


def settings_of(study: Study, *sections: str) -> dict[str, Any]:
    chosen = study.settings.model_dump(mode="json", include=set(sections))
    return {f"{section}.{key}": value for section, values in chosen.items() for key, value in values.items()}
