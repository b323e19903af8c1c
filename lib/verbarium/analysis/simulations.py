"""Training everything that a study asks for: its models, their controls, and further orders."""

from collections.abc import Iterator, Sequence

import numpy as np

from verbarium.analysis.cue_tables import CueTable
from verbarium.analysis.designs import Design, fullest
from verbarium.analysis.learners import NDL, SHUFFLED, Curve, Learner, Predictor, best_rates, curve_marks
from verbarium.analysis.training import Trainer
from verbarium.config import Settings
from verbarium.errors import VerbariumError
from verbarium.learning.rule import Rates
from verbarium.progress import progress

SMALL_STUDY_EVENTS = 500_000
SMALL_STUDY_ORDERS = 4


class Simulations:
    def __init__(self, designs: Sequence[Design], cues: CueTable, trainer: Trainer, settings: Settings) -> None:
        self.designs, self.cues, self.trainer, self.settings = designs, cues, trainer, settings
        if settings.analysis.equilibrium and len(set(settings.training.betas)) > 1:
            raise VerbariumError("analysis.equilibrium needs equal training.betas. Change one of the two settings.")
        self.candidates = [learner for design in designs for learner in self._candidates(design)]
        """A learner for each design, cue set and rate."""

    def train(self) -> tuple[list[Learner], list[Learner]]:
        """The models, each at its best rate, and the shuffled controls."""
        training = self.settings.training
        if len(training.rates) == 1 and training.engine == "verbarium":
            controls = self._controls(self.candidates)
            self.trainer.train([*self.candidates, *controls], "models")
            return self.candidates, controls
        if training.engine == "pyndl":
            from verbarium.analysis.event_files import train_with_pyndl

            train_with_pyndl(self.candidates, self.trainer)
        else:
            self.trainer.train(self.candidates, "models")
        models = best_rates(self.candidates)
        if controls := self._controls(models):
            self.trainer.train(controls, "controls")
        return models, controls

    def references(self, models: Sequence[Learner]) -> list[Predictor]:
        analysis = self.settings.analysis
        if not (analysis.logistic or analysis.equilibrium):
            return []
        from verbarium.analysis.references import danks, logistic

        fits = [fit for fit, wanted in ((logistic, analysis.logistic), (danks, analysis.equilibrium)) if wanted]
        found = []
        with progress("Reference models", len(fits) * len(models)) as advance:
            for fit in fits:
                for model in models:
                    found.append(fit(self.trainer.stream, model.design, model.cue_set, self.settings))
                    advance(1)
        return found

    def further_orders(self, models: Sequence[Learner]) -> Iterator[list[Learner]]:
        """The models again, trained on the same events in one new order after another."""
        orders = self.settings.analysis.orders
        if orders == "auto":
            events = max(design.size("train") for design in self.designs) * self.settings.training.epochs
            orders = SMALL_STUDY_ORDERS if events <= SMALL_STUDY_EVENTS else 0
        for order in range(1, orders + 1):
            learners = [self._untrained(model, NDL) for model in models]
            self.trainer.train(learners, f"order-{order}", order)
            yield learners

    def _candidates(self, design: Design) -> Iterator[Learner]:
        training, analysis = self.settings.training, self.settings.analysis
        probe = self.trainer.stream.head("test", design, design.cue_sets, analysis.curve_events)
        marks = curve_marks(design.size("train"), training.epochs)
        tracked = self.cues.tracked(analysis.tracked_cues)
        for cue_set in design.cue_sets:
            own = tracked[np.isin(self.cues.kinds[tracked], cue_set.split("+"))]
            for rate in sorted(training.rates):
                curve = Curve(marks, probe, own, len(design.outcomes)) if analysis.curve_events else None
                rates = Rates(rate, training.betas, training.maximum)
                yield Learner(design, cue_set, NDL, len(self.cues), rates, curve)

    def _controls(self, models: Sequence[Learner]) -> list[Learner]:
        largest = [model for model in models if model.cue_set == fullest(model.design.cue_sets)]
        return [self._untrained(model, SHUFFLED) for model in largest if self.settings.analysis.shuffled]

    def _untrained(self, model: Learner, method: str) -> Learner:
        return Learner(model.design, model.cue_set, method, len(self.cues), model.rates)
