"""Against a real MinIO on loopback."""

import gzip
import json
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest

import verbarium
from tests.production.processes import SETTINGS, finish, results, study
from tests.sessions import users_session
from tests.toy_corpus import toys, write_vertical
from verbarium.corpus import streams
from verbarium.engine.spark import Spark
from verbarium.errors import Busy
from verbarium.files import checksums
from verbarium.runs.cleaning import clean
from verbarium.store import locks, store
from verbarium.store.locks import is_locked, locked
from verbarium.tools.status import status


def test_corpus_and_results_may_be_on_s3(s3, corpus, undisturbed, tmp_path):
    at = s3.at
    output, _ = finish(study(s3.upload(corpus.iterdir(), "corpus"), "--out", at("out").uri, "--json", TMPDIR=tmp_path))
    assert json.loads(output)["status"] == "updated"
    assert {path: (at("out") / path).read_bytes() for path in results(undisturbed)} == results(undisturbed)
    state = status(at("out").uri)
    assert (state["state"], state["corpus"]["state"]) == ("finished", "unchanged")

    run = verbarium.run(at("corpus").uri, out=at("out").uri, settings=SETTINGS | {"training.epochs": 2}, until="train")
    assert [name for name, stage in run.record["stages"].items() if not stage["reused"]] == ["train"]
    (release,) = status(at("out").uri)["releases"]
    assert set(verbarium.Run(at(release["folder"].removeprefix("s3://study/"))).table("models").epochs) == {1}
    assert clean(at("out").uri, keep=0)["releases_dropped"] == [release["folder"]]
    assert not at("out/releases").files()
    assert len(verbarium.Run(at("out")).sentences([0], [1])) == 1


def test_a_passing_error_in_reading_a_compressed_file_is_not_taken_for_damage(s3, corpus, tmp_path, monkeypatch):
    (tmp_path / "a.vert.gz").write_bytes(gzip.compress((corpus / "0.vert").read_bytes()))
    uri = s3.upload([tmp_path / "a.vert.gz"], "packed")

    def refusing_the_next_read(*arguments):
        monkeypatch.undo()
        s3.refuse_once = "GET /study/packed/"
        return decompressed(*arguments)

    decompressed = streams._decompressed
    monkeypatch.setattr(streams, "_decompressed", refusing_the_next_read)
    assert verbarium.run(uri, out=tmp_path / "out", until="extract").counts["verbs"] == 60
    assert s3.refuse_once is None


def test_requests_grow_with_the_corpus_and_not_with_the_slots(s3, tmp_path, monkeypatch):
    """As on a cluster, all that tasks share goes through the store. Both sides of each shuffle grow with the corpus."""
    monkeypatch.setattr(Spark, "_tasks_run_on_this_machine", False)
    monkeypatch.setattr("verbarium.stages.count.EVENTS_IN_A_FILE", 100)
    monkeypatch.setattr("verbarium.cues.counting.WORDS_PER_BUCKET", 1200)
    monkeypatch.setattr("verbarium.cues.counting.WORDS_PER_PARTITION", 600)
    files = [write_vertical(tmp_path / f"{number}.vert", toys(100, number)) for number in range(9)]

    def requests(file_count, name):
        corpus = s3.upload(files[:file_count], f"{name}/corpus")
        s3.requests.clear()
        settings = SETTINGS | {"events.shard_events": 100, "storage.store": s3.at(f"{name}/store").uri}
        verbarium.run(corpus, out=tmp_path / name, settings=settings, until="events")
        return sum(".lock" not in line for line in s3.requests)  # leases are renewed by the clock

    with users_session():
        few, more, most = (requests(count, f"files-{count}") for count in (3, 6, 9))
    many_slots = {"spark.default.parallelism": 1600, "spark.dynamicAllocation.maxExecutors": 400}
    with users_session(**many_slots, **{"spark.executor.cores": 4}) as session:
        assert session.sparkContext.defaultParallelism == 1600
        assert requests(3, "slots-1600") == few
    assert most - more == pytest.approx(more - few, rel=0.15)


def test_users_of_a_store_share_its_lease_and_keep_cleaning_out(s3):
    folder = s3.at("shared")
    with locked(folder, shared=True), locked(folder, shared=True), pytest.raises(Busy), locked(folder):
        pass
    with locked(folder), pytest.raises(Busy), locked(folder, shared=True):
        pass


def test_a_big_file_is_checked_without_being_fetched(s3, monkeypatch):
    remote = store.Store(s3.at("store"))
    big = remote.folder("stage") / "big"
    big.write_bytes(bytes(store.LARGEST_DOWNLOAD_TO_CHECK + 1))
    with monkeypatch.context() as patch:
        patch.delattr(checksums, "file_digest")
        result = remote.finish("stage", {}, {})
        assert remote.is_intact(result)
    big.write_bytes(b"cut")
    assert not remote.is_intact(result)


def test_of_runs_that_start_together_at_most_one_gets_the_lease(s3):
    folder, holders = s3.at("contested"), []

    def contend(_):
        with suppress(Busy), locked(folder):
            holders.append(1)
            time.sleep(0.3)
            together = len(holders)
            holders.pop()
            return together
        return 0

    with ThreadPoolExecutor(4) as threads:
        assert max(threads.map(contend, range(4))) <= 1
    assert contend(0) == 1
    assert not is_locked(folder)


def test_a_lease_lasts_while_it_is_renewed_and_then_expires(s3, monkeypatch):
    monkeypatch.setattr(locks, "LEASE_SECONDS", 3)
    monkeypatch.setattr(locks, "HEARTBEAT_SECONDS", 0.1)
    alive, silent = s3.at("alive"), s3.at("silent")
    with locked(alive), monkeypatch.context() as patch:
        renew = locks._renew
        patch.setattr(
            locks, "_renew", lambda lease: renew(lease) if "alive" in lease.path or not lease.exists() else None
        )
        with locked(silent) as check_held:
            check_held()
            time.sleep(4)
            with pytest.raises(Busy, match="Another run"), locked(alive):
                pass
            with locked(silent), pytest.raises(Busy, match="taken over"):
                check_held()
