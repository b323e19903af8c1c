"""Options that several commands share."""

from pathlib import Path
from typing import Annotated, Any

import typer

Corpus = Annotated[list[str], typer.Argument(metavar="CORPUS...", help="Files, folders or globs; local or URIs.")]
RunFolder = Annotated[str, typer.Argument(metavar="DIR", help="A run folder: what was given as --out.")]
Language = Annotated[str | None, typer.Option(metavar="pl|en", help="The corpus's language. Default: pl.")]
Tagset = Annotated[
    str | None, typer.Option(metavar="nkjp|penn|c5|ud", help="The tags' scheme. Default: found from the tags.")
]
Columns = Annotated[
    str | None, typer.Option(metavar="NAMES", help="A vertical's columns; _ skips one. Default: word,lemma,_,tag.")
]
Config = Annotated[Path | None, typer.Option(metavar="FILE", help="A study file (TOML).")]
Channel = Annotated[str, typer.Option(metavar="NAME|URL", help="conda-forge, or a mirror of it.")]
Assignments = Annotated[
    list[str] | None, typer.Option("--set", metavar="SECTION.KEY=VALUE", help="Change one setting. May be repeated.")
]
Master = Annotated[
    str | None,
    typer.Option(metavar="URL", help="A Spark master. Default: threads, or local Spark for large work."),
]
ResultFolder = Annotated[Path, typer.Option(metavar="DIR", help="The folder for the tables, figures and report.")]
Seed = Annotated[int, typer.Option(min=0, help="Seeds every random choice.")]
Frequency = Annotated[str | None, typer.Option(metavar="COLUMN", help="The column of frequencies, if not frequency.")]


def chosen_values(
    assignments: list[str] | None,
    language: str | None = None,
    tagset: str | None = None,
    columns: str | None = None,
    master: str | None = None,
) -> dict[str, Any]:
    """The options as dotted settings, for ``load_settings``."""
    from verbarium.config.files import parse_assignments

    named = {"language": language, "corpus.tagset": tagset, "corpus.columns": columns, "spark.master": master}
    return parse_assignments(assignments or []) | {key: value for key, value in named.items() if value is not None}
