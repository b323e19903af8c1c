"""Running a function over items in Spark's tasks, with progress, and with errors as one line."""

import math
import uuid
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import contextmanager
from functools import cached_property, partial
from pathlib import Path
from subprocess import Popen
from typing import TYPE_CHECKING, TypeVar

from verbarium.config import Settings
from verbarium.corpus.files import CorpusFile
from verbarium.engine.tasks import DriversView, Report, Reports, code_digest, run_task
from verbarium.errors import VerbariumError
from verbarium.files.location import Location
from verbarium.progress import progress

if TYPE_CHECKING:
    from pyspark import Accumulator, SparkContext

Item = TypeVar("Item")
Result = TypeVar("Result")
MOST_ITEMS_IN_A_TASK = 16
CORPUS_FILES_CHECKED = 8
POLL_SECONDS = 0.2


class Workers:
    """Starts Spark when it is first needed, so a run with nothing to do starts no JVM.

    ``shared`` is a scratch folder that every executor must be able to see.
    """

    def __init__(self, settings: Settings, log: Path, shared: Location) -> None:
        self._settings = settings
        self._log = log
        self._witness = shared / "witnesses" / uuid.uuid4().hex
        self._corpus: tuple[CorpusFile, ...] = ()
        self._started_here = False
        self._ending: Popen | None = None
        self.cpu_seconds = 0.0

    @cached_property
    def context(self) -> "SparkContext":
        from verbarium.engine.session import running_context, start_context

        running = running_context()
        self._started_here = running is None
        return running or start_context(self._settings, self._log)

    @cached_property
    def _promised_slots(self) -> int:
        from verbarium.engine.masters import promised_slots

        return promised_slots(self.context)

    @property
    def slots(self) -> int:
        """How many tasks run at once. Executors that have yet to register count too."""
        with _lost_jvm_as_one_line():
            return max(self._promised_slots, self.context.defaultParallelism)

    @property
    def are_local(self) -> bool:
        return (self.context.master or "").startswith("local")

    def will_read(self, files: Sequence[CorpusFile]) -> None:
        """Have executors check, before their first task, that they see the same corpus as the driver."""
        self._corpus = tuple(files[:: len(files) // CORPUS_FILES_CHECKED + 1])

    def map(self, title: str, function: Callable[[Item], Result], items: Iterable[Item]) -> list[Result]:
        """The results in order. They come to the driver, so bulky ones belong in files."""
        items = list(items)
        with progress(title, len(items)) as advance:
            return self.map_quietly(function, items, advance)

    def map_quietly(
        self, function: Callable[[Item], Result], items: list[Item], advance: Callable[[float], None]
    ) -> list[Result]:
        if not items:
            return []
        with _lost_jvm_as_one_line():
            results = self._run_job(partial(run_task, function, self._view()), list(_tasks(items, self.slots)), advance)
        for result in results:
            if isinstance(result, Exception):
                raise result
        return results

    def stop(self) -> None:
        """The JVM ends in the background."""
        if self.__dict__.pop("context", None) and self._started_here:
            from verbarium.engine.session import stop_spark

            self._ending = stop_spark()

    def wait_for_jvm(self) -> None:
        if self._ending:
            self._ending.wait()

    def _view(self) -> DriversView | None:
        if self.are_local:
            return None
        if not self._witness.exists():
            self._witness.write_bytes(b"")
        return DriversView(code_digest(), self._witness, self._corpus)

    def _run_job(self, task: Callable[..., list], shares: list[list[Item]], advance: Callable[[float], None]) -> list:
        from py4j.protocol import Py4JError

        from verbarium.engine.session import cause_of

        context = self.context
        reports: Accumulator[list[Report]] = context.accumulator([], Reports())  # type: ignore[arg-type]
        tag = f"verbarium-{id(reports)}"

        def collect() -> list:
            context.addJobTag(tag)
            return context.parallelize(shares, len(shares)).flatMap(partial(task, reports)).collect()

        with ThreadPoolExecutor(1) as thread:
            job = thread.submit(collect)
            try:
                self._follow(job, reports, advance)
                return job.result()
            except Py4JError as error:
                raise VerbariumError(f"Spark failed: {cause_of(error)} Run the same command to resume.") from error
            finally:
                if not job.done():
                    context.cancelJobsWithTag(tag)

    def _follow(self, job: Future, reports: "Accumulator[list[Report]]", advance: Callable[[float], None]) -> None:
        seen, finished = 0, False
        while not finished:
            finished = bool(wait([job], POLL_SECONDS).done)
            for report in reports.value[seen:]:
                seen += 1
                self.cpu_seconds += report.cpu_seconds
                advance(report.items)
                if report.error:
                    raise report.error


def _tasks(items: list[Item], slots: int) -> Iterator[list[Item]]:
    """Runs of items that shorten towards the end, so that there are few tasks and yet all finish together."""
    start = 0
    while start < len(items):
        size = min(math.ceil((len(items) - start) / (3 * slots)), MOST_ITEMS_IN_A_TASK)
        yield items[start : start + size]
        start += size


@contextmanager
def _lost_jvm_as_one_line() -> Iterator[None]:
    from py4j.protocol import Py4JError

    try:
        yield
    except (Py4JError, ConnectionError) as error:
        raise VerbariumError("Spark's driver has gone. Run the same command to resume.") from error
