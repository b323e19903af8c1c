"""Child processes that take work over a socket, and end whenever we do."""

import os
import socket
import subprocess
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from multiprocessing.connection import Connection
from typing import Any, Self

import cloudpickle

from verbarium.engine.tasks import for_the_user
from verbarium.errors import VerbariumError
from verbarium.parallel import Result, usable_cores

MOST_AT_ONCE = 8


def start_child(serve: Callable[[int], None], **options: Any) -> tuple[subprocess.Popen[bytes], Connection]:
    """Unlike ``multiprocessing``, this neither forks our threads nor runs the user's script again."""
    ours, theirs = socket.socketpair()
    call = f"from {serve.__module__} import {serve.__name__} as serve; serve({theirs.fileno()})"
    with theirs:
        command = [sys.executable, "-c", f"import sys; sys.path[:] = {list(map(str, sys.path))!a}; {call}"]
        child = subprocess.Popen(
            command, stdin=subprocess.DEVNULL, pass_fds=[theirs.fileno()], process_group=0, **options
        )
    return child, Connection(ours.detach())


class Workers:
    """For work that holds the GIL: each thread that calls gets a process of its own."""

    def __init__(self) -> None:
        self.cpu_seconds = 0.0
        self._children: list[subprocess.Popen[bytes]] = []
        self._idle: list[Connection] = []
        self._counting = threading.Lock()

    def call(self, work: Callable[[], Result]) -> Result:
        try:
            connection = self._idle.pop()
        except IndexError:
            child, connection = start_child(_work, stdout=subprocess.DEVNULL)
            self._children.append(child)
        try:
            connection.send_bytes(cloudpickle.dumps(work))
            answer, seconds = connection.recv()
        except (EOFError, OSError):
            raise VerbariumError(
                "A worker process was ended, perhaps for want of memory. Run again to resume."
            ) from None
        self._idle.append(connection)
        with self._counting:
            self.cpu_seconds += seconds
        if isinstance(answer, Exception):
            raise answer
        return answer

    def stop(self) -> None:
        while self._idle:
            self._idle.pop().close()
        while self._children:
            child = self._children.pop()
            child.kill()
            child.wait()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()


def in_workers(tasks: Iterable[Callable[[], Result]]) -> Iterator[Result]:
    """Their results in order, with only a few tasks drawn ahead."""
    count = min(usable_cores(), MOST_AT_ONCE)
    threads, running = ThreadPoolExecutor(count), deque[Future[Result]]()
    with Workers() as workers:
        try:
            for task in tasks:
                running.append(threads.submit(workers.call, task))
                if len(running) > 2 * count:
                    yield running.popleft().result()
            yield from (each.result() for each in running)
        finally:
            threads.shutdown(wait=False, cancel_futures=True)


def _work(descriptor: int) -> None:
    """The work runs in a second thread, so that this one notices at once when the parent has gone."""
    connection, thread = Connection(descriptor), ThreadPoolExecutor(1)

    def answer(pickled: bytes) -> None:
        started = time.process_time()
        try:
            result = cloudpickle.loads(pickled)()
        except Exception as error:
            result = for_the_user(error)
        connection.send((result, time.process_time() - started))

    try:
        while True:
            thread.submit(answer, connection.recv_bytes())
    finally:
        os._exit(0)
