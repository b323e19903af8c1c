"""The English tagger: from a batch of tokens to its labelled verb groups."""

from functools import cache, lru_cache
from importlib.metadata import version

import numpy as np
import pyarrow as pa

from verbarium.corpus.tokens import Tokens
from verbarium.languages.base import Tagging, Verbs, Words
from verbarium.languages.classes import Endings, coded
from verbarium.languages.english import flags as f
from verbarium.languages.english.labels import AUXILIARY, REASONS
from verbarium.languages.english.lemmas import verb_lemmas
from verbarium.languages.english.tagsets import TAGSETS
from verbarium.languages.english.verdicts import label_verbs
from verbarium.languages.english.words import LEMMAS, LISTED_WORDS, refined

CELLS = {
    "infinitive": f.INFINITIVE,
    "present.participle": f.ING,
    "past.participle": f.PARTICIPLE,
    "past": f.PAST,
    "present.3sg": f.THIRD_SINGULAR,
    "present": f.PRESENT,
}
_WORDS, _LEMMAS = ("", *LISTED_WORDS), ("", *LEMMAS)


@cache
def _finder(words: tuple[str, ...]) -> Endings:
    """Finds each word's place among ``words``, whichever apostrophe it has."""
    return Endings({"^" + word.replace("'", mark): at for at, word in enumerate(words) if word for mark in "'’"})


@lru_cache(1 << 16)
def _flags(tagset: str, tag: str, word: int, lemma: int) -> int:
    return refined(TAGSETS[tagset](tag) or 0, _WORDS[word], _LEMMAS[lemma])


def type_flags(tokens: Tokens, tagset: str) -> np.ndarray:
    """Each type's flags, worked out once for each combination of a tag, a listed word and a listed lemma."""
    tags = tokens.tag.dictionary.to_pylist()
    shape = (len(tags), len(_WORDS), len(_LEMMAS))
    tag = tokens.tag.indices.to_numpy().astype(np.int64)
    keys = (tag * shape[1] + _finder(_WORDS).classify(tokens.word)) * shape[2] + _finder(_LEMMAS).classify(tokens.lemma)
    distinct = pa.array(keys).dictionary_encode()
    combinations = np.column_stack(np.unravel_index(distinct.dictionary.to_numpy(), shape)).tolist()
    flags = np.array([_flags(tagset, tags[tag], word, lemma) for tag, word, lemma in combinations], np.int64)
    return flags.take(distinct.indices.to_numpy())


def _cells(flags: np.ndarray) -> pa.DictionaryArray:
    cell = np.zeros(len(flags), np.int32)
    for at, flag in reversed(list(enumerate(CELLS.values()))):
        np.putmask(cell, flags & flag, at)
    return coded(pa.array(list(CELLS)), cell)


class EnglishTagger:
    def __init__(self, going_to_future: bool) -> None:
        self._going_to_future = going_to_future
        self.fingerprint = f"en-{int(going_to_future)}-{version('lemminflect')}"

    def tag(self, tokens: Tokens, tagset: str) -> Tagging:
        flags = type_flags(tokens, tagset)
        longest = int(np.diff(tokens.sentence_starts).max(initial=0))
        main, label, settled, member_starts, members, verdicts = label_verbs(
            tokens.types, flags, tokens.sentence_starts, longest, self._going_to_future
        )
        is_verb, main_types = flags & f.VERB > 0, tokens.types.take(main)
        is_verb[main_types] = True
        verb_types = np.flatnonzero(is_verb)
        words, given = tokens.word.take(verb_types), tokens.lemma.take(verb_types)
        lemmas = verb_lemmas(words, given, flags[verb_types])
        place_among_verbs = np.empty(len(flags), np.int32)
        place_among_verbs[verb_types] = np.arange(len(verb_types))
        main_types = place_among_verbs.take(main_types)
        verbs = Verbs(
            main,
            label,
            np.zeros(len(main), bool),
            coded(words, main_types),
            coded(lemmas.dictionary, lemmas.indices.to_numpy().take(main_types)),
            _cells(settled),
            member_starts,
            members,
        )
        is_surely_verb = (flags[verb_types] & f.VERB > 0) & (flags[verb_types] & f.RATHER_NOT_VERB == 0)
        read = Words(tokens.types, tokens.word, verb_types[is_surely_verb], lemmas.filter(is_surely_verb))
        left_out = {reason: n for reason, n in zip(REASONS, verdicts[AUXILIARY:].tolist(), strict=True) if n}
        return Tagging(verbs, read, left_out)
