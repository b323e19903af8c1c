"""When a design's models are tested in training, to learn how much their scores owe to its order and its length."""

import math
from dataclasses import dataclass
from typing import Self

import numpy as np

from verbarium.analysis.designs import Design
from verbarium.config import Settings

SNAPSHOTS = 40
FEWEST_SNAPSHOTS_IN_AN_ORDER = 6
SNAPSHOTS_AT_OTHER_LENGTHS = 16
LATE_SHARE = 0.2
MOST_ORDERS = 12
EVENTS_IN_ALL_ORDERS = 500_000
LONG_EPOCHS = 10
LONG_EVENTS = 2_000_000


@dataclass(frozen=True)
class Schedule:
    events: int
    epochs: int
    orders: int
    """With the stored one."""

    @classmethod
    def of(cls, design: Design, settings: Settings) -> Self:
        events, epochs, further = design.size("train"), settings.training.epochs, settings.analysis.orders
        affordable = min(max(EVENTS_IN_ALL_ORDERS // (events * epochs), 1), MOST_ORDERS)
        return cls(events, epochs, affordable if further == "auto" else further + 1)

    @property
    def longest(self) -> int:
        return max(self.epochs, min(LONG_EPOCHS, math.ceil(LONG_EVENTS / self.events)))

    @property
    def lengths(self) -> list[float]:
        """In epochs, the study's own among them."""
        return sorted({1, self.epochs, self.longest}) if self.longest > 1 else [0.5, 1]

    def marks(self, length: float) -> np.ndarray:
        """After how many events each snapshot for this length is taken. The last is at its end.

        Weights owe most to the events learned last, so late snapshots differ as the ends of different orders do.
        """
        in_an_order = max(math.ceil(SNAPSHOTS / self.orders), FEWEST_SNAPSHOTS_IN_AN_ORDER)
        count = in_an_order if length == self.epochs else SNAPSHOTS_AT_OTHER_LENGTHS
        end = int(length * self.events)
        late = min(int(LATE_SHARE * end), self.events)
        return end - late * np.arange(count)[::-1] // count
