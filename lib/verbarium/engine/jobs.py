"""A job as a DataFrame, run in a Spark session of any kind: classic or Connect, ours or the user's."""

import re
import time
import uuid
import warnings
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

from verbarium.engine.executor import ROW, TaskFunction, receive_parcels, run_items
from verbarium.engine.surroundings import STANDALONE
from verbarium.errors import VerbariumError
from verbarium.progress import Advance

if TYPE_CHECKING:
    from pyspark.sql import DataFrame, SparkSession

OLDEST_SPARK = (4, 1)
POLL_SECONDS = 0.25
EXECUTOR_SIZE = {"cores": "1", "memory": "1g"}


class Job(NamedTuple):
    first: TaskFunction
    items: list[bytes]
    after_shuffle: TaskFunction | None = None
    partitions: int = 0


class Tasks(NamedTuple):
    running: int
    finished: int


class _ClassicWatch:
    """Follows and cancels the jobs that one thread starts."""

    def __init__(self, session: "SparkSession") -> None:
        self._context, self._group = session.sparkContext, f"verbarium-{uuid.uuid4().hex}"

    def run(self, action: Callable[[], list[bytes]]) -> list[bytes]:
        self._context.setJobGroup(self._group, "Verbarium")
        return action()

    def tasks(self) -> Tasks:
        tracker = self._context.statusTracker()
        jobs = filter(None, map(tracker.getJobInfo, tracker.getJobIdsForGroup(self._group)))
        stages = list(filter(None, map(tracker.getStageInfo, {stage for job in jobs for stage in job.stageIds})))
        return Tasks(sum(stage.numActiveTasks for stage in stages), sum(stage.numCompletedTasks for stage in stages))

    def cancel(self) -> None:
        self._context.cancelJobGroup(self._group)


class _ConnectWatch:
    """The same under Connect, which has no context to ask, and calls back instead."""

    def __init__(self, session: Any) -> None:
        self._session, self._tag, self._finished = session, f"verbarium-{uuid.uuid4().hex}", dict[int, int]()

    def run(self, action: Callable[[], list[bytes]]) -> list[bytes]:
        self._session.addTag(self._tag)
        self._session.registerProgressHandler(self._note)
        try:
            return action()
        finally:
            self._session.removeProgressHandler(self._note)

    def _note(self, stages: Any, **_: Any) -> None:
        self._finished = self._finished | {stage.stage_id: stage.num_completed_tasks for stage in stages or ()}

    def tasks(self) -> Tasks:
        return Tasks(0, sum(self._finished.values()))

    def cancel(self) -> None:
        self._session.interruptTag(self._tag)


class Driver:
    """Runs jobs in a session. With ``patience``, a standalone master must give an executor in so many seconds.

    Other cluster managers have queues, in which waiting is usual.
    """

    def __init__(self, session: "SparkSession", patience: float | None = None) -> None:
        self._session = session
        self.version = session.version
        self.master = session.conf.get("spark.master", None) or ""
        self.is_remote = ".connect." in type(session).__module__
        self._patience = patience if self.master.startswith(STANDALONE) and not self.is_remote else None
        if tuple(map(int, re.findall(r"\d+", self.version)[:2])) < OLDEST_SPARK:
            oldest = ".".join(map(str, OLDEST_SPARK))
            raise VerbariumError(f"This is Spark {self.version}, and Verbarium needs {oldest} or later.")

    def run(self, job: Job, advance: Advance) -> list[bytes]:
        """The pickled reports of its tasks."""
        watch = (_ConnectWatch if self.is_remote else _ClassicWatch)(self._session)
        with ThreadPoolExecutor(1) as thread:
            result = thread.submit(watch.run, partial(self._collect, job))
            try:
                started, shown = time.monotonic(), 0
                while not wait([result], POLL_SECONDS).done:
                    now = watch.tasks()
                    advance(now.finished - shown)
                    shown = now.finished
                    self._check_patience(now, time.monotonic() - started)
                self._patience = None
                return result.result()
            except VerbariumError:
                raise
            except Exception as error:  # py4j, classic Spark and Connect each have their own
                raise VerbariumError(self._explained(error)) from error
            finally:
                while not result.done():  # it may not have reached Spark yet
                    watch.cancel()
                    wait([result], POLL_SECONDS)

    def _collect(self, job: Job) -> list[bytes]:
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", "PySpark does not yet fully support pandas")  # we pass it only Arrow
            return [bytes(row.report) for row in self._plan(job).select("report").collect()]

    def _plan(self, job: Job) -> "DataFrame":
        first, items, after_shuffle, partitions = job
        count = len(items)
        numbers = self._session.range(0, count, 1, numPartitions=count)
        rows = numbers.mapInArrow(lambda batches: run_items(first, items, partitions, iter(batches)), ROW)
        if not after_shuffle:
            return rows
        shuffled = rows.repartitionById(partitions, "partition")
        return shuffled.mapInArrow(lambda batches: receive_parcels(after_shuffle, count, iter(batches)), ROW)

    def _check_patience(self, tasks: Tasks, waited: float) -> None:
        if any(tasks):
            self._patience = None
        elif self._patience and waited > self._patience:
            size = (self._session.conf.get(f"spark.executor.{key}", usual) for key, usual in EXECUTOR_SIZE.items())
            raise VerbariumError(
                f"The Spark master {self.master} has no workers for us after {self._patience:g} s. Check that some are "
                f"running Spark {self.version}, and have room for an executor ({' cores, '.join(map(str, size))}). "
                "If they are only busy, raise spark.connect_seconds."
            )

    def _explained(self, error: Exception) -> str:
        lacking = re.search(r"No module named '([\w.]+)'|Cannot run program \"|PYTHON_VERSION_MISMATCH", str(error))
        if not lacking:
            return f"Spark failed: {cause_of(error)} Run the same command to resume."
        python = "the server's" if self.is_remote else self._session.sparkContext.pythonExec
        return (
            f"The executors' Python ({python}) cannot run Verbarium: {cause_of(error)} Point PYSPARK_PYTHON or "
            "spark.pyspark.python at one that has this Verbarium installed, or use `verbarium pack`."
        )


def cause_of(error: Exception | str) -> str:
    """The telling line of a Java or Python stack trace, as a sentence."""
    lines = [line.strip() for line in str(error).splitlines() if line.strip()]
    named = (line for line in lines if re.match(r"(: )?[\w.$]*(Error|Exception|Timeout)\w*: ", line))
    line = next(named, lines[0] if lines else repr(error)).removeprefix(": ")
    if line.endswith("Traceback (most recent call last):"):
        return cause_of(str(error).partition("Traceback (most recent call last):")[2])
    return line.rpartition("most recent failure: ")[2].rstrip(".") + "."
