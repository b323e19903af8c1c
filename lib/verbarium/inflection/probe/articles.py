"""A seeded sample of a corpus's articles, each with the text before it."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from verbarium.compute.arrays import as_mask
from verbarium.compute.hashing import rehash
from verbarium.corpus.tokens import Tokens

ARTICLES = ("the", "a", "an")
DETERMINER_TAG = r"^(DT|AT0?|DET)\b"
JOINS_LEFT = re.compile(r"[.,;:!?%)\]}”’]+|-|n['’]t|['’](s|re|ve|ll|d|m)", re.IGNORECASE)
JOINS_RIGHT = re.compile(r"[(\[{“‘$-]")


@dataclass(frozen=True)
class Article:
    words: Sequence[str]
    """The tokens before it in its document, then itself."""
    document: int
    line: int

    @property
    def label(self) -> str:
        return self.words[-1].lower()

    def text(self) -> tuple[str, list[int]]:
        """The tokens as running text, and where each word's last character is, from the article backwards.

        Punctuation stays in the text and is no word.
        """
        text, ends, previous = "", [], ""
        for word in self.words:
            text += word if JOINS_LEFT.fullmatch(word) or JOINS_RIGHT.fullmatch(previous) else f" {word}"
            previous = word
            if any(map(str.isalnum, word)):
                ends.append(len(text) - 1)
        return text, ends[::-1]


@dataclass(frozen=True)
class Sample:
    articles: list[Article]
    found: int
    """All the corpus's articles."""
    eligible: int
    """Those with enough of their document before them."""


def _are_articles(tokens: Tokens) -> np.ndarray:
    spelt = pc.is_in(pc.utf8_lower(tokens.word), pa.array(ARTICLES))
    tagged = pc.match_substring_regex(tokens.tag.dictionary, DETERMINER_TAG).take(tokens.tag.indices)
    return as_mask(pc.and_(spelt, tagged))[tokens.types]


def _documents(batches: Iterable[tuple[int, Tokens]]) -> Iterator[tuple[int, Tokens, np.ndarray, int]]:
    """Each batch with the places where documents open, and how many opened before it. A file opens one too."""
    opened = 0
    for lines, tokens in batches:
        starts = tokens.sentence_starts[tokens.document_starts]
        starts = np.union1d(starts, [0]) if lines == 0 else np.unique(starts)
        yield lines, tokens, starts, opened
        opened += len(starts)


def sample_articles(batches: Iterable[tuple[int, Tokens]], count: int, context: int, seed: int = 1) -> Sample:
    """Up to ``count`` articles that have ``context`` tokens of their document before them, in corpus order.

    ``batches`` gives each batch after the number of its file's lines before it.
    """
    kept: list[tuple[int, int, Article]] = []
    carried: list[str] = []
    found = eligible = 0
    for lines, tokens, starts, opened in _documents(batches):
        # Entry 0 is where the document that continues from the batch before began, as far as is remembered.
        begins = np.concatenate([[-len(carried)], starts])
        places = np.flatnonzero(_are_articles(tokens))
        found += len(places)
        documents = np.searchsorted(starts, places, side="right")
        ready = places - begins[documents] >= context
        places, documents = places[ready], documents[ready]
        keys = rehash(np.arange(eligible, eligible + len(places), dtype=np.uint64), seed)
        hopeful = np.argsort(keys)[:count]
        for at in (hopeful[keys[hopeful] < kept[-1][0]] if len(kept) == count else hopeful).tolist():
            words = _words(tokens, carried, places[at] - context, places[at] + 1)
            article = Article(words, opened + int(documents[at]), lines + int(tokens.lines[places[at]]) + 1)
            kept.append((int(keys[at]), eligible + at, article))
        kept = sorted(kept)[:count]
        eligible += len(places)
        carried = _words(tokens, carried, max(begins[-1], len(tokens) - context), len(tokens))
    return Sample([article for _, _, article in sorted(kept, key=lambda entry: entry[1])], found, eligible)


def _words(tokens: Tokens, carried: list[str], start: int, end: int) -> list[str]:
    """A negative ``start`` reaches back into the words carried over from earlier batches."""
    return (carried[start:] if start < 0 else []) + tokens.word.take(tokens.types[max(start, 0) : end]).to_pylist()
