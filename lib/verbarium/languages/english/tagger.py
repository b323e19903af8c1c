"""The English tagger: from a batch of tokens to its labelled verb groups."""

from functools import cache, lru_cache
from importlib.metadata import version

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from verbarium.corpus.tokens import Tokens
from verbarium.languages.base import Tagging, Verbs, Words
from verbarium.languages.classes import Endings, coded
from verbarium.languages.english import flags as f
from verbarium.languages.english import traits as t
from verbarium.languages.english.contractions import UNCONTRACTED, spelt_out, verb_part
from verbarium.languages.english.labels import AUXILIARY, REASONS
from verbarium.languages.english.lemmas import verb_lemmas
from verbarium.languages.english.lexicon import lexicon
from verbarium.languages.english.tagsets import TAGSETS, second_reading
from verbarium.languages.english.verdicts import Verdicts, label_verbs
from verbarium.languages.english.words import LEMMAS, refined, traits_of

CELLS = {
    "infinitive": f.INFINITIVE,
    "present.participle": f.ING,
    "past.participle": f.PARTICIPLE,
    "past": f.PAST,
    "present.3sg": f.THIRD_SINGULAR,
    "present": f.PRESENT,
}
_LEMMAS = ("", *LEMMAS)


@cache
def _lemma_finder() -> Endings:
    return Endings({f"^{lemma}": at for at, lemma in enumerate(_LEMMAS) if lemma})


@lru_cache(1 << 16)
def _reading(tagset: str, tag: str, kind: int, lemma: int) -> tuple[int, int]:
    tagged, (word, known) = TAGSETS[tagset](tag) or 0, lexicon().kinds[kind]
    return refined(tagged, word, _LEMMAS[lemma], known), traits_of(tagged, second_reading(tag), word, known)


def type_readings(tokens: Tokens, entries: np.ndarray, tagset: str) -> tuple[np.ndarray, np.ndarray]:
    """Each type's row, and rows of flags and traits: one for each combination of a tag, a kind of word and a lemma."""
    tags = tokens.tag.dictionary.to_pylist()
    shape = (len(tags), len(lexicon().kinds), len(_LEMMAS))
    tag = tokens.tag.indices.to_numpy().astype(np.int64)
    keys = (tag * shape[1] + lexicon().kind_of.take(entries)) * shape[2] + _lemma_finder().classify(tokens.lemma)
    distinct = pa.array(keys).dictionary_encode()
    combinations = np.column_stack(np.unravel_index(distinct.dictionary.to_numpy(), shape)).tolist()
    readings = np.array([_reading(tagset, tags[tag], kind, lemma) for tag, kind, lemma in combinations], np.int64)
    return distinct.indices.to_numpy().astype(np.uint32), readings.reshape(-1, 2)


def _cells(flags: np.ndarray) -> pa.DictionaryArray:
    cell = np.zeros(len(flags), np.int32)
    for at, flag in reversed(list(enumerate(CELLS.values()))):
        np.putmask(cell, flags & flag, at)
    return coded(pa.array(list(CELLS)), cell)


def _distinct_pairs(first: np.ndarray, second: np.ndarray, limit: int) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The two halves of each distinct pair, and each pair's place among those. ``second`` stays below ``limit``."""
    pairs = pa.array(first.astype(np.int64) * limit + second).dictionary_encode()
    firsts, seconds = np.divmod(pairs.dictionary.to_numpy(), limit)
    return firsts, seconds, pairs.indices.to_numpy()


def _verbs(tokens: Tokens, entries: np.ndarray, traits: np.ndarray, found: Verdicts) -> Verbs:
    """Forms and lemmas are worked out once for each type in each form that the rules gave it."""
    types, form_flags = tokens.types.take(found.verbs), f.VERB | f.THIRD_SINGULAR | f.AUXILIARY
    types, flags, use = _distinct_pairs(types, found.flags & form_flags, form_flags + 1)
    words, contracted = tokens.word.take(types), traits[types] & t.CONTRACTED > 0
    lemmas = verb_lemmas(words, entries[types], tokens.lemma.take(types), flags)
    parts = pa.array(map(verb_part, words.filter(contracted).to_pylist()), pa.string())
    forms = pc.replace_with_mask(words, pa.array(contracted), parts)
    form, lemma, cell = (
        column.take(use) for column in (forms.dictionary_encode(), lemmas.dictionary_encode(), _cells(flags))
    )
    return Verbs(
        found.verbs, found.labels, np.zeros(len(use), bool), form, lemma, cell, found.member_starts, found.members
    )


def _words(tokens: Tokens, entries: np.ndarray, flags: np.ndarray, found: Verdicts) -> Words:
    """Each way of writing a contraction is a further type in each of its senses."""
    is_contracted = found.senses != UNCONTRACTED
    reread = found.contractions[is_contracted]
    written = coded(tokens.word, tokens.types.take(reread))
    spelling, sense, use = _distinct_pairs(written.indices.to_numpy(), found.senses[is_contracted], UNCONTRACTED)
    further = written.dictionary.take(spelling)
    full = list(map(spelt_out, further.to_pylist(), sense.tolist()))
    types = tokens.types.copy()
    types[reread] = len(tokens.word) + use

    verbs = np.flatnonzero(flags & f.VERB)
    lemmas = verb_lemmas(tokens.word.take(verbs), entries[verbs], tokens.lemma.take(verbs), flags[verbs])
    further_lemmas = {len(tokens.word) + at: lemma for at, (_, lemma) in enumerate(full) if lemma}
    return Words(
        types,
        pa.concat_arrays([tokens.word, further]),
        np.concatenate([verbs, np.array(list(further_lemmas), verbs.dtype)]),
        pa.concat_arrays([lemmas, pa.array(further_lemmas.values(), pa.string())]).dictionary_encode(),
        pa.array([word for word, _ in full], pa.string()),
    )


class EnglishTagger:
    def __init__(self, going_to_future: bool) -> None:
        self._going_to_future = going_to_future
        self.fingerprint = f"en-{int(going_to_future)}-{version('lemminflect')}"

    def tag(self, tokens: Tokens, tagset: str) -> Tagging:
        entries = lexicon().entries(tokens.word)
        reading_of, readings = type_readings(tokens, entries, tagset)
        flags, traits = readings[:, 0].take(reading_of), readings[:, 1].take(reading_of)
        found = label_verbs(tokens, reading_of, readings, self._going_to_future)
        left_out = {reason: n for reason, n in zip(REASONS, found.counts[AUXILIARY:].tolist(), strict=True) if n}
        return Tagging(_verbs(tokens, entries, traits, found), _words(tokens, entries, flags, found), left_out)
