"""From chunks to tokens."""

from collections.abc import Callable, Iterator, Sequence

import numpy as np
import pyarrow as pa

from verbarium.config.corpus import CorpusSettings
from verbarium.corpus.chunks import MAX_LINE_BYTES, Chunk, lines_before, stream_chunks
from verbarium.corpus.documents import join_headers
from verbarium.corpus.fields import split_fields
from verbarium.corpus.files import CorpusFile, list_files
from verbarium.corpus.head import find_layout
from verbarium.corpus.interning import intern
from verbarium.corpus.layout import Layout, Tagsets
from verbarium.corpus.lines import Lines, classify
from verbarium.corpus.oddities import OddityCount
from verbarium.corpus.sentences import ODDITIES, Structure, segment
from verbarium.corpus.spans import as_bytes, gather
from verbarium.corpus.text import LineFault, decoded
from verbarium.corpus.tokens import Tokens
from verbarium.corpus.transcription import source_lines
from verbarium.errors import VerbariumError


def parse(chunk: Chunk, layout: Layout) -> Tokens:
    if layout.is_running_text:
        raise VerbariumError(f"{chunk.file.location} is running text, and this command needs a tagged corpus.")
    data = as_bytes(chunk.data)
    lines = classify(data, layout.format == "conllu")
    in_source = source_lines(data, lines.starts).take if layout.is_xml else np.asarray
    try:
        return _tokens(data, lines, layout, in_source)
    except LineFault as fault:
        line = lines_before(chunk.file, layout, chunk.offset) + in_source(fault.line) + 1
        raise VerbariumError(f"{chunk.file.location}, line {line}: {fault}") from None


def _tokens(data: np.ndarray, lines: Lines, layout: Layout, in_source: Callable[..., np.ndarray]) -> Tokens:
    _check_line_lengths(lines)
    types, rows = intern(data, lines.token_starts, lines.token_ends)
    fields = split_fields(_decoded(rows, layout, lambda row: lines.token_lines[np.argmax(types == row)]), layout)
    structure = segment(lines.kinds, types, fields.flags, layout)
    _check_sentence_lengths(structure, lines, layout)

    described = structure.header_lines
    header_text = gather(data, lines.starts[described], lines.starts[described + 1] - 1)
    opens = structure.header_sentences >= 0
    return Tokens(
        types=types,
        word=fields.word,
        lemma=fields.lemma,
        tag=fields.tag,
        sentence_starts=structure.sentence_starts,
        lines=in_source(lines.token_lines),
        line_count=int(in_source(len(lines.kinds))),
        document_starts=structure.header_sentences[opens],
        document_headers=join_headers(_decoded(header_text, layout, described.item), opens),
        oddities={
            kind: (count, int(in_source(line)))
            for kind, (count, line) in zip(ODDITIES, structure.oddities.tolist(), strict=True)
            if count
        },
    )


def _decoded(rows: pa.StringArray, layout: Layout, line_of: Callable[[int], int]) -> pa.StringArray:
    try:
        return decoded(rows, layout.chunk_encoding)
    except LineFault as fault:
        raise LineFault(line_of(fault.line), str(fault)) from None


def _check_line_lengths(lines: Lines) -> None:
    lengths = np.diff(lines.starts)
    if lengths.max(initial=0) > MAX_LINE_BYTES:
        message = f"the line is over the limit of {MAX_LINE_BYTES >> 20} MB. A corpus has one token on each line."
        raise LineFault(int(np.argmax(lengths > MAX_LINE_BYTES)), message)


def _check_sentence_lengths(structure: Structure, lines: Lines, layout: Layout) -> None:
    too_long = np.flatnonzero(np.diff(structure.sentence_starts) > layout.max_sentence_tokens)
    if len(too_long):
        raise LineFault(
            lines.token_lines[structure.sentence_starts[too_long[0]]],
            f"this sentence has over {layout.max_sentence_tokens:,} tokens. Check the sentence marks, "
            "use --set corpus.sentences=punctuation, or raise corpus.max_sentence_tokens.",
        )


def read_file(file: CorpusFile, layout: Layout, piece_bytes: int) -> Iterator[tuple[int, Tokens]]:
    """Each batch, after the number of lines before it. At the end, oddities are logged or, if many, raised."""
    oddities = OddityCount()
    for chunk in stream_chunks(file, layout, piece_bytes):
        yield oddities.lines, (tokens := parse(chunk, layout))
        oddities.add(tokens.oddities, tokens.line_count, len(tokens))
    oddities.judge(file)


def read_corpus(
    sources: Sequence[str], settings: CorpusSettings, tagsets: Tagsets
) -> Iterator[tuple[CorpusFile, Layout, int, Tokens]]:
    """Every batch of a corpus in order, with its file, that file's layout and the number of lines before it."""
    for file in list_files(sources):
        layout = find_layout(file, settings, tagsets)
        for lines, tokens in read_file(file, layout, settings.piece_bytes):
            yield file, layout, lines, tokens
