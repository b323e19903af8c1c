from itertools import count

import pytest

from tests.analysis.synthetic import Study, draw_events, study_settings
from verbarium.analysis import checkpoints
from verbarium.analysis.training import Trainer

EVENTS = draw_events(600, parts=(0.7, 0.1, 0.2))


def run(folder, shard_events=150, **values):
    small = {"training__designs": "all,balanced", "training__cues": "ngrams,superlemma+tense", "analysis__orders": 1}
    search = {"training__rates": [0.01, 0.05], "training__epochs": 2, "events__validation": 0.1}
    settings = study_settings("polish", analysis__resamples=100, **(small | search | values))
    return Study.run(EVENTS, folder, settings, shard_events)


@pytest.fixture(scope="module")
def undisturbed(tmp_path_factory):
    return run(tmp_path_factory.mktemp("undisturbed"), training__threads=1).files()


def test_threads_change_no_byte(undisturbed, tmp_path):
    assert run(tmp_path, training__threads=5).files() == undisturbed


def test_shard_size_changes_no_table_or_weight(undisturbed, tmp_path):
    files = run(tmp_path, shard_events=37).files()
    assert {
        name for name in undisturbed if files[name] != undisturbed[name] and not name.startswith("predictions")
    } == set()


class Killed(Exception):
    pass


def killed_after(saves, folder, monkeypatch):
    save, saved = checkpoints.Checkpoint.save, count(1)

    def save_then_die(checkpoint, steps):
        save(checkpoint, steps)
        if next(saved) == saves:
            raise Killed

    with monkeypatch.context() as patch, pytest.raises(Killed):
        patch.setattr(checkpoints, "SECONDS_BETWEEN", 0)
        patch.setattr(checkpoints.Checkpoint, "save", save_then_die)
        run(folder)


@pytest.mark.parametrize("saves", [2, 3, 8, 14, 21])
def test_a_killed_run_resumes_to_the_same_bytes(undisturbed, tmp_path, monkeypatch, saves):
    """Three shards and two epochs make six steps each for the models and the controls. Each of three designs then
    takes eight more epochs and a further order.
    """
    killed_after(saves, tmp_path, monkeypatch)
    queue, steps = Trainer._queue, []
    monkeypatch.setattr(Trainer, "_queue", lambda *arguments: steps.append(1) or queue(*arguments))
    assert run(tmp_path).files() == undisturbed
    assert len(steps) == 6 + 6 + 3 * (8 + 2) - saves


@pytest.mark.parametrize(
    "damage", [lambda data: data[:200], lambda data: data[:900] + b"\xff" * 8 + data[908:], lambda data: b""]
)
def test_a_damaged_checkpoint_is_ignored(undisturbed, tmp_path, monkeypatch, caplog, damage):
    killed_after(4, tmp_path, monkeypatch)
    checkpoint = tmp_path / "work/models.checkpoint"
    checkpoint.write_bytes(damage(checkpoint.read_bytes()))
    assert run(tmp_path).files() == undisturbed
    assert "damaged" in caplog.text
