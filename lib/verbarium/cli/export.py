"""``export``."""

from typing import Annotated

import typer

from verbarium.cli import options

commands = typer.Typer()

Tables = Annotated[
    list[str] | None,
    typer.Argument(
        metavar="[TABLE]...",
        help="words, lemmas, ngrams, lemma-labels, superlemma-labels, forms or events. Default: all but events.",
    ),
]
MinCount = Annotated[
    int | None,
    typer.Option(metavar="N", help="The lowest frequency to keep. Default: 1; for n-grams, ngrams.min_count (10)."),
]


@commands.command()
def export(
    folder: options.RunFolder,
    tables: Tables = None,
    out: Annotated[str | None, typer.Option(metavar="FOLDER", help="A folder or URI. Default: DIR/exports.")] = None,
    format: Annotated[str, typer.Option(metavar="tsv|csv|parquet", help="The tables' format.")] = "tsv",
    min_count: MinCount = None,
    max_length: Annotated[
        int | None, typer.Option(metavar="N", help="The longest n-gram, up to 8. Default: ngrams.max_length (4).")
    ] = None,
    by: Annotated[
        str | None, typer.Option(metavar="ATTRIBUTE", help="Count within each value of a document attribute.")
    ] = None,
    lowercase: Annotated[bool, typer.Option("--lowercase", help="Lower-case words, lemmas and n-grams.")] = False,
    design: Annotated[str | None, typer.Option(metavar="NAME", help="The events' design. Default: all.")] = None,
    cues: Annotated[
        str | None, typer.Option(metavar="SET", help="The events' cues, such as superlemma+tense. Default: the most.")
    ] = None,
    master: options.Master = None,
    assignments: options.Assignments = None,
) -> None:
    """Write a run's frequency tables, or its events for pyndl.

    Each table is one file, sorted by frequency, with ranks, frequencies per million words and document frequencies.
    """
    from verbarium.exports import api

    api.export(
        folder,
        tables or (),
        out=out,
        format=format,
        min_count=min_count,
        max_length=max_length,
        by=by,
        lowercase=lowercase,
        design=design,
        cues=cues,
        settings=options.chosen_values(assignments, master=master),
    )
