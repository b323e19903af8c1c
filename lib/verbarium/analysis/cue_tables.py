"""What the models learned about single cues."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import numpy as np

from verbarium.analysis.designs import Design
from verbarium.analysis.evaluation import Predictor
from verbarium.config import AnalysisSettings
from verbarium.cues.events import EventStore
from verbarium.errors import VerbariumError
from verbarium.learning.rule import supports

TRACKED_OF_EACH_KIND = 3


class CueTable:
    """The store's cues as arrays."""

    def __init__(self, store: EventStore, analysis: AnalysisSettings) -> None:
        cues = store.cues
        self.names = np.array(cues["name"].to_pylist(), object)
        self.kinds = np.array(cues["kind"].to_pylist(), str)
        self.frequencies = cues["frequency"].to_numpy().astype(np.int64)
        self.documents, self.top_document_shares = cues["documents"].to_numpy(), cues["top_document_share"].to_numpy()
        self.is_spread = self.top_document_shares - store.largest_document_share <= analysis.max_document_share
        """Whether a cue speaks of the language, and not of one text as its hero's name does."""

    def __len__(self) -> int:
        return len(self.names)

    def codes(self, cue_set: str) -> np.ndarray:
        return np.flatnonzero(np.isin(self.kinds, cue_set.split("+")))

    def tracked(self, names: Sequence[str]) -> np.ndarray:
        """The named cues or, if none is named, the most frequent few of each kind."""
        if not names:
            by_kind = map(self.codes, np.unique(self.kinds))
            return np.concatenate([_highest(self.frequencies[of], TRACKED_OF_EACH_KIND, of) for of in by_kind])
        codes = {name: code for code, name in enumerate(self.names)}
        if unknown := [name for name in names if name not in codes]:
            raise VerbariumError(
                f"analysis.tracked_cues names {unknown[0]!r}, which is not among this run's cues. "
                "Spell it as in tables/top_cues.tsv, or remove it."
            )
        return np.array([codes[name] for name in dict.fromkeys(names)])


def _highest(values: np.ndarray, count: int, codes: np.ndarray) -> np.ndarray:
    """The codes with the highest positive values. Among equals, the lower code comes first."""
    floor = np.partition(values, -count)[-count] if len(values) > count else 0
    candidates = np.flatnonzero((values > 0) & (values >= floor))
    return codes[candidates[np.argsort(-values[candidates], kind="stable")[:count]]]


def _rankings(model: Predictor, cues: CueTable, count: int) -> Iterator[tuple[dict[str, str], dict[str, np.ndarray]]]:
    codes = cues.codes(model.cue_set)
    codes = codes[cues.is_spread[codes]]
    measures = {"weight": model.weights[codes], "support": supports(model.weights[codes])}
    for outcome in sorted(model.design.outcomes):
        column = model.design.outcomes.index(outcome)
        for ranked_by, values in measures.items():
            top = _highest(values[:, column], count, np.arange(len(codes)))
            key = {"design": model.design.name, "cues": model.cue_set, "outcome": outcome, "ranked_by": ranked_by}
            yield key, {"code": codes[top], **{name: found[top, column] for name, found in measures.items()}}


def top_cue_tables(
    models: Sequence[Predictor], cues: CueTable, frequencies: Mapping[Design, np.ndarray], count: int
) -> tuple[dict[str, Any], list[dict]]:
    """Each outcome's top cues, by weight and by support; and how those divide among the kinds of cue."""
    keys, tops = zip(*(ranking for model in models for ranking in _rankings(model, cues, count)), strict=True)
    lengths = [len(top["code"]) for top in tops]
    codes, weight, support = (np.concatenate([top[name] for top in tops]) for name in ("code", "weight", "support"))
    by_name = {design.name: counts for design, counts in frequencies.items()}
    listed = {
        **{name: np.repeat(np.array([key[name] for key in keys], object), lengths) for name in keys[0]},
        "rank": np.concatenate([np.arange(1, length + 1) for length in lengths]),
        "cue": cues.names[codes],
        "kind": cues.kinds[codes],
        "frequency": np.concatenate([by_name[key["design"]][top["code"]] for key, top in zip(keys, tops, strict=True)]),
        "weight": weight,
        "support": support,
        "documents": cues.documents[codes],
        "top_document_share": cues.top_document_shares[codes],
    }
    shares = [
        key | _share(top, kind, cues) for key, top in zip(keys, tops, strict=True) for kind in key["cues"].split("+")
    ]
    return listed, shares


def _share(top: dict[str, np.ndarray], kind: str, cues: CueTable) -> dict[str, Any]:
    of_kind = cues.kinds[top["code"]] == kind
    return {
        "kind": kind,
        "count": int(of_kind.sum()),
        "share": float(of_kind.mean()) if len(of_kind) else None,
        "weight_sum": float(top["weight"][of_kind].sum()),
        "support_sum": float(top["support"][of_kind].sum()),
    }
