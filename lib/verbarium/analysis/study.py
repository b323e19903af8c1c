"""The whole analysis of an event store: frequencies, simulations, scores and weights."""

from collections import defaultdict
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import pyarrow as pa

from verbarium.analysis import course_tables as course
from verbarium.analysis.batches import Stream
from verbarium.analysis.bias import bias_tables, label_types
from verbarium.analysis.cue_tables import CueTable, top_cue_tables
from verbarium.analysis.designs import Design, plan_designs
from verbarium.analysis.evaluation import Evaluator, Tally
from verbarium.analysis.intervals import BLOCKS
from verbarium.analysis.learners import LONG_SENTENCES, Learner, Predictor
from verbarium.analysis.models import Model, stored_names
from verbarium.analysis.predictions import writing_predictions
from verbarium.analysis.score_tables import DesignScores, Row
from verbarium.analysis.simulations import Simulations
from verbarium.analysis.training import STORED_ORDER, Trainer
from verbarium.config import Settings
from verbarium.cues.events import PARTS, EventStore
from verbarium.files.tables import write_tsv
from verbarium.learning.weights import Weights
from verbarium.parallel import usable_cores
from verbarium.progress import log

FORMAT = 1
Tables = dict[str, Any]


def run_analysis(events: EventStore, verb_counts: pa.Table, settings: Settings, out: Path, work: Path) -> dict:
    """Write ``tables``, ``weights`` and ``predictions`` into ``out``, and return a summary fit for JSON.

    Training is checkpointed in ``work``, which must serve only these events and settings.
    """
    planned = plan_designs(events, verb_counts, settings)
    _announce(planned, events.labels)
    designs, cues = [design for design in planned if not design.skipped], CueTable(events.cues)
    with ThreadPoolExecutor(settings.training.threads or usable_cores()) as threads:
        evaluator = Evaluator(Stream(events), threads, settings.seed)
        simulations = Simulations(designs, cues, Trainer(evaluator, settings.training.epochs, work), settings)
        models, controls = simulations.train()
        references = simulations.references(models)
        equilibria = [model for model in references if model.method == "equilibrium"]
        saving = threads.submit(_save_weights, [*models, *equilibria], events, cues, settings, out / "weights")
        with writing_predictions(out / "predictions", events, models) as listener:
            tallies = evaluator.evaluate([*models, *controls, *references], "test", BLOCKS, listener)
        tables = {
            **_frequency_tables(verb_counts, events.labels, settings),
            **_course_tables(planned, simulations, models, events.labels),
            **_score_tables(designs, tallies, events.labels, settings),
            **_order_tables(simulations, models, tallies),
            **_cue_tables(models, equilibria, cues, settings),
        }
        saving.result()
    for name, table in tables.items():
        if not isinstance(table, list) or table:
            write_tsv(pa.Table.from_pylist(table) if isinstance(table, list) else table, out / f"tables/{name}.tsv")
    _warn_of_overshooting(tables["models"])
    return _summary(planned, tables["models"], events.labels)


def _announce(designs: Sequence[Design], labels: list[str]) -> None:
    for design in designs:
        if design.skipped:
            log.info("Skipping the design %s: %s.", design.name, design.skipped)
        elif left_out := design.labels_left_out(labels):
            listed = ", ".join(f"{label} ({count:,})" for label, count in left_out.items())
            log.info("The design %s leaves out labels with too few events: %s.", design.name, listed)


def _warn_of_overshooting(models: list[Row]) -> None:
    worst = max(models, key=lambda row: row["train_overshooting"])
    if worst["train_overshooting"]:
        log.warning(
            f"Warning: {worst['train_overshooting']:,} training events of {worst['design']}, {worst['cues']} have too "
            f"many cues for the rate {worst['rate']:g}, so each made its error larger. {LONG_SENTENCES}"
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


def _score_tables(
    designs: list[Design], tallies: dict[Predictor, Tally], labels: list[str], settings: Settings
) -> Tables:
    tables: dict[str, list[Row]] = defaultdict(list)
    for design in designs:
        for name, rows in DesignScores(design, tallies, labels, settings).tables().items():
            tables[name] += rows
    return tables


def _order_tables(simulations: Simulations, models: list[Learner], tallies: dict[Predictor, Tally]) -> Tables:
    by_model = [[course.order_row(model, STORED_ORDER, tallies[model])] for model in models]
    for learners in simulations.further_orders(models):
        for rows, (learner, tally) in zip(
            by_model, simulations.trainer.evaluator.evaluate(learners, "test").items(), strict=True
        ):
            rows.append(course.order_row(learner, len(rows), tally))
    if len(by_model[0]) == 1:
        return {}
    return {
        "orders": [row for rows in by_model for row in rows],
        "order_spread": list(map(course.spread_row, by_model)),
    }


def _cue_tables(models: list[Learner], equilibria: list[Predictor], cues: CueTable, settings: Settings) -> Tables:
    top_cues, shares = top_cue_tables(models, cues, settings.analysis.top_cues)
    tables: Tables = {"top_cues": top_cues, "cue_shares": shares}
    if equilibria:
        tables["equilibrium_cues"] = top_cue_tables(equilibria, cues, settings.analysis.top_cues)[0]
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
