import errno
import os
import resource
import signal
import subprocess
import sys
import venv
from contextlib import suppress

import psutil
import pytest

import verbarium
from tests.production.processes import (
    OPTIONS,
    SETTINGS,
    error_of,
    family,
    finish,
    has_pieces,
    is_alive,
    kill,
    results,
    start,
    study,
    wait_until,
)
from tests.toy_corpus import contents
from verbarium.errors import VerbariumError
from verbarium.runs import publishing
from verbarium.runs.cleaning import clean
from verbarium.tools.status import status

WITH_FREQUENT_CHECKPOINTS = """
from verbarium.analysis import checkpoints
from verbarium.cli import main

checkpoints.SECONDS_BETWEEN = 0.01
main()
"""


def train(corpus, out, **settings):
    return verbarium.run(corpus, out=out, settings=SETTINGS | settings, until="train")


@pytest.fixture
def small_disk(tmp_path):
    """A folder on a disk of its own, and a function that sets the disk's size."""
    disk = tmp_path / "disk"
    disk.mkdir()
    if subprocess.run(["mount", "-t", "tmpfs", "-o", "size=20m", "tmpfs", disk], capture_output=True).returncode:
        pytest.skip("cannot mount a tmpfs")
    yield disk, lambda size: subprocess.run(["mount", "-o", f"remount,size={size}", disk], check=True)
    subprocess.run(["umount", "--lazy", disk], check=True)


def used_bytes(disk):
    usage = os.statvfs(disk)
    return (usage.f_blocks - usage.f_bfree) * usage.f_frsize


def test_a_disk_that_fills_again_and_again_costs_one_line_each_time(corpus, undisturbed, small_disk):
    disk, resize = small_disk
    stages = set()
    for spare in range(40_000, 3_000_000, 70_000):
        resize(used_bytes(disk) + spare)
        try:
            train(corpus, disk)
            break
        except VerbariumError as error:
            assert str(error).startswith(f"No room is left to write in {disk}")
            assert not (disk / "tables").exists() or not contents(disk, "tables")
            stages.add(status(disk)["unfinished"]["stage"])
    assert {"extract", "train"} <= stages
    assert results(disk) == results(undisturbed)


def test_a_limit_on_file_size_is_one_line_and_spares_the_last_results(corpus, copied, undisturbed):
    run = study(corpus, "--out", copied, "--set=training.epochs=2")
    resource.prlimit(run.pid, resource.RLIMIT_FSIZE, (2000, 2000))
    assert "Error: No room is left" in error_of(run)
    assert results(copied) == results(undisturbed)
    assert status(copied)["state"] == "failed"


def test_killed_training_resumes_from_its_checkpoint(corpus, copied, tmp_path):
    command = [sys.executable, "-c", WITH_FREQUENT_CHECKPOINTS, "train", corpus, "--out", copied, *OPTIONS]
    command.append("--set=training.epochs=150")
    before = results(copied)
    run = start(command)
    wait_until(lambda: any(copied.glob("store/work/checkpoints/*/[!.]*")), run)
    kill(run)
    assert results(copied) == before
    assert status(copied)["unfinished"]["stage"] == "train"
    clean(copied)
    assert "Resuming training" in finish(start(command))[1]
    train(corpus, tmp_path / "fresh", **{"training.epochs": 150})
    assert results(copied) == results(tmp_path / "fresh")
    assert not contents(copied, "store/work")


def jvms_of(process):
    found = []
    for member in family(process):
        with suppress(psutil.Error):
            found += [member] * any(part.endswith("SparkSubmit") for part in member.cmdline())
    return found


@pytest.mark.parametrize(
    ("number", "moment"), [(signal.SIGINT, "starting"), (signal.SIGINT, "working"), (signal.SIGTERM, "starting")]
)
def test_an_interrupt_ends_cleanly_and_leaves_no_jvm(corpus, tmp_path, number, moment):
    run = study(corpus, "--out", tmp_path, "--master", "local[1]")
    wait_until(has_pieces(tmp_path) if moment == "working" else lambda: jvms_of(run), run)
    members, jvms = family(run), jvms_of(run)
    (os.killpg if number == signal.SIGINT else os.kill)(run.pid, number)  # a terminal signals the whole group
    assert "Error" not in finish(run, 128 + number)[1]
    wait_until(lambda: not any(map(is_alive, members)), seconds=20)
    assert jvms and status(tmp_path)["state"] == "interrupted"


def test_spark_ends_when_the_command_is_killed_outright(corpus, tmp_path):
    run = study(corpus, "--out", tmp_path, "--master", "local[1]")
    wait_until(lambda: jvms_of(run), run)
    members = family(run)
    run.kill()
    finish(run, -signal.SIGKILL)
    wait_until(lambda: not any(map(is_alive, members)), seconds=30)


def test_a_python_without_verbarium_is_named(corpus, tmp_path):
    venv.create(tmp_path / "bare")
    python = tmp_path / "bare/bin/python"
    line = error_of(study(corpus, "--out", tmp_path / "out", "--master", "local[1]", PYSPARK_PYTHON=python))
    assert f"The executors' Python ({python}) cannot run Verbarium" in line and "PYSPARK_PYTHON" in line


def test_a_failed_publishing_changes_nothing(corpus, copied, undisturbed, monkeypatch):
    link_or_copy = publishing._link_or_copy

    def until_the_weights(source, target):
        if "/stages/" in source.path and source.name.endswith(".nc"):
            raise OSError(errno.ENOSPC, "No space left on device")
        link_or_copy(source, target)

    with monkeypatch.context() as patch, pytest.raises(VerbariumError, match="No room"):
        patch.setattr(publishing, "_link_or_copy", until_the_weights)
        train(corpus, copied, **{"training.epochs": 2})
    assert results(copied) == results(undisturbed)
    train(corpus, copied, **{"training.epochs": 2})
    (release,) = (copied / "releases").iterdir()
    assert results(release) == results(undisturbed) != results(copied)


def test_an_interrupted_publishing_leaves_no_stray_links(corpus, tmp_path, monkeypatch):
    with monkeypatch.context() as patch, pytest.raises(SystemExit):
        patch.setattr(publishing, "Checksum", type("Dying", (publishing.Checksum,), {"of": lambda *_: sys.exit()}))
        verbarium.run(corpus / "0.vert", out=tmp_path, until="extract")
    verbarium.run(corpus / "0.vert", out=tmp_path, until="extract")
    assert not list(tmp_path.rglob("*partial"))


def test_a_reader_keeps_its_release_when_the_next_is_published(corpus, copied):
    reader = verbarium.Run(copied)
    assert set(train(corpus, copied, **{"training.epochs": 2}).table("models").epochs) == {2}
    assert set(reader.table("models").epochs) == {1}
