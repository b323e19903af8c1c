"""From corpus files to pieces, reusing every piece that the store already holds."""

import math
from collections import deque
from collections.abc import Callable, Generator, Iterator, Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import closing
from dataclasses import dataclass
from itertools import takewhile
from typing import NamedTuple

from verbarium.config import CorpusSettings
from verbarium.corpus.chunks import Chunk, read_range, stream_chunks
from verbarium.corpus.files import CorpusFile
from verbarium.corpus.head import find_layout
from verbarium.corpus.layout import Layout
from verbarium.corpus.reading import parse
from verbarium.engine.spark import Workers
from verbarium.files.bundles import read_buffer
from verbarium.files.checksums import digest, file_digest, fingerprint
from verbarium.files.location import Location
from verbarium.languages.base import Tagger
from verbarium.parallel import grouped
from verbarium.progress import progress
from verbarium.store.piece_files import Piece, PieceStore

BYTES_OF_WORK_IN_A_FILE = 500_000
USUAL_COMPRESSION = 8
PIECES_SPOOLED_AHEAD = 32


class Read(NamedTuple):
    """Pieces of a file, and how many of them had to be computed."""

    file: CorpusFile
    pieces: list[Piece]
    computed: int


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
    """The part of the work that runs in tasks."""

    store: PieceStore
    settings: CorpusSettings
    tagsets: Mapping[str, Callable[[str], bool]]
    tagger: Tagger
    recipe: str
    """A fingerprint of all that shapes a piece, besides its bytes."""

    def layout(self, file: CorpusFile) -> Layout:
        return find_layout(file, self.settings, self.tagsets)

    def by_stamp(self, file: CorpusFile) -> str:
        return fingerprint(self.recipe, str(file.location), file.size, file.stamp)

    def by_content(self, file: CorpusFile, layout: Layout) -> str:
        return fingerprint(self.recipe, repr(layout), "file", file_digest(file.location))

    def read_spans(self, spans: list[Span]) -> list[Read]:
        return [self._read(span) for span in spans]

    def _read(self, span: Span) -> Read:
        layout = span.layout or self.layout(span.file)
        if span.spool:
            return self._tag(Chunk(read_buffer(span.spool), span.file, span.start), layout)
        if layout.splittable:
            return self._tag(read_range(span.file, layout, span.start, span.end), layout)
        content = self.by_content(span.file, layout)
        if (pieces := self.store.recall(content)) is not None:
            return Read(span.file, pieces, 0)
        chunks = stream_chunks(span.file, layout, self.settings.piece_bytes)
        read = _combined(span.file, [self._tag(chunk, layout) for chunk in chunks])
        self.store.remember(content, read.pieces)
        return read

    def _tag(self, chunk: Chunk, layout: Layout) -> Read:
        if not len(chunk.data):
            return Read(chunk.file, [], 0)
        name = fingerprint(self.recipe, repr(layout), digest(chunk.data))
        if pieces := self.store.recall(name):
            return Read(chunk.file, pieces, 0)
        tokens = parse(chunk, layout)
        pieces = [self.store.write(name, tokens, self.tagger.tag(tokens, layout.tagset))]
        self.store.remember(name, pieces)
        return Read(chunk.file, pieces, 1)


def read_files(maker: PieceMaker, files: Sequence[CorpusFile], workers: Workers, work: Location) -> list[Read]:
    """Each file's pieces. A file that has not been touched since it was last read is not opened."""
    known = {file: maker.store.recall(maker.by_stamp(file)) for file in files}
    reads = {file: [] if pieces is None else [Read(file, pieces, 0)] for file, pieces in known.items()}
    fresh = [file for file in files if known[file] is None]
    piece_bytes, fresh_bytes = maker.settings.piece_bytes, sum(file.size for file in fresh)

    spans: list[Span] = []
    for file in fresh:
        layout = maker.layout(file) if file.size * USUAL_COMPRESSION > 2 * piece_bytes else None
        if layout and layout.splittable:
            step = math.ceil(file.size / math.ceil(file.size / piece_bytes))
            spans += [Span(file, start, min(start + step, file.size), layout) for start in range(0, file.size, step)]
        elif layout and (2 * file.size > fresh_bytes or file.size * workers.slots > fresh_bytes):
            reads[file].append(_read_through_spool(maker, file, layout, workers, work))
        else:
            spans.append(Span(file, 0, file.size))

    shares = grouped(spans, lambda span: span.end - span.start + BYTES_OF_WORK_IN_A_FILE, piece_bytes / 8)
    for share in workers.map("Tagging", maker.read_spans, shares):
        for read in share:
            reads[read.file].append(read)
    return [_combined(file, reads[file]) for file in files]


def _combined(file: CorpusFile, reads: list[Read]) -> Read:
    return Read(file, [piece for read in reads for piece in read.pieces], sum(read.computed for read in reads))


def _read_through_spool(maker: PieceMaker, file: CorpusFile, layout: Layout, workers: Workers, work: Location) -> Read:
    """For a stream too big for one task: the driver decompresses each wave of pieces while tasks tag the one before."""
    content = maker.by_content(file, layout)
    if (pieces := maker.store.recall(content)) is not None:
        return Read(file, pieces, 0)

    def spool_file(offset: int) -> Location:
        return work / f"spool-{offset}"

    def spool() -> Iterator[Span]:
        for chunk in stream_chunks(file, layout, maker.settings.piece_bytes):
            where = spool_file(chunk.offset)
            where.write_bytes(chunk.data)
            yield Span(file, chunk.offset, chunk.offset + len(chunk.data), layout, where)

    reads = []
    expected = file.size * (USUAL_COMPRESSION if layout.compressed else 1) / maker.settings.piece_bytes
    with closing(_waves(spool(), workers)) as waves, progress(f"Tagging {file.location.name}", expected) as advance:
        for wave in waves:
            reads += [share[0] for share in workers.map_quietly(maker.read_spans, [[span] for span in wave], advance)]
            for span in wave:
                spool_file(span.start).delete()
    read = _combined(file, reads)
    maker.store.remember(content, read.pieces)
    return read


def _waves(spans: Iterator[Span], workers: Workers) -> Generator[list[Span], None, None]:
    """A thread draws spans ahead, beginning while Spark starts. A wave is all that are ready, and fills the slots."""
    thread = ThreadPoolExecutor(1)
    try:
        coming = deque(thread.submit(next, spans, None) for _ in range(PIECES_SPOOLED_AHEAD))
        least = min(workers.slots, PIECES_SPOOLED_AHEAD)
        while coming[0].result():
            wait(list(coming)[:least])
            ready = [coming.popleft().result() for _ in list(takewhile(Future.done, coming))]
            coming.extend(thread.submit(next, spans, None) for _ in ready)
            yield [span for span in ready if span]
    finally:
        thread.shutdown(cancel_futures=True)
