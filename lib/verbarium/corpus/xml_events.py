"""A streaming XML scanner. It checks that tags nest, reads no DTD, and reports only the names it is asked for."""

from collections.abc import Iterator, Mapping
from functools import reduce

import numpy as np

from verbarium.compute.jit import inlined, kernel
from verbarium.corpus.lines import APOSTROPHE, BANG, EQUALS, GREATER, HYPHEN, LESS, QUESTION, QUOTE, SLASH
from verbarium.corpus.spans import SPACE, as_bytes, find_byte, index, pack, packed, trim
from verbarium.corpus.text import LineFault

MAX_DEPTH = 256
MAX_NODE_BYTES = 16 << 20
# An event is a row of four numbers: one of these, the name's role, and a start and an end in the block.
OPEN, VALUE, CONTENT, LITERAL, CLOSE = range(5)
# In place of a position, a step may give one of these.
UNFINISHED, MALFORMED, MISMATCHED, TOO_DEEP, OUTSIDE, ENTITY = range(-1, -7, -1)
FAULTS = {
    MALFORMED: "this XML tag is malformed.",
    MISMATCHED: "this closing tag does not match the XML element that is open.",
    TOO_DEEP: f"XML elements are nested past the limit of {MAX_DEPTH}.",
    OUTSIDE: "there is text outside the XML root element. If this is not XML, set corpus.format.",
    ENTITY: "the file declares an entity, and those are never expanded. Resolve them first, as xmllint --noent does.",
}
OPENING_BRACKET, CLOSING_BRACKET, COLON = b"[]:"
HASH_BASE, HASH_MASK = 131, (1 << 55) - 1
_ENTITY = packed("entity")


def name_table(roles: Mapping[str, int]) -> np.ndarray:
    hashes = [reduce(lambda state, byte: state * HASH_BASE + byte & HASH_MASK, name.encode(), 0) for name in roles]
    return np.array([hashes, list(roles.values())], np.int64)


@inlined
def _read_name(data: np.ndarray, at: int) -> tuple[int, int]:
    """Where the name ends, and the hash of its part after any prefix."""
    name = 0
    while at < len(data) and (data[at] > GREATER or HYPHEN <= data[at] <= COLON) and data[at] != SLASH:
        name = 0 if data[at] == COLON else name * HASH_BASE + index(data[at]) & HASH_MASK
        at += 1
    return at, name


@inlined
def _skip_space(data: np.ndarray, at: int) -> int:
    while at < len(data) and data[at] <= SPACE:
        at += 1
    return at


@inlined
def _role(table: np.ndarray, name: int) -> int:
    role = -1
    for i in range(table.shape[1]):
        role = table[1, i] if table[0, i] == name else role
    return role


@inlined
def _report(events: np.ndarray, count: int, kind: int, role: int, start: int, end: int) -> int:
    events[count, 0], events[count, 1], events[count, 2], events[count, 3] = kind, role, start, end
    return count + (role >= 0)


@kernel
def _skip_declaration(data: np.ndarray, at: int) -> int:
    """The end of a comment, a CDATA section, a processing instruction or a part of a DOCTYPE."""
    if at + 3 > len(data):
        return UNFINISHED
    if pack(data, at + 2, min(at + 8, len(data))) == _ENTITY:
        return ENTITY
    closer, repeats = 0, 0
    if data[at + 1] == QUESTION:
        closer, repeats = QUESTION, 1
    elif data[at + 2] == HYPHEN or data[at + 2] == OPENING_BRACKET:
        closer, repeats = HYPHEN if data[at + 2] == HYPHEN else CLOSING_BRACKET, 2
    for end in range(at + 2 + repeats, len(data)):
        if not repeats and (data[end] == GREATER or data[end] == OPENING_BRACKET):
            return end + 1
        if data[end] == GREATER and data[end - 1] == closer and data[end - repeats] == closer:
            return end + 1
    return UNFINISHED


@kernel
def _is_filler(data: np.ndarray, start: int, end: int) -> bool:
    """Whether this may stand outside the root: space, a byte-order mark or the end of a DOCTYPE."""
    start, end = trim(data, start, end)
    start += 3 * (start + 3 <= end and data[start] == 0xEF)
    start, end = trim(data, start, end)
    return start == end or (data[start] == CLOSING_BRACKET and data[end - 1] == GREATER)


@inlined
def _read_attributes(data: np.ndarray, at: int, table: np.ndarray, events: np.ndarray, count: int) -> tuple[int, int]:
    """The place of the ``>`` or ``/`` after them, and the new count of events."""
    outcome = UNFINISHED
    while True:
        at = _skip_space(data, at)
        if at < len(data) and (data[at] == GREATER or (data[at] == SLASH and at + 1 < len(data))):
            outcome = at if data[at + (data[at] == SLASH)] == GREATER else MALFORMED
            break
        equals, name = _read_name(data, at)
        equals = _skip_space(data, equals)
        quote = _skip_space(data, equals + 1)
        if quote >= len(data):
            break
        end = find_byte(data, quote + 1, len(data), data[quote])
        quoted = data[quote] == QUOTE or data[quote] == APOSTROPHE
        if equals == at or data[equals] != EQUALS or not quoted or find_byte(data, quote, end, LESS) < end:
            outcome = MALFORMED
            break
        count = _report(events, count, VALUE, _role(table, name), quote + 1, end)
        at = end + 1
    return outcome, count


@kernel
def _scan(
    data: np.ndarray, elements: np.ndarray, attributes: np.ndarray, stack: np.ndarray, depth: int, events: np.ndarray
) -> tuple[int, int, int, int]:
    """Go on until a step fails. Gives where it stopped and why, the depth there, and the count of events."""
    at = count = 0
    while True:
        after, added = UNFINISHED, count
        if at + 1 >= len(data):
            break
        if data[at] != LESS:
            end = find_byte(data, at, len(data), LESS)
            if end < len(data):
                after = end if depth or _is_filler(data, at, end) else OUTSIDE
                added = _report(events, count, CONTENT, 0 if depth else -1, at, end)
        elif data[at + 1] == BANG or data[at + 1] == QUESTION:
            after = _skip_declaration(data, at)
            if after >= at + 12 and data[at + 2] == OPENING_BRACKET:
                added = _report(events, count, LITERAL, 0, at + 9, after - 3)
        elif data[at + 1] == SLASH:
            end, name = _read_name(data, at + 2)
            end = _skip_space(data, end)
            if end < len(data):
                after = MALFORMED if data[end] != GREATER else end + 1 if depth and stack[depth] == name else MISMATCHED
                added = _report(events, count, CLOSE, _role(elements, name), at, at)
                depth -= after > 0
        else:
            start, name = _read_name(data, at + 1)
            role = _role(elements, name)
            after, added = _read_attributes(data, start, attributes, events, count + 1)
            after = MALFORMED if not name and start < len(data) else TOO_DEEP if depth == MAX_DEPTH else after
            if after > 0:
                _report(events, count, OPEN, role, start, after)
                added = added if role >= 0 else count
                if data[after] == SLASH:
                    added, after = _report(events, added, CLOSE, role, after, after), after + 1
                else:
                    depth += 1
                    stack[depth] = name
                after += 1
        if after < 0:
            break
        at, count = after, added
    return at, after, depth, count


def scan(
    blocks: Iterator[bytes | memoryview], elements: np.ndarray, attributes: np.ndarray
) -> Iterator[tuple[np.ndarray, np.ndarray]]:
    """Consecutive stretches of the text, each with its events. The last has none."""
    stack, depth = np.zeros(MAX_DEPTH + 1, np.int64), 0
    rest, lines = b"", 0
    for block in blocks:
        text = rest + block
        events = np.empty((len(text) // 2 + 4, 4), np.int32)
        used, outcome, depth, count = _scan(as_bytes(text), elements, attributes, stack, depth, events)
        lines += int(np.count_nonzero(as_bytes(text)[:used] == ord("\n")))
        if outcome != UNFINISHED:
            raise LineFault(lines, FAULTS[outcome])
        rest = text[used:]
        if len(rest) > MAX_NODE_BYTES:
            raise LineFault(lines, f"an XML tag or text runs past the limit of {MAX_NODE_BYTES >> 20} MB.")
        yield as_bytes(text)[:used], events[:count]
    if depth or (b"<" in rest):
        raise LineFault(lines, "the XML ends inside an element, so the file is truncated. Copy or download it again.")
    if not _is_filler(as_bytes(rest), 0, len(rest)):
        raise LineFault(lines, FAULTS[OUTSIDE])
    yield as_bytes(rest), np.empty((0, 4), np.int32)
