"""Word vectors from word2vec, GloVe and fastText files. Only the words asked for are kept."""

import re
import struct
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path
from typing import IO, Any

import numpy as np
from xopen import xopen

from verbarium.errors import VerbariumError
from verbarium.files.sheets import Source
from verbarium.inflection import fasttext

LONGEST_LINE = 1 << 20
LONGEST_WORD = 10_000
FEWEST_DIMENSIONS = 3
Entries = Iterator[tuple[bytes, Any]]


def _is_text(line: bytes, dimensions: int) -> bool:
    values = line.split()[-dimensions:]
    return len(values) == dimensions and not b"".join(values).translate(None, b"0123456789+-.eEnaif")


def _text_entries(lines: Iterable[bytes], dimensions: int, wanted: dict[bytes, str]) -> Entries:
    first_words = {word.split()[0] for word in wanted}
    for line in filter(bytes.strip, lines):
        if line.split(None, 1)[0] not in first_words:
            yield b"", None
            continue
        word, *values = line.strip().rsplit(None, dimensions)
        # GloVe has words with spaces in them, so only a number left over is a fault.
        if len(values) < dimensions or re.search(rb"\s-?\d+\.\d+$", word):
            word, *values = line.split()
            raise ValueError(f"{word.decode(errors='replace')!r} has {len(values)} numbers, not {dimensions}")
        yield word, np.array(values, np.float32)


def _binary_entries(head: bytes, source: IO[bytes], dimensions: int) -> Entries:
    data, at, size = head, 0, 4 * dimensions
    while True:
        if len(data) - at < size + LONGEST_WORD:
            data, at = data[at:] + source.read(size + LONGEST_LINE), 0
            if not data.strip():
                return
        gap = data.find(b" ", at, at + LONGEST_WORD)
        if gap < 0 or gap + size >= len(data):
            raise ValueError("it breaks off in the middle of a vector")
        yield data[at:gap].lstrip(b"\n"), np.frombuffer(data, "<f4", dimensions, gap + 1)
        at = gap + 1 + size


def _read_word2vec(source: IO[bytes], wanted: dict[bytes, str]) -> dict[str, np.ndarray]:
    first = source.readline(LONGEST_LINE).removeprefix(b"\xef\xbb\xbf")
    fields = first.split()
    declared = len(fields) == 2 and all(field.isdigit() for field in fields)
    dimensions = int(fields[1]) if declared else len(fields) - 1
    if not FEWEST_DIMENSIONS <= dimensions <= LONGEST_LINE or not (declared or _is_text(first, dimensions)):
        raise ValueError(f"its first line is neither two counts nor a word with {FEWEST_DIMENSIONS} or more numbers")
    head = source.readline(LONGEST_LINE) if declared else first
    if _is_text(head, dimensions):
        entries = _text_entries(chain([head], source), dimensions, wanted)
    else:
        entries = _binary_entries(head, source, dimensions)
    found: dict[str, np.ndarray] = {}
    count = 0
    for word, vector in entries:
        count += 1
        if word in wanted:
            found.setdefault(wanted[word], vector.copy())
    if declared and count != int(fields[0]):
        raise ValueError(f"its first line promises {int(fields[0]):,} words, and it holds {count:,}")
    return found


def read_embeddings(path: Source, words: Iterable[str]) -> dict[str, np.ndarray]:
    """The vectors of those ``words`` that the file has. Letter case counts.

    Reads word2vec's text and binary formats, fastText's ``.vec`` and GloVe's text, compressed or not. fastText's own
    ``.bin`` gives every word a vector, from its character n-grams.
    """
    wanted = {unicodedata.normalize(form, word).encode(): word for word in words for form in ("NFD", "NFC")}
    try:
        with xopen(Path(str(path)), "rb", threads=0) as source:
            is_fasttext = source.read(len(fasttext.MAGIC)) == fasttext.MAGIC
        with xopen(Path(str(path)), "rb", threads=0) as source:
            found = fasttext.read_vectors(source, wanted.values()) if is_fasttext else _read_word2vec(source, wanted)
    except (ValueError, EOFError, struct.error) as error:
        raise VerbariumError(f"Cannot read {path} as word2vec or fastText vectors: {error}.") from None
    for word in (word for word, vector in found.items() if not np.isfinite(vector).all()):
        raise VerbariumError(f"{path}: the vector of {word!r} holds something that is not a finite number.")
    found = {word: vector for word, vector in found.items() if vector.any()}
    if not found:
        raise VerbariumError(f"{path} has a vector for none of the table's forms. Check its language and letter case.")
    return found
