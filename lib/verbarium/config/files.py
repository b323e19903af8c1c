"""Settings from study files and ``section.key=value`` assignments."""

import difflib
import tomllib
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from verbarium.config.section import IS_PATH
from verbarium.errors import VerbariumError

Layer = dict[str, Any]
Model = TypeVar("Model", bound=BaseModel)


def read_study_file(path: Path) -> Layer:
    try:
        return tomllib.loads(path.read_text("utf-8-sig"))
    except FileNotFoundError as error:
        raise VerbariumError(f"There is no study file {path}. Check the name.") from error
    except UnicodeDecodeError as error:
        raise VerbariumError(f"{path} is not UTF-8 text. Save it as UTF-8.") from error
    except tomllib.TOMLDecodeError as error:
        raise VerbariumError(
            f"{path} is not valid TOML: {error}. Put text in quotes, and text with a backslash in single ones."
        ) from error


def path_settings(model: type[BaseModel]) -> list[tuple[str, str]]:
    """The section and key of each setting that names a file or a folder."""
    sections = {name: getattr(field.annotation, "model_fields", {}) for name, field in model.model_fields.items()}
    return [(name, key) for name, fields in sections.items() for key in fields if IS_PATH in fields[key].metadata]


def with_absolute_paths(model: type[BaseModel], layer: Layer, folder: Path) -> Layer:
    for section, key in path_settings(model):
        value = layer[section].get(key) if isinstance(layer.get(section), dict) else None
        if isinstance(value, str | Path) and value and "://" not in str(value):
            layer = merged(layer, {section: {key: str(folder / Path(value).expanduser())}})
    return layer


def parse_assignments(assignments: Iterable[str]) -> dict[str, Any]:
    """Read each ``section.key=value``. A value is TOML where it can be, and otherwise text."""
    values = {}
    for assignment in assignments:
        key, equals, text = (part.strip() for part in assignment.partition("="))
        if not equals:
            raise VerbariumError(f"--set takes section.key=value, not {assignment!r}.")
        try:
            values[key] = tomllib.loads(f"value = {text}")["value"]
        except tomllib.TOMLDecodeError:
            values[key] = text
    return values


def nested(values: Mapping[str, Any]) -> Layer:
    """``{"events.sample": 5}`` as ``{"events": {"sample": 5}}``."""
    layer: Layer = {}
    for dotted, value in values.items():
        for name in reversed(dotted.split(".")):
            value = {name: value}
        layer = merged(layer, value)
    return layer


def flattened(layer: Mapping[str, Any], prefix: str = "") -> dict[str, Any]:
    flat: dict[str, Any] = {}
    for key, value in layer.items():
        flat |= flattened(value, f"{prefix}{key}.") if isinstance(value, dict) and value else {prefix + key: value}
    return flat


def merged(*layers: Mapping[str, Any]) -> Layer:
    """Later layers win, key by key."""
    result: Layer = {}
    for layer in layers:
        for key, value in layer.items():
            both_sections = isinstance(value, dict) and isinstance(result.get(key), dict)
            result[key] = merged(result[key], value) if both_sections else value
    return result


def validated(model: type[Model], layer: Layer) -> Model:
    try:
        return model.model_validate(layer)
    except ValidationError as error:
        fault = error.errors()[0]
        name = ".".join(str(part) for part in fault["loc"][: 3 if fault["loc"][:1] == ("designs",) else 2])
        if fault["type"] != "extra_forbidden":
            given = "" if isinstance(fault["input"], dict) else f" = {fault['input']!r}"
            reason = fault["msg"].removeprefix("Value error, ")
            raise VerbariumError(f"Setting {name}{given}: {reason}.") from None
        typed = next(iter(flattened({name: fault["input"]})))
        close = difflib.get_close_matches(typed.lower(), flattened(model().model_dump()), n=1, cutoff=0.5)
        raise VerbariumError(f"Unknown setting {typed}." + (f" Did you mean {close[0]}?" if close else "")) from None
