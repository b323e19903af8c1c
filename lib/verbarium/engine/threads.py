"""The back end for work too small to repay starting Spark."""

from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from functools import cached_property, partial
from pathlib import Path

from verbarium.compute.arrays import Arrays
from verbarium.engine.base import BackEnd
from verbarium.engine.tasks import for_the_user, with_retries
from verbarium.files.location import Location
from verbarium.parallel import Item, Result, usable_cores
from verbarium.progress import Advance, log, progress

MOST_THREADS = 8


class Threads(BackEnd):
    """Kernels and Arrow run without the GIL, so threads use every core. An exchange is held in memory."""

    name = "threads"

    def __init__(self, scratch: Path) -> None:
        self._scratch = Location.of(scratch / "tasks")

    @property
    def scratch(self) -> Location:
        return self._scratch

    @cached_property
    def _count(self) -> int:
        count = min(usable_cores(), MOST_THREADS)
        log.info("Engine: threads (%d), as the work is small and no master is named", count)
        return count

    def map(self, title: str, task: Callable[[Item], Result], items: Iterable[Item]) -> list[Result]:
        items = list(items)
        with progress(title, len(items)) as advance:
            return self._run(task, items, advance)

    def exchange(
        self,
        title: str,
        send: Callable[[Item], Sequence[Arrays]],
        items: Iterable[Item],
        receive: Callable[[int, list[Arrays]], Result],
        partitions: int,
    ) -> list[Result]:
        items = list(items)
        with progress(title, len(items) + partitions) as advance:
            sent = self._run(send, items, advance)
            return self._run(lambda at: receive(at, [parcels[at] for parcels in sent]), range(partitions), advance)

    def _run(self, task: Callable[[Item], Result], items: Sequence[Item], advance: Advance) -> list[Result]:
        if not items:
            return []
        threads = ThreadPoolExecutor(self._count)
        try:
            running = [threads.submit(with_retries, partial(task, item)) for item in items]
            for finished in as_completed(running):
                finished.result()
                advance(1)
        except Exception as error:
            raise for_the_user(error) from error.__cause__
        finally:
            threads.shutdown(cancel_futures=True)
        return [finished.result() for finished in running]
