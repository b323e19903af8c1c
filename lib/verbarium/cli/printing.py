"""Tables and sentences on standard output."""

import shutil
import sys
from collections.abc import Collection, Iterable, Sequence
from typing import TYPE_CHECKING

import pyarrow as pa

from verbarium.files.tables import delimited_header, delimited_rows

if TYPE_CHECKING:
    from verbarium.tools.explanations import Explanation

MOST_RIVALS_SHOWN = 3
NARROWEST_CONTEXT = 25


def print_columns(rows: Sequence[Sequence[str]], to_the_right: Collection[int] = ()) -> None:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        cells = (
            cell.rjust(widths[at]) if at in to_the_right else cell.ljust(widths[at]) for at, cell in enumerate(row)
        )
        print("  ".join(cells).rstrip())


def print_tsv(tables: Iterable[pa.Table]) -> None:
    for number, table in enumerate(tables):
        if not number:
            sys.stdout.buffer.write(delimited_header(table.column_names))
        sys.stdout.buffer.write(delimited_rows(table).data)
    sys.stdout.buffer.flush()


def print_concordance(lines: pa.Table) -> None:
    rows = lines.to_pylist()
    places = [f"{row['file']} #{row['sentence']}" for row in rows]
    taken = max(len(place + row["label"] + row["verb"]) for place, row in zip(places, rows, strict=True)) + 10
    room = max((shutil.get_terminal_size((140, 24)).columns - taken) // 2, NARROWEST_CONTEXT)
    cells = [
        (place, row["label"], row["left"][-room:], row["verb"], row["right"][:room])
        for place, row in zip(places, rows, strict=True)
    ]
    print_columns(cells, to_the_right=[2])


def print_explanation(explanation: "Explanation", model: str, from_run: bool) -> None:
    sentence, verb = explanation.sentence, explanation.verb
    side = f", on the {explanation.part} side of the split" if from_run else ""
    print(f"{sentence.file}, sentence {sentence.number}{side}")
    print(" ".join(f"[{word}]" if at in verb.members else word for at, word in enumerate(sentence.words, 1)))
    verdict = f"{explanation.predicted} (support {explanation.support:.4f})"
    print(f"{model} predicts {verdict}; attested: {explanation.attested}")
    if explanation.left_out:
        print(f"The study leaves this verb out: {explanation.left_out}.")

    ranked = list(explanation.activations)
    shown = [name for name in ranked if name in (*ranked[:MOST_RIVALS_SHOWN], explanation.attested)]
    rows = [["cue", "kind", *shown, "push", "so far"]]
    lead = 0.0
    for cue in explanation.cues.to_pylist():
        lead += cue["push"]
        rows.append([cue["cue"], cue["kind"], *(f"{cue[name]:+.4f}" for name in (*shown, "push")), f"{lead:+.4f}"])
    rows.append(["activation", "", *(f"{explanation.activations[name]:+.4f}" for name in shown), "", ""])
    print()
    print_columns(rows, to_the_right=range(2, len(rows[0])))
    print()
