"""Files and folders, local or behind a URI, written whole or not at all."""

import errno
import json
import os
import re
import shutil
import sys
import tempfile
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import pyarrow as pa
from pyarrow import fs

from verbarium.errors import VerbariumError

URI = re.compile(r"(?P<scheme>[a-z][a-z0-9+]*)://(?P<host>[^/?]*)(?P<path>[^?]*)(?P<query>\?.*)?", re.DOTALL)
PARTIAL_SUFFIX = ".verbarium-partial"
DEFAULT_HDFS = "hdfs://"
COPY_BYTES = 8 << 20
SECOND = 10**9
OUT_OF_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
FREE_BYTES_OF_A_FULL_DISK = 64 << 10


@cache
def _filesystem(service: str) -> tuple[fs.FileSystem, str]:
    if not service:
        return fs.LocalFileSystem(), ""
    region = os.environ.get("AWS_REGION") or os.environ.get("AWS_DEFAULT_REGION")
    if service.startswith("s3:") and region and "region=" not in service:
        # Arrow ignores these variables, and would ask Amazon where the bucket is.
        service += f"{'&' if '?' in service else '?'}region={region}"
    try:
        if service == DEFAULT_HDFS:  # Arrow's URIs need a host
            return fs.HadoopFileSystem("default", port=0), ""
        filesystem, root = fs.FileSystem.from_uri(service)
    except (pa.ArrowException, OSError) as error:
        raise VerbariumError(f"Cannot open {service.partition('?')[0]}: {error}") from error
    return filesystem, root.rstrip("/")


def explain_lack_of_room(error: BaseException, where: "Location") -> None:
    """Raise one clear line if a full disk is behind the error. Some libraries, such as netCDF, do not say so."""
    if isinstance(error, VerbariumError) or not isinstance(error, Exception):
        return
    full = getattr(error, "errno", None) in OUT_OF_ROOM
    with suppress(OSError):
        full |= where.is_local and shutil.disk_usage(where.path).free < FREE_BYTES_OF_A_FULL_DISK
    if full:
        raise VerbariumError(
            f"No room is left to write in {where}. Free some space or quota, and run the same command again."
        ) from error


@dataclass(frozen=True, order=True)
class Location:
    """An absolute path on the local disk, or on the ``service`` (such as ``s3://bucket``) that holds it."""

    path: str
    service: str = ""

    def __post_init__(self) -> None:
        if self.path.isascii() or self.service:
            return
        if sys.getfilesystemencoding() != "utf-8":
            raise VerbariumError(f"This locale cannot spell {self.path}. Set PYTHONUTF8=1, or use a UTF-8 locale.")
        if re.search("[\udc80-\udcff]", self.path):
            raise VerbariumError(f"The name {self.path} is not UTF-8. Rename it.")

    @classmethod
    def of(cls, where: "str | os.PathLike[str] | Location") -> "Location":
        if isinstance(where, Location):
            return where
        uri = URI.fullmatch(os.fspath(where))
        if not uri or uri["scheme"] == "file":
            return cls(os.path.normpath(Path(uri["path"] if uri else where).expanduser().absolute()))
        if ":" in uri["host"].rpartition("@")[0]:
            raise VerbariumError("A key in a URI would end up in logs and results. Put it in the environment instead.")
        return cls(uri["path"].rstrip("/"), f"{uri['scheme']}://{uri['host']}{uri['query'] or ''}")

    def __str__(self) -> str:
        return self.service.partition("?")[0] + self.path

    def __truediv__(self, name: str) -> "Location":
        return Location(f"{self.path.rstrip('/')}/{name}", self.service)

    @property
    def uri(self) -> str:
        """The text that ``of`` reads back."""
        root, mark, query = self.service.partition("?")
        return root + self.path + mark + query

    @property
    def name(self) -> str:
        return self.path.rpartition("/")[2]

    @property
    def parent(self) -> "Location":
        return Location(self.path.rpartition("/")[0] or "/", self.service)

    @property
    def is_local(self) -> bool:
        return not self.service

    @property
    def filesystem(self) -> fs.FileSystem:
        return _filesystem(self.service)[0]

    @property
    def key(self) -> str:
        """The path as ``filesystem`` spells it."""
        return _filesystem(self.service)[1] + self.path

    def info(self) -> fs.FileInfo:
        return self.filesystem.get_file_info(self.key)

    def modified(self, info: fs.FileInfo) -> int:
        """The time in ``info``, in nanoseconds. A server may list milliseconds that it omits for a single file."""
        return info.mtime_ns if self.is_local else info.mtime_ns // SECOND * SECOND

    def exists(self) -> bool:
        return self.info().type != fs.FileType.NotFound

    def entries(self, recursive: bool = False) -> dict[str, fs.FileInfo]:
        """What this folder holds, by relative path, in order."""
        found = self.filesystem.get_file_info(fs.FileSelector(self.key, allow_not_found=True, recursive=recursive))
        skip = len(self.key.rstrip("/")) + 1
        return {info.path[skip:]: info for info in sorted(found, key=lambda info: info.path)}

    def files(self) -> dict[str, fs.FileInfo]:
        """Every file below this folder, by relative path."""
        return {name: info for name, info in self.entries(recursive=True).items() if info.is_file}

    def open(self) -> pa.NativeFile:
        """Open for random access. A local file is mapped, so reading it copies nothing."""
        return pa.memory_map(self.path) if self.is_local else self.filesystem.open_input_file(self.key)

    def read_buffer(self) -> pa.Buffer:
        with self.open() as source:
            return source.read_buffer()

    def read_bytes(self) -> bytes:
        with self.filesystem.open_input_file(self.key) as source:
            return source.read()

    def read_json(self) -> Any:
        return json.loads(self.read_bytes())

    def make_folder(self) -> None:
        if self.filesystem.type_name != "s3":
            self.filesystem.create_dir(self.key)

    @contextmanager
    def replacing(self) -> Iterator["Location"]:
        """A temporary name beside this one, which takes its place when the block succeeds."""
        self.parent.make_folder()
        partial = self.parent / f".{uuid.uuid4().hex}{PARTIAL_SUFFIX}"
        try:
            yield partial
            self.filesystem.move(partial.key, self.key)
        except BaseException as error:
            try:
                explain_lack_of_room(error, self.parent)
            finally:
                with suppress(OSError):
                    partial.delete()
            raise

    @contextmanager
    def writing(self) -> Iterator[pa.NativeFile]:
        with self.replacing() as partial, self.filesystem.open_output_stream(partial.key, compression=None) as sink:
            yield sink

    def write_bytes(self, data: bytes | pa.Buffer) -> None:
        with self.writing() as sink:
            sink.write(data)

    def write_json(self, value: Any) -> None:
        self.write_bytes((json.dumps(value, ensure_ascii=False, indent=2) + "\n").encode())

    def copy_to(self, target: "Location") -> None:
        if self.service == target.service and self.filesystem.type_name == "s3":
            self.filesystem.copy_file(self.key, target.key)  # on the server
            return
        with (
            self.filesystem.open_input_stream(self.key, compression=None) as source,
            target.filesystem.open_output_stream(target.key, compression=None) as sink,
        ):
            while block := source.read_buffer(COPY_BYTES):
                sink.write(block)

    @contextmanager
    def local_copy(self) -> Iterator[Path]:
        """This file as a path, for libraries that need one."""
        if self.is_local:
            yield Path(self.path)
            return
        with tempfile.TemporaryDirectory() as folder:
            self.copy_to(Location.of(folder) / self.name)
            yield Path(folder, self.name)

    def delete(self) -> None:
        """Remove a file, or a folder with all that it holds."""
        kind = self.info().type
        if kind == fs.FileType.Directory:
            self.filesystem.delete_dir(self.key)
        elif kind == fs.FileType.File:
            self.filesystem.delete_file(self.key)
