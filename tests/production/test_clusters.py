import json
import os
import shutil
import signal
import stat
import sys
from pathlib import Path

import pytest

import verbarium
from tests.production.processes import (
    OPTIONS,
    QUICK_JVM,
    REPOSITORY,
    VERBARIUM,
    error_of,
    family,
    finish,
    free_port,
    has_pieces,
    is_alive,
    kill,
    results,
    start,
    study,
    submit,
    wait_until,
)
from verbarium.tools.status import status

needs_proc = pytest.mark.skipif(not Path("/proc/self/cwd").exists(), reason="needs Linux")
CHECKED_JOBS = """
import sys
from pathlib import Path
from verbarium.config import Settings
from verbarium.corpus.files import list_files
from verbarium.errors import VerbariumError
from verbarium.engine import spark as driver
from verbarium.files.location import Location

def attempt(shared, corpus):
    workers = driver.Workers(Settings(spark={"master": sys.argv[1]}), Path("spark.log"), Location.of(shared))
    workers.will_read(list_files([corpus]))
    print(workers.slots)
    try:
        print(workers.map("", abs, [-1]))
    except VerbariumError as error:
        print(error)

Path("corpus.vert").write_text("text")
attempt("/proc/self/cwd/store/work", "corpus.vert")
attempt("store/work", "/proc/self/cwd/corpus.vert")
attempt("store/work", "corpus.vert")
driver.code_digest = lambda: "another"
attempt("store/work", "corpus.vert")
"""


@pytest.mark.parametrize(
    ("address", "cause"), [("127.0.0.1:{}", "Cannot reach"), ("127.0.0.1", "lacks a host or a port")]
)
def test_an_unreachable_master_is_named_before_java_is_needed(corpus, tmp_path, address, cause):
    url = "spark://" + address.format(free_port())
    line = error_of(study(corpus, "--out", tmp_path, "--master", url, PATH="", JAVA_HOME=""))
    assert cause in line and url in line


def test_a_master_without_workers_is_named(master, corpus, tmp_path):
    master.add_worker()  # a dead one does not count
    while master.workers:
        kill(master.workers.pop())
    run = study(corpus, "--out", tmp_path, "--master", master.url, "--set=spark.connect_seconds=1")
    assert f"{master.url} has no workers" in error_of(run)


def test_a_killed_worker_does_not_change_the_results(cluster, corpus, undisturbed, tmp_path):
    run = study(corpus, "--out", tmp_path, "--master", cluster.url)
    wait_until(has_pieces(tmp_path), run)
    victim = cluster.workers.pop()
    assert any("pyspark.daemon" in " ".join(member.cmdline()) for member in family(victim))
    kill(victim)
    assert status(tmp_path)["state"] == "running"
    cluster.add_worker()
    finish(run)
    assert results(tmp_path) == results(undisturbed)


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
def test_executors_must_see_the_drivers_files_and_are_counted_before_they_register(cluster, tmp_path):
    """``/proc/self/cwd`` is another folder for each process, as a private disk is for each node."""
    cluster.add_worker()
    (tmp_path / "spark-defaults.conf").write_text("spark.default.parallelism 1\nspark.executor.memory 512m\n")
    run = start([sys.executable, "-c", CHECKED_JOBS, cluster.url], cwd=tmp_path, SPARK_CONF_DIR=tmp_path)
    lines = finish(run)[0].splitlines()
    slots, (unshared_store, unshared_corpus, shared, other_code) = lines[0], lines[1::2]
    assert int(slots) == len(cluster.workers)
    kill(cluster.workers.pop())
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
    tasks = [member for member in family(cluster.workers[0]) if "pyspark.daemon" in member.cmdline()]
    libraries = [each.path for task in tasks for each in task.memory_maps() if "libarrow" in each.path]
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
    commands = [" ".join(member.cmdline()) for member in members if is_alive(member)]
    master_log = (private / "master.log").read_text()
    mode = stat.S_IMODE(private.stat().st_mode)
    job.send_signal(signal.SIGTERM)
    finish(job, 128 + signal.SIGTERM)
    wait_until(lambda: not any(map(is_alive, members)))

    assert mode == 0o700 and not private.exists()
    assert any("CoarseGrainedExecutorBackend" in command for command in commands)
    assert len(secret) == 64 and not any(secret in command for command in commands)
    assert "authentication enabled" in master_log and "REST" not in master_log
