"""Work too small to repay starting Spark."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

import pyarrow as pa

from verbarium.engine.spark import Item, Result, Workers

MOST_THREADS = 4


class DriverThreads(Workers):
    """Runs the same tasks in this process."""

    @property
    def slots(self) -> int:
        return min(pa.cpu_count(), MOST_THREADS)

    @property
    def are_local(self) -> bool:
        return True

    def map_quietly(
        self, function: Callable[[Item], Result], items: list[Item], advance: Callable[[float], None]
    ) -> list[Result]:
        results = []
        with ThreadPoolExecutor(self.slots) as threads:
            for result in threads.map(function, items):
                results.append(result)
                advance(1)
        return results
