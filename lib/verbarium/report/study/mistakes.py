"""A sample of the main model's errors, in their sentences."""

from collections.abc import Iterator
from itertools import groupby

import numpy as np
import pyarrow.compute as pc
import pyarrow.parquet as pq

from verbarium.corpus.spacing import spaced
from verbarium.report.page import Bullets, Part
from verbarium.report.study import wording as say
from verbarium.report.study.results import Results, Row
from verbarium.report.text import Aside, Bold, Italic, Text
from verbarium.store.piece import Sentence

MISTAKES_SHOWN = 12
TOKENS_EITHER_SIDE = 20
CUES_FOR, CUES_AGAINST = 3, 2
BATCH_ROWS = 4096

Pushes = list[tuple[str, float]]


def mistake_parts(results: Results) -> Iterator[Part]:
    mistakes = first_mistakes(results)
    if not mistakes:
        yield "The model made no error on its test events."
        return
    files = {file["name"]: place for place, file in enumerate(results.run.record["inputs"])}
    sentences = results.run.sentences([files[row["file"]] for row in mistakes], [row["sentence"] for row in mistakes])
    yield (
        "A random sample, the same for the same seed. The verb group is in bold, and is no part of the context that "
        "the model sees. A cue's push is its weight for the predicted outcome less its weight for the attested one, "
        "and the pushes of all an event's cues add up to the lead. An error here may be a form that a speaker would "
        "accept, or a fault in the corpus's tags."
    )
    yield Bullets(
        [
            Text(excerpt(sentence, row["position"], results.language.joined), " ", _verdict(row, pushes))
            for row, sentence, pushes in zip(mistakes, sentences, cue_pushes(results, mistakes), strict=True)
        ]
    )


def first_mistakes(results: Results) -> list[Row]:
    """Predictions are stored in the order of their events' hashes, so the first errors are a random sample."""
    design, cues = results.main["design"], results.main["cues"]
    own = {f"{cues}.predicted": "predicted"}
    found: list[Row] = []
    with results.run.location(f"predictions/{design}.parquet").open() as source:
        columns = ["file", "sentence", "line", "position", "outcome", *own]
        for batch in pq.ParquetFile(source, pre_buffer=False).iter_batches(BATCH_ROWS, columns=columns):
            named = batch.rename_columns(own)
            wrong = named.filter(pc.not_equal(named["outcome"], named["predicted"]))
            found += wrong.slice(0, MISTAKES_SHOWN - len(found)).to_pylist()
            if len(found) == MISTAKES_SHOWN:
                break
    return found


def cue_pushes(results: Results, mistakes: list[Row]) -> list[Pushes]:
    """For each error, what every cue adds to the predicted outcome's lead over the attested one, the most first."""
    store, model = results.run.events, results.run.model(results.main["cues"], results.main["design"])
    scorer = model.scorer(store.cues)
    wanted = {(store.files.index(row["file"]), row["sentence"], row["position"]): row for row in mistakes}
    found: dict[tuple[int, int, int], Pushes] = {}
    # The first shard holds them all, unless errors are very rare.
    for events in store.batches("test"):
        for at in np.flatnonzero(np.isin(events.sentence, [row["sentence"] for row in mistakes])):
            place = int(events.file[at]), int(events.sentence[at]), int(events.position[at])
            if row := wanted.get(place):
                codes = scorer.rows(events, np.array([at])).ids
                predicted, attested = (model.outcomes.index(row[name]) for name in ("predicted", "outcome"))
                pushes = scorer.values[codes, predicted] - scorer.values[codes, attested]
                named = zip(store.cues["name"].take(codes).to_pylist(), pushes.tolist(), strict=True)
                found[place] = sorted(named, key=lambda cue: -cue[1])
        if len(found) == len(wanted):
            break
    return [found[place] for place in wanted]


def excerpt(sentence: Sentence, position: int, joined: str) -> Text:
    """The text around a verb, with its group in bold."""
    group = next(verb.members for verb in sentence.verbs if verb.position == position)
    near = [place for place in group if abs(place - position) <= TOKENS_EITHER_SIDE]
    tokens = spaced(sentence.words, joined)
    start, end = max(near[0] - 1 - TOKENS_EITHER_SIDE, 0), min(near[-1] + TOKENS_EITHER_SIDE, len(tokens))
    # Cut at spaces, so that no clitic or comma is parted from its word.
    while 0 < start < near[0] - 1 and not tokens[start].startswith(" "):
        start += 1
    while near[-1] < end < len(tokens) and not tokens[end].startswith(" "):
        end -= 1
    spans: list[str | Bold] = ["…"] * (start > 0)
    for in_group, places in groupby(range(start, end), lambda at: at + 1 in group):
        text = "".join(tokens[at] for at in places)
        spans += [" " * text.startswith(" "), Bold(text.lstrip(" "))] if in_group else [text]
    return Text(*spans, " …" * (end < len(tokens)))


def _verdict(mistake: Row, pushes: Pushes) -> Aside:
    attested, predicted = say.label(mistake["outcome"]), say.label(mistake["predicted"])
    lead = say.decimal(sum(push for _, push in pushes))
    misleading = [cue for cue in pushes[:CUES_FOR] if cue[1] > 0]
    helpful = [cue for cue in pushes[::-1][:CUES_AGAINST] if cue[1] < 0]
    return Aside(
        f"Attested {attested}; predicted {predicted}, with a lead of {lead}. ",
        _listed(f"For {predicted}", misleading),
        _listed(f"For {attested}", helpful),
        "" if misleading or helpful else "No cue told them apart, so the commoner outcome won. ",
        f"({mistake['file']}, line {mistake['line']})",
    )


def _listed(side: str, pushes: Pushes) -> Text:
    cues = [
        Text(", " if at else f"{side}: ", Italic(cue), f"{say.NO_BREAK}{'+' * (push > 0)}{say.decimal(push)}")
        for at, (cue, push) in enumerate(pushes)
    ]
    return Text(*cues, ". " * bool(cues))
