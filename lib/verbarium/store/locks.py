"""One run at a time in a folder: a lock on a disk, a lease in an object store."""

import fcntl
import threading
import time
import uuid
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from verbarium.errors import Busy
from verbarium.files.location import Location

LOCK = "verbarium.lock"
SECONDS_TO_OUTWAIT_A_LOOK = 0.3
HEARTBEAT_SECONDS = 15.0
LEASE_SECONDS = 120.0


def locked(folder: Location) -> AbstractContextManager[Callable[[], None]]:
    """Hold the folder, or raise ``Busy``. It yields a check that raises the same once the hold has been lost."""
    return _lock(folder) if folder.is_local else _lease(folder)


def is_locked(folder: Location) -> bool:
    """Whether a run holds the folder. Nothing is written."""
    if not folder.is_local:
        return any(time.time() - renewed < LEASE_SECONDS for renewed in _leases(folder).values())
    try:
        with Path(folder.path, LOCK).open("rb") as lock:
            fcntl.flock(lock, fcntl.LOCK_SH | fcntl.LOCK_NB)
    except FileNotFoundError:
        return False
    except BlockingIOError:
        return True
    return False


@contextmanager
def _lock(folder: Location) -> Iterator[Callable[[], None]]:
    """The lock goes with the process, so a killed run leaves none."""
    folder.make_folder()
    lock = FileLock((folder / LOCK).path, timeout=SECONDS_TO_OUTWAIT_A_LOOK)
    try:
        lock.acquire()
    except Timeout:
        raise Busy(f"Another run is working in {folder}. Try again when it has finished.") from None
    try:
        yield lambda: None
    finally:
        lock.release()


@contextmanager
def _lease(folder: Location) -> Iterator[Callable[[], None]]:
    """Each run writes a file of its own and then looks for others', so of two at least one sees the other."""
    own = folder / LOCK / uuid.uuid4().hex
    released, lost = threading.Event(), threading.Event()

    def check_held() -> None:
        if lost.is_set() or not own.exists():
            lost.set()
            raise Busy(f"This run was silent for too long, and another has taken over {folder}. Try again later.")

    def keep_alive() -> None:
        while not released.wait(HEARTBEAT_SECONDS):
            with suppress(OSError, Busy):
                check_held()
                _renew(own)

    heartbeat = threading.Thread(target=keep_alive, daemon=True)
    own.parent.make_folder()
    _renew(own)
    heartbeat.start()
    try:
        _take_over(folder, own.name)
        yield check_held
    finally:
        released.set()
        heartbeat.join()
        with suppress(OSError):  # it will expire
            own.delete()


def _take_over(folder: Location, own_name: str) -> None:
    """Remove expired leases, by the server's clock, and give way to live ones."""
    others = _leases(folder)
    now = others.pop(own_name)
    for name, renewed in others.items():
        if now - renewed < LEASE_SECONDS:
            raise Busy(
                f"Another run is working in {folder}. Try again when it has finished, "
                f"or in {LEASE_SECONDS - (now - renewed):.0f} s if it was killed."
            )
        (folder / LOCK / name).delete()


def _renew(lease: Location) -> None:
    with lease.filesystem.open_output_stream(lease.key, compression=None) as sink:
        sink.write(b"lease\n")


def _leases(folder: Location) -> dict[str, float]:
    """When each was last renewed."""
    return {name: info.mtime_ns / 1e9 for name, info in (folder / LOCK).files().items()}
