"""The frequency tables: what each counts, and its columns."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, partial

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from verbarium.compute.arrays import whole
from verbarium.config import Settings
from verbarium.cues.counting import NgramCounter
from verbarium.exports import sources
from verbarium.exports.bias import add_bias
from verbarium.exports.census import Census, take_census
from verbarium.exports.dispersion import Dispersion
from verbarium.exports.ranking import Counted
from verbarium.exports.sources import Grouping, Read, Source
from verbarium.files.bundles import write_table
from verbarium.files.location import Location
from verbarium.parallel import Engine, grouped
from verbarium.progress import log
from verbarium.runs.results import Run
from verbarium.store.corpus_index import Entry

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

    run: Run
    settings: Settings
    engine: Engine
    by: str | None
    lowercase: bool

    @cached_property
    def census(self) -> Census:
        return take_census(self.engine, self.run.pieces, self._stretches(_tokens), self.by)

    @property
    def words(self) -> int:
        return self.run.counts["words"]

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
        return Grouping(self.by, write_table(self.engine.scratch / "groups.arrow", self.groups)) if self.by else None

    def count(self, table: str, min_count: int, max_length: int, work: Location) -> Counted:
        if table in VERB_COLUMNS:
            return self._count_verbs(table, min_count, work)
        if table == "lemmas":
            return self._count_lemmas(min_count, work)
        counter = NgramCounter(self._source(sources.read_words, self.lowercase), work, max_length, min_count)
        files = counter.count(self.engine, self._stretches(_tokens), self.words)
        if table == "words":
            return Counted(files, partial(_field_rows, ("word",), bool(self.by)))
        return Counted(files, partial(_ngram_rows, bool(self.by)))

    def _stretches(self, size: Callable[[Entry], int]) -> list[list[Entry]]:
        entries = filter(size, self.run.corpus.entries)
        return list(grouped(entries, lambda entry: size(entry) + ITEMS_OF_WORK_IN_A_PIECE, ITEMS_IN_A_SOURCE))

    def _source(self, read: Read, lowercase: bool) -> Source:
        return Source(self.run.pieces, read, lowercase, self._grouping)

    def _count_lemmas(self, min_count: int, work: Location) -> Counted:
        if lacking := self.census.words_without_lemma:
            log.warning("%s of %s words have no lemma, and stand for themselves.", f"{lacking:,}", f"{self.words:,}")
        source, group_words = self._source(sources.read_lemmas, self.lowercase), self.groups["count"].to_numpy()
        dispersion = Dispersion(source, work, self.census.edge_documents, group_words, min_count)
        buckets = math.ceil(self.words / LEMMAS_IN_A_BUCKET)
        return Counted(dispersion.measure(self.engine, self._stretches(_tokens), buckets))

    def _count_verbs(self, table: str, min_count: int, work: Location) -> Counted:
        columns, has_bias = VERB_COLUMNS[table], table == "superlemma-labels"
        source = self._source(partial(sources.read_verbs, columns), lowercase=False)
        counter = NgramCounter(source, work, max_length=1, min_count=1 if has_bias else min_count)
        files = counter.count(self.engine, self._stretches(_verbs), self.run.counts["verbs"])
        counted = Counted(files, partial(_form_rows if table == "forms" else _field_rows, columns, bool(self.by)))
        return add_bias(self.engine, counted, work, self.settings.analysis, min_count) if has_bias else counted


def _tokens(entry: Entry) -> int:
    return entry.summary.tokens


def _verbs(entry: Entry) -> int:
    return entry.summary.verbs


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
