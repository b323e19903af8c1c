import numpy as np
import pyarrow as pa

from verbarium.compute.arrays import offsets_of
from verbarium.corpus.tokens import Tokens


def tokens_of(sentences):
    """A batch from sentences of ``(word, lemma, tag)``."""
    kept = [sentence for sentence in sentences if sentence]
    rows = [row for sentence in kept for row in sentence]
    word, lemma, tag = (pa.array([row[column] for row in rows], pa.string()) for column in range(3))
    order = np.arange(len(rows), dtype=np.int32)
    starts = offsets_of(np.array([len(sentence) for sentence in kept], np.int32), np.int32)
    return Tokens(order, word, lemma, tag.dictionary_encode(), starts, order, len(rows))
