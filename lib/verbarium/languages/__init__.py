"""The languages, and the settings that each one's study starts from."""

import os
import tomllib
from collections.abc import Mapping
from importlib import import_module
from pathlib import Path
from typing import Any

from verbarium.config import Settings
from verbarium.config.files import Layer, flattened, merged, nested, read_study_file, validated, with_absolute_paths
from verbarium.errors import VerbariumError
from verbarium.languages.base import Language

PACKAGES = {"pl": "polish", "en": "english"}


def load_language(code: str) -> Language:
    if code not in PACKAGES:
        raise VerbariumError(f"Unknown language {code!r}. Choose from: {', '.join(PACKAGES)}.")
    return import_module(f"{__name__}.{PACKAGES[code]}").LANGUAGE


def load_settings(
    values: Mapping[str, Any] | None = None,
    config: str | os.PathLike[str] | None = None,
    earlier: Mapping[str, Any] | None = None,
) -> Settings:
    """The language's study, overlaid by an earlier run's settings, a study file and dotted ``values``, in turn."""
    from_file, given = read_study_file(Path(config)) if config else {}, nested(values or {})
    earlier = earlier or {}
    code = str(merged({"language": Settings().language}, earlier, from_file, given)["language"]).lower()
    language = load_language(code)
    layer = merged(
        {"designs": {"all": {}}},
        tomllib.loads((language.files / "study.toml").read_text("utf-8")),
        earlier if earlier.get("language") == code else {},
        with_absolute_paths(language.settings, from_file, Path(config or "").absolute().parent),
        with_absolute_paths(language.settings, given, Path.cwd()),
        {"language": code},
    )
    return validated(language.settings, _without_foreign_defaults(layer, language))


def _without_foreign_defaults(layer: Layer, language: Language) -> Layer:
    """One study file may serve several languages, as long as it leaves another's settings switched off."""
    given, own = flattened(layer), language.settings().dotted()
    if not (foreign := [name for name in given if name.startswith(("verbs.", "context.")) and name not in own]):
        return layer
    for code in PACKAGES:
        defaults = (other := load_language(code)).settings().dotted()
        for name in filter(defaults.__contains__, foreign):
            if given.pop(name) != defaults[name]:
                raise VerbariumError(f"{name} is a setting for {other.name}. Leave it out, or use --language {code}.")
    return nested(given)
