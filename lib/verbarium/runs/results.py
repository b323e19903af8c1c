"""A run's results, opened for reading."""

import os
from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

import pyarrow as pa

from verbarium.analysis.designs import fullest
from verbarium.config import Settings
from verbarium.cues.coding import Coder
from verbarium.cues.contexts import Sentences
from verbarium.cues.events import Events, EventStore
from verbarium.errors import VerbariumError
from verbarium.files.location import Location
from verbarium.files.tables import read_parquet, read_tsv
from verbarium.languages import load_settings
from verbarium.languages.conventions import Conventions, attested_pairs
from verbarium.runs.record import JOURNAL, RECORD, VERB_COUNTS, Record, store_of
from verbarium.store import format1
from verbarium.store.corpus_index import CorpusIndex
from verbarium.store.piece import PieceReader, Sentence
from verbarium.store.store import Store

if TYPE_CHECKING:
    import pandas as pd

    from verbarium.analysis.models import Model
    from verbarium.learning.weights import Weights


class StoredRun:
    """A run's results as its store holds them, published or not."""

    def __init__(self, record: Record, store: Store) -> None:
        self.record = record
        """The content of ``run.json``."""
        self.store = store

    @cached_property
    def _files(self) -> Mapping[str, Location]:
        results = (self.store.result(stage["result"]) for stage in self.record["stages"].values())
        files = (self.store.public_files(result) for result in results if result)
        return {path: where for public in files for path, (where, _) in public.items()}

    @cached_property
    def settings(self) -> Settings:
        return load_settings(earlier=self.record["settings"])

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
        return self._files[path]

    def arrow_table(self, name: str) -> pa.Table:
        return self.verb_counts if name == "verb_counts" else read_tsv(self.location(f"tables/{name}.tsv"))

    def table(self, name: str) -> "pd.DataFrame":
        """One of ``table_names``."""
        return self.arrow_table(name).to_pandas()

    def verbs(self, columns: list[str] | None = None) -> "pd.DataFrame":
        """Every tagged verb of the corpus. For a large one, name the columns that you need."""
        files = [self.location(f"verbs/{name}.parquet") for name in self.names("verbs/", ".parquet")]
        return pa.concat_tables(read_parquet(file, columns) for file in files).to_pandas()

    def predictions(self, design: str = "all") -> "pd.DataFrame":
        """Each test event, with what every model of the design predicted."""
        return read_parquet(self.location(f"predictions/{design}.parquet")).to_pandas()

    def weights(self, cues: str, design: str = "all") -> "Weights":
        """A model's weights, such as ``weights("superlemma+tense").to_frame()``."""
        return self.model(cues, design).weights

    def model(self, cues: str | None = None, design: str | None = None) -> "Model":
        """A trained model; by default, the one with the most kinds of cue in ``all``, or else in the first design."""
        from verbarium.analysis.models import Model

        preferred = ("all", *self.settings.training.designs)
        design = design or next((name for name in preferred if self.names(f"weights/{name}.", ".nc")), "all")
        trained = self.names(f"weights/{design}.", ".nc")
        if not trained and (designs := sorted({name.partition(".")[0] for name in self.model_names})):
            raise VerbariumError(
                f"The run has no model of the design {design}. Choose with --design: {', '.join(designs)}."
            )
        kinds = sorted(cues.lower().replace(" ", "").split("+")) if cues else None
        listed = (name for name in self.settings.training.cues if name in trained)
        fitting = [name for name in listed if kinds in (None, sorted(name.split("+")))]
        with self.location(f"weights/{design}.{fullest(fitting or [cues or 'ngrams'])}.nc").local_copy() as path:
            return Model.load(path)

    @cached_property
    def verb_counts(self) -> pa.Table:
        return read_parquet(self.location(VERB_COUNTS))

    @cached_property
    def events(self) -> EventStore:
        return EventStore(self.location("events/events.json").parent)

    @cached_property
    def _coder(self) -> Coder:
        return Coder(self.events.cues, self.events.lexeme_kind)

    def events_of(self, verbs: pa.Table, words: Sentences) -> Events:
        """Rows of any piece's table of verbs, as the run would have made them events."""
        events = self._coder.events(verbs, words, self.events.context_words)
        if self.events.format == 1:
            return replace(events, sentence_hash=format1.sentence_hashes(words, verbs["in_piece"].to_numpy()))
        return events

    @cached_property
    def corpus(self) -> CorpusIndex:
        try:
            return CorpusIndex.load(self.store.folder(self.record["stages"]["extract"]["result"]))
        except FileNotFoundError:
            raise VerbariumError(
                f"The store {self.store.root} no longer holds this run's corpus. Run the study again."
            ) from None

    @cached_property
    def pieces(self) -> PieceReader:
        return PieceReader(self.store.pieces, Conventions.of(self.settings, attested_pairs(self.verb_counts)))

    def sentences(self, files: Iterable[int], numbers: Iterable[int]) -> list[Sentence]:
        """Sentences by their file's place in ``record["inputs"]``, from 0, and their number in it, from 1."""
        places = [(int(file), int(number)) for file, number in zip(files, numbers, strict=True)]
        return self.pieces.sentences(self.corpus, places)


class Run(StoredRun):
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

    def __init__(self, folder: str | os.PathLike[str] | Location) -> None:
        folder = Location.of(folder)
        pending = JOURNAL.read(folder)
        if not (record := pending or RECORD.read(folder)):
            raise VerbariumError(f"{folder} holds no finished run. Make one with: verbarium run CORPUS --out {folder}")
        home = folder.parent.parent if record.get("archived") else folder
        super().__init__(record, store_of(home, record["settings"]["storage"]["store"]))
        # While files are being swapped into the folder, and once a later run's are, only the store has this run's.
        self._shown_in = None if pending else folder
        if self._shown_in:
            self._files = {path: folder / path for path in record["published"]}

    def location(self, path: str) -> Location:
        if self._shown_in and path in self._files and not self._is_shown_in(self._shown_in):
            del self._files
            self._shown_in = None
            if path not in self._files:
                raise VerbariumError("A later run has replaced these results. Open the folder again.")
        return super().location(path)

    def _is_shown_in(self, folder: Location) -> bool:
        now = None if (folder / JOURNAL.name).exists() else RECORD.read(folder)
        return bool(now and now["published"] == self.record["published"])
