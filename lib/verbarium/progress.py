"""Progress on standard error: bars on a terminal, plain lines in a log."""

import logging
import sys
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

Advance = Callable[[float], None]
log = logging.getLogger("verbarium")
SECONDS_BETWEEN_LINES = 10
LINES_THAT_TELL_THE_RATE = 7
_is_shown = ContextVar("is_shown", default=False)


@contextmanager
def progress(title: str, total: float) -> Iterator[Advance]:
    """Yield a function to call with each further amount of work done.

    It is silent unless ``log`` shows INFO, and inside another such block, whose progress is the one that matters.
    """
    if _is_shown.get() or not log.isEnabledFor(logging.INFO):
        yield lambda _: None
        return
    outside = _is_shown.set(True)
    try:
        with (_bar if sys.stderr.isatty() else _lines)(title, total) as advance:
            yield advance
    finally:
        _is_shown.reset(outside)


@contextmanager
def _bar(title: str, total: float) -> Iterator[Advance]:
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True) as bars:
        bar = bars.add_task(title, total=total)
        yield lambda amount: bars.advance(bar, amount)


@contextmanager
def _lines(title: str, total: float) -> Iterator[Advance]:
    done = 0.0
    # Only the last minute tells the rate: a resumed run starts with work that it finds done.
    marks = deque([(time.monotonic(), done)], LINES_THAT_TELL_THE_RATE)

    def advance(amount: float) -> None:
        nonlocal done
        done += amount
        now = time.monotonic()
        if now - marks[-1][0] >= SECONDS_BETWEEN_LINES:
            then, done_then = marks[1] if len(marks) > 1 else marks[0]
            seconds = max(total - done, 0) * (now - then) / (done - done_then) if done > done_then else None
            left = "" if seconds is None else f", about {duration(seconds)} left"
            log.info("%s: %.0f%%%s", title, 100 * min(done / max(total, 1), 1), left)
            marks.append((now, done))

    yield advance


def duration(seconds: float) -> str:
    return (
        f"{seconds:.0f} s"
        if seconds < 90
        else f"{seconds / 60:.0f} min"
        if seconds < 5400
        else f"{seconds / 3600:.1f} h"
    )
