"""How each cue's training events spread over the corpus's documents."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np
import pyarrow as pa

from verbarium.compute.arrays import Arrays, whole
from verbarium.compute.jit import kernel
from verbarium.cues.events import NO_CUE, PARTS

COUNTS = ("first", "last", "events", "documents", "most")


class Spread(NamedTuple):
    documents: np.ndarray
    """For each cue, how many documents have it."""
    top_document_share: np.ndarray
    """And the share of its events in the one that has most."""
    largest_document_share: float
    """That share among all events."""


def count_in_stretch(events: pa.Table, cue_count: int, label_cues: Iterable[Sequence[int]]) -> dict[str, np.ndarray]:
    """From coded events in the corpus's order. The ``first`` and ``last`` documents may go on in other stretches, so
    each cue's events there are counted apart. One further cue is in every event.
    """
    training = np.flatnonzero(events["part"].to_numpy() == PARTS.index("train"))
    documents, ngrams = events["document"].to_numpy().take(training), whole(events["ngrams"])
    singles = [events["lexeme"].to_numpy(), np.full(len(events), cue_count)]
    singles += [np.take(codes, events["label"].to_numpy()) for codes in label_cues]
    counts = np.zeros((len(COUNTS), cue_count + 1), np.int32)
    _count(ngrams.offsets.to_numpy().astype(np.int64), ngrams.values.to_numpy(), training, documents, counts)
    for ids in singles:
        _count(np.arange(len(events) + 1), ids.astype(np.int32), training, documents, counts)
    return dict(zip(COUNTS, counts, strict=True)) | {"ends": np.unique(np.append(documents[:1], documents[-1:]))}


def spread_over(stretches: Iterable[Arrays], cue_count: int) -> Spread:
    events, documents, most, in_open = np.zeros((4, cue_count + 1), np.int64)
    open_document = None

    def close() -> None:
        events[:] += in_open
        documents[:] += in_open > 0
        np.maximum(most, in_open, out=most)
        in_open[:] = 0

    for stretch in stretches:
        for document, end in zip(stretch["ends"].to_pylist(), ("first", "last"), strict=False):
            if document != open_document:
                close()
            open_document = document
            in_open += stretch[end].to_numpy()
        events += stretch["events"].to_numpy()
        documents += stretch["documents"].to_numpy()
        np.maximum(most, stretch["most"].to_numpy(), out=most)
    close()
    shares = most / np.maximum(events, 1)
    return Spread(documents[:-1], shares[:-1], float(shares[-1]))


@kernel
def _count(
    starts: np.ndarray, ids: np.ndarray, chosen: np.ndarray, its_documents: np.ndarray, counts: np.ndarray
) -> None:
    first, last, events, documents, most = counts[0], counts[1], counts[2], counts[3], counts[4]
    last_seen_in, in_that = np.full(len(first), -1, np.int64), np.zeros(len(first), np.int32)
    for row, event in enumerate(chosen):
        document = its_documents[row]
        for at in range(starts[event], starts[event + 1]):
            cue = ids[at]
            if cue == NO_CUE:
                continue
            if document == its_documents[0]:
                first[cue] += 1
            elif document == its_documents[-1]:
                last[cue] += 1
            else:
                is_new = last_seen_in[cue] != document
                last_seen_in[cue], in_that[cue] = document, 1 if is_new else in_that[cue] + 1
                events[cue] += 1
                documents[cue] += is_new
                most[cue] = max(most[cue], in_that[cue])
