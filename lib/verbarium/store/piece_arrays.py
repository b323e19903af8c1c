"""A tagged batch of the corpus, and how it is stored."""

import numpy as np
import pyarrow as pa

from verbarium.compute.jit import kernel
from verbarium.corpus.tokens import Tokens
from verbarium.cues.contexts import Sentences
from verbarium.languages.base import Tagging

Arrays = dict[str, pa.Array]
DOCUMENT_ARRAYS = ("document_starts", "document_headers")


def verb_arrays(tokens: Tokens, tagging: Tagging) -> Arrays:
    """A column for each fact about the verbs, and the documents. ``sentence`` and ``line`` count from 0."""
    verbs = tagging.verbs
    sentence, words = _locate(verbs.token, tokens.sentence_starts, tagging.words)
    numbers = {
        "sentence": sentence,
        "position": verbs.token - tokens.sentence_starts[sentence] + 1,
        "line": tokens.lines[verbs.token],
        "sentence_words": words,
        "label": verbs.label,
        "reflexive": verbs.reflexive.astype(bool),
        "document_starts": tokens.document_starts,
    }
    return {name: pa.array(column) for name, column in numbers.items()} | {
        "form": verbs.form,
        "lemma": verbs.lemma,
        "superlemma": verbs.superlemma,
        "cell": verbs.cell,
        "members": pa.ListArray.from_arrays(verbs.member_starts, verbs.members),
        "document_headers": tokens.document_headers,
    }


def verb_table(arrays: Arrays) -> pa.Table:
    return pa.table({name: column for name, column in arrays.items() if name not in DOCUMENT_ARRAYS})


def token_arrays(tokens: Tokens, tagging: Tagging) -> Arrays:
    """Tokens of one type nearly always spell one word, so words are stored by type, with the exceptions."""
    usual, unusual = _usual_words(tokens.types, tagging.words, len(tokens.word))
    numbers = {
        "types": tokens.types,
        "sentence_starts": tokens.sentence_starts,
        "usual_words": usual,
        "unusual_tokens": unusual,
        "unusual_words": tagging.words[unusual],
    }
    spellings = tagging.spellings
    as_written = spellings[: len(tokens.word)].equals(tokens.word)
    return {name: pa.array(column) for name, column in numbers.items()} | {
        "word": tokens.word,
        "lemma": tokens.lemma,
        "tag": tokens.tag,
        "spellings_as_written": pa.array([as_written]),
        "spellings": spellings[len(tokens.word) :] if as_written else spellings,
    }


def sentences_of(arrays: Arrays) -> Sentences:
    words = arrays["usual_words"].to_numpy().take(arrays["types"].to_numpy())
    words[arrays["unusual_tokens"].to_numpy()] = arrays["unusual_words"].to_numpy()
    spellings = arrays["spellings"]
    if arrays["spellings_as_written"][0].as_py():
        spellings = pa.concat_arrays([arrays["word"], spellings])
    return Sentences(words, arrays["sentence_starts"].to_numpy(), spellings)


@kernel
def _locate(verbs: np.ndarray, starts: np.ndarray, words: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Each verb's sentence, and how many words that has."""
    sentences = np.empty(len(verbs), np.int32)
    lengths = np.empty(len(verbs), np.int32)
    sentence, length = -1, 0
    for i, verb in enumerate(verbs):
        if verb >= starts[sentence + 1]:
            while verb >= starts[sentence + 1]:
                sentence += 1
            length = 0
            for token in range(starts[sentence], starts[sentence + 1]):
                length += words[token] >= 0
        sentences[i], lengths[i] = sentence, length
    return sentences, lengths


@kernel
def _usual_words(types: np.ndarray, words: np.ndarray, type_count: int) -> tuple[np.ndarray, np.ndarray]:
    usual = np.zeros(type_count, np.int32)
    for token in range(len(types)):
        usual[types[token]] = words[token]
    unusual = np.empty(len(types) + 1, np.int32)
    count = 0
    for token in range(len(types)):
        unusual[count] = token
        count += usual[types[token]] != words[token]
    return usual, unusual[:count]
