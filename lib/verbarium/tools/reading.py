"""Tagging a corpus in this process and storing nothing, for ``tag``, ``inspect``, ``predict`` and ``explain``."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Self

from verbarium.config import Settings
from verbarium.corpus.files import CorpusFile, list_files
from verbarium.corpus.head import find_layout
from verbarium.corpus.layout import Layout
from verbarium.corpus.reading import read_file
from verbarium.errors import VerbariumError
from verbarium.languages import load_language, load_settings
from verbarium.languages.base import Use
from verbarium.languages.conventions import Conventions, attested_pairs
from verbarium.progress import log
from verbarium.runs.results import Run
from verbarium.store.corpus_index import Entry, Place
from verbarium.store.piece import Piece
from verbarium.store.piece_arrays import tag_tokens

# Smaller pieces than a study's, so that the first rows come at once.
PIECE_BYTES = 16 << 20


class CorpusReader:
    def __init__(self, settings: Settings, known_pairs: Mapping[Use, str] | None = None) -> None:
        self.settings, self.language = settings, load_language(settings.language)
        pairs = self.language.pairs(settings)
        for note in pairs.notes:
            log.info("%s", note)
        self._tagger = self.language.tagger(settings)
        self._conventions = Conventions.of(settings, {**pairs.superlemmas, **(known_pairs or {})})

    @classmethod
    def like(cls, run: Run, values: Mapping[str, Any]) -> Self:
        """Makes events as the run did. How files are read is the new corpus's own affair, so that starts afresh."""
        if foreign := [key for key in values if not key.startswith("corpus.") and key != "verbs.pairs"]:
            raise VerbariumError(f"{foreign[0]} is fixed by the trained model. Only corpus settings can be given here.")
        reading = {"corpus": {"sentences": run.settings.corpus.sentences}}
        settings = load_settings(values, earlier=run.record["settings"] | reading)
        # The model knows its verbs by the names that they had then, whatever the list says now.
        return cls(settings, None if "verbs.pairs" in values else attested_pairs(run.verb_counts))

    def layout(self, file: CorpusFile) -> Layout:
        return find_layout(file, self.settings.corpus, self.language.tagsets)

    def pieces(self, sources: Sequence[str]) -> Iterator[Piece]:
        """Every file's layout is checked before the first is tagged."""
        layouts = enumerate({file: self.layout(file) for file in list_files(sources)}.items())
        return (piece for number, (file, layout) in layouts for piece in self.pieces_of(file, layout, number))

    def pieces_of(
        self, file: CorpusFile, layout: Layout, number: int = 0, piece_bytes: int = PIECE_BYTES
    ) -> Iterator[Piece]:
        place = Place(number, str(file.location))
        for _, tokens in read_file(file, layout, min(self.settings.corpus.piece_bytes, piece_bytes)):
            summary, bundles = tag_tokens(tokens, self._tagger, layout.tagset)
            yield Piece(Entry(summary, place), bundles.__getitem__, self._conventions)
            place = place.after(summary)
