"""Which files make up a corpus."""

import os
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any

from pyarrow import fs

from verbarium.errors import VerbariumError
from verbarium.files.location import Location
from verbarium.progress import log

WILDCARD = re.compile(r"[*?\[]")
RUN_FOLDER_MARKERS = {"run.json", "verbarium.lock"}
COMPANION = re.compile(
    r"(.*[._-])?(read_?me|licen[cs]e|copying|notice|changelog|citation|contributing)(\.(txt|md|rst|html?|cff))?"
    r"|.*\.(dtd|xsd|rng|rnc|xslt?|md|pdf|md5|sha1|sha256)|(md5|sha1|sha256)sums|_success|thumbs\.db|desktop\.ini",
    re.IGNORECASE,
)
NAMES_SHOWN = 5

Found = Iterator[tuple[Location, fs.FileInfo]]


@dataclass(frozen=True, order=True)
class CorpusFile:
    location: Location
    size: int
    stamp: str
    """Changes whenever the file may have."""


def list_files(sources: Sequence[str]) -> list[CorpusFile]:
    """The files that these names, folders and globs stand for, each once, in the order of their paths."""
    files: dict[Location, CorpusFile] = {}
    skipped: list[Location] = []
    for source in sources:
        found = list(_expand(os.fspath(source), skipped))
        if not found:
            raise VerbariumError(f"No corpus files found at {source!r}. Check the name.")
        for location, info in sorted(found, key=lambda pair: pair[0]):
            identity = Location(os.path.realpath(location.path)) if location.is_local else location
            file = CorpusFile(location, info.size, _stamp(location, info))
            files[identity] = min(file, files.get(identity, file))
    if not files:
        raise VerbariumError("No corpus was given. Name a file, a folder or a glob.")
    if skipped:
        more = f" and {len(skipped) - NAMES_SHOWN:,} more" if len(skipped) > NAMES_SHOWN else ""
        log.info("Skipped, as not corpus data: %s%s", ", ".join(map(str, skipped[:NAMES_SHOWN])), more)
    return sorted(files.values())


def _stamp(location: Location, info: fs.FileInfo) -> str:
    if not location.is_local:
        return str(location.modified(info))
    status = Path(location.path).stat()
    return f"{status.st_mtime_ns}:{status.st_ctime_ns}:{status.st_ino}"


def _expand(source: str, skipped: list[Location]) -> Found:
    if not source:
        return
    location = Location.of(source)
    info = location.info()
    if info.is_file:
        yield location, info
    elif info.type == fs.FileType.Directory:
        yield from _walk(location, skipped)
    elif info.type == fs.FileType.Unknown:
        raise VerbariumError(f"{source} is a pipe or a device. Save the corpus to a file first.")
    elif WILDCARD.search(location.path):
        yield from _glob(Location("", location.service), location.path.strip("/").split("/"), skipped)


def _entries(folder: Location) -> dict[str, fs.FileInfo]:
    return (folder if folder.path or folder.service else Location("/")).entries()


def _walk(folder: Location, skipped: list[Location], pattern: Sequence[str] = ("**",)) -> Found:
    entries = _entries(folder)
    if RUN_FOLDER_MARKERS & entries.keys():
        skipped.append(folder)
        return
    if folder.is_local:
        _refuse_broken_links(folder, entries)
    if len(pattern) > 1:
        yield from _glob(folder, pattern[1:], skipped)
    for name, info in entries.items():
        if name.startswith(".") or name == "__MACOSX":
            skipped.append(folder / name)
        elif info.type == fs.FileType.Directory:
            if not _leads_back(folder, name):
                yield from _walk(folder / name, skipped, pattern)
        elif len(pattern) == 1:
            yield from _unless_companion(folder / name, info, skipped)


def _unless_companion(location: Location, info: fs.FileInfo, skipped: list[Location]) -> Found:
    if info.is_file and not COMPANION.fullmatch(location.name):
        yield location, info
    else:
        skipped.append(location)


def _leads_back(folder: Location, name: str) -> bool:
    """Whether this entry is a link to a folder that is already being walked."""
    path = Path(folder.path, name)
    return folder.is_local and path.is_symlink() and any(path.samefile(above) for above in path.parents)


def _refuse_broken_links(folder: Location, entries: dict[str, fs.FileInfo]) -> None:
    for path in Path(folder.path or "/").iterdir():
        if path.name not in entries and not path.name.startswith(".") and path.is_symlink():
            raise VerbariumError(f"{path} is a link to nothing. Mend it or remove it.")


def _glob(folder: Location, pattern: Sequence[str], skipped: list[Location]) -> Found:
    part, rest = pattern[0], pattern[1:]
    if part == "**":
        yield from _walk(folder, skipped, pattern)
        return
    if rest and (folder / part).info().type == fs.FileType.Directory:
        yield from _glob(folder / part, rest, skipped)
        return
    for name, info in _entries(folder).items():
        if not fnmatchcase(name, part) or (name.startswith(".") and not part.startswith(".")):
            continue
        if info.type == fs.FileType.Directory:
            yield from _glob(folder / name, rest, skipped) if rest else _walk(folder / name, skipped)
        elif not rest:
            yield from _unless_companion(folder / name, info, skipped)


def file_changes(before: dict[str, Any], now: dict[str, Any]) -> dict[str, list[str]]:
    return {
        "added": sorted(now.keys() - before.keys()),
        "removed": sorted(before.keys() - now.keys()),
        "modified": sorted(name for name in now.keys() & before.keys() if now[name] != before[name]),
    }
