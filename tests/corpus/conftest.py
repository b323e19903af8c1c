from dataclasses import dataclass, field

import pytest

from verbarium.config.corpus import CorpusSettings
from verbarium.corpus.chunks import read_range, stream_chunks
from verbarium.corpus.files import list_files
from verbarium.corpus.head import find_layout
from verbarium.corpus.oddities import OddityCount
from verbarium.corpus.reading import parse
from verbarium.languages import load_language


@dataclass
class Reading:
    """All that a file's batches say, in plain Python and with lines from 1."""

    sentences: list = field(default_factory=list)
    documents: list = field(default_factory=list)
    oddity_count: OddityCount = field(default_factory=OddityCount, compare=False)
    oddities: dict = field(default_factory=dict)
    lines: list = field(default_factory=list)
    line_count: int = 0
    layout: object = field(default=None, compare=False)

    @property
    def tokens(self):
        return [token for sentence in self.sentences for token in sentence]

    @property
    def words(self):
        return [" ".join(word for word, _, _ in sentence) for sentence in self.sentences]

    def add(self, tokens):
        types = list(zip(tokens.word.to_pylist(), tokens.lemma.to_pylist(), tokens.tag.to_pylist(), strict=True))
        rows, starts = [types[number] for number in tokens.types], tokens.sentence_starts.tolist()
        firsts = (tokens.document_starts + len(self.sentences)).tolist()
        self.documents += zip(firsts, tokens.document_headers.to_pylist(), strict=True)
        self.sentences += [rows[start:end] for start, end in zip(starts, starts[1:], strict=False)]
        self.lines += (tokens.lines + self.line_count + 1).tolist()
        self.oddity_count.add(tokens.oddities, tokens.line_count, len(tokens))
        self.oddities = self.oddity_count.found
        self.line_count += tokens.line_count


@pytest.fixture(scope="session")
def read(tmp_path_factory):
    """Read a path, or text or bytes. A ``layout`` skips detection and the verdict on oddities."""
    folder = tmp_path_factory.mktemp("corpus")

    def read(source, language="pl", piece_bytes=1 << 22, ranges=False, layout=None, name="corpus.txt", **settings):
        if isinstance(source, str | bytes):
            content, source = source, folder / name
            source.write_bytes(content.encode() if isinstance(content, str) else content)
        (file,) = list_files([str(source)])
        found = Reading(layout=layout or find_layout(file, CorpusSettings(**settings), load_language(language).tagsets))
        chunks = stream_chunks(file, found.layout, piece_bytes)
        if ranges:
            starts = range(0, file.size, piece_bytes)
            chunks = [read_range(file, found.layout, start, start + piece_bytes) for start in starts]
            assert b"".join(bytes(chunk.data) for chunk in chunks) == source.read_bytes()
        for chunk in chunks:
            found.add(parse(chunk, found.layout))
        if not layout:
            found.oddity_count.judge(file)
        return found

    return read
