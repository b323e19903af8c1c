"""A file's bytes in order, decompressed."""

import codecs
import io
from collections.abc import Generator, Iterator
from contextlib import ExitStack
from typing import Any, BinaryIO

import numpy as np
import pyarrow as pa
from xopen import xopen

from verbarium.corpus.files import CorpusFile
from verbarium.corpus.text import undecodable
from verbarium.errors import VerbariumError

COMPRESSIONS = {
    b"\x1f\x8b": "gz",
    b"\xfd7zXZ\x00": "xz",
    b"\x28\xb5\x2f\xfd": "zst",
    b"\x50\x2a\x4d\x18": "zst",
    **{b"BZh%d" % level: "bz2" for level in range(1, 10)},
}
FIRST_BLOCK_BYTES = 1 << 15
BLOCK_BYTES = 1 << 20
RATE_BYTES = 16 << 20

Blocks = Generator[bytes | memoryview, None, None]


def compression_of(file: CorpusFile) -> str:
    with file.location.open() as source:
        magic = source.read(6)
    for start, name in COMPRESSIONS.items():
        if magic.startswith(start):
            return name
    if len(magic) < 6 and file.location.name.rpartition(".")[2] in COMPRESSIONS.values():
        raise _damaged(file, "it is too short")
    return ""


def _damaged(file: CorpusFile, reason: object) -> VerbariumError:
    return VerbariumError(f"{file.location} is truncated or damaged ({reason}). Copy or download it again.")


class _Unreadable(Exception):
    """Carries an error of the disk or the network past a decompressor, whose own errors look the same."""


class _Compressed(io.RawIOBase):
    def __init__(self, source: Any) -> None:
        self._source = source

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        try:
            return self._source.readinto(buffer)
        except OSError as error:
            raise _Unreadable(error) from None


def _decompressed(source: Any, compression: Any, buffer_bytes: int) -> BinaryIO:
    return xopen(io.BufferedReader(_Compressed(source), buffer_bytes), "rb", threads=0, format=compression)


def _read(source: BinaryIO, size: int, file: CorpusFile) -> bytes:
    try:
        return source.read(size)
    except _Unreadable as wrapped:
        raise wrapped.args[0] from None
    except Exception as error:  # Each decompressor has errors of its own.
        if isinstance(error, MemoryError) or isinstance(source, pa.NativeFile):
            raise
        raise _damaged(file, error) from error


def file_blocks(file: CorpusFile, compression: str) -> Blocks:
    """The first block is small, for those who want only the head."""
    with ExitStack() as stack:
        source = stack.enter_context(file.location.filesystem.open_input_stream(file.location.key, compression=None))
        if compression:
            source = stack.enter_context(_decompressed(source, compression, 1 << 18))
        size = FIRST_BLOCK_BYTES
        while block := _read(source, size, file):
            yield block
            size = BLOCK_BYTES


def as_utf8(blocks: Iterator[bytes | memoryview], encoding: str, file: CorpusFile) -> Blocks:
    decoder, lines = codecs.getincrementaldecoder(encoding)(), 1
    try:
        for block in blocks:
            text = decoder.decode(block)
            lines += text.count("\n")
            yield text.encode()
        decoder.decode(b"", final=True)
    except UnicodeError as error:
        cause = (
            undecodable(encoding, error)
            if isinstance(error, UnicodeDecodeError)
            else f"{error}. All files must be in the encoding that corpus.encoding names."
        )
        raise VerbariumError(f"{file.location}, from line {lines}: {cause}") from None


def stored_bytes(file: CorpusFile, compression: str, lines: int) -> float:
    """Roughly how many bytes of the file, as stored, hold its first lines."""
    with file.location.filesystem.open_input_file(file.location.key) as raw:
        source = _decompressed(raw, compression, 1 << 12) if compression else raw
        # Decompressors read ahead, so the rate is taken over more than was asked for.
        text = _read(source, RATE_BYTES, file)
        stored = raw.tell()
    ends = np.flatnonzero(np.frombuffer(text, np.uint8) == ord("\n"))
    return stored * (int(ends[lines - 1]) + 1 if 0 < lines <= len(ends) else len(text)) / len(text)
