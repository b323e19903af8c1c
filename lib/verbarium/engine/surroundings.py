"""What this machine tells Spark, and the faults in it on which Spark would hang or fail obscurely."""

import os
import re
import shlex
import socket
from importlib.util import find_spec
from pathlib import Path

from verbarium.config import Settings, public_address
from verbarium.engine.java import class_archive, find_java_home, java_versions
from verbarium.errors import VerbariumError

LOOPBACK = "127.0.0.1"
STANDALONE, CONNECT = "spark://", "sc://"
CONNECT_PORT = 15002
NO_STATISTICS_FILE = "-XX:-UsePerfData"
# The JVM schedules tasks and copies bytes, so a quick start is worth more than its optimising compiler and its
# concurrent collector. Asked this way, it still accepts any collector that the user names.
JVM_OPTIONS = [
    "-XX:TieredStopAtLevel=1",
    "-XX:+NeverActAsServerClassMachine",
    "-XX:MetaspaceSize=256m",
    NO_STATISTICS_FILE,
]


def is_submitted() -> bool:
    """Whether ``spark-submit`` started us, and a JVM with us."""
    return "PYSPARK_GATEWAY_PORT" in os.environ


def is_on_this_machine(master: str) -> bool:
    return master.startswith(("local", f"{STANDALONE}127.", f"{STANDALONE}localhost:"))


def conf_file(name: str) -> Path:
    home = Path(os.environ.get("SPARK_HOME") or _pyspark_folder())
    return Path(os.environ.get("SPARK_CONF_DIR") or home / "conf", name)


def named_master(settings: Settings) -> str | None:
    """The master that our settings, Spark's variables or Spark's files name. ``spark-submit``'s own is not known."""

    def text_of(name: str) -> str:
        return conf_file(name).read_text(errors="replace") if conf_file(name).is_file() else ""

    def value(key: str, text: str) -> str | None:
        found = re.search(rf"""{key}[ \t=:]+["']?([^\s"']+)""", text, re.MULTILINE)
        return found[1] if found else None

    if settings.spark.master or is_submitted():
        return settings.spark.master or os.environ.get("SPARK_REMOTE")
    return (
        os.environ.get("SPARK_REMOTE")
        or value(r"(?:--master|spark\.master)", os.environ.get("PYSPARK_SUBMIT_ARGS", ""))
        or value(r"^\s*spark\.(?:master|remote)", text_of("spark-defaults.conf"))
        or value(r"^\s*(?:export\s+)?MASTER", text_of("spark-env.sh"))
        or os.environ.get("MASTER")
    )


def check_reachable(master: str, seconds: float) -> None:
    if master.startswith(CONNECT):
        address = master.removeprefix(CONNECT).partition("/")[0]
        addresses = [address if re.search(r":\d+$", address) else f"{address}:{CONNECT_PORT}"]
    elif master.startswith(STANDALONE):
        addresses = master.removeprefix(STANDALONE).split(",")
    else:
        return
    shown = public_address(master)
    for address in addresses:
        host, _, port = address.rpartition(":")
        if not host or not port.isdecimal() or int(port) > 65535:
            raise VerbariumError(f"The Spark master {shown} lacks a host or a port. Write spark://HOST:7077.")
        try:
            socket.create_connection((host.strip("[]"), int(port)), seconds).close()
            return
        except OSError as error:
            reason = error
    raise VerbariumError(f"Cannot reach the Spark master {shown} ({reason}). Check its host and port.")


def driver_variables(settings: Settings, scratch: Path) -> dict[str, str]:
    """What the process that opens our session needs in its environment."""
    master = named_master(settings)
    check_reachable(master or "", settings.spark.connect_seconds)
    variables = {"TMPDIR": str(scratch)} if settings.storage.scratch else {}
    if master and master.startswith(CONNECT):
        if not find_spec("grpc"):
            raise VerbariumError("Spark Connect needs more libraries. In Verbarium's folder: pip install '.[connect]'")
        return variables
    if is_submitted():
        return variables
    _check_spark_variables()
    java_home = _java_home()
    options = JVM_OPTIONS + ([f"-Djava.io.tmpdir={scratch}"] if settings.storage.scratch else [])
    if (archive := class_archive(java_home)).exists():
        options.append(f"-XX:SharedArchiveFile={archive}")
    variables |= {
        "JAVA_HOME": str(java_home),
        "LC_ALL": "C.UTF-8",  # in another locale, the JVM garbles names of files
        "SPARK_SUBMIT_OPTS": f"{shlex.join(options)} {os.environ.get('SPARK_SUBMIT_OPTS', '')}",
        "SPARK_LAUNCHER_OPTS": f"{NO_STATISTICS_FILE} {os.environ.get('SPARK_LAUNCHER_OPTS', '')}",
    }
    if settings.storage.scratch:
        variables["SPARK_LOCAL_DIRS"] = str(scratch)
    if is_on_this_machine(master or "local"):
        variables["SPARK_LOCAL_IP"] = os.environ.get("SPARK_LOCAL_IP", LOOPBACK)
    return variables


def _java_home() -> Path:
    if home := find_java_home():
        return home
    oldest, newest = java_versions()
    raise VerbariumError(
        f"This Spark needs a Java from {oldest} to {newest}, and none was found. "
        "Run `verbarium install-java`, or install such a JDK and set JAVA_HOME."
    )


def _check_spark_variables() -> None:
    arguments = os.environ.get("PYSPARK_SUBMIT_ARGS")
    if arguments is not None and not arguments.rstrip().endswith("pyspark-shell"):
        raise VerbariumError("PYSPARK_SUBMIT_ARGS is set, and does not end in pyspark-shell. Add that, or unset it.")
    if (home := os.environ.get("SPARK_HOME")) is None:
        return
    theirs, ours = _spark_version(Path(home)), _spark_version(_pyspark_folder())
    if not theirs or (ours and theirs.split(".")[:2] != ours.split(".")[:2]):
        holds = f"Spark {theirs}, and pyspark is {ours}" if theirs else "no Spark"
        raise VerbariumError(f"SPARK_HOME ({home}) holds {holds}. Unset SPARK_HOME to use pyspark's own Spark.")


def _spark_version(home: Path) -> str | None:
    return next((jar.stem.split("-", 2)[2] for jar in home.glob("jars/spark-core_*-*.jar")), None)


def _pyspark_folder() -> Path:
    """Found without importing it, which takes longer than a small task."""
    found = find_spec("pyspark")
    return Path(found.origin).parent if found and found.origin else Path()
