"""The English tagger: from a batch of tokens to its labelled verb groups."""

from functools import cache, lru_cache
from importlib.metadata import version
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from verbarium.corpus.tokens import Tokens
from verbarium.languages.base import CORRECTIONS, Corrections, Tagging, Verbs, Words
from verbarium.languages.classes import Endings, coded
from verbarium.languages.english import flags as f
from verbarium.languages.english import traits as t
from verbarium.languages.english.contractions import UNCONTRACTED, spelt_out, verb_part
from verbarium.languages.english.corrections import ANY_FORM, agreeing_forms, correction, penn_tag
from verbarium.languages.english.labels import AUXILIARY, REASONS
from verbarium.languages.english.lemmas import verb_lemmas
from verbarium.languages.english.lexicon import lexicon
from verbarium.languages.english.tagsets import TAGSETS, second_reading
from verbarium.languages.english.verdicts import AGREEING_FORMS, FLAGS, TRAITS, Verdicts, label_verbs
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
_FORM_FLAGS = f.VERB | f.THIRD_SINGULAR | f.AUXILIARY


@cache
def _lemma_finder() -> Endings:
    return Endings({f"^{lemma}": at for at, lemma in enumerate(_LEMMAS) if lemma})


@lru_cache(1 << 16)
def _reading(tagset: str, tag: str, kind: int, lemma: int, check: bool) -> tuple[int, int, int]:
    tagged, (word, known) = TAGSETS[tagset](tag) or 0, lexicon().kinds[kind]
    flags = refined(tagged, word, _LEMMAS[lemma], known if check else 0)
    return flags, traits_of(tagged, second_reading(tag), word, known), agreeing_forms(tagged) if check else ANY_FORM


def type_readings(tokens: Tokens, entries: np.ndarray, tagset: str, check: bool) -> tuple[np.ndarray, np.ndarray]:
    """Each type's row, and the table of readings: a row for each combination of a tag, a kind of word and a lemma."""
    tags = tokens.tag.dictionary.to_pylist()
    shape = (len(tags), len(lexicon().kinds), len(_LEMMAS))
    tag = tokens.tag.indices.to_numpy().astype(np.int64)
    keys = (tag * shape[1] + lexicon().kind_of.take(entries)) * shape[2] + _lemma_finder().classify(tokens.lemma)
    distinct = pa.array(keys).dictionary_encode()
    combinations = np.column_stack(np.unravel_index(distinct.dictionary.to_numpy(), shape)).tolist()
    readings = [_reading(tagset, tags[tag], kind, lemma, check) for tag, kind, lemma in combinations]
    return distinct.indices.to_numpy().astype(np.uint32), np.array(readings, np.int64).reshape(-1, 3)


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
    types, flags, use = _distinct_pairs(tokens.types.take(found.verbs), found.flags & _FORM_FLAGS, _FORM_FLAGS + 1)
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


class _Rereadings(NamedTuple):
    """The types that the rules made: one of the corpus's, in one sense and form."""

    types: np.ndarray
    senses: np.ndarray
    flags: np.ndarray
    lemmas: pa.Array
    """What each would have as a verb."""
    type_of_token: np.ndarray


def _rereadings(tokens: Tokens, entries: np.ndarray, found: Verdicts) -> _Rereadings:
    senses, flags, reading = _distinct_pairs(found.senses, found.reread_flags & _FORM_FLAGS, _FORM_FLAGS + 1)
    types, reading, use = _distinct_pairs(tokens.types.take(found.reread), reading, max(len(senses), 1))
    lemmas = verb_lemmas(tokens.word.take(types), entries[types], tokens.lemma.take(types), flags[reading])
    type_of_token = tokens.types.copy()
    type_of_token[found.reread] = len(tokens.word) + use
    return _Rereadings(types, senses[reading], flags[reading], lemmas, type_of_token)


def _words(tokens: Tokens, entries: np.ndarray, flags: np.ndarray, further: _Rereadings) -> Words:
    written = tokens.word.take(further.types)
    further_verbs = pc.if_else(pa.array(further.flags & f.VERB > 0), further.lemmas, "")
    full = [
        (word, lemma) if sense == UNCONTRACTED else spelt_out(word, sense)
        for word, lemma, sense in zip(written.to_pylist(), further_verbs.to_pylist(), further.senses, strict=True)
    ]
    verbs = np.flatnonzero(flags & f.VERB)
    lemmas = verb_lemmas(tokens.word.take(verbs), entries[verbs], tokens.lemma.take(verbs), flags[verbs])
    further_lemmas = {len(tokens.word) + at: lemma for at, (_, lemma) in enumerate(full) if lemma}
    return Words(
        further.type_of_token,
        pa.concat_arrays([tokens.word, written]),
        np.concatenate([verbs, np.array(list(further_lemmas), verbs.dtype)]),
        pa.concat_arrays([lemmas, pa.array(further_lemmas.values(), pa.string())]).dictionary_encode(),
        pa.array([word for word, _ in full], pa.string()),
    )


def _corrections(agreeing: np.ndarray, further: _Rereadings) -> Corrections:
    names = map(correction, agreeing[further.types].tolist(), further.flags.tolist())
    kinds = np.array(list(map(CORRECTIONS.index, names)), np.int8)
    corrected = np.flatnonzero(kinds)
    tags = pa.array(map(penn_tag, further.flags[corrected].tolist()), pa.string())
    lemmas = pc.if_else(pc.equal(tags, ""), "", further.lemmas.take(corrected))
    return Corrections(np.pad(kinds, (len(agreeing), 0)), lemmas.dictionary_encode(), tags.dictionary_encode())


class EnglishTagger:
    def __init__(self, going_to_future: bool, check: bool = True) -> None:
        self._going_to_future, self._checks = going_to_future, check
        self.fingerprint = f"en-{int(going_to_future)}-{int(check)}-{version('lemminflect')}"

    def tag(self, tokens: Tokens, tagset: str) -> Tagging:
        entries = lexicon().entries(tokens.word)
        reading_of, readings = type_readings(tokens, entries, tagset, self._checks)
        found = label_verbs(tokens, reading_of, readings, self._going_to_future, self._checks)
        of_types, further = readings.take(reading_of, axis=0), _rereadings(tokens, entries, found)
        return Tagging(
            _verbs(tokens, entries, of_types[:, TRAITS], found),
            _words(tokens, entries, of_types[:, FLAGS], further),
            {reason: n for reason, n in zip(REASONS, found.counts[AUXILIARY:].tolist(), strict=True) if n},
            _corrections(of_types[:, AGREEING_FORMS], further) if self._checks else None,
        )
