"""A Spark session of our own lives in a child process, with the JVM and all that it starts in one process group.

So the JVM's output goes to a file, it ends whenever we do, and the caller's process is left as it was found: PySpark
offers no way to end a JVM and later start another.
"""

import os
import signal
import subprocess
import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from multiprocessing.connection import Connection
from pathlib import Path
from threading import Thread
from typing import Any

from verbarium.config import Settings
from verbarium.engine.children import start_child
from verbarium.engine.jobs import Driver, Job, cause_of
from verbarium.engine.surroundings import driver_variables
from verbarium.errors import VerbariumError
from verbarium.progress import Advance

LOG = "spark.log"
SECONDS_TO_STOP = 20


class DriverProcess:
    """Stands for a ``Driver`` in the child."""

    def __init__(self, settings: Settings, scratch: Path) -> None:
        variables = os.environ | driver_variables(settings, scratch)
        self._log = scratch / LOG
        with self._log.open("wb") as log:
            self._process, self._connection = start_child(serve, env=variables, stdout=log, stderr=log)
        try:
            self.version, self.master, self.is_remote = self._ask((settings, scratch), lambda _: None)
        except BaseException:
            self.wait()
            raise

    def run(self, job: Job, advance: Advance) -> list[bytes]:
        return self._ask(job, advance)

    def stop(self) -> None:
        self._connection.close()

    def wait(self) -> None:
        """Stop, and return when the JVM has ended."""
        self.stop()
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(2 * SECONDS_TO_STOP)
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(self._process.pid, signal.SIGKILL)

    def _ask(self, question: object, advance: Advance) -> Any:
        try:
            self._connection.send(question)
            while isinstance(answer := self._connection.recv(), int):
                advance(answer)
        except (EOFError, OSError):
            raise VerbariumError(f"Spark's driver has gone: see {self._log}. Run the same command to resume.") from None
        if isinstance(answer, VerbariumError):
            raise answer
        return answer


def serve(descriptor: int) -> None:
    """The child: open a session, run jobs until the parent hangs up, then end all that was started."""
    connection, thread = Connection(descriptor), ThreadPoolExecutor(1)
    sessions: list[Any] = []
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())

    def answer(work: Callable[[], Any]) -> None:
        try:
            connection.send(work())
        except Exception as error:
            connection.send(error if isinstance(error, VerbariumError) else VerbariumError(cause_of(error)))

    def describe(driver: Driver) -> tuple[str, str, bool]:
        return driver.version, driver.master, driver.is_remote

    try:
        settings, scratch = connection.recv()
        driver = thread.submit(_start, settings, scratch, sessions)
        thread.submit(answer, lambda: describe(driver.result()))
        while True:
            job = connection.recv()
            thread.submit(answer, lambda job=job: driver.result().run(job, connection.send))  # type: ignore[misc]
    finally:
        _end(sessions)


def _start(settings: Settings, scratch: Path, sessions: list[Any]) -> Driver:
    from verbarium.engine.session import open_session

    try:
        sessions.append(session := open_session(settings, scratch))
    except VerbariumError:
        raise
    except Exception as error:
        raise VerbariumError(_why_not_started(error, scratch / LOG)) from error
    return Driver(session, settings.spark.connect_seconds)


def _why_not_started(error: Exception, log: Path) -> str:
    suspect = " Check PYSPARK_SUBMIT_ARGS, which is set." * ("PYSPARK_SUBMIT_ARGS" in os.environ)
    return f"Spark did not start: {cause_of(error)}{suspect} See {log}."


def _end(sessions: list[Any]) -> None:
    signal.signal(signal.SIGTERM, lambda *_: None)
    for session in sessions:
        stopping = Thread(target=session.stop, daemon=True)
        stopping.start()
        stopping.join(SECONDS_TO_STOP)
    with suppress(ChildProcessError):  # raised once no child is left
        while True:
            os.killpg(0, signal.SIGTERM)
            os.waitpid(-1, os.WNOHANG)
            time.sleep(0.02)
    os._exit(0)
