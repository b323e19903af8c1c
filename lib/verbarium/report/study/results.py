"""What the report reads from a run."""

import tomllib
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Any

import pyarrow as pa

from verbarium.analysis.designs import fullest
from verbarium.files.location import Location
from verbarium.languages.base import Language, PairList
from verbarium.report.page import Table
from verbarium.report.study.wording import Row, cue_set
from verbarium.runs.results import StoredRun


class Results:
    """A run's tables as rows, beside what its language's study published."""

    def __init__(self, run: StoredRun, language: Language, pairs: PairList) -> None:
        self.run, self.language, self.pairs = run, language, pairs
        self.settings = run.settings
        self.counts: dict[str, Any] = run.record["counts"]
        self.published: dict[str, Any] = tomllib.loads((language.files / "published.toml").read_text("utf-8"))
        self._tables: dict[str, list[Row]] = {}

    def rows(self, table: str, **wanted: Any) -> list[Row]:
        """The rows with these values, and none if the run has no such table."""
        if table not in self._tables:
            self._tables[table] = self.run.arrow_table(table).to_pylist() if table in self.run.table_names else []
        return [row for row in self._tables[table] if wanted.items() <= row.items()]

    def row(self, table: str, **wanted: Any) -> Row:
        """The first such row, or an empty one."""
        return next(iter(self.rows(table, **wanted)), {})

    @cached_property
    def designs(self) -> list[str]:
        """Those that were trained."""
        return distinct(self.rows("models"), "design")

    def fullest_model(self, design: str) -> Row:
        """The model with the most kinds of cue. Unlike the best model, it is not chosen by its test score."""
        cue_sets = distinct(self.rows("models", design=design), "cues")
        return self.row("models", design=design, cues=fullest(cue_sets))

    def design(self, name: str) -> str:
        """Its events, in words."""
        return self.settings.design(name).description

    def model(self, row: Row) -> str:
        return f"{cue_set(row['cues'])}, on {self.design(row['design'])}"

    @cached_property
    def main(self) -> Row:
        """The model that the report looks into, as its row of ``models``."""
        return self.fullest_model("all" if "all" in self.designs else self.designs[0])

    def main_rows(self, table: str, **wanted: Any) -> list[Row]:
        return self.rows(table, design=self.main["design"], cues=self.main["cues"], **wanted)

    @cached_property
    def outcomes(self) -> list[str]:
        """The main model's, the most frequent in training first."""
        return distinct(self.main_rows("confusion"), "outcome")

    @property
    def is_bundled_sample(self) -> bool:
        return self.run.record["sources"] == [Location.of(str(self.language.files / "sample.vert")).uri]

    @property
    def level(self) -> str:
        """The confidence level, as in ``95%``."""
        return f"{100 * self.settings.analysis.confidence:g}%"

    @property
    def source(self) -> str:
        """Heads whatever the report shows of the published study."""
        return f"Published ({self.published['corpus']})"

    def published_for_main(self, key: str) -> dict[str, float]:
        """Published accuracies are those of a model that predicts labels from all events."""
        comparable = self.settings.training.outcome == "label" and self.main["design"] == "all"
        return self.published.get(key, {}) if comparable else {}


def distinct(rows: Iterable[Row], column: str) -> list[Any]:
    return list(dict.fromkeys(row[column] for row in rows))


def values(rows: Iterable[Row], column: str) -> list[Any]:
    return [row[column] for row in rows]


def table(rows: Sequence[Row], caption: str, source: str = "", **options: Any) -> Table:
    """The rows, less any column that is empty throughout. ``source`` names the run's table behind them."""
    names = dict.fromkeys(name for row in rows for name, value in row.items() if value not in (None, ""))
    columns = pa.table({name: [row.get(name) for row in rows] for name in names})
    return Table(columns, caption, file=f"tables/{source}.tsv" if source else "", **options)
