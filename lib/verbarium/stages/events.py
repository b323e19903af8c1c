"""Events: the sample's contexts become cue codes, shuffled into shards."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np
import pyarrow as pa

from verbarium.compute.arrays import offsets_of, summed
from verbarium.cues.coding import Coder
from verbarium.cues.events import PARTS, write_index, write_shard
from verbarium.cues.vocabulary import cue_table
from verbarium.files.bundles import read_table, receive, send_rows
from verbarium.files.location import Location
from verbarium.stages.count import SAMPLE, TALLIES, VOCABULARY
from verbarium.stages.sample import read_sample
from verbarium.stages.stage import Stage, Study, settings_of
from verbarium.store.store import PUBLIC


def inputs(study: Study) -> dict[str, Any]:
    return {"the sample or the vocabulary": study.results["count"].name, **settings_of(study, "events")}


def run(study: Study, folder: Location) -> dict[str, Any]:
    settings, counted, labels = study.settings.events, study.folder("count"), study.language.labels
    summary = study.results["count"].summary
    tallies = read_table(counted / TALLIES)
    lexemes, label_counts = _training_frequencies(tallies, labels)
    lexemes = {name: count for name, count in lexemes.items() if count >= settings.min_lexeme_count}
    cues, label_cues = cue_table(read_table(counted / VOCABULARY), settings.lexeme, lexemes, label_counts)

    shards = {
        part: [f"{part}-{number:05}.arrow" for number in range(math.ceil(events / settings.shard_events))]
        for part, events in summary["counts"]["events_by_part"].items()
    }
    samples = [counted / path for path in study.results["count"].seals if path.startswith(f"{SAMPLE}/")]
    store = folder / PUBLIC / "events"
    shuffle = _Shuffle(study.space.exchange, len(samples), shards, int(summary["last_key"]), store)
    coder = Coder(cues, settings.lexeme)
    study.space.workers.map("Coding events", _Coding(coder, shuffle), enumerate(samples))
    study.space.workers.map("Shuffling events", shuffle.write_shard, range(len(shuffle.names)))

    counts = summed([coder.with_lexeme_codes(tallies)]).sort_by(
        [(key, "ascending") for key in ("part", "lexeme", "label")]
    )
    files = [file["name"] for file in study.results["extract"].summary["files"]]
    write_index(store, cues, counts, shards, labels, label_cues, settings.lexeme, files)
    return {"counts": {"cues": len(cues)}}


def _training_frequencies(tallies: pa.Table, labels: tuple[str, ...]) -> tuple[dict[str, int], dict[str, int]]:
    lexemes: dict[str, int] = {}
    by_label = dict.fromkeys(labels, 0)
    for row in tallies.to_pylist():
        trained = row["count"] if PARTS[row["part"]] == "train" else 0
        lexemes[row["lexeme"]] = lexemes.get(row["lexeme"], 0) + trained
        by_label[labels[row["label"]]] += trained
    return lexemes, by_label


@dataclass(frozen=True)
class _Shuffle:
    """Keys are uniform up to the last one, so each shard takes an equal range of them."""

    exchange: Location
    senders: int
    shards: dict[str, list[str]]
    last_key: int
    store: Location

    @property
    def names(self) -> list[str]:
        return [name for part in PARTS for name in self.shards[part]]

    def send(self, sender: int, events: pa.Table) -> None:
        sizes = np.array([len(self.shards[part]) for part in PARTS])
        part = events["part"].to_numpy()
        within = (events["key"].to_numpy() / (self.last_key + 1.0) * sizes[part]).astype(np.int64)
        shard = offsets_of(sizes)[part] + np.minimum(within, sizes[part] - 1)
        send_rows(self._file(sender), events.combine_chunks().to_batches()[0], shard, int(sizes.sum()))

    def write_shard(self, shard: int) -> None:
        events = pa.concat_batches(receive([self._file(sender) for sender in range(self.senders)], shard))
        order = np.argsort(events["key"].to_numpy())
        write_shard(self.store / self.names[shard], pa.table(events.take(order)))

    def _file(self, sender: int) -> Location:
        return self.exchange / f"events-{sender}.arrow"


@dataclass(frozen=True)
class _Coding:
    coder: Coder
    shuffle: _Shuffle

    def __call__(self, numbered: tuple[int, Location]) -> None:
        self.shuffle.send(numbered[0], self.coder.coded(*read_sample(numbered[1])))


EVENTS = Stage("events", inputs, run)
