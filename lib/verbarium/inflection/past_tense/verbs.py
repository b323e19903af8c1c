"""Tables of English verbs with their pasts, and their division into first, later and unseen verbs."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from verbarium.errors import VerbariumError
from verbarium.files.sheets import Sheet, Source, read_sheet
from verbarium.inflection.paradigms import form_column, frequency_column
from verbarium.inflection.past_tense.sounds import Sounds, sounds_of, suffixed
from verbarium.progress import log

SAMPLE_TABLE = Path(__file__).with_name("sample_verbs.tsv")
FREQUENCY_COLUMNS = ("frequency", "past_form_per_million")
TIERS = ("high", "medium", "low")
FIRST_VERBS, LATER_VERBS, UNSEEN_VERBS = 10, 410, 86


class Verb(NamedTuple):
    """A lexeme. Homophones are different verbs. ``frequency`` is that of the past form, in any unit."""

    lemma: str
    stem: Sounds
    past: Sounds
    regular: bool
    frequency: float = 1.0
    tier: str = ""

    @property
    def regularity(self) -> str:
        return "regular" if self.regular else "irregular"


class Vocabulary(NamedTuple):
    first: list[Verb]
    later: list[Verb]
    unseen: list[Verb]

    @property
    def trained(self) -> list[Verb]:
        return self.first + self.later


def _labels(sheet: Sheet, name: str, allowed: Sequence[str]) -> list[str]:
    cells = sheet.text(name) if name in sheet.columns else [""] * len(sheet)
    labels = ["" if cell == "NA" else cell.lower() for cell in cells]
    for line, label in zip(sheet.lines, labels, strict=True):
        if label and label not in allowed:
            raise VerbariumError(
                f"{sheet.path}, line {line}: {name} is {label!r}. Write {', '.join(allowed)} or nothing."
            )
    return labels


def _verb(lemma: str, stem_text: str, past_text: str, regularity: str, frequency: float, tier: str) -> Verb:
    stem, past = sounds_of(stem_text), sounds_of(past_text)
    # Dictionaries write the syllabic suffix with either weak vowel, which no learner could predict.
    if past == (*stem, "AH", "D") and stem[-1] in ("T", "D"):
        past = suffixed(stem)
    return Verb(lemma, stem, past, regularity == "regular" if regularity else past == suffixed(stem), frequency, tier)


def read_verbs(path: Source = SAMPLE_TABLE, frequency: str | None = None) -> list[Verb]:
    """Read ``lemma``, ``lemma_arpabet``, ``past_arpabet``, a frequency and, if present, ``regularity``, ``rm_tier``.

    ``frequency`` names another column of frequencies. Rows that repeat a verb are added together.
    """
    required = ("lemma", "lemma_arpabet", "past_arpabet")
    sheet = read_sheet(path, required)
    if not len(sheet):
        raise VerbariumError(f"{path} has a header and no rows.")
    frequency = frequency or next((name for name in FREQUENCY_COLUMNS if name in sheet.columns), FREQUENCY_COLUMNS[0])
    if frequency != FREQUENCY_COLUMNS[0]:
        log.info("Frequencies are read from the column %s.", frequency)
    columns = (
        *(form_column(sheet, name) for name in required),
        _labels(sheet, "regularity", ("regular", "irregular")),
        frequency_column(sheet, frequency).tolist(),
        _labels(sheet, "rm_tier", TIERS),
    )
    verbs: dict[tuple[str, Sounds, Sounds], Verb] = {}
    for line, *row in zip(sheet.lines, *columns, strict=True):
        try:
            verb = _verb(*row)
        except VerbariumError as error:
            raise VerbariumError(f"{path}, line {line}: {error}") from None
        earlier = verbs.get(verb[:3])
        verbs[verb[:3]] = earlier._replace(frequency=earlier.frequency + verb.frequency) if earlier else verb
    if len({verb.regular for verb in verbs.values()}) < 2:
        raise VerbariumError(f"{path} has only {verb.regularity} verbs. The models need both kinds.")
    return list(verbs.values())


def divide(verbs: Sequence[Verb]) -> Vocabulary:
    """The verbs by tier or, without tiers, by frequency: 10, 410 and 86, or the last two in that proportion."""
    ranked = sorted(verbs, key=lambda verb: -verb.frequency)
    if any(verb.tier for verb in ranked):
        vocabulary = Vocabulary(*([verb for verb in ranked if verb.tier == tier] for tier in TIERS))
    else:
        rest = ranked[FIRST_VERBS : FIRST_VERBS + LATER_VERBS + UNSEEN_VERBS]
        later = len(rest) * LATER_VERBS // (LATER_VERBS + UNSEEN_VERBS)
        vocabulary = Vocabulary(ranked[:FIRST_VERBS], rest[:later], rest[later:])
    if not all(vocabulary) or all(verb.regular for verb in vocabulary.first):
        raise VerbariumError(
            "The associator needs first verbs (one irregular at least), later verbs and unseen verbs. "
            f"Give more than {FIRST_VERBS + 1} verbs, or mark them high, medium and low in a column rm_tier."
        )
    return vocabulary
