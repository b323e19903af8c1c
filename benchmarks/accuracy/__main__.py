"""Score ``verbarium tag`` on UD treebanks with corrected tags, with machine tags, and as untagged text.

python -m benchmarks.accuracy pl_pdb-ud-test.conllu --language pl
"""

import csv
import subprocess
import tempfile
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import typer
from xopen import xopen

from benchmarks.accuracy import gold_english, gold_polish
from benchmarks.measuring import VERBARIUM, show
from verbarium.languages import load_language

Row = list[str]
# Tokens may be cut differently, so a verb is known by its sentence and its first letters.
LETTERS = 3
XPOS = {"pl": "nkjp", "en": "penn"}
PENN_TAGS = {
    **{"VerbForm=Ger": "VBG", "VerbForm=Part|Tense=Pres": "VBG", "VerbForm=Part": "VBN", "VerbForm=Inf": "VB"},
    **{"Tense=Past": "VBD", "Tense=Pres": "VBP"},
}


class Sentence(NamedTuple):
    text: str
    rows: list[Row]


class Verb(NamedTuple):
    sentence: int
    letters: str
    label: str
    lemma: str

    @classmethod
    def of(cls, sentence: int, form: str, label: str, lemma: str) -> "Verb":
        return cls(sentence, form.lower().lstrip("'’")[:LETTERS], label, lemma.lower())


def read_treebank(path: Path) -> Iterator[Sentence]:
    with xopen(path, "rt", encoding="utf-8") as source:
        for block in source.read().strip().split("\n\n"):
            lines = block.split("\n")
            text = next(line.removeprefix("# text = ") for line in lines if line.startswith("# text = "))
            yield Sentence(text, [row for row in (line.split("\t") for line in lines) if row[0].isdigit()])


def has_known_xpos(sentences: Sequence[Sentence], language: str) -> bool:
    tags = [row[4] for sentence in sentences for row in sentence.rows if row[3] == "VERB"]
    return 2 * sum(map(load_language(language).tagsets[XPOS[language]], tags)) > len(tags)


def with_penn_tag(row: Row) -> Row:
    """For a treebank with a tagset of its own: as much of Penn's as the gold rules read."""
    is_modal = row[3] == "AUX" and row[2] not in ("be", "have", "do", "get")
    found = (tag for features, tag in PENN_TAGS.items() if set(features.split("|")) <= set(row[5].split("|")))
    return [*row[:4], "MD" if is_modal else next(found, "_"), *row[5:]]


def gold_verbs(sentences: Sequence[Sentence], language: str) -> Iterator[Verb]:
    is_known = has_known_xpos(sentences, language)
    if language == "pl" and not is_known:
        raise typer.BadParameter("A Polish treebank needs NKJP tags as XPOS, as all of UD's have.")
    for number, (_, rows) in enumerate(sentences):
        if language == "pl":
            labelled = [verb[:3] for verb in gold_polish.gold_rows(rows)]
        else:
            lines = map("\t".join, rows if is_known else map(with_penn_tag, rows))
            labelled = list(gold_english.gold_rows(next(gold_english.read_sentences(lines))))
        yield from (Verb.of(number, rows[token - 1][1], label, lemma) for token, lemma, label in labelled)


def without_trees(sentences: Sequence[Sentence], language: str) -> list[str]:
    """CoNLL-U. Where XPOS is of no tagset that we read, UPOS and FEATS serve."""
    keeps_xpos = has_known_xpos(sentences, language)
    return [
        "\n".join("\t".join([*row[:4], row[4] if keeps_xpos else "_", row[5], *"____"]) for row in sentence.rows)
        for sentence in sentences
    ]


def machine_tagged(sentences: Sequence[Sentence], model: str) -> Iterator[Sentence]:
    """By the model's whole default pipeline, as a user would run it."""
    import spacy

    for doc in spacy.load(model).pipe(sentence.text for sentence in sentences):
        cells = ((word.text, word.lemma_, word.pos_, word.tag_, str(word.morph)) for word in doc if not word.is_space)
        yield Sentence(doc.text, [[str(at), *(cell or "_" for cell in row)] for at, row in enumerate(cells, 1)])


def tagged_verbs(blocks: Sequence[str], name: str, language: str) -> Iterator[Verb]:
    """What ``verbarium tag`` finds in a file of these blocks, one for each sentence."""
    sentence_of_line = [number for number, block in enumerate(blocks) for _ in range(block.count("\n") + 2)]
    with tempfile.TemporaryDirectory() as folder:
        (corpus := Path(folder, name)).write_text("".join(f"{block}\n\n" for block in blocks), "utf-8")
        output = subprocess.check_output([VERBARIUM, "tag", corpus, "--language", language], encoding="utf-8")
    for row in csv.DictReader(output.splitlines(), delimiter="\t"):
        yield Verb.of(sentence_of_line[int(row["line"]) - 1], row["form"], row["label"], row["lemma"])


def scores(found: Sequence[Verb], gold: Sequence[Verb]) -> tuple[int, float, float]:
    """The number of gold verbs, F1 of the label, and F1 of label and lemma."""
    unscored = {verb[:2] for verb in gold if verb.label == "ignore"}

    def counted(verbs: Sequence[Verb], fields: int) -> Counter:
        return Counter(verb[:fields] for verb in verbs if verb[:2] not in unscored)

    def f1(fields: int) -> float:
        ours, theirs = counted(found, fields), counted(gold, fields)
        return 2 * (ours & theirs).total() / max(ours.total() + theirs.total(), 1)

    return counted(gold, 3).total(), f1(3), f1(4)


def conditions(treebank: Path, language: str, model: str | None = None) -> dict[str, tuple[int, float, float]]:
    sentences = list(read_treebank(treebank))
    by_machine = list(machine_tagged(sentences, model or load_language(language).spacy.name))
    corpora = {
        "corrected tags": (without_trees(sentences, language), "corpus.conllu"),
        "machine tags": (without_trees(by_machine, language), "corpus.conllu"),
        "untagged": ([sentence.text for sentence in sentences], "corpus.txt"),
    }
    gold = list(gold_verbs(sentences, language))
    return {name: scores(list(tagged_verbs(*corpus, language)), gold) for name, corpus in corpora.items()}


def main(treebanks: list[Path], language: str = "pl", model: str | None = None) -> None:
    """--model names the spaCy model for the machine tags."""
    show("", "verbs", "F1", "with lemma")
    for treebank in treebanks:
        for condition, (verbs, *figures) in conditions(treebank, language, model).items():
            show(f"{treebank.name}, {condition}", str(verbs), *(f"{figure:.4f}" for figure in figures))


if __name__ == "__main__":
    typer.run(main)
