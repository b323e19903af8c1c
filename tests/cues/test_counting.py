import random
from collections import Counter

import numpy as np
import pyarrow as pa
from hypothesis import given
from hypothesis import strategies as st

from tests.sessions import users_session
from verbarium.config import Settings
from verbarium.cues import counting
from verbarium.cues.texts import Text
from verbarium.engine.choice import choose_engine
from verbarium.files.bundles import read_table
from verbarium.files.location import Location
from verbarium.parallel import ScratchFolders


def counted(folder, sentences, pieces, max_length, min_count):
    """Count sentences, three to a document, cut into pieces that ignore documents."""
    texts = []
    for places in np.array_split(np.arange(len(sentences), dtype=np.int32), pieces):
        encoded = pa.array([word for at in places for word in sentences[at]], pa.string()).dictionary_encode()
        starts = np.cumsum([0, *(len(sentences[at]) for at in places)])
        texts.append(Text(encoded.indices.to_numpy(), starts, encoded.dictionary, places // 3))
    with choose_engine(Settings(), ScratchFolders(folder, Location.of(folder)), tokens=0) as engine:
        counter = counting.NgramCounter(lambda text: text, engine.scratch, max_length, min_count)
        files = counter.count(engine, texts, sum(map(len, sentences)))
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
    monkeypatch.setattr(counting, "WORDS_PER_BUCKET", 40)
    monkeypatch.setattr(counting, "WORDS_PER_PARTITION", 15)
    found = counted(tmp_path, sentences, pieces, max_length, min_count)
    assert found == plain_count(sentences, max_length, min_count)


def test_words_that_share_a_hash_stay_apart(tmp_path, monkeypatch):
    monkeypatch.setattr(counting, "hash_strings", lambda words: np.zeros(len(words), np.uint64))
    sentences = [list("abcab"), list("cabd"), list("eab")]
    assert counted(tmp_path, sentences, 2, 3, 2) == plain_count(sentences, 3, 2)


def test_word_numbers_may_need_more_than_16_bits(tmp_path):
    sentences = [[f"w{number}" for number in range(start, start + 7)] for start in range(0, 70_000, 5)]
    assert counted(tmp_path, sentences, 2, 3, 1) == plain_count(sentences, 3, 1)


def test_counts_on_spark_equal_a_counter(tmp_path, monkeypatch):
    monkeypatch.setattr(counting, "WORDS_PER_BUCKET", 30_000)
    monkeypatch.setattr(counting, "WORDS_PER_PARTITION", 20_000)
    rng = random.Random(1)
    sentences = [[f"w{int(rng.paretovariate(0.5))}" for _ in range(rng.randint(0, 25))] for _ in range(5000)]
    with users_session():
        for min_count in (1, 10, 300):
            assert counted(tmp_path, sentences, 5, 4, min_count) == plain_count(sentences, 4, min_count)
