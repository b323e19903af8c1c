"""Count: the sample is drawn and split, and its training contexts give the vocabulary."""

from collections import Counter
from functools import partial
from typing import Any

import pyarrow as pa

from verbarium.cues.events import PARTS
from verbarium.cues.vocabulary import most_frequent
from verbarium.errors import VerbariumError
from verbarium.files.bundles import read_table, read_tallies, write_table
from verbarium.files.location import Location
from verbarium.files.tables import write_tsv
from verbarium.parallel import grouped
from verbarium.stages.ngrams import count_ngrams
from verbarium.stages.sample import Draw, Drawn, Sampler, training_contexts
from verbarium.stages.stage import Stage, Study, settings_of
from verbarium.store.store import PUBLIC

SAMPLE, TALLIES, VOCABULARY = "sample", "tallies.arrow", "vocabulary.arrow"
EVENTS_IN_A_FILE = 200_000
MOST_TOKENS_IN_A_TASK = 24_000_000
TOKENS_OF_WORK_IN_A_PIECE = 50_000


def inputs(study: Study) -> dict[str, Any]:
    chosen = settings_of(study, "events", "ngrams")
    for later in ("events.shard_events", "events.min_lexeme_count"):
        del chosen[later]
    return {"the corpus": study.results["extract"].summary["content"], "seed": study.settings.seed, **chosen}


def run(study: Study, folder: Location) -> dict[str, Any]:
    settings, corpus = study.settings, study.corpus()
    sampler = Sampler(corpus.store, settings.events, settings.seed)
    pieces = [placed for placed in corpus.pieces if placed.piece.verbs]
    verbs = sum(placed.piece.verbs for placed in pieces)
    share = 1 if settings.events.sample == "all" else min(settings.events.sample / verbs, 1)
    groups = list(grouped(pieces, lambda placed: _load(placed.piece.verbs * share, placed.piece.tokens), 1))

    last_key = sampler.find_last_key(groups, study.space.workers)
    draws = [
        Draw(group, last_key, folder / SAMPLE / f"{number:05}.arrow", study.space.exchange / f"events-{number}.arrow")
        for number, group in enumerate(groups)
    ]
    outcomes = study.space.workers.map("Gathering contexts", sampler.draw, draws)
    left_out = dict(sum((drawn.left_out for drawn in outcomes), Counter()))
    filled = [(draw, drawn) for draw, drawn in zip(draws, outcomes, strict=True) if drawn.events]
    if not filled:
        reasons = ", ".join(f"{reason}: {count:,}" for reason, count in left_out.items())
        raise VerbariumError(f"The filters leave no events of {verbs:,} verbs ({reasons}).")
    tallies = read_tallies([draw.tallies for draw, _ in filled])
    write_table(folder / TALLIES, tallies)

    vocabulary = _vocabulary(study, filled)
    write_table(folder / VOCABULARY, vocabulary)
    write_tsv(vocabulary, folder / PUBLIC / "tables" / "vocabulary.tsv")
    part, count = tallies["part"].to_numpy(), tallies["count"].to_numpy()
    return {
        "last_key": str(last_key),
        "counts": {
            "events": int(count.sum()),
            "events_by_part": {name: int(count[part == index].sum()) for index, name in enumerate(PARTS)},
            "events_left_out": left_out,
            "training_context_words": sum(drawn.training_words for drawn in outcomes),
            "vocabulary": len(vocabulary),
        },
    }


def _vocabulary(study: Study, sample: list[tuple[Draw, Drawn]]) -> pa.Table:
    sources, events, words = [], 0, 0
    for draw, drawn in sample:
        sources.append(partial(training_contexts, draw.events, events))
        events, words = events + drawn.events, words + drawn.training_words
    ngrams, space = study.settings.ngrams, study.space
    files = count_ngrams(space.workers, sources, words, space.exchange, ngrams.max_length, ngrams.min_count, ngrams.top)
    return most_frequent(map(read_table, files), ngrams.top, ngrams.min_count)


def _load(events: float, tokens: int) -> float:
    """The share of a task that a piece takes, in memory or in time."""
    return max(events / EVENTS_IN_A_FILE, (tokens + TOKENS_OF_WORK_IN_A_PIECE) / MOST_TOKENS_IN_A_TASK)


COUNT = Stage("count", inputs, run)
