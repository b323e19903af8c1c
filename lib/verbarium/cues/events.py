"""The event store: shuffled shards of integer-coded events, from which every simulation reads."""

import math
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, partial

import numpy as np
import pyarrow as pa

from verbarium.compute.arrays import Arrays, offsets_of, whole
from verbarium.compute.ragged import take_rows
from verbarium.errors import VerbariumError
from verbarium.files.location import Location
from verbarium.files.manifests import Manifest
from verbarium.files.tables import read_parquet, write_parquet
from verbarium.parallel import Engine, Item, partitioned, rows_in

INDEX = Manifest("events.json", "the index of a study's events", format=2)
PARTS = ("train", "validation", "test")
NO_CUE = -1
SCHEMA = pa.schema(
    [
        ("key", pa.uint64()),
        ("sentence_hash", pa.uint64()),
        ("file", pa.int32()),
        ("sentence", pa.int64()),
        ("line", pa.int64()),
        ("position", pa.int32()),
        ("label", pa.int8()),
        ("lexeme", pa.int32()),
        ("ngrams", pa.list_(pa.int32())),
    ]
)


@dataclass(frozen=True)
class Events:
    """A batch of events, as arrays with a row for each."""

    key: np.ndarray
    """A hash that tells events apart. Each part is stored in its order."""
    sentence_hash: np.ndarray
    """Of the sentence as written. Rehash it before use: the split has drawn on it."""
    file: np.ndarray
    """An index into ``EventStore.files``."""
    sentence: np.ndarray
    """The sentence's number in its file, from 1."""
    line: np.ndarray
    position: np.ndarray
    """The main verb's place among the sentence's tokens, from 1."""
    label: np.ndarray
    lexeme: np.ndarray
    """The superlemma's or lemma's cue, or ``NO_CUE`` if it is too rare."""
    ngram_starts: np.ndarray
    """int32 offsets into ``ngrams``, one more than there are events."""
    ngrams: np.ndarray

    def __len__(self) -> int:
        return len(self.key)

    @classmethod
    def from_table(cls, table: pa.Table) -> "Events":
        ngrams = whole(table["ngrams"])
        columns = {name: whole(table[name]).to_numpy() for name in SCHEMA.names[:-1]}
        return cls(**columns, ngram_starts=ngrams.offsets.to_numpy(), ngrams=ngrams.values.to_numpy())

    def table(self) -> pa.Table:
        ngrams = pa.ListArray.from_arrays(self.ngram_starts, self.ngrams)
        return pa.table({name: getattr(self, name) for name in SCHEMA.names} | {"ngrams": ngrams})


class EventStore:
    """A folder of events. Cues are typed, so a cue set is a choice of kinds and a design is a filter."""

    def __init__(self, folder: Location) -> None:
        if not (manifest := INDEX.read(folder)):
            raise VerbariumError(f"{folder / INDEX.name} is missing. Run the study again.")
        self.folder = folder
        self.format: int = manifest["format"]
        self.context_words: int | None = manifest.get("context_words")
        """The most that a context was given."""
        self.largest_document_share: float = manifest.get("largest_document_share", 1.0)
        """Of the training events."""
        self.labels: list[str] = manifest["labels"]
        self.files: list[str] = manifest["files"]
        self.lexeme_kind: str = manifest["lexeme_kind"]
        self.shards: dict[str, list[str]] = manifest["shards"]
        self.label_cues = {kind: np.array(cues, np.int32) for kind, cues in manifest["label_cues"].items()}
        """For ``tense`` and ``tense2``: the cue that each label gives."""

    @cached_property
    def cues(self) -> pa.Table:
        """A row for each cue, in the order of their codes: ``name``, ``kind`` and, in the training part, its
        ``frequency``, ``documents`` and ``top_document_share``.

        Names are unique and safe in pyndl's files. Kinds are ``ngrams``, ``superlemma`` or ``lemma``, ``tense`` and
        ``tense2``.
        """
        return read_parquet(self.folder / "cues.parquet")

    @cached_property
    def counts(self) -> pa.Table:
        """How many events there are: ``part`` (an index into ``PARTS``), ``lexeme``, ``label``, ``count``."""
        return read_parquet(self.folder / "counts.parquet")

    def shard(self, name: str) -> Events:
        with (self.folder / name).open() as source:
            return Events.from_table(pa.ipc.open_file(source).read_all())

    def batches(self, part: str) -> Iterator[Events]:
        """One shard after another, in training order."""
        return map(self.shard, self.shards[part])


def shard_names(events_by_part: Mapping[str, int], events_in_a_shard: int) -> dict[str, list[str]]:
    counts = {part: math.ceil(events_by_part[part] / events_in_a_shard) for part in PARTS}
    return {part: [f"{part}-{number:05}.arrow" for number in range(count)] for part, count in counts.items()}


def write_shards(
    engine: Engine,
    code: Callable[[Item], pa.Table],
    items: Iterable[Item],
    shards: dict[str, list[str]],
    last_key: int,
    folder: Location,
) -> None:
    """Shuffle the items' coded events, each with its ``part``, into the order of their keys."""
    files = [folder / name for part in PARTS for name in shards[part]]
    send = partial(_by_shard, code, np.array([len(shards[part]) for part in PARTS]), last_key)
    engine.exchange("Coding and shuffling events", send, items, partial(_write_sorted, files), len(files))


def _by_shard(code: Callable[[Item], pa.Table], shard_counts: np.ndarray, last_key: int, item: Item) -> list[Arrays]:
    """Keys are uniform up to the last one, so each shard of a part takes an equal range of them."""
    events = code(item)
    part = events["part"].to_numpy()
    within = (events["key"].to_numpy() / (last_key + 1.0) * shard_counts[part]).astype(np.int64)
    shard = offsets_of(shard_counts)[part] + np.minimum(within, shard_counts[part] - 1)
    return partitioned(events.select(SCHEMA.names), shard, int(shard_counts.sum()))


def _write_sorted(files: Sequence[Location], shard: int, parcels: list[Arrays]) -> None:
    events = rows_in(parcels)
    write_shard(files[shard], take_rows(events, np.argsort(events["key"].to_numpy())))


def write_shard(where: Location, events: pa.Table) -> None:
    with where.writing() as sink, pa.ipc.new_file(sink, SCHEMA) as writer:
        writer.write_table(events.select(SCHEMA.names).cast(SCHEMA).combine_chunks())


def write_index(
    folder: Location,
    cues: pa.Table,
    counts: pa.Table,
    shards: dict[str, list[str]],
    labels: Sequence[str],
    label_cues: dict[str, list[int]],
    lexeme_kind: str,
    files: Sequence[str],
    **further: float | None,
) -> None:
    """Describe the shards in ``folder``, which makes it a store."""
    for name, table in (("cues", cues), ("counts", counts)):
        write_parquet(table, folder / f"{name}.parquet")
    manifest = {"labels": labels, "label_cues": label_cues, "lexeme_kind": lexeme_kind, "files": files}
    INDEX.write(folder, manifest | further | {"shards": shards})
