"""Count: the sample is drawn and split, and its training contexts give the vocabulary."""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from itertools import accumulate
from typing import Any, NamedTuple

import numpy as np
import pyarrow as pa

from verbarium.compute.arrays import summed, tallied
from verbarium.compute.ragged import take_rows
from verbarium.cues.coding import UncodedEvents
from verbarium.cues.counting import NgramCounter
from verbarium.cues.events import PARTS
from verbarium.cues.sampling import FileVerbs, Sampler, split
from verbarium.cues.texts import Text
from verbarium.cues.vocabulary import most_frequent
from verbarium.errors import VerbariumError
from verbarium.files.bundles import read_table, write_table
from verbarium.files.location import Location
from verbarium.files.tables import write_tsv
from verbarium.languages.conventions import speller_digest
from verbarium.parallel import grouped
from verbarium.stages.extract import extracted_corpus
from verbarium.stages.stage import Stage, Study, Workplace
from verbarium.store.corpus_index import Entry
from verbarium.store.piece import Piece, PieceReader

SAMPLE, TALLIES, VOCABULARY = "sample", "tallies.arrow", "vocabulary.arrow"
EVENTS_IN_A_FILE = 200_000
MOST_TOKENS_IN_A_TASK = 24_000_000
TOKENS_OF_WORK_IN_A_PIECE = 50_000


class Drawn(NamedTuple):
    """One file of the sample."""

    file: Location
    left_out: Counter[str]
    events: int = 0
    training_words: int = 0
    tallies: pa.Table | None = None


def inputs(study: Study) -> dict[str, Any]:
    chosen, extracted = study.settings.dotted("context", "events", "ngrams"), study.results["extract"].summary
    for later in ("events.shard_events", "events.min_lexeme_count"):
        del chosen[later]
    corpus = {"the corpus": extracted["content"], "the pairs": extracted["pairs"]}
    return corpus | {"the spelling": speller_digest(study.settings), "seed": study.settings.seed, **chosen}


def run(study: Study, place: Workplace) -> dict[str, Any]:
    settings, (index, reader) = study.settings, extracted_corpus(study)
    entries = [entry for entry in index.entries if entry.summary.verbs]
    verbs = sum(entry.summary.verbs for entry in entries)
    size = verbs if settings.events.sample == "all" else min(settings.events.sample, verbs)
    groups = list(grouped(entries, partial(_load, size / verbs), 1))

    sampler = Sampler.of(settings.events, settings.seed, index.signatures(settings.context.letters_only))
    if size < verbs:
        sampler = sampler.limited_to(size, place.engine, partial(_verbs_in, reader), groups)
    draw = partial(_draw, reader, sampler, settings.seed, place.folder / SAMPLE)
    drawn = place.engine.map("Gathering contexts", draw, enumerate(groups))
    left_out = dict(sum((each.left_out for each in drawn), Counter()))
    if not (drawn := [each for each in drawn if each.events]):
        reasons = ", ".join(f"{reason}: {count:,}" for reason, count in left_out.items())
        raise VerbariumError(f"The filters leave no events of {verbs:,} verbs ({reasons}).")
    tallies = summed([each.tallies for each in drawn])
    write_table(place.folder / TALLIES, tallies)

    vocabulary = _vocabulary(study, place, drawn)
    write_table(place.folder / VOCABULARY, vocabulary)
    write_tsv(vocabulary, place.public / "tables" / "vocabulary.tsv")
    part, count = tallies["part"].to_numpy(), tallies["count"].to_numpy()
    return {
        "last_key": str(sampler.last_key),
        "counts": {
            "events": int(count.sum()),
            "events_by_part": {name: int(count[part == index].sum()) for index, name in enumerate(PARTS)},
            "events_left_out": left_out,
            "training_context_words": sum(each.training_words for each in drawn),
            "vocabulary": len(vocabulary),
        },
    }


def _load(sampled_share: float, entry: Entry) -> float:
    """The share of a task that a piece takes, in memory or in time."""
    events, tokens = entry.summary.verbs * sampled_share, entry.summary.tokens
    return max(events / EVENTS_IN_A_FILE, (tokens + TOKENS_OF_WORK_IN_A_PIECE) / MOST_TOKENS_IN_A_TASK)


def _file_verbs(piece: Piece) -> FileVerbs:
    return FileVerbs(piece.verbs, piece.place.file, piece.place.verbs)


def _verbs_in(reader: PieceReader, entries: list[Entry]) -> Iterator[FileVerbs]:
    return map(_file_verbs, map(reader.open, entries))


def _draw(reader: PieceReader, sampler: Sampler, seed: int, folder: Location, group: tuple[int, list[Entry]]) -> Drawn:
    """Store the chosen verbs of some pieces as events. Nothing is stored if none is chosen."""
    where, stretches, left_out = folder / f"{group[0]:05}.arrow", [], Counter[str]()
    for piece in map(reader.open, group[1]):
        rows, keys, stopped = sampler.choose(_file_verbs(piece))
        left_out.update(stopped)
        if len(rows):
            stretches.append(UncodedEvents.of(take_rows(piece.verbs, rows), keys, piece.words, sampler.settings.lexeme))
    if not stretches:
        return Drawn(where, left_out)
    table, contexts = UncodedEvents.joined(stretches)
    part = split(table["sentence_hash"].to_numpy(), sampler.settings, seed)
    events = UncodedEvents(table.append_column("part", pa.array(part)), contexts)
    events.save(where)
    training_words = int(np.diff(contexts.starts)[events.is_training].sum())
    return Drawn(where, left_out, len(table), training_words, tallied(events.table, ["part", "lexeme", "label"]))


def _vocabulary(study: Study, place: Workplace, sample: list[Drawn]) -> pa.Table:
    ngrams, events_before = study.settings.ngrams, accumulate((each.events for each in sample), initial=0)
    counter = NgramCounter(_training_contexts, place.engine.scratch, ngrams.max_length, ngrams.min_count, ngrams.top)
    files = [(each.file, before) for each, before in zip(sample, events_before, strict=False)]
    counts = counter.count(place.engine, files, sum(each.training_words for each in sample))
    return most_frequent(map(read_table, counts), ngrams.top, ngrams.min_count)


def _training_contexts(file: tuple[Location, int]) -> Text:
    return UncodedEvents.load(file[0]).training_contexts(events_before=file[1])


COUNT = Stage("count", inputs, run)
