"""``install-java`` and ``pack``: what Spark needs, here and on a cluster."""

from pathlib import Path
from typing import Annotated

import typer

from verbarium.cli import options

commands = typer.Typer()


@commands.command("install-java")
def install_java(channel: options.Channel = "conda-forge") -> None:
    """Install the Java that Spark needs into this Python environment, unless one that will do is found.

    Then prepare Spark to start quickly on it.
    """
    from verbarium.engine import java, quick_start

    home = java.install_java(channel)
    quick_start.archive_classes(home)
    print(f"Java: {home}")


@commands.command()
def pack(
    archive: Annotated[Path, typer.Argument(metavar="[FILE]", help="A new .tar.gz file.")] = Path("environment.tar.gz"),
) -> None:
    """Pack Verbarium and its libraries for spark-submit --archives.

    The nodes need the same version of Python, and the same kind of system and processor.
    """
    from verbarium.engine.packing import pack_environment

    pack_environment(archive)
    print(f"Wrote {archive} ({archive.stat().st_size / 1e6:,.0f} MB). Use it with:")
    print(f"spark-submit --archives {archive}#environment --conf spark.pyspark.python=environment/bin/python \\")
    print("  --conf spark.pyspark.driver.python=python jobs/run.py CORPUS --out DIR")
