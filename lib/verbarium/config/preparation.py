"""Settings for the way from tagged tokens to events."""

from typing import Literal, Self

from pydantic import Field, model_validator

from verbarium.config.section import Section


class VerbSettings(Section):
    """Each language adds its own."""

    check: bool = True

    def remarks(self) -> list[str]:
        """Sentences for the report's methods."""
        return []


class ContextSettings(Section):
    lowercase: bool = False
    letters_only: bool = False
    lemmatise_verbs: bool = False
    # Fifty words give under 200 n-grams, with which no update overshoots at a rate of 0.01.
    max_words: int = Field(50, ge=1, le=1000)

    def treatments(self) -> dict[str, bool]:
        """What may be done to a context, in the report's words, and whether it is."""
        return {
            "lower-cased": self.lowercase,
            "kept in its own case": not self.lowercase,
            "cleared of tokens with non-letters": self.letters_only,
            "given lemmas in place of its other verbs": self.lemmatise_verbs,
        }


class NgramSettings(Section):
    max_length: int = Field(4, ge=1, le=8)
    top: int = Field(10_000, ge=1, le=10_000_000)
    min_count: int = Field(10, ge=1)


class EventSettings(Section):
    lexeme: Literal["superlemma", "lemma"] = "superlemma"
    min_lexeme_count: int = Field(0, ge=0)
    min_words: int = Field(0, ge=0)
    max_words: int | None = Field(None, ge=1)
    repeats: Literal["once", "all"] = "once"
    sample: int | Literal["all"] = 10_000_000
    validation: float = Field(0.0, ge=0, lt=1)
    test: float = Field(0.2, gt=0, lt=1)
    shard_events: int = Field(250_000, ge=1, le=10_000_000)

    @model_validator(mode="after")
    def _leaves_events_to_train_on(self) -> Self:
        if self.sample != "all" and self.sample < 1:
            raise ValueError('sample must be a positive number or "all"')
        if self.validation + self.test >= 1:
            raise ValueError("validation and test together leave nothing to train on")
        return self
