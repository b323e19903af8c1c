"""Gathering small items into work worth a task."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

Item = TypeVar("Item")


def grouped(items: Iterable[Item], weight: Callable[[Item], float], enough: float) -> Iterator[list[Item]]:
    """Consecutive items, each group ending as soon as it weighs enough."""
    group: list[Item] = []
    total = 0.0
    for item in items:
        group.append(item)
        total += weight(item)
        if total >= enough:
            yield group
            group, total = [], 0.0
    if group:
        yield group
