"""The study's questions, and this run's answers in plain words. A direction is given only where its verdict holds."""

from collections.abc import Iterator

from verbarium.analysis.designs import deciding_tenses
from verbarium.analysis.learners import NDL
from verbarium.analysis.scores import BY_ORDER, HIGHER, LOWER, TOO_FEW, UNCLEAR
from verbarium.config.training import TENSE_KINDS
from verbarium.languages.base import aspect_of, tense_of
from verbarium.report.page import Note, Part, Table
from verbarium.report.study import wording as say
from verbarium.report.study.results import Results, Row, table
from verbarium.report.text import Bold, Text

SMALL_TEST = 1000
TOKENS_OF_A_FREQUENT_PAIR = 30
FEWEST_FREQUENT_PAIRS = 10
LOPSIDED = 0.9
MUCH_REPEATED = 0.05
MOSTLY_LONG = 0.25
GLOSSES = {
    "ngrams": "the short runs of words around it (n-grams)",
    "superlemma": "its aspectual pair (superlemma)",
    "lemma": "its lemma",
    "tense": "its tense",
    "tense2": "whether it is in the past (two-way tense)",
}
AGAINST_BASELINE = {HIGHER: "above", LOWER: "below", UNCLEAR: "not reliably above or below"}


def findings(results: Results) -> list[Part]:
    aspect = results.settings.training.outcome == "aspect"
    questions = {
        "Do verbs keep to one aspect?" if results.rows("bias") else "Which forms are used?": _usage,
        f"How well can a verb's {'aspect' if aspect else 'tense and aspect'} be predicted?": _prediction,
        "Do the words around the verb help?": _context,
        "What does the verb itself tell?": _lexeme,
        "What does tense tell?": _tense,
    }
    answers = {question: " ".join(answer(results)) for question, answer in questions.items()}
    return [
        *map(Note, _caveats(results)),
        *(Text(Bold(question), " ", answer) for question, answer in answers.items() if answer),
        *_gains(results),
    ]


def _caveats(results: Results) -> Iterator[str]:
    if results.is_bundled_sample:
        yield (
            "This run used the bundled sample, a short model-written text. It shows what the study does, "
            f"and none of its figures is evidence about {results.language.name}."
        )
    elif (events := results.main["test_events"]) < SMALL_TEST:
        yield f"The sample is small: scores rest on {say.counted(events, 'test event')}, so read them as rough."
    if (cut := results.counts["cut_contexts"] / results.counts["events"]) > MOSTLY_LONG:
        yield (
            f"{say.percent(cut)} of the events are in sentences of over {results.settings.context.max_words} words. "
            "Check that the corpus marks sentences, and not paragraphs or lists."
        )
    if results.repeated_share > MUCH_REPEATED:
        once = results.settings.events.repeats == "once"
        yield (
            f"Copies of sentences hold {say.percent(results.repeated_share)} of the verbs that could be events. "
            + ("The models leave them out, but the frequencies count them." if once else "Every figure counts them.")
        )


def _usage(results: Results) -> Iterator[str]:
    verbs = say.counted(results.counts["verbs"], "labelled verb")
    if not (pairs := results.rows("bias")):
        labels = sorted((row for row in results.rows("label_types") if row["tokens"]), key=lambda row: -row["tokens"])
        shares = say.listed(f"{say.label(row['label'])} ({say.percent(row['share'])})" for row in labels[:3])
        yield f"Of {verbs}, the commonest labels are {shares}." if len(labels) > 1 else f"{verbs} are all {shares}."
        return
    share = say.percent(sum(row["tokens"] for row in pairs) / results.counts["verbs"])
    yield (
        f"Of {verbs}, {share} belong to {say.counted(len(pairs), 'aspectual pair')}: "
        "imperfective and perfective verbs of one meaning."
    )
    frequent = [row for row in pairs if row["tokens"] >= TOKENS_OF_A_FREQUENT_PAIR]
    if len(frequent) < FEWEST_FREQUENT_PAIRS:
        yield f"Too few pairs occur {TOKENS_OF_A_FREQUENT_PAIR} times to tell a preference from chance."
        return
    lopsided = sum(max(row["imperfective"], row["perfective"]) >= LOPSIDED * row["tokens"] for row in frequent)
    even, (low, high) = sum(row["equiprobable"] for row in frequent), results.settings.analysis.equiprobable
    yield (
        f"Of the {len(frequent):,} pairs that occur at least {TOKENS_OF_A_FREQUENT_PAIR} times, "
        f"{say.percent(lopsided / len(frequent))} keep to one aspect at least {LOPSIDED:.0%} of the time, and "
        f"{say.percent(even / len(frequent))} are equiprobable, or {low:.0%} to {high:.0%} perfective."
    )


def _prediction(results: Results) -> Iterator[str]:
    main = results.main
    events = "" if main["design"] == "all" else f", trained on {results.design(main['design'])},"
    cues = say.listed(GLOSSES[kind] for kind in main["cues"].split("+"))
    yield f"A Naive Discriminative Learning (NDL) model{events} was shown these cues for each verb: {cues}."
    yield (
        f"On {say.counted(main['test_events'], 'verb')} held back for the test, it was right "
        f"{say.percent(main['accuracy'])} of the time ({results.level} interval {say.percent(main['accuracy_low'])} to "
        f"{say.percent(main['accuracy_high'])})."
    )
    if main["verdict"] == TOO_FEW:
        yield "These are too few to compare with a baseline."
        return
    always = f"the {say.percent(main['majority'])} of always answering {say.label(results.outcomes[0])}"
    yield _against(results, always, main["verdict"], say.points(main, "gain"), "majority")
    if lookup := results.lookup:
        looking_up = f"the {say.percent(main['lookup'])} of just looking up {lookup}"
        yield _against(results, looking_up, main["lookup_verdict"], say.points(main, "lookup_gain"), "lookup")
    for row in results.main_rows("accuracy_at_k", label="all", k=3):
        yield (
            f"The right label is among its first three choices {say.percent(row['accuracy'])} of the time; "
            f"the three commonest labels alone cover {say.percent(row['majority'])}."
        )
    if left_out := results.labels_left_out(main["design"]):
        yield f"Labels too rare to train on were left out: {left_out}."


def _against(results: Results, baseline: str, verdict: str, points: str, method: str) -> str:
    if verdict in AGAINST_BASELINE:
        return f"It scores {AGAINST_BASELINE[verdict]} {baseline}: {points}."
    lengths = results.main_rows("training_lengths", against=method)
    return f"How it compares with {baseline} depends on {_dependence(verdict, lengths, points)}."


def _dependence(verdict: str, lengths: list[Row], points: str) -> str:
    if verdict == BY_ORDER:
        return f"the order in which the verbs are learned: {points}"
    each = (f"after {say.epochs(row['epochs'])}, {say.points(row, 'difference')}" for row in lengths)
    return f"how many passes (epochs) training makes over the verbs: {'; '.join(each)}"


def _contribution(results: Results, design: str, kind: str) -> list[Row]:
    """NDL's row, and then any regression's."""
    rows = results.rows("contributions", design=design, kind=kind, cues=results.main["cues"])
    return [row for row in rows if row["verdict"] != TOO_FEW]


def _ever_gains(results: Results, row: Row) -> bool:
    return any(length["difference_low"] > 0 for length in results.lengths(row))


def _effect(results: Results, rows: list[Row], opening: str = "") -> Iterator[str]:
    row, verdict, points = rows[0], rows[0]["verdict"], say.points(rows[0], "difference")
    adding = f"adding {say.kinds(row['kind'])} to {say.kinds(row['added_to']) if row['added_to'] else 'the baseline'}"
    if verdict == HIGHER:
        sentence = f"{adding} raises accuracy: {points}"
    elif _ever_gains(results, row):
        sentence = f"whether {adding} helps depends on {_dependence(verdict, results.lengths(row), points)}"
    else:
        sentence = f"{adding} brings NDL no reliable gain: {points}"
        if verdict == LOWER:
            sentence += ". Cues cost accuracy where they add more noise to the weights than information"
        elif verdict == BY_ORDER:
            sentence += ". The difference depends on the order in which the verbs are learned"
    yield f"{(opening + sentence)[0].upper()}{(opening + sentence)[1:]}."
    if regression := {each["measure"]: each for each in rows[1:]}:
        gains = _regression_gains(rows)
        yield (
            "A regularised logistic regression, which has no order or length of training, finds "
            f"{'a gain' if gains else 'no reliable gain'}: {say.points(regression['accuracy'], 'difference')}."
        )
        if not gains and (likelihood := regression.get("log_likelihood")):
            found = "does" if likelihood["verdict"] == HIGHER else "does not"
            yield (
                f"It {found} find the attested forms reliably more likely: their mean log-likelihood changes by "
                f"{say.estimate(likelihood, 'difference')}."
            )


def _regression_gains(rows: list[Row]) -> bool:
    """Noise can make a few more answers right by luck, but it cannot raise the likelihood."""
    return {row["verdict"] for row in rows[1:]} == {HIGHER}


def _context(results: Results) -> Iterator[str]:
    if rows := _contribution(results, results.main["design"], "ngrams"):
        if rows[0]["verdict"] == HIGHER:
            yield "Yes."
        elif _regression_gains(rows):
            yield "Yes, they carry information, though not every learner gains from it."
        elif (rows[-1]["measure"], rows[-1]["verdict"]) == ("log_likelihood", HIGHER):
            yield "They carry some information, but too little to make more answers right."
        elif _ever_gains(results, rows[0]):
            yield "That depends on how the model is trained."
        else:
            yield "This corpus gives no evidence that they do."
        yield from _effect(results, rows)


def _lexeme(results: Results) -> Iterator[str]:
    if rows := _contribution(results, results.main["design"], results.settings.events.lexeme):
        yield from _effect(results, rows)


def _tense(results: Results) -> Iterator[str]:
    kind = next((kind for kind in results.main["cues"].split("+") if kind in TENSE_KINDS), None)
    if kind in results.settings.circular_kinds:
        yield "It is part of the label, so a model that is shown it has been given part of the answer."
    if not kind or not (rows := _contribution(results, results.main["design"], kind)):
        return
    yield from _effect(results, rows)
    deciding, labels = (
        deciding_tenses(results.language.labels),
        results.rows("design_labels", design=results.main["design"]),
    )
    if any(tense_of(row["label"]) in deciding for row in labels if row["train_events"]):
        rules = (
            f"the {tense_of(each)} is always {aspect_of(each)}"
            for each in results.language.labels
            if tense_of(each) in deciding
        )
        yield f"But {say.listed(rules)}, so some of this is true by definition."
        without = f"Without the {say.listed(deciding)}, "
        rest = _contribution(results, results.open_design, kind)
        yield from _effect(results, rest, without) if rest else [f"{without}there are too few verbs to compare."]
        alone = results.rows("contributions", cues=kind, method=NDL)
        if rest and len(alone) == 2 and kind != results.main["cues"]:
            overall, elsewhere = (say.points(row, "difference") for row in alone)
            yield f"As the only cue it gains {overall}, and without the {say.listed(deciding)} {elsewhere}."


def _gains(results: Results) -> Iterator[Table]:
    scopes = {
        results.main["design"]: "",
        results.open_design: f", without the {' and '.join(deciding_tenses(results.language.labels))}",
    }
    rows = [
        {
            "Cue": say.cue_set(row["kind"]) + scopes[row["design"]],
            "Added to": say.cue_set(row["added_to"] or "nothing"),
            "Gain": say.points_in_cell(row, "difference"),
            "Verdict": results.verdict(row["verdict"], results.lengths(row)),
        }
        for row in results.rows("contributions", method=NDL)
    ]
    if rows:
        caption = (
            f"What each kind of cue adds to NDL's accuracy, in percentage points with {results.level} intervals. "
            "Added to nothing, it is compared with always giving the commonest answer."
        )
        yield table(rows, caption, "contributions", sortable=False)
