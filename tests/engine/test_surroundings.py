"""Which back end a machine's set-up chooses, and how faults in that set-up are named."""

import pytest
from pyarrow import fs

import verbarium
from tests.sessions import users_session
from verbarium.config import Settings
from verbarium.engine import choice, java
from verbarium.errors import VerbariumError
from verbarium.files import location
from verbarium.files.location import Location
from verbarium.parallel import ScratchFolders


@pytest.fixture
def chosen(tmp_path, monkeypatch):
    monkeypatch.setenv("SPARK_CONF_DIR", str(tmp_path))
    folders = ScratchFolders(tmp_path, Location.of(tmp_path))
    return lambda tokens=1, **spark: choice.choose_engine(Settings(spark=spark), folders, tokens).name


def test_only_small_work_that_names_no_master_runs_on_threads(chosen, tmp_path):
    (tmp_path / "spark-defaults.conf").write_text("# spark.master yarn\nspark.master.rest.enabled false\n")
    assert chosen() == "threads"
    assert chosen(tokens=choice.MOST_TOKENS_ON_THREADS + 1) == chosen(master="local[1]") == "spark"
    (tmp_path / "spark-defaults.conf").write_text("spark.master = yarn\n")
    assert chosen() == "spark"


def test_a_users_session_is_used_only_while_its_context_runs(chosen):
    with users_session() as session:
        assert chosen() == "spark"
        session.sparkContext.stop()
        assert chosen() == "threads"


@pytest.mark.parametrize(
    ("name", "value"),
    [("MASTER", "yarn"), ("SPARK_REMOTE", "sc://127.0.0.1"), ("PYSPARK_SUBMIT_ARGS", "--master yarn pyspark-shell")],
)
def test_sparks_variables_name_a_master_too(chosen, monkeypatch, name, value):
    monkeypatch.setenv(name, value)
    assert chosen() == "spark"


def refusal(tmp_path, master="local[1]"):
    with pytest.raises(VerbariumError) as caught:
        verbarium.run(out=tmp_path / "out", settings={"spark.master": master})
    return str(caught.value)


def test_a_stale_spark_home_is_named(tmp_path, monkeypatch):
    monkeypatch.setenv("SPARK_HOME", str(tmp_path / "spark"))
    assert f"SPARK_HOME ({tmp_path}/spark) holds no Spark" in refusal(tmp_path)
    (tmp_path / "spark/jars").mkdir(parents=True)
    (tmp_path / "spark/jars/spark-core_2.12-3.5.1.jar").touch()
    assert "holds Spark 3.5.1, and pyspark is 4." in refusal(tmp_path)


@pytest.mark.parametrize("arguments", ["--driver-memory 2g", "--no-such-option pyspark-shell"])
def test_submit_arguments_that_start_no_shell_are_named(tmp_path, monkeypatch, arguments):
    monkeypatch.setenv("PYSPARK_SUBMIT_ARGS", arguments)
    assert "PYSPARK_SUBMIT_ARGS" in refusal(tmp_path)


def test_a_connect_token_is_neither_shown_nor_stored(tmp_path):
    assert "secret" not in refusal(tmp_path, "sc://127.0.0.1:1/;token=secret")
    assert "secret" not in Settings(spark={"master": "sc://127.0.0.1:1/;token=secret"}).model_dump_json()


@pytest.mark.parametrize(("pyspark", "accepted"), [("4.1.4", False), ("4.2.0", True)])
def test_a_java_too_new_for_the_installed_spark_is_passed_over(tmp_path, monkeypatch, pyspark, accepted):
    (tmp_path / "bin").mkdir()
    properties = f"  java.home = {tmp_path}\n  java.specification.version = 25"
    (tmp_path / "bin/java").write_text(f"#!/bin/sh\necho '{properties}' >&2\n")
    (tmp_path / "bin/java").chmod(0o755)
    monkeypatch.setenv("JAVA_HOME", str(tmp_path))
    monkeypatch.setattr(java, "version", lambda _: pyspark)
    assert (java.find_java_home() == tmp_path) == accepted


def test_hdfs_without_a_host_is_hadoops_default(tmp_path, monkeypatch):
    """With a folder in place of HDFS."""
    asked = []

    def connect(*arguments, **options):
        asked.append((arguments, options))
        return fs.LocalFileSystem()

    monkeypatch.setattr(location.fs, "HadoopFileSystem", connect)
    (tmp_path / "a").write_text("text")
    try:
        assert Location.of(f"hdfs://{tmp_path}/a").read_bytes() == b"text"
    finally:
        location._filesystem.cache_clear()
    assert asked == [(("default",), {"port": 0})]
