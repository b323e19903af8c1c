"""How far people's choices agree with a model's."""

import math
from collections import Counter
from collections.abc import Iterator
from typing import Any

from scipy import stats

from verbarium.errors import VerbariumError
from verbarium.files.sheets import Source
from verbarium.tools.survey.answers import Key, Option, read_answers, read_key
from verbarium.tools.survey.items import LOWER, RANKS

CONFIDENCE = 0.95
Row = dict[str, Any]


def _choices(key: Key, chosen: Counter[Option]) -> Iterator[Row]:
    for options in key.values():
        answers = sum(chosen[option] for option in options)
        for option in options if answers else ():
            count = chosen[option]
            # Half a choice on each side keeps the logit finite where nobody, or everybody, chose the option.
            logit = math.log((count + 0.5) / (answers - count + 0.5))
            yield option._asdict() | {"chosen": count, "answers": answers, "share": count / answers, "logit": logit}


def _agreement(key: Key, chosen: Counter[Option]) -> Iterator[Row]:
    ranks = {item: next(min(each.rank, LOWER) for each in options if each.attested) for item, options in key.items()}
    groups = {name: [item for item in key if ranks[item] == rank] for rank, name in enumerate(RANKS, 1)}
    for name, items in (groups | {"all": list(key)}).items():
        picks = [option for option in chosen.elements() if option.item in items]
        if picks:
            by_rank = Counter(min(option.rank, LOWER) for option in picks)
            yield {
                "attested_rank": name,
                "items": len({option.item for option in picks}),
                "answers": len(picks),
                **{f"chose_{place}": by_rank[rank] / len(picks) for rank, place in enumerate(RANKS, 1)},
                "chose_attested": sum(option.attested for option in picks) / len(picks),
            }


def _regression(choices: list[Row], participants: int) -> Row:
    support, logit = ([row[name] for row in choices] for name in ("support", "logit"))
    if len(choices) < 3 or len(set(support)) < 2:
        raise VerbariumError("The answered options do not differ in support, so no slope can be fitted. Add items.")
    fit = stats.linregress(support, logit)
    margin = stats.t.ppf((1 + CONFIDENCE) / 2, len(choices) - 2) * fit.stderr
    figures = {
        "slope": fit.slope,
        "slope_low": fit.slope - margin,
        "slope_high": fit.slope + margin,
        "standard_error": fit.stderr,
        "p": fit.pvalue,
        "intercept": fit.intercept,
        "r_squared": fit.rvalue**2,
    }
    return {name: float(value) for name, value in figures.items()} | {
        "options": len(choices),
        "participants": participants,
    }


def score_survey(key_file: Source, answers_file: Source) -> dict[str, list[Row]]:
    """The tables ``agreement``, ``regression`` and ``choices``."""
    key = read_key(key_file)
    chosen, participants = read_answers(answers_file, key)
    choices = list(_choices(key, chosen))
    return {
        "agreement": list(_agreement(key, chosen)),
        "regression": [_regression(choices, participants)],
        "choices": choices,
    }
