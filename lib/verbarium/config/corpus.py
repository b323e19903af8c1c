"""Settings for reading a corpus."""

import codecs
import re
from typing import Any, Literal

from pydantic import Field, field_validator

from verbarium.config.section import Section

Format = Literal["vertical", "treetagger", "conllu", "bnc", "tei", "xces", "ccl", "text"]
COLUMN_NAMES = ("word", "lemma", "tag", "feats")
COLUMN_SYNONYMS = {"form": "word", "token": "word", "lempos": "lemma", "pos": "tag"}


class CorpusSettings(Section):
    format: Format | None = None
    tagset: str | None = None
    columns: str | None = None
    spacy_model: str | None = None
    encoding: str = "utf-8"
    sentences: Literal["marks", "punctuation"] = "marks"
    max_sentence_tokens: int = Field(default=20_000, ge=1)
    piece_bytes: int = Field(default=64 << 20, ge=1, le=1 << 30)

    @field_validator("format", "tagset", "sentences", mode="before")
    @classmethod
    def _in_any_case(cls, value: Any) -> Any:
        return value.strip().lower().replace("-", "") if isinstance(value, str) else value

    @field_validator("columns", mode="before")
    @classmethod
    def _known_columns(cls, value: Any) -> str | None:
        if value is None:
            return None
        typed = ",".join(map(str, value)) if isinstance(value, list | tuple) else str(value)
        names = [COLUMN_SYNONYMS.get(name, name) for name in re.split(r"\s*[,;]\s*|\s+", typed.strip().lower())]
        for name in names:
            if name != "_" and (name not in COLUMN_NAMES or names.count(name) > 1):
                raise ValueError(f"name each of {', '.join(COLUMN_NAMES)} at most once, and write _ for other columns")
        if "word" not in names or "tag" not in names:
            raise ValueError("the columns must include word and tag")
        return ",".join(names)

    @field_validator("encoding")
    @classmethod
    def _known_encoding(cls, name: str) -> str:
        try:
            "a".encode(name)
        except LookupError:
            raise ValueError("no such encoding; try utf-8, cp1250, iso-8859-2 or utf-16") from None
        return codecs.lookup(name).name.removesuffix("-sig")
