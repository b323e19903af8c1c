"""What ``status``, ``diff`` and ``clean`` print."""

import json
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from rich.filesize import decimal

from verbarium.cli.printing import print_columns
from verbarium.cli.summaries import failures_as_json

Summary = dict[str, Any]
MOST_PAIRS_SHOWN = 20
MOST_FILES_NAMED = 5


def show(find: Callable[[], Summary], print_text: Callable[[Summary], None], as_json: bool) -> None:
    with failures_as_json(as_json):
        summary = find()
    if as_json:
        print(json.dumps(summary, ensure_ascii=False))
    else:
        print_text(summary)


def print_status(status: Summary) -> None:
    rows = [("State", _state(status))]
    if corpus := status["corpus"]:
        counts = status["counts"]
        rows.append(("Results", f"{status['finished']}: {counts['tokens']:,} tokens, {counts['verbs']:,} verbs"))
        detail = corpus.get("reason") or "; ".join(_file_changes(corpus))
        rows.append(("Corpus", corpus["state"] + (f": {detail}" if detail else "")))
    for name, stage in status["stages"].items():
        rows.append((f"  {name}", f"done in {stage['seconds']:,.1f} s" if stage else "not published"))
    rows += [("Release", f"{release['folder']} ({release['tokens']:,} tokens)") for release in status["releases"]]
    rows.append(("Store", f"{status['store']['folder']} ({decimal(status['store']['bytes'])})"))
    rows += [("  also for", other) for other in status["store"]["shared_with"]]
    print_columns(rows)


def _state(status: Summary) -> str:
    state, unfinished = status["state"], status["unfinished"]
    if not unfinished:
        return state
    text = f"{state} in {unfinished['stage'] or 'its start'} (started {unfinished['started']})"
    return text if state == "running" else f"{text}. {unfinished['error'] or 'The same command resumes it.'}"


def _file_changes(changes: Mapping[str, Sequence[str]]) -> list[str]:
    return [
        f"{len(names):,} {how} ({', '.join(names[:MOST_FILES_NAMED])}{', …' * (len(names) > MOST_FILES_NAMED)})"
        for how in ("added", "removed", "modified")
        if (names := changes[how])
    ]


def print_comparison(comparison: Summary) -> None:
    print(f"Old: {comparison['old']}\nNew: {comparison['new']}")
    print(f"\nFiles: {'; '.join(_file_changes(comparison['files'])) or 'the same'}")
    settings = [[row["name"], json.dumps(row["old"]), json.dumps(row["new"])] for row in comparison["settings"]]
    _print_table(["setting", "old", "new"], settings, text_columns=3)
    for title, key in (("count", "counts"), ("label", "labels")):
        rows = [
            [row["name"], f"{row['old']:,}", f"{row['new']:,}", f"{row['new'] - row['old']:+,}"]
            for row in comparison[key]
        ]
        _print_table([title, "old", "new", "change"], rows)
    _print_pairs(comparison["pairs"])
    if any(row["name"] == "training.outcome" for row in comparison["settings"]):
        print("\nThe models predict different outcomes, so their scores are not compared.")
    header = [
        "design",
        "cues",
        "old accuracy",
        "new accuracy",
        "change",
        "old macro F1",
        "new macro F1",
        "exceeds noise",
    ]
    _print_table(header, [_score_row(model) for model in comparison["scores"]], text_columns=2)


def _print_pairs(pairs: Summary) -> None:
    moved = pairs["moved"]
    if pairs["added"] or pairs["removed"] or pairs["compared"]:
        print(
            f"\nPairs: {len(pairs['added']):,} added, {len(pairs['removed']):,} removed. Of {pairs['compared']:,} with "
            f"enough tokens, {len(moved):,} moved{' (--json lists all)' * (len(moved) > MOST_PAIRS_SHOWN)}."
        )
    formats = {"old_tokens": ",", "new_tokens": ",", "old_bias": ".3f", "new_bias": ".3f", "shift": "+.3f"}
    rows = [
        [
            row["superlemma"],
            *(format(row[key], formats[key]) for key in formats),
            "yes" if row["exceeds_noise"] else "no",
        ]
        for row in moved
    ]
    _print_table(["pair", *(key.replace("_", " ") for key in formats), "exceeds noise"], rows[:MOST_PAIRS_SHOWN])


def _score_row(model: Summary) -> list[str]:
    old, new = model["old"], model["new"]
    accuracies = f"{old['accuracy']:.3f}", f"{new['accuracy']:.3f}", f"{new['accuracy'] - old['accuracy']:+.3f}"
    moved = ", ".join(name.replace("_f1", " F1") for name, exceeds in model["exceeds_noise"].items() if exceeds)
    return [
        model["design"],
        model["cues"],
        *accuracies,
        f"{old['macro_f1']:.3f}",
        f"{new['macro_f1']:.3f}",
        moved or "no",
    ]


def _print_table(header: list[str], rows: list[list[str]], text_columns: int = 1) -> None:
    if rows:
        print()
        print_columns([header, *rows], to_the_right=range(text_columns, len(header)))


def print_cleaning(cleaning: Summary) -> None:
    kinds = {kind: found for kind, found in cleaning["kinds"].items() if found["files"]}
    if not kinds:
        print("Nothing to clean.")
        return
    print_columns(
        [(kind, f"{found['files']:,} files", decimal(found["bytes"])) for kind, found in kinds.items()], (1, 2)
    )
    for release in cleaning["releases_dropped"]:
        print(f"{'Would drop' if cleaning['dry_run'] else 'Dropped'} {release}")
    print(f"{'Would free' if cleaning['dry_run'] else 'Freed'} {decimal(cleaning['freed_bytes'])}.")
