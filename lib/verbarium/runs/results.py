"""A run folder, opened for reading."""

import os
from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Any

import pyarrow as pa
import pyarrow.parquet as pq

from verbarium.config import Settings
from verbarium.cues.events import EventStore
from verbarium.errors import VerbariumError
from verbarium.files.location import Location
from verbarium.files.tables import read_tsv
from verbarium.languages import load_language
from verbarium.store.corpus_index import ExtractedCorpus
from verbarium.store.piece import Sentence, read_sentences
from verbarium.store.store import Store

if TYPE_CHECKING:
    import pandas as pd

    from verbarium.analysis.models import Model
    from verbarium.learning.weights import Weights

FORMAT = 1
RECORD = "run.json"
JOURNAL = "publishing.json"
STORE = "store"
RELEASES = "releases"
VERB_COUNTS = "tables/verb_counts.parquet"


def read_record(where: Location) -> dict[str, Any] | None:
    """A run's record, or None if the file does not exist."""
    if not where.exists():
        return None
    try:
        record = where.read_json()
        newer, _, _ = record["format"] > FORMAT, record["stages"]["extract"], record["published"]
    except (ValueError, KeyError, TypeError):
        raise VerbariumError(f"{where} is not the record of a corpus study. Choose another folder.") from None
    if newer:
        raise VerbariumError(f"{where} was written by a newer Verbarium. Upgrade to read it.")
    return record


def store_of(folder: Location, chosen: str | None) -> Store:
    return Store(Location.of(chosen) if chosen else folder / STORE)


class Run:
    """The results of a study.

    Parameters
    ----------
    folder : path or URI
        What was given as ``--out``, or an earlier release under its ``releases/``.

    Examples
    --------
    >>> run = Run("out")  # doctest: +SKIP
    >>> run.table("results").query("design == 'all'")  # doctest: +SKIP
    """

    record: dict[str, Any]
    """The content of ``run.json``."""
    store: Store
    _files: Mapping[str, Location]
    _shown_in: Location | None = None
    """The folder whose files we read, for as long as they are this run's."""

    def __init__(self, folder: str | os.PathLike[str] | Location) -> None:
        folder = Location.of(folder)
        pending = read_record(folder / JOURNAL)
        record = pending or read_record(folder / RECORD)
        if not record:
            raise VerbariumError(f"{folder} holds no finished run. Make one with: verbarium run CORPUS --out {folder}")
        self.record = record
        home = folder.parent.parent if record.get("archived") else folder
        self.store = store_of(home, record["settings"]["storage"]["store"])
        # While files are being swapped into the folder, the store has the only whole set.
        self._files = self._stored_files() if pending else {path: folder / path for path in record["published"]}
        self._shown_in = None if pending else folder

    @classmethod
    def in_store(cls, record: dict[str, Any], store: Store) -> "Run":
        run = cls.__new__(cls)
        run.record, run.store = record, store
        run._files = run._stored_files()
        return run

    def _stored_files(self) -> dict[str, Location]:
        results = (self.store.result(stage["result"]) for stage in self.record["stages"].values())
        files = (self.store.public_files(result) for result in results if result)
        return {path: where for public in files for path, (where, _) in public.items()}

    @cached_property
    def settings(self) -> Settings:
        return Settings.model_validate(self.record["settings"])

    @property
    def counts(self) -> dict[str, Any]:
        """Tokens, verbs and events, and what was left out by reason."""
        return self.record["counts"]

    @property
    def table_names(self) -> list[str]:
        return self.names("tables/", ".tsv")

    @property
    def model_names(self) -> list[str]:
        """Each ``design.cues``."""
        return [name for name in self.names("weights/", ".nc") if "/" not in name]

    def names(self, prefix: str, suffix: str) -> list[str]:
        chosen = (path for path in self._files if path.startswith(prefix) and path.endswith(suffix))
        return sorted(path.removeprefix(prefix).removesuffix(suffix) for path in chosen)

    def location(self, path: str) -> Location:
        """Where the run's file of this relative path is."""
        if path not in self._files:
            folder, _, name = path.rpartition("/")
            beside = self.names(f"{folder}/", "." + name.rpartition(".")[2])
            hint = f"It has: {', '.join(beside)}." if beside else f"It ended after {[*self.record['stages']][-1]}."
            raise VerbariumError(f"The run has no {path}. {hint}")
        if self._shown_in and not self._is_shown_in(self._shown_in):
            self._files, self._shown_in = self._stored_files(), None
            if path not in self._files:
                raise VerbariumError("A later run has replaced these results. Open the folder again.")
        return self._files[path]

    def _is_shown_in(self, folder: Location) -> bool:
        now = None if (folder / JOURNAL).exists() else read_record(folder / RECORD)
        return bool(now and now["published"] == self.record["published"])

    def arrow_table(self, name: str) -> pa.Table:
        return self.verb_counts if name == "verb_counts" else read_tsv(self.location(f"tables/{name}.tsv"))

    def table(self, name: str) -> "pd.DataFrame":
        """One of ``table_names``."""
        return self.arrow_table(name).to_pandas()

    def verbs(self, columns: list[str] | None = None) -> "pd.DataFrame":
        """Every tagged verb of the corpus. For a large one, name the columns that you need."""
        parts = [self.parquet(f"verbs/{name}.parquet", columns) for name in self.names("verbs/", ".parquet")]
        return pa.concat_tables(parts).to_pandas()

    def predictions(self, design: str = "all") -> "pd.DataFrame":
        """Each test event, with what every model of the design predicted."""
        return self.parquet(f"predictions/{design}.parquet").to_pandas()

    def weights(self, cues: str, design: str = "all") -> "Weights":
        """A model's weights, such as ``weights("superlemma+tense").to_frame()``."""
        return self.model(cues, design).weights

    def model(self, cues: str | None = None, design: str = "all") -> "Model":
        """A trained model; by default, the design's one with the most kinds of cue."""
        from verbarium.analysis.models import Model

        trained = self.names(f"weights/{design}.", ".nc")
        kinds = sorted(cues.lower().replace(" ", "").split("+")) if cues else None
        fitting = [name for name in trained if kinds in (None, sorted(name.split("+")))]
        chosen = max(fitting, key=lambda name: name.count("+"), default=cues or "ngrams")
        with self.location(f"weights/{design}.{chosen}.nc").local_copy() as path:
            return Model.load(path)

    def parquet(self, path: str, columns: list[str] | None = None) -> pa.Table:
        with self.location(path).open() as source:
            return pq.ParquetFile(source).read(columns)

    @cached_property
    def verb_counts(self) -> pa.Table:
        return self.parquet(VERB_COUNTS)

    @cached_property
    def events(self) -> EventStore:
        return EventStore(self.location("events/events.json").parent)

    @cached_property
    def corpus(self) -> ExtractedCorpus:
        folder = self.store.folder(self.record["stages"]["extract"]["result"])
        if not folder.exists():
            raise VerbariumError(f"The store {self.store.root} no longer holds this run's corpus. Run the study again.")
        return ExtractedCorpus.load(folder, self.store.pieces)

    def sentences(self, files: Iterable[int], numbers: Iterable[int]) -> list[Sentence]:
        """Sentences by their file's place in ``record["inputs"]``, from 0, and their number in it, from 1."""
        places = [(int(file), int(number)) for file, number in zip(files, numbers, strict=True)]
        return read_sentences(self.corpus, load_language(self.settings.language).labels, places)
