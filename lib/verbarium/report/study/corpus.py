"""From tokens to events, and how much of the corpus the pair lexicon covers."""

from collections.abc import Iterator, Mapping
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc

from verbarium.languages.base import PairList
from verbarium.report.page import Facts, Heading, Note, Part
from verbarium.report.study import wording as say
from verbarium.report.study.results import Results, Row, table

MOST_FILES = 200
MOST_UNLISTED = 50
MOST_REPEATED = 10
PAIRED, UNPAIRED, UNLISTED = "In a pair", "Listed as having no partner", "Unlisted"
OTHERWISE = "Listed, but only in the other aspect or as a reflexive"
NO_LEMMA = "Lemma unknown, or no infinitive"
INDENT = "\N{EM SPACE}"


def funnel_parts(results: Results) -> Iterator[Part]:
    counts = results.counts
    yield Facts({name.capitalize(): counts[name] for name in ("files", "documents", "sentences", "tokens")})
    caption = "A share is of the total above it. A design may leave out more events: see the section on training."
    yield table(list(funnel(counts)), caption, sortable=False)
    context = [*_step("Tokens", counts["tokens"], counts["tokens_left_out"]), _total("Words", counts["words"])]
    yield table(context, "The tokens that can stand in a verb's context.", sortable=False)
    if cut := counts["cut_contexts"]:
        most = results.settings.context.max_words
        yield f"For {say.counted(cut, 'event')} in long sentences, the context is the nearest {most:,} words."
    if irregular := counts["irregular_lines"]:
        yield Note(f"Irregular lines: {'; '.join(f'{kind}: {count:,}' for kind, count in irregular.items())}.")
    yield from map(Note, results.run.record["notes"])
    files = [
        {key.capitalize(): file[key] for key in ("name", "bytes", "tokens")} for file in results.run.record["inputs"]
    ]
    yield table(files, "The corpus files.", searchable=len(files) > 20, max_rows=MOST_FILES)


def repeat_parts(results: Results) -> Iterator[Part]:
    if not (repeats := results.counts["repeats"]):
        yield "No sentence that gives an event is repeated."
        return
    once = results.settings.events.repeats == "once"
    yield (
        f"Further copies of sentences hold {say.counted(repeats, 'verb')}, or {say.percent(results.repeated_share)} of "
        "those that could be events. "
        + ("A sentence gives its events only once, " if once else "Every copy gives its events, ")
        + "and the frequency tables count every copy. Sentences that differ in anything, even a date, are not copies."
    )
    rows = [{"Copies": row["copies"], "Sentence": row["text"]} for row in results.rows("repeated_sentences")]
    yield table(rows, "The most repeated sentences.", "repeated_sentences", max_rows=MOST_REPEATED)


def funnel(counts: Mapping[str, Any]) -> Iterator[Row]:
    verb_tokens = counts["verbs"] + sum(counts["verbs_left_out"].values())
    yield from _step("Tokens", counts["tokens"], {"not a verb": counts["tokens"] - verb_tokens})
    yield from _step("Verb tokens", verb_tokens, counts["verbs_left_out"])
    yield from _step("Labelled verbs", counts["verbs"], counts["events_left_out"])
    yield _total("Events", counts["events"])
    for part, count in counts["events_by_part"].items():
        if count:
            yield {"Step": f"{INDENT}of which {part}", "Count": count, "Share": say.percent(count / counts["events"])}


def _total(name: str, count: int) -> Row:
    return {"Step": name, "Count": count, "Share": ""}


def _step(name: str, total: int, dropped: Mapping[str, int]) -> Iterator[Row]:
    yield _total(name, total)
    for reason, count in sorted(dropped.items(), key=lambda item: -item[1]):
        yield {"Step": f"{INDENT}less: {reason}", "Count": count, "Share": say.percent(count / total)}


def correction_parts(results: Results) -> Iterator[Part]:
    if not (counts := results.counts.get("corrections")):
        return
    corrected = say.counted(sum(counts.values()), "token")
    yield (
        f"The tags were checked against {results.language.dictionary}, which corrected {corrected}. "
        "The table of verbs keeps the corpus's own tag, and names the correction."
    )
    rows = [
        {"Correction": kind, "Tokens": counts[kind], "Commonest": "; ".join(examples)}
        for kind, examples in results.run.record["stages"]["extract"]["correction_examples"].items()
    ]
    yield table(
        rows, "A token counts once, under the weightiest correction. Verbs without a label count too.", "corrections"
    )


def coverage_parts(results: Results) -> Iterator[Part]:
    if not results.rows("bias_bins"):
        return
    verbs = _verbs_by_status(results.run.verb_counts, results.pairs)
    totals = {row["status"]: row["tokens_sum"] for row in _summed(verbs, "status").to_pylist()}
    yield (
        "The pairs come from your own list."
        if results.pairs.file
        else "The pairs come from the bundled lexicon, which is model-labelled: check any that you rely on."
    ) + " A verb outside every pair stays in the frequency tables, and out of the simulations."
    rows = [
        {"Verbs": status, "Tokens": totals[status], "Share": say.percent(totals[status] / results.counts["verbs"])}
        for status in (PAIRED, UNPAIRED, UNLISTED, OTHERWISE, NO_LEMMA)
        if status in totals
    ]
    yield table(rows, "Labelled verbs, by what the lexicon says of them.")
    if UNLISTED in totals:
        unlisted = _summed(verbs.filter(pc.equal(verbs["status"], UNLISTED)), "lemma")
        commonest = unlisted.sort_by([("tokens_sum", "descending"), ("lemma", "ascending")]).slice(0, MOST_UNLISTED)
        yield Heading("The most frequent unlisted verbs")
        yield table(
            [{"Lemma": row["lemma"], "Tokens": row["tokens_sum"]} for row in commonest.to_pylist()],
            f"Of {say.counted(len(unlisted), 'lemma')} that the lexicon lacks. To use other pairs, set verbs.pairs.",
            "verb_counts",
            searchable=True,
        )


def _verbs_by_status(counts: pa.Table, pairs: PairList) -> pa.Table:
    lemma, superlemma = (counts[name].cast(pa.string()) for name in ("lemma", "superlemma"))
    plain = pa.array(sorted(pairs.unpaired), pa.string())
    reflexive = pa.array(sorted(verb.partition(" ")[0] for verb in pairs.unpaired if " " in verb), pa.string())
    unpaired = pc.or_(pc.is_in(lemma, plain), pc.and_(counts["reflexive"], pc.is_in(lemma, reflexive)))
    listed = pa.concat_arrays([reflexive, pa.array({use.lemma for use in pairs.superlemmas}, pa.string())])
    is_infinitive = pc.match_substring_regex(lemma, pairs.infinitive)
    tests = (pc.not_equal(superlemma, ""), unpaired, pc.is_in(lemma, listed), is_infinitive)
    status = pc.case_when(
        pc.make_struct(*tests, field_names=list("abcd")), PAIRED, UNPAIRED, OTHERWISE, UNLISTED, NO_LEMMA
    )
    return pa.table({"lemma": lemma, "status": status, "tokens": counts["count"]})


def _summed(verbs: pa.Table, key: str) -> pa.Table:
    return verbs.group_by(key).aggregate([("tokens", "sum")])
