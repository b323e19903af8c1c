"""From corpus files to stored pieces, in parallel, reusing every piece that the store already holds."""

import math
from collections import deque
from collections.abc import Generator, Iterator, Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import closing
from functools import partial
from itertools import takewhile

from verbarium.corpus.chunks import stream_chunks
from verbarium.corpus.files import CorpusFile
from verbarium.corpus.layout import Layout
from verbarium.corpus.running_text import reading as running_text
from verbarium.corpus.signs_of_tags import is_named_as_text
from verbarium.corpus.streams import COMPRESSIONS
from verbarium.parallel import Engine, grouped
from verbarium.progress import progress
from verbarium.store.piece_maker import FilePieces, PieceMaker, Span, combined

BYTES_OF_WORK_IN_A_FILE = 500_000
USUAL_COMPRESSION = 8
USUAL_BYTES_IN_A_TOKEN = 25
BYTES_IN_A_WORD_OF_TEXT = 6
# With this many streams, tasks that each decompress one are faster than the driver.
STREAMS_THAT_KEEP_TASKS_BUSY = 3
PIECES_SPOOLED_AHEAD = 32
PIECES_IN_A_WAVE = 4


def estimated_tokens(files: Sequence[CorpusFile]) -> float:
    """From the files' names and sizes alone."""
    packed = tuple(f".{name}" for name in COMPRESSIONS.values())
    return sum(
        file.size
        * (USUAL_COMPRESSION if file.location.name.lower().endswith(packed) else 1)
        / (BYTES_IN_A_WORD_OF_TEXT if is_named_as_text(file.location.name) else USUAL_BYTES_IN_A_TOKEN)
        for file in files
    )


def ingest(maker: PieceMaker, files: Sequence[CorpusFile], engine: Engine) -> list[FilePieces]:
    """Each file's pieces. A file that has not been touched since it was last read is not opened."""
    known = {file: maker.recall(maker.by_stamp(file)) for file in files}
    found = {file: FilePieces(file, pieces, 0) for file, pieces in known.items() if pieces is not None}
    # Tasks find the layouts of small files, which may be very many.
    large = 2 * maker.settings.piece_bytes / USUAL_COMPRESSION
    layouts = {file: maker.layout(file) if file.size > large else None for file in files if file not in found}
    texts = {file: layout for file, layout in layouts.items() if layout and layout.is_running_text}
    for made in _tag(maker, {file: layout for file, layout in layouts.items() if file not in texts}, engine, False):
        if made.running_text:
            texts[made.file] = made.running_text
        else:
            found[made.file] = made

    tagged = [
        file for file, made in found.items() if any(piece.tokens and not piece.annotation for piece in made.pieces)
    ]
    if tagged and (
        known_texts := [file for file, made in found.items() if any(piece.annotation for piece in made.pieces)]
    ):
        texts[known_texts[0]] = maker.layout(known_texts[0])
    if texts := dict(sorted(texts.items(), key=lambda item: item[0])):
        running_text.check_corpus(maker.model, texts, tagged, maker.settings)
        found |= {made.file: made for made in _tag(maker, texts, engine, True)}
    return [found[file] for file in files]


def _tag(
    maker: PieceMaker, layouts: Mapping[CorpusFile, Layout | None], engine: Engine, are_texts: bool
) -> list[FilePieces]:
    found: dict[CorpusFile, list[FilePieces]] = {file: [] for file in layouts}
    all_bytes, piece_bytes = sum(file.size for file in layouts), maker.piece_bytes(are_texts)
    spans: list[Span] = []
    for file, layout in layouts.items():
        is_large = file.size * USUAL_COMPRESSION > 2 * piece_bytes
        if layout and layout.splittable and is_large:
            step = math.ceil(file.size / math.ceil(file.size / piece_bytes))
            spans += [Span(file, start, min(start + step, file.size), layout) for start in range(0, file.size, step)]
        elif layout and is_large and file.size * STREAMS_THAT_KEEP_TASKS_BUSY > all_bytes:
            found[file].append(maker.of_stream(file, layout, partial(_through_spool, maker, file, layout, engine)))
        else:
            spans.append(Span(file, 0, file.size, layout))

    if are_texts:
        title, tasks = "Tagging with spaCy", grouped(spans, lambda span: span.end - span.start, piece_bytes / 2)
    else:
        title, tasks = (
            "Tagging",
            grouped(spans, lambda span: span.end - span.start + BYTES_OF_WORK_IN_A_FILE, piece_bytes / 8),
        )
    for task in engine.map(title, maker.make, tasks, holds_gil=are_texts):
        for made in task:
            found[made.file].append(made)
    return [parts[0] if len(parts) == 1 else combined(file, parts) for file, parts in found.items()]


def _through_spool(maker: PieceMaker, file: CorpusFile, layout: Layout, engine: Engine) -> list[FilePieces]:
    """For a stream too big for one task: the driver decompresses each wave of pieces while tasks tag the one before."""
    scratch, piece_bytes = engine.scratch, maker.piece_bytes(layout.is_running_text)

    def spool() -> Iterator[Span]:
        for chunk in stream_chunks(file, layout, piece_bytes):
            where = scratch / f"spool-{chunk.offset}"
            where.write_bytes(chunk.data)
            yield Span(file, chunk.offset, chunk.offset + len(chunk.data), layout, where)

    made = []
    expected = file.size * (USUAL_COMPRESSION if layout.compressed else 1) / piece_bytes
    with closing(_waves(spool())) as waves, progress(f"Tagging {file.location.name}", expected) as advance:
        for wave in waves:
            tasks = engine.map("Tagging", maker.make, [[span] for span in wave], holds_gil=layout.is_running_text)
            made += [task[0] for task in tasks]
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
