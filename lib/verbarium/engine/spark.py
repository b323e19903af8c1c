"""The back end on Spark. ``map`` is one stage of tasks, and ``exchange`` two, with Spark's shuffle between them."""

import pickle
import uuid
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any

import cloudpickle

from verbarium.compute.arrays import Arrays
from verbarium.config import Settings
from verbarium.corpus.files import CorpusFile
from verbarium.engine.base import BackEnd
from verbarium.engine.driver_process import DriverProcess
from verbarium.engine.executor import DriversView, Report, TaskFunction
from verbarium.engine.jobs import Driver, Job
from verbarium.files.location import Location
from verbarium.parallel import Item, Result, ScratchFolders
from verbarium.progress import log, progress
from verbarium.provenance import package_digest

if TYPE_CHECKING:
    from pyspark.sql import SparkSession

CORPUS_FILES_CHECKED = 8


class Spark(BackEnd):
    """Works in the user's ``session``, or else opens its own. Executors check that they see the ``corpus``."""

    name = "spark"

    def __init__(
        self,
        settings: Settings,
        folders: ScratchFolders,
        session: "SparkSession | None" = None,
        corpus: Sequence[CorpusFile] = (),
    ) -> None:
        self._settings, self._folders, self._session = settings, folders, session
        self._corpus = corpus[:: len(corpus) // CORPUS_FILES_CHECKED + 1]
        self._processes: list[DriverProcess] = []

    @cached_property
    def _driver(self) -> Driver | DriverProcess:
        if self._session:
            driver: Driver | DriverProcess = Driver(self._session)
        else:
            self._processes.append(driver := DriverProcess(self._settings, self._folders.local))
        connect, whose = " Connect" * driver.is_remote, ", in your session" * bool(self._session)
        log.info("Engine: Spark%s %s on %s%s", connect, driver.version, driver.master or "its server", whose)
        return driver

    @property
    def _is_in_local_mode(self) -> bool:
        """Whether tasks run in the JVM of Spark's driver, which repeats none that fails."""
        return self._driver.master.partition("[")[0] == "local"

    @property
    def _tasks_run_on_this_machine(self) -> bool:
        return self._is_in_local_mode and not self._driver.is_remote

    @property
    def scratch(self) -> Location:
        return (Location.of(self._folders.local) if self._tasks_run_on_this_machine else self._folders.shared) / "tasks"

    def map(
        self, title: str, task: Callable[[Item], Result], items: Iterable[Item], holds_gil: bool = False
    ) -> list[Result]:
        pickled = list(map(cloudpickle.dumps, items))
        return self._run(title, Job(self._steps(task)[0], pickled)) if pickled else []

    def exchange(
        self,
        title: str,
        send: Callable[[Item], Sequence[Arrays]],
        items: Iterable[Item],
        receive: Callable[[int, list[Arrays]], Result],
        partitions: int,
    ) -> list[Result]:
        first, after_shuffle = self._steps(send, receive)
        return self._run(title, Job(first, list(map(cloudpickle.dumps, items)), after_shuffle, partitions))

    def release(self) -> None:
        self.__dict__.pop("_driver", None)
        for process in self._processes:
            process.stop()

    def __exit__(self, *_: object) -> None:
        for process in self._processes:
            process.wait()

    @cached_property
    def _view(self) -> DriversView:
        """A URI means the same everywhere, but a path may be another disk on each node."""
        shared, marker = self._folders.shared, None
        if shared.is_local and not self._tasks_run_on_this_machine:
            marker = shared / f"driver-{uuid.uuid4().hex}"
            marker.write_bytes(b"")
        paths = tuple((file.location, file.size) for file in self._corpus if file.location.is_local)
        store_root = shared.parent.parent
        return DriversView(package_digest(), store_root, marker, () if self._tasks_run_on_this_machine else paths)

    def _steps(self, *functions: Callable[..., Any]) -> list[TaskFunction]:
        stop_file = self.scratch / f"stop-{uuid.uuid4().hex}"
        return [
            TaskFunction(cloudpickle.dumps(each), self._view, stop_file, not self._is_in_local_mode)
            for each in functions
        ]

    def _run(self, title: str, job: Job) -> list[Any]:
        with progress(title, len(job.items) + job.partitions) as advance:
            reports: list[Report] = list(map(pickle.loads, self._driver.run(job, advance)))
        self.cpu_seconds += sum(report.cpu_seconds for report in reports)
        for report in reports:
            if report.error:
                raise report.error
        values = {report.place: report.value for report in reports}
        return [values[place] for place in range(job.partitions or len(job.items))]
