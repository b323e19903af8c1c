"""Finding the Java that Spark needs, or installing one."""

import asyncio
import os
import re
import shutil
import subprocess
import sys
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path

from packaging.version import Version

from verbarium.errors import VerbariumError
from verbarium.files.checksums import fingerprint
from verbarium.progress import log

PACKAGE = "openjdk >=17,<22"
OWN_PREFIX = Path(sys.prefix) / "java"
CLASS_ARCHIVES = Path(sys.prefix) / "spark-classes"


def _spark_version() -> str:
    try:
        return version("pyspark")
    except PackageNotFoundError:  # a cluster's own Spark brings pyspark without installing it
        return "0"


def java_versions() -> tuple[int, int]:
    """The oldest and the newest that the installed Spark runs on."""
    return 17, 25 if Version(_spark_version()) >= Version("4.2") else 21


def find_java_home() -> Path | None:
    """The first Java that Spark runs on, among ``JAVA_HOME``, this Python environment's own and the one on ``PATH``."""
    oldest, newest = java_versions()
    homes = [os.environ.get("JAVA_HOME"), OWN_PREFIX / "lib" / "jvm"]
    for java in [*(shutil.which("java", path=Path(home, "bin")) for home in homes if home), shutil.which("java")]:
        if java:
            question = [java, "-XX:-UsePerfData", "-XshowSettings:properties", "-version"]
            shown = subprocess.run(question, capture_output=True, text=True, errors="surrogateescape")
            properties = dict(re.findall(r"^ +(java\.[\w.]+) = (.*)$", shown.stderr, re.MULTILINE))
            if oldest <= float(properties.get("java.specification.version", 0)) <= newest:
                return Path(properties["java.home"])
    return None


def install_java(channel: str) -> Path:
    """The home of a Java that will do. If there is none, one is installed inside this Python environment."""
    if home := find_java_home():
        return home
    log.info("Installing OpenJDK from %s into %s", channel, OWN_PREFIX)
    cure = "Install a JDK of a version from {} to {} yourself, and set JAVA_HOME.".format(*java_versions())
    try:
        OWN_PREFIX.mkdir(exist_ok=True)
        asyncio.run(install_package(PACKAGE, OWN_PREFIX, channel))
    except Exception as error:  # rattler's errors share no narrower base
        raise VerbariumError(f"Could not install Java: {str(error).splitlines()[0].rstrip('.')}. {cure}") from error
    if not (home := find_java_home()):
        raise VerbariumError(f"The Java in {OWN_PREFIX} does not start on this machine. {cure}")
    return home


async def install_package(package: str, prefix: Path, channel: str) -> None:
    import rattler

    packages = await rattler.solve([channel], [package], virtual_packages=rattler.VirtualPackage.detect())
    await rattler.install(packages, prefix, show_progress=sys.stderr.isatty())


def class_archive(java_home: Path) -> Path:
    """Where Spark's classes are kept as this Java has loaded them. It passes over an archive that no longer fits."""
    return CLASS_ARCHIVES / f"{fingerprint([str(java_home), _spark_version()])}.jsa"
