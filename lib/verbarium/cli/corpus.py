"""Commands that read a corpus without Spark."""

import sys
from typing import Annotated

import typer

from verbarium.cli import options

commands = typer.Typer()


@commands.command()
def tag(
    corpus: options.Corpus,
    language: options.Language = None,
    tagset: options.Tagset = None,
    columns: options.Columns = None,
    config: options.Config = None,
    assignments: options.Assignments = None,
) -> None:
    """Print each verb's tense and aspect as TSV, without Spark.

    There is a row for each labelled verb group; `line` is its main verb's line in the file, from 1.
    """
    from verbarium.languages import load_settings
    from verbarium.tools.verb_listing import write_tags

    settings = load_settings(options.chosen_values(assignments, language, tagset, columns), config)
    write_tags(corpus, settings, sys.stdout.buffer)


@commands.command()
def inspect(
    corpus: options.Corpus,
    language: options.Language = None,
    tagset: options.Tagset = None,
    columns: options.Columns = None,
    config: options.Config = None,
    assignments: options.Assignments = None,
) -> None:
    """Show how a corpus will be read, before a long job.

    Reads only the start of some files, and prints their format, columns, tagset, size and sample verbs.
    """
    from verbarium.languages import load_settings
    from verbarium.tools.inspection import inspect_corpus

    settings = load_settings(options.chosen_values(assignments, language, tagset, columns), config)
    for line in inspect_corpus(corpus, settings):
        print(line)


@commands.command("install-tagger")
def install_tagger(
    language: Annotated[str, typer.Argument(metavar="pl|en")], channel: options.Channel = "conda-forge"
) -> None:
    """Install the spaCy model that tags running text into this Python environment."""
    from verbarium.languages import load_language, load_settings
    from verbarium.tools import tagger_installation

    settings = load_settings({"language": language})
    model = load_language(settings.language).spacy_model(settings)
    print(f"Tagger: {tagger_installation.install_tagger(model, channel)}")
