"""From corpus files to stored pieces, in parallel, reusing every piece that the store already holds."""

import math
from collections import deque
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from itertools import takewhile
from typing import NamedTuple

from verbarium.config import CorpusSettings
from verbarium.corpus.chunks import Chunk, read_range, stream_chunks
from verbarium.corpus.files import CorpusFile
from verbarium.corpus.head import find_layout
from verbarium.corpus.layout import Layout, Tagsets
from verbarium.corpus.reading import parse
from verbarium.corpus.streams import COMPRESSIONS
from verbarium.files.checksums import digest, file_digest, fingerprint
from verbarium.files.location import Location
from verbarium.languages.base import Tagger
from verbarium.parallel import Engine, grouped
from verbarium.progress import progress
from verbarium.store.piece_arrays import Summary, tag_tokens
from verbarium.store.piece_files import PieceFiles

BYTES_OF_WORK_IN_A_FILE = 500_000
USUAL_COMPRESSION = 8
USUAL_BYTES_IN_A_TOKEN = 25
# With this many streams, tasks that each decompress one are faster than the driver.
STREAMS_THAT_KEEP_TASKS_BUSY = 3
PIECES_SPOOLED_AHEAD = 32
PIECES_IN_A_WAVE = 4


class FilePieces(NamedTuple):
    """Pieces of a file, and how many of them had to be computed."""

    file: CorpusFile
    pieces: list[Summary]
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

    store: PieceFiles
    settings: CorpusSettings
    tagsets: Tagsets
    tagger: Tagger
    recipe: str
    """A fingerprint of all that shapes a piece, besides its bytes."""

    def layout(self, file: CorpusFile) -> Layout:
        return find_layout(file, self.settings, self.tagsets)

    def by_stamp(self, file: CorpusFile) -> str:
        return fingerprint(self.recipe, str(file.location), file.size, file.stamp)

    def make(self, spans: list[Span]) -> list[FilePieces]:
        return [self._of_span(span) for span in spans]

    def of_stream(self, file: CorpusFile, layout: Layout, tag: Callable[[], list[FilePieces]]) -> FilePieces:
        """A file that cannot be cut without reading it is recognised as a whole."""
        content = fingerprint(self.recipe, repr(layout), "file", file_digest(file.location))
        return self._once(file, content, lambda: _combined(file, tag()))

    def _of_span(self, span: Span) -> FilePieces:
        file, layout = span.file, span.layout or self.layout(span.file)
        if span.spool:
            return self._of_chunk(Chunk(span.spool.read_buffer(), file, span.start), layout)
        if layout.splittable:
            return self._of_chunk(read_range(file, layout, span.start, span.end), layout)
        chunks = stream_chunks(file, layout, self.settings.piece_bytes)
        return self.of_stream(file, layout, lambda: [self._of_chunk(chunk, layout) for chunk in chunks])

    def _of_chunk(self, chunk: Chunk, layout: Layout) -> FilePieces:
        name = fingerprint(self.recipe, repr(layout), digest(chunk.data))

        def tag() -> FilePieces:
            tagged = tag_tokens(parse(chunk, layout), self.tagger, layout.tagset)
            return FilePieces(chunk.file, [self.store.write(name, tagged)], 1)

        return self._once(chunk.file, name, tag) if len(chunk.data) else FilePieces(chunk.file, [], 0)

    def _once(self, file: CorpusFile, source: str, make: Callable[[], FilePieces]) -> FilePieces:
        if (pieces := self.store.recall(source)) is not None:
            return FilePieces(file, pieces, 0)
        made = make()
        self.store.remember(source, made.pieces)
        return made


def estimated_tokens(files: Sequence[CorpusFile]) -> float:
    """From the files' names and sizes alone."""
    packed = tuple(f".{name}" for name in COMPRESSIONS.values())
    sizes = (file.size * (USUAL_COMPRESSION if file.location.name.lower().endswith(packed) else 1) for file in files)
    return sum(sizes) / USUAL_BYTES_IN_A_TOKEN


def ingest(maker: PieceMaker, files: Sequence[CorpusFile], engine: Engine) -> list[FilePieces]:
    """Each file's pieces. A file that has not been touched since it was last read is not opened."""
    known = {file: maker.store.recall(maker.by_stamp(file)) for file in files}
    found = {file: [] if pieces is None else [FilePieces(file, pieces, 0)] for file, pieces in known.items()}
    fresh = [file for file in files if known[file] is None]
    piece_bytes, fresh_bytes = maker.settings.piece_bytes, sum(file.size for file in fresh)

    spans: list[Span] = []
    for file in fresh:
        layout = maker.layout(file) if file.size * USUAL_COMPRESSION > 2 * piece_bytes else None
        if layout and layout.splittable:
            step = math.ceil(file.size / math.ceil(file.size / piece_bytes))
            spans += [Span(file, start, min(start + step, file.size), layout) for start in range(0, file.size, step)]
        elif layout and file.size * STREAMS_THAT_KEEP_TASKS_BUSY > fresh_bytes:
            found[file].append(maker.of_stream(file, layout, partial(_through_spool, maker, file, layout, engine)))
        else:
            spans.append(Span(file, 0, file.size))

    tasks = grouped(spans, lambda span: span.end - span.start + BYTES_OF_WORK_IN_A_FILE, piece_bytes / 8)
    for task in engine.map("Tagging", maker.make, tasks):
        for made in task:
            found[made.file].append(made)
    return [_combined(file, found[file]) for file in files]


def _combined(file: CorpusFile, parts: list[FilePieces]) -> FilePieces:
    return FilePieces(file, [piece for part in parts for piece in part.pieces], sum(part.computed for part in parts))


def _through_spool(maker: PieceMaker, file: CorpusFile, layout: Layout, engine: Engine) -> list[FilePieces]:
    """For a stream too big for one task: the driver decompresses each wave of pieces while tasks tag the one before."""
    scratch, piece_bytes = engine.scratch, maker.settings.piece_bytes

    def spool() -> Iterator[Span]:
        for chunk in stream_chunks(file, layout, piece_bytes):
            where = scratch / f"spool-{chunk.offset}"
            where.write_bytes(chunk.data)
            yield Span(file, chunk.offset, chunk.offset + len(chunk.data), layout, where)

    made = []
    expected = file.size * (USUAL_COMPRESSION if layout.compressed else 1) / piece_bytes
    with closing(_waves(spool())) as waves, progress(f"Tagging {file.location.name}", expected) as advance:
        for wave in waves:
            made += [task[0] for task in engine.map("Tagging", maker.make, [[span] for span in wave])]
            advance(len(wave))
            for span in wave:
                (scratch / f"spool-{span.start}").delete()
    return made


def _waves(spans: Iterator[Span]) -> Generator[list[Span], None, None]:
    """A thread draws spans ahead. A wave is all that are ready, once there are enough."""
    thread = ThreadPoolExecutor(1)
    try:
        coming = deque(thread.submit(next, spans, None) for _ in range(PIECES_SPOOLED_AHEAD))
        while coming[0].result():
            wait(list(coming)[:PIECES_IN_A_WAVE])
            ready = [coming.popleft().result() for _ in list(takewhile(Future.done, coming))]
            coming.extend(thread.submit(next, spans, None) for _ in ready)
            yield [span for span in ready if span]
    finally:
        thread.shutdown(cancel_futures=True)
