"""Count: the sample is drawn and split, and its training contexts give the vocabulary."""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from itertools import accumulate
from typing import Any, NamedTuple

import numpy as np
import pyarrow as pa

from verbarium.compute.arrays import as_mask, summed, tallied, whole
from verbarium.compute.ragged import take_rows
from verbarium.config import Settings
from verbarium.corpus.spacing import as_text
from verbarium.cues.coding import UncodedEvents
from verbarium.cues.counting import NgramCounter
from verbarium.cues.events import PARTS
from verbarium.cues.sampling import Choice, Sampler, eligible, split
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
MOST_TOKENS_QUOTED = 60


class Drawn(NamedTuple):
    """One file of the sample."""

    file: Location
    left_out: Counter[str]
    most_repeated: list[dict[str, Any]]
    events: int = 0
    cut_contexts: int = 0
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

    sampler = Sampler(settings.events, settings.seed, partial(_verbs_in, reader))
    sample = sampler.draw(
        place.engine, groups, verbs, partial(_gather, reader, settings, groups, place.folder / SAMPLE)
    )
    drawn = sample.gathered
    unused = {"repeated sentence": sample.repeats * (settings.events.repeats == "once")}
    unused["not sampled"] = sample.candidates - sum(each.events for each in drawn)
    left_out = dict(sum((each.left_out for each in drawn), Counter()) + Counter(unused))
    if repeated := [row for each in drawn for row in each.most_repeated]:
        written = [row | {"text": as_text(row["text"], study.language.joined)} for row in repeated]
        table = pa.Table.from_pylist(written).sort_by([("copies", "descending"), ("text", "ascending")])
        write_tsv(table, place.public / "tables" / "repeated_sentences.tsv")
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
        "last_key": str(sample.last_key),
        "counts": {
            "events": int(count.sum()),
            "events_by_part": {name: int(count[part == index].sum()) for index, name in enumerate(PARTS)},
            "events_left_out": left_out,
            "repeats": sample.repeats,
            "cut_contexts": sum(each.cut_contexts for each in drawn),
            "training_context_words": sum(each.training_words for each in drawn),
            "vocabulary": len(vocabulary),
        },
    }


def _load(sampled_share: float, entry: Entry) -> float:
    """The share of a task that a piece takes, in memory or in time."""
    events, tokens = entry.summary.verbs * sampled_share, entry.summary.tokens
    return max(events / EVENTS_IN_A_FILE, (tokens + TOKENS_OF_WORK_IN_A_PIECE) / MOST_TOKENS_IN_A_TASK)


def _verbs_in(reader: PieceReader, entries: list[Entry]) -> Iterator[pa.Table]:
    return (reader.open(entry).verbs for entry in entries)


def _gather(
    reader: PieceReader, settings: Settings, groups: list[list[Entry]], folder: Location, number: int, choice: Choice
) -> Drawn:
    """Store the chosen verbs of some pieces as events. Nothing is stored if none is chosen."""
    where, stretches, left_out, repeated, before = folder / f"{number:05}.arrow", [], Counter[str](), [], 0
    for piece in map(reader.open, groups[number]):
        after = before + len(piece.verbs)
        left_out.update(eligible(piece.verbs, settings.events)[1])
        repeated += [
            _quoted(piece, row - before, n) for row, n in choice.most_repeated.items() if before <= row < after
        ]
        own = slice(*np.searchsorted(choice.rows, [before, after]))
        if len(keys := choice.keys[own]):
            verbs = take_rows(piece.verbs, choice.rows[own] - before)
            stretches.append(
                UncodedEvents.of(verbs, keys, piece.words, settings.events.lexeme, settings.context.max_words)
            )
        before = after
    if not stretches:
        return Drawn(where, left_out, repeated)
    table, contexts = UncodedEvents.joined(stretches)
    part = split(table["sentence_hash"].to_numpy(), settings.events, settings.seed)
    events = UncodedEvents(table.append_column("part", pa.array(part)), contexts)
    events.save(where)
    cut = int(as_mask(whole(table["is_cut"])).sum())
    training_words = int(np.diff(contexts.starts)[events.is_training].sum())
    tallies = tallied(events.table, ["part", "lexeme", "label"])
    return Drawn(where, left_out, repeated, len(table), cut, training_words, tallies)


def _quoted(piece: Piece, row: int, copies: int) -> dict[str, Any]:
    (sentence,) = piece.sentences([piece.verbs["sentence"][row].as_py()])
    tokens = sentence.words[:MOST_TOKENS_QUOTED] + ["…"] * (len(sentence.words) > MOST_TOKENS_QUOTED)
    return {"copies": copies, "verbs": len(sentence.verbs), "text": tokens}


def _vocabulary(study: Study, place: Workplace, sample: list[Drawn]) -> pa.Table:
    ngrams, events_before = study.settings.ngrams, accumulate((each.events for each in sample), initial=0)
    counter = NgramCounter(_training_contexts, place.engine.scratch, ngrams.max_length, ngrams.min_count, ngrams.top)
    files = [(each.file, before) for each, before in zip(sample, events_before, strict=False)]
    counts = counter.count(place.engine, files, sum(each.training_words for each in sample))
    return most_frequent(map(read_table, counts), ngrams.top, ngrams.min_count)


def _training_contexts(file: tuple[Location, int]) -> Text:
    return UncodedEvents.load(file[0]).training_contexts(events_before=file[1])


COUNT = Stage("count", inputs, run)
