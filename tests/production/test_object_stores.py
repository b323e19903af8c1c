"""Against moto's S3 server on loopback. Clients get its address, a region and dummy keys, so they look nothing up."""

import json
import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest
from pyarrow import fs

import verbarium
from tests.production.processes import SETTINGS, finish, free_port, kill, results, study, wait_until
from verbarium.errors import Busy
from verbarium.files import checksums as seals
from verbarium.files.location import Location
from verbarium.runs.cleaning import clean
from verbarium.store import locks, store
from verbarium.store.locks import is_locked, locked
from verbarium.tools.status import status

pytest.importorskip("moto")


def answers(port):
    with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
        return True
    return False


@pytest.fixture(scope="module")
def s3(tmp_path_factory):
    """The clients' variables, and a function that gives the URI of a path in a bucket."""
    port, log = free_port(), tmp_path_factory.mktemp("s3") / "requests.log"
    variables = {
        "AWS_ENDPOINT_URL": f"http://127.0.0.1:{port}",
        "AWS_REGION": "us-east-1",
        "AWS_ACCESS_KEY_ID": "dummy",
        "AWS_SECRET_ACCESS_KEY": "dummy",
        "AWS_EC2_METADATA_DISABLED": "true",
    }
    with pytest.MonkeyPatch.context() as patch, log.open("wb") as output:
        for name, value in variables.items():
            patch.setenv(name, value)
        server = subprocess.Popen(
            [sys.executable, "-m", "moto.server", "-H", "127.0.0.1", "-p", str(port)], stderr=output
        )
        try:
            wait_until(lambda: answers(port), server)
            options = {"endpoint_override": f"127.0.0.1:{port}", "scheme": "http", "region": "us-east-1"}
            fs.S3FileSystem(access_key="dummy", secret_key="dummy", allow_bucket_creation=True, **options).create_dir(
                "study"
            )
            query = "&".join(f"{key}={value}" for key, value in options.items())
            yield variables, lambda path: Location.of(f"s3://study/{path}?{query}")
        finally:
            kill(server)


def test_corpus_and_results_may_be_on_s3(s3, corpus, undisturbed, tmp_path):
    variables, at = s3
    for file in corpus.iterdir():
        Location.of(file).copy_to(at("corpus") / file.name)
    output, _ = finish(study(at("corpus").uri, "--out", at("out").uri, "--json", TMPDIR=tmp_path, **variables))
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


def test_a_big_file_is_sealed_without_being_fetched(s3, monkeypatch):
    remote = store.Store(s3[1]("store"))
    big = remote.folder("stage") / "big"
    big.write_bytes(bytes(store.LARGEST_DOWNLOAD_TO_SEAL + 1))
    with monkeypatch.context() as patch:
        patch.delattr(seals, "file_digest")
        result = remote.finish("stage", {}, {})
        assert remote.is_intact(result)
    big.write_bytes(b"cut")
    assert not remote.is_intact(result)


def test_of_runs_that_start_together_at_most_one_gets_the_lease(s3):
    folder, holders = s3[1]("contested"), []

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
    alive, silent = s3[1]("alive"), s3[1]("silent")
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
