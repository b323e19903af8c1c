"""An event file as blocks of whole lines, decompressed ahead of their use."""

import io
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from xopen import xopen

from verbarium.errors import VerbariumError
from verbarium.files.location import Location

Item = TypeVar("Item")
BLOCK_BYTES = 1 << 21
LONGEST_LINE = 1 << 26
PADDING = 64
"""Spare bytes after a block's text, so that kernels may read a little past a name."""


def ahead(items: Iterator[Item], depth: int) -> Iterator[Item]:
    """The same items, made on another thread up to ``depth`` ahead of their use."""
    thread = ThreadPoolExecutor(1)
    try:
        coming = deque(thread.submit(next, items, None) for _ in range(depth))
        while (item := coming.popleft().result()) is not None:
            coming.append(thread.submit(next, items, None))
            yield item
    finally:
        thread.shutdown(cancel_futures=True)


def padded(text: bytes | bytearray) -> bytearray:
    return bytearray(text) + bytes(PADDING)


def read_blocks(where: Location, advance: Callable[[float], None]) -> Iterator[bytearray]:
    """Each block ends with a line break and then ``PADDING``. ``advance`` hears of the stored bytes that are read."""
    try:
        # Without a file name, xopen tells the compression from the content.
        with (
            where.filesystem.open_input_file(where.key) as stored,
            xopen(io.BufferedReader(stored), "rb", threads=0) as text,
        ):
            done = 0
            for block in _whole_lines(text.readinto, where):  # type: ignore[attr-defined]
                advance(stored.tell() - done)
                done = stored.tell()
                yield block
    except (VerbariumError, MemoryError):
        raise
    except Exception as error:  # Each decompressor has an error class of its own.
        raise VerbariumError(f"Cannot read {where}, which may be damaged or cut short: {error}") from error


def _whole_lines(read_into: Callable[[memoryview], int], where: Location) -> Iterator[bytearray]:
    rest = bytearray()
    while True:
        block = bytearray(len(rest) + BLOCK_BYTES + PADDING)
        block[: len(rest)] = rest
        size = len(rest) + read_into(memoryview(block)[len(rest) : -PADDING])
        if size == len(rest):
            yield padded(rest + b"\n")
            return
        end = block.rfind(b"\n") + 1 or block.rfind(b"\r") + 1
        rest = block[end:size]
        if len(rest) > LONGEST_LINE:
            raise VerbariumError(f"{where} has a line of over {LONGEST_LINE >> 20} MB. Give each event its own line.")
        if end:
            del block[end + PADDING :]
            yield block
