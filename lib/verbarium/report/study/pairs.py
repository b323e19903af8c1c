"""The table of aspectual pairs, with each verb under its aspect."""

from collections.abc import Mapping

from verbarium.languages.base import Use
from verbarium.languages.conventions import attested_pairs
from verbarium.report.page import Table
from verbarium.report.study.results import Results, Row, values

MOST_PAIRS = 5000
COLUMNS = {False: "Imperfective", True: "Perfective"}
UNKNOWN = "Aspect unknown"


def pair_table(results: Results) -> Table:
    attested = attested_pairs(results.run.verb_counts)
    rows = [
        verbs_by_aspect(row["superlemma"], results.pairs.superlemmas, attested) | _measures(row)
        for row in sorted(results.rows("bias"), key=lambda row: -row["tokens"])
    ]
    caption = (
        "The most frequent first. Bias is the perfective share. A reflexive with no row of its own counts with its "
        "plain verb. The search takes verbs in any order, and ignores case and diacritics."
    )
    # In the rows' own order, even if the first has no perfective.
    columns = {name: values(rows, name) for name in rows[0] if any(row[name] not in (None, "") for row in rows)}
    return Table(
        columns, caption, searchable=True, file="tables/bias.tsv", max_rows=MOST_PAIRS, decimals=2, minimum_of="Tokens"
    )


def verbs_by_aspect(superlemma: str, listed: Mapping[Use, str], attested: Mapping[Use, str]) -> Row:
    """Where the list does not say which of two verbs is the perfective, the corpus does."""
    verbs: dict[str, list[str]] = {name: [] for name in (*COLUMNS.values(), UNKNOWN)}
    for verb in superlemma.lower().split("#"):
        aspects = _aspects(verb, superlemma, listed)
        for name in (aspects if len(aspects) == 1 else _aspects(verb, superlemma, attested)) or [UNKNOWN]:
            verbs[name].append(verb)
    return {name: ", ".join(own) or None for name, own in verbs.items()}


def _aspects(verb: str, superlemma: str, superlemmas: Mapping[Use, str]) -> list[str]:
    uses = ((verb, False), (verb.partition(" ")[0], True))
    return [
        name
        for perfective, name in COLUMNS.items()
        if any(superlemmas.get(Use(*use, perfective)) == superlemma for use in uses)
    ]


def _measures(row: Row) -> Row:
    even = [scope for scope, flag in (("overall", "equiprobable"), ("past", "past_equiprobable")) if row[flag]]
    return {
        "Bias": float(row["bias"]),
        "Imperfective tokens": row["imperfective"],
        "Perfective tokens": row["perfective"],
        "Tokens": row["tokens"],
        "Bin": row["bin"],
        "Past bias": row["past_bias"],
        "Equiprobable": ", ".join(even),
    }
