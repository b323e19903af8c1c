"""The study's questions, and this run's answers in plain words. A direction is given only where its verdict holds."""

from collections.abc import Iterator

from verbarium.analysis.scores import HIGHER, LOWER, TOO_FEW, UNCLEAR
from verbarium.report.page import Note, Part
from verbarium.report.study import wording as say
from verbarium.report.study.contributions import context_answer, gain_table, lexeme_answer, tense_answer
from verbarium.report.study.results import Results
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
AGAINST_BASELINE = {HIGHER: "scores above", LOWER: "scores below", UNCLEAR: "does not differ reliably from"}


def findings(results: Results) -> list[Part]:
    aspect = results.settings.training.outcome == "aspect"
    questions = {
        "Do verbs keep to one aspect?" if results.rows("bias") else "Which forms are used?": _usage,
        f"How well can a verb's {'aspect' if aspect else 'tense and aspect'} be predicted?": _prediction,
        "Do the words around the verb help?": context_answer,
        "What does the verb itself tell?": lexeme_answer,
        "What does tense tell?": tense_answer,
    }
    answers = {question: " ".join(answer(results)) for question, answer in questions.items()}
    return [
        *map(Note, _caveats(results)),
        *(Text(Bold(question), " ", answer) for question, answer in answers.items() if answer),
        *gain_table(results),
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
    shown, outcome = "these cues" if "+" in main["cues"] else "one kind of cue", results.settings.training.outcome
    yield f"A Naive Discriminative Learning (NDL) model{events} was shown {shown} for each verb: {cues}."
    yield (
        f"On {say.counted(main['test_events'], 'verb')} held back for the test, it was right "
        f"{say.percent(main['accuracy'])} of the time ({results.level} interval {say.percent(main['accuracy_low'])} to "
        f"{say.percent(main['accuracy_high'])})."
    )
    if set(main["cues"].split("+")) & set(results.settings.circular_kinds):
        yield "The tense is part of the label, so it was given part of the answer: that score is no finding."
        return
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
            f"The right {outcome} is among its first three choices {say.percent(row['accuracy'])} of the time; "
            f"the three commonest alone cover {say.percent(row['majority'])}."
        )
    if left_out := results.labels_left_out(main["design"]):
        yield f"Labels too rare to train on were left out: {left_out}."


def _against(results: Results, baseline: str, verdict: str, points: str, method: str) -> str:
    if verdict in AGAINST_BASELINE:
        return f"It {AGAINST_BASELINE[verdict]} {baseline}: {points}."
    lengths = results.main_rows("training_lengths", against=method)
    return f"How it compares with {baseline} {say.dependence(verdict, lengths, points)}."
