"""Real processes for these tests, all on loopback."""

import os
import socket
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import psutil
import pyspark

from tests.sessions import QUICK_JVM
from tests.toy_corpus import QUICK, contents
from verbarium.engine.java import find_java_home

REPOSITORY = Path(__file__).parents[2]
SPARK_HOME = Path(pyspark.__file__).parent
PATIENCE = 300
HIDING = ["unshare", "--map-root-user", "--mount", "sh", "-c", 'mount -t tmpfs none "$0" && exec "$@"']
# Pieces this small make each file a task of its own.
SETTINGS = QUICK | {"training.cues": ["ngrams", "superlemma"], "corpus.piece_bytes": 1_000_000}
OPTIONS = [f"--set={key}={','.join(value) if isinstance(value, list) else value}" for key, value in SETTINGS.items()]
VERBARIUM = [sys.executable, "-m", "verbarium"]


def results(out):
    found = contents(out, "tables", "events", "weights")
    assert "tables/results.tsv" in found
    return found


def environment(**variables):
    """Without the virtual environment on PATH, as under cron."""
    inherited = {name: value for name, value in os.environ.items() if not name.startswith(("PYSPARK_", "SPARK_"))}
    path = os.pathsep.join(each for each in os.environ["PATH"].split(os.pathsep) if not each.startswith(sys.prefix))
    return inherited | {"PATH": path} | {name: str(value) for name, value in variables.items()}


def start(arguments, cwd=None, **variables):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
    return subprocess.Popen(list(map(str, arguments)), cwd=cwd, env=environment(**variables), process_group=0, **pipes)


def finish(process, exit_code=0):
    """Its standard output and standard error."""
    try:
        output, errors = process.communicate(timeout=PATIENCE)
    finally:
        kill(process)
    assert process.returncode == exit_code, output + errors
    assert "Traceback" not in output + errors, output + errors
    return output, errors


def study(*arguments, stage="train", **variables):
    return start([*VERBARIUM, stage, *OPTIONS, *arguments], **variables)


def error_of(process):
    """The one line with which it fails."""
    errors = finish(process, 1)[1]
    assert "\tat " not in errors, errors
    assert errors.splitlines()[-1].startswith("Error: "), errors
    return errors.splitlines()[-1]


def spark_variables():
    ours = {"JAVA_HOME": find_java_home(), "PYSPARK_PYTHON": sys.executable, "SPARK_HOME": SPARK_HOME}
    return ours | {"SPARK_LOCAL_IP": "127.0.0.1", "SPARK_SUBMIT_OPTS": QUICK_JVM}


def submit(job, *arguments, options=(), **variables):
    command = [SPARK_HOME / "bin/spark-submit", f"--conf=spark.executor.extraJavaOptions={QUICK_JVM}", *options]
    command += [REPOSITORY / "jobs" / f"{job}.py", *arguments]
    return start(command, **spark_variables() | variables)


def family(process):
    with suppress(psutil.NoSuchProcess):
        parent = psutil.Process(process.pid)
        return [parent, *parent.children(recursive=True)]
    return []


def kill(process):
    """With all that it started."""
    for member in family(process) if process.poll() is None else []:
        with suppress(psutil.NoSuchProcess):
            member.kill()
    process.wait()


def python_workers(process):
    """Spark's Python processes below this one. One that has just ended has no command line."""
    found = []
    for member in family(process):
        with suppress(psutil.Error):
            found += [member] * ("pyspark.daemon" in member.cmdline())
    return found


def is_alive(member):
    with suppress(psutil.NoSuchProcess):
        return member.is_running() and member.status() != psutil.STATUS_ZOMBIE
    return False


def wait_until(condition, process=None, seconds=PATIENCE):
    deadline = time.monotonic() + seconds
    while not condition():
        assert process is None or process.poll() is None, process.communicate()
        assert time.monotonic() < deadline
        time.sleep(0.02)


def has_pieces(out):
    return lambda: any(out.glob("store/sources/*.json"))


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


def answers(port):
    with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
        return True
    return False


class Cluster:
    """A standalone master, and workers of one core each."""

    def __init__(self, folder):
        self.folder, self.workers = folder, []
        port = free_port()
        self.url = f"spark://127.0.0.1:{port}"
        self.master = self._daemon("master.Master", "ALIVE", "--port", port)

    def add_worker(self, hidden=None):
        """For a worker, the folder ``hidden`` is an empty disk of its own."""
        options = ("--cores", 1, "--memory", "1g", "--work-dir", self.folder / "work", self.url)
        hiding = [*HIDING, hidden] if hidden else []
        self.workers.append(self._daemon("worker.Worker", "Successfully registered", *options, prefix=hiding))

    def remove_workers(self):
        while self.workers:
            kill(self.workers.pop())

    def stop(self):
        for daemon in (*self.workers, self.master):
            kill(daemon)

    def _daemon(self, name, ready, *arguments, prefix=()):
        log = self.folder / f"{name}-{time.monotonic_ns()}.log"
        command = [SPARK_HOME / "bin/spark-class", f"org.apache.spark.deploy.{name}", "--host", "127.0.0.1"]
        variables = environment(
            JAVA_HOME=find_java_home(),
            SPARK_HOME=SPARK_HOME,
            SPARK_LOCAL_IP="127.0.0.1",
            SPARK_LOCAL_DIRS=self.folder,
            SPARK_DAEMON_JAVA_OPTS=f"{QUICK_JVM} -Dspark.master.rest.enabled=false",
        )
        with log.open("wb") as output:
            command = list(map(str, [*prefix, *command, "--webui-port", 0, *arguments]))
            daemon = subprocess.Popen(command, stdout=output, stderr=output, env=variables, cwd=self.folder)
        wait_until(lambda: ready in log.read_text(), daemon)
        return daemon
