"""Reading a store of format 1 as one of today's. Its files are never changed.

Its pieces hold words as that run's contexts spelt them, so no context setting applies to them any more.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

import numpy as np
import pyarrow as pa

from verbarium.compute.arrays import Arrays
from verbarium.compute.hashing import hash_sentences, hash_strings, mix
from verbarium.compute.jit import kernel
from verbarium.config import ContextSettings
from verbarium.cues.contexts import Sentences
from verbarium.languages.classes import coded
from verbarium.languages.conventions import Conventions
from verbarium.store import corrections
from verbarium.store.piece_arrays import PUNCTUATION, WORD


def with_checksums(fields: dict[str, Any]) -> dict[str, Any]:
    return {"checksums" if name == "seals" else name: value for name, value in fields.items()}


def summary_fields(fields: dict[str, Any]) -> dict[str, Any]:
    fields = with_checksums(fields)
    del fields["signature"]
    left_out = fields.pop("tokens_left_out")
    return fields | {"token_kinds": left_out, "format": 1}


def conventions(usual: Conventions) -> Conventions:
    return replace(usual, context=ContextSettings(), speller=None)


def bundle(kind: str, read: Callable[[str], Arrays]) -> Arrays:
    return _tokens(read("tokens")) if kind == "tokens" else _verbs(read("verbs"), read("tokens"))


def _verbs(verbs: Arrays, tokens: Arrays) -> Arrays:
    main_verbs = tokens["sentence_starts"].take(verbs["sentence"]).to_numpy() + verbs["position"].to_numpy() - 1
    types, starts = tokens["types"].to_numpy(), tokens["sentence_starts"].to_numpy()
    sentence_hash, offset = hash_sentences(tokens["word"], types, starts, main_verbs)
    return verbs | {
        "sentence_hash": pa.array(sentence_hash),
        "offset": pa.array(offset),
        **corrections.as_arrays(corrections.NO_CORRECTIONS),
        "correction": coded(pa.array([""]), np.zeros(len(main_verbs), np.int8)),
        "plain_words": verbs["sentence_words"],
        "mixed_words": pa.array(np.zeros(len(main_verbs), np.int32)),
        "tag": tokens["tag"].take(tokens["types"].take(main_verbs)),
    }


def _tokens(tokens: Arrays) -> Arrays:
    """Format 1 gives each token its spelling in contexts, or none. Those spellings become further types."""
    words = tokens["usual_words"].to_numpy().take(tokens["types"].to_numpy())
    words[tokens["unusual_tokens"].to_numpy()] = tokens["unusual_words"].to_numpy()
    as_written = [tokens["word"]] * tokens["spellings_as_written"][0].as_py()
    spellings = pa.concat_arrays([*as_written, tokens["spellings"], pa.array([""])])
    kinds = np.full(len(tokens["word"]) + len(spellings), WORD, np.uint8)
    kinds[-1] = PUNCTUATION
    none = pa.array([], pa.int32())
    return tokens | {
        "type_kinds": pa.array(kinds),
        "reread_tokens": pa.array(np.arange(len(words), dtype=np.int32)),
        "reread_types": pa.array(len(tokens["word"]) + words % np.int32(len(spellings))),
        "odd_verbs": none,
        "verb_types": none,
        "further_words": spellings,
        "verb_lemmas": pa.array([], pa.string()).dictionary_encode(),
    }


def sentence_hashes(sentences: Sentences, chosen: np.ndarray) -> np.ndarray:
    """The hashes that events of format 1 hold, and were split by: of the words that contexts keep."""
    text = sentences.text(chosen)
    return _hash_runs(hash_strings(text.spellings).take(text.words), text.starts)


@kernel
def _hash_runs(word_hashes: np.ndarray, starts: np.ndarray) -> np.ndarray:
    hashes = np.zeros(len(starts) - 1, np.uint64)
    for run in range(len(hashes)):
        for word_hash in word_hashes[starts[run] : starts[run + 1]]:
            hashes[run] = mix(hashes[run], word_hash)
    return hashes
