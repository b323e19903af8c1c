"""Extract: corpus files become tagged pieces, and the table of verbs."""

import math
import posixpath
from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from verbarium.compute.arrays import Arrays, summed, tallied, whole
from verbarium.compute.hashing import hash_strings
from verbarium.corpus.attributes import header_of_text, split_off_tables
from verbarium.corpus.files import CorpusFile, list_files
from verbarium.corpus.oddities import OddityCount
from verbarium.corpus.reading import parse
from verbarium.corpus.running_text.models import release
from verbarium.corpus.running_text.reading import tokens_of
from verbarium.corpus.signs_of_tags import is_named_as_text
from verbarium.errors import VerbariumError
from verbarium.files.bundles import pack
from verbarium.files.checksums import fingerprint
from verbarium.files.location import Location
from verbarium.files.tables import read_parquet, write_parquet, write_tsv
from verbarium.languages.conventions import Conventions, attested_pairs, pairs_digest, speller_digest
from verbarium.parallel import grouped, partition_by_hash, partitioned, rows_in
from verbarium.provenance import source_digest
from verbarium.runs.record import VERB_COUNTS
from verbarium.stages.stage import Stage, Study, Workplace
from verbarium.store import corrections
from verbarium.store.corpus_index import CorpusIndex, Entry
from verbarium.store.ingestion import ingest
from verbarium.store.piece import PieceReader
from verbarium.store.piece_arrays import tag_tokens
from verbarium.store.piece_maker import FilePieces, PieceMaker

VERBS_IN_A_PART = 1_000_000
VERBS_OF_WORK_IN_A_PIECE = 10_000
PARTS_IN_A_PARTITION = 50
VERBS_FORMAT = "1"
VERB_COLUMNS = [
    *("file", "document", "sentence", "line", "position", "form", "lemma", "reflexive"),
    *("label", "tense", "aspect", "superlemma", "cell", "tag", "correction"),
]
COUNT_KEYS = ["lemma", "reflexive", "superlemma", "label"]
NUMBER_ENCODINGS = dict.fromkeys(("sentence", "line", "position"), "DELTA_BINARY_PACKED")


def recipe(study: Study) -> dict[str, Any]:
    """What shapes the pieces, besides the corpus."""
    tagger = study.language.tagger(study.settings)
    return {
        "language": study.settings.language,
        **study.settings.dotted("corpus"),
        "the readers or the rules": source_digest(
            *(step.__module__ for step in (parse, tokens_of, tag_tokens, pack, type(tagger)))
        ),
        "the tagger's settings": tagger.fingerprint,
    }


def inputs(study: Study) -> dict[str, Any]:
    stored, settings = study.last_extraction, study.settings
    may_be_text = settings.corpus.format == "text" or any(is_named_as_text(file.location.name) for file in study.files)
    return {
        **({"the spaCy model": release(study.language.spacy_model(settings))} if may_be_text and not stored else {}),
        **({"the stored pieces": stored.summary["content"]} if stored else recipe(study)),
        "files": {str(file.location): [file.size, file.stamp] for file in study.files},
        "the pairs": pairs_digest(study.pairs.superlemmas),
        "the spelling": speller_digest(study.settings),
        "context.letters_only": study.settings.context.letters_only,
    }


def run(study: Study, place: Workplace) -> dict[str, Any]:
    if stored := study.last_extraction:
        index, computed, files = CorpusIndex.load(study.store.folder(stored.name)), 0, stored.summary["files"]
        tagging = stored.summary.get("tagging")
    else:
        texts, attributes = split_off_tables(study.files, study.settings.corpus.format == "text")
        index = _indexed(tagged := _tag(study, texts, place), attributes)
        computed, files = sum(each.computed for each in tagged), list(map(_described, index.files, tagged))
        tagging = fingerprint(recipe(study))

    counts = index.counts(study.settings.context.letters_only)
    if not counts["verbs"]:
        left_out = ", ".join(f"{reason}: {count}" for reason, count in counts["verbs_left_out"].items())
        raise VerbariumError(
            f"No verb got a label among {counts['tokens']:,} tokens ({left_out or 'none is tagged as a verb'}). "
            "`verbarium inspect` shows how the corpus is read."
        )
    index.save(place.folder)
    verb_counts, corrected = _write_verbs(study, index, place)
    if "corrections" in counts:
        write_tsv(corrected, place.public / "tables/corrections.tsv")
    return {
        "content": index.content,
        "tagging": tagging,
        "pairs": pairs_digest(attested_pairs(verb_counts)),
        "pieces_computed": computed,
        "pieces_reused": len(index.pieces) - computed,
        "spacy_model": max(piece.spacy_model for piece in index.pieces) or None,
        "counts": counts,
        "correction_examples": corrections.examples(corrected),
        "notes": list(study.pairs.notes),
        "files": files,
    }


def extracted_corpus(study: Study) -> tuple[CorpusIndex, PieceReader]:
    """For the stages after this one."""
    conventions = Conventions.of(study.settings, attested_pairs(read_parquet(study.public("extract") / VERB_COUNTS)))
    return CorpusIndex.load(study.folder("extract")), PieceReader(study.store.pieces, conventions)


def _indexed(tagged: Sequence[FilePieces], attributes: Mapping[CorpusFile, str]) -> CorpusIndex:
    by_name = dict(zip(_short_names([each.file for each in tagged]), tagged, strict=True))
    headers = {
        name: header_of_text(name, attributes.get(each.file, ""))
        for name, each in by_name.items()
        if each.file in attributes or any(piece.annotation for piece in each.pieces)
    }
    return CorpusIndex({name: each.pieces for name, each in by_name.items()}, headers)


def _tag(study: Study, files: Sequence[CorpusFile], place: Workplace) -> list[FilePieces]:
    settings, language, pieces = study.settings, study.language, study.store.pieces
    tagger, model = language.tagger(settings), language.spacy_model(settings)
    maker = PieceMaker(
        pieces, settings.corpus, language.tagsets, tagger, fingerprint(recipe(study)), model, release(model)
    )
    tagged = ingest(maker, files, place.engine)
    if changed := set(study.files) - set(list_files([file.location.uri for file in study.files])):
        raise VerbariumError(f"{changed.pop().location} changed while it was read. Run again once it is complete.")
    for each in tagged:
        oddities = OddityCount()
        for piece in each.pieces:
            oddities.add(piece.oddities, piece.lines, piece.tokens)
        oddities.judge(each.file)
        pieces.remember(maker.by_stamp(each.file), each.pieces)
    return tagged


def _described(name: str, tagged: FilePieces) -> dict[str, Any]:
    tokens = sum(piece.tokens for piece in tagged.pieces)
    return {"name": name, "location": str(tagged.file.location), "bytes": tagged.file.size, "tokens": tokens}


def _short_names(files: Sequence[CorpusFile]) -> list[str]:
    """Names below the files' common folder, so that results do not depend on where the corpus lies."""
    if len({file.location.service for file in files}) > 1:
        return [str(file.location) for file in files]
    common = posixpath.commonpath([file.location.parent.path for file in files])
    return [posixpath.relpath(file.location.path, common) for file in files]


def _write_verbs(study: Study, index: CorpusIndex, place: Workplace) -> tuple[pa.Table, pa.Table]:
    """Write the table of verbs and its counts. Returns those, and the commonest corrections."""
    with_verbs = [entry for entry in index.entries if entry.summary.verbs or entry.summary.corrections]
    parts = list(grouped(with_verbs, lambda entry: entry.summary.verbs + VERBS_OF_WORK_IN_A_PIECE, VERBS_IN_A_PART))
    reader = PieceReader(study.store.pieces, Conventions.of(study.settings, study.pairs.superlemmas))
    partitions = math.ceil(len(parts) / PARTS_IN_A_PARTITION)
    write = partial(_write_part, reader, place.public / "verbs", partitions)
    totals = place.engine.exchange("Writing verbs", write, enumerate(parts), _add_up, partitions)
    counts = pa.concat_tables(counts for counts, _ in totals)
    counts = counts.sort_by([("count", "descending"), *((key, "ascending") for key in COUNT_KEYS)])
    write_parquet(counts, place.public / VERB_COUNTS)
    write_tsv(counts, place.public / "tables" / "verb_counts.tsv")

    by_label = counts.group_by("label").aggregate([("count", "sum")]).to_pydict()
    tokens = dict(zip(by_label["label"], by_label["count_sum"], strict=True))
    attested = [label for label in study.language.labels if label in tokens]
    write_tsv({"label": attested, "count": [tokens[label] for label in attested]}, place.public / "tables/labels.tsv")
    return counts, corrections.commonest([corrected for _, corrected in totals])


def _write_part(reader: PieceReader, folder: Location, partitions: int, part: tuple[int, list[Entry]]) -> list[Arrays]:
    """Write one file of the table, and send on how often each of its lemmas has each label, and the corrections."""
    opened = map(reader.open, part[1])
    tables, corrected = zip(*((piece.verbs.select(VERB_COLUMNS), piece.corrections) for piece in opened), strict=True)
    schema = tables[0].schema
    with (
        (folder / f"part-{part[0]:05}.parquet").writing() as sink,
        pq.ParquetWriter(
            sink,
            schema,
            use_dictionary=[field.name for field in schema if pa.types.is_dictionary(field.type)],
            column_encoding=NUMBER_ENCODINGS,
            write_statistics=False,
            store_schema=False,
        ) as writer,
    ):
        writer.add_key_value_metadata({"verbarium_format": VERBS_FORMAT})
        for table in tables:
            writer.write_table(table)
    counts, mended = (
        partitioned(table, partition_by_hash(hash_strings(whole(table["lemma"])), partitions), partitions)
        for table in (summed([tallied(table, COUNT_KEYS) for table in tables]), summed(list(corrected)))
    )
    return [first | corrections.as_arrays(pa.table(second)) for first, second in zip(counts, mended, strict=True)]


def _add_up(_: int, parcels: list[Arrays]) -> tuple[pa.Table, pa.Table]:
    counts = summed([rows_in(parcels, [*COUNT_KEYS, "count"])])
    return counts, corrections.commonest(list(map(corrections.from_arrays, parcels)))


EXTRACT = Stage("extract", inputs, run)
