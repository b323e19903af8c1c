"""Training everything that a study asks for: its models and their controls, and each again in other ways."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from verbarium.analysis.batches import DesignStream
from verbarium.analysis.cue_tables import CueTable
from verbarium.analysis.designs import Design, fullest
from verbarium.analysis.evaluation import Evaluator, Predictor, Tally
from verbarium.analysis.intervals import blocks_of
from verbarium.analysis.learners import NDL, SHUFFLED, Learner
from verbarium.analysis.references import danks, regressions
from verbarium.analysis.schedules import Schedule
from verbarium.analysis.searches import Search, searches
from verbarium.analysis.training import STORED_ORDER, Trainer
from verbarium.analysis.watchers import Curve, Snapshots, curve_marks
from verbarium.config import Settings
from verbarium.errors import VerbariumError
from verbarium.learning.rule import Rates
from verbarium.progress import progress

SNAPSHOT_EVENTS = 25_000


class Simulations:
    def __init__(
        self, designs: Sequence[Design], cues: CueTable, evaluator: Evaluator, settings: Settings, work: Path
    ) -> None:
        self.designs, self.cues, self.settings, self.work = designs, cues, settings, work
        self.evaluator, self.stream = evaluator, evaluator.stream
        if settings.analysis.equilibrium and len(set(settings.training.betas)) > 1:
            raise VerbariumError("analysis.equilibrium needs equal training.betas. Change one of the two settings.")
        self._schedules = {design: Schedule.of(design, settings) for design in designs}
        self.probes = {design: self.stream.head("test", design, SNAPSHOT_EVENTS) for design in designs}
        self.candidates = [learner for design in designs for learner in self._candidates(design)]
        """A learner for each design, cue set and rate."""

    def train(self) -> list[Search]:
        """The models, and then the shuffled controls."""
        training, trainer = self.settings.training, Trainer(self.evaluator, self.settings.training.epochs, self.work)
        # With one rate the controls need not wait for the search, which saves a pass over the events.
        early = {
            each: self._control(each)
            for each in self.candidates
            if len(training.rates) == 1 and self._is_controlled(each)
        }
        trainer.train([*self.candidates, *early.values()], "models", validated=self.candidates)
        models = searches(self.candidates, self.evaluator, self.settings)
        controls = [
            model._replace(rivals=[early.get(rival) or self._control(rival) for rival in model.rivals])
            for model in models
            if self._is_controlled(model.chosen)
        ]
        if untrained := [rival for control in controls for rival in control.rivals if not rival.seen]:
            trainer.train(untrained, "controls")
        if training.engine == "pyndl":
            from verbarium.analysis.event_files import train_with_pyndl

            train_with_pyndl([model.chosen for model in models if model.chosen.is_listed], trainer)
        return [*models, *controls]

    def vary(self, learners: Sequence[Learner]) -> dict[Learner, list[Tally]]:
        """Train each for longer, and in further orders, for their snapshots. Return those orders' test results."""
        results: dict[Learner, list[Tally]] = {learner: [] for learner in learners}
        with progress("Other orders and lengths", len(self.designs)) as advance:
            for design, schedule in self._schedules.items():
                if schedule.orders > 1 or schedule.longest > schedule.epochs:
                    own = [learner for learner in learners if learner.design is design]
                    stream = DesignStream(self.stream.store, design)
                    evaluator = Evaluator(stream, self.evaluator.threads, self.settings.seed)
                    self._train_longer([each for each in own if each.method == NDL], schedule, evaluator)
                    for order in range(1, schedule.orders):
                        for learner, tally in zip(own, self._train_anew(own, order, evaluator), strict=True):
                            results[learner].append(tally)
                advance(1)
        return results

    def references(self) -> list[Predictor]:
        analysis = self.settings.analysis
        if not (analysis.logistic or analysis.equilibrium):
            return []
        found: list[Predictor] = []
        with progress("Reference models", len(self.designs)) as advance:
            for design in self.designs:
                if analysis.logistic:
                    found += regressions(self.evaluator, design, design.cue_sets, "logistic", analysis.logistic_events)
                if analysis.equilibrium:
                    found += [danks(self.stream, design, cue_set, self.settings) for cue_set in design.cue_sets]
                advance(1)
        return found

    def _train_longer(self, models: list[Learner], schedule: Schedule, evaluator: Evaluator) -> None:
        if schedule.longest == schedule.epochs:
            return
        longer = [self._watched(model.continued(), [schedule.longest]) for model in models]
        Trainer(evaluator, schedule.longest - schedule.epochs, self.work).train(longer, f"{models[0].design.name}-long")
        for model, continued in zip(models, longer, strict=True):
            model.snapshots |= continued.snapshots

    def _train_anew(self, learners: list[Learner], order: int, evaluator: Evaluator) -> list[Tally]:
        epochs = self.settings.training.epochs
        again = [self._watched(learner.untrained(), [epochs], order) for learner in learners]
        Trainer(evaluator, epochs, self.work).train(again, f"{learners[0].design.name}-order-{order}", order)
        for learner, other in zip(learners, again, strict=True):
            learner.in_other_orders.append(other.snapshots[epochs])
        return list(evaluator.evaluate(again, "test").values())

    def _watched(self, learner: Learner, lengths: Sequence[float], order: int = STORED_ORDER) -> Learner:
        design, probe = learner.design, self.probes[learner.design]
        blocks = blocks_of(probe.events.sentence_hash, self.settings.seed) if order == STORED_ORDER else None
        for length in lengths:
            learner.snapshots[length] = Snapshots(self._schedules[design].marks(length), probe, design, blocks)
        return learner

    def _candidates(self, design: Design) -> Iterator[Learner]:
        training, analysis = self.settings.training, self.settings.analysis
        probe = self.stream.head("test", design, analysis.curve_events)
        marks = curve_marks(design.size("train"), training.epochs)
        lengths = [length for length in self._schedules[design].lengths if length <= training.epochs]
        tracked = self.cues.tracked(analysis.tracked_cues)
        for cue_set in (*design.cue_sets, *design.contrasts):
            own = tracked[np.isin(self.cues.kinds[tracked], cue_set.split("+"))]
            for rate in sorted(training.rates):
                rates = Rates(rate, training.betas, training.maximum)
                learner = Learner(design, cue_set, NDL, len(self.cues), rates, training.epochs)
                if analysis.curve_events and learner.is_listed:
                    learner.curve = Curve(marks, probe, own, len(design.outcomes))
                yield self._watched(learner, lengths)

    def _is_controlled(self, model: Learner) -> bool:
        return self.settings.analysis.shuffled and model.is_listed and model.cue_set == fullest(model.design.cue_sets)

    def _control(self, model: Learner) -> Learner:
        return self._watched(model.untrained(SHUFFLED), [model.epochs])
