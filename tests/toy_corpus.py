"""Small Polish corpora in which every fact is known beforehand."""

import random
import re
from typing import NamedTuple

from verbarium.languages import load_language

PAIRS = [("robić", "zrobić"), ("pisać", "napisać"), ("czytać", "przeczytać"), ("otrzymywać", "otrzymać")]
NOUNS = [f"rzecz{a}{b}" for a in "abcdef" for b in "klmnop"] + ["a_b", "c#d", "PAST", "=x", "NA"]
# Settings that keep a test's training short.
QUICK = {"training.designs": ["all"], "ngrams.min_count": 2}


class Toy(NamedTuple):
    """A sentence with one verb in the past tense, which stands after ``place`` words."""

    context: list[str]
    place: int
    pair: tuple[str, str]
    perfective: bool

    @property
    def lemma(self):
        return self.pair[self.perfective]

    @property
    def label(self):
        return "past.perfective" if self.perfective else "past.imperfective"

    def lines(self):
        rows = [(word, word, "subst:sg:nom:f") for word in self.context]
        aspect = "perf" if self.perfective else "imperf"
        rows.insert(self.place, (self.lemma[:-1] + "ł", self.lemma, f"praet:sg:m1:{aspect}"))
        return sentence_lines([*rows, (".", ".", "interp")])


def sentence_lines(rows):
    return ["<s>", *(f"{word}\t{lemma}\tX\t{tag}\t1" for word, lemma, tag in rows), "</s>"]


def toys(count, seed=0, adverb_decides=False):
    """Sentences whose aspect a coin picks. An adverb gives it away only if asked to."""
    rng = random.Random(seed)
    sentences = []
    for _ in range(count):
        perfective = rng.random() < 0.5
        context = rng.choices(NOUNS, [1 / (rank + 1) for rank in range(len(NOUNS))], k=rng.randint(3, 9))
        context.append("nagle" if (perfective if adverb_decides else rng.random() < 0.5) else "często")
        sentences.append(Toy(context, rng.randint(0, len(context)), rng.choice(PAIRS), perfective))
    return sentences


def write_vertical(path, sentences, per_document=25):
    lines = []
    for start in range(0, len(sentences), per_document):
        lines.append(f'<doc id="{path.stem}-{start // per_document}">')
        lines += [line for sentence in sentences[start : start + per_document] for line in sentence.lines()]
        lines.append("</doc>")
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("\n".join(lines) + "\n", "utf-8")
    return path


def contents(out, *folders):
    """The bytes of every file in these folders of a run."""
    files = (path for folder in folders for path in sorted((out / folder).rglob("*")) if path.is_file())
    return {str(path.relative_to(out)): path.read_bytes() for path in files}


def sample_as_text(language):
    """The bundled sample's words, as paragraphs of five sentences."""
    sample = (load_language(language).files / "sample.vert").read_text("utf-8")
    sentences = []
    for block in re.findall(r"<s[ >].*?</s>", sample, re.DOTALL):
        rows = [line.split("\t") for line in block.split("\n") if "\t" in line]
        glued = (row[0] if row[3].startswith("aglt") or row[0] in ".,?!:;" else f" {row[0]}" for row in rows)
        sentences.append("".join(glued).strip())
    return [" ".join(sentences[start : start + 5]) for start in range(0, len(sentences), 5)]
