"""``extract`` and the whole study beside the SQL split, whole processes, on a freshly generated corpus."""

import json
import shutil
from pathlib import Path
from typing import Any

import typer

from benchmarks.generate import generate
from benchmarks.measuring import VERBARIUM, Measured, measure, python, scratch, show

# Enough to have the dictionary indexed, which happens once.
WARM_UP_TOKENS = 2_000_000


def verbarium(command: str, corpus: Path, *options: object, keep: bool = False) -> tuple[Measured, dict[str, Any]]:
    out = corpus.with_name("out")
    measured = measure(VERBARIUM, command, corpus, "--out", out, *options)
    record = json.loads((out / "run.json").read_text("utf-8"))
    if not keep:
        shutil.rmtree(out)
    return measured, record


def main(tokens: int = 50_000_000, language: str = "pl", one_worker: bool = False, export: bool = False) -> None:
    """With --one-worker, also extract on one core; with --export, also export the corpus's n-grams."""
    with scratch() as folder:
        corpus, options = folder / "corpus.vert", ("--language", language)
        generate(corpus, WARM_UP_TOKENS, language)
        verbarium("run", corpus, *options)
        generate(corpus, tokens, language)
        split = python("benchmarks.spark_peers", "split", corpus)

        def report(name: str, measured: Measured) -> None:
            show(name, measured.seconds, measured.seconds / split.seconds, measured.tree_gb, measured.driver_gb)

        print(f"{int(split.output):,} tokens, {corpus.stat().st_size / 1e9:.1f} GB")
        show("", "seconds", "/ split", "tree GB", "driver GB")
        report("SQL split", split)
        extract, record = verbarium("extract", corpus, *options)
        assert record["counts"]["tokens"] == int(split.output)
        report("verbarium extract", extract)
        unchecked, _ = verbarium("extract", corpus, *options, "--set", "verbs.check=false")
        report("verbarium extract, verbs.check=false", unchecked)
        if one_worker:
            report("verbarium extract, one worker", verbarium("extract", corpus, *options, "--master", "local[1]")[0])

        whole, record = verbarium("run", corpus, *options, keep=True)
        report(f"verbarium run, {record['counts']['events']:,} events", whole)
        for name, stage in record["stages"].items():
            show(f"  {name}", stage["seconds"])
        report("verbarium run, nothing changed", verbarium("run", corpus, *options, keep=True)[0])
        print(f"The store takes {sum(path.stat().st_size for path in folder.glob('out/store/**/*')) / 1e9:.1f} GB")
        if export:
            corpus.unlink()
            report("verbarium export ngrams", measure(VERBARIUM, "export", folder / "out", "ngrams"))


if __name__ == "__main__":
    typer.run(main)
