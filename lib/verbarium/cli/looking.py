"""``examples``, ``explain`` and ``predict``."""

from typing import Annotated

import typer

from verbarium.cli import options

commands = typer.Typer()

Cues = Annotated[
    str | None, typer.Option(metavar="SET", help="The model's cues, such as superlemma+tense. Default: the most.")
]
Design = Annotated[
    str | None, typer.Option(metavar="NAME", help="The model's design. Default: all, or else the first.")
]


@commands.command()
def examples(
    folder: options.RunFolder,
    verb: Annotated[str | None, typer.Argument(metavar="[VERB]", help="A lemma, 'bać się' or a superlemma.")] = None,
    label: Annotated[str | None, typer.Option(help="A label, a tense or an aspect.")] = None,
    limit: Annotated[int, typer.Option(min=1, help="How many lines to draw, at random by the run's seed.")] = 20,
    tsv: Annotated[bool, typer.Option("--tsv", help="Print whole sentences as TSV.")] = False,
) -> None:
    """Show concordance lines for a verb or a label."""
    from verbarium.cli.printing import print_concordance, print_tsv
    from verbarium.progress import log
    from verbarium.runs.results import Run
    from verbarium.tools.concordance import concordance

    lines, matches = concordance(Run(folder), verb, label, limit)
    log.info("%s of %s verbs", f"{len(lines):,}", f"{matches:,}")
    print_tsv([lines]) if tsv else print_concordance(lines)


@commands.command()
def explain(
    folder: options.RunFolder,
    corpus: Annotated[
        str | None, typer.Argument(metavar="[FILE]", help="A corpus file, if the sentence is not from the run.")
    ] = None,
    sentence: Annotated[int, typer.Option(min=1, help="The sentence's number in its file.")] = 1,
    file: Annotated[str | None, typer.Option(metavar="NAME", help="Which of the run's files, if several.")] = None,
    cues: Cues = None,
    design: Design = None,
    tagset: options.Tagset = None,
    columns: options.Columns = None,
    assignments: options.Assignments = None,
) -> None:
    """Show a sentence's predictions cue by cue.

    `examples`, the report and the table of verbs give sentence numbers.
    """
    from verbarium.cli.printing import print_explanation
    from verbarium.runs.results import Run
    from verbarium.tools import explanations
    from verbarium.tools.reading import CorpusReader

    run = Run(folder)
    model = run.model(cues, design)
    if corpus:
        values = options.chosen_values(assignments, tagset=tagset, columns=columns)
        pieces, number = CorpusReader.like(run, values).pieces([corpus]), 0
    else:
        pieces, number = map(run.pieces.open, run.corpus.entries), explanations.file_number(run, file)
    for explanation in explanations.explain(run, model, pieces, number, sentence):
        print_explanation(explanation, f"{model.design}.{model.cue_set}", from_run=not corpus)


@commands.command()
def predict(
    folder: options.RunFolder,
    corpus: options.Corpus,
    cues: Cues = None,
    design: Design = None,
    tagset: options.Tagset = None,
    columns: options.Columns = None,
    assignments: options.Assignments = None,
) -> None:
    """Apply a trained model to another corpus: TSV, a row for each verb."""
    from verbarium.cli.printing import print_tsv
    from verbarium.runs.results import Run
    from verbarium.tools.predictions import predictions
    from verbarium.tools.reading import CorpusReader

    run = Run(folder)
    reader = CorpusReader.like(run, options.chosen_values(assignments, tagset=tagset, columns=columns))
    print_tsv(predictions(run, run.model(cues, design), reader.pieces(corpus)))
