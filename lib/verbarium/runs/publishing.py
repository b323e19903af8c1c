"""Moving finished results from the store into the run folder, without losing what was there."""

import os
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any

from verbarium.errors import VerbariumError
from verbarium.files.checksums import Seal, fingerprint
from verbarium.files.location import Location
from verbarium.progress import log
from verbarium.runs.results import JOURNAL, RECORD, RELEASES, read_record

# People edit text files in place, which would reach the store through a link.
LINKED_SUFFIXES = (".arrow", ".parquet")


def check_ours(folder: Location, paths: Iterable[str]) -> None:
    """Stop if one of these paths is taken by a file that we did not write."""
    ours = _our_paths(folder)
    for path in paths:
        if path not in ours and (folder / path).exists():
            raise VerbariumError(f"{folder / path} was not written by Verbarium. Move it, or choose another folder.")


def publish(folder: Location, record: dict[str, Any], files: dict[str, tuple[Location, Seal]]) -> bool:
    """Make the folder show exactly these files, and tell whether that changed any.

    Whatever is replaced goes to ``releases/`` first. All new files are then laid beside their places, so a full disk
    changes nothing; a journal covers the renames that follow, and the record comes last.
    """
    check_ours(folder, files)
    earlier, interrupted = read_record(folder / RECORD), read_record(folder / JOURNAL)
    seals = {path: Seal(*seal) for path, seal in earlier["published"].items()} if earlier else {}
    kept = {
        path: seals[path]
        for path, (_, seal) in files.items()
        if path in seals and seals[path].digest == seal.digest and seals[path].holds(folder / path)
    }
    ours = _our_paths(folder)
    outgoing = [path for path in ours if path not in kept and (folder / path).exists()]
    archived = bool(interrupted and interrupted.get("earlier_archived"))
    if earlier and not archived and not seals.keys().isdisjoint(outgoing):
        _archive(folder, earlier)
        archived = True

    incoming = {path: source for path, (source, _) in files.items() if path not in kept}
    if incoming or outgoing:
        journal = record | {"published": dict.fromkeys(sorted(ours | set(files))), "earlier_archived": archived}
        with _laid_beside(folder, incoming):
            (folder / JOURNAL).write_json(journal)
        for path in set(outgoing) - set(files):
            (folder / path).delete()
    elif earlier and result_names(earlier) == result_names(record):
        record = record | {"finished": earlier["finished"]}
    published = {path: kept.get(path) or Seal.of(folder / path, seal.digest) for path, (_, seal) in files.items()}
    (folder / RECORD).write_json(record | {"published": published})
    (folder / JOURNAL).delete()
    return bool(incoming or outgoing)


def result_names(record: dict[str, Any]) -> list[str]:
    return [stage["result"] for stage in record["stages"].values()]


@contextmanager
def _laid_beside(folder: Location, sources: dict[str, Location]) -> Iterator[None]:
    """Each file waits under a temporary name, and takes its path in the folder when the block succeeds."""
    with ExitStack() as renames:
        for path, source in sources.items():
            if not _are_one_file(source, folder / path):  # renaming a link onto its twin would leave both
                _link_or_copy(source, renames.enter_context((folder / path).replacing()))
        yield


def _are_one_file(first: Location, second: Location) -> bool:
    return first.is_local and second.is_local and second.exists() and Path(first.path).samefile(second.path)


def _our_paths(folder: Location) -> set[str]:
    records = (read_record(folder / name) for name in (RECORD, JOURNAL))
    return {path for record in records if record for path in record["published"]}


def _archive(folder: Location, record: dict[str, Any]) -> None:
    present = {path: info for path in record["published"] if (info := (folder / path).info()).is_file}
    state = fingerprint([(path, info.size, info.mtime_ns) for path, info in present.items()])
    release = folder / RELEASES / f"{record['finished'][:19].replace(':', '')}-{state[:6]}"
    if (release / RECORD).exists():
        return
    with _laid_beside(release, {path: folder / path for path in present}):
        seals = {path: Seal(*record["published"][path]) for path in present}
        unedited = {path for path, seal in seals.items() if seal.holds(folder / path)}
    # A copy has a time of its own. An edited file keeps the seal that it breaks, and so stays the user's.
    published = seals | {path: Seal.of(release / path, seals[path].digest) for path in unedited}
    (release / RECORD).write_json(record | {"archived": True, "published": published})
    log.info("The earlier results are kept in %s", release)


def _link_or_copy(source: Location, target: Location) -> None:
    if source.is_local and target.is_local and source.name.endswith(LINKED_SUFFIXES):
        with suppress(OSError):  # another disk, or one without links
            os.link(source.path, target.path)
            return
    source.copy_to(target)
