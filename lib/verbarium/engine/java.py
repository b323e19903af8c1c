"""Finding the Java that Spark needs, or installing one."""

import asyncio
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from verbarium.errors import VerbariumError
from verbarium.progress import log

OLDEST = 17
PACKAGE = "openjdk >=17,<22"
OWN_PREFIX = Path(sys.prefix) / "java"


def find_java_home() -> Path | None:
    """The first recent enough Java among ``JAVA_HOME``, this Python environment's own and the one on ``PATH``."""
    homes = [os.environ.get("JAVA_HOME"), OWN_PREFIX / "lib" / "jvm"]
    for java in [*(shutil.which("java", path=Path(home, "bin")) for home in homes if home), shutil.which("java")]:
        if java:
            question = [java, "-XX:-UsePerfData", "-XshowSettings:properties", "-version"]
            shown = subprocess.run(question, capture_output=True, text=True, errors="surrogateescape")
            properties = dict(re.findall(r"^ +(java\.[\w.]+) = (.*)$", shown.stderr, re.MULTILINE))
            if float(properties.get("java.specification.version", 0)) >= OLDEST:
                return Path(properties["java.home"])
    return None


def install_java(channel: str) -> Path:
    """The home of a Java that will do. If there is none, one is installed inside this Python environment."""
    if home := find_java_home():
        return home
    log.info("Installing OpenJDK from %s into %s", channel, OWN_PREFIX)
    cure = f"Install a JDK of version {OLDEST} or later yourself, and set JAVA_HOME."
    try:
        OWN_PREFIX.mkdir(exist_ok=True)
        asyncio.run(_install(channel))
    except Exception as error:  # rattler's errors share no narrower base
        raise VerbariumError(f"Could not install Java: {str(error).splitlines()[0].rstrip('.')}. {cure}") from error
    if not (home := find_java_home()):
        raise VerbariumError(f"The Java in {OWN_PREFIX} does not start on this machine. {cure}")
    return home


async def _install(channel: str) -> None:
    import rattler

    packages = await rattler.solve([channel], [PACKAGE], virtual_packages=rattler.VirtualPackage.detect())
    await rattler.install(packages, OWN_PREFIX, show_progress=sys.stderr.isatty())
