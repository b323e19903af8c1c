"""Settings for the simulations and their analysis."""

import re
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, field_validator, model_validator

from verbarium.config.section import Section

CUE_KINDS = ("ngrams", "superlemma", "lemma", "tense", "tense2")
LEXEME_KINDS = ("superlemma", "lemma")
TENSE_KINDS = ("tense", "tense2")
Positive = Annotated[float, Field(gt=0)]


def _design_name(name: str) -> str:
    if not re.fullmatch(r"[a-z][a-z0-9_]*", name):
        raise ValueError("a design's name has only lower-case letters, digits and _, and begins with a letter")
    return name


DesignName = Annotated[str, AfterValidator(_design_name)]


def _listed(value: Any) -> Any:
    """Let ``--set`` give one value, or several with commas, in place of a TOML list."""
    if isinstance(value, str):
        return [item.strip() for item in value.strip("[]").split(",")]
    return value if isinstance(value, list | tuple) else [value]


def cue_set_name(text: str) -> str:
    """A cue set with its kinds in the fixed order."""
    kinds = {kind.strip().lower() for kind in text.split("+")}
    if unknown := sorted(kinds - set(CUE_KINDS)):
        raise ValueError(f"{unknown[0]!r} is no kind of cue. Join any of {', '.join(CUE_KINDS)} with +")
    return "+".join(kind for kind in CUE_KINDS if kind in kinds)


class DesignSettings(Section):
    """Which events a simulation sees."""

    tense: Literal["past", "present", "future"] | None = None
    pairs: Literal["equiprobable", "past_equiprobable"] | None = None
    """The column of the bias table that admits a pair."""
    balanced: bool = False

    @property
    def description(self) -> str:
        """Completes "trained on ..." in the report."""
        pairs = {"equiprobable": "equiprobable pairs", "past_equiprobable": "pairs equiprobable in the past", None: ""}
        parts = ("the balanced sample" * self.balanced, self.tense and f"{self.tense}-tense events", pairs[self.pairs])
        return " of ".join(filter(None, parts)) or "all events"


class TrainingSettings(Section):
    outcome: Literal["aspect", "label"] = "aspect"
    designs: Annotated[tuple[DesignName, ...], BeforeValidator(_listed)] = Field(("all",), min_length=1)
    cues: Annotated[tuple[str, ...], BeforeValidator(_listed)] = Field(("ngrams",), min_length=1)
    rates: Annotated[tuple[Positive, ...], BeforeValidator(_listed)] = Field((0.01,), min_length=1)
    betas: tuple[Positive, Annotated[float, Field(ge=0)]] = (1.0, 1.0)
    maximum: Positive = 1.0
    epochs: int = Field(1, ge=1, le=1000)
    engine: Literal["verbarium", "pyndl"] = "verbarium"
    threads: int | None = Field(None, ge=1, le=1024)
    min_outcome_events: int = Field(1, ge=1)
    min_outcome_share: float = Field(0.0, ge=0, lt=1)
    min_balanced_events: int = Field(0, ge=0)
    min_train_events: int = Field(20, ge=1)
    min_test_events: int = Field(5, ge=1)

    @field_validator("cues")
    @classmethod
    def _in_the_fixed_order(cls, cue_sets: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(map(cue_set_name, cue_sets))

    @field_validator("designs", "cues", "rates")
    @classmethod
    def _each_once(cls, values: tuple[Any, ...]) -> tuple[Any, ...]:
        return tuple(dict.fromkeys(values))


class AnalysisSettings(Section):
    bins: int = Field(10, ge=1, le=1000)
    equiprobable: tuple[float, float] = (0.4, 0.6)
    min_pair_tokens: int = Field(1, ge=1)
    top_cues: int = Field(100, ge=1)
    max_document_share: float = Field(0.5, ge=0, le=1)
    resamples: int = Field(1000, ge=100, le=10_000)
    confidence: float = Field(0.95, gt=0, lt=1)
    shuffled: bool = True
    curve_events: int = Field(10_000, ge=0, le=1_000_000)
    tracked_cues: Annotated[tuple[str, ...], BeforeValidator(_listed)] = ()
    orders: Annotated[int, Field(ge=0, le=100)] | Literal["auto"] = "auto"
    logistic: bool = False
    logistic_events: int = Field(1_000_000, ge=1)
    equilibrium: bool = False
    equilibrium_tolerance: float = Field(1e-6, gt=0, lt=1)

    @model_validator(mode="after")
    def _equiprobable_is_a_range(self) -> Self:
        if not 0 <= self.equiprobable[0] <= self.equiprobable[1] <= 1:
            raise ValueError("equiprobable must be two shares between 0 and 1, the lower first")
        return self
