"""What is stored of a stretch of tagged corpus: two bundles of arrays, and a summary for the driver.

Everything here follows from the stretch's bytes and the language's rules. Pairs and contexts are applied on reading.
"""

from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from verbarium.compute.arrays import Arrays, as_mask
from verbarium.compute.hashing import hash_sentences
from verbarium.compute.jit import kernel
from verbarium.corpus.tokens import Tokens
from verbarium.files.checksums import Checksum
from verbarium.languages.base import Tagger, Tagging
from verbarium.languages.classes import coded, count_reasons
from verbarium.store import corrections

FORMAT = 2
TOKEN_KINDS = ("", "not all letters", "punctuation", "number", "clitic joined to its host")
# A MIXED word has letters and other characters: B-52.
WORD, MIXED, PUNCTUATION, NUMBER, JOINED = range(len(TOKEN_KINDS))


@dataclass(frozen=True)
class Summary:
    """What the driver knows of a piece. Nothing here depends on where in a corpus it stands."""

    lines: int
    tokens: int
    sentences: int
    documents: int
    verbs: int
    last_header: str
    token_kinds: dict[str, int]
    """Tokens that are not plain words."""
    verbs_left_out: dict[str, int]
    oddities: dict[str, tuple[int, int]]
    corrections: dict[str, int] | None = None
    """Tokens by kind of correction, if the tags were checked."""
    annotation: str = ""
    """For running text, the name under which spaCy's tags are stored."""
    spacy_model: str = ""
    name: str = ""
    checksums: dict[str, Checksum] = field(default_factory=dict)
    format: int = FORMAT


class Tagged(NamedTuple):
    summary: Summary
    bundles: dict[str, Arrays]
    """``tokens`` and ``verbs``. Most passes need only the verbs."""


def tag_tokens(tokens: Tokens, tagger: Tagger, tagset: str) -> Tagged:
    tagging = tagger.tag(tokens, tagset)
    type_kinds = _type_kinds(pa.concat_arrays([tokens.word, _spelt_out(tokens, tagging)]), len(tokens.word))
    kinds = type_kinds.take(tagging.words.types)
    # A main verb is a word however it is spelt.
    odd_verbs = tagging.verbs.token[kinds[tagging.verbs.token] != WORD]
    kinds[odd_verbs] = WORD
    corrected, verbs_correction = corrections.corrections_of(tokens, tagging)
    verbs = _verb_arrays(tokens, tagging, kinds) | corrections.as_arrays(corrected) | {"correction": verbs_correction}
    headers = tokens.document_headers
    summary = Summary(
        lines=int(tokens.line_count),
        tokens=len(tokens),
        sentences=tokens.sentence_count,
        documents=len(headers),
        verbs=len(tagging.verbs),
        last_header=headers[-1].as_py() if len(headers) else "",
        token_kinds=count_reasons(kinds, TOKEN_KINDS),
        verbs_left_out={reason: int(count) for reason, count in tagging.verbs_left_out.items()},
        oddities={kind: (int(count), int(line)) for kind, (count, line) in tokens.oddities.items()},
        corrections=corrections.counts_by_kind(corrected) if tagging.corrections else None,
    )
    return Tagged(summary, {"verbs": verbs, "tokens": _token_arrays(tokens, tagging, type_kinds, odd_verbs)})


def _spelt_out(tokens: Tokens, tagging: Tagging) -> pa.Array:
    words = tagging.words
    return words.spellings[len(tokens.word) :] if words.spelt_out is None else words.spelt_out


def _type_kinds(spellings: pa.Array, own_types: int) -> np.ndarray:
    """One without a letter is a number or punctuation."""
    kinds = np.full(len(spellings), WORD, np.uint8)
    unusual = np.flatnonzero(~as_mask(pc.utf8_is_alpha(spellings)))
    rest = spellings.take(unusual)
    letterless = np.where(as_mask(pc.match_substring_regex(rest, r"\pN")), NUMBER, PUNCTUATION)
    kinds[unusual] = np.where(as_mask(pc.match_substring_regex(rest, r"\pL")), MIXED, letterless)
    kinds[own_types:][as_mask(pc.equal(spellings[own_types:], ""))] = JOINED
    return kinds


def _verb_arrays(tokens: Tokens, tagging: Tagging, kinds: np.ndarray) -> Arrays:
    """A column for each fact about the verbs, and the documents. ``sentence`` and ``line`` count from 0."""
    verbs = tagging.verbs
    sentence, plain_words, mixed_words = _locate(verbs.token, tokens.sentence_starts, kinds)
    sentence_hash, offset = hash_sentences(tokens.word, tokens.types, tokens.sentence_starts, verbs.token)
    numbers = {
        "sentence": sentence,
        "sentence_hash": sentence_hash,
        "offset": offset,
        "position": verbs.token - tokens.sentence_starts[sentence] + 1,
        "line": tokens.lines[verbs.token],
        "plain_words": plain_words,
        "mixed_words": mixed_words,
        "label": verbs.label,
        "reflexive": verbs.reflexive.astype(bool),
        "document_starts": tokens.document_starts,
    }
    return {name: pa.array(column) for name, column in numbers.items()} | {
        "form": verbs.form,
        "lemma": verbs.lemma,
        "cell": verbs.cell,
        "tag": coded(tokens.tag.dictionary, tokens.tag.indices.to_numpy().take(tokens.types.take(verbs.token))),
        "members": pa.ListArray.from_arrays(verbs.member_starts, verbs.members),
        "document_headers": tokens.document_headers,
    }


def _token_arrays(tokens: Tokens, tagging: Tagging, type_kinds: np.ndarray, odd_verbs: np.ndarray) -> Arrays:
    """The corpus's own word, lemma and tag for every token; and where the rules read a token as another word.

    ``further_words`` are the types that the rules made, and ``reread_tokens`` the tokens that got one.
    ``odd_verbs`` are main verbs that are not all letters.
    """
    words = tagging.words
    reread = np.flatnonzero(words.types != tokens.types).astype(np.int32)
    numbers = {
        "types": tokens.types,
        "sentence_starts": tokens.sentence_starts,
        "type_kinds": type_kinds,
        "reread_tokens": reread,
        "reread_types": words.types[reread],
        "odd_verbs": odd_verbs,
        "verb_types": words.verb_types.astype(np.int32),
    }
    return {name: pa.array(column) for name, column in numbers.items()} | {
        "word": tokens.word,
        "lemma": tokens.lemma,
        "tag": tokens.tag,
        "further_words": words.spellings[len(tokens.word) :],
        "spelt_out": _spelt_out(tokens, tagging),
        "verb_lemmas": words.verb_lemmas,
    }


@kernel
def _locate(verbs: np.ndarray, starts: np.ndarray, kinds: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Each verb's sentence, and how many plain and mixed words that has."""
    sentences, plain_words, mixed_words = np.empty((3, len(verbs)), np.int32)
    sentence, plain, mixed = -1, 0, 0
    for i, verb in enumerate(verbs):
        if verb >= starts[sentence + 1]:
            while verb >= starts[sentence + 1]:
                sentence += 1
            plain, mixed = 0, 0
            for token in range(starts[sentence], starts[sentence + 1]):
                plain += int(kinds[token] == WORD)
                mixed += int(kinds[token] == MIXED)
        sentences[i], plain_words[i], mixed_words[i] = sentence, plain, mixed
    return sentences, plain_words, mixed_words
