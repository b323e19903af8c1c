"""What both back ends offer, beyond ``parallel.Engine``, to the code that starts and stops them."""

from typing import Self

from verbarium.parallel import Engine


class BackEnd(Engine):
    """It starts with its first task, so a run with nothing to do starts nothing."""

    name: str
    cpu_seconds = 0.0
    """Spent by tasks outside this process."""

    def release(self) -> None:
        """Give back what it holds of a cluster, without waiting. A further task starts it again."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        """Ends when all that it started has ended."""
