"""The model: comprehension and production weights, learned in one of three ways."""

import json
import os
from collections.abc import Callable, Sequence
from dataclasses import asdict
from functools import partial
from typing import Self

import numpy as np
from scipy import sparse

from verbarium.errors import VerbariumError
from verbarium.files.location import Location
from verbarium.inflection.dlm.forms import Cues
from verbarium.inflection.dlm.mappings import learn_production, solve_production
from verbarium.inflection.dlm.neighbours import centred, standardised
from verbarium.inflection.dlm.ordering import best_chains
from verbarium.inflection.dlm.settings import LEARNING, Search, Settings
from verbarium.learning.rule import Rows, activations, learn_vectors
from verbarium.learning.solver import least_squares

FORMAT = "verbarium-lexicon-model 1"
DEFAULT_MOST_TOKENS = 1_000_000
BLOCK_WORDS = 1024


def token_order(frequencies: np.ndarray, tokens: int | None = None, seed: int = 1) -> np.ndarray:
    """A shuffled stream of row numbers, in which each row comes its share of ``tokens`` times, to within one."""
    random, ends = np.random.default_rng(seed), np.cumsum(frequencies, dtype=float)
    tokens = tokens or min(max(round(ends[-1]), 1), DEFAULT_MOST_TOKENS)
    points = (np.arange(tokens) + random.random()) * (ends[-1] / tokens)
    return random.permutation(np.searchsorted(ends[:-1], points, side="right"))


class LexiconModel:
    """Maps letter n-grams to meanings (``comprehension_``) and meanings to n-grams (``production_``).

    >>> meanings = np.array([[1.0, 0, 0], [1, 1, 0], [0, 0, 1]])
    >>> model = LexiconModel("endstate").fit(["cat", "cats", "dog"], meanings)
    >>> model.produce(meanings)
    ['cat', 'cats', 'dog']
    """

    cues_: Cues
    comprehension_: np.ndarray
    """Cues × dimensions."""
    _production: list[np.ndarray] | Callable[[], list[np.ndarray]]
    tokens_: int
    """How many tokens incremental learning heard; otherwise 0."""

    def __init__(self, learning: str = "endstate", settings: Settings | None = None) -> None:
        if learning not in LEARNING:
            raise VerbariumError(f"There is no learning called {learning!r}. Choose from: {', '.join(LEARNING)}.")
        self.learning, self.settings = learning, settings or Settings()

    def fit(
        self,
        forms: Sequence[str],
        meanings: np.ndarray,
        frequencies: np.ndarray | None = None,
        order: np.ndarray | None = None,
    ) -> Self:
        """Learn from a meaning for each form. ``order`` lists the rows that incremental learning hears, in turn."""
        meanings, frequencies = _checked(forms, meanings, frequencies)
        if order is not None and self.learning != "incremental":
            raise VerbariumError("Only incremental learning depends on an order of tokens.")
        self.cues_ = Cues.of(forms, self.settings.ngram)
        cues, self.tokens_ = self.cues_.matrix(forms), 0
        if self.learning == "incremental":
            order = token_order(frequencies, self.settings.tokens, self.settings.seed) if order is None else order
            self.comprehension_, self.tokens_ = np.zeros((len(self.cues_), meanings.shape[1])), len(order)
            learn_vectors(self.comprehension_, Rows.from_sparse(cues), meanings, self.settings.rate, order)
            # A step grows with the input's squared length, so this makes it as large in both directions.
            rate = float(self.settings.rate * cues.nnz / np.vdot(meanings, meanings))
            learn = partial(learn_production, meanings, rate=rate, order=np.array(order))
        else:
            weights = frequencies / frequencies.max() if self.learning == "frequency" else None
            self.comprehension_ = least_squares(cues, meanings, self.settings.ridge, weights)
            weights = np.ones(len(forms)) if weights is None else weights
            learn = partial(solve_production, meanings, ridge=self.settings.ridge, weights=weights)
        self._production = partial(_learn_cues_and_slots, learn, self.cues_, list(forms))
        return self

    def _production_weights(self) -> list[np.ndarray]:
        """Learned on first use, since many studies need only comprehension."""
        if callable(self._production):
            self._production = self._production()
        return self._production

    @property
    def production_(self) -> np.ndarray:
        """Dimensions × cues."""
        return self._production_weights()[0]

    @property
    def placement_(self) -> np.ndarray:
        """Dimensions × ``cues_.slots``: the same map, to n-grams at places. It puts a form's n-grams in order."""
        return self._production_weights()[1]

    def comprehend(self, forms: Sequence[str]) -> np.ndarray:
        """The meanings that these forms are understood as. N-grams that training never met count for nothing."""
        return activations(self.comprehension_, Rows.from_sparse(self.cues_.matrix(forms)))

    def produce(self, meanings: np.ndarray, search: Search | None = None) -> list[str]:
        """The best form for each meaning, or an empty string where no chain of n-grams has enough support."""
        return self.candidates(meanings, 1, search)[:, 0].tolist()

    def candidates(self, meanings: np.ndarray, count: int, search: Search | None = None) -> np.ndarray:
        """Meanings × ``count`` forms, best first, padded with empty strings."""
        cues, placement, weights = self.cues_, self.placement_.astype(np.float32), centred(self.comprehension_)
        search = search or Search()
        limits = float(search.threshold), int(search.beam)
        forms = []
        for start in range(0, len(meanings), BLOCK_WORDS):
            block = np.asarray(meanings[start : start + BLOCK_WORDS], np.float32)
            chains = np.full((len(block), count, cues.slots[-1][0] + 1), -1, np.int32)
            supports = block @ placement
            best_chains(supports, cues.successors, cues.cue_of_slot, weights, standardised(block), *limits, chains)
            forms.append(cues.spell(np.where(chains < 0, -1, cues.cue_of_slot[chains])))
        return np.concatenate(forms)

    def save(self, where: Location | os.PathLike[str] | str) -> None:
        """Write a netCDF file with the variables ``comprehension``, ``production`` and ``placement``."""
        import xarray as xr

        state = {"learning": self.learning, "tokens": self.tokens_}
        data = xr.Dataset(
            {
                "comprehension": (("cues", "dimensions"), self.comprehension_),
                "production": (("dimensions", "cues"), self.production_),
                "placement": (("dimensions", "slots"), self.placement_),
                "slot_place": ("slots", [place for place, _ in self.cues_.slots]),
                "slot_cue": ("slots", np.array([name for _, name in self.cues_.slots], object)),
            },
            {"cues": np.array(self.cues_.names, object)},
            {"format": FORMAT, "settings": json.dumps(asdict(self.settings)), **state},
        )
        with Location.of(where).replacing() as file:
            data.to_netcdf(file.path, engine="netcdf4")

    @classmethod
    def load(cls, path: os.PathLike[str] | str) -> Self:
        import xarray as xr

        data = xr.load_dataset(path, engine="netcdf4")
        if data.attrs.get("format") != FORMAT:
            raise VerbariumError(f"{path} is not a lexicon model in the format that this Verbarium reads ({FORMAT}).")
        model = cls(data.attrs["learning"], Settings(**json.loads(data.attrs["settings"])))
        slots = zip(data["slot_place"].values.tolist(), data["slot_cue"].values.tolist(), strict=True)
        model.cues_ = Cues(slots, model.settings.ngram)
        model.comprehension_, model.tokens_ = data["comprehension"].values, int(data.attrs["tokens"])
        model._production = [data["production"].values, data["placement"].values]
        return model


def _learn_cues_and_slots(learn: Callable[..., np.ndarray], cues: Cues, forms: Sequence[str]) -> list[np.ndarray]:
    outputs = sparse.hstack([cues.matrix(forms), cues.slot_matrix(forms)], format="csr")
    return np.hsplit(learn(outputs), [len(cues)])


def _checked(
    forms: Sequence[str], meanings: np.ndarray, frequencies: np.ndarray | None
) -> tuple[np.ndarray, np.ndarray]:
    # A copy, since production is learned later.
    meanings = np.array(meanings, float, order="C")
    frequencies = np.ones(len(forms)) if frequencies is None else np.asarray(frequencies, float)
    if meanings.ndim != 2 or not 0 < len(forms) == len(meanings) == len(frequencies):
        raise VerbariumError("A lexicon needs forms, and a row of meanings and a frequency for each.")
    if not (np.isfinite(meanings).all() and meanings.any()):
        raise VerbariumError("The meanings must be finite numbers, and not all 0.")
    if not (np.isfinite(frequencies).all() and frequencies.min() >= 0 and frequencies.any()):
        raise VerbariumError("The frequencies must be finite, 0 or more, and not all 0.")
    return meanings, frequencies
