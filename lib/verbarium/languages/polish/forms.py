"""Each type's kind, traits and lemma, from its tag and its spelling together."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cache

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from verbarium.compute.jit import inlined, kernel
from verbarium.corpus.tokens import Tokens
from verbarium.languages.base import CORRECTIONS
from verbarium.languages.classes import classify
from verbarium.languages.polish import kinds as k
from verbarium.languages.polish.checking import Change, Types, check
from verbarium.languages.polish.clitics import Fused, fuse
from verbarium.languages.polish.tagsets import FLEXEMES, READERS
from verbarium.languages.polish.valency import lemma_traits
from verbarium.languages.polish.words import listed_words, verb_endings

# An unknown lemma, further readings, a Morfeusz or Sketch Engine suffix, się, or the clitics that spaCy adds.
NOT_THE_LEMMA = r"^(<unknown>|_)$|[|:].*|-[a-z]$|[ _]się$|( by)?( być)?$"


@dataclass(frozen=True)
class Forms:
    """``kind``, ``traits`` and ``fate`` have one entry for each type of ``fused``."""

    fused: Fused
    kind: np.ndarray
    traits: np.ndarray
    fate: np.ndarray
    """What becomes of a token that no rule touches."""
    verb_types: np.ndarray
    lemmas: pa.Array
    lemma: np.ndarray
    """For each type that is a verb, its index in ``lemmas``."""
    other: np.ndarray
    """For each type that has another reading, the type with that reading."""
    correction: np.ndarray
    """For each type, an index into ``CORRECTIONS``."""


@inlined
def _mended_verb(kind: int, traits: int, listed: int, ending: int) -> tuple[int, int]:
    """An l-form's ending says more than its tag, and overrules a tag that calls it non-past."""
    if listed == k.BEDZIE:
        kind = k.BEDZIE
    elif kind == k.NON_PAST and ending & k.LOOKS_PAST and not traits & k.IS_CHECKED:
        kind = k.PAST
    if kind == k.PAST:
        traits = traits & ~(k.AGREEMENT | k.PERSON) | (ending if ending else k.AGREEMENT)
    return kind, traits


@inlined
def _kind_of_other_word(tagged: int, listed: int, spelling: int) -> int:
    is_function_word = tagged in (k.SUBORDINATOR, k.BUT, k.LIGHT)
    if listed == k.BY and tagged == k.SUBORDINATOR:
        return k.SO_THAT
    if listed == k.WH_WORD and is_function_word:
        return tagged
    if listed == k.AS_IF and tagged == k.LIGHT:
        return k.HEDGE
    if listed and listed != k.BEDZIE:
        return listed
    return k.BY if spelling & k.WITH_BY and (is_function_word or spelling & k.PERSON) else tagged


@kernel
def _reconcile(
    kind: np.ndarray, traits: np.ndarray, listed_kinds: np.ndarray, listed_traits: np.ndarray, endings: np.ndarray
) -> None:
    """Correct what tags say by ``listed_words`` for each type, and ``verb_endings`` for each finite type."""
    finite = 0
    for i in range(len(kind)):
        listed = listed_kinds[i]
        if kind[i] in k.TENSED:
            kind[i], traits[i] = _mended_verb(kind[i], traits[i], listed, endings[finite])
            finite += 1
        elif listed or listed_traits[i]:
            is_verbal = kind[i] in k.VERBS or kind[i] == k.PERSON_CLITIC
            if not is_verbal or listed in (k.NIECH, k.SIE):
                kind[i] = _kind_of_other_word(kind[i], listed, listed_traits[i])
            traits[i] |= listed_traits[i] & k.WORD_TRAITS


@cache
def _fates() -> np.ndarray:
    """Indexed by ``reading_codes``."""
    fates = np.full((len(k.KINDS), 4), k.NOT_A_VERB, np.uint8)
    for kind, reason in k.REASON_OF_KIND.items():
        fates[kind] = len(k.LABELS) + k.REASONS.index(reason)
    fates[k.PAST] = k.AMBIGUOUS, k.PAST_IMPERFECTIVE, k.PAST_PERFECTIVE, k.AMBIGUOUS
    fates[k.NON_PAST] = k.AMBIGUOUS, k.PRESENT, k.FUTURE_PERFECTIVE, k.AMBIGUOUS
    fates[k.BEDZIE] = k.FUTURE_IMPERFECTIVE
    return fates


@cache
def _valency() -> tuple[pa.Array, np.ndarray]:
    traits = lemma_traits()
    return pa.array(list(traits)), np.array([*traits.values(), 0], np.int32)


def _as_tagged(tokens: Tokens, tagset: str) -> tuple[Fused, Types]:
    tag_kind, tag_traits = classify(tokens.tag, READERS[tagset], np.int32).reshape(-1, 2).T
    fused = fuse(tokens, tag_kind.astype(np.uint8))
    kind, traits, tag = (
        np.append(column.astype(dtype), dtype(joined)).take(fused.origin)
        for column, dtype, joined in (
            (tag_kind, np.uint8, k.IGNORED),
            (tag_traits, np.int32, 0),
            (tokens.tag.indices.to_numpy(), np.int32, 0),
        )
    )
    verb_types = np.flatnonzero(k.among(kind, k.VERBS))
    written = tokens.lemma.take(fused.origin[verb_types]).dictionary_encode()
    lemmas = pc.replace_substring_regex(pc.utf8_lower(written.dictionary), NOT_THE_LEMMA, "")
    lemma = np.full(len(kind), len(lemmas), np.int32)
    lemma[verb_types] = written.indices.to_numpy()
    tags = pa.DictionaryArray.from_arrays(tag, tokens.tag.dictionary, safe=False)
    lemmas = pa.DictionaryArray.from_arrays(lemma, pa.concat_arrays([lemmas, pa.array([""])]), safe=False)
    return fused, Types(fused.word, tags, kind, traits, lemmas, lambda rows: tokens.lemma.take(fused.origin[rows]))


def read_forms(tokens: Tokens, tagset: str, checked: bool) -> Forms:
    fused, tagged = _as_tagged(tokens, tagset)
    changes = check(tagged) if checked and len(tokens) else {}

    # A word's other reading is a further type.
    doubtful = [row for row, change in changes.items() if change.verdict.other]
    copies = len(fused.word) + np.arange(len(doubtful))
    fused = fused.with_copies(np.array(doubtful, np.int64))
    kind, traits, lemma = (
        np.append(column, column[doubtful]) for column in (tagged.kind, tagged.traits, tagged.lemma.indices.to_numpy())
    )
    other, correction = np.zeros(len(kind), np.int32), np.zeros(len(kind), np.int8)
    other[doubtful] = copies
    rows = np.append(np.fromiter(changes, np.int64), copies)
    kind[rows], traits[rows], correction[rows], new_lemmas = _columns(changes.values())
    lemmas = pa.concat_arrays([tagged.lemma.dictionary, new_lemmas.dictionary, pa.array(["być"])])
    lemma[rows] = len(tagged.lemma.dictionary) + new_lemmas.indices.to_numpy()

    endings = verb_endings().classify(fused.word.take(np.flatnonzero(k.among(kind, k.TENSED))))
    _reconcile(kind, traits, *listed_words(fused.word), endings)
    lemma[kind == k.BEDZIE] = len(lemmas) - 1
    verb_types = np.flatnonzero(k.among(kind, k.VERBS))
    listed, listed_traits = _valency()
    traits[verb_types] |= listed_traits[pc.index_in(lemmas, listed).fill_null(-1).to_numpy()].take(lemma[verb_types])

    fate = _fates().take(reading_codes(kind, traits))
    fate[(kind == k.PAST) & (traits & k.WITH_BY > 0)] = k.CONDITIONAL
    return Forms(fused, kind, traits, fate, verb_types, lemmas, lemma, other, correction)


def _columns(changes: Collection[Change]) -> tuple[np.ndarray, np.ndarray, np.ndarray, pa.DictionaryArray]:
    """The kind, traits, correction and lemma of each usual reading, and then of each other one."""
    readings = [(each.verdict.usual, each.verdict.condition, each.corrections[0]) for each in changes]
    readings += [(each.verdict.other, 0, each.corrections[1]) for each in changes if each.verdict.other]
    numbers = [
        (it.kind, it.traits | condition | k.IS_CHECKED, CORRECTIONS.index(how)) for it, condition, how in readings
    ]
    kind, traits, correction = np.array(numbers, np.int32).reshape(-1, 3).T
    return kind, traits, correction, pa.array([it.lemma for it, _, _ in readings], pa.string()).dictionary_encode()


def reading_codes(kind: np.ndarray, traits: np.ndarray) -> np.ndarray:
    """One number for a kind and an aspect: none, imperfective, perfective or both."""
    # The two bits of aspect are adjacent, so the division leaves 0 to 3.
    return 4 * kind + (traits & k.ASPECT) // k.IMPERFECTIVE


@cache
def reading_names() -> pa.Array:
    """Indexed by ``reading_codes``: NKJP's names for a verb's class and aspect, and nothing for any other word."""
    aspects = ("", ":imperf", ":perf", ":imperf.perf")
    flexemes = (FLEXEMES[kind].split()[0] if kind in k.VERBS else "" for kind in k.KINDS)
    return pa.array([flexeme and flexeme + aspect for flexeme in flexemes for aspect in aspects])


def _cell_name(kind: int, traits: int) -> str:
    person = "pri" if traits & k.FIRST_PERSON else "sec" if traits & k.SECOND_PERSON else "ter"
    number = {k.SINGULAR: "sg", k.PLURAL: "pl"}.get(traits & k.AGREEMENT)
    if kind == k.PAST:
        genders = {k.MASCULINE: "sg:{}:m", k.FEMININE: "sg:{}:f", k.NEUTER: "sg:{}:n"}
        genders |= {k.VIRILE: "pl:{}:m1", k.NON_VIRILE: "pl:{}:nonm1"}
        return f"praet:{genders[traits & k.AGREEMENT].format(person)}" if traits & k.AGREEMENT in genders else "praet"
    flexeme = {k.INFINITIVE: "inf", k.BEDZIE: "bedzie", k.NON_PAST: "fin"}.get(kind, "")
    return f"{flexeme}:{number}:{person}" if number and kind != k.INFINITIVE else flexeme


CELL_TRAITS = k.AGREEMENT | k.PERSON


@cache
def cell_names() -> pa.Array:
    """Indexed by ``cell_codes``."""
    return pa.array([_cell_name(kind, traits) for kind in k.KINDS for traits in range(CELL_TRAITS + 1)])


def cell_codes(kind: np.ndarray, traits: np.ndarray) -> np.ndarray:
    return kind.astype(np.int32) * (CELL_TRAITS + 1) + (traits & CELL_TRAITS)
