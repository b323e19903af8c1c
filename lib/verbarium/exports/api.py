"""Exporting from Python."""

import os
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import pyarrow.compute as pc

from verbarium.config import Settings
from verbarium.engine.choice import choose_engine
from verbarium.errors import VerbariumError
from verbarium.exports.folder import ExportFolder
from verbarium.exports.formats import FORMATS, TableWriter
from verbarium.exports.ranking import rank
from verbarium.exports.tables import TABLES, VERB_COLUMNS, Counting
from verbarium.files.location import Location
from verbarium.languages import load_settings
from verbarium.progress import log
from verbarium.runs.results import Run
from verbarium.store.scratch import scratch_folders

Place = str | os.PathLike[str]
EVENTS, PAIRS = "events", "superlemma-labels"
BIAS_SETTINGS = {"equiprobable", "min_pair_tokens"}
OPEN_SETTINGS = ("analysis.", "training.", "designs.", "ngrams.min_count", "ngrams.max_length")


def export(
    folder: Place,
    tables: str | Sequence[str] = (),
    *,
    out: Place | None = None,
    format: str = "tsv",
    min_count: int | None = None,
    max_length: int | None = None,
    by: str | None = None,
    lowercase: bool = False,
    design: str | None = None,
    cues: str | None = None,
    settings: Mapping[str, Any] | None = None,
) -> list[str]:
    """Write frequency tables or pyndl event files from a run, and return their paths.

    Parameters
    ----------
    folder : path or URI
        The run folder.
    tables : str, or several
        Of ``words``, ``lemmas``, ``ngrams``, ``lemma-labels``, ``superlemma-labels``, ``forms`` and ``events``.
        With none, every frequency table.
    out : path or URI
        A folder. By default ``exports`` in the run folder.
    format : {"tsv", "csv", "parquet"}
    min_count : int
        The lowest frequency to keep. By default 1, and for n-grams the run's ``ngrams.min_count``.
    max_length : int
        The longest n-gram. By default the run's ``ngrams.max_length``.
    by : str
        A document attribute, within each value of which to count.
    lowercase : bool
        Count words, lemmas and n-grams in lower case.
    design, cues : str
        Which events. By default ``all``, with the study's fullest cue set.
    settings : dict
        Single settings: ``{"spark.master": "local[4]"}``.

    Examples
    --------
    >>> pandas.read_parquet(export("out", "lemmas", by="genre", format="parquet")[0])  # doctest: +SKIP
    """
    run = Run(folder)
    names = _table_names(run, [tables] if isinstance(tables, str) else tables)
    format = format.lower()
    _check_options(names, format, min_count, max_length, bool(by or lowercase), bool(design or cues))
    length = {} if max_length is None else {"ngrams.max_length": max_length}
    chosen, changed = _settings(run, {**(settings or {}), **length})
    target = ExportFolder(Location.of(out) if out else Location.of(folder) / "exports", run.store, changed)
    wanted = [_Table.of(name, format, min_count, by, chosen) for name in names if name != EVENTS]
    events = None
    if EVENTS in names:
        from verbarium.exports.events import EventExport

        events = EventExport.of(run, chosen, design, cues)
    written = [table.file for table in wanted]
    files = [*written, *(events.names.values() if events else ())]
    for name in files:
        target.check_free(name)

    sizes = (run.counts["verbs" if table.name in VERB_COLUMNS else "tokens"] * table.max_length for table in wanted)
    with (
        run.store.in_use(),
        scratch_folders(run.store, chosen.storage.scratch, (target.root, files)) as scratch,
        choose_engine(chosen, scratch, max(sizes, default=0)) as engine,
    ):
        written += events.write(target, Location.of(scratch.local) / EVENTS) if events else []
        counting = Counting(run, chosen, engine, by, lowercase)
        for table in wanted:
            _write(table, counting, target, run.record["stages"]["extract"]["result"])
    return [str(target.root / name) for name in written]


@dataclass(frozen=True)
class _Table:
    name: str
    file: str
    format: str
    min_count: int
    max_length: int

    @classmethod
    def of(cls, name: str, format: str, min_count: int | None, by: str | None, settings: Settings) -> "_Table":
        grouping = ".by-" + re.sub(r"\W", "_", by.lower()) if by else ""
        usual_count, length = (settings.ngrams.min_count, settings.ngrams.max_length) if name == "ngrams" else (1, 1)
        return cls(name, f"{name}{grouping}.{format}", format, min_count or usual_count, length)


def _write(table: _Table, counting: Counting, target: ExportFolder, result: str) -> None:
    work = counting.engine.scratch / table.name
    counted = counting.count(table.name, table.min_count, table.max_length, work / "counted")
    writer = TableWriter(counting.groups, bool(counting.by), table.format, work)
    parts = rank(counting.engine, counted, writer.write_part)
    (work / "counted").delete()
    rows = sum(part.rows for part in parts)
    options: dict[str, Any] = {"min_count": table.min_count, "by": counting.by}
    options |= {"max_length": table.max_length} if table.name == "ngrams" else {}
    options |= {"lowercase": counting.lowercase} if table.name not in VERB_COLUMNS else {}
    options |= counting.settings.analysis.model_dump(include=BIAS_SETTINGS) if table.name == PAIRS else {}
    description = {"table": table.name, "rows": rows, "words": counting.words, "options": options, "result": result}
    with target.adding(table.file, description) as partial:
        writer.join(parts, partial)
    work.delete()
    floor = f" of frequency {table.min_count:,} or more" if table.min_count > 1 else ""
    log.info("%s: %s rows%s", target.root / table.file, f"{rows:,}", floor)


def _table_names(run: Run, asked: Sequence[str]) -> list[str]:
    names = list(dict.fromkeys(name.lower().replace("_", "-") for name in asked))
    for name in names:
        if name not in (*TABLES, EVENTS):
            raise VerbariumError(f"Unknown table {name!r}. Choose from: {', '.join(TABLES)}, {EVENTS}.")
    if names and PAIRS not in names:
        return names
    has_pairs = pc.any(pc.not_equal(run.verb_counts["superlemma"], "")).as_py()
    if names and not has_pairs:
        raise VerbariumError("No verb of this run belongs to an aspectual pair. Export lemma-labels instead.")
    return names or [name for name in TABLES if has_pairs or name != PAIRS]


def _check_options(
    names: list[str],
    format: str,
    min_count: int | None,
    max_length: int | None,
    shapes_tables: bool,
    picks_events: bool,
) -> None:
    """An option that would change nothing is a misunderstanding, and is refused."""
    if format not in FORMATS:
        raise VerbariumError(f"Unknown format {format!r}. Choose from: {', '.join(FORMATS)}.")
    if min_count is not None and min_count < 1:
        raise VerbariumError(f"--min-count must be 1 or more, not {min_count}.")
    if max_length is not None and "ngrams" not in names:
        raise VerbariumError("--max-length is for the table ngrams. Name it too, or leave the option out.")
    if picks_events and EVENTS not in names:
        raise VerbariumError("--design and --cues are for events. Name that table too, or leave them out.")
    if names == [EVENTS] and (shapes_tables or min_count or format != FORMATS[0]):
        raise VerbariumError("Events are written as pyndl reads them. Their only options are --design and --cues.")


def _settings(run: Run, values: Mapping[str, Any]) -> tuple[Settings, dict[str, Any]]:
    """The run's own, less those for the machine that it ran on; and the changes that could bear on a result."""
    earlier = run.record["settings"] | {"spark": {}, "storage": {}}
    settings = load_settings(values, None, earlier)
    before = load_settings({}, None, earlier).dotted() | {"storage.store": None}
    after = settings.dotted() | {"storage.store": settings.storage.store}
    changed = {key: new for key, new in after.items() if new != before.get(key)}
    if fixed := [key for key in changed if not key.startswith(OPEN_SETTINGS)]:
        raise VerbariumError(
            f"An export cannot change {fixed[0]}, which the run has fixed. Run the study again with it."
        )
    return settings, changed
