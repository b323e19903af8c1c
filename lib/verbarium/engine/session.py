"""Opening a Spark session of our own. The user's Spark settings win over our defaults."""

import os
import re
import sys
import tempfile
from pathlib import Path

import pyspark
from pyspark import SparkConf, SparkContext
from pyspark.sql import SparkSession

from verbarium.config import Settings
from verbarium.engine.executor import BATCH_BYTES
from verbarium.engine.surroundings import (
    CONNECT,
    LOOPBACK,
    STANDALONE,
    check_reachable,
    conf_file,
    is_on_this_machine,
    is_submitted,
    named_master,
)
from verbarium.errors import VerbariumError

CONTEXT_GAVE_UP = r"stopped SparkContext|masters are unresponsive|running MetricsSystem|LiveListenerBus is stopped"
FOR_THE_SESSION = {"spark.sql.execution.arrow.maxBytesPerBatch": str(BATCH_BYTES)}
DEFAULTS = FOR_THE_SESSION | {
    "spark.ui.enabled": "false",
    # Parcels are packed integers, which hardly shrink, and their partitions are already sized.
    "spark.shuffle.compress": "false",
    "spark.shuffle.checksum.enabled": "false",
    "spark.shuffle.sort.bypassMergeThreshold": "0",  # that writer would write every parcel twice
    "spark.sql.adaptive.enabled": "false",
    "spark.sql.codegen.wholeStage": "false",  # rows are few, so compiling costs more than it saves
}
ON_THIS_MACHINE = {"spark.driver.host": LOOPBACK, "spark.driver.bindAddress": LOOPBACK}
LONGEST_SOCKET_FOLDER = 50


def open_session(settings: Settings, scratch: Path) -> SparkSession:
    """With ``storage.scratch`` set, Spark's own scratch files go to ``scratch``."""
    master = named_master(settings) or ""
    if master.startswith(CONNECT):
        return SparkSession.builder.remote(master).config(map=dict(FOR_THE_SESSION)).getOrCreate()
    # This starts or joins the JVM. Only then does a SparkConf hold spark-defaults.conf and spark-submit's options.
    SparkContext.setSystemProperty("unused", "")
    conf = _conf(settings, scratch)
    check_reachable(conf.get("spark.master") or "", settings.spark.connect_seconds)
    os.environ["PYSPARK_PYTHON"] = conf.get("spark.pyspark.python") or os.environ.get("PYSPARK_PYTHON", sys.executable)
    try:
        return SparkSession.builder.config(conf=conf).getOrCreate()
    except Exception as error:
        # A master that cannot read our messages says nothing, and after a minute Spark stops the new context.
        if (conf.get("spark.master") or "").startswith(STANDALONE) and re.search(CONTEXT_GAVE_UP, str(error)):
            raise VerbariumError(
                f"The Spark master {conf.get('spark.master')} is up, but does not answer Spark {pyspark.__version__}. "
                "It most likely runs another version: install the pyspark of that version. Or it wants the secret in "
                "spark.authenticate.secret."
            ) from error
        raise


def _conf(settings: Settings, scratch: Path) -> SparkConf:
    conf = SparkConf()
    if settings.spark.master:
        conf.setMaster(settings.spark.master)
    if conf.get("spark.app.name") == "pyspark-shell":
        conf.setAppName("Verbarium")
    conf.set("spark.ui.showConsoleProgress", "false")  # we show our own
    master, defaults = conf.get("spark.master") or "", dict(DEFAULTS)
    if settings.storage.scratch:
        conf.set("spark.local.dir", str(scratch))
        conf.set("spark.executorEnv.TMPDIR", settings.storage.scratch)
    elif master.startswith("local") and len(tempfile.gettempdir()) <= LONGEST_SOCKET_FOLDER:
        # Over TCP, every task waits 40 ms for a delayed acknowledgement.
        defaults["spark.python.unix.domain.socket.enabled"] = "true"
        defaults["spark.python.unix.domain.socket.dir"] = tempfile.gettempdir()
    if is_on_this_machine(master):
        defaults |= ON_THIS_MACHINE
    if is_submitted() and not conf_file("log4j2.properties").exists():
        defaults["spark.log.level"] = "WARN"
    for key, value in defaults.items():
        conf.setIfMissing(key, value)
    return conf
