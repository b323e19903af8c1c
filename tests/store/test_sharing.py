import errno
import fcntl
import json
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

import verbarium
from tests.production.processes import SETTINGS, VERBARIUM, finish, results, start, study
from tests.toy_corpus import toys, write_vertical
from verbarium.errors import Busy, VerbariumError
from verbarium.files.location import Location
from verbarium.runs.cleaning import clean
from verbarium.store.locks import turn


@pytest.fixture
def corpus(tmp_path):
    return write_vertical(tmp_path / "corpus.vert", toys(600))


def test_runs_and_exports_use_one_store_at_once(corpus, tmp_path):
    store = tmp_path / "store"
    first = verbarium.run(corpus, out=tmp_path / "first", settings=SETTINGS | {"storage.store": store}, until="extract")
    with first.store.in_use():
        runs = [study(corpus, "--out", tmp_path / name, f"--set=storage.store={store}") for name in "ab"]
        exports = [start([*VERBARIUM, "export", tmp_path / "first", table]) for table in ("words", "lemmas", "words")]
        for process in runs + exports:
            finish(process)
        with pytest.raises(Busy):
            clean(tmp_path / "first")
    verbarium.run(corpus, out=tmp_path / "alone", settings=SETTINGS, until="train")
    assert results(tmp_path / "a") == results(tmp_path / "b") == results(tmp_path / "alone")
    listed = json.loads((tmp_path / "first/exports/verbarium-exports.json").read_text())["files"]
    assert set(listed) == {"words.tsv", "lemmas.tsv"}
    assert not list((store / "work").rglob("*.*"))


def test_turns_never_overlap_and_leave_no_file(tmp_path):
    inside = threading.Lock()

    def take_turn(_):
        with turn(Location.of(tmp_path / "lock"), "a test"):
            assert inside.acquire(blocking=False)
            (tmp_path / "lock").stat()
            inside.release()

    with ThreadPoolExecutor(4) as threads:
        list(threads.map(take_turn, range(200)))
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("code", [errno.ENOLCK, errno.ENOSYS])
def test_a_file_system_without_flock_is_named(corpus, tmp_path, monkeypatch, code):
    def refuse(*_):
        raise OSError(code, "refused")

    monkeypatch.setattr(fcntl, "flock", refuse)
    with pytest.raises(VerbariumError, match=f"{tmp_path}/out does not support flock"):
        verbarium.run(corpus, out=tmp_path / "out")
