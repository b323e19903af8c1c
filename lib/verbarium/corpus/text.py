"""Decoding strings that were cut from a file's bytes."""

import re

import numpy as np
import pyarrow as pa

from verbarium.compute.arrays import string_buffers, strings_from_buffers

AMPERSAND = ord("&")
ENTITIES = {"amp": "&", "lt": "<", "gt": ">", "quot": '"', "apos": "'"}
REFERENCE = re.compile(r"&(?:(amp|lt|gt|quot|apos)|#([0-9]{1,8})|#[xX]([0-9a-fA-F]{1,8}));")


class LineFault(Exception):
    """Something wrong on a line of a chunk, before the file and the lines above the chunk are known."""

    def __init__(self, line: int, message: str) -> None:
        super().__init__(message)
        self.line = int(line)


def undecodable(encoding: str, error: UnicodeDecodeError) -> str:
    return (
        f"byte 0x{error.object[error.start]:02X} is not {encoding.upper()}. "
        "Save the file as UTF-8 or, if all files share another encoding, name it, as in --set corpus.encoding=cp1250."
    )


def decoded(raw: pa.StringArray, encoding: str) -> pa.StringArray:
    """Valid UTF-8 from strings that hold no newline. A fault's line is the first bad row."""
    offsets, data = string_buffers(raw)
    try:
        if encoding == "utf-8":
            raw.validate(full=True)
            return raw
        return _recoded(offsets, data, encoding)
    except (pa.ArrowInvalid, UnicodeDecodeError):
        for row in range(len(raw)):
            try:
                data[offsets[row] : offsets[row + 1]].tobytes().decode(encoding)
            except UnicodeDecodeError as error:
                raise LineFault(row, undecodable(encoding, error)) from None
        raise


def _recoded(offsets: np.ndarray, data: np.ndarray, encoding: str) -> pa.StringArray:
    lines = np.insert(data[: offsets[-1]], offsets[1:], ord("\n")).tobytes().decode(encoding).encode()
    ends = np.flatnonzero(np.frombuffer(b"\n" + lines, np.uint8) == ord("\n"))
    text = np.frombuffer(lines.replace(b"\n", b""), np.uint8)
    return strings_from_buffers((ends - np.arange(len(ends))).astype(np.int32), text)


def rows_holding(strings: pa.StringArray, *wanted: int) -> np.ndarray:
    """The rows that hold any of these bytes."""
    offsets, data = string_buffers(strings)
    places = np.concatenate([np.flatnonzero(data[: offsets[-1]] == byte) for byte in wanted])
    return np.unique(np.searchsorted(offsets, places.astype(np.int32), "right") - 1)


def _character(reference: re.Match[str]) -> str:
    name, decimal, hexadecimal = reference.groups()
    if name:
        return ENTITIES[name]
    code = int(decimal) if decimal else int(hexadecimal, 16)
    if code > 0x10FFFF or 0xD800 <= code <= 0xDFFF:
        return reference[0]
    return chr(max(code, ord(" ")))


def unescape(text: str) -> str:
    """Expand XML's five entities and numeric references, and nothing else."""
    return REFERENCE.sub(_character, text)
