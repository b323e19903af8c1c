"""Archiving the classes that Spark loads, which spares the JVM a third of its start."""

import os
import shlex
import shutil
import tempfile
from pathlib import Path

import pyarrow as pa

from verbarium.config import Settings
from verbarium.engine.java import class_archive
from verbarium.engine.spark import Spark
from verbarium.errors import VerbariumError
from verbarium.files.location import Location
from verbarium.parallel import ScratchFolders
from verbarium.progress import log


def archive_classes(java_home: Path) -> None:
    """A JVM runs one small job, and writes the archive as it ends. Spark works without one."""
    archive = class_archive(java_home)
    if archive.exists():
        return
    log.info("Preparing Spark for a quick start")
    shutil.rmtree(archive.parent, ignore_errors=True)
    try:
        archive.parent.mkdir()
        with tempfile.TemporaryDirectory(dir=archive.parent) as folder:
            written, folders = Path(folder, archive.name), ScratchFolders(Path(folder), Location.of(folder))
            os.environ["SPARK_SUBMIT_OPTS"] = shlex.quote(f"-XX:ArchiveClassesAtExit={written}")
            with Spark(Settings.model_validate({"spark": {"master": "local[1]"}}), folders) as spark:
                spark.exchange("Starting Spark", lambda item: [{"item": pa.array([item])}], [0], lambda *_: None, 1)
            written.rename(archive)
    except (OSError, VerbariumError):
        log.info("That is not possible here, so Spark will take a few seconds longer to start.")
