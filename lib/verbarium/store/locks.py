"""Taking turns: a lock on a disk, a lease in an object store."""

import errno
import fcntl
import os
import random
import threading
import time
import uuid
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from pathlib import Path

from verbarium.errors import Busy, VerbariumError
from verbarium.files.location import Location
from verbarium.progress import log

LOCK = "verbarium.lock"
SHARED = "shared-"
# Asking whether a folder is locked holds its lock for a moment.
SECONDS_OF_PATIENCE = 0.3
HEARTBEAT_SECONDS = 15.0
LEASE_SECONDS = 120.0
WITHOUT_FLOCK = (errno.ENOLCK, errno.ENOSYS, errno.EOPNOTSUPP)
CheckHeld = Callable[[], None]
"""Raises ``Busy`` once the hold has been lost."""


def locked(folder: Location, shared: bool = False) -> AbstractContextManager[CheckHeld]:
    """Hold the folder, alone or with others who share it, or raise ``Busy``."""
    return _flock(folder / LOCK, shared) if folder.is_local else _lease(folder / LOCK, shared)


@contextmanager
def turn(lock: Location, awaited: str) -> Iterator[CheckHeld]:
    """Wait to be the only holder of the lock, which leaves no file behind."""
    with ExitStack() as held:
        check_held, is_announced = None, False
        while not check_held:
            try:
                check_held = held.enter_context(_flock(lock, False) if lock.is_local else _lease(lock, False))
            except Busy:
                if not is_announced:
                    log.info("Waiting for %s", awaited)
                is_announced = True
                # Two who gave way to each other's lease must not come back at the same moment.
                time.sleep(0 if lock.is_local else random.uniform(0.5, 3))
        if lock.is_local:
            held.callback(Path(lock.path).unlink, missing_ok=True)
        yield check_held


def is_locked(folder: Location) -> bool:
    """Whether someone holds the folder alone. Nothing is written."""
    if not folder.is_local:
        leases = _leases(folder / LOCK)
        return any(time.time() - leases[name] < LEASE_SECONDS for name in leases if not name.startswith(SHARED))
    try:
        with Path(folder.path, LOCK).open("rb") as lock:
            return not _is_granted(lock.fileno(), fcntl.LOCK_SH, folder)
    except FileNotFoundError:
        return False


def _is_granted(descriptor: int, kind: int, folder: Location) -> bool:
    try:
        fcntl.flock(descriptor, kind | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    except OSError as error:
        if error.errno not in WITHOUT_FLOCK:
            raise
        raise VerbariumError(
            f"The file system of {folder} does not support flock, which keeps runs apart. Mount it with locking "
            "(on Lustre, -o flock), or put --out and storage.store on another disk or behind a URI."
        ) from None
    return True


@contextmanager
def _flock(lock: Location, shared: bool) -> Iterator[CheckHeld]:
    """The lock goes with the process, so a killed run leaves none."""
    lock.parent.make_folder()
    deadline = time.monotonic() + SECONDS_OF_PATIENCE
    while time.monotonic() < deadline:
        access = os.O_RDONLY if shared else os.O_RDWR
        with os.fdopen(os.open(lock.path, access | os.O_CREAT, 0o666), "rb") as file:
            if _is_granted(file.fileno(), fcntl.LOCK_SH if shared else fcntl.LOCK_EX, lock.parent):
                if not os.fstat(file.fileno()).st_nlink:  # its last holder has removed it
                    continue
                yield lambda: None
                return
        time.sleep(0.02)
    raise Busy(f"Another run is working in {lock.parent}. Try again when it has finished.")


@contextmanager
def _lease(lock: Location, shared: bool) -> Iterator[CheckHeld]:
    """Each run writes a file of its own and then looks for others', so of two at least one sees the other."""
    own = lock / (SHARED * shared + uuid.uuid4().hex)
    released, lost = threading.Event(), threading.Event()

    def check_held() -> None:
        if lost.is_set() or not own.exists():
            lost.set()
            raise Busy(f"This run was silent for too long, and another has taken over {lock.parent}. Try again later.")

    def keep_alive() -> None:
        while not released.wait(HEARTBEAT_SECONDS):
            with suppress(OSError, Busy):
                check_held()
                _renew(own)

    heartbeat = threading.Thread(target=keep_alive, daemon=True)
    lock.make_folder()
    _renew(own)
    heartbeat.start()
    try:
        _take_over(lock, own.name)
        yield check_held
    finally:
        released.set()
        heartbeat.join()
        with suppress(OSError):  # it will expire
            own.delete()


def _take_over(lock: Location, own_name: str) -> None:
    """Remove expired leases, by the server's clock, and give way to live ones."""
    others = _leases(lock)
    now = others.pop(own_name)
    for name, renewed in others.items():
        if now - renewed >= LEASE_SECONDS:
            (lock / name).delete()
        elif not (name.startswith(SHARED) and own_name.startswith(SHARED)):
            raise Busy(
                f"Another run is working in {lock.parent}. Try again when it has finished, "
                f"or in {LEASE_SECONDS - (now - renewed):.0f} s if it was killed."
            )


def _renew(lease: Location) -> None:
    with lease.filesystem.open_output_stream(lease.key, compression=None) as sink:
        sink.write(b"lease\n")


def _leases(lock: Location) -> dict[str, float]:
    """When each was last renewed."""
    return {name: info.mtime_ns / 1e9 for name, info in lock.files().items()}
