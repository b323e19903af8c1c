"""Tagging a corpus without Spark, as a table with a row for each verb."""

from collections.abc import Iterator, Sequence
from typing import BinaryIO

import numpy as np
import pyarrow as pa

from verbarium.compute.arrays import integers_of, strings_of
from verbarium.config import Settings
from verbarium.corpus.documents import document_ids
from verbarium.corpus.files import CorpusFile, list_files
from verbarium.corpus.head import find_layout
from verbarium.corpus.layout import Layout
from verbarium.corpus.reading import read_file
from verbarium.corpus.tokens import Tokens
from verbarium.files.tables import delimited_rows
from verbarium.languages import load_language
from verbarium.languages.base import Language, Tagger, Verbs
from verbarium.progress import log

COLUMNS = ("line", "form", "lemma", "reflexive", "label", "superlemma", "sentence", "cell", "tag", "document", "file")
# Smaller pieces than Spark's, so that the first rows come at once.
PIECE_BYTES = 16 << 20


def verb_columns(tokens: Tokens, verbs: Verbs, language: Language, lines_before: int) -> dict[str, pa.Array]:
    reflexive = pa.py_buffer(np.packbits(verbs.reflexive, bitorder="little"))
    return {
        "line": integers_of(tokens.lines[verbs.token].astype(np.int64) + lines_before + 1),
        "form": verbs.form,
        "lemma": verbs.lemma,
        "reflexive": pa.Array.from_buffers(pa.bool_(), len(verbs), [None, reflexive]),
        "label": strings_of(language.labels).take(integers_of(verbs.label)),
        "superlemma": verbs.superlemma,
        "cell": verbs.cell,
        "tag": tokens.tag.take(integers_of(tokens.types[verbs.token])),
    }


def _tag_file(
    file: CorpusFile, layout: Layout, language: Language, tagger: Tagger, piece_bytes: int
) -> Iterator[pa.RecordBatch]:
    sentences_before, documents = 0, strings_of([""])
    for lines_before, tokens in read_file(file, layout, piece_bytes):
        documents = pa.concat_arrays([documents[-1:], document_ids(tokens.document_headers)])
        if len(tokens) and len(verbs := tagger.tag(tokens, layout.tagset).verbs):
            sentence = np.searchsorted(tokens.sentence_starts, verbs.token, "right") - 1
            columns = verb_columns(tokens, verbs, language, lines_before) | {
                "sentence": integers_of(sentences_before + sentence + 1),
                "document": documents.take(integers_of(np.searchsorted(tokens.document_starts, sentence, "right"))),
                "file": pa.repeat(strings_of([str(file.location).encode(errors="replace").decode()])[0], len(verbs)),
            }
            yield pa.RecordBatch.from_arrays([columns[name] for name in COLUMNS], list(COLUMNS))
        sentences_before += tokens.sentence_count


def tag_corpus(sources: Sequence[str], settings: Settings) -> Iterator[pa.RecordBatch]:
    """Batches with the ``COLUMNS``. Every file's layout is checked before the first is tagged."""
    language = load_language(settings.language)
    layouts = {file: find_layout(file, settings.corpus, language.tagsets) for file in list_files(sources)}
    tagger = language.tagger(settings)
    for note in tagger.notes:
        log.info("%s", note)
    piece_bytes = min(settings.corpus.piece_bytes, PIECE_BYTES)
    return (
        batch for file, layout in layouts.items() for batch in _tag_file(file, layout, language, tagger, piece_bytes)
    )


def write_tags(sources: Sequence[str], settings: Settings, sink: BinaryIO) -> None:
    batches = tag_corpus(sources, settings)
    sink.write("\t".join(COLUMNS).encode() + b"\n")
    for batch in batches:
        sink.write(delimited_rows(batch).data)
    sink.flush()
