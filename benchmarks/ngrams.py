"""Exact 1- to 4-gram counts from the same Parquet files: ours, Polars, DuckDB and Spark's MLlib, whole processes.

Each prints, for each length, how many n-grams occur ten times and the sum of their frequencies.
"""

import json
import tempfile
from pathlib import Path
from typing import TYPE_CHECKING

import typer

if TYPE_CHECKING:
    from verbarium.cues.texts import Text

MIN_COUNT = 10
LENGTHS = (1, 2, 3, 4)
TOKENS_IN_A_FILE = 4_000_000
Totals = list[tuple[int, int]]


def write_sentences(folder: Path, tokens: int) -> None:
    """Files with a row for each sentence, whose ``words`` is a list."""
    import pyarrow as pa
    import pyarrow.parquet as pq

    from benchmarks.generate import generate
    from verbarium.config import CorpusSettings
    from verbarium.corpus.reading import read_corpus
    from verbarium.languages import load_language

    folder.mkdir()
    generate(corpus := folder.with_suffix(".vert"), tokens)
    settings = CorpusSettings(piece_bytes=32 * TOKENS_IN_A_FILE)
    for number, (*_, batch) in enumerate(read_corpus([str(corpus)], settings, load_language("pl").tagsets)):
        words = pa.ListArray.from_arrays(batch.sentence_starts, batch.word.take(batch.types))
        table = pa.table({"words": words})
        pq.write_table(table, folder / f"{number:04}.parquet", dictionary_pagesize_limit=1 << 30)
    corpus.unlink()


def read_text(file: Path) -> "Text":
    import numpy as np
    import pyarrow.parquet as pq

    from verbarium.compute.arrays import whole
    from verbarium.cues.texts import Text

    words = whole(pq.ParquetFile(file, read_dictionary=["words.list.element"]).read()["words"])
    return Text(words.values.indices.to_numpy(), words.offsets.to_numpy().astype(np.int64), words.values.dictionary)


def ours(folder: Path, tokens: int) -> Totals:
    import pyarrow as pa

    from verbarium.config import Settings
    from verbarium.cues.counting import NgramCounter
    from verbarium.engine.choice import choose_engine
    from verbarium.files.bundles import read_table
    from verbarium.files.location import Location
    from verbarium.parallel import ScratchFolders

    with (
        tempfile.TemporaryDirectory() as work,
        choose_engine(Settings(), ScratchFolders(Path(work), Location.of(work)), tokens) as engine,
    ):
        counter = NgramCounter(read_text, engine.scratch, max(LENGTHS), MIN_COUNT)
        files = counter.count(engine, sorted(folder.iterdir()), tokens)
        counts = pa.concat_tables(map(read_table, files)).group_by("length")
        totals = counts.aggregate([("frequency", "count"), ("frequency", "sum")]).sort_by("length")
        return [(row["frequency_count"], row["frequency_sum"]) for row in totals.to_pylist()]


def polars(folder: Path, tokens: int) -> Totals:
    import polars as pl

    words = pl.scan_parquet(folder).with_row_index("sentence").explode("words")
    coded = words.select("sentence", word=pl.col("words").cast(pl.Categorical).to_physical()).collect(
        engine="streaming"
    )
    totals = []
    for length in LENGTHS:
        keys = {f"word{step}": pl.col("word").shift(-step) for step in range(length)}
        ngrams = coded.lazy().select(**keys, whole=pl.col("sentence") == pl.col("sentence").shift(1 - length))
        counts = ngrams.filter("whole").group_by(*keys).len().filter(pl.col("len") >= MIN_COUNT)
        totals.append(counts.select(ngrams=pl.len(), total=pl.col("len").sum()).collect(engine="streaming").row(0))
    return totals


def duckdb(folder: Path, tokens: int) -> Totals:
    import duckdb

    database = duckdb.connect(config={"temp_directory": str(folder.with_name("spill")), "memory_limit": "14GB"})
    database.execute("SET preserve_insertion_order = false; SET enable_progress_bar = false")
    totals = []
    for length in LENGTHS:
        keys = ", ".join(f"unnest(words[{step + 1}:len(words) - {length - 1 - step}])" for step in range(length))
        ngrams = f"SELECT {keys} FROM read_parquet(?) WHERE len(words) >= {length}"
        counts = f"SELECT *, count(*) AS n FROM ({ngrams}) GROUP BY ALL HAVING n >= {MIN_COUNT}"
        totals += database.execute(f"SELECT count(*), sum(n) FROM ({counts})", [f"{folder}/*.parquet"]).fetchall()
    return totals


def mllib(folder: Path, tokens: int) -> Totals:
    from pyspark.ml.feature import NGram
    from pyspark.sql import functions as sql

    from benchmarks.spark_peers import session

    sentences = session("12g").read.parquet(str(folder))
    totals = []
    for length in LENGTHS:
        ngrams = (
            NGram(n=length, inputCol="words", outputCol="ngrams").transform(sentences).select(sql.explode("ngrams"))
        )
        counts = ngrams.groupBy("col").count().where(sql.col("count") >= MIN_COUNT)
        totals.append(tuple(counts.select(sql.count("*"), sql.sum("count")).collect()[0]))
    return totals


COUNTERS = {counter.__name__: counter for counter in (ours, polars, duckdb, mllib)}


def main(
    tokens: int = 20_000_000,
    peers: str = "polars,duckdb,mllib",
    patience: float = 15,
    only: str = "",
    folder: Path = Path(),
) -> None:
    """A peer is stopped after PATIENCE times our time. --only and --folder run one counter, as the comparison does."""
    if only:
        print(json.dumps(COUNTERS[only](folder, tokens)))
        return
    from benchmarks.measuring import python, scratch, show

    with scratch() as home:
        write_sentences(home / "sentences", tokens)
        arguments = ("--tokens", tokens, "--folder", home / "sentences", "--only")
        show(f"{tokens:,} tokens", "seconds", "/ ours", "GB")
        own = python("benchmarks.ngrams", *arguments, "ours")
        show("ours", own.seconds, 1.0, own.tree_gb)
        for name in filter(None, peers.split(",")):
            try:
                peer = python("benchmarks.ngrams", *arguments, name, limit=patience * own.seconds)
            except TimeoutError:
                show(f"{name}, stopped unfinished", patience * own.seconds, patience)
                continue
            assert peer.output == own.output, (name, peer.output, own.output)
            show(name, peer.seconds, peer.seconds / own.seconds, peer.tree_gb)


if __name__ == "__main__":
    typer.run(main)
