"""The files of a survey. None is ever written over an existing one, which may hold someone's answers."""

from collections.abc import Iterable, Mapping
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType

import pyarrow as pa

from verbarium.analysis.models import Model
from verbarium.cues.events import EventStore
from verbarium.errors import VerbariumError
from verbarium.files.location import Location
from verbarium.files.tables import delimited_header, write_tsv
from verbarium.languages import PACKAGES, load_language
from verbarium.tools.survey.items import Plan, Sentences, draw_items, key_rows, sheet_rows, sheet_text


def wording(language: str) -> ModuleType:
    """The language's ``paraphrase`` module, which has ``gap_fill`` and ``INSTRUCTIONS``."""
    name, module = load_language(language).name, f"verbarium.languages.{PACKAGES[language]}.paraphrase"
    if not find_spec(module):
        raise VerbariumError(f"Verbarium cannot word a survey in {name}. Draw it from a run with --language en.")
    return import_module(module)


def write_new(folder: Location, files: Mapping[str, Iterable[dict] | bytes]) -> None:
    if taken := [name for name in files if (folder / name).exists()]:
        raise VerbariumError(f"{folder / taken[0]} already exists. Move it, or choose another --out.")
    for name, content in files.items():
        if isinstance(content, bytes):
            (folder / name).write_bytes(content)
        else:
            write_tsv(pa.Table.from_pylist(list(content)), folder / name)


def write_survey(
    model: Model, store: EventStore, sentences: Sentences, paraphrase: ModuleType, plan: Plan, folder: Location
) -> int:
    """Write the sheet, its key and an empty table for answers. Return the number of items."""
    items = draw_items(model, store, sentences, paraphrase.gap_fill, plan)
    columns = ["participant", *(f"item_{number}" for number in range(1, len(items) + 1))]
    files: dict[str, Iterable[dict] | bytes] = {
        "sheet.txt": sheet_text(items, paraphrase.INSTRUCTIONS).encode(),
        "sheet.tsv": sheet_rows(items),
        "key.tsv": key_rows(items, model.outcomes, store.files),
        "answers.csv": delimited_header(columns, ","),
    }
    write_new(folder, files)
    return len(items)
