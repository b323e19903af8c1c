"""What a study applies to tagged text as it reads it: its pairs, and its way of spelling contexts.

Users change these often, so none of them is stored in a piece.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from verbarium.compute.arrays import as_mask
from verbarium.config import ContextSettings, Settings
from verbarium.files.checksums import fingerprint
from verbarium.languages import load_language
from verbarium.languages.base import Speller, Use, aspect_of
from verbarium.languages.classes import coded
from verbarium.provenance import source_digest

UNLISTED = -1


def is_perfective(label: str) -> bool:
    return aspect_of(label) == "perfective"


def attested_pairs(verb_counts: pa.Table) -> dict[Use, str]:
    """The superlemmas that a run gave, whatever has become of its list since."""
    paired = verb_counts.filter(pc.field("superlemma") != "").select(["lemma", "reflexive", "label", "superlemma"])
    rows = zip(*paired.to_pydict().values(), strict=True)
    return {Use(lemma, reflexive, is_perfective(label)): name for lemma, reflexive, label, name in rows}


class Superlemmas:
    """A list of pairs as arrays."""

    def __init__(self, by_use: Mapping[Use, str]) -> None:
        names = {name: code for code, name in enumerate(dict.fromkeys(["", *by_use.values()]))}
        rows = {lemma: row for row, lemma in enumerate(dict.fromkeys(use.lemma for use in by_use))}
        self._names, self._lemmas = pa.array(list(names)), pa.array(list(rows), pa.string())
        # By lemma, reflexivity and perfectivity. A last row serves unlisted verbs.
        self._codes = np.zeros((len(rows) + 1, 2, 2), np.int32)
        places = [4 * rows[lemma] + 2 * reflexive + perfective for lemma, reflexive, perfective in by_use]
        self._codes.put(places, [names[name] for name in by_use.values()])

    def of(self, lemmas: pa.DictionaryArray, reflexive: np.ndarray, perfective: np.ndarray) -> pa.DictionaryArray:
        """Empty where there is none."""
        codes = self._codes[pc.index_in(lemmas.dictionary, self._lemmas).fill_null(UNLISTED).to_numpy()]
        return coded(self._names, codes.take(4 * lemmas.indices.to_numpy() + 2 * reflexive + perfective))


@dataclass(frozen=True)
class Conventions:
    labels: tuple[str, ...]
    superlemmas: Superlemmas
    context: ContextSettings
    speller: Speller | None = None

    @classmethod
    def of(cls, settings: Settings, pairs: Mapping[Use, str]) -> Self:
        language = load_language(settings.language)
        return cls(language.labels, Superlemmas(pairs), settings.context, language.speller(settings))

    def lemmas(self, lemmas: pa.DictionaryArray) -> pa.DictionaryArray:
        return coded(self.speller.lemmas(lemmas.dictionary), lemmas.indices.to_numpy()) if self.speller else lemmas

    def superlemmas_of(self, lemmas: pa.DictionaryArray, reflexive: pa.Array, labels: pa.Array) -> pa.DictionaryArray:
        perfective = np.array(list(map(is_perfective, self.labels))).take(labels.to_numpy())
        return self.superlemmas.of(lemmas, as_mask(reflexive), perfective)

    def spellings(self, words: pa.Array, verb_types: np.ndarray, verb_lemmas: pa.DictionaryArray) -> pa.Array:
        """Each type as contexts spell it. A verb with an empty lemma keeps its form."""
        if self.context.lemmatise_verbs:
            lemmas = self.lemmas(verb_lemmas).cast(pa.string())
            known = as_mask(pc.not_equal(lemmas, ""))
            is_replaced = np.zeros(len(words), bool)
            is_replaced[verb_types[known]] = True
            words = pc.replace_with_mask(words, pa.array(is_replaced), lemmas.filter(known))
        words = pc.utf8_lower(words) if self.context.lowercase else words
        return self.speller.words(words) if self.speller else words


def pairs_digest(pairs: Mapping[Use, str]) -> str:
    return fingerprint(sorted(pairs.items()))


def speller_digest(settings: Settings) -> str | None:
    speller = load_language(settings.language).speller(settings)
    return speller and source_digest(*(function.__module__ for function in speller))
