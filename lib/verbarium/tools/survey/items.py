"""Drawing a gap-fill survey from a model's test events."""

from collections.abc import Callable, Container, Iterator, Sequence
from dataclasses import dataclass
from string import ascii_uppercase
from typing import Any, NamedTuple

import numpy as np

from verbarium.analysis.chance import hashed, permutation
from verbarium.analysis.models import Model
from verbarium.cues.events import EventStore
from verbarium.errors import VerbariumError
from verbarium.learning.rule import supports
from verbarium.progress import log

FORMAT = 1
OPTIONS = 5
RANKS = ("first", "second", "third", "lower")
LOWER = len(RANKS)
CANDIDATES_PER_ITEM = 60

Sentences = Callable[[np.ndarray, np.ndarray], Sequence[Any]]
"""From file indices and sentence numbers to sentences, each with its ``words`` and ``verbs``."""
GapFill = Callable[[Sequence[str], int, Sequence[int], str, str], Any]
"""A language's ``paraphrase.gap_fill``."""


@dataclass(frozen=True)
class Plan:
    per_rank: int = 5
    lower: int = 10
    min_words: int = 5
    max_words: int = 25
    seed: int = 1

    @property
    def wanted(self) -> dict[int, int]:
        """How many items are wanted at each rank of the attested label."""
        return {1: self.per_rank, 2: self.per_rank, 3: self.per_rank, LOWER: self.lower}


class Candidate(NamedTuple):
    ticket: int
    sentence_hash: int
    file: int
    sentence: int
    line: int
    position: int
    label: str
    rank: int
    activations: np.ndarray


class Item(NamedTuple):
    event: Candidate
    text: str
    options: dict[int, str]
    """The wording of each outcome on offer, in the order shown."""
    exact: bool


def _candidates(model: Model, store: EventStore, plan: Plan) -> list[Candidate]:
    """A random sample of the test events at each rank."""
    scorer = model.scorer(store.cues)
    outcomes = np.array([model.outcomes.index(label) if label in model.outcomes else -1 for label in store.labels])
    limit = CANDIDATES_PER_ITEM * max(plan.wanted.values())
    kept: dict[int, list[Candidate]] = {rank: [] for rank in plan.wanted}
    for events in store.batches("test"):
        chosen = np.flatnonzero(outcomes[events.label] >= 0)
        scored, tickets = scorer.score(events, chosen), hashed(events.key[chosen], plan.seed, "survey")
        ranks = scored.ranks(outcomes[events.label[chosen]])
        places = (events.sentence_hash, events.file, events.sentence, events.line, events.position)
        for rank, sample in kept.items():
            rows = np.flatnonzero(np.minimum(ranks, LOWER) == rank)
            for row in rows[np.argsort(tickets[rows])[:limit]]:
                place, label = (int(column[chosen[row]]) for column in places), store.labels[events.label[chosen[row]]]
                found = (int(tickets[row]), *place, label, int(ranks[row]), scored.activations[row].copy())
                sample.append(Candidate._make(found))
            kept[rank] = sorted(sample, key=lambda candidate: candidate.ticket)[:limit]
    return [candidate for sample in kept.values() for candidate in sample]


def _ranking(event: Candidate) -> list[int]:
    return np.argsort(-event.activations, kind="stable").tolist()


def _offered(event: Candidate, worded: Container[int]) -> list[int]:
    """The model's first three outcomes, the attested one if it ranks lower, and random fillers, in random order."""
    ranking = _ranking(event)
    fillers = [ranking[at] for at in permutation(np.array(ranking), event.ticket, "fillers") if ranking[at] in worded]
    offered = list(dict.fromkeys([*ranking[: LOWER - 1], ranking[event.rank - 1], *fillers]))[:OPTIONS]
    return [offered[at] for at in permutation(np.array(offered), event.ticket, "options")]


def _item(event: Candidate, sentence: Any, outcomes: list[str], gap_fill: GapFill, plan: Plan) -> Item | None:
    verb = next(verb for verb in sentence.verbs if verb.position == event.position)
    length = sum(any(map(str.isalpha, word)) for word in sentence.words)
    shares_words = any(set(other.members) & set(verb.members) for other in sentence.verbs if other is not verb)
    if shares_words or not plan.min_words <= length <= plan.max_words:
        return None
    gap = gap_fill(sentence.words, verb.position, verb.members, verb.lemma, event.label)
    if not gap:
        return None
    worded = {outcome: gap.options[label] for outcome, label in enumerate(outcomes) if label in gap.options}
    options = {outcome: worded[outcome] for outcome in _offered(event, worded) if outcome in worded}
    return Item(event, gap.sentence, options, gap.exact) if len(set(options.values())) == OPTIONS else None


def _chosen(items: list[Item], plan: Plan) -> list[Item]:
    """The wanted number at each rank, one from a sentence. Other ranks make up for one that runs short."""
    best_first = sorted(items, key=lambda item: (not item.exact, item.event.ticket))
    chosen: dict[int, Item] = {}

    def take(pool: list[Item], count: int) -> int:
        before = len(chosen)
        for item in pool:
            if len(chosen) < before + count:
                chosen.setdefault(item.event.sentence_hash, item)
        return len(chosen) - before

    found = {
        rank: take([item for item in best_first if min(item.event.rank, LOWER) == rank], plan.wanted[rank])
        for rank in reversed(plan.wanted)
    }
    total = sum(plan.wanted.values())
    take(sorted(best_first, key=lambda item: -min(item.event.rank, LOWER)), total - len(chosen))
    if len(chosen) < total:
        raise VerbariumError(
            f"Only {len(chosen)} test sentences suit a gap-fill, and the survey needs {total}. "
            "Use a larger corpus or events.test, widen --min-words and --max-words, or lower --per-rank and --lower."
        )
    for rank in (rank for rank in plan.wanted if found[rank] < plan.wanted[rank]):
        log.warning(
            "Only %d of %d items have the attested label ranked %s. Items at other ranks take their place.",
            *(found[rank], plan.wanted[rank], RANKS[rank - 1]),
        )
    shuffled = permutation(np.array(list(chosen), np.uint64), plan.seed, "items")
    return [list(chosen.values())[at] for at in shuffled]


def draw_items(model: Model, store: EventStore, sentences: Sentences, gap_fill: GapFill, plan: Plan) -> list[Item]:
    if model.outcome_kind != "label" or len(model.outcomes) < OPTIONS:
        raise VerbariumError(
            f"A survey needs a model that predicts at least {OPTIONS} labels, and this one predicts "
            f"{', '.join(model.outcomes)}. Train with training.outcome=label, on a corpus with more labels."
        )
    candidates = _candidates(model, store, plan)
    found = sentences(np.array([each.file for each in candidates]), np.array([each.sentence for each in candidates]))
    items = (_item(*pair, model.outcomes, gap_fill, plan) for pair in zip(candidates, found, strict=True))
    return _chosen([item for item in items if item], plan)


def key_rows(items: Sequence[Item], outcomes: list[str], files: list[str]) -> Iterator[dict[str, Any]]:
    for number, item in enumerate(items, 1):
        event, ranking = item.event, _ranking(item.event)
        for letter, (outcome, text) in zip(ascii_uppercase, item.options.items(), strict=False):
            yield {
                "item": number,
                "option": letter,
                "text": text,
                "label": outcomes[outcome],
                "attested": int(outcomes[outcome] == event.label),
                "rank": ranking.index(outcome) + 1,
                "activation": float(event.activations[outcome]),
                "support": float(supports(event.activations)[outcome]),
                "file": files[event.file],
                "line": event.line,
                "format": FORMAT,
            }


def sheet_rows(items: Sequence[Item]) -> Iterator[dict[str, Any]]:
    for number, item in enumerate(items, 1):
        yield {"item": number, "sentence": item.text, **dict(zip(ascii_uppercase, item.options.values(), strict=False))}


def sheet_text(items: Sequence[Item], instructions: str) -> str:
    """The sheet as participants read it."""
    lines = [instructions]
    for number, item in enumerate(items, 1):
        lines += ["", f"{number}. {item.text}"]
        lines += [f"   {letter}. {text}" for letter, text in zip(ascii_uppercase, item.options.values(), strict=False)]
    return "\n".join(lines) + "\n"
