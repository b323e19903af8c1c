"""``status``, ``diff`` and ``clean``."""

from typing import Annotated

import typer

from verbarium.cli import options

commands = typer.Typer()

AsJson = Annotated[bool, typer.Option("--json", help="Print everything as JSON.")]


@commands.command()
def status(folder: options.RunFolder, as_json: AsJson = False) -> None:
    """Show a run folder's state: its stages, whether the corpus has changed, its releases and its store."""
    from verbarium.cli.upkeep_printing import print_status, show
    from verbarium.tools.status import status

    show(lambda: status(folder), print_status, as_json)


@commands.command()
def diff(
    old: Annotated[str, typer.Argument(metavar="OLD", help="A run folder or a release.")],
    new: Annotated[str | None, typer.Argument(metavar="[NEW]", help="Another.")] = None,
    min_tokens: Annotated[
        int, typer.Option(metavar="N", min=1, help="Compare pairs with at least this many tokens in both.")
    ] = 50,
    min_shift: Annotated[
        float, typer.Option(metavar="SHARE", min=0, max=1, help="List pairs whose bias moved at least this far.")
    ] = 0.05,
    as_json: AsJson = False,
) -> None:
    """Compare two releases: settings, files, counts, pairs whose bias moved, and scores.

    With one run folder, compare its latest archived release with its current results.
    """
    from verbarium.cli.upkeep_printing import print_comparison, show
    from verbarium.runs.comparison import compare, latest_release

    show(
        lambda: compare(old if new else latest_release(old), new or old, min_tokens, min_shift),
        print_comparison,
        as_json,
    )


@commands.command()
def clean(
    folder: options.RunFolder,
    keep: Annotated[
        int | None, typer.Option(metavar="N", min=0, help="Drop all but the newest N archived releases.")
    ] = None,
    forget_missing: Annotated[
        bool, typer.Option("--forget-missing", help="Give up what deleted run folders of a shared store needed.")
    ] = False,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Show what would go, and change nothing.")] = False,
    as_json: AsJson = False,
) -> None:
    """Free the pieces, stage results and scratch files that nothing uses.

    Results, releases, an unfinished run's work and your own files stay.
    """
    from verbarium.cli.upkeep_printing import print_cleaning, show
    from verbarium.runs.cleaning import clean

    show(lambda: clean(folder, keep, forget_missing, dry_run), print_cleaning, as_json)
