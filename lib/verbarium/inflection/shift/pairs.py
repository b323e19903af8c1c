"""Tables of pairs, such as singular and plural, and their vectors."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path

import numpy as np
import pandas as pd

from verbarium.errors import VerbariumError
from verbarium.files.sheets import SAMPLED_ROWS, Sheet, Source, read_rows, read_sheet
from verbarium.inflection.dlm.meanings import random_vectors
from verbarium.inflection.paradigms import filled_column, form_column, frequency_column
from verbarium.progress import log

SAMPLE = Path(str(files("verbarium.inflection.shift") / "data" / "english_nouns.tsv"))
KNOWN_MEMBERS = (("singular", "plural"), ("imperfective", "perfective"), ("base", "shifted"))
CLASS_COLUMNS = ("class", "wordnet_class", "semantic_class")
FREQUENCY_SUFFIXES = ("_frequency", "_per_million", "_count", "_tokens")
MADE_UP_DIMENSIONS = 20


@dataclass(frozen=True)
class Pairs:
    """``table`` has ``base`` and ``shifted``; and may have ``class``, ``base_frequency`` and ``shifted_frequency``."""

    table: pd.DataFrame
    members: tuple[str, str] = ("base", "shifted")
    """What users call the two."""

    @property
    def forms(self) -> list[str]:
        return [*self.table["base"], *self.table["shifted"]]

    def having(self, vectors: Mapping[str, np.ndarray]) -> "Pairs":
        """The pairs with a vector for both members."""
        kept = self.table[self.table[["base", "shifted"]].isin(list(vectors)).all(axis=1)]
        return Pairs(kept.reset_index(drop=True), self.members)


def _members(path: Source) -> tuple[str, str]:
    for row in read_rows(path)[:SAMPLED_ROWS]:
        for members in KNOWN_MEMBERS:
            if set(members) <= {cell.lower() for cell in row.cells}:
                return members
    known = "; ".join(" and ".join(members) for members in KNOWN_MEMBERS)
    raise VerbariumError(f"{path} has no header with two of these columns: {known}. Name yours with --pair A,B.")


def _frequencies(sheet: Sheet, members: Sequence[str]) -> dict[str, np.ndarray]:
    for suffix in FREQUENCY_SUFFIXES:
        names = [member.lower().replace(" ", "_") + suffix for member in members]
        if any(name in sheet.columns for name in names):
            base, shifted = (frequency_column(sheet, name) for name in names)
            return {"base_frequency": base, "shifted_frequency": shifted}
    return {}


def read_pairs(path: Source, members: Sequence[str] = (), classes: str | None = None) -> Pairs:
    """``members`` and ``classes`` name the columns, where they do not have the usual names."""
    if members and (len(members) != 2 or members[0].lower() == members[1].lower()):
        raise VerbariumError("Name two different columns for the pair, as in --pair singular,plural.")
    base, shifted = members or _members(path)
    sheet = read_sheet(path, (base, shifted))
    if not len(sheet):
        raise VerbariumError(f"{path} has a header and no rows.")
    table = pd.DataFrame({"base": form_column(sheet, base), "shifted": form_column(sheet, shifted)})
    if classes := classes or next((name for name in CLASS_COLUMNS if name in sheet.columns), None):
        table["class"] = filled_column(sheet, classes)
    table = table.assign(**_frequencies(sheet, (base, shifted)))
    # A copy of a pair would give its class away when the pair is left out, and equal members have no shift.
    spare = table.duplicated(["base", "shifted"]) | (table["base"] == table["shifted"])
    if spare.any():
        log.warning("%d rows repeat a pair or have the same form twice, and are left out.", spare.sum())
    return Pairs(table[~spare].reset_index(drop=True), (base, shifted))


def made_up_vectors(pairs: Pairs, seed: int = 1) -> dict[str, np.ndarray]:
    """Vectors for a demonstration: each shift is a common part, a part for its class, and noise."""

    def drawn(names: Sequence[str]) -> np.ndarray:
        return random_vectors(list(names), MADE_UP_DIMENSIONS, seed)

    bases = drawn(pairs.table["base"].tolist())
    shifts = 0.3 * drawn(["any pair"]) + 0.3 * drawn([f"class {name}" for name in pairs.table["class"]])
    shifts += 0.5 * drawn(pairs.table["shifted"].tolist())
    return dict(zip(pairs.forms, [*bases, *(bases + shifts)], strict=True))
