from types import SimpleNamespace

import numpy as np
import pyarrow as pa

from verbarium.compute.arrays import as_mask, offsets_of, whole
from verbarium.corpus.tokens import Tokens
from verbarium.files.bundles import pack, unpack
from verbarium.languages import load_language
from verbarium.languages.conventions import Conventions
from verbarium.store.corpus_index import CorpusIndex, Entry, Place
from verbarium.store.piece import Piece
from verbarium.store.piece_arrays import tag_tokens


def tokens_of(sentences):
    """A batch from sentences of ``(word, lemma, tag)``."""
    kept = [sentence for sentence in sentences if sentence]
    rows = [row for sentence in kept for row in sentence]
    word, lemma, tag = (pa.array([row[column] for row in rows], pa.string()) for column in range(3))
    order = np.arange(len(rows), dtype=np.int32)
    starts = offsets_of(np.array([len(sentence) for sentence in kept], np.int32), np.int32)
    return Tokens(order, word, lemma, tag.dictionary_encode(), starts, order, len(rows))


def as_studied(tokens, settings, tagset):
    """A batch as a study reads it, once it has been tagged and stored."""
    language = load_language(settings.language)
    summary, bundles = tag_tokens(tokens, language.tagger(settings), tagset)
    conventions = Conventions.of(settings, language.pairs(settings).superlemmas)
    piece = Piece(Entry(summary, Place(0, "corpus")), lambda kind: unpack(pack(bundles[kind])), conventions)
    columns = {name: whole(piece.verbs[name]) for name in piece.verbs.column_names}
    verbs = SimpleNamespace(
        **{name: columns[name] for name in ("form", "lemma", "superlemma", "cell", "tag")},
        token=tokens.sentence_starts[columns["in_piece"].to_numpy()] + columns["position"].to_numpy() - 1,
        label=columns["label_number"].to_numpy(),
        reflexive=as_mask(columns["reflexive"]),
        member_starts=columns["members"].offsets.to_numpy(),
        members=columns["members"].values.to_numpy(),
    )
    counts = CorpusIndex({"corpus": [summary]}).counts(settings.context.letters_only)
    return SimpleNamespace(**counts | {"verbs": verbs, "words": piece.words.words, "spellings": piece.words.spellings})
