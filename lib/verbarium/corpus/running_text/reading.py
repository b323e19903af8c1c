"""From a chunk of running text to tokens, by way of its annotation."""

import math
import re
from collections.abc import Mapping, Sequence

import numpy as np
import pyarrow.compute as pc

from verbarium.compute.arrays import Arrays, as_mask
from verbarium.config import CorpusSettings
from verbarium.corpus.chunks import Chunk, lines_before, stream_chunks
from verbarium.corpus.files import CorpusFile
from verbarium.corpus.layout import Layout
from verbarium.corpus.running_text.annotation import annotate
from verbarium.corpus.running_text.models import SpacyModel, require
from verbarium.corpus.text import undecodable
from verbarium.corpus.tokens import Tokens
from verbarium.errors import VerbariumError

# A few seconds of spaCy's time: the most that a kill can cost.
PIECE_BYTES = 512 << 10
SAMPLE_BYTES = 16 << 10
FILES_SAMPLED = 20
WORDS_THAT_SHOW_A_LANGUAGE = 100
# Text has some 40% of its own language's stop words, and under 15% of another's.
LEAST_SHARE_OF_STOP_WORDS = 0.17


def _text_of(chunk: Chunk, layout: Layout) -> str:
    encoding = layout.chunk_encoding
    try:
        return bytes(chunk.data).decode(encoding)
    except UnicodeDecodeError as error:
        line = lines_before(chunk.file, layout, chunk.offset + error.start) + 1
        raise VerbariumError(f"{chunk.file.location}, line {line}: {undecodable(encoding, error)}") from None


def annotation_of(model: SpacyModel, chunk: Chunk, layout: Layout) -> Arrays:
    return annotate(model, _text_of(chunk, layout), layout.wrap_width)


def tokens_of(annotation: Arrays, chunk: Chunk, layout: Layout) -> Tokens:
    types, text = annotation["types"].to_numpy(), bytes(chunk.data)
    starts = annotation["sentence_starts"].to_numpy()
    if layout.marks == "ignored":
        starts = 1 + np.flatnonzero(as_mask(pc.match_substring_regex(annotation["word"], "^[.;?!]+$")).take(types))
    return Tokens(
        types=types.copy(),
        word=annotation["word"],
        lemma=annotation["lemma"],
        tag=annotation["tag"].dictionary_encode(),
        sentence_starts=np.union1d(starts, annotation["paragraph_starts"].to_numpy()).astype(np.int32),
        lines=annotation["lines"].to_numpy(),
        line_count=text.count(b"\n") + (not text.endswith(b"\n")),
    )


def check_corpus(
    model: SpacyModel, texts: Mapping[CorpusFile, Layout], tagged: Sequence[CorpusFile], settings: CorpusSettings
) -> None:
    """What can be known to go wrong before the first word is tagged."""
    if tagged:
        raise VerbariumError(
            f"{next(iter(texts)).location} is running text, and {tagged[0].location} is tagged. "
            "Differences between the taggers would pass for differences between texts. Leave out one kind."
        )
    require(model)
    if not settings.format:
        _check_language(model, list(texts.items())[:: math.ceil(len(texts) / FILES_SAMPLED)])


def _check_language(model: SpacyModel, samples: Sequence[tuple[CorpusFile, Layout]]) -> None:
    """A model tags any text, and would find verbs of its own language in another's."""
    from spacy.util import get_lang_class

    words = []
    for file, layout in samples:
        if chunk := next(stream_chunks(file, layout, SAMPLE_BYTES), None):
            words += re.findall(r"[^\W\d_]+", _text_of(chunk, layout)[: 2 * SAMPLE_BYTES].lower())
    language = get_lang_class(model.language)
    share = sum(word in language.Defaults.stop_words for word in words) / max(len(words), 1)
    if len(words) >= WORDS_THAT_SHOW_A_LANGUAGE and share < LEAST_SHARE_OF_STOP_WORDS:
        raise VerbariumError(
            f"The corpus does not look like {language.__name__}: only {share:.0%} of the words sampled are its "
            "function words. Check --language, or the language of the run that is to read it. "
            "To go on anyway, use --set corpus.format=text."
        )
