"""LemmInflect's table of inflections: what each spelling can be, and of which verbs it is a form.

The table is read from its file, because importing LemmInflect imports spaCy, which takes seconds.
"""

import gzip
from collections.abc import Iterator
from functools import cache
from importlib.metadata import distribution
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from verbarium.compute.arrays import as_mask
from verbarium.languages.english import traits as t

_TABLE = "lemminflect/resources/infl_lu.csv.gz"
# Rows that the table lacks or has wrong. They are model-labelled.
_MISSING_NOUNS = "act assist bar chime dam edit feel jab jog log nod pan questionnaire remodel reset retreat top zoom"
_MISSING_ROWS = [
    "be,verb,was/were,been,being,is",
    "run,verb,ran,run,running,runs",
    "mimic,verb,mimicked,,mimicking,mimics",
    *(f"{noun},noun,{noun}s" for noun in _MISSING_NOUNS.split()),
]
_VERB_COLUMNS = {0: t.BASE, 2: t.PAST, 3: t.PARTICIPLE, 4: t.ING, 5: t.S_FORM}
_OTHER_COLUMNS = {"noun": {0: t.NOUN, 2: t.NOUN}, "adj": {0: t.ADJECTIVE, 2: t.ADJECTIVE}, "adv": {0: t.ADVERB}}


class Inflections(NamedTuple):
    """A row for each reading of each spelling."""

    spelling: pa.StringArray
    lemma: pa.StringArray
    reading: np.ndarray


def _columns(rows: pa.ListArray) -> Iterator[tuple[pa.Array, pa.Array, int]]:
    """Lemmas, their cells in one column, and that column's reading."""
    category = pc.list_element(rows, 1)
    for name, columns in {"verb": _VERB_COLUMNS, **_OTHER_COLUMNS}.items():
        chosen = rows.filter(pc.equal(category, name))
        lemmas = pc.list_element(chosen, 0)
        for column, reading in columns.items():
            cells = pc.list_element(chosen, column)
            yield lemmas, cells, reading
            if reading == t.S_FORM:  # the table gives a mass noun no plural
                is_noun = pc.is_in(lemmas, pc.list_element(rows.filter(pc.equal(category, "noun")), 0))
                yield lemmas.filter(is_noun), cells.filter(is_noun), t.NOUN
            if reading == t.ING:  # walkin, but not basin
                clipped = pc.utf8_slice_codeunits(cells, 0, -1)
                is_new = pc.invert(pc.is_in(clipped, pc.list_element(rows, 0)))
                yield lemmas.filter(is_new), clipped.filter(is_new), t.ING
            if reading == t.PAST:  # the table leaves out many participles that are spelt as the past
                weak = pc.or_(pc.equal(pc.list_element(chosen, column + 1), ""), pc.match_substring(cells, "ed/"))
                yield lemmas.filter(weak), cells.filter(weak), t.PARTICIPLE


@cache
def inflections() -> Inflections:
    text = gzip.decompress(Path(str(distribution("lemminflect").locate_file(_TABLE))).read_bytes()).decode()
    rows = pc.split_pattern(pa.array(_MISSING_ROWS + text.lower().splitlines()), ",")
    spellings, lemmas, readings = [], [], []
    for owners, cells, reading in _columns(rows):
        variants = pc.split_pattern(cells, "/")
        spellings.append(variants.flatten())
        lemmas.append(owners.take(pc.list_parent_indices(variants)))
        readings.append(np.full(len(spellings[-1]), reading))
    spelling, lemma = pa.concat_arrays(spellings), pa.concat_arrays(lemmas)
    plain = as_mask(pc.and_(pc.ascii_is_alpha(spelling), pc.ascii_is_alpha(lemma)))
    return Inflections(spelling.filter(plain), lemma.filter(plain), np.concatenate(readings)[plain])
