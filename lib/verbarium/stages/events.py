"""Events: the sample's contexts become cue codes, shuffled into shards."""

from functools import partial
from typing import Any

import pyarrow as pa

from verbarium.compute.arrays import summed
from verbarium.cues.coding import Coder, UncodedEvents
from verbarium.cues.events import PARTS, shard_names, write_index, write_shards
from verbarium.cues.vocabulary import cue_table
from verbarium.files.bundles import read_table
from verbarium.files.location import Location
from verbarium.stages.count import SAMPLE, TALLIES, VOCABULARY
from verbarium.stages.stage import Stage, Study, Workplace


def inputs(study: Study) -> dict[str, Any]:
    return {"the sample or the vocabulary": study.results["count"].name, **study.settings.dotted("events")}


def run(study: Study, place: Workplace) -> dict[str, Any]:
    settings, counted, labels = study.settings.events, study.folder("count"), study.language.labels
    summary, tallies = study.results["count"].summary, read_table(counted / TALLIES)
    lexemes, label_counts = _training_frequencies(tallies, labels)
    lexemes = {name: count for name, count in lexemes.items() if count >= settings.min_lexeme_count}
    cues, label_cues = cue_table(read_table(counted / VOCABULARY), settings.lexeme, lexemes, label_counts)

    coder, folder = Coder(cues, settings.lexeme), place.public / "events"
    sample = [counted / path for path in study.results["count"].checksums if path.startswith(f"{SAMPLE}/")]
    shards = shard_names(summary["counts"]["events_by_part"], settings.shard_events)
    write_shards(place.engine, partial(_coded, coder), sample, shards, int(summary["last_key"]), folder)

    counts = summed([coder.with_lexeme_codes(tallies)]).sort_by(
        [(key, "ascending") for key in ("part", "lexeme", "label")]
    )
    files = [file["name"] for file in study.results["extract"].summary["files"]]
    write_index(folder, cues, counts, shards, labels, label_cues, settings.lexeme, files)
    return {"counts": {"cues": len(cues)}}


def _coded(coder: Coder, file: Location) -> pa.Table:
    return coder.coded(UncodedEvents.load(file))


def _training_frequencies(tallies: pa.Table, labels: tuple[str, ...]) -> tuple[dict[str, int], dict[str, int]]:
    lexemes: dict[str, int] = {}
    by_label = dict.fromkeys(labels, 0)
    for row in tallies.to_pylist():
        trained = row["count"] if PARTS[row["part"]] == "train" else 0
        lexemes[row["lexeme"]] = lexemes.get(row["lexeme"], 0) + trained
        by_label[labels[row["label"]]] += trained
    return lexemes, by_label


EVENTS = Stage("events", inputs, run)
