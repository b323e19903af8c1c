"""Concordance lines for a verb or a label."""

import unicodedata

import pyarrow as pa
import pyarrow.compute as pc

from verbarium.errors import VerbariumError
from verbarium.languages import load_language
from verbarium.runs.results import Run
from verbarium.store.piece import Sentence, Verb
from verbarium.tools.verb_samples import file_numbers, sample_verbs


def concordance(run: Run, verb: str | None, label: str | None, limit: int) -> tuple[pa.Table, int]:
    """A seeded random sample of the matching verbs, in corpus order, and how many match.

    ``verb`` is a lemma, a lemma with its reflexive marker, or a superlemma. ``label`` is a label, a tense or an aspect.
    """
    wanted = _label_filter(run, label) & _verb_filter(run, verb)
    matches = pc.sum(run.verb_counts.filter(wanted)["count"]).as_py()
    if not matches:
        raise VerbariumError("No verb fits. tables/verb_counts.tsv lists the lemmas with their labels.")
    drawn, numbers = sample_verbs(run, wanted, limit, run.settings.seed), file_numbers(run)
    drawn.sort(key=lambda each: (numbers[each[0].file], each[0].number, each[1].position))
    return pa.Table.from_pylist([_line(*each) for each in drawn]), matches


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


def _line(sentence: Sentence, verb: Verb) -> dict[str, object]:
    return (
        {"file": sentence.file, "document": sentence.document, "sentence": sentence.number, "line": verb.line}
        | {"lemma": verb.lemma, "label": verb.label, "left": " ".join(sentence.words[: verb.position - 1])}
        | {"verb": sentence.words[verb.position - 1], "right": " ".join(sentence.words[verb.position :])}
    )
