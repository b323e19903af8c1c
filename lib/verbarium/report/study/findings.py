"""The results in plain words. A difference is claimed only where its interval excludes zero."""

from collections.abc import Iterator
from statistics import median_low

from verbarium.report.study import wording as say
from verbarium.report.study.results import Results, Row, values

SMALL_TEST = 1000
FEW_TOKENS_OF_A_PAIR = 30
SLIGHT_SWING = 0.03
AGAINST_BASELINE = {1: "above", 0: "not reliably different from", -1: "below"}


def findings(results: Results) -> list[str]:
    models = (_main_model, _unsteadiness, _ranks, _contributions, _highest, _single_kinds, _cue_kinds)
    return [finding for topic in (_caveats, *models, _labels, _bias, _skipped) for finding in topic(results)]


def _caveats(results: Results) -> Iterator[str]:
    if results.is_bundled_sample:
        yield (
            "This run used the bundled sample, a short model-written text. It shows what the study does, "
            f"and none of its figures is evidence about {results.language.name}."
        )
    if (events := results.main["test_events"]) < SMALL_TEST:
        yield f"The sample is small: scores rest on {say.counted(events, 'test event')}, so read them as rough."


def _main_model(results: Results) -> Iterator[str]:
    main = results.main
    target = "aspect" if results.settings.training.outcome == "aspect" else "tense-aspect label"
    score = (
        f"From {say.cue_set(main['cues'])}, the model predicts a verb's {target} in {say.percent(main['accuracy'])} "
        f"of {say.counted(main['test_events'], 'test event')}"
        + ("" if main["design"] == "all" else f" in the design {main['design']}")
    )
    baseline = f"the {say.percent(main['majority'])} of always answering {say.label(results.outcomes[0])}"
    if main["test_events"] < say.FEWEST_TO_JUDGE:
        yield f"{score}. These are too few to compare with {baseline}."
        return
    yield f"{score} ({_interval(results, main)}). That is {_verdict(main)} {baseline} ({say.points(main, 'gain')})."


def _interval(results: Results, row: Row) -> str:
    return f"{results.level} interval {say.percent(row['accuracy_low'])} to {say.percent(row['accuracy_high'])}"


def _verdict(model: Row) -> str:
    return AGAINST_BASELINE[say.direction(model, "gain", model["test_events"])]


def _unsteadiness(results: Results) -> Iterator[str]:
    """Intervals know nothing of training, so a model that training left unsettled needs a warning of its own."""
    main = results.main
    noise = max(main["accuracy_high"] - main["accuracy_low"], SLIGHT_SWING)
    curve = values(results.main_rows("curves"), "accuracy")
    signs = [
        f"over {row['orders']} training orders its accuracy ran from {say.percent(row['accuracy_min'])} to "
        f"{say.percent(row['accuracy_max'])}"
        for row in results.main_rows("order_spread")
        if row["accuracy_max"] - row["accuracy_min"] > noise
    ]
    if curve and max(curve) - curve[-1] > noise:
        signs.append(f"its learning curve ends at {say.percent(curve[-1])}, after reaching {say.percent(max(curve))}")
    if signs and main["test_events"] >= say.FEWEST_TO_JUDGE:
        yield (
            f"That model is unsteady: {say.listed(signs)}. The intervals do not cover this, so the comparisons below "
            "may not hold. A lower learning rate (training.rates) or a limit on sentence length (events.max_words) "
            "may steady it."
        )


def _highest(results: Results) -> Iterator[str]:
    main = results.main
    best = max(results.rows("models", design=main["design"]), key=lambda row: row["accuracy"])
    if (gain := _gain(results, best["cues"])) and say.direction(gain, "difference", main["test_events"]):
        yield (
            f"Another cue set does better. The highest accuracy, {say.percent(best['accuracy'])} "
            f"({_interval(results, best)}), comes from {say.cue_set(best['cues'])}."
        )


def _ranks(results: Results) -> Iterator[str]:
    for row in results.main_rows("accuracy_at_k", label="all", k=3):
        if row["events"] < say.FEWEST_TO_JUDGE:
            return
        yield (
            f"The attested form is among the model's first three choices in {say.percent(row['accuracy'])} of cases "
            f"({_interval(results, row)}). The three commonest forms alone cover {say.percent(row['majority'])}."
        )
        never = [say.label(row["outcome"]) for row in results.main_rows("results") if row["support"] and not row["f1"]]
        if never:
            yield f"Its first choice is never right for {say.listed(never)}."


def _contributions(results: Results) -> Iterator[str]:
    """What each kind of cue adds to all the others."""
    main, kinds = results.main, results.main["cues"].split("+")
    phrases = []
    for kind in kinds:
        gain = _gain(results, "+".join(other for other in kinds if other != kind))
        if gain:
            way = say.direction(gain, "difference", main["test_events"])
            effect = {1: "raises accuracy", 0: "makes no reliable difference", -1: "lowers accuracy"}[way]
            phrases.append(f"adding {say.cue_set(kind)} {effect} ({say.points(gain, 'difference')})")
    if phrases and main["test_events"] >= say.FEWEST_TO_JUDGE:
        yield f"Given the model's other cues, {'; '.join(phrases)}."


def _gain(results: Results, other: str) -> Row:
    """The main model's accuracy less that of another cue set, whichever way round the table has them."""
    if found := results.main_rows("differences", other_cues=other, measure="accuracy"):
        return found[0]
    design, cues = results.main["design"], results.main["cues"]
    row = results.row("differences", design=design, cues=other, other_cues=cues, measure="accuracy")
    ends = {"": "", "_low": "_high", "_high": "_low"}
    return row and {f"difference{end}": 0 - row[f"difference{opposite}"] for end, opposite in ends.items()}


def _single_kinds(results: Results) -> Iterator[str]:
    """For each design, how each kind of cue does alone or, where none was trained alone, its fullest model."""
    for design in results.designs:
        alone = [row for row in results.rows("models", design=design) if "+" not in row["cues"]]
        models = sorted(alone or [results.fullest_model(design)], key=lambda row: -row["accuracy"])
        if models == [results.main]:
            continue
        events = models[0]["test_events"]
        opening = f"On {results.design(design)} ({say.counted(events, 'test event')})"
        if events < say.FEWEST_TO_JUDGE:
            yield f"{opening}, there is too little to compare with a baseline."
            continue
        groups: dict[str, list[str]] = {}
        for row in models:
            groups.setdefault(_verdict(row), []).append(f"{say.cue_set(row['cues'])} ({say.percent(row['accuracy'])})")
        verdicts = "; ".join(f"{verdict} it with {say.listed(names)}" for verdict, names in groups.items())
        subject = "From one kind of cue alone, accuracy" if alone else "Accuracy"
        yield f"{opening}, the majority baseline is {say.percent(models[0]['majority'])}. {subject} is {verdicts}."


def _cue_kinds(results: Results) -> Iterator[str]:
    lexeme = results.settings.events.lexeme
    rows = results.main_rows("cue_shares", ranked_by="support", kind=lexeme)
    shares = {row["outcome"]: row["share"] for row in rows if row["share"] is not None}
    ranked = [outcome for outcome in results.outcomes if outcome in shares]
    if len(ranked) > 2 and "+" in results.main["cues"]:
        commonest, next_, *rarer = ranked
        low, high = (say.percent(end(shares[outcome] for outcome in rarer)) for end in (min, max))
        yield (
            f"Of the cues that most support a form, {lexeme}s make up {say.percent(shares[commonest])} for "
            f"{say.label(commonest)}, {say.percent(shares[next_])} for {say.label(next_)}, and "
            f"{low if low == high else f'{low} to {high}'} for the rarer forms. These shares have no intervals."
        )


def _labels(results: Results) -> Iterator[str]:
    commonest = sorted((row for row in results.rows("label_types") if row["tokens"]), key=lambda row: -row["tokens"])
    shares = say.listed(f"{say.label(row['label'])} ({say.percent(row['share'])})" for row in commonest[:3])
    verbs, tokens = say.counted(results.counts["verbs"], "verb"), say.counted(results.counts["tokens"], "token")
    yield f"In {tokens}, {verbs} got a label, most often {shares}."


def _bias(results: Results) -> Iterator[str]:
    pairs, bins = results.rows("bias"), results.rows("bias_bins")
    if not pairs:
        return
    tokens = [row["tokens"] for row in pairs]
    low, high = results.settings.analysis.equiprobable
    even = sum(row["equiprobable"] for row in pairs)
    finding = (
        f"{say.percent(sum(tokens) / results.counts['verbs'])} of those verbs belong to "
        f"{say.counted(len(pairs), 'aspectual pair')}. Equiprobable pairs ({low:.0%} to {high:.0%} perfective) "
        f"number {even:,} ({say.percent(even / len(pairs))})"
    )
    if len(bins) > 2:
        lopsided = bins[0]["pairs"] + bins[-1]["pairs"]
        finding += (
            f", and those in the two outermost bins, which lean most to one aspect, {lopsided:,} "
            f"({say.percent(lopsided / len(pairs))})"
        )
    if (typical := median_low(tokens)) < FEW_TOKENS_OF_A_PAIR:
        finding += f". The median pair has only {say.counted(typical, 'token')}, so many fall in their bin by chance"
    yield finding + "."


def _skipped(results: Results) -> Iterator[str]:
    for row in results.rows("designs"):
        if row["skipped"]:
            yield f"The design {row['design']} was skipped: {row['skipped']}."
        elif row["labels_left_out"] and row["design"] == results.main["design"]:
            yield f"Too rare to train on, and left out: {say.listed(say.label(row['labels_left_out']).split(', '))}."
