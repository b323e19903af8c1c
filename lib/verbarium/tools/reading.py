"""Tagged batches, from a run's own corpus or from another, and their events."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np

from verbarium.config import Settings
from verbarium.corpus.files import list_files
from verbarium.corpus.head import find_layout
from verbarium.corpus.reading import read_file
from verbarium.cues.coding import Coder
from verbarium.cues.events import Events
from verbarium.errors import VerbariumError
from verbarium.languages import load_language, load_settings
from verbarium.runs.results import Run
from verbarium.stages.sample import uncoded_events
from verbarium.store.piece_arrays import Arrays, sentences_of, token_arrays, verb_arrays, verb_table
from verbarium.store.piece_files import Piece
from verbarium.store.places import PlacedPiece


class Batch(NamedTuple):
    placed: PlacedPiece
    verbs: Arrays
    tokens: Arrays

    def events(self, chosen: np.ndarray, coder: Coder, lexeme_kind: str) -> Events:
        """The chosen verbs as the events stage would code them."""
        verbs, keys = verb_table(self.verbs).take(chosen), np.zeros(len(chosen), np.uint64)
        return Events.from_table(
            coder.coded(*uncoded_events(self.placed, verbs, keys, sentences_of(self.tokens), lexeme_kind))
        )


def stored_batch(run: Run, placed: PlacedPiece) -> Batch:
    return Batch(placed, *(run.corpus.store.read(placed.piece, kind) for kind in ("verbs", "tokens")))


def settings_for_another_corpus(run: Run, values: Mapping[str, Any]) -> Settings:
    """The run's way of making events. How files are read is the new corpus's own affair, so it starts afresh."""
    if foreign := [key for key in values if not key.startswith("corpus.") and key != "verbs.pairs"]:
        raise VerbariumError(f"{foreign[0]} is fixed by the trained model. Only corpus settings can be given here.")
    reading = {"corpus": {"sentences": run.settings.corpus.sentences}}
    return load_settings(values, earlier=run.record["settings"] | reading)


def tagged_batches(sources: Sequence[str], settings: Settings) -> Iterator[Batch]:
    language = load_language(settings.language)
    tagger = language.tagger(settings)
    layouts = {file: find_layout(file, settings.corpus, language.tagsets) for file in list_files(sources)}
    for number, (file, layout) in enumerate(layouts.items()):
        placed: PlacedPiece | None = None
        for _, tokens in read_file(file, layout, settings.corpus.piece_bytes):
            tagging = tagger.tag(tokens, layout.tagset)
            verbs = verb_arrays(tokens, tagging)
            piece = Piece.of(tokens, tagging, verbs, name="", seals={})
            placed = placed.followed_by(piece) if placed else PlacedPiece(piece, number, str(file.location))
            yield Batch(placed, verbs, token_arrays(tokens, tagging))
