"""Documents' headers, and the attributes in them."""

import numpy as np
import pyarrow as pa

from verbarium.compute.arrays import string_buffers, whole
from verbarium.compute.jit import inlined, kernel
from verbarium.corpus.lines import APOSTROPHE, EQUALS, HASH, LESS, QUOTE, SLASH, name_end, tag_end
from verbarium.corpus.spans import SPACE, as_bytes, find_byte, gather, index, pack, packed, rewritten, trim
from verbarium.corpus.text import AMPERSAND, rows_holding, unescape

ID_ATTRIBUTES = ("id", "xml:id", "did", "docid", "doc_id", "text_id", "file", "filename", "url")
_HEADER_ELEMENTS = (packed("doc"), packed("text"), packed("meta"))
_NEWDOC, _META_PREFIX = packed("newdoc"), packed("meta::")
_ESCAPES = np.frombuffer(b"&amp; &quot;&lt;  ", np.uint8).reshape(3, 6)


@kernel
def _element_attributes(data: np.ndarray, at: int, end: int) -> tuple[int, int]:
    while at < end:
        name = find_byte(data, at, end, LESS) + 1
        after_name = name_end(data, name, end)
        at = tag_end(data, after_name, end)
        if after_name <= end and pack(data, name, after_name) in _HEADER_ELEMENTS:
            return trim(data, after_name, at - (data[at - 1] == SLASH))
    return end, end


@kernel
def _write_comment(data: np.ndarray, start: int, end: int, text: np.ndarray, at: int) -> int:
    """Write ``newdoc id = a`` or ``meta::id = a`` as ``id="a"``."""
    if pack(data, start, min(start + 6, end)) in (_NEWDOC, _META_PREFIX):
        start += 6
    equals = find_byte(data, start, end, EQUALS)
    start, key_end = trim(data, start, equals)
    if equals == end or start == key_end:
        return at
    for i in range(start, key_end):
        text[at], at = data[i], at + 1
    text[at], text[at + 1], at = EQUALS, QUOTE, at + 2
    start, end = trim(data, equals + 1, end)
    for i in range(start, end):
        escape = 0 if data[i] == AMPERSAND else 1 if data[i] == QUOTE else 2 if data[i] == LESS else -1
        if escape < 0:
            text[at], at = data[i], at + 1
            continue
        for byte in _ESCAPES[escape]:
            text[at], at = byte, at + (byte != SPACE)
    text[at] = QUOTE
    return at + 1


@kernel
def _write_headers(
    data: np.ndarray, offsets: np.ndarray, opens: np.ndarray, text: np.ndarray, starts: np.ndarray, ends: np.ndarray
) -> None:
    at, document = 0, -1
    for line in range(len(opens)):
        if opens[line]:
            document += 1
            starts[document] = ends[document] = at
        text[at] = SPACE
        at += 1
        start, end = trim(data, index(offsets[line]), index(offsets[line + 1]))
        comment = find_byte(data, start, end, HASH)
        if comment < find_byte(data, start, end, LESS):
            start, end = trim(data, comment + 1, end)
            at = _write_comment(data, start, end, text, at)
        else:
            start, end = _element_attributes(data, start, end)
            for i in range(start, end):
                text[at], at = data[i], at + 1
        starts[document], ends[document] = trim(text, index(starts[document]), at)


def join_headers(lines: pa.StringArray, opens: np.ndarray) -> pa.StringArray:
    """One header for each line that ``opens`` a document, with the attributes of the lines after it."""
    offsets, data = string_buffers(lines)
    text = np.empty(6 * len(data) + 8 * len(lines), np.uint8)
    starts, ends = np.empty((2, np.count_nonzero(opens)), np.int32)
    _write_headers(as_bytes(data), offsets.copy(), opens, text, starts, ends)
    return gather(as_bytes(text), starts, ends)


@inlined
def _is_named(data: np.ndarray, start: int, end: int, name: np.ndarray) -> bool:
    same = end - len(name) == start or (end - len(name) > start and data[end - len(name) - 1] <= SPACE)
    for i in range(len(name) if same else 0):
        same &= data[end - len(name) + i] | 0x20 == name[i] | 0x20
    return same


@kernel
def _find_values(data: np.ndarray, offsets: np.ndarray, name: np.ndarray, starts: np.ndarray, ends: np.ndarray) -> None:
    """Fill in the stretches that are still empty."""
    for row in range(len(starts)):
        at, last = index(offsets[row]), index(offsets[row + 1])
        while at < last and starts[row] == ends[row]:
            equals = find_byte(data, at, last, EQUALS)
            key_start, key_end = trim(data, at, equals)
            start, _ = trim(data, equals + 1, last)
            if start >= last:
                break
            quoted = data[start] == QUOTE or data[start] == APOSTROPHE
            end = find_byte(data, start + 1, last, index(data[start]) if quoted else SPACE)
            if _is_named(data, key_start, key_end, name):
                starts[row], ends[row] = start + quoted, end
            at = end + 1


def _first_of(headers: pa.Array | pa.ChunkedArray, names: tuple[str, ...]) -> pa.StringArray:
    offsets, text = string_buffers(whole(headers).cast(pa.string()))
    data = as_bytes(text)
    starts, ends = np.zeros((2, len(headers)), np.int32)
    for name in names:
        _find_values(data, offsets.copy(), as_bytes(name.encode()), starts, ends)
    values = gather(data, starts, ends)
    return rewritten(values, rows_holding(values, AMPERSAND), unescape)


def document_attribute(headers: pa.Array | pa.ChunkedArray, name: str) -> pa.StringArray:
    """Each document's first value for this attribute, whatever the name's case; empty if it has none."""
    return _first_of(headers, (name,))


def document_ids(headers: pa.Array | pa.ChunkedArray) -> pa.StringArray:
    return _first_of(headers, ID_ATTRIBUTES)
