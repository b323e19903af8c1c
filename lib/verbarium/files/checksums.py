"""Fingerprints of settings and content, and checksums that show whether a file is still as it was written."""

import json
from typing import Any, NamedTuple

import pyarrow as pa
import xxhash
from pyarrow import fs

from verbarium.files.location import Location

BLOCK_BYTES = 8 << 20


def fingerprint(*parts: Any) -> str:
    return digest(json.dumps(parts, sort_keys=True, default=str).encode())


def digest(data: bytes | pa.Buffer) -> str:
    return xxhash.xxh3_128_hexdigest(memoryview(data))


def file_digest(where: Location) -> str:
    state = xxhash.xxh3_128()
    with where.filesystem.open_input_stream(where.key, compression=None) as source:
        while block := source.read_buffer(BLOCK_BYTES):
            state.update(block)
    return state.hexdigest()


class Checksum(NamedTuple):
    size: int
    modified: int
    digest: str

    @classmethod
    def of(cls, where: Location, known_digest: str | None = None, info: fs.FileInfo | None = None) -> "Checksum":
        info = info or where.info()
        return cls(info.size, where.modified(info), known_digest or file_digest(where))

    def matches(self, where: Location) -> bool:
        """Reads the file only if it was touched or copied since."""
        info = where.info()
        if not info.is_file or info.size != self.size:
            return False
        return where.modified(info) == self.modified or file_digest(where) == self.digest


def read_note(where: Location) -> Any:
    """What ``write_note`` stored, or None if it is missing or damaged."""
    try:
        note = where.read_json()
        return note["value"] if fingerprint(note["value"]) == note["check"] else None
    except (FileNotFoundError, ValueError, KeyError, TypeError):
        return None


def write_note(where: Location, value: Any) -> None:
    where.write_bytes(json.dumps({"value": value, "check": fingerprint(value)}).encode())
