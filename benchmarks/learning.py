"""Learning and prediction against pyndl, on generated events: about 24 Zipfian cues each, of 42,000.

The published ratios use: python -m benchmarks.learning --events 2000000 --wide-events 2000000
"""

import argparse
import math
import os
import secrets
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
from pyndl import activation, io, ndl
from sklearn.linear_model import SGDRegressor

from benchmarks.timing import timed
from verbarium.cues.events import SCHEMA, EventStore, write_index, write_shard
from verbarium.files.location import Location
from verbarium.learning.classifier import NDLClassifier
from verbarium.learning.event_files import write_event_file
from verbarium.learning.metrics import confusion_matrix, scores
from verbarium.learning.rule import Rates, Rows, activations, learn
from verbarium.learning.weights import Weights

Comparison = tuple[str, float, float]
CUE_COUNT = 42_000
SHARD_EVENTS = 250_000
RATES = Rates(0.01)
CORES = os.cpu_count() or 1


def zipfian(random: np.random.Generator, types: int, count: int) -> np.ndarray:
    shares = np.cumsum(1 / np.arange(3, types + 3))
    return np.searchsorted(shares, random.random(count) * shares[-1]).astype(np.int32)


def generate(random: np.random.Generator, event_count: int, outcome_count: int) -> tuple[Rows, Rows]:
    """Events without repeated cues, whose outcome mostly follows their rarest cue."""
    starts = np.concatenate([[0], np.cumsum(1 + random.poisson(24, event_count))])
    drawn = Rows(starts, zipfian(random, CUE_COUNT, starts[-1])).to_sparse(CUE_COUNT)
    drawn.sum_duplicates()
    cues = Rows(drawn.indptr.astype(np.int32), drawn.indices.astype(np.int32))
    planted = zipfian(random, outcome_count, CUE_COUNT)[cues.ids[cues.starts[1:] - 1]]
    labels = np.where(random.random(event_count) < 0.7, planted, zipfian(random, outcome_count, event_count))
    return cues, Rows.singles(labels)


def ngram_names(random: np.random.Generator) -> list[str]:
    """Distinct 1- to 4-grams, the shorter ones more frequent."""
    letters = np.array(list("aąbcćdeęfghijklłmnńoóprsśtuwyzźż" + "aeioznrw" * 3))
    names: dict[str, None] = {}
    while len(names) < CUE_COUNT:
        size = random.integers(1, min(4, 1 + len(names) // 200) + 1)
        names["#".join("".join(random.choice(letters, random.integers(2, 8))) for _ in range(size))] = None
    return list(names)


def store_of(folder: Location, cues: Rows, outcomes: Rows) -> EventStore:
    ngrams = pa.ListArray.from_arrays(cues.starts, cues.ids)
    columns = {name: np.zeros(len(cues), np.int8) for name in SCHEMA.names} | {"label": outcomes.ids, "ngrams": ngrams}
    table, shards = pa.table(columns), []
    for first in range(0, len(cues), SHARD_EVENTS):
        shards.append(f"{first}.arrow")
        write_shard(folder / shards[-1], table.slice(first, SHARD_EVENTS))
    unused = pa.table({"name": ["unused"]})
    write_index(folder, unused, unused, {"train": shards}, [], {}, "lemma", [])
    return EventStore(folder)


def train_on_shards(store: EventStore, outcome_count: int) -> np.ndarray:
    weights = np.zeros((CUE_COUNT, outcome_count))
    for events in store.batches("train"):
        learn(weights, Rows(events.ngram_starts, events.ngrams), Rows.singles(events.label), RATES)
    return weights


def evaluate_shards(store: EventStore, weights: np.ndarray) -> float:
    confusion = np.zeros((weights.shape[1],) * 2, np.int64)
    for events in store.batches("train"):
        predicted = activations(weights, Rows(events.ngram_starts, events.ngrams)).argmax(axis=1)
        confusion += confusion_matrix(events.label, predicted, len(confusion))
    return float(scores(confusion).accuracy)


def evaluate_with_pyndl(file: str, weights: Any, labels: np.ndarray) -> float:
    """One job: with more, pyndl sends each event to a worker process, which is slower."""
    found = activation.activation(io.events_from_file(file), weights, n_jobs=1, remove_duplicates=False)
    return float(np.mean(found["outcomes"].values.astype(int)[found.values.argmax(axis=0)] == labels))


def run_command(file: str, weights: str) -> None:
    command = [sys.executable, "-m", "verbarium", "learn", file, "--weights", weights, "--alpha", str(RATES.alpha)]
    subprocess.run(command, check=True, capture_output=True)


def assert_same(ours: Weights, theirs: Any) -> None:
    places = ours.to_xarray().get_index("cues").get_indexer(theirs["cues"].values)
    columns = {outcome: column for column, outcome in enumerate(ours.outcomes)}
    for outcome, row in zip(theirs["outcomes"].values, theirs.values, strict=True):
        assert np.abs(ours.values[places, columns[outcome]] - row).max() < 1e-10


def compare_classifiers(cues: Rows, outcomes: Rows) -> Iterator[Comparison]:
    """scikit-learn's SGD with these settings is the same rule, fitted once for each class."""
    matrix, labels = cues.to_sparse(CUE_COUNT), outcomes.ids
    peer = SGDRegressor(
        penalty=None,
        fit_intercept=False,
        learning_rate="constant",
        eta0=RATES.alpha,
        shuffle=False,
        max_iter=1,
        tol=None,
    )
    theirs, wanted = timed(lambda: [peer.fit(matrix, labels == label).coef_.copy() for label in np.unique(labels)])
    ours, model = timed(lambda: NDLClassifier(RATES.alpha).fit(matrix, labels))
    assert np.abs(model.weights_.T - wanted).max() < 1e-10
    yield "NDLClassifier.fit / SGDRegressor", ours, theirs


def compare(folder: Path, random: np.random.Generator, event_count: int, outcome_count: int) -> Iterator[Comparison]:
    cues, outcomes = generate(random, event_count, outcome_count)
    names = ngram_names(random), [str(outcome) for outcome in range(outcome_count)]
    file, first_events, saved = (str(folder / name) for name in ("events.tab.gz", "first.tab.gz", "weights.nc"))
    write_event_file(Location.of(file), [(cues, outcomes)], *names)
    write_event_file(Location.of(first_events), [(cues.parts(1000)[0], outcomes.parts(1000)[0])], *names)
    run_command(first_events, saved)  # Compiles the kernels.
    Path(saved).unlink()

    ours, _ = timed(lambda: run_command(file, saved))
    jobs = {"n_jobs": CORES, "n_outcomes_per_job": min(10, math.ceil(outcome_count / CORES))}
    theirs, wanted = timed(lambda: ndl.ndl(file, RATES.alpha, RATES.betas, remove_duplicates=True, **jobs))
    assert_same(Weights.load(saved), wanted)
    wide = outcome_count > np.iinfo(np.int8).max
    yield "verbarium learn / pyndl.ndl.ndl", ours, theirs
    if wide:
        return

    store = store_of(Location.of(folder / "store"), cues, outcomes)
    evaluate_shards(store, train_on_shards(store, outcome_count))
    ours, weights = timed(lambda: train_on_shards(store, outcome_count))
    assert_same(Weights(weights, *names), wanted)
    yield "shards / pyndl.ndl.ndl", ours, theirs

    ours, accuracy = timed(lambda: evaluate_shards(store, weights))
    theirs, their_accuracy = timed(lambda: evaluate_with_pyndl(file, wanted, outcomes.ids))
    assert abs(accuracy - their_accuracy) < 1e-6
    yield "evaluation / pyndl.activation", ours, theirs
    yield from compare_classifiers(cues, outcomes)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=100_000)
    parser.add_argument("--wide-events", type=int, default=10_000, help="events for over 1,000 outcomes")
    parser.add_argument("--outcomes", type=int, nargs="+", default=[2, 11, 10_000])
    parser.add_argument("--seed", type=int, default=secrets.randbits(32))
    options = parser.parse_args()
    print(f"seed {options.seed}, {CORES} cores")
    print(f"{'ours / peer':34}{'outcomes':>9}{'events':>11}{'ours, s':>9}{'peer, s':>9}{'ratio':>8}")
    for outcome_count in options.outcomes:
        events = options.wide_events if outcome_count > 1000 else options.events
        with tempfile.TemporaryDirectory() as folder:
            results = compare(Path(folder), np.random.default_rng(options.seed), events, outcome_count)
            for work, ours, theirs in results:
                sizes = f"{outcome_count:9,}{events:11,}"
                print(f"{work:34}{sizes}{ours:9.2f}{theirs:9.2f}{theirs / ours:8.1f}", flush=True)


if __name__ == "__main__":
    main()
