"""``verbarium audit``: measure how often the labels are right on your own corpus."""

import shlex
from typing import Annotated

import typer

from verbarium.cli import options

commands = typer.Typer()
audit = typer.Typer(no_args_is_help=True, rich_markup_mode=None)
commands.add_typer(audit, name="audit", help="Draw a sheet of labelled verbs to judge, and score the filled sheet.")


@audit.command()
def draw(
    folder: options.RunFolder,
    out: Annotated[str, typer.Option(metavar="FILE", help="A new .csv or .tsv file.")] = "audit.csv",
    size: Annotated[int, typer.Option(min=1, max=100_000, help="How many verbs.")] = 200,
    seed: Annotated[int | None, typer.Option(min=0, max=2**63 - 1, help="Default: the run's seed.")] = None,
) -> None:
    """Write a random sample of a run's labelled verbs, each in its sentence."""
    from verbarium.files.location import Location
    from verbarium.runs.results import Run
    from verbarium.tools.audit import VERDICT, write_sheet

    run = Run(folder)
    count = write_sheet(run, Location.of(out), size, run.settings.seed if seed is None else seed)
    print(f"Wrote {count:,} verbs to {out}. Under {VERDICT}, write y where the label is right and n where it is not.")
    print(f"Then: verbarium audit score {shlex.quote(out)}")


@audit.command()
def score(sheet: Annotated[str, typer.Argument(metavar="FILE", help="The sheet, with verdicts.")]) -> None:
    """Show the share of labels that were judged right, with its 95% interval."""
    from verbarium.cli.printing import print_columns
    from verbarium.tools.audit import score_sheet

    scores, unjudged = score_sheet(sheet)
    rows = [
        (each.label, str(each.judged), str(each.right), f"{each.share:.1%}", f"{each.low:.1%} to {each.high:.1%}")
        for each in scores
    ]
    print_columns([("label", "judged", "right", "share", "95% interval"), *rows], to_the_right=range(1, 5))
    if unjudged:
        print(f"\nRows without a verdict, left out: {unjudged:,}. If they are the hard ones, the share is too high.")
