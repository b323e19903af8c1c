"""The whole analysis of an event store: frequencies, simulations, scores and weights."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import chain
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
import pyarrow as pa

from verbarium.analysis import course_tables as course
from verbarium.analysis.batches import Stream
from verbarium.analysis.bias import bias_tables, label_types
from verbarium.analysis.census import MAJORITY, take_census
from verbarium.analysis.contributions import Contributions
from verbarium.analysis.cue_tables import CueTable, top_cue_tables
from verbarium.analysis.designs import Design, main_design, plan_designs, plan_open_choices
from verbarium.analysis.evaluation import Evaluator, Predictor, Tally
from verbarium.analysis.intervals import BLOCKS
from verbarium.analysis.learners import SHUFFLED, Learner
from verbarium.analysis.models import Model, stored_names
from verbarium.analysis.predictions import writing_predictions
from verbarium.analysis.score_tables import Row, ScoreTables
from verbarium.analysis.scores import DesignScores
from verbarium.analysis.simulations import Simulations
from verbarium.config import Settings
from verbarium.cues.events import PARTS, EventStore
from verbarium.files.tables import write_tsv
from verbarium.learning.weights import Weights
from verbarium.parallel import usable_cores
from verbarium.progress import log

FORMAT = 1
Tables = dict[str, Any]
AnyPredictor = TypeVar("AnyPredictor", bound=Predictor)


def run_analysis(events: EventStore, verb_counts: pa.Table, settings: Settings, out: Path, work: Path) -> dict:
    """Write ``tables``, ``weights`` and ``predictions`` into ``out``, and return a summary fit for JSON.

    Training is checkpointed in ``work``, which must serve only these events and settings.
    """
    planned = plan_designs(events, verb_counts, settings)
    _announce(planned, events.labels)
    listed, cues = [design for design in planned if not design.skipped], CueTable(events, settings.analysis)
    questioned = [main := main_design(listed), *plan_open_choices(main, events, verb_counts, settings)]
    designs = list(dict.fromkeys([*listed, *questioned]))
    with ThreadPoolExecutor(settings.training.threads or usable_cores()) as threads:
        evaluator = Evaluator(Stream(events), threads, settings.seed)
        simulations = Simulations(designs, cues, evaluator, settings, work)
        counting = threads.submit(take_census, evaluator.stream, designs)
        searches = simulations.train()
        learners, census = [search.chosen for search in searches], counting.result()
        models = [learner for learner in learners if learner.is_listed]
        controls = [learner for learner in learners if learner.method == SHUFFLED]
        in_other_orders = simulations.vary(learners)
        references = simulations.references()
        counted = {design: census[design].baselines(simulations.probes[design], settings) for design in designs}
        baselines = [*chain(*(each.values() for each in counted.values())), *controls, *references]
        equilibria = [model for model in references if model.method == "equilibrium"]
        saving = threads.submit(_save_weights, [*models, *equilibria], events, cues, settings, out / "weights")
        with writing_predictions(out / "predictions", events, models) as listener:
            tested = dict.fromkeys(chain(baselines, *(search.rivals for search in searches)))
            tallies = evaluator.evaluate(list(tested), "test", BLOCKS, listener)
        scores = {design: DesignScores(design, tallies, searches, settings) for design in designs}
        by_design = [
            ScoreTables(scores[each], _of(each, models), _of(each, baselines), events.labels) for each in listed
        ]
        answers = [
            Contributions(scores[design], learners, counted[design][MAJORITY], evaluator, settings)
            for design in questioned
        ]
        frequencies = {design: each.cue_frequencies for design, each in census.items()}
        tables = {
            **_frequency_tables(verb_counts, events.labels, settings),
            **_course_tables(planned, simulations, models, events.labels),
            **_joined([each.tables() for each in by_design] + [each.tables() for each in answers]),
            **_order_tables({model: [tallies[model], *in_other_orders[model]] for model in models}),
            **_cue_tables(models, equilibria, cues, frequencies, settings),
        }
        saving.result()
    for name, table in tables.items():
        if not isinstance(table, list) or table:
            write_tsv(pa.Table.from_pylist(table) if isinstance(table, list) else table, out / f"tables/{name}.tsv")
    _warn_of_overshooting(models)
    return _summary(planned, tables["models"], events.labels)


def _announce(designs: Sequence[Design], labels: list[str]) -> None:
    for design in designs:
        if design.skipped:
            log.info("Skipping the design %s: %s.", design.name, design.skipped)
        elif left_out := design.labels_left_out(labels):
            listed = ", ".join(f"{label} ({count:,})" for label, count in left_out.items())
            log.info("The design %s leaves out labels with too few events: %s.", design.name, listed)


def _of(design: Design, predictors: Iterable[AnyPredictor]) -> list[AnyPredictor]:
    return [each for each in predictors if each.design is design]


def _warn_of_overshooting(models: list[Learner]) -> None:
    worst = max(models, key=lambda model: model.seen_overshooting)
    if worst.seen_overshooting:
        log.warning(
            f"Warning: {worst.seen_overshooting // worst.epochs:,} training events of {worst.design.name}, "
            f"{worst.cue_set} have too many cues for the rate {worst.rates.alpha:g}, so each made its error larger. "
            + worst.advice
        )


def _save_weights(models: list[Predictor], store: EventStore, cues: CueTable, settings: Settings, folder: Path) -> None:
    label_cues = {kind: cues.names[codes].tolist() for kind, codes in store.label_cues.items()}
    for model in models:
        design, codes = model.design, cues.codes(model.cue_set)
        names = cues.names[codes].tolist(), stored_names(design.outcomes)
        weights = Weights(model.weights[codes], *names, design.size("train"))
        if isinstance(model, Learner):
            rates, weights.event_count = model.rates, model.seen
            weights.attributes = {"alpha": str(rates.alpha), "betas": str(rates.betas), "lambda": str(rates.lambda_)}
        described = Model(
            weights, design.name, model.cue_set, settings.training.outcome, design.outcomes, store.labels, label_cues
        )
        described.save(
            folder / ("" if isinstance(model, Learner) else model.method) / f"{design.name}.{model.cue_set}.nc"
        )


def _frequency_tables(verb_counts: pa.Table, labels: list[str], settings: Settings) -> Tables:
    pairs = bias_tables(verb_counts, labels, settings.analysis) if settings.events.lexeme == "superlemma" else {}
    return {"label_types": label_types(verb_counts, labels), **pairs}


def _course_tables(planned: list[Design], simulations: Simulations, models: list[Learner], labels: list[str]) -> Tables:
    return {
        "designs": list(course.design_rows(planned, labels)),
        "design_labels": list(course.design_label_rows(planned, labels)),
        "search": list(course.search_rows(simulations.candidates, models)),
        "curves": list(course.curve_rows(models)),
        "trajectories": list(course.trajectory_rows(models, simulations.cues)),
    }


def _joined(parts: Iterable[dict[str, list[Row]]]) -> Tables:
    """A row that two parts give stands once."""
    tables: dict[str, dict[tuple, Row]] = defaultdict(dict)
    for part in parts:
        for name, rows in part.items():
            tables[name] |= {tuple(row.values()): row for row in rows}
    return {name: list(rows.values()) for name, rows in tables.items()}


def _order_tables(results: dict[Learner, list[Tally]]) -> Tables:
    by_model = [
        [course.order_row(model, order, tally) for order, tally in enumerate(tallies)]
        for model, tallies in results.items()
        if len(tallies) > 1
    ]
    return {"orders": [*chain(*by_model)], "order_spread": list(map(course.spread_row, by_model))}


def _cue_tables(
    models: list[Learner],
    equilibria: list[Predictor],
    cues: CueTable,
    frequencies: dict[Design, np.ndarray],
    settings: Settings,
) -> Tables:
    top_cues, shares = top_cue_tables(models, cues, frequencies, settings.analysis.top_cues)
    tables: Tables = {"top_cues": top_cues, "cue_shares": shares}
    if equilibria:
        tables["equilibrium_cues"] = top_cue_tables(equilibria, cues, frequencies, settings.analysis.top_cues)[0]
    return tables


def _summary(designs: Sequence[Design], models: list[Row], labels: list[str]) -> dict[str, Any]:
    trained = [design for design in designs if not design.skipped]
    named = {f"{row['design']}.{row['cues']}": row for row in models}
    return {
        "format": FORMAT,
        "models": len(models),
        "skipped": {design.name: design.skipped for design in designs if design.skipped},
        "labels_left_out": {each.name: found for each in trained if (found := each.labels_left_out(labels))},
        "rates": {name: row["rate"] for name, row in named.items()},
        "events": {design.name: {part: design.size(part) for part in PARTS} for design in trained},
        "without_cues": {
            name: {"train": row["train_without_cues"], "test": row["test_without_cues"]}
            for name, row in named.items()
            if row["train_without_cues"] or row["test_without_cues"]
        },
    }
