"""The event store: shuffled shards of integer-coded events, from which every simulation reads."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from verbarium.compute.arrays import whole
from verbarium.errors import VerbariumError
from verbarium.files.location import Location

FORMAT = 1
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
    """Shared by a sentence and its copies. Rehash it before use: the split has drawn on it."""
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


class EventStore:
    """A folder of events. Cues are typed, so a cue set is a choice of kinds and a design is a filter."""

    def __init__(self, folder: Location) -> None:
        manifest = (folder / "events.json").read_json()
        if manifest["format"] > FORMAT:
            raise VerbariumError(f"{folder} was written by a newer Verbarium. Upgrade to read it.")
        self.folder = folder
        self.labels: list[str] = manifest["labels"]
        self.files: list[str] = manifest["files"]
        self.lexeme_kind: str = manifest["lexeme_kind"]
        self.shards: dict[str, list[str]] = manifest["shards"]
        self.label_cues = {kind: np.array(cues, np.int32) for kind, cues in manifest["label_cues"].items()}
        """For ``tense`` and ``tense2``: the cue that each label gives."""

    @cached_property
    def cues(self) -> pa.Table:
        """A row for each cue, in the order of their codes: ``name``, ``kind`` and ``frequency`` in training.

        Names are unique and safe in pyndl's files. Kinds are ``ngrams``, ``superlemma`` or ``lemma``, ``tense`` and
        ``tense2``.
        """
        return self._parquet("cues.parquet")

    @cached_property
    def counts(self) -> pa.Table:
        """How many events there are: ``part`` (an index into ``PARTS``), ``lexeme``, ``label``, ``count``."""
        return self._parquet("counts.parquet")

    def shard(self, name: str) -> Events:
        with (self.folder / name).open() as source:
            return Events.from_table(pa.ipc.open_file(source).read_all())

    def batches(self, part: str) -> Iterator[Events]:
        """One shard after another, in training order."""
        return map(self.shard, self.shards[part])

    def _parquet(self, name: str) -> pa.Table:
        with (self.folder / name).open() as source:
            return pq.ParquetFile(source).read()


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
) -> None:
    """Describe the shards in ``folder``, which makes it a store."""
    for name, table in (("cues", cues), ("counts", counts)):
        with (folder / f"{name}.parquet").writing() as sink:
            pq.write_table(table, sink)
    manifest = {"labels": labels, "label_cues": label_cues, "lexeme_kind": lexeme_kind, "files": files}
    (folder / "events.json").write_json({"format": FORMAT, **manifest, "shards": shards})
