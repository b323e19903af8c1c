"""Moving finished results from the store into the run folder, without losing what was there."""

import os
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from verbarium.files.checksums import Checksum, fingerprint
from verbarium.files.location import Location
from verbarium.files.manifests import check_free
from verbarium.progress import log
from verbarium.runs.record import JOURNAL, RECORD, RELEASES, Record, result_names

# People edit text files in place, which would reach the store through a link.
LINKED_SUFFIXES = (".arrow", ".parquet")


def check_ours(folder: Location, paths: Iterable[str]) -> None:
    """Stop if one of these paths is taken by a file that we did not write."""
    check_free(folder, paths, _our_paths(folder))


def publish(folder: Location, record: Record, files: dict[str, tuple[Location, Checksum]]) -> bool:
    """Make the folder show exactly these files, and tell whether that changed any.

    Whatever is replaced goes to ``releases/`` first. All new files are then laid beside their places, so a full disk
    changes nothing; a journal covers the renames that follow, and the record comes last.
    """
    check_ours(folder, files)
    earlier, interrupted = RECORD.read(folder), JOURNAL.read(folder)
    checksums = {path: Checksum(*checksum) for path, checksum in earlier["published"].items()} if earlier else {}
    kept = {
        path: checksums[path]
        for path, (_, checksum) in files.items()
        if path in checksums and checksums[path].digest == checksum.digest and checksums[path].matches(folder / path)
    }
    ours = _our_paths(folder)
    outgoing = [path for path in ours if path not in kept and (folder / path).exists()]
    archived = bool(interrupted and interrupted.get("earlier_archived"))
    if earlier and not archived and not checksums.keys().isdisjoint(outgoing):
        _archive(folder, earlier)
        archived = True

    incoming = {path: source for path, (source, _) in files.items() if path not in kept}
    if incoming or outgoing:
        journal = record | {"published": dict.fromkeys(sorted(ours | set(files))), "earlier_archived": archived}
        with _laid_beside(folder, incoming):
            JOURNAL.write(folder, journal)
        for path in set(outgoing) - set(files):
            (folder / path).delete()
    elif earlier and result_names(earlier) == result_names(record):
        record = record | {"finished": earlier["finished"]}
    published = {
        path: kept.get(path) or Checksum.of(folder / path, checksum.digest) for path, (_, checksum) in files.items()
    }
    RECORD.write(folder, record | {"published": published})
    (folder / JOURNAL.name).delete()
    return bool(incoming or outgoing)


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
    return RECORD.files(folder) | JOURNAL.files(folder)


def _archive(folder: Location, record: Record) -> None:
    present = {path: info for path in record["published"] if (info := (folder / path).info()).is_file}
    state = fingerprint([(path, info.size, info.mtime_ns) for path, info in present.items()])
    release = folder / RELEASES / f"{record['finished'][:19].replace(':', '')}-{state[:6]}"
    if (release / RECORD.name).exists():
        return
    with _laid_beside(release, {path: folder / path for path in present}):
        checksums = {path: Checksum(*record["published"][path]) for path in present}
        unedited = {path for path, checksum in checksums.items() if checksum.matches(folder / path)}
    # A copy has a time of its own. An edited file keeps the checksum that it fails, and so stays the user's.
    published = checksums | {path: Checksum.of(release / path, checksums[path].digest) for path in unedited}
    RECORD.write(release, record | {"archived": True, "published": published})
    log.info("The earlier results are kept in %s", release)


def _link_or_copy(source: Location, target: Location) -> None:
    if source.is_local and target.is_local and source.name.endswith(LINKED_SUFFIXES):
        with suppress(OSError):  # another disk, or one without links
            os.link(source.path, target.path)
            return
    source.copy_to(target)
