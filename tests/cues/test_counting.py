import random
from collections import Counter
from functools import partial

import numpy as np
import pyarrow as pa
import pytest
from hypothesis import given
from hypothesis import strategies as st

from verbarium.config import Settings
from verbarium.cues.texts import Text
from verbarium.engine.spark import Workers
from verbarium.files.bundles import read_table
from verbarium.files.location import Location
from verbarium.stages import ngrams


class InProcess:
    slots = 3

    def map(self, title, function, items):
        return list(map(function, items))


def counted(workers, folder, sentences, pieces, max_length, min_count):
    """Count sentences, three to a document, cut into pieces that ignore documents."""
    sources = []
    for places in np.array_split(np.arange(len(sentences), dtype=np.int32), pieces):
        encoded = pa.array([word for at in places for word in sentences[at]], pa.string()).dictionary_encode()
        starts = np.cumsum([0, *(len(sentences[at]) for at in places)])
        sources.append(partial(Text, encoded.indices.to_numpy(), starts, encoded.dictionary, places // 3))
    words = sum(map(len, sentences))
    files = ngrams.count_ngrams(workers, sources, words, Location.of(folder), max_length, min_count)
    rows = [row for file in files for row in read_table(file).to_pylist()]
    assert all(row["length"] == len(row["words"]) for row in rows)
    return sorted((tuple(row["words"]), row["frequency"], row["documents"]) for row in rows)


def plain_count(sentences, max_length, min_count):
    found = [
        (tuple(words[start : start + length]), at // 3)
        for at, words in enumerate(sentences)
        for length in range(1, max_length + 1)
        for start in range(len(words) - length + 1)
    ]
    frequency, documents = Counter(ngram for ngram, _ in found), Counter(ngram for ngram, _ in set(found))
    return sorted((ngram, count, documents[ngram]) for ngram, count in frequency.items() if count >= min_count)


@given(
    sentences=st.lists(st.lists(st.sampled_from(["a", "b", "ć", "a b"]), max_size=12), max_size=25),
    pieces=st.integers(1, 4),
    max_length=st.integers(1, 5),
    min_count=st.integers(1, 4),
)
def test_counts_equal_a_counter(tmp_path, monkeypatch, sentences, pieces, max_length, min_count):
    monkeypatch.setattr(ngrams, "WORDS_PER_BUCKET", 40)
    monkeypatch.setattr(ngrams, "WORDS_PER_PARTITION", 15)
    found = counted(InProcess(), tmp_path, sentences, pieces, max_length, min_count)
    assert found == plain_count(sentences, max_length, min_count)


@pytest.mark.parametrize("min_count", [1, 10, 300])
def test_counts_on_spark_equal_a_counter(spark, tmp_path, monkeypatch, min_count):
    monkeypatch.setattr(ngrams, "WORDS_PER_BUCKET", 30_000)
    monkeypatch.setattr(ngrams, "WORDS_PER_PARTITION", 20_000)
    rng = random.Random(1)
    sentences = [[f"w{int(rng.paretovariate(0.5))}" for _ in range(rng.randint(0, 25))] for _ in range(5000)]
    workers = Workers(Settings(), tmp_path / "log", Location.of(tmp_path))
    assert counted(workers, tmp_path, sentences, 5, 4, min_count) == plain_count(sentences, 4, min_count)
