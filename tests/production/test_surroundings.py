import ipaddress
import shutil
import sys
import zipfile
from contextlib import suppress
from pathlib import Path
from subprocess import TimeoutExpired

import psutil
import pytest

import verbarium
from tests.production.processes import VERBARIUM, error_of, family, finish, results, start, study
from verbarium.compute.caches import private_folder
from verbarium.engine.java import class_archive

KERNEL_FROM_A_ZIP = """
import pyarrow as pa
from verbarium.engine.java import class_archive
from verbarium.compute import hashing
from verbarium.engine.java import class_archive
from verbarium.languages import load_language, load_settings

assert ".zip" in hashing.__file__
load_language("pl").pairs(load_settings())
hashing.hash_strings(pa.array(["a"]))
print(sum(sum(each.stats.cache_hits.values()) for each in vars(hashing).values() if hasattr(each, "stats")))
"""


def is_loopback(address):
    parsed = ipaddress.ip_address(address.ip)
    return (getattr(parsed, "ipv4_mapped", None) or parsed).is_loopback


def test_without_java_a_run_says_how_to_get_it(corpus, tmp_path):
    if Path(sys.prefix, "java").exists():
        pytest.skip("this environment has its own Java")
    assert "verbarium install-java" in error_of(
        study(corpus, "--out", tmp_path, "--master=local", PATH="", JAVA_HOME="")
    )


def test_install_java_keeps_the_java_that_is_there_and_spark_starts_from_its_archive(tmp_path):
    output, errors = finish(start([*VERBARIUM, "install-java", "--channel", "file:///nonexistent"]))
    home = Path(output.strip().removeprefix("Java: "))
    assert (home / "bin/java").exists() and "Installing" not in errors
    if not class_archive(home).exists():
        pytest.skip("this Java cannot archive classes")
    command = [*VERBARIUM, "extract", "--out", tmp_path / "out", "--master", "local[1]"]
    finish(start(command, SPARK_SUBMIT_OPTS=f"-Xlog:class+load:file={tmp_path}/classes"))
    assert "org.apache.spark.SparkContext source: shared objects file" in (tmp_path / "classes").read_text()


@pytest.fixture(scope="module")
def watched(corpus, tmp_path_factory):
    """A run on local Spark in an ASCII locale: its folder, and every socket and open file that it was seen with."""
    home = tmp_path_factory.mktemp("watched") / "żółć"
    shutil.copytree(corpus, home / "korpus ó")
    (home / "tmp").mkdir()
    arguments = home / "korpus ó", "--out", home / "wyjście", f"--set=storage.scratch={home / 'brudnopis ż'}"
    run = study(
        *arguments, "--master=local[2]", LC_ALL="C", PYTHONUTF8="0", PYTHONCOERCECLOCALE="0", TMPDIR=home / "tmp"
    )
    untouched = (home / "tmp").stat().st_mtime_ns
    sockets, files = set(), set()
    while run.poll() is None:
        for member in family(run):
            with suppress(psutil.Error):
                sockets |= {(each.status, each.laddr, each.raddr) for each in member.net_connections()}
                files |= {each.path for each in member.open_files()}
                if member.name() == "java":
                    files |= {each.path for each in member.memory_maps()}
        files |= set(map(str, home.glob("brudnopis ż/*/*/*")))
        with suppress(TimeoutExpired):
            run.wait(0.2)
    finish(run)
    return home, sockets, files, (home / "tmp").stat().st_mtime_ns == untouched


def test_an_ascii_locale_gives_the_same_results_in_any_folder(watched, undisturbed):
    assert results(watched[0] / "wyjście") == results(undisturbed)


def test_a_local_run_keeps_to_loopback(watched):
    sockets = watched[1]
    assert {psutil.CONN_LISTEN, psutil.CONN_ESTABLISHED} <= {status for status, _, _ in sockets}
    assert all(is_loopback(address) for _, *ends in sockets for address in ends if address)


def test_one_setting_moves_every_scratch_file(watched):
    home, _, files, tmpdir_untouched = watched
    assert tmpdir_untouched
    assert any(path.startswith(f"{home}/brudnopis ż/") and "blockmgr-" in path for path in files)
    allowed = (str(home), sys.prefix, str(Path(verbarium.__file__).parents[2]))
    assert [path for path in files if path.startswith("/tmp/") and not path.startswith(allowed)] == []
    assert not list((home / "brudnopis ż").iterdir())


def test_a_job_in_an_ascii_locale_names_the_cure(tmp_path):
    job = [sys.executable, Path(__file__).parents[2] / "jobs/run.py", "--out", tmp_path / "ż"]
    assert "PYTHONUTF8=1" in error_of(start(job, LC_ALL="C", PYTHONUTF8="0", PYTHONCOERCECLOCALE="0"))


def test_a_zipped_package_without_a_home_compiles_once(tmp_path):
    package = Path(verbarium.__file__).parent
    with zipfile.ZipFile(tmp_path / "first.zip", "w") as archive:
        for path in package.rglob("*"):
            if "__pycache__" not in path.parts:
                archive.write(path, path.relative_to(package.parent))
    shutil.copy(tmp_path / "first.zip", tmp_path / "second.zip")
    homeless = {"HOME": "/dev/null", "XDG_CACHE_HOME": "", "NUMBA_CACHE_DIR": "", "TMPDIR": tmp_path}
    command = [sys.executable, "-c", KERNEL_FROM_A_ZIP]
    hits = [finish(start(command, PYTHONPATH=tmp_path / name, **homeless))[0] for name in ("first.zip", "second.zip")]
    assert hits == ["0\n", "1\n"]
    assert list(tmp_path.glob("verbarium-kernels-*/*/*/*.nbi"))


def test_a_folder_that_others_could_write_to_is_not_private(tmp_path):
    (tmp_path / "link").symlink_to(private_folder(tmp_path / "own"))
    (tmp_path / "open").mkdir()
    (tmp_path / "open").chmod(0o777)
    for name in ("link", "open"):
        with pytest.raises(PermissionError, match="not a private folder"):
            private_folder(tmp_path / name)
