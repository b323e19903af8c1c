"""Every spelling that the rules know, from LemmInflect and from our own lists, with its traits."""

from functools import cache

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from verbarium.compute.arrays import as_mask, string_buffers
from verbarium.languages.english import traits as t
from verbarium.languages.english.inflections import inflections
from verbarium.languages.english.word_classes import VERB_CLASSES, WORD_CLASSES
from verbarium.languages.english.words import LISTED_WORDS

UNKNOWN, SYMBOL = range(2)
_STARTS_SYMBOL = np.array([byte < 128 and not chr(byte).isalpha() and chr(byte) != "'" for byte in range(256)])


def _classes(lemmas: pa.Array) -> np.ndarray:
    places = pc.index_in(lemmas, pa.array(list(VERB_CLASSES))).fill_null(len(VERB_CLASSES)).to_numpy()
    return np.array([*VERB_CLASSES.values(), 0]).take(places)


def _are_symbols(words: pa.Array) -> np.ndarray:
    """Whether each is empty, or starts with a digit or a mark."""
    offsets, data = string_buffers(words)
    first = data.take(offsets[:-1], mode="clip") if len(data) else 0
    return _STARTS_SYMBOL.take(first) | (np.diff(offsets) == 0)


class Lexicon:
    """An entry is a place in ``spellings``. The first two stand for any unknown word, and for any unknown symbol."""

    def __init__(self) -> None:
        table = inflections()
        listed = list(dict.fromkeys([*LISTED_WORDS, *WORD_CLASSES]))
        curly = {word.replace("'", "’"): word for word in listed if "'" in word}
        # Words are looked up in lower case, so none matches the first two.
        spellings, words = ["UNKNOWN", "SYMBOL", *listed, *curly], ["", "", *listed, *curly.values()]
        encoded = pa.concat_arrays([pa.array(spellings), table.spelling]).dictionary_encode()
        self.spellings, entries = encoded.dictionary, encoded.indices.to_numpy()[len(words) :]

        self.traits = np.zeros(len(self.spellings), np.int64)
        self.traits[: len(words)] = [WORD_CLASSES.get(word, 0) for word in words]
        self.traits[SYMBOL] = t.SYMBOL
        is_verb = table.reading & t.VERB > 0
        np.bitwise_or.at(self.traits, entries, table.reading | np.where(is_verb, _classes(table.lemma), 0))

        shared = pa.array(self.traits[len(words) :]).dictionary_encode()
        self.kinds = [*zip(words, self.traits[: len(words)].tolist(), strict=True)]
        """All that the rules know of an entry: a listed word and its traits, or no word and traits that many share."""
        self.kinds += [("", traits) for traits in shared.dictionary.to_pylist()]
        self.kind_of = np.concatenate([np.arange(len(words)), len(words) + shared.indices.to_numpy()])

        order = np.flatnonzero(is_verb)[np.argsort(entries[is_verb], kind="stable")]
        self._verb_entries, self._lemmas, self._forms = entries[order], table.lemma.take(order), table.reading[order]

    def entries(self, words: pa.Array) -> np.ndarray:
        entries = pc.index_in(pc.ascii_lower(words), self.spellings).fill_null(UNKNOWN).to_numpy()
        return np.where((entries == UNKNOWN) & _are_symbols(words), SYMBOL, entries)

    def lemmas(self, entry: int, forms: int) -> list[str]:
        """The verbs that have this spelling as one of these forms."""
        rows = range(*np.searchsorted(self._verb_entries, [entry, entry + 1]))
        return sorted({self._lemmas[row].as_py() for row in rows if self._forms[row] & forms})

    def is_only_lemma(self, entries: np.ndarray, lemmas: pa.Array) -> np.ndarray:
        """For entries that are verbs, whether each is a form of this lemma and of no other."""
        first, last = (np.searchsorted(self._verb_entries, entries + step) - step for step in (0, 1))
        return as_mask(pc.and_(*(pc.equal(self._lemmas.take(rows), lemmas) for rows in (first, last))))


@cache
def lexicon() -> Lexicon:
    return Lexicon()
