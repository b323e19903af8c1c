"""``run``, and each of its stages as a command."""

from collections.abc import Callable
from typing import Annotated

import typer

from verbarium.cli import options

commands = typer.Typer()

Corpus = Annotated[list[str] | None, typer.Argument(metavar="[CORPUS]...", help="Files, folders, globs or URIs.")]
Out = Annotated[str, typer.Option(metavar="DIR", help="The run folder: a path or a URI.")]
DryRun = Annotated[bool, typer.Option("--dry-run", help="Show which stages would run and why, and change nothing.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print a summary as JSON, for a scheduler.")]

CONTINUES = "\n\nIt takes up the corpus and settings of DIR, and first runs any earlier stage that is not up to date."
HELP = {
    "run": "Run the whole study; with no corpus, on the bundled sample.\n\n"
    "Running again does only what changed files or settings require.",
    "extract": "Tag a corpus, and write its table of verbs.",
    "count": "Draw the sample, and count the n-grams of its training part." + CONTINUES,
    "events": "Write the shuffled, integer-coded events." + CONTINUES,
    "train": "Train and evaluate every model." + CONTINUES,
    "report": "Write report.html and its figures." + CONTINUES,
}


def _command(name: str) -> Callable[..., None]:
    def command(
        out: Out,
        corpus: Corpus = None,
        language: options.Language = None,
        tagset: options.Tagset = None,
        columns: options.Columns = None,
        config: options.Config = None,
        assignments: options.Assignments = None,
        master: options.Master = None,
        dry_run: DryRun = False,
        as_json: AsJson = False,
    ) -> None:
        from verbarium.cli.summaries import failures_as_json, show_outcome, show_plan
        from verbarium.files.location import Location
        from verbarium.languages import load_settings
        from verbarium.stages.api import continued
        from verbarium.stages.pipeline import Request, execute, plan

        with failures_as_json(as_json):
            values = options.chosen_values(assignments, language, tagset, columns, master)
            if name in ("run", "extract"):
                last_stage = "report" if name == "run" else name
                request = Request(Location.of(out), load_settings(values, config), corpus or [], last_stage)
            else:
                request = continued(out, values, config, corpus or [], name)
            if dry_run:
                show_plan(plan(request), as_json)
            else:
                show_outcome(request, execute(request), as_json)

    return command


for _name, _help in HELP.items():
    commands.command(_name, help=_help)(_command(_name))
