from collections import Counter

import numpy as np
import pyarrow as pa
from hypothesis import given
from hypothesis import strategies as st

from verbarium.cues.coding import Coder
from verbarium.cues.contexts import Sentences
from verbarium.cues.names import ngram_names, ngram_words
from verbarium.cues.vocabulary import NGRAM_COUNTS, cue_table, most_frequent

WORDS = ["a", "b", "PAST", "PAST%", "a#b", "_", "%5F", "ż"]
phrases = st.lists(st.sampled_from(WORDS), min_size=1, max_size=4).map(tuple)


def counts_table(counts):
    rows = [{"length": len(words), "words": words, "frequency": n, "documents": n} for words, n in counts.items()]
    return pa.Table.from_pylist(rows, NGRAM_COUNTS)


@given(st.lists(st.text(min_size=1), min_size=1, max_size=4))
def test_a_name_is_one_cue_to_pyndl_and_gives_its_words_back(words):
    (name,) = ngram_names(pa.array([words])).to_pylist()
    assert not set(name) & set("_\t\r\n")
    assert ngram_words(name) == words


@given(st.sets(phrases, max_size=30), st.lists(st.lists(st.integers(-1, len(WORDS) - 1), min_size=1), min_size=1))
def test_a_context_gets_each_listed_ngram_once_across_the_gap(listed, sentences):
    vocabulary = most_frequent([counts_table(dict.fromkeys(listed, 1))], 100, 1)
    cues, _ = cue_table(vocabulary, "lemma", {"PAST": 1}, {"past.simple": 1})
    names = cues["name"].to_pylist()
    assert len(set(names)) == len(names)

    starts = np.cumsum([0, *map(len, sentences)])
    middles = pa.array([[start + len(words) // 2] for start, words in zip(starts, sentences, strict=False)])
    positions = np.diff(starts) // 2 + 1
    text, _ = Sentences(np.concatenate(sentences), starts, pa.array(WORDS)).contexts(
        np.arange(len(sentences)), positions, middles, None
    )
    for words, codes in zip(sentences, Coder(cues, "lemma").ngrams(text).to_pylist(), strict=True):
        context = [WORDS[word] for at, word in enumerate(words) if word >= 0 and at != len(words) // 2]
        present = {tuple(context[at : at + n]) for n in range(1, 5) for at in range(len(context))}
        assert Counter(tuple(ngram_words(names[code])) for code in codes) == Counter(present & listed)


@given(st.lists(st.booleans(), min_size=1, max_size=40), st.integers(1, 12), st.data())
def test_a_long_context_is_the_words_nearest_the_verb(is_word, most, data):
    verb, auxiliary = (data.draw(st.integers(0, len(is_word) - 1)) for _ in range(2))
    sentences = Sentences(
        np.where(is_word, np.arange(len(is_word)), -1), np.array([0, len(is_word)]), pa.array(map(str, range(40)))
    )
    text, cut = sentences.contexts(np.array([0]), np.array([verb + 1]), pa.array([[verb, auxiliary]]), most)
    words = [at for at, wanted in enumerate(is_word) if wanted and at not in (verb, auxiliary)]
    nearest = sorted(words, key=lambda at: (sum(min(at, verb) < other < max(at, verb) for other in words), at))[:most]
    assert text.spellings.take(text.words).to_pylist() == list(map(str, sorted(nearest)))
    assert cut.tolist() == [len(words) > most]


def test_the_vocabulary_keeps_the_top_of_each_length_and_settles_ties_by_spelling():
    first, second = {("c",): 5, ("b",): 3, ("x", "y"): 2}, {("a",): 3, ("d",): 1}
    kept = most_frequent([counts_table(first), counts_table(second)], 2, 2)
    assert kept["ngram"].to_pylist() == ["c", "a", "x#y"]
