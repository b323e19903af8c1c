"""Tagging a corpus in this process and storing nothing, for ``tag``, ``inspect``, ``predict`` and ``explain``."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, Self

from verbarium.config import Settings
from verbarium.corpus.attributes import header_of_text, split_off_tables
from verbarium.corpus.chunks import Chunk, stream_chunks
from verbarium.corpus.files import CorpusFile, list_files
from verbarium.corpus.head import find_layout
from verbarium.corpus.layout import Layout
from verbarium.corpus.reading import read_file
from verbarium.corpus.running_text import reading as running_text
from verbarium.corpus.running_text.models import SpacyModel
from verbarium.corpus.tokens import Tokens
from verbarium.engine.children import in_workers
from verbarium.errors import VerbariumError
from verbarium.languages import load_language, load_settings
from verbarium.languages.base import PairList, Use
from verbarium.languages.conventions import Conventions, attested_pairs
from verbarium.progress import log
from verbarium.runs.results import Run
from verbarium.store.corpus_index import Entry, Place
from verbarium.store.piece import Piece
from verbarium.store.piece_arrays import tag_tokens

# Smaller pieces than a study's, so that the first rows come at once.
PIECE_BYTES = 16 << 20
TEXT_PIECE_BYTES = 64 << 10
MOST_BYTES_WITHOUT_WORKERS = 300_000


class CorpusReader:
    def __init__(
        self,
        settings: Settings,
        known_pairs: Mapping[Use, str] | None = None,
        remembered: Mapping[str, Any] | None = None,
    ) -> None:
        self.settings, self.language = settings, load_language(settings.language)
        self._remembered = remembered
        """Corpus settings to read a file with, if they fit it."""
        try:
            pairs = self.language.pairs(settings)
        except VerbariumError as error:
            if not known_pairs:
                raise
            pairs = PairList(notes=(f"{error} Only the pairs that the run met will be used.",))
        for note in pairs.notes:
            log.info("%s", note)
        self._tagger = self.language.tagger(settings)
        self.model = self.language.spacy_model(settings)
        self._attributes: dict[CorpusFile, str] = {}
        self._conventions = Conventions.of(settings, _as_known(pairs.superlemmas, known_pairs or {}))

    @classmethod
    def like(cls, run: Run, values: Mapping[str, Any]) -> Self:
        """Makes events as the run did. Its columns and tagset serve the files that they fit, by default."""
        if foreign := [key for key in values if not key.startswith("corpus.") and key != "verbs.pairs"]:
            raise VerbariumError(f"{foreign[0]} is fixed by the trained model. Only corpus settings can be given here.")
        reading = {"corpus": run.settings.corpus.model_dump(include={"sentences", "spacy_model"})}
        settings = load_settings(values, earlier=run.record["settings"] | reading)
        unstated = {name for name in ("columns", "tagset") if f"corpus.{name}" not in values}
        remembered = run.settings.corpus.model_dump(include=unstated, exclude_none=True)
        return cls(settings, None if "verbs.pairs" in values else attested_pairs(run.verb_counts), remembered)

    def files(self, sources: Sequence[str]) -> list[CorpusFile]:
        """Less any tables of attributes, which are noted."""
        files, self._attributes = split_off_tables(list_files(sources), self.settings.corpus.format == "text")
        return files

    def layouts(self, files: Sequence[CorpusFile]) -> dict[CorpusFile, Layout]:
        """Raises what a run would, as far as the files' first lines show."""
        layouts = {file: self._layout(file) for file in files}
        if texts := {file: layout for file, layout in layouts.items() if layout.is_running_text}:
            tagged = [file for file, layout in layouts.items() if not (layout.is_running_text or layout.is_blank)]
            running_text.check_corpus(self.model, texts, tagged, self.settings.corpus)
        return layouts

    def _layout(self, file: CorpusFile) -> Layout:
        if self._remembered:
            with suppress(VerbariumError):
                return find_layout(
                    file, self.settings.corpus.model_copy(update=self._remembered), self.language.tagsets
                )
        return find_layout(file, self.settings.corpus, self.language.tagsets)

    def pieces(self, sources: Sequence[str]) -> Iterator[Piece]:
        """Every file's layout is checked before the first is tagged."""
        return self.pieces_of(self.layouts(self.files(sources)))

    def pieces_of(self, layouts: Mapping[CorpusFile, Layout], piece_bytes: int = PIECE_BYTES) -> Iterator[Piece]:
        piece_bytes = min(self.settings.corpus.piece_bytes, piece_bytes)
        places = {
            file: Place(number, str(file.location), 0, self._header(file, layouts[file]))
            for number, file in enumerate(layouts)
        }
        if texts := {file: layout for file, layout in layouts.items() if layout.is_running_text}:
            batches = _annotated(self.model, texts, min(piece_bytes, TEXT_PIECE_BYTES))
        else:
            batches = ((file, tokens) for file in layouts for _, tokens in read_file(file, layouts[file], piece_bytes))
        for file, tokens in batches:
            summary, bundles = tag_tokens(tokens, self._tagger, self.model.tagset if texts else layouts[file].tagset)
            yield Piece(Entry(summary, places[file]), bundles.__getitem__, self._conventions)
            places[file] = places[file].after(summary)

    def _header(self, file: CorpusFile, layout: Layout) -> str:
        is_document = layout.is_running_text or file in self._attributes
        return header_of_text(file.location.name, self._attributes.get(file, "")) if is_document else ""


def _as_known(listed: Mapping[Use, str], known: Mapping[Use, str]) -> dict[Use, str]:
    """A model knows a pair by the name that it had in the run, even if the run met only one of its verbs."""
    former = {listed[use]: name for use, name in known.items() if use in listed}
    return {use: former.get(name, name) for use, name in listed.items()} | dict(known)


def _annotated(
    model: SpacyModel, texts: Mapping[CorpusFile, Layout], piece_bytes: int
) -> Iterator[tuple[CorpusFile, Tokens]]:
    chunks = ((chunk, layout) for file, layout in texts.items() for chunk in stream_chunks(file, layout, piece_bytes))
    tasks = (partial(_tokens_of_text, model, *each) for each in chunks)
    if sum(file.size for file in texts) <= MOST_BYTES_WITHOUT_WORKERS or piece_bytes < TEXT_PIECE_BYTES:
        return (task() for task in tasks)
    return in_workers(tasks)


def _tokens_of_text(model: SpacyModel, chunk: Chunk, layout: Layout) -> tuple[CorpusFile, Tokens]:
    return chunk.file, running_text.tokens_of(running_text.annotation_of(model, chunk, layout), chunk, layout)
