"""Freeing the room that nothing uses. Only files that are known to be ours are touched."""

import os
import re
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from pyarrow import fs

from verbarium.errors import Busy, VerbariumError
from verbarium.files.checksums import Checksum, read_note
from verbarium.files.location import PARTIAL_SUFFIX, Location
from verbarium.runs.folders import RunFolder, bytes_held
from verbarium.runs.needs import Needs
from verbarium.runs.record import RECORD, RELEASES, Record
from verbarium.store.locks import is_locked, locked
from verbarium.store.scratch import CHECKPOINTS, scratch_home
from verbarium.store.store import MARKER, RESULT_NOTE, WORK, Store

Files = dict[Location, fs.FileInfo]
PIECE = re.compile(r"([0-9a-f]{32})\.\w+\.arrow")
NOTE = re.compile(r"[0-9a-f]{32}\.json")
RESULT = re.compile(r"[a-z]+-[0-9a-f]{32}")
PARTIAL = re.compile(r"\.[0-9a-f]{32}" + re.escape(PARTIAL_SUFFIX))
NOTES_READ_AT_ONCE = 16


def clean(
    where: str | os.PathLike[str], keep: int | None = None, forget_missing: bool = False, dry_run: bool = False
) -> dict[str, Any]:
    """Delete what no run folder of this one's store needs, and all but the newest ``keep`` of its own releases."""
    folder = RunFolder.open(where)
    store = folder.store
    if not MARKER.read(store.root):
        raise VerbariumError(f"{folder.root} has lost its store, {store.root}. There is nothing to clean.")
    with ExitStack() as held:
        if not dry_run:
            held.enter_context(locked(folder.root))
            held.enter_context(locked(store.root))
        elif is_locked(folder.root) or is_locked(store.root):
            raise Busy(f"A run is working in {folder.root} or its store. Try again when it has finished.")
        doomed = _unneeded(RunFolder.open(where), store, keep, forget_missing)
        everything = {file: info for files in doomed.values() for file, info in files.items()}
        summary = {
            "dry_run": dry_run,
            "freed_bytes": bytes_held(everything.items()),
            "kinds": {
                kind: {"files": len(files), "bytes": sum(info.size for info in files.values())}
                for kind, files in doomed.items()
            },
            "releases_dropped": [str(file.parent) for file in doomed["releases"] if file.name == RECORD.name],
        }
        if not dry_run:
            _delete(everything, (folder.root / RELEASES, store.root / "stages", store.root / WORK))
    return summary


def _unneeded(folder: RunFolder, store: Store, keep: int | None, forget_missing: bool) -> dict[str, Files]:
    """By kind, in an order of deleting that is safe to interrupt: what refers to a file goes before it."""
    releases = list(folder.releases.items())
    dropped = 0 if keep is None else max(len(releases) - keep, 0)
    others, missing = _other_folders(folder, store)
    if missing and not forget_missing:
        raise VerbariumError(
            f"{missing[0]} used the store {store.root}, and is gone. If it was moved, run its study once in its new "
            "place. Then clean with --forget-missing."
        )
    folders = [replace(folder, releases=dict(releases[dropped:])), *others]
    needs = Needs.of(folders, store)
    notes, pieces = _notes_and_pieces(store, needs)
    return {
        "releases": {file: info for release in releases[:dropped] for file, info in _release_files(*release).items()},
        "stage results": dict(_stage_files(store, needs)),
        "notes": notes | {store.entry(gone): store.entry(gone).info() for gone in missing},
        "pieces": pieces,
        "partial files": _partial_files(folder, store),
        "scratch": _scratch_files(folders, store, needs),
    }


def _other_folders(folder: RunFolder, store: Store) -> tuple[list[RunFolder], list[Location]]:
    others = [RunFolder.read(root) for root in store.enrolled() if str(root) != str(folder.root)]
    missing = [other.root for other in others if not other.root.exists()]
    if store.root.parent != folder.root:
        with suppress(VerbariumError):  # a shared store may lie beside someone else's run.json
            others.append(RunFolder.read(store.root.parent))
    return others, missing


def _files(root: Location) -> Files:
    """Links are left alone, and all that lies behind them: we make none."""
    files = {root / path: info for path, info in root.files().items()}
    if not root.is_local:
        return files
    real = os.path.realpath(root.path)
    return {
        file: info for file, info in files.items() if os.path.realpath(file.path) == real + file.path[len(root.path) :]
    }


def _release_files(release: Location, record: Record) -> Files:
    """Its record goes last. A file that the user edited stays."""
    listed = {release / path: Checksum(*checksum) for path, checksum in record["published"].items()}
    unedited = [file for file, checksum in listed.items() if checksum.matches(file)]
    present = _files(release)
    return {file: present[file] for file in (*unedited, release / RECORD.name) if file in present}


def _stage_files(store: Store, needs: Needs) -> Iterator[tuple[Location, fs.FileInfo]]:
    for name in (store.root / "stages").entries():
        if not RESULT.fullmatch(name) or name in needs.results:
            continue
        result, home = store.result(name), store.folder(name)
        files = _files(home)
        ours = [home / path for path in (RESULT_NOTE, *result.checksums)] if result else files
        yield from ((file, files[file]) for file in ours if file in files)


def _notes_and_pieces(store: Store, needs: Needs) -> tuple[Files, Files]:
    notes = {file: info for file, info in _files(store.root / "sources").items() if NOTE.fullmatch(file.name)}
    with ThreadPoolExecutor(NOTES_READ_AT_ONCE) as threads:
        listed = dict(zip(notes, threads.map(_noted_pieces, notes), strict=True))
    recent = (listed[file] or () for file, info in notes.items() if info.mtime_ns >= needs.since)
    needed = needs.pieces.union(*recent)
    return (
        {file: notes[file] for file, names in listed.items() if names is None or not names <= needed},
        {
            file: info
            for file, info in _files(store.root / "pieces").items()
            if (piece := PIECE.fullmatch(file.name)) and piece[1] not in needed
        },
    )


def _noted_pieces(note: Location) -> set[str] | None:
    pieces = read_note(note)
    return (
        None
        if pieces is None
        else {name for piece in pieces for name in (piece["name"], piece.get("annotation")) if name}
    )


def _partial_files(folder: RunFolder, store: Store) -> Files:
    """Only where runs write: the user's own subfolders may hold other runs."""
    records = [record for record in (folder.record, folder.journal) if record]
    tops = {RELEASES, *(path.partition("/")[0] for record in records for path in record["published"] if "/" in path)}
    files = {folder.root / name: info for name, info in folder.root.entries().items() if info.is_file}
    for home in (*(folder.root / top for top in tops), store.root / "pieces", store.root / "sources"):
        files |= _files(home)
    return {file: info for file, info in files.items() if PARTIAL.fullmatch(file.name)}


def _scratch_files(folders: list[RunFolder], store: Store, needs: Needs) -> Files:
    chosen = {None, *(used["scratch"] for folder in folders for used in folder.storage)}
    files: Files = {}
    on_disk = (scratch_home(store, each) for each in chosen)
    for home in {store.root / WORK, *(Location.of(path) for path in on_disk if not path.is_symlink())}:
        resumable = tuple(f"{(home / CHECKPOINTS / name).path}/" for name in needs.unfinished)
        files |= {file: info for file, info in _files(home).items() if not file.path.startswith(resumable)}
    return files


def _delete(files: Files, homes: Iterable[Location]) -> None:
    """Folders in these homes go too, once they are empty."""
    for file in files:
        file.delete()
    inside = tuple(f"{home}/" for home in homes)
    for folder in {file.parent for file in files}:
        while f"{folder}/".startswith(inside) and _remove_if_empty(folder):
            folder = folder.parent


def _remove_if_empty(folder: Location) -> bool:
    with suppress(OSError):
        if folder.is_local:
            Path(folder.path).rmdir()
        elif not folder.entries():
            folder.delete()
    return not folder.exists()
