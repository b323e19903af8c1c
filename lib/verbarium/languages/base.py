"""What a language supplies to the stages."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from importlib.resources.abc import Traversable
from typing import Any, NamedTuple, Protocol

import numpy as np
import pyarrow as pa

from verbarium.config import Settings
from verbarium.corpus.running_text.models import SpacyModel
from verbarium.corpus.tokens import Tokens

CORRECTIONS = ("", "aspect", "form class", "lemma", "person or number", "not a verb", "missed verb")


@dataclass(frozen=True)
class Verbs:
    """The labelled verb groups of a batch, in the order of their main verbs."""

    token: np.ndarray
    """int32: the main verb, which is always a word."""
    label: np.ndarray
    """int8: an index into ``Language.labels``."""
    reflexive: np.ndarray
    form: pa.DictionaryArray
    """As written, with split clitics joined on."""
    lemma: pa.DictionaryArray
    cell: pa.DictionaryArray
    """The paradigm cell of ``form``."""
    member_starts: np.ndarray
    """int32 offsets into ``members``, one more than there are verbs."""
    members: np.ndarray
    """int32: each group's tokens, main verb included. Two groups may share an auxiliary."""

    def __len__(self) -> int:
        return len(self.token)


@dataclass(frozen=True)
class Words:
    """A batch's tokens as the rules read them. No setting for contexts has a say here."""

    types: np.ndarray
    """int32 for each token: its index in ``spellings``."""
    spellings: pa.StringArray
    """The batch's own types, then any that the rules made. An empty one of those is a token joined to its host."""
    verb_types: np.ndarray
    """The types that are verbs, in rising order."""
    verb_lemmas: pa.DictionaryArray
    """The lemma of each; empty if unknown."""
    spelt_out: pa.StringArray | None = None
    """For each type that the rules made, its full spelling, such as *not* for *n't*. A ``Speller`` starts from it."""


@dataclass(frozen=True)
class Corrections:
    """Where the rules overruled the corpus's tags."""

    kinds: np.ndarray
    """int8 for each type of ``Words``: an index into ``CORRECTIONS``."""
    lemmas: pa.DictionaryArray
    """Our lemma for each type that was corrected."""
    tags: pa.DictionaryArray
    """And our tag."""


@dataclass(frozen=True)
class Tagging:
    verbs: Verbs
    words: Words
    verbs_left_out: dict[str, int]
    """By reason: every verb token that is not a labelled main verb."""
    corrections: Corrections | None = None


class Tagger(Protocol):
    fingerprint: str
    """Changes with whatever shapes the tagging besides its source: settings and libraries."""

    def tag(self, tokens: Tokens, tagset: str) -> Tagging: ...


class Use(NamedTuple):
    """What decides a verb token's superlemma."""

    lemma: str
    reflexive: bool
    perfective: bool


@dataclass(frozen=True)
class PairList:
    superlemmas: Mapping[Use, str] = field(default_factory=dict)
    unpaired: frozenset[str] = frozenset()
    """Verbs listed as having no aspectual partner. A reflexive is its lemma, a space and its particle."""
    infinitive: str = "."
    """A pattern for the lemmas that a list could hold. Any other is a tagger's slip, and no gap in the list."""
    file: str | None = None
    """The name of the user's own list."""
    notes: tuple[str, ...] = ()
    """What the user should be told once, such as pairs that were merged."""


class Speller(NamedTuple):
    """Puts words and lemmas into one spelling."""

    words: Callable[[pa.Array], pa.Array]
    lemmas: Callable[[pa.Array], pa.Array]


@dataclass(frozen=True)
class Language:
    name: str
    labels: tuple[str, ...]
    """Each ``tense.aspect``."""
    tagsets: Mapping[str, Callable[[str], bool]]
    """For each tagset, whether a tag belongs to it."""
    tagger: Callable[[Any], Tagger]
    """Like ``pairs`` and ``speller``, it is given the language's ``settings``."""
    files: Traversable
    """The folder with ``study.toml``, ``sample.vert`` and ``published.toml``."""
    settings: type[Settings] = Settings
    pairs: Callable[[Any], PairList] = lambda _: PairList()
    speller: Callable[[Any], Speller | None] = lambda _: None
    spacy: SpacyModel = SpacyModel()
    """What tags its running text."""
    dictionary: str = ""
    """What verbs are checked against, if anything, in the report's words."""
    joined: str = ""
    """A pattern for two tokens, with a space between them, that are written as one word."""

    def spacy_model(self, settings: Settings) -> SpacyModel:
        return replace(self.spacy, language=settings.language, chosen=settings.corpus.spacy_model)


def tense_of(label: str) -> str:
    return label.partition(".")[0]


def aspect_of(label: str) -> str:
    return label.partition(".")[2]
