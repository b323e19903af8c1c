"""Reading a folder of running text, beside the same spaCy model's default pipeline on two processes."""

import json
import os
import sys
from pathlib import Path

import pyspark
import typer

from benchmarks.measuring import VERBARIUM, measure, python, scratch, show
from verbarium.corpus.paragraphs import paragraphs, wrap_width
from verbarium.engine.java import find_java_home
from verbarium.languages import load_language


def default_pipeline(texts: Path, language: str) -> None:
    """It is given the same paragraphs, and keeps nothing."""
    import spacy

    contents = (path.read_text("utf-8") for path in sorted(texts.rglob("*.txt")))
    joined = (" ".join(each.lines) for text in contents for each in paragraphs(text, wrap_width(text)))
    print(sum(map(len, spacy.load(load_language(language).spacy.name).pipe(joined, n_process=2))))


def main(texts: Path, language: str = "pl", peer: bool = typer.Option(False, hidden=True)) -> None:
    if peer:
        return default_pipeline(texts, language)
    os.environ |= {"SPARK_HOME": pyspark.__path__[0], "JAVA_HOME": str(find_java_home()), "SPARK_LOCAL_IP": "127.0.0.1"}
    submit = (Path(pyspark.__path__[0], "bin/spark-submit"), "--master", "local[2]")
    submit += ("--conf", f"spark.pyspark.python={sys.executable}", Path(__file__).parents[1] / "jobs/extract.py")
    with scratch() as folder:
        measure(VERBARIUM, "tag", texts, "--language", language)
        theirs = python("benchmarks.untagged", texts, "--language", language, "--peer")
        show(f"{int(theirs.output):,} tokens", "seconds", "speed", "tree GB")
        show("spaCy's default pipeline, n_process=2", theirs.seconds, 1.0, theirs.tree_gb)
        for name, command in {
            "verbarium extract": (VERBARIUM, "extract", "--out", folder / "threads"),
            "spark-submit jobs/extract.py": (*submit, "--out", folder / "spark"),
            "verbarium tag": (VERBARIUM, "tag"),
        }.items():
            ours = measure(*command, texts, "--language", language)
            show(name, ours.seconds, theirs.seconds / ours.seconds, ours.tree_gb)
        counts = [json.loads((folder / out / "run.json").read_text("utf-8"))["counts"] for out in ("threads", "spark")]
        assert counts[0] == counts[1]
        assert abs(counts[0]["tokens"] / int(theirs.output) - 1) < 0.001
    return None


if __name__ == "__main__":
    typer.run(main)
