"""What a Spark master can offer. Spark itself would wait for ever, or fail obscurely."""

import re
import socket
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import compress
from typing import TYPE_CHECKING, Any, NamedTuple

from py4j.protocol import Py4JJavaError

from verbarium.errors import VerbariumError

if TYPE_CHECKING:
    from pyspark import SparkContext

STANDALONE = "spark://"
POLL_SECONDS = 0.5
WORKERS_TRIED_AT_ONCE = 64


class _Worker(NamedTuple):
    cores: int
    megabytes: int


def is_on_this_machine(master: str) -> bool:
    return master.startswith(("local", f"{STANDALONE}127.", f"{STANDALONE}localhost:"))


def check_reachable(master: str, seconds: float) -> None:
    if not master.startswith(STANDALONE):
        return
    for address in _addresses(master):
        host, _, port = address.rpartition(":")
        if not host or not port.isdecimal() or int(port) > 65535:
            raise VerbariumError(f"The Spark master {master} lacks a host or a port. Write it as spark://HOST:7077.")
        try:
            socket.create_connection((host.strip("[]"), int(port)), seconds).close()
            return
        except OSError as error:
            reason = error
    raise VerbariumError(f"Cannot reach the Spark master {master} ({reason}). Check its host and port.")


def check_workers(context: "SparkContext", seconds: float) -> None:
    """Stop unless a standalone master has a worker that could run our executors. A busy one is worth waiting for."""
    master = context.master or ""
    if not master.startswith(STANDALONE):
        return
    wanted = _executor_size(context)
    deadline = time.monotonic() + seconds
    while not any(_fits(worker, wanted) for worker in _workers(context)):
        if time.monotonic() < deadline:
            time.sleep(POLL_SECONDS)
        elif _workers(context):
            raise VerbariumError(
                f"No worker of {master} has the {wanted.cores} cores and {wanted.megabytes:,} MB of an executor. "
                "Lower spark.executor.cores or spark.executor.memory."
            )
        else:
            raise VerbariumError(
                f"The Spark master {master} has no workers. Start some, or raise spark.connect_seconds."
            )


def promised_slots(context: "SparkContext") -> int:
    """How many tasks will run at once when every executor has registered, or 0 if that cannot be told."""
    conf, master = context.getConf(), context.master or ""

    def number(key: str, default: int = 0) -> int:
        return int(conf.get(f"spark.{key}") or default)

    if size := re.match(r"local-cluster\[\s*(\d+)\s*,\s*(\d+)", master):
        cores = int(size[1]) * int(size[2])
    elif master.startswith(STANDALONE):
        wanted = _executor_size(context)
        cores = sum(
            worker.cores // wanted.cores * wanted.cores for worker in _workers(context) if _fits(worker, wanted)
        )
        cores = min(cores, number("cores.max", cores))
    elif master.startswith("local"):
        return 0
    else:
        executors = number("dynamicAllocation.maxExecutors") or number("executor.instances")
        cores = executors * number("executor.cores", 1)
    return int(cores / float(conf.get("spark.task.cpus") or 1))


def _addresses(master: str) -> list[str]:
    return master.removeprefix(STANDALONE).split(",")


def _executor_size(context: "SparkContext") -> _Worker:
    return _Worker(int(context.getConf().get("spark.executor.cores") or 1), context._jsc.sc().executorMemory())


def _fits(worker: _Worker, executor: _Worker) -> bool:
    return worker.cores >= executor.cores and worker.megabytes >= executor.megabytes


def _workers(context: "SparkContext") -> list[_Worker]:
    """Asked over the driver's own connection, since the master's web page may be off."""
    jvm: Any = context._jvm
    spark = jvm.org.apache.spark
    question = getattr(getattr(spark.deploy, "DeployMessages$RequestMasterState$"), "MODULE$")
    workers = []
    for address in _addresses(context.master or ""):
        with suppress(Py4JJavaError):  # of several masters, one may be down
            where = spark.rpc.RpcAddress.fromSparkURL(STANDALONE + address)
            master = context._jsc.sc().schedulerBackend().rpcEnv().setupEndpointRef(where, "Master")
            workers += list(master.askSync(question, jvm.scala.reflect.ClassTag.Any()).workers())
    by_address = {(each.host(), each.port()): _Worker(each.cores(), each.memory()) for each in workers}
    with ThreadPoolExecutor(WORKERS_TRIED_AT_ONCE) as threads:
        return list(compress(by_address.values(), threads.map(_may_be_alive, by_address)))


def _may_be_alive(address: tuple[str, int]) -> bool:
    """A master lists its dead workers for a while, unmarked. Silence proves nothing: it may be a firewall's."""
    try:
        socket.create_connection(address, POLL_SECONDS).close()
    except OSError as error:
        return not isinstance(error, ConnectionRefusedError)
    return True
