"""Both back ends keep one contract."""

import errno
import random
from functools import partial

import numpy as np
import pyarrow as pa
import pytest

import verbarium
from tests.sessions import users_session
from tests.toy_corpus import QUICK, contents, toys, write_vertical
from verbarium.config import Settings
from verbarium.engine.choice import choose_engine
from verbarium.errors import VerbariumError
from verbarium.files.location import Location
from verbarium.parallel import ScratchFolders, partitioned, rows_in

RESULTS = ("tables", "events", "weights", "predictions", "verbs")


@pytest.fixture(scope="module", params=["threads", "spark"])
def back_end(request):
    if request.param == "threads":
        yield request.param
    else:
        with users_session():
            yield request.param


@pytest.fixture
def engine(back_end, tmp_path):
    with choose_engine(Settings(), ScratchFolders(tmp_path, Location.of(tmp_path / "shared")), tokens=0) as engine:
        assert engine.name == back_end
        yield engine


def test_map_keeps_the_order(engine):
    assert engine.map("", abs, range(0, -9, -1)) == list(range(9))
    assert engine.map("", abs, []) == []


@pytest.mark.parametrize(("sizes", "partitions"), [([0], 1), ([5, 0, 300_000, 2], 7), ([3] * 6, 11)])
def test_exchange_brings_each_partition_its_rows_in_the_order_sent(engine, sizes, partitions):
    def rows_of(item):
        numbers = np.random.default_rng(item).integers(0, 1 << 40, sizes[item])
        return pa.table({"number": numbers, "word": pa.array(numbers).cast(pa.string())})

    def send(item):
        return partitioned(rows := rows_of(item), rows["number"].to_numpy() % partitions, partitions)

    def receive(partition, parcels):
        assert all(parcel["number"].to_numpy().flags.aligned for parcel in parcels)
        return partition, len(parcels), rows_in(parcels).to_pydict()

    every = pa.concat_tables(map(rows_of, range(len(sizes))))
    assert engine.exchange("", send, range(len(sizes)), receive, partitions) == [
        (at, len(sizes), every.filter(every["number"].to_numpy() % partitions == at).to_pydict())
        for at in range(partitions)
    ]


def test_a_passing_io_error_is_retried(engine, tmp_path):
    def fails_once(name, result):
        if not (tmp_path / name).exists():
            (tmp_path / name).touch()
            raise OSError(errno.EIO, "Input/output error")
        return result

    def send(item):
        return fails_once(f"send-{item}", [{"item": pa.array([item])}])

    def receive(_, parcels):
        return fails_once("receive", rows_in(parcels)["item"].to_pylist())

    assert engine.exchange("", send, [1, 2], receive, 1) == [[1, 2]]


@pytest.mark.parametrize("shuffles", [False, True])
def test_a_fault_in_the_input_is_met_once_and_stops_the_rest(engine, tmp_path, shuffles):
    def task(item):
        import time

        (tmp_path / f"{item}-{random.random()}.ran").touch()
        if not item:
            raise VerbariumError("line 7 is wrong")
        time.sleep(0.3)
        return [{}]

    run = partial(engine.exchange, receive=lambda *_: 1 / 0, partitions=1) if shuffles else engine.map
    with pytest.raises(VerbariumError, match="^line 7 is wrong$"):
        run("", task, range(30))
    assert len(list(tmp_path.glob("0-*.ran"))) == 1
    assert len(list(tmp_path.glob("*.ran"))) < 25


def test_an_unexpected_error_in_a_task_is_one_line(engine):
    def task(number):
        raise ValueError(f"line one\nline {number}")

    with pytest.raises(VerbariumError, match=r"^A task on .* failed at \w+\.py:\d+ with ValueError: line one line 2$"):
        engine.map("", task, [2])


@pytest.fixture(scope="module")
def studies(tmp_path_factory):
    folder = tmp_path_factory.mktemp("studies")
    for number in range(3):
        write_vertical(folder / "corpus" / f"{number}.vert", toys(400, seed=number))
    return folder


def test_a_study_and_its_exports_are_the_same_bytes_in_many_tasks_as_in_few(back_end, studies, monkeypatch, caplog):
    """On Spark, the tasks are many too."""
    settings = QUICK | {"events.sample": 1000, "events.shard_events": 300, "corpus.piece_bytes": 60_000}

    def study(out):
        verbarium.run(studies / "corpus", out=out, settings=settings, until="train")
        verbarium.export(out, by="id", min_count=2, out=out / "exported")
        return contents(out, *RESULTS) | {path.name: path.read_bytes() for path in out.glob("exported/*.tsv")}

    with monkeypatch.context() as on_threads:
        on_threads.setattr("verbarium.engine.choice._users_session", lambda: None)
        few = study(studies / "few")
    for name, value in {
        "stages.count.EVENTS_IN_A_FILE": 400,
        "cues.counting.WORDS_PER_BUCKET": 4000,
        "cues.counting.WORDS_PER_PARTITION": 3000,
        "exports.tables.ITEMS_IN_A_SOURCE": 100_000,
        "exports.tables.LEMMAS_IN_A_BUCKET": 5000,
    }.items():
        monkeypatch.setattr(f"verbarium.{name}", value)
    caplog.set_level("INFO", "verbarium")
    caplog.clear()
    assert study(studies / back_end) == few
    assert {"threads": "Engine: threads", "spark": "on local[2], in your session"}[back_end] in caplog.text
    assert verbarium.Run(studies / back_end).record["stages"]["count"]["engine"] == back_end
