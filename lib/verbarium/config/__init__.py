"""A study's settings. Unknown keys are refused."""

from typing import Any, ClassVar

from pydantic import Field, field_serializer

from verbarium.config.corpus import CorpusSettings
from verbarium.config.files import flattened
from verbarium.config.preparation import ContextSettings, EventSettings, NgramSettings, VerbSettings
from verbarium.config.section import PathSetting, Section
from verbarium.config.training import (
    LEXEME_KINDS,
    TENSE_KINDS,
    AnalysisSettings,
    DesignName,
    DesignSettings,
    TrainingSettings,
    cue_set_name,
)
from verbarium.errors import VerbariumError


class ReportSettings(Section):
    watts_per_core: float = Field(10.0, gt=0)


class SparkSettings(Section):
    master: str | None = None
    connect_seconds: float = Field(60, gt=0)

    @field_serializer("master")
    def _without_secrets(self, master: str | None) -> str | None:
        return master and public_address(master)


def public_address(master: str) -> str:
    """Without a Connect address's parameters, among which may be a token."""
    return master.partition("/;")[0]


class StorageSettings(Section):
    store: PathSetting = None
    scratch: PathSetting = None


class Settings(Section):
    """A language may subclass it, to add settings of its own to a section."""

    lemma_states_aspect: ClassVar[bool] = False

    language: str = "pl"
    seed: int = Field(1, ge=0, lt=2**63)
    corpus: CorpusSettings = CorpusSettings()
    verbs: VerbSettings = VerbSettings()
    context: ContextSettings = ContextSettings()
    ngrams: NgramSettings = NgramSettings()
    events: EventSettings = EventSettings()
    designs: dict[DesignName, DesignSettings] = {"all": DesignSettings()}
    training: TrainingSettings = TrainingSettings()
    analysis: AnalysisSettings = AnalysisSettings()
    report: ReportSettings = ReportSettings()
    spark: SparkSettings = SparkSettings()
    storage: StorageSettings = StorageSettings()

    def dotted(self, *sections: str) -> dict[str, Any]:
        """The values in these sections by their full names; by default, all that can bear on a result."""
        chosen = set(sections) or type(self).model_fields.keys() - {"spark", "storage"}
        return flattened(self.model_dump(mode="json", include=set(chosen)))

    def design(self, name: str) -> DesignSettings:
        if name not in self.designs:
            known = ",".join(self.designs)
            raise VerbariumError(f"Unknown design {name!r}. Choose among these: --set training.designs={known}")
        return self.designs[name]

    @property
    def circular_kinds(self) -> tuple[str, ...]:
        """Kinds of cue that state the outcome, or part of it."""
        return ("lemma",) * self.lemma_states_aspect + TENSE_KINDS * (self.training.outcome == "label")

    def check_trainable(self) -> None:
        """Stop if events made with these settings could not serve their training."""
        training, events = self.training, self.events
        if self.designs["all"] != DesignSettings():
            raise VerbariumError("Settings: the design all has every event. Give your own design another name.")
        for name in training.designs:
            self.design(name)
        lexemes = {kind for cues in training.cues for kind in cues.split("+") if kind in LEXEME_KINDS}
        if "lemma" in lexemes and self.lemma_states_aspect:
            cues = ",".join(
                cues.replace("superlemma", "lemma").replace("lemma", "superlemma") for cues in training.cues
            )
            raise VerbariumError(
                "Settings: in this language a lemma states its aspect, so it cannot be a cue for it. "
                f"Use the aspectual pair: --set events.lexeme=superlemma --set training.cues={cues}"
            )
        if absent := lexemes - {events.lexeme}:
            named, usable = absent.pop(), {events.lexeme} - set(self.circular_kinds)
            mended = ({*cues.split("+")} - {named} | (usable if named in cues else set()) for cues in training.cues)
            cues = ",".join(dict.fromkeys(cue_set_name("+".join(kinds)) for kinds in mended if kinds)) or "ngrams"
            raise VerbariumError(
                f"Settings: training.cues names {named}, but events.lexeme is {events.lexeme}. "
                f"To keep that, use --set training.cues={cues}"
            )
        if len(training.rates) > 1 and not events.validation:
            raise VerbariumError(
                "Settings: choosing among training.rates needs validation events. "
                "Set events.validation, for example to 0.05."
            )
