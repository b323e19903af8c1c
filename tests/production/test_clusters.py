import json
import os
import shutil
import signal
import stat
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import psutil
import pytest

import verbarium
from tests.production.processes import (
    HIDING,
    OPTIONS,
    REPOSITORY,
    SETTINGS,
    SPARK_HOME,
    VERBARIUM,
    answers,
    environment,
    error_of,
    family,
    finish,
    free_port,
    has_pieces,
    is_alive,
    kill,
    python_workers,
    results,
    spark_variables,
    start,
    study,
    submit,
    wait_until,
)
from tests.sessions import QUICK_JVM
from tests.toy_corpus import sample_as_text
from verbarium.tools.status import status

needs_proc = pytest.mark.skipif(not Path("/proc/self/cwd").exists(), reason="needs Linux")
CHECKED_JOBS = """
import sys
from pathlib import Path
from verbarium.corpus.files import list_files
from verbarium.engine import spark
from verbarium.errors import VerbariumError
from verbarium.files.location import Location
from verbarium.languages import load_settings
from verbarium.parallel import ScratchFolders
from pyspark.sql import SparkSession

session = SparkSession.builder.master(sys.argv[1]).config("spark.ui.enabled", "false").getOrCreate()

def attempt(shared, corpus):
    folders = ScratchFolders(Path.cwd(), Location.of(shared))
    engine = spark.Spark(load_settings(), folders, session, list_files([corpus]))
    try:
        print(engine.map("", abs, [-1]))
    except VerbariumError as error:
        print(error)

Path("corpus.vert").write_text("text")
attempt("/proc/self/cwd/store/work/run", "corpus.vert")
attempt("store/work/run", "/proc/self/cwd/corpus.vert")
attempt("store/work/run", "corpus.vert")
spark.package_digest = lambda: "another"
attempt("store/work/run", "corpus.vert")
"""


@pytest.mark.parametrize(
    ("address", "cause"), [("127.0.0.1:{}", "Cannot reach"), ("127.0.0.1", "lacks a host or a port")]
)
def test_an_unreachable_master_is_named_before_java_is_needed(corpus, tmp_path, address, cause):
    url = "spark://" + address.format(free_port())
    line = error_of(study(corpus, "--out", tmp_path, "--master", url, PATH="", JAVA_HOME=""))
    assert cause in line and url in line


def test_a_master_without_workers_is_named(master, corpus, tmp_path):
    master.remove_workers()
    run = study(corpus, "--out", tmp_path, "--master", master.url, "--set=spark.connect_seconds=1")
    assert f"{master.url} has no workers" in error_of(run)


def test_workers_that_share_only_an_object_store_survive_a_kill_and_an_io_error(
    master, s3, corpus, undisturbed, tmp_path
):
    if subprocess.run([*HIDING, tmp_path, "true"], capture_output=True).returncode:
        pytest.skip("cannot hide a folder from a process")
    master.remove_workers()
    master.add_worker(hidden=tmp_path)
    uri, store = s3.upload(corpus.iterdir(), "cluster/corpus"), s3.at("cluster/store")
    (tmp_path / "tmp").mkdir()
    s3.refuse_once = r"GET /study/cluster/store/stages/count-\w+/sample/"
    options = "--master", master.url, f"--set=storage.store={store.uri}"
    run = study(uri, "--out", tmp_path / "out", *options, cwd=tmp_path, TMPDIR=tmp_path / "tmp")
    wait_until(lambda: (store / "sources").files(), run)
    victim = master.workers.pop()
    assert not list(Path(f"/proc/{python_workers(victim)[0].pid}/root{tmp_path}").iterdir())
    kill(victim)
    assert status(tmp_path / "out")["state"] == "running"
    master.add_worker(hidden=tmp_path)
    finish(run)
    master.remove_workers()
    assert s3.refuse_once is None
    assert results(tmp_path / "out") == results(undisturbed)


def test_the_study_runs_under_spark_connect(corpus, undisturbed, tmp_path):
    port = free_port()
    options = {"connect.grpc.binding.address": "127.0.0.1", "connect.grpc.binding.port": port, "ui.enabled": "false"}
    command = [SPARK_HOME / "bin/spark-submit", "--class", "org.apache.spark.sql.connect.service.SparkConnectServer"]
    command += ["--master=local[2]", *(f"--conf=spark.{key}={value}" for key, value in options.items())]
    with (tmp_path / "server.log").open("wb") as log:
        server = subprocess.Popen(command, env=environment(**spark_variables()), cwd=tmp_path, stdout=log, stderr=log)
    try:
        wait_until(lambda: answers(port), server)
        _, errors = finish(study(corpus, "--out", tmp_path / "out", "--master", f"sc://127.0.0.1:{port}", JAVA_HOME=""))
    finally:
        kill(server)
    assert "Engine: Spark Connect" in errors
    assert results(tmp_path / "out") == results(undisturbed)


def test_after_a_killed_driver_the_same_command_resumes(cluster, corpus, undisturbed, tmp_path):
    def command():
        options = ["--master", cluster.url, "--name", "Mine", "--conf", "spark.eventLog.enabled=true"]
        options += ["--conf", f"spark.eventLog.dir={tmp_path}"]
        return submit("train", corpus, "--out", tmp_path / "out", *OPTIONS, options=options)

    first = command()
    wait_until(has_pieces(tmp_path / "out"), first)
    kill(first)
    assert status(tmp_path / "out")["state"] == "interrupted"
    finish(start([*VERBARIUM, "clean", tmp_path / "out"]))
    finish(command())
    assert results(tmp_path / "out") == results(undisturbed)
    assert verbarium.Run(tmp_path / "out").record["stages"]["extract"]["pieces_reused"] > 0
    assert list(tmp_path.glob("*app-*")), "the user's --conf was not respected"


@needs_proc
def test_executors_must_see_the_drivers_files_and_have_its_code(cluster, tmp_path):
    """``/proc/self/cwd`` is another folder for each process, as a private disk is for each node."""
    run = start([sys.executable, "-c", CHECKED_JOBS, cluster.url], cwd=tmp_path, **spark_variables())
    unshared_store, unshared_corpus, shared, other_code = finish(run)[0].splitlines()
    assert "cannot see the driver's files" in unshared_store
    assert "does not see the corpus file" in unshared_corpus
    assert shared == "[1]"
    assert "another version of Verbarium" in other_code
    assert not list(cluster.folder.rglob("store"))


def test_a_job_runs_from_the_packed_environment(cluster, corpus, undisturbed, tmp_path):
    archive = tmp_path / "environment.tar.gz"
    finish(start([*VERBARIUM, "pack", archive]))
    assert "exists" in error_of(start([*VERBARIUM, "pack", archive]))
    (tmp_path / "spark-defaults.conf").write_text(
        f"spark.master {cluster.url}\nspark.archives {archive}#environment\n"
        f"spark.pyspark.python environment/bin/python\nspark.pyspark.driver.python {sys.executable}\n"
        # The kernels that the package holds, if any, rather than new ones with bounds checks.
        "spark.executorEnv.NUMBA_BOUNDSCHECK 0\nspark.executorEnv.NUMBA_CACHE_DIR=\n"
    )
    run = submit("extract", corpus, "--out", tmp_path / "out", *OPTIONS, SPARK_CONF_DIR=tmp_path)
    wait_until(has_pieces(tmp_path / "out"), run)
    libraries = []
    for task in python_workers(cluster.workers[0]):
        with suppress(psutil.Error):
            libraries += [each.path for each in task.memory_maps() if "libarrow" in each.path]
    finish(run)
    archive.unlink()
    shutil.rmtree(max((cluster.folder / "work").iterdir()), ignore_errors=True)
    assert libraries and all("/environment/packages/" in path for path in libraries)
    assert (tmp_path / "out/tables/verb_counts.tsv").read_bytes() == results(undisturbed)["tables/verb_counts.tsv"]


def test_the_whole_study_runs_under_spark_submit_with_local_cluster(corpus, undisturbed, tmp_path):
    options = ["--master", "local-cluster[2,1,1024]", "--conf", "spark.master.rest.enabled=false"]
    output, _ = finish(submit("run", corpus, "--out", tmp_path, "--json", *OPTIONS, options=options))
    assert json.loads(output.splitlines()[-1])["status"] == "updated"
    assert results(tmp_path) == results(undisturbed)
    assert (tmp_path / "report.html").exists()


def test_running_text_gives_the_same_study_under_spark_submit_as_on_threads(tmp_path):
    (tmp_path / "texts").mkdir()
    (tmp_path / "texts/sample.txt").write_text("\n\n".join(sample_as_text("pl")[:60]), "utf-8")
    arguments = tmp_path / "texts", "--out", tmp_path / "spark", *OPTIONS, "--set=corpus.piece_bytes=4000"
    run = submit("run", *arguments, options=["--master", "local[2]"])
    verbarium.run(tmp_path / "texts", out=tmp_path / "threads", settings=SETTINGS)
    assert "Engine: Spark" in "".join(finish(run))
    assert results(tmp_path / "spark") == results(tmp_path / "threads")
    assert (tmp_path / "spark/report.html").exists()


def test_the_slurm_script_runs_a_private_cluster(corpus, tmp_path):
    """With a stand-in for ``srun`` that runs its command here."""
    (tmp_path / "srun").write_text('#!/bin/sh\nwhile [ "${1#--}" != "$1" ]; do shift; done\nexec "$@"\n')
    (tmp_path / "srun").chmod(0o755)
    script = REPOSITORY / "conf/slurm/verbarium.sbatch"
    job = start(
        [script, corpus, "--out", tmp_path / "out", *OPTIONS],
        cwd=tmp_path,
        PATH=os.pathsep.join([str(tmp_path), str(Path(sys.executable).parent), os.environ["PATH"]]),
        SLURM_JOB_ID=7,
        SLURM_JOB_NUM_NODES=1,
        SLURM_CPUS_PER_TASK=1,
        SPARK_MASTER_HOST="127.0.0.1",
        SPARK_WORKER_HOST="127.0.0.1",
        SPARK_MASTER_PORT=free_port(),
        SPARK_DAEMON_JAVA_OPTS=QUICK_JVM,
    )
    wait_until(has_pieces(tmp_path / "out"), job)
    (private,) = tmp_path.glob(".spark-7-*")
    lines = (private / "spark-defaults.conf").read_text().splitlines()
    secret = dict(line.split() for line in lines if line)["spark.authenticate.secret"]
    members = family(job)
    commands = []
    for member in members:
        with suppress(psutil.Error):
            commands.append(" ".join(member.cmdline()))
    master_log = (private / "master.log").read_text()
    mode = stat.S_IMODE(private.stat().st_mode)
    job.send_signal(signal.SIGTERM)
    finish(job, 128 + signal.SIGTERM)
    wait_until(lambda: not any(map(is_alive, members)))

    assert mode == 0o700 and not private.exists()
    assert any("CoarseGrainedExecutorBackend" in command for command in commands)
    assert len(secret) == 64 and not any(secret in command for command in commands)
    assert "authentication enabled" in master_log and "REST" not in master_log
