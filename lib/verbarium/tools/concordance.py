"""Concordance lines for a verb or a label."""

import unicodedata

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from verbarium.compute.hashing import hash_strings, rehash
from verbarium.errors import VerbariumError
from verbarium.languages import load_language
from verbarium.runs.results import Run

TEXT_COLUMNS = ["file", "lemma", "superlemma", "label"]
PLACE_COLUMNS = ["file", "sentence", "position"]


def concordance(run: Run, verb: str | None, label: str | None, limit: int) -> tuple[pa.Table, int]:
    """A seeded random sample of the matching verbs, in corpus order, and how many match.

    ``verb`` is a lemma, a lemma with its reflexive marker, or a superlemma. ``label`` is a label, a tense or an aspect.
    """
    wanted = _label_filter(run, label) & _verb_filter(run, verb)
    matches = pc.sum(run.verb_counts.filter(wanted)["count"]).as_py()
    if not matches:
        raise VerbariumError("No verb fits. tables/verb_counts.tsv lists the lemmas with their labels.")
    drawn: list[pa.Table] = []
    for part in run.names("verbs/", ".parquet"):
        with run.location(f"verbs/{part}.parquet").open() as source:
            verbs = pq.ParquetFile(source, read_dictionary=TEXT_COLUMNS)
            for batch in verbs.iter_batches(1 << 20, columns=[*TEXT_COLUMNS, "reflexive", "sentence", "position"]):
                found = _with_draws(batch.filter(wanted), run.settings.seed)
                best = pa.concat_tables([*drawn, found])
                drawn = [best.take(pc.bottom_k_unstable(best, limit, ["draw"]))] if len(best) else []
    return _lines(run, drawn[0]), matches


def _label_filter(run: Run, label: str | None) -> pc.Expression:
    labels = load_language(run.settings.language).labels
    fitting = [name for name in labels if label is None or label.lower() in (name, *name.split("."))]
    if not fitting:
        raise VerbariumError(f"Unknown label {label!r}. Choose a tense, an aspect or one of: {', '.join(labels)}.")
    return pc.field("label").isin(fitting)


def _verb_filter(run: Run, verb: str | None) -> pc.Expression:
    if verb is None:
        return pc.scalar(True)
    verb = unicodedata.normalize("NFC", verb.strip())
    if "#" in verb:
        return pc.field("superlemma").isin(["#".join(sorted(verb.upper().split("#")))])
    lemma, _, marker = verb.lower().partition(" ")
    return pc.field("lemma").isin([lemma]) & (pc.field("reflexive") if marker else pc.scalar(True))


def _with_draws(verbs: pa.RecordBatch, seed: int) -> pa.Table:
    files = verbs["file"]
    draws = hash_strings(files.dictionary)[files.indices.to_numpy()]
    for name in PLACE_COLUMNS[1:]:
        draws = rehash(draws + verbs[name].to_numpy().astype(np.uint64), seed)
    return pa.table({name: verbs[name] for name in PLACE_COLUMNS} | {"file": files.cast(pa.string()), "draw": draws})


def _lines(run: Run, drawn: pa.Table) -> pa.Table:
    numbers = {file["name"]: at for at, file in enumerate(run.record["inputs"])}
    places = sorted((numbers[row["file"]], row["sentence"], row["position"]) for row in drawn.to_pylist())
    sentences = run.sentences([place[0] for place in places], [place[1] for place in places])
    lines = []
    for sentence, (_, _, position) in zip(sentences, places, strict=True):
        verb = next(verb for verb in sentence.verbs if verb.position == position)
        lines.append(
            {"file": sentence.file, "document": sentence.document, "sentence": sentence.number, "line": verb.line}
            | {"lemma": verb.lemma, "label": verb.label, "left": " ".join(sentence.words[: position - 1])}
            | {"verb": sentence.words[position - 1], "right": " ".join(sentence.words[position:])}
        )
    return pa.Table.from_pylist(lines)
