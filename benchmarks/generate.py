"""Generate an Araneum-style vertical of any size, whose vocabulary keeps growing as real text's does.

python -m benchmarks.generate corpus.vert --tokens 50000000
"""

import secrets
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import typer
from xopen import xopen

from benchmarks.grammars import GRAMMARS, Grammar
from verbarium.compute.arrays import string_buffers
from verbarium.compute.hashing import mix
from verbarium.compute.jit import inlined, kernel

TOKENS_IN_A_BLOCK = 1_000_000
MOST_BYTES_IN_A_TOKEN = 80
DRAWS = 1 << 22
COMMON_FORMS = 30_000
TAIL_EXPONENT = 0.7
FUNCTION_WORD_SHARE = 0.33
COLLOCATION_SHARE = 0.3
GENRES = ("news", "blog", "forum", "fiction")
OPEN, CLOSE, COMMA, STOP, TAB, END_DOCUMENT = range(6)


class Stock(NamedTuple):
    """Every string that text is assembled from, and where each kind begins among them."""

    offsets: np.ndarray
    data: np.ndarray
    tokens: np.ndarray
    function_draws: np.ndarray
    verb_draws: np.ndarray
    syllables: tuple[int, int]
    endings: tuple[int, int]
    headers: tuple[int, int]


def stock_of(grammar: Grammar) -> Stock:
    strings = ["<s>\n", "</s>\n", grammar.comma, grammar.stop, "\t", "</p>\n</doc>\n"]

    def add(more: Iterable[str]) -> tuple[int, int]:
        first = len(strings)
        strings.extend(more)
        return first, len(strings) - first

    def draws(more: Iterable[str], weights: np.ndarray) -> np.ndarray:
        spots = (np.arange(DRAWS) + 0.5) / DRAWS * weights.sum()
        return (add(more)[0] + np.searchsorted(np.cumsum(weights), spots)).astype(np.int32)

    function_draws = draws(grammar.function_words, 1 / (np.arange(len(grammar.function_words)) + 2))
    verb_draws = draws(grammar.verb_groups, np.array(list(grammar.verb_groups.values())))
    syllables, endings = add(grammar.syllables), add(part for ending in grammar.endings for part in ending)
    attributes = (f'" genre="{genre}" year="{year}">\n<p>\n' for genre in GENRES for year in range(2010, 2020))
    headers = add(['<doc id="', *attributes])
    tokens = np.array([string.count("\t1\n") for string in strings])
    return Stock(*string_buffers(pa.array(strings)), tokens, function_draws, verb_draws, syllables, endings, headers)


@kernel
def _put(stock: Stock, string: int, text: np.ndarray, at: int) -> int:
    for byte in range(stock.offsets[string], stock.offsets[string + 1]):
        text[at] = stock.data[byte]
        at += 1
    return at


@kernel
def _put_stem(stock: Stock, number: int, text: np.ndarray, at: int) -> int:
    first, count = stock.syllables
    number += count
    while number:
        at = _put(stock, first + number % count, text, at)
        number //= count
    return at


@inlined
def _uniform(state: np.uint64, draw: int) -> float:
    return (mix(state, np.uint64(draw)) >> np.uint64(11)) / 2.0**53


@kernel
def _put_word(stock: Stock, state: np.uint64, text: np.ndarray, at: int) -> tuple[int, int]:
    """Write a function word, or a form whose rank follows Zipf's law and then a steeper, endless tail."""
    if _uniform(state, 1) < FUNCTION_WORD_SHARE:
        word = stock.function_draws[int(_uniform(state, 2) * DRAWS)]
        return _put(stock, word, text, at), -word
    if _uniform(state, 2) < 0.75:
        rank = int(20 * (COMMON_FORMS / 20) ** _uniform(state, 3))
    else:
        rank = int(min(COMMON_FORMS * (1 - _uniform(state, 3)) ** (-1 / TAIL_EXPONENT), 1e12))
    first, count = stock.endings
    reading = 2 * (rank % (count // 4)) + (_uniform(state, 4) < 0.15)
    at = _put(stock, first + 2 * reading, text, _put_stem(stock, rank // 3, text, at))
    at = _put_stem(stock, rank // 3, text, _put(stock, TAB, text, at))
    return _put(stock, first + 2 * reading + 1, text, at), rank


@kernel
def _put_clause(stock: Stock, state: np.uint64, text: np.ndarray, at: int) -> tuple[int, int]:
    length = 2 + int(_uniform(state, 0) * 11)
    verb_place = int(_uniform(state, 1) * length * 1.1)
    tokens, previous = length, 0
    for place in range(length):
        state = mix(state, np.uint64(place))
        if place == verb_place:
            previous = stock.verb_draws[int(_uniform(state, 0) * DRAWS)]
            at = _put(stock, previous, text, at)
            tokens += stock.tokens[previous] - 1
        else:
            # Each word has a few favourite successors, which makes some long n-grams frequent.
            favourite = mix(np.uint64(previous), np.uint64(_uniform(state, 5) * 3))
            at, previous = _put_word(stock, favourite if _uniform(state, 0) < COLLOCATION_SHARE else state, text, at)
    return at, tokens


@kernel
def _block(stock: Stock, seed: np.uint64, block: int, wanted: int) -> np.ndarray:
    text = np.empty((wanted + 1000) * MOST_BYTES_IN_A_TOKEN, np.uint8)
    state = mix(mix(seed, np.uint64(0)), np.uint64(block))
    at = tokens = 0
    while tokens < wanted:
        at = _put_stem(stock, block * TOKENS_IN_A_BLOCK + tokens, text, _put(stock, stock.headers[0], text, at))
        at = _put(stock, stock.headers[0] + 1 + int(_uniform(state, 7) * (stock.headers[1] - 1)), text, at)
        document_end = min(tokens + 50 + int(_uniform(state, 8) * 800), wanted)
        while tokens < document_end:
            at = _put(stock, OPEN, text, at)
            for clause in range(int(_uniform(state, 9) * 3), -1, -1):
                state = mix(state, np.uint64(tokens))
                at, length = _put_clause(stock, state, text, at)
                at = _put(stock, COMMA if clause else STOP, text, at)
                tokens += length + 1
            at = _put(stock, CLOSE, text, at)
        at = _put(stock, END_DOCUMENT, text, at)
    return text[:at]


def generate(path: Path, tokens: int = 50_000_000, language: str = "pl", seed: int | None = None) -> None:
    """Write about so many tokens. The name's ending chooses any compression; without a seed, a fresh one is drawn."""
    seed = secrets.randbits(32) if seed is None else seed
    stock = stock_of(GRAMMARS[language](np.random.default_rng(seed)))
    sizes = [min(TOKENS_IN_A_BLOCK, tokens - start) for start in range(0, tokens, TOKENS_IN_A_BLOCK)]
    with xopen(path, "wb", threads=0) as sink, ThreadPoolExecutor(2) as threads:
        for first in range(0, len(sizes), 8):
            blocks = range(first, min(first + 8, len(sizes)))
            for text in threads.map(lambda block: _block(stock, np.uint64(seed), block, sizes[block]), blocks):
                sink.write(text.data)


if __name__ == "__main__":
    typer.run(generate)
