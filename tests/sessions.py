"""A user's own Spark session, on loopback."""

import os
import sys
from contextlib import contextmanager
from pathlib import Path
from unittest import mock

from verbarium.engine.java import class_archive, find_java_home

QUICK_JVM = "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC"
if (archive := class_archive(find_java_home())).exists():
    QUICK_JVM += f" -XX:SharedArchiveFile={archive} -Xlog:disable"


@contextmanager
def users_session(**conf):
    """While it runs, every study in this process works in it."""
    from pyspark.sql import SparkSession

    variables = {
        "JAVA_HOME": str(find_java_home()),
        "PYSPARK_PYTHON": sys.executable,
        "SPARK_LOCAL_IP": "127.0.0.1",
        "SPARK_SUBMIT_OPTS": QUICK_JVM,
    }
    usual = {
        "spark.ui.enabled": "false",
        "spark.ui.showConsoleProgress": "false",
        "spark.executorEnv.PYTHONPATH": str(Path(__file__).parents[1]),  # tasks may be functions of a test
    }
    with mock.patch.dict(os.environ, variables):
        session = SparkSession.builder.master("local[2]").config(map=usual | conf).getOrCreate()
    try:
        yield session
    finally:
        session.stop()
