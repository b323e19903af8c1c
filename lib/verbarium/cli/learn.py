"""``verbarium learn``: the learning rule alone, on anyone's event files."""

from enum import StrEnum
from typing import Annotated

import typer

commands = typer.Typer()


class Engine(StrEnum):
    verbarium = "verbarium"
    pyndl = "pyndl"


@commands.command()
def learn(
    events: Annotated[list[str], typer.Argument(help="Event files, plain or compressed, in the order to learn them.")],
    weights: Annotated[str, typer.Option(metavar="FILE.nc", help="Where to save the weights, as netCDF.")],
    alpha: Annotated[float, typer.Option(metavar="A", help="The cues' salience. The rate is alpha times beta.")] = 0.01,
    betas: Annotated[
        tuple[float, float], typer.Option(metavar="B1 B2", help="The rates for present and for absent outcomes.")
    ] = (1.0, 1.0),
    lambda_: Annotated[float, typer.Option("--lambda", metavar="L", help="A present outcome's target.")] = 1.0,
    epochs: Annotated[int, typer.Option(metavar="N", help="Passes over all the files.")] = 1,
    keep_duplicates: Annotated[
        bool, typer.Option("--keep-duplicates", help="Count a cue as often as an event repeats it, not once.")
    ] = False,
    start: Annotated[
        str | None, typer.Option("--from", metavar="FILE.nc", help="Continue from these weights, ours or pyndl's.")
    ] = None,
    engine: Annotated[Engine, typer.Option(help="What does the learning.")] = Engine.verbarium,
) -> None:
    """Learn Rescorla-Wagner weights from pyndl event files, without Spark.

    A file begins with the line cues<TAB>outcomes. Each further line is an event: its cues joined by _, a tab, its
    outcomes joined by _, and perhaps a tab and a frequency.
    """
    from verbarium.learning.from_files import learn_from_files
    from verbarium.learning.pyndl_engine import learn_with_pyndl
    from verbarium.learning.rule import Rates
    from verbarium.learning.weights import Weights, require_replaceable
    from verbarium.progress import log

    rates = Rates(alpha, betas, lambda_)
    if require_replaceable(weights) and start is None:
        log.info("%s will be replaced. To continue from it instead, add --from.", weights)
    earlier = None if start is None else Weights.load(start)
    if engine is Engine.pyndl:
        learned = learn_with_pyndl(events, rates, epochs, keep_duplicates, earlier)
    else:
        learned = learn_from_files(events, rates, epochs, keep_duplicates, earlier)
    learned.save(weights)
    print(
        f"{weights}: {len(learned.cues):,} cues, {len(learned.outcomes):,} outcomes, "
        f"{learned.event_count:,} events learned ({rates})"
    )
