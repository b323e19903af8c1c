"""Reading each corpus format on one core, and BNC-style XML beside NLTK's reader. Times are CPU times."""

import tempfile
import time
from collections.abc import Iterator
from functools import partial
from itertools import pairwise
from pathlib import Path

import nltk
import typer
from nltk.corpus.reader.bnc import BNCCorpusReader

from benchmarks.generate import generate
from benchmarks.measuring import show
from benchmarks.timing import timed
from verbarium.config import CorpusSettings
from verbarium.corpus.chunks import read_range, stream_chunks
from verbarium.corpus.files import list_files
from verbarium.corpus.head import find_layout
from verbarium.corpus.reading import parse
from verbarium.corpus.tokens import Tokens
from verbarium.languages import load_language

Sentence = list[tuple[str, str, str]]
BNC_SENTENCES_IN_A_FILE = 1500
# For each format: how a file, a sentence and a token are written.
TEMPLATES = {
    "conllu": ("{}", "{}\n", "{number}\t{word}\t{lemma}\tX\t{tag}\t_\t0\tdep\t_\t_\n"),
    "tei": ("<TEI><text>{}</text></TEI>", "<s>\n{}</s>\n", '<w lemma="{lemma}" msd="{tag}">{word}</w>\n'),
    "ccl": (
        "<chunkList><chunk>{}</chunk></chunkList>",
        "<sentence>\n{}</sentence>\n",
        '<tok>\n<orth>{word}</orth>\n<lex disamb="1"><base>{lemma}</base><ctag>{tag}</ctag></lex>\n</tok>\n',
    ),
    "bnc": (
        '<bncDoc xml:id="A"><teiHeader></teiHeader>\n<wtext type="OTHERPUB"><p>\n{}</p></wtext></bncDoc>',
        '<s n="1">{}</s>\n',
        '<w c5="{tag}" hw="{lemma}" pos="SUBST">{word} </w>',
    ),
}
TEMPLATES["xces"] = (
    "<cesAna><chunkList>{}</chunkList></cesAna>",
    '<chunk type="s">\n{}</chunk>\n',
    TEMPLATES["ccl"][2],
)


def batches(path: Path, language: str) -> Iterator[Tokens]:
    """As the extract stage reads them."""
    settings = CorpusSettings()
    for file in list_files([str(path)]):
        layout, size = find_layout(file, settings, load_language(language).tagsets), settings.piece_bytes
        ranges = (read_range(file, layout, start, start + size) for start in range(0, file.size, size))
        for chunk in ranges if layout.splittable else stream_chunks(file, layout, size):
            yield parse(chunk, layout)


def sentences_of(path: Path, language: str) -> list[Sentence]:
    sentences = []
    for tokens in batches(path, language):
        types = list(zip(tokens.word.to_pylist(), tokens.lemma.to_pylist(), tokens.tag.to_pylist(), strict=True))
        rows = [types[number] for number in tokens.types.tolist()]
        sentences += [rows[start:end] for start, end in pairwise(tokens.sentence_starts.tolist())]
    return sentences


def write(path: Path, sentences: list[Sentence], format: str) -> None:
    whole, sentence, token = TEMPLATES[format]
    written = (
        "".join(token.format(number=n, word=word, lemma=lemma, tag=tag) for n, (word, lemma, tag) in enumerate(rows, 1))
        for rows in sentences
    )
    path.write_text(whole.format("".join(map(sentence.format, written))), "utf-8")


def report(name: str, path: Path, language: str) -> float:
    next(batches(path, language))
    seconds, tokens = timed(lambda: sum(map(len, batches(path, language))), time.process_time)
    show(name, tokens / 1e6, sum(file.size for file in list_files([str(path)])) / 1e6, 1e9 * seconds / tokens)
    return seconds


def nltk_sentences(folder: Path, lazy: bool) -> list[list[tuple[str, str]]]:
    reader = BNCCorpusReader(str(folder), r".*\.xml", lazy=lazy)
    return [sentence for name in reader.fileids() for sentence in reader.tagged_sents(name, c5=True)]


def compare_bnc(folder: Path, tokens: int) -> None:
    generate(folder / "en.vert", tokens, "en")
    sentences, texts = sentences_of(folder / "en.vert", "en"), folder / "bnc"
    texts.mkdir()
    for first in range(0, len(sentences), BNC_SENTENCES_IN_A_FILE):
        write(texts / f"{first:09}.xml", sentences[first : first + BNC_SENTENCES_IN_A_FILE], "bnc")
    assert sentences_of(texts, "en") == sentences
    ours = report("bnc, many files", texts, "en")
    nltk.data.path.append(str(texts))
    for lazy in (False, True):
        seconds, theirs = timed(partial(nltk_sentences, texts, lazy), time.process_time)
        assert theirs == [[(word, tag) for word, _, tag in sentence] for sentence in sentences]
        count = sum(map(len, theirs))
        show(f"NLTK BNCCorpusReader, lazy={lazy}", count / 1e6, "", 1e9 * seconds / count, seconds / ours)


def main(tokens: int = 10_000_000, other_tokens: int = 1_000_000) -> None:
    """Verticals have TOKENS, and the other formats OTHER_TOKENS."""
    show("", "M tokens", "MB", "ns/token", "x ours")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for ending in ("vert", "vert.zst", "vert.gz"):
            generate(folder / f"pl.{ending}", tokens)
            report(ending, folder / f"pl.{ending}", "pl")
        generate(folder / "small.vert", other_tokens)
        sentences = sentences_of(folder / "small.vert", "pl")
        for format in ("conllu", "tei", "xces", "ccl"):
            write(folder / format, sentences, format)
            assert sentences_of(folder / format, "pl") == sentences
            report(format, folder / format, "pl")
        compare_bnc(folder, other_tokens)


if __name__ == "__main__":
    typer.run(main)
