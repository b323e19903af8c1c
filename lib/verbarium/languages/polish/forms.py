"""Each type's kind, traits and lemma, from its tag and its spelling together."""

from dataclasses import dataclass
from functools import cache

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from verbarium.compute.jit import inlined, kernel
from verbarium.corpus.tokens import Tokens
from verbarium.languages.classes import classify
from verbarium.languages.polish import kinds as k
from verbarium.languages.polish.clitics import Fused, fuse
from verbarium.languages.polish.tagsets import READERS
from verbarium.languages.polish.valency import lemma_traits
from verbarium.languages.polish.words import LOOKS_PAST, listed_words, verb_endings

# An unknown lemma, further readings, a Morfeusz or Sketch Engine suffix, or się.
NOT_THE_LEMMA = r"^(<unknown>|_)$|[|:].*|-[a-z]$|[ _]się$"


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


@inlined
def _verb(kind: int, traits: int, listed: int, ending: int) -> tuple[int, int]:
    """An l-form's ending says more than its tag, and overrules a tag that calls it non-past."""
    if listed == k.BEDZIE:
        kind = k.BEDZIE
    elif kind == k.NON_PAST and ending & LOOKS_PAST:
        kind = k.PAST
    if kind == k.PAST:
        traits = traits & (k.ASPECT | k.WITH_BY) | (ending & ~LOOKS_PAST if ending else k.AGREEMENT)
    return kind, traits


@inlined
def _other_word(tagged: int, listed: int, spelling: int) -> int:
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
            kind[i], traits[i] = _verb(kind[i], traits[i], listed, endings[finite])
            finite += 1
        elif listed or listed_traits[i]:
            is_verbal = kind[i] in k.VERBS or kind[i] == k.PERSON_CLITIC
            if not is_verbal or listed in (k.NIECH, k.SIE):
                kind[i] = _other_word(kind[i], listed, listed_traits[i])
            traits[i] |= listed_traits[i] & k.WORD_TRAITS


@cache
def _fates() -> np.ndarray:
    """By kind and aspect: none, imperfective, perfective, both."""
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


def _verb_lemmas(written: pa.Array, kind: np.ndarray) -> tuple[pa.Array, np.ndarray]:
    distinct = written.dictionary_encode()
    plain = pc.replace_substring_regex(pc.utf8_lower(distinct.dictionary), NOT_THE_LEMMA, "")
    codes = np.where(kind == k.BEDZIE, len(plain), distinct.indices.to_numpy())
    return pa.concat_arrays([plain, pa.array(["być"])]), codes


def read_forms(tokens: Tokens, tagset: str) -> Forms:
    tag_kind, tag_traits = classify(tokens.tag, READERS[tagset], np.int32).reshape(-1, 2).T
    fused = fuse(tokens, tag_kind.astype(np.uint8))
    kind = np.append(tag_kind.take(fused.origin), (k.UNSEEN, k.UNSEEN)).astype(np.uint8)
    traits = np.append(tag_traits.take(fused.origin), np.zeros(2, np.int32))

    endings = verb_endings().classify(fused.word.take(np.flatnonzero(k.among(kind, k.TENSED))))
    _reconcile(kind, traits, *listed_words(fused.word), endings)

    verb_types = np.flatnonzero(k.among(kind, k.VERBS))
    lemmas, codes = _verb_lemmas(tokens.lemma.take(fused.origin[verb_types]), kind[verb_types])
    listed, listed_traits = _valency()
    traits[verb_types] |= listed_traits[pc.index_in(lemmas, listed).fill_null(-1).to_numpy()].take(codes)
    lemma = np.zeros(len(kind), np.int32)
    lemma[verb_types] = codes

    fate = _fates().take(4 * kind + (traits & k.ASPECT) // k.IMPERFECTIVE)
    fate[(kind == k.PAST) & (traits & k.WITH_BY > 0)] = k.CONDITIONAL
    return Forms(fused, kind, traits, fate, verb_types, lemmas, lemma)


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
