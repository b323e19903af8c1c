"""What the report reads from a run."""

import tomllib
from collections.abc import Iterable, Sequence
from functools import cached_property
from pathlib import PurePosixPath
from typing import Any
from urllib.parse import unquote

import pyarrow as pa

from verbarium.analysis.designs import fullest
from verbarium.analysis.scores import BORDERLINE, BY_LENGTH
from verbarium.files.location import Location
from verbarium.languages.base import Language, PairList
from verbarium.report.page import Table
from verbarium.report.study.wording import Row, counted, cue_set, epochs, kinds, label, listed, points_in_cell
from verbarium.runs.results import StoredRun

MOST_SOURCES_NAMED = 3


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
    def open_design(self) -> str:
        """The main design without the tenses that decide the aspect. Empty if there is none."""
        return next((name for name in distinct(self.rows("contributions"), "design") if name not in self.designs), "")

    @property
    def lookup(self) -> str:
        """What that baseline looks up. Empty if all that it could use would give the outcome away."""
        cues = self.row("baselines", method="lookup")["cues"]
        return cues and f"the commonest {self.settings.training.outcome} for {kinds(cues)}"

    def lengths(self, contribution: Row) -> list[Row]:
        key = {name: contribution[name] for name in ("design", "cues")}
        return self.rows("training_lengths", **key, against=contribution["added_to"] or "majority")

    def verdict(self, verdict: str, lengths: list[Row]) -> str:
        """With the intervals that it rests on, where they are not the study's own."""
        others = (
            row
            for row in lengths
            if row["epochs"] != self.settings.training.epochs and verdict in (BY_LENGTH, BORDERLINE)
        )
        return "; ".join(
            [verdict, *(f"{points_in_cell(row, 'difference')} after {epochs(row['epochs'])}" for row in others)]
        )

    def labels_left_out(self, design: str) -> str:
        rows = self.rows("design_labels", design=design, left_out=True)
        return listed(f"{label(row['label'])} ({counted(row['available'], 'event')})" for row in rows) if rows else ""

    @property
    def repeated_share(self) -> float:
        """Of the verbs that pass the study's filters."""
        unused = (self.counts["events_left_out"].get(reason, 0) for reason in ("repeated sentence", "not sampled"))
        return self.counts["repeats"] / (self.counts["events"] + sum(unused))

    @property
    def corpus_name(self) -> str:
        """Without its folders, since the report may be published."""
        if self.is_bundled_sample:
            return "the bundled sample"
        names = [unquote(PurePosixPath(source).name) for source in self.run.record["sources"]]
        return listed(names if len(names) <= MOST_SOURCES_NAMED else [names[0], f"{len(names) - 1:,} other sources"])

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
