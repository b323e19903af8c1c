"""The back end for work too small to repay starting Spark."""

from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from functools import cached_property, partial
from pathlib import Path

from verbarium.compute.arrays import Arrays
from verbarium.engine.base import BackEnd
from verbarium.engine.children import MOST_AT_ONCE, Workers
from verbarium.engine.tasks import for_the_user, with_retries
from verbarium.files.location import Location
from verbarium.parallel import Item, Result, usable_cores
from verbarium.progress import Advance, log, progress


class Threads(BackEnd):
    """Kernels and Arrow run without the GIL, so threads use every core. An exchange is held in memory."""

    name = "threads"

    def __init__(self, scratch: Path) -> None:
        self._scratch = Location.of(scratch / "tasks")
        self._workers = Workers()

    @property
    def scratch(self) -> Location:
        return self._scratch

    @cached_property
    def _count(self) -> int:
        count = min(usable_cores(), MOST_AT_ONCE)
        log.info("Engine: threads (%d), as the work is small and no master is named", count)
        return count

    def map(
        self, title: str, task: Callable[[Item], Result], items: Iterable[Item], holds_gil: bool = False
    ) -> list[Result]:
        items = list(items)
        with progress(title, len(items)) as advance:
            if not (holds_gil and min(len(items), self._count) > 1):
                return self._run(task, items, advance)
            results = self._run(lambda item: self._workers.call(partial(task, item)), items, advance)
        self.cpu_seconds = self._workers.cpu_seconds
        return results

    def release(self) -> None:
        self._workers.stop()

    def __exit__(self, *_: object) -> None:
        self.release()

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
