"""Starting and stopping Spark. The user's own Spark settings win over our defaults."""

import logging
import os
import shlex
import signal
import sys
import threading
import warnings
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from subprocess import Popen
from typing import Any

from py4j.protocol import Py4JError
from pyspark import SparkConf, SparkContext
from pyspark.errors import PySparkRuntimeError
from pyspark.find_spark_home import _find_spark_home
from pyspark.java_gateway import launch_gateway

from verbarium.config import Settings
from verbarium.engine.java import OLDEST, find_java_home
from verbarium.engine.masters import check_reachable, check_workers, is_on_this_machine
from verbarium.errors import VerbariumError

LOOPBACK = "127.0.0.1"
DEFAULTS = {"spark.ui.enabled": "false", "spark.ui.showConsoleProgress": "false"}
LOCAL_DEFAULTS = {"spark.driver.host": LOOPBACK, "spark.driver.bindAddress": LOOPBACK}
NO_STATISTICS_FILE = "-XX:-UsePerfData"
# The JVM only schedules, so a quick start is worth more than its optimising compiler.
JVM_OPTIONS = ["-XX:TieredStopAtLevel=1", NO_STATISTICS_FILE]

# py4j logs a traceback for each failure that it then raises.
logging.getLogger().addFilter(lambda record: Path(record.pathname).parent.name != "py4j")


def running_context() -> SparkContext | None:
    """The context of a notebook or program that calls us, if it has one."""
    return SparkContext._active_spark_context


def start_context(settings: Settings, log: Path) -> SparkContext:
    """With ``storage.scratch`` set, Spark's own scratch files go beside the log."""
    warnings.filterwarnings("ignore", "PySpark does not yet fully support pandas")  # we pass it no DataFrame
    scratch = log.parent if settings.storage.scratch else None
    check_reachable(settings.spark.master or "", settings.spark.connect_seconds)
    try:
        if not SparkContext._gateway:
            SparkContext._ensure_initialized(
                gateway=launch_gateway() if _is_submitted() else _launch_jvm(settings.spark.master, log, scratch)
            )
        conf = _conf(settings, scratch)
        if not settings.spark.master:
            check_reachable(conf.get("spark.master") or "", settings.spark.connect_seconds)
        with _keeping_ctrl_c():
            context = SparkContext(conf=conf)
        context.pythonExec = conf.get("spark.pyspark.python") or os.environ.get("PYSPARK_PYTHON", sys.executable)
        check_workers(context, settings.spark.connect_seconds)
    except BaseException as error:
        if jvm := stop_spark():
            jvm.terminate()
            jvm.wait()
        if isinstance(error, Py4JError | PySparkRuntimeError):
            hint = "" if _is_submitted() else f" See {log}."
            raise VerbariumError(f"Spark did not start: {cause_of(error)}{hint}") from error
        raise
    return context


def stop_spark() -> Popen | None:
    """Stop the context. If we launched its JVM, tell that to end, and return its process."""
    if context := running_context():
        with suppress(Py4JError, OSError), warnings.catch_warnings(action="ignore"):  # the JVM may have been killed
            context.stop()
        SparkContext._active_spark_context = None
    gateway = SparkContext._gateway
    if not gateway or "is_ours" not in vars(gateway):  # a gateway answers to any attribute
        return None
    SparkContext._gateway = SparkContext._jvm = None
    gateway.shutdown()
    gateway.proc.stdin.close()
    return gateway.proc


def cause_of(error: Exception) -> str:
    """The telling line of a Java or Python stack trace, as a sentence."""
    return _telling_line(error).rpartition("most recent failure: ")[2].rstrip(".") + "."


def _telling_line(error: Exception) -> str:
    lines = [line for line in str(error).splitlines() if line.strip() and not line[0].isspace()]
    for at, line in enumerate(lines[:-1]):
        if line.endswith("Traceback (most recent call last):"):
            return lines[at + 1]
    return next((line[2:] for line in lines if line.startswith(": ")), lines[0] if lines else repr(error))


def _is_submitted() -> bool:
    return "PYSPARK_GATEWAY_PORT" in os.environ


def _has_conf_file(name: str) -> bool:
    return Path(os.environ.get("SPARK_CONF_DIR") or Path(_find_spark_home(), "conf"), name).exists()


def _conf(settings: Settings, scratch: Path | None) -> SparkConf:
    conf = SparkConf()
    if settings.spark.master:
        conf.setMaster(settings.spark.master)
    if conf.get("spark.app.name") == "pyspark-shell":
        conf.setAppName("Verbarium")
    if scratch:
        conf.set("spark.local.dir", str(scratch))
        conf.set("spark.executorEnv.TMPDIR", str(settings.storage.scratch))
    defaults = DEFAULTS | (LOCAL_DEFAULTS if is_on_this_machine(conf.get("spark.master") or "") else {})
    if _is_submitted() and not _has_conf_file("log4j2.properties"):
        defaults |= {"spark.log.level": "WARN"}
    for key, value in defaults.items():
        conf.setIfMissing(key, value)
    return conf


def _launch_jvm(master: str | None, log: Path, scratch: Path | None) -> Any:
    java_home = find_java_home()
    if not java_home:
        raise VerbariumError(
            f"Spark needs Java {OLDEST} or later: run `verbarium install-java`, or install a JDK and set JAVA_HOME."
        )
    options = JVM_OPTIONS + ([f"-Djava.io.tmpdir={scratch}"] if scratch else [])
    variables = {
        "JAVA_HOME": str(java_home),
        "LC_ALL": "C.UTF-8",  # in another locale, the JVM garbles names of files
        "SPARK_SUBMIT_OPTS": f"{shlex.join(options)} {os.environ.get('SPARK_SUBMIT_OPTS', '')}",
        "SPARK_LAUNCHER_OPTS": f"{NO_STATISTICS_FILE} {os.environ.get('SPARK_LAUNCHER_OPTS', '')}",
    }
    if scratch:
        variables |= {"SPARK_LOCAL_DIRS": str(scratch), "TMPDIR": str(scratch)}
    if is_on_this_machine(master) if master else not _may_be_told_of_a_master():
        variables["SPARK_LOCAL_IP"] = os.environ.get("SPARK_LOCAL_IP", LOOPBACK)
    log.parent.mkdir(parents=True, exist_ok=True)
    with _environment(variables), log.open("wb") as output:
        gateway = launch_gateway(popen_kwargs={"stdout": output, "stderr": output})
    gateway.is_ours = True
    return gateway


def _may_be_told_of_a_master() -> bool:
    return bool({"MASTER", "PYSPARK_SUBMIT_ARGS"} & os.environ.keys()) or any(
        map(_has_conf_file, ("spark-defaults.conf", "spark-env.sh"))
    )


@contextmanager
def _environment(variables: Mapping[str, str]) -> Iterator[None]:
    """pyspark gives the JVM this process's environment, and takes no other."""
    before = {name: os.environ[name] for name in variables if name in os.environ}
    os.environ.update(variables)
    try:
        yield
    finally:
        for name in variables:
            del os.environ[name]
        os.environ.update(before)


@contextmanager
def _keeping_ctrl_c() -> Iterator[None]:
    """A new context installs a handler that calls the JVM, even in the middle of another call or after its end."""
    handler = signal.getsignal(signal.SIGINT)
    yield
    if handler is not None and threading.current_thread() is threading.main_thread():
        signal.signal(signal.SIGINT, handler)
