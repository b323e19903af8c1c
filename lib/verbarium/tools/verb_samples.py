"""A seeded random sample of a run's verbs, in their sentences."""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from verbarium.compute.hashing import hash_strings, rehash
from verbarium.runs.results import Run
from verbarium.store.piece import Sentence, Verb

TEXT_COLUMNS = ["file", "lemma", "superlemma", "label"]
PLACE_COLUMNS = ["file", "sentence", "position"]


def sample_verbs(run: Run, wanted: pc.Expression, size: int, seed: int) -> list[tuple[Sentence, Verb]]:
    """In random order, so that the first few are a sample too."""
    drawn: list[pa.Table] = []
    for part in run.names("verbs/", ".parquet"):
        with run.location(f"verbs/{part}.parquet").open() as source:
            verbs = pq.ParquetFile(source, read_dictionary=TEXT_COLUMNS)
            for batch in verbs.iter_batches(1 << 20, columns=[*TEXT_COLUMNS, "reflexive", "sentence", "position"]):
                best = pa.concat_tables([*drawn, _with_draws(batch.filter(wanted), seed)])
                drawn = [best.take(pc.bottom_k_unstable(best, size, ["draw"]))] if len(best) else []
    rows, numbers = drawn[0].sort_by("draw").to_pylist(), file_numbers(run)
    sentences = run.sentences([numbers[row["file"]] for row in rows], [row["sentence"] for row in rows])
    return [
        (sentence, next(verb for verb in sentence.verbs if verb.position == row["position"]))
        for sentence, row in zip(sentences, rows, strict=True)
    ]


def file_numbers(run: Run) -> dict[str, int]:
    return {file["name"]: at for at, file in enumerate(run.record["inputs"])}


def _with_draws(verbs: pa.RecordBatch, seed: int) -> pa.Table:
    files = verbs["file"]
    draws = hash_strings(files.dictionary)[files.indices.to_numpy()]
    for name in PLACE_COLUMNS[1:]:
        draws = rehash(draws + verbs[name].to_numpy().astype(np.uint64), seed)
    return pa.table({name: verbs[name] for name in PLACE_COLUMNS} | {"file": files.cast(pa.string()), "draw": draws})
