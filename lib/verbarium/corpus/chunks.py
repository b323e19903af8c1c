"""Cutting a file into chunks of whole sentences, each of which can be parsed alone."""

import re
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass

import numpy as np
import pyarrow as pa

from verbarium.corpus import paragraphs
from verbarium.corpus.files import CorpusFile
from verbarium.corpus.layout import Layout, is_wide
from verbarium.corpus.streams import BLOCK_BYTES, Blocks, as_utf8, file_blocks
from verbarium.corpus.transcription import count_source_lines, transcribe
from verbarium.errors import VerbariumError

MAX_LINE_BYTES = 1 << 20
MAX_SENTENCE_BYTES = 64 << 20
FIRST_WINDOW_BYTES = 1 << 14


@dataclass(frozen=True)
class Chunk:
    data: pa.Buffer | bytes
    """The file's own bytes, or for XML and UTF-16 those of its transcription."""
    file: CorpusFile
    offset: int
    """How many such bytes come before."""


def _boundary(layout: Layout) -> re.Pattern[bytes]:
    """Matches one line and ends where a sentence surely does. It need not find every such place."""
    if layout.is_running_text:
        return paragraphs.boundary(layout.wrap_width)
    if layout.marks == "elements":
        return re.compile(rb"\n *</[sS]>(?:</\w+>)*[ \t\r]*\n|\n(?= *<[sS](?: [^<>\t\n]*[^<>\t\n/])?>[ \t\r]*\n)")
    if layout.marks == "blank lines":
        return re.compile(rb"\n[ \t\r]*\n")
    before = rb"[0-9]+\t" if layout.format == "conllu" else rb"(?:[^\t\n<#]+\t){%d}" % layout.word
    return re.compile(rb"\n" + before + rb" *[.;?!]+ *(?:\t[^\n]*|\r)?\n")


def text_blocks(file: CorpusFile, layout: Layout) -> Blocks:
    """All the bytes that the file's chunks are cut from."""
    blocks = file_blocks(file, layout.compression)
    if is_wide(layout.encoding):
        blocks = as_utf8(blocks, layout.encoding, file)
    return transcribe(blocks, layout.format, file) if layout.is_xml else blocks


def lines_before(file: CorpusFile, layout: Layout, offset: int) -> int:
    """Reads the file up to ``offset``, so it is only for reporting a fault."""
    lines, unfinished = 0, b""
    with closing(text_blocks(file, layout)) as blocks:
        while offset > 0 and (block := next(blocks, None)) is not None:
            text = bytes(block[:offset])
            offset -= len(text)
            if layout.is_xml:
                whole, _, unfinished = (unfinished + text).rpartition(b"\n")
                lines += count_source_lines(whole)
            else:
                lines += text.count(b"\n")
    return lines


def _endless(file: CorpusFile, layout: Layout, offset: int) -> VerbariumError:
    return VerbariumError(
        f"{file.location}, line {lines_before(file, layout, offset) + 1}: no sentence ends in the next "
        f"{MAX_SENTENCE_BYTES >> 20} MB, which is the limit. Check the file's sentence marks and line endings."
    )


def _next_cut(source: pa.NativeFile, file: CorpusFile, layout: Layout, at: int) -> int:
    if at <= 0 or at >= file.size:
        return min(max(at, 0), file.size)
    boundary, window = _boundary(layout), FIRST_WINDOW_BYTES
    while window <= MAX_SENTENCE_BYTES:
        source.seek(at - 1)
        if found := boundary.search(memoryview(source.read_buffer(window))):
            return at - 1 + found.end()
        if at - 1 + window >= file.size:
            return file.size
        window *= 4
    raise _endless(file, layout, at)


def read_range(file: CorpusFile, layout: Layout, start: int, end: int) -> Chunk:
    """Both ends move on to the next sentence boundary, so consecutive ranges tile the file."""
    if not layout.splittable:
        raise ValueError(f"{file.location} can only be streamed")
    with file.location.open() as source:
        if source.size() != file.size:
            raise VerbariumError(f"{file.location} changed while it was being read. Run again once it is complete.")
        first, last = (_next_cut(source, file, layout, at) for at in (start, end))
        source.seek(first)
        return Chunk(source.read_buffer(last - first), file, first)


def stream_chunks(file: CorpusFile, layout: Layout, piece_bytes: int) -> Iterator[Chunk]:
    """Chunks of ``piece_bytes`` and the rest of a sentence, from any kind of file. An empty file gives none."""
    boundary = _boundary(layout)
    buffer = np.empty(0, np.uint8)
    start = filled = offset = 0
    for block in text_blocks(file, layout):
        if filled + len(block) > len(buffer):
            # Chunks already given out keep the old buffer, so only what follows them is copied.
            left = buffer[start:filled]
            buffer = np.empty(max(piece_bytes + 2 * BLOCK_BYTES, 2 * len(left)) + len(block), np.uint8)
            buffer[: len(left)] = left
            start, filled = 0, len(left)
        searched = filled - MAX_LINE_BYTES
        buffer[filled : filled + len(block)] = np.frombuffer(block, np.uint8)
        filled += len(block)
        while found := boundary.search(buffer.data, max(start + piece_bytes - 1, searched), filled):
            yield Chunk(pa.py_buffer(buffer[start : found.end()]), file, offset)
            offset, start = offset + found.end() - start, found.end()
        if filled - start > piece_bytes + MAX_SENTENCE_BYTES:
            raise _endless(file, layout, offset + piece_bytes)
        if start and filled - start < piece_bytes:
            buffer = buffer[:filled]
    if filled > start:
        yield Chunk(pa.py_buffer(buffer[start:filled]), file, offset)
