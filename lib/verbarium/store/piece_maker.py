"""What a task does with its stretch of a corpus file: tag it and store the piece, unless the store holds it."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from verbarium.config import CorpusSettings
from verbarium.corpus.chunks import Chunk, read_range, stream_chunks
from verbarium.corpus.files import CorpusFile
from verbarium.corpus.head import find_layout
from verbarium.corpus.layout import Layout, Tagsets
from verbarium.corpus.reading import parse
from verbarium.corpus.running_text import reading as running_text
from verbarium.corpus.running_text.annotation import annotate
from verbarium.corpus.running_text.models import SpacyModel, require
from verbarium.errors import VerbariumError
from verbarium.files.checksums import digest, file_digest, fingerprint
from verbarium.files.location import Location
from verbarium.languages.base import Tagger
from verbarium.provenance import source_digest
from verbarium.store.piece_arrays import Summary, Tagged, tag_tokens
from verbarium.store.piece_files import PieceFiles


class FilePieces(NamedTuple):
    """Pieces of a file, and how many of them had to be computed."""

    file: CorpusFile
    pieces: list[Summary]
    computed: int
    running_text: Layout | None = None
    """Set if the file turned out to be that, and was left for the driver to cut into shorter tasks."""


class Span(NamedTuple):
    """A whole file or, given its layout, the sentences that begin in a range of its bytes."""

    file: CorpusFile
    start: int
    end: int
    layout: Layout | None = None
    spool: Location | None = None
    """Where the range's bytes lie, once the driver has decompressed them."""


@dataclass(frozen=True)
class PieceMaker:
    store: PieceFiles
    settings: CorpusSettings
    tagsets: Tagsets
    tagger: Tagger
    recipe: str
    """A fingerprint of all that shapes a piece, besides its bytes."""
    model: SpacyModel
    model_release: str | None
    """The driver's."""

    def layout(self, file: CorpusFile) -> Layout:
        return find_layout(file, self.settings, self.tagsets)

    def by_stamp(self, file: CorpusFile) -> str:
        return fingerprint(self.recipe, str(file.location), file.size, file.stamp)

    def piece_bytes(self, of_text: bool) -> int:
        return min(self.settings.piece_bytes, running_text.PIECE_BYTES) if of_text else self.settings.piece_bytes

    def recall(self, source: str) -> list[Summary] | None:
        pieces = self.store.recall(source)
        return None if any(piece.spacy_model not in ("", self.model_release) for piece in pieces or ()) else pieces

    def make(self, spans: list[Span]) -> list[FilePieces]:
        return [self._of_span(span) for span in spans]

    def of_stream(self, file: CorpusFile, layout: Layout, tag: Callable[[], list[FilePieces]]) -> FilePieces:
        """A file that cannot be cut without reading it is recognised as a whole."""
        content = fingerprint(self.recipe, repr(layout), "file", file_digest(file.location))
        return self._once(file, content, lambda: combined(file, tag()))

    def _of_span(self, span: Span) -> FilePieces:
        file, layout = span.file, span.layout or self.layout(span.file)
        if layout.is_running_text and not span.layout:
            return FilePieces(file, [], 0, layout)
        if span.spool:
            return self._of_chunk(Chunk(span.spool.read_buffer(), file, span.start), layout)
        if layout.splittable:
            return self._of_chunk(read_range(file, layout, span.start, span.end), layout)
        chunks = stream_chunks(file, layout, self.piece_bytes(layout.is_running_text))
        return self.of_stream(file, layout, lambda: [self._of_chunk(chunk, layout) for chunk in chunks])

    def _of_chunk(self, chunk: Chunk, layout: Layout) -> FilePieces:
        content = digest(chunk.data)
        name = fingerprint(self.recipe, repr(layout), content, layout.is_running_text and self.model_release)

        def tag() -> FilePieces:
            if layout.is_running_text:
                tagged = self._of_running_text(chunk, layout, content)
            else:
                tagged = tag_tokens(parse(chunk, layout), self.tagger, layout.tagset)
            return FilePieces(chunk.file, [self.store.write(name, tagged)], 1)

        return self._once(chunk.file, name, tag) if len(chunk.data) else FilePieces(chunk.file, [], 0)

    def _of_running_text(self, chunk: Chunk, layout: Layout, content: str) -> Tagged:
        if (release := require(self.model)) != self.model_release:
            raise VerbariumError(
                f"A task has {release}, and the driver {self.model_release}. Install the same on all nodes."
            )
        name = fingerprint(
            source_digest(annotate.__module__), release, layout.chunk_encoding, layout.wrap_width, content
        )
        annotation = self.store.annotation(name, partial(running_text.annotation_of, self.model, chunk, layout))
        summary, bundles = tag_tokens(running_text.tokens_of(annotation, chunk, layout), self.tagger, self.model.tagset)
        return Tagged(replace(summary, annotation=name, spacy_model=release), bundles)

    def _once(self, file: CorpusFile, source: str, make: Callable[[], FilePieces]) -> FilePieces:
        if (pieces := self.recall(source)) is not None:
            return FilePieces(file, pieces, 0)
        made = make()
        self.store.remember(source, made.pieces)
        return made


def combined(file: CorpusFile, parts: list[FilePieces]) -> FilePieces:
    return FilePieces(file, [piece for part in parts for piece in part.pieces], sum(part.computed for part in parts))
