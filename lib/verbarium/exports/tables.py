"""The frequency tables: what each counts, and its columns."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from verbarium.compute.arrays import whole
from verbarium.config import Settings
from verbarium.engine.spark import Workers
from verbarium.exports import sources
from verbarium.exports.bias import add_bias
from verbarium.exports.census import Census, take_census
from verbarium.exports.dispersion import Dispersion
from verbarium.exports.ranking import Counted
from verbarium.exports.sources import Grouping, Read, Source
from verbarium.files.bundles import write_table
from verbarium.files.location import Location
from verbarium.languages import load_language
from verbarium.parallel import grouped
from verbarium.progress import log
from verbarium.stages.ngrams import count_ngrams
from verbarium.store.corpus_index import ExtractedCorpus
from verbarium.store.places import PlacedPiece

ITEMS_IN_A_SOURCE = 4_000_000
ITEMS_OF_WORK_IN_A_PIECE = 20_000
LEMMAS_IN_A_BUCKET = 16_000_000
VERB_COLUMNS = {
    "lemma-labels": ("lemma", "reflexive", "label"),
    "superlemma-labels": ("superlemma", "label"),
    "forms": ("lemma", "cell", "form"),
}
TABLES = ("words", "lemmas", "ngrams", *VERB_COLUMNS)


@dataclass
class Counting:
    """Counts one corpus in the ways that an export asks for."""

    corpus: ExtractedCorpus
    settings: Settings
    workers: Workers
    exchange: Location
    by: str | None
    lowercase: bool

    @cached_property
    def census(self) -> Census:
        return take_census(self.workers, self.corpus.store, self._stretches(_tokens), self.by)

    @cached_property
    def words(self) -> int:
        return self.corpus.counts()["words"]

    @cached_property
    def groups(self) -> pa.Table:
        """Each ``group``, in order, and its ``count`` of words."""
        if not self.by:
            return pa.table({"group": [""], "count": [self.words]})
        groups = self.census.groups
        if not groups["group"][0].as_py():
            log.warning(
                "%s words are in documents without %s. Their group is empty.", f"{groups[1][0].as_py():,}", self.by
            )
        return groups

    @cached_property
    def _grouping(self) -> Grouping | None:
        if not self.by:
            return None
        write_table(self.exchange / "groups.arrow", self.groups)
        return Grouping(self.by, self.exchange / "groups.arrow")

    def count(self, table: str, min_count: int, max_length: int, work: Location) -> Counted:
        if table in VERB_COLUMNS:
            return self._count_verbs(table, min_count, work)
        if table == "lemmas":
            return self._count_lemmas(min_count, work)
        texts = self._sources(sources.read_words, _tokens, self.lowercase)
        files = count_ngrams(self.workers, texts, self.words, work, max_length, min_count)
        if table == "words":
            return Counted(files, partial(_field_rows, ("word",), bool(self.by)))
        return Counted(files, partial(_ngram_rows, bool(self.by)))

    def _stretches(self, size: Callable[[PlacedPiece], int]) -> Iterator[list[PlacedPiece]]:
        pieces = filter(size, self.corpus.pieces)
        return grouped(pieces, lambda placed: size(placed) + ITEMS_OF_WORK_IN_A_PIECE, ITEMS_IN_A_SOURCE)

    def _sources(self, read: Read, size: Callable[[PlacedPiece], int], lowercase: bool) -> list[Source]:
        stretches = self._stretches(size)
        return [Source(self.corpus.store, stretch, read, lowercase, self._grouping) for stretch in stretches]

    def _count_lemmas(self, min_count: int, work: Location) -> Counted:
        if lacking := self.census.words_without_lemma:
            log.warning("%s of %s words have no lemma, and stand for themselves.", f"{lacking:,}", f"{self.words:,}")
        texts = self._sources(sources.read_lemmas, _tokens, self.lowercase)
        buckets, group_words = math.ceil(self.words / LEMMAS_IN_A_BUCKET), self.groups["count"].to_numpy()
        plan = Dispersion(work, len(texts), buckets, self.census.edge_documents, group_words, bool(self.by), min_count)
        self.workers.map("Counting lemmas", plan.send_source, enumerate(texts))
        return Counted(self.workers.map("Measuring dispersion", plan.measure_bucket, range(buckets)))

    def _count_verbs(self, table: str, min_count: int, work: Location) -> Counted:
        columns, has_bias = VERB_COLUMNS[table], table == "superlemma-labels"
        read = partial(sources.read_verbs, columns, load_language(self.settings.language).labels)
        texts = self._sources(read, _verbs, lowercase=False)
        verbs = sum(map(_verbs, self.corpus.pieces))
        files = count_ngrams(self.workers, texts, verbs, work, 1, 1 if has_bias else min_count)
        counted = Counted(files, partial(_form_rows if table == "forms" else _field_rows, columns, bool(self.by)))
        return add_bias(self.workers, counted, work, self.settings.analysis, min_count) if has_bias else counted


def _tokens(placed: PlacedPiece) -> int:
    return placed.piece.tokens


def _verbs(placed: PlacedPiece) -> int:
    return placed.piece.verbs


def _spelt_and_counted(counts: pa.Table, is_grouped: bool) -> tuple[pa.Array, dict[str, pa.Array | np.ndarray]]:
    """Each row's words joined by spaces, and the columns that every table has."""
    words, group = whole(counts["words"]), np.zeros(len(counts), np.int32)
    if is_grouped:
        group = sources.group_numbers(pc.list_element(words, 0))
        words = pa.ListArray.from_arrays(words.offsets, sources.without_groups(words.values))
    return pc.binary_join(words, " "), {
        "frequency": counts["frequency"],
        "docfreq": counts["documents"],
        "group": group,
    }


def _ngram_rows(is_grouped: bool, counts: pa.Table) -> pa.Table:
    spellings, numbers = _spelt_and_counted(counts, is_grouped)
    return pa.table({"ngram": spellings, "length": counts["length"]} | numbers)


def _field_rows(columns: Sequence[str], is_grouped: bool, counts: pa.Table) -> pa.Table:
    spellings, numbers = _spelt_and_counted(counts, is_grouped)
    parts = pc.split_pattern(spellings, sources.FIELD_SEPARATOR, max_splits=len(columns) - 1)
    fields = {name: pc.list_element(parts, place) for place, name in enumerate(columns)}
    if "reflexive" in fields:
        fields["reflexive"] = fields["reflexive"].cast(pa.bool_())
    return pa.table(fields | numbers)


def _form_rows(columns: Sequence[str], is_grouped: bool, counts: pa.Table) -> pa.Table:
    """Only rows that the inflection learners accept."""
    from verbarium.inflection.paradigms import MAX_FORM_LENGTH

    rows = _field_rows(columns, is_grouped, counts)
    return rows.filter(
        pc.and_(pc.not_equal(rows["lemma"], ""), pc.less_equal(pc.utf8_length(rows["form"]), MAX_FORM_LENGTH))
    )
