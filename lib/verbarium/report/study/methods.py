"""How the run was made: a paragraph to adapt for a paper, its cost, its settings and its versions."""

import json
from collections import Counter
from collections.abc import Iterator
from pathlib import PurePath

from verbarium.analysis.contributions import NGRAM_PENALTY, REGULARISED, REGULARISED_EVENTS
from verbarium.config import Settings
from verbarium.config.files import path_settings
from verbarium.report.energy import Energy
from verbarium.report.page import Facts, Heading, Part
from verbarium.report.study import wording as say
from verbarium.report.study.results import Results, Row, distinct, table, values

OUTCOMES = {"aspect": "aspect", "label": "tense-aspect label"}
PURPOSES = {"train": "training", "validation": "validation", "test": "testing"}


def method_parts(results: Results) -> Iterator[Part]:
    record = results.run.record
    steps = (_corpus, _events, _cues, _learning, _evaluation)
    yield " ".join(sentence for step in steps for sentence in step(results))
    yield Heading("Computing time and energy")
    stages = {name: stage for name, stage in record["stages"].items() if name != "report"}
    yield table(
        [
            {"Stage": name, "Seconds": each["seconds"], "CPU seconds": each["cpu_seconds"]}
            for name, each in stages.items()
        ],
        "CPU time is that of Python, in the driver and the tasks. It leaves out Spark's Java processes, this report, "
        "and earlier work on pieces that were reused, so the energy estimate errs low.",
        decimals=1,
    )
    yield Energy(sum(each["cpu_seconds"] for each in stages.values()), results.settings.report.watts_per_core).facts()
    yield Heading("Settings")
    yield table([*_setting_rows(results.settings)], "A dash marks a setting that was left unset.", searchable=True)
    yield Heading("Versions")
    yield Facts(record["versions"])


def _setting_rows(settings: Settings) -> Iterator[Row]:
    """A file goes by its name alone, since the report may be published."""
    paths = {".".join(setting) for setting in path_settings(type(settings))}
    for name, value in settings.dotted().items():
        shown = PurePath(value).name if value and name in paths else value
        yield {"Setting": name, "Value": None if value is None else json.dumps(shown, ensure_ascii=False)}


def _corpus(results: Results) -> Iterator[str]:
    counts, settings, version = results.counts, results.settings, results.run.record["versions"]["verbarium"]
    model = results.run.record["stages"]["extract"].get("spacy_model")
    sizes = say.listed(
        say.counted(counts[f"{unit}s"], unit) for unit in ("token", "sentence", "document") if counts[f"{unit}s"]
    )
    yield (
        f"We used Verbarium {version} to analyse {results.corpus_name}, a corpus of "
        f"{'' if model else 'tagged '}{results.language.name} with {sizes}."
    )
    if model:
        yield f"The text was split into sentences and words, tagged and lemmatised by spaCy with the model {model}."
    if "corrections" in counts:
        corrected = sum(counts["corrections"].values())
        outcome = f"we corrected those of {say.counted(corrected, 'token')}" if corrected else "none needed correcting"
        yield f"Verb tags were checked against {results.language.dictionary}; {outcome}."
    elif results.language.dictionary:
        yield "The tags were taken as they are, with no check against a dictionary."
    yield f"Rules over the tags labelled {say.counted(counts['verbs'], 'verb group')} for tense and aspect."
    yield from settings.verbs.remarks()
    if settings.events.lexeme == "superlemma":
        source = (
            f"the list {results.pairs.file}" if results.pairs.file else "Verbarium's bundled, model-labelled lexicon"
        )
        low, high = settings.analysis.equiprobable
        yield f"Each verb was mapped to its aspectual pair (superlemma) by {source}; verbs in no pair were set aside."
        fewest = settings.analysis.min_pair_tokens
        yield (
            f"A pair counted as equiprobable if {low:.0%} to {high:.0%} of its tokens in the corpus were perfective"
            + (f", out of at least {fewest:,}." if fewest > 1 else ".")
        )


def _events(results: Results) -> Iterator[str]:
    counts, events = results.counts, results.settings.events
    limits = [f"{side} {n}" for side, n in (("at least", events.min_words), ("at most", events.max_words)) if n]
    verbs = "paired verb" if events.lexeme == "superlemma" else "verb group"
    yield f"Each {verbs} gave one event" + (f", if its sentence had {say.listed(limits)} words." if limits else ".")
    if repeats := say.counted(counts["repeats"], "event") * bool(counts["repeats"]):
        once = events.repeats == "once"
        yield (
            f"Repeated sentences were used once, which removed {repeats}."
            if once
            else f"Repeated sentences were kept, and gave {repeats}."
        )
    kept, unsampled = counts["events"], counts["events_left_out"].get("not sampled", 0)
    drawn = f"A random {kept:,} of the {kept + unsampled:,}" if unsampled else f"The {kept:,}"
    parts = say.listed(f"{count:,} for {PURPOSES[part]}" for part, count in counts["events_by_part"].items() if count)
    yield (
        f"{drawn} events were split into {parts}, by a hash of the sentence as written "
        f"(seed {results.settings.seed}), so that all events of a sentence fell in one part."
    )


def _cues(results: Results) -> Iterator[str]:
    settings, context, ngrams = results.settings, results.settings.context, results.settings.ngrams
    cue_sets = dict.fromkeys(row["cues"] for row in results.rows("models"))
    kinds = dict.fromkeys(kind for cues in cue_sets for kind in cues.split("+"))
    combined = f", in {len(cue_sets)} combinations" * (len(cue_sets) > 1)
    named = (say.kinds(kind) + " (past or not)" * (kind == "tense2") for kind in kinds)
    yield f"As cues we used {say.listed(named)}{combined}."
    if "ngrams" in kinds:
        treatments = say.listed(name for name, applies in context.treatments().items() if applies)
        yield f"A verb's context was its sentence less the verb group, punctuation and numbers, {treatments}."
        if cut := results.counts["cut_contexts"]:
            yield f"For {say.counted(cut, 'event')}, it was cut to the {context.max_words:,} words nearest the verb."
        kept = Counter(values(results.rows("vocabulary"), "length"))
        lengths = [say.counted(count, f"{length}-gram") for length, count in sorted(kept.items())]
        yield (
            f"We kept the n-grams of up to {say.counted(ngrams.max_length, 'word')} that occurred in the contexts of "
            f"at least {say.counted(ngrams.min_count, 'training sentence')}"
            + f", at most {ngrams.top:,} of each length" * (ngrams.top in kept.values())
            + (f": {say.listed(lengths)}." if lengths else ": there were none.")
        )
    if settings.events.lexeme in kinds and (fewest := settings.events.min_lexeme_count):
        yield f"A {settings.events.lexeme} was a cue if it had at least {say.counted(fewest, 'training event')}."


def _learning(results: Results) -> Iterator[str]:
    training = results.settings.training
    rates = say.listed(map(say.rate, training.rates))
    alpha = f"α chosen by validation accuracy from {rates}" if len(training.rates) > 1 else f"α = {rates}"
    yield (
        f"Naive Discriminative Learning models learned to predict the {OUTCOMES[training.outcome]} by the "
        f"Rescorla-Wagner rule ({alpha}; β₁ = {training.betas[0]:g}, β₂ = {training.betas[1]:g}, "
        f"λ = {training.maximum:g}), over {say.counted(training.epochs, 'epoch')} in shuffled order."
    )
    if len(training.rates) > 1:
        yield f"For the main model ({results.model(results.main)}), α was {say.rate(results.main['rate'])}."
    designs = say.listed(results.design(design) for design in results.designs)
    yield f"We trained {say.counted(len(results.rows('models')), 'model')}, on {designs}."
    for design in results.designs:
        if labels := results.labels_left_out(design):
            yield f"In training on {results.design(design)}, we left out as too rare: {labels}."


def _evaluation(results: Results) -> Iterator[str]:
    yield "The most active outcome was the prediction, and a tie went to the outcome more frequent in training."
    analysis, design = results.settings.analysis, results.main["design"]
    orders = results.row("order_spread", design=design).get("orders", 1)
    yield (
        f"The {results.level} intervals come from {analysis.resamples:,} bootstrap resamples of the test sentences, "
        f"each combined with a snapshot of the weights late in training ({say.counted(orders, 'training order')} "
        "for the main model)"
        + " and with the rate chosen on a resample of the validation sentences"
        * (len(results.settings.training.rates) > 1)
        + ". They are the wider of the percentile and the normal interval on each side."
    )
    lengths = say.listed(map(say.epochs, distinct(results.rows("training_lengths", design=design), "epochs")))
    yield f"A difference was given a direction only if its interval excluded zero after {lengths} alike."
    if results.rows("contributions", method=REGULARISED):
        events = min(analysis.logistic_events, REGULARISED_EVENTS)
        penalty = f"{NGRAM_PENALTY} on n-grams and 1 on other cues" if "ngrams" in results.main["cues"] else "1"
        yield (
            "To check what a kind of cue adds, we also fitted logistic regressions with and without it, on at most "
            f"{events:,} training events and with an L2 penalty of {penalty}, and compared their accuracy and "
            "log-likelihood on the test events."
        )
