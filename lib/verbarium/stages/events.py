"""Events: the sample's contexts become cue codes, shuffled into shards."""

from functools import partial
from typing import Any

import pyarrow as pa

from verbarium.compute.arrays import summed
from verbarium.cues.coding import Coder, UncodedEvents
from verbarium.cues.events import PARTS, shard_names, write_index, write_shards
from verbarium.cues.spread import count_in_stretch, spread_over
from verbarium.cues.vocabulary import cue_table
from verbarium.files.bundles import read_bundle, read_table, write_bundle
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
    sample = [counted / path for path in sorted(study.results["count"].checksums) if path.startswith(f"{SAMPLE}/")]
    shards = shard_names(summary["counts"]["events_by_part"], settings.shard_events)
    spreads = place.engine.scratch / "spread"
    code = partial(_coded, coder, len(cues), label_cues, spreads)
    write_shards(place.engine, code, sample, shards, int(summary["last_key"]), folder)
    spread = spread_over((read_bundle(spreads / file.name) for file in sample), len(cues))
    for name in ("documents", "top_document_share"):
        cues = cues.append_column(name, pa.array(getattr(spread, name)))

    counts = summed([coder.with_lexeme_codes(tallies)]).sort_by(
        [(key, "ascending") for key in ("part", "lexeme", "label")]
    )
    files = [file["name"] for file in study.results["extract"].summary["files"]]
    further = {
        "context_words": study.settings.context.max_words,
        "largest_document_share": spread.largest_document_share,
    }
    write_index(folder, cues, counts, shards, labels, label_cues, settings.lexeme, files, **further)
    return {"counts": {"cues": len(cues)}}


def _coded(
    coder: Coder, cue_count: int, label_cues: dict[str, list[int]], spreads: Location, file: Location
) -> pa.Table:
    """Spread is counted on the way, while the events are still in the order of their documents."""
    events = coder.coded(UncodedEvents.load(file))
    write_bundle(spreads / file.name, count_in_stretch(events, cue_count, label_cues.values()))
    return events


def _training_frequencies(tallies: pa.Table, labels: tuple[str, ...]) -> tuple[dict[str, int], dict[str, int]]:
    lexemes: dict[str, int] = {}
    by_label = dict.fromkeys(labels, 0)
    for row in tallies.to_pylist():
        trained = row["count"] if PARTS[row["part"]] == "train" else 0
        lexemes[row["lexeme"]] = lexemes.get(row["lexeme"], 0) + trained
        by_label[labels[row["label"]]] += trained
    return lexemes, by_label


EVENTS = Stage("events", inputs, run)
