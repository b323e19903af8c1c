"""Extract: corpus files become tagged pieces and the table of verbs."""

import posixpath
from collections import Counter
from collections.abc import Sequence
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from verbarium.corpus.files import CorpusFile, list_files
from verbarium.corpus.oddities import Oddities, add_oddities, check_oddities, describe_oddities
from verbarium.errors import VerbariumError
from verbarium.files.bundles import read_tallies
from verbarium.files.checksums import fingerprint
from verbarium.files.location import Location
from verbarium.files.tables import write_tsv
from verbarium.parallel import grouped
from verbarium.progress import log
from verbarium.provenance import source_digest, word_list_digest
from verbarium.runs.results import VERB_COUNTS
from verbarium.stages.stage import Stage, Study, settings_of
from verbarium.stages.verb_files import COUNT_KEYS, VerbFileWriter
from verbarium.store.corpus_index import ExtractedCorpus
from verbarium.store.ingestion import PieceMaker, Read, read_files
from verbarium.store.store import PUBLIC

VERBS_IN_A_PART = 1_000_000
VERBS_OF_WORK_IN_A_PIECE = 10_000


def recipe(study: Study) -> dict[str, Any]:
    """What shapes the pieces, besides the corpus."""
    return {
        "language": study.settings.language,
        **settings_of(study, "corpus", "context"),
        "the readers or the rules": source_digest(PieceMaker.__module__, type(study.tagger).__module__),
        "the lexicon": [study.tagger.fingerprint, word_list_digest(study.language.files)],
    }


def inputs(study: Study) -> dict[str, Any]:
    return recipe(study) | {"files": {str(file.location): [file.size, file.stamp] for file in study.files}}


def run(study: Study, folder: Location) -> dict[str, Any]:
    pieces = study.store.pieces
    maker = PieceMaker(pieces, study.settings.corpus, study.language.tagsets, study.tagger, fingerprint(recipe(study)))
    reads = read_files(maker, study.files, study.space.workers, study.space.exchange)
    _check_unchanged(study.files)
    for read in reads:
        _check_lines(read)
        pieces.remember(maker.by_stamp(read.file), read.pieces)

    corpus = ExtractedCorpus(pieces, dict(zip(_short_names(study.files), (read.pieces for read in reads), strict=True)))
    counts = corpus.counts()
    if not counts["verbs"]:
        left_out = ", ".join(f"{reason}: {count}" for reason, count in counts["verbs_left_out"].items())
        raise VerbariumError(
            f"No verb got a label among {counts['tokens']:,} tokens ({left_out or 'none is tagged as a verb'}). "
            "`verbarium inspect` shows how the corpus is read."
        )
    corpus.save(folder)
    _write_verbs(study, corpus, folder / PUBLIC)
    computed = sum(read.computed for read in reads)
    return {
        "content": fingerprint([(name, [piece.name for piece in pieces]) for name, pieces in corpus.files.items()]),
        "pieces_computed": computed,
        "pieces_reused": len(corpus.pieces) - computed,
        "counts": counts,
        "notes": list(study.tagger.notes),
        "files": [_described(name, read) for name, read in zip(corpus.files, reads, strict=True)],
    }


def _described(name: str, read: Read) -> dict[str, Any]:
    tokens = sum(piece.tokens for piece in read.pieces)
    return {"name": name, "location": str(read.file.location), "bytes": read.file.size, "tokens": tokens}


def _short_names(files: Sequence[CorpusFile]) -> list[str]:
    """Names below the files' common folder, so that results do not depend on where the corpus lies."""
    if len({file.location.service for file in files}) > 1:
        return [str(file.location) for file in files]
    common = posixpath.commonpath([file.location.parent.path for file in files])
    return [posixpath.relpath(file.location.path, common) for file in files]


def _check_unchanged(files: Sequence[CorpusFile]) -> None:
    changed = set(files) - set(list_files([file.location.uri for file in files]))
    if changed:
        raise VerbariumError(f"{changed.pop().location} changed while it was read. Run again once it is complete.")


def _check_lines(read: Read) -> None:
    oddities: Oddities = {}
    lines_before = 0
    for piece in read.pieces:
        add_oddities(oddities, piece.oddities, lines_before)
        lines_before += piece.lines
    check_oddities(read.file, oddities, sum(piece.tokens for piece in read.pieces))
    for note in describe_oddities(oddities):
        log.warning("%s: %s", read.file.location, note)


def _write_verbs(study: Study, corpus: ExtractedCorpus, public: Location) -> None:
    labels = study.language.labels
    with_verbs = [placed for placed in corpus.pieces if placed.piece.verbs]
    parts = grouped(with_verbs, lambda placed: placed.piece.verbs + VERBS_OF_WORK_IN_A_PIECE, VERBS_IN_A_PART)
    writer = VerbFileWriter(corpus.store, labels, public / "verbs", study.space.exchange)
    counts = read_tallies(study.space.workers.map("Writing verbs", writer, enumerate(parts)))
    counts = counts.sort_by([("count", "descending"), *((key, "ascending") for key in COUNT_KEYS)])
    with (public / VERB_COUNTS).writing() as sink:
        pq.write_table(counts, sink)
    write_tsv(counts, public / "tables" / "verb_counts.tsv")

    by_label = counts.group_by("label").aggregate([("count", "sum")]).to_pydict()
    totals = Counter(dict(zip(by_label["label"], by_label["count_sum"], strict=True)))
    attested = [label for label in labels if totals[label]]
    write_tsv(
        pa.table([attested, [totals[label] for label in attested]], ["label", "count"]), public / "tables/labels.tsv"
    )


EXTRACT = Stage("extract", inputs, run)
