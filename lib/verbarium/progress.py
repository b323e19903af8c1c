"""Progress on standard error: bars on a terminal, plain lines in a log."""

import logging
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

Advance = Callable[[float], None]
log = logging.getLogger("verbarium")
SECONDS_BETWEEN_LINES = 10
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
    done, last_line = 0.0, time.monotonic()

    def advance(amount: float) -> None:
        nonlocal done, last_line
        done += amount
        if time.monotonic() - last_line >= SECONDS_BETWEEN_LINES:
            last_line = time.monotonic()
            log.info("%s: %.0f%%", title, 100 * min(done / max(total, 1), 1))

    yield advance
