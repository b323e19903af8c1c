"""``verbarium survey``: compare a model's choices with people's."""

from typing import Annotated, Any

import typer

commands = typer.Typer()
survey = typer.Typer(no_args_is_help=True, rich_markup_mode=None)
commands.add_typer(survey, name="survey", help="Draw a gap-fill survey from a run, and score people's answers.")


@survey.command()
def draw(
    folder: Annotated[str, typer.Argument(metavar="DIR", help="A finished run of the English study.")],
    out: Annotated[str, typer.Option(metavar="FOLDER", help="Where to write the sheet, the key and answers.csv.")],
    model: Annotated[
        str | None, typer.Option(metavar="DESIGN.CUES", help="Default: the first design's largest cue set.")
    ] = None,
    per_rank: Annotated[
        int, typer.Option(min=1, max=1000, help="Items each where the attested label ranks first, second and third.")
    ] = 5,
    lower: Annotated[int, typer.Option(min=0, max=1000, help="Items where it ranks lower.")] = 10,
    min_words: Annotated[int, typer.Option(min=1, help="The shortest sentence.")] = 5,
    max_words: Annotated[int, typer.Option(min=1, help="The longest sentence.")] = 25,
    seed: Annotated[int | None, typer.Option(min=0, max=2**63 - 1, help="Default: the run's seed.")] = None,
) -> None:
    """Draw test sentences as a gap-fill sheet, each with five options."""
    from verbarium.files.location import Location
    from verbarium.runs.results import Run
    from verbarium.tools.survey.items import Plan
    from verbarium.tools.survey.sheets import wording, write_survey

    run = Run(folder)
    paraphrase = wording(run.settings.language)
    design, _, cues = (model or run.settings.training.designs[0]).partition(".")
    trained = run.model(cues, design)
    plan = Plan(per_rank, lower, min_words, max_words, run.settings.seed if seed is None else seed)
    count = write_survey(trained, run.events, run.sentences, paraphrase, plan, Location.of(out))
    print(f"Wrote {count} items to {out}. Show participants sheet.txt, and enter their letters in answers.csv.")


@survey.command()
def score(
    key: Annotated[str, typer.Argument(help="The key.tsv that `survey draw` wrote.")],
    answers: Annotated[str, typer.Argument(help="A CSV with a row for each participant, or for each answer.")],
    out: Annotated[str | None, typer.Option(metavar="FOLDER", help="Also write the results as TSV tables.")] = None,
) -> None:
    """Show people's choices by the model's rank, and regress them on activation support."""
    from verbarium.files.location import Location
    from verbarium.tools.survey.scores import score_survey
    from verbarium.tools.survey.sheets import write_new

    tables = score_survey(key, answers)
    if out:
        write_new(Location.of(out), {f"{name}.tsv": rows for name, rows in tables.items()})
    for row in [{name: name for name in tables["agreement"][0]}, *tables["agreement"]]:
        print("  ".join(_shown(value).rjust(len(name)) for name, value in row.items()))
    print(
        "\nLogit of choice share on activation support: slope {slope:.2f}, 95% CI {slope_low:.2f} to {slope_high:.2f}, "
        "p = {p:.2g} ({options} options, {participants} participants).".format(**tables["regression"][0])
    )


def _shown(value: Any) -> str:
    return f"{value:.1%}" if isinstance(value, float) else str(value)
