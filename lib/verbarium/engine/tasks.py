"""Running one task, on either back end: a passing I/O error is tried again, and any other failure becomes one line."""

import socket
import time
import traceback
from collections.abc import Callable
from pathlib import Path

from verbarium.errors import VerbariumError
from verbarium.parallel import Result

SECONDS_BEFORE_RETRIES = (0.1, 1.0, 3.0)


def with_retries(work: Callable[[], Result]) -> Result:
    """For where Spark does not repeat a failed task: on threads, and in its local mode."""
    for seconds in SECONDS_BEFORE_RETRIES:
        try:
            return work()
        except OSError:
            time.sleep(seconds)
    return work()


def for_the_user(error: Exception) -> Exception:
    if isinstance(error, VerbariumError | OSError):
        return error
    task = f"A task on {socket.gethostname()}"
    if isinstance(error, MemoryError):
        return VerbariumError(f"{task} ran out of memory. Give it more, or lower corpus.piece_bytes.")
    place = next(
        frame for frame in reversed(traceback.extract_tb(error.__traceback__)) if "verbarium" in frame.filename
    )
    cause = " ".join(f"{type(error).__name__}: {error}".split())
    return VerbariumError(f"{task} failed at {Path(place.filename).name}:{place.lineno} with {cause}")
