"""What the context, the verb and its tense each add, in plain words and in a table."""

from collections.abc import Iterator
from typing import NamedTuple

from verbarium.analysis.designs import deciding_tenses
from verbarium.analysis.learners import NDL
from verbarium.analysis.scores import BY_LENGTH, BY_ORDER, HIGHER, LOWER, TOO_FEW
from verbarium.config.training import TENSE_KINDS
from verbarium.languages.base import aspect_of, tense_of
from verbarium.report.page import Table
from verbarium.report.study import wording as say
from verbarium.report.study.results import Results, Row, table

REGRESSION = "A regularised logistic regression"


class Contribution(NamedTuple):
    """Of one kind of cue to the main cue set."""

    ndl: Row
    accuracy: Row
    """The regression's, as is ``likelihood``."""
    likelihood: Row
    lengths: list[Row]

    @property
    def informs(self) -> bool:
        """A few more answers may be right by luck, but noise cannot raise the likelihood."""
        return self.likelihood["verdict"] == HIGHER

    @property
    def ever_gains(self) -> bool:
        return any(length["difference_low"] > 0 for length in self.lengths)


def _contribution(results: Results, design: str, kind: str) -> Contribution | None:
    rows = results.rows("contributions", design=design, kind=kind, cues=results.main["cues"])
    return Contribution(rows[0], rows[1], rows[2], results.lengths(rows[0])) if len(rows) > 1 else None


def _effect(found: Contribution, opening: str = "") -> Iterator[str]:
    sentence = opening + _in_ndl(found)
    yield f"{sentence[0].upper()}{sentence[1:]}."
    points = say.points(found.accuracy, "difference")
    likelihood = f"the log-likelihood per verb changes by {say.estimate(found.likelihood, 'difference')}"
    if found.informs and found.ndl["verdict"] == HIGHER:
        return
    if found.informs and found.accuracy["verdict"] == HIGHER:
        yield f"{REGRESSION} finds a gain: {points}."
    elif found.informs:
        yield f"{REGRESSION} shows no gain in accuracy: {points}."
        yield f"But it finds the attested forms more likely: {likelihood}."
    else:
        yield f"{REGRESSION} finds no information there: {likelihood}."
        if found.ever_gains:
            yield "NDL has no intercept, so its gain may only reflect how common each outcome is."


def _in_ndl(found: Contribution) -> str:
    row, verdict, points = found.ndl, found.ndl["verdict"], say.points(found.ndl, "difference")
    kind = say.kinds(row["kind"])
    adding = f"adding {kind} to {say.kinds(row['added_to'])}" if row["added_to"] else f"going by {kind} alone"
    if verdict == HIGHER:
        return f"{adding} raises accuracy: {points}" if found.informs else f"with NDL, {adding} gains {points}"
    if verdict == LOWER:
        return f"{adding} brings NDL no gain, and its noise costs accuracy: {points}"
    if found.ever_gains or (verdict == BY_ORDER and row["difference"] > 0):
        return f"whether {adding} helps {say.dependence(verdict, found.lengths, points)}"
    return (
        f"{adding} brings NDL no reliable gain: {say.at_each_length(found.lengths) if verdict == BY_LENGTH else points}"
    )


def context_answer(results: Results) -> Iterator[str]:
    if not (found := _contribution(results, results.main["design"], "ngrams")):
        return
    if found.informs and found.ndl["verdict"] == HIGHER:
        yield "Yes."
    elif found.informs and found.accuracy["verdict"] == HIGHER:
        yield "Yes, they carry information, though not every learner gains from it."
    elif found.informs:
        yield "They carry information, but a gain in accuracy could not be shown."
    elif found.ever_gains:
        yield "That depends on the learner."
    else:
        yield f"These {say.counted(found.ndl['test_events'], 'test verb')} give no evidence that they do."
    yield from _effect(found)


def lexeme_answer(results: Results) -> Iterator[str]:
    if found := _contribution(results, results.main["design"], results.settings.events.lexeme):
        yield from _effect(found)


def tense_answer(results: Results) -> Iterator[str]:
    design = results.main["design"]
    kind = next((kind for kind in results.main["cues"].split("+") if kind in TENSE_KINDS), None)
    if not kind or kind in results.settings.circular_kinds or results.main["verdict"] == TOO_FEW:
        return
    if not (found := _contribution(results, design, kind)):
        yield f"Nothing here: every verb has the same {say.cue_set(kind)}."
        return
    yield from _effect(found)
    deciding = deciding_tenses(results.language.labels)
    trained = (row["label"] for row in results.rows("design_labels", design=design) if row["train_events"])
    if not (
        rules := [f"the {tense_of(each)} is always {aspect_of(each)}" for each in trained if tense_of(each) in deciding]
    ):
        return
    yield f"But {say.listed(rules)}, so some of any gain is true by definition."
    without = f"without the {say.listed(deciding)}"
    if not (rest := _contribution(results, results.open_design, kind)):
        yield f"{without.capitalize()}, there is too little to compare."
        return
    yield from _effect(rest, f"{without}, ")
    alone = [say.points(row, "difference") for row in results.rows("contributions", cues=kind, method=NDL)]
    if len(alone) == 2 and kind != results.main["cues"]:
        yield f"As the only cue, {say.kinds(kind)} gains {alone[0]}, and {without} {alone[1]}."


def gain_table(results: Results) -> Iterator[Table]:
    deciding = " and ".join(deciding_tenses(results.language.labels))
    scopes = {results.main["design"]: "", results.open_design: f", without the {deciding}"}
    rows = [
        {
            "Cue": say.cue_set(row["kind"]) + scopes[row["design"]],
            "Added to": say.cue_set(row["added_to"] or "nothing"),
            "Gain": say.points_in_cell(row, "difference"),
            "Verdict": results.verdict(row["verdict"], results.lengths(row)),
        }
        for row in results.rows("contributions", method=NDL)
        if row["verdict"] != TOO_FEW
    ]
    if rows:
        caption = (
            f"What each kind of cue adds to NDL's accuracy, in percentage points with {results.level} intervals. "
            "Added to nothing, it is compared with always giving the commonest answer."
        )
        yield table(rows, caption, "contributions", sortable=False)
