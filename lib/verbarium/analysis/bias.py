"""How verbs and aspectual pairs are spread over the labels: what needs no model."""

from fractions import Fraction
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from verbarium.compute.arrays import whole
from verbarium.config.training import AnalysisSettings
from verbarium.files.tables import as_table
from verbarium.languages.base import aspect_of, tense_of


def ratio(part: np.ndarray, total: np.ndarray | int) -> np.ndarray:
    """NaN, which tables show as an empty cell, where the total is zero."""
    with np.errstate(divide="ignore", invalid="ignore"):
        return np.true_divide(part, total)


def _cross_table(verb_counts: pa.Table, names: pa.Array, labels: list[str]) -> tuple[pa.Array, np.ndarray]:
    """The distinct names in order, and their tokens under each label."""
    distinct = pc.unique(names).sort()
    rows = pc.index_in(names, distinct).to_numpy()
    columns = pc.index_in(_text(verb_counts, "label"), pa.array(labels, pa.string())).to_numpy()
    tokens = np.zeros((len(distinct), len(labels)), np.int64)
    np.add.at(tokens, (rows, columns), verb_counts["count"].to_numpy())
    return distinct, tokens


def _text(table: pa.Table, column: str) -> pa.Array:
    return whole(table[column]).cast(pa.string())


def _pair_tokens(verb_counts: pa.Table, labels: list[str], minimum: int) -> tuple[pa.Array, np.ndarray]:
    paired = verb_counts.filter(pc.not_equal(_text(verb_counts, "superlemma"), ""))
    pairs, tokens = _cross_table(paired, _text(paired, "superlemma"), labels)
    kept = tokens.sum(axis=1) >= minimum
    return pairs.filter(pa.array(kept)), tokens[kept]


def _bias_columns(tokens: np.ndarray, labels: list[str], settings: AnalysisSettings) -> dict[str, np.ndarray]:
    perfective = tokens @ np.array([aspect_of(label) == "perfective" for label in labels], np.int64)
    total = tokens.sum(axis=1)
    low, high = (Fraction(str(edge)).limit_denominator(10**6) for edge in settings.equiprobable)
    within = (perfective * low.denominator >= total * low.numerator) & (
        perfective * high.denominator <= total * high.numerator
    )
    return {
        "imperfective": total - perfective,
        "perfective": perfective,
        "tokens": total,
        "bias": ratio(perfective, total),
        "equiprobable": within & (total >= settings.min_pair_tokens),
    }


def bias_table(verb_counts: pa.Table, settings: AnalysisSettings) -> pa.Table:
    """A row for each attested pair: its share of perfective tokens, overall and in the past, and its bin.

    Bins count from 1 and hold their upper edge. Edges are compared in integers, so 3 in 10 is exactly 0.3.
    """
    labels = pc.unique(_text(verb_counts, "label")).to_pylist()
    pairs, tokens = _pair_tokens(verb_counts, labels, settings.min_pair_tokens)
    overall = _bias_columns(tokens, labels, settings)
    past = _bias_columns(tokens * [tense_of(label) == "past" for label in labels], labels, settings)
    bins = np.maximum(1, -(-settings.bins * overall["perfective"] // overall["tokens"]))
    columns = {"superlemma": pairs, **overall, "bin": bins, **{f"past_{name}": past[name] for name in past}}
    return as_table(columns)


def label_types(verb_counts: pa.Table, labels: list[str]) -> dict[str, Any]:
    """Verb types and tokens under each label. A reflexive verb is a type of its own."""
    verbs = pc.binary_join_element_wise(_text(verb_counts, "lemma"), _text(verb_counts, "reflexive"), "\t")
    tokens = _cross_table(verb_counts, verbs, labels)[1]
    return {
        "label": labels,
        "types": np.count_nonzero(tokens, axis=0),
        "tokens": tokens.sum(axis=0),
        "share": ratio(tokens.sum(axis=0), tokens.sum()),
    }


def bias_tables(verb_counts: pa.Table, labels: list[str], settings: AnalysisSettings) -> dict[str, Any]:
    """The bias of each pair and the data of the six figures, by table name."""
    bias = bias_table(verb_counts, settings)
    tokens = _pair_tokens(verb_counts, labels, settings.min_pair_tokens)[1]
    bins = np.arange(1, settings.bins + 1)
    members = (bins[:, None] == bias["bin"].to_numpy()).astype(np.int64)
    everything = label_types(verb_counts, labels)
    by_label = pa.table(
        {
            "bin": np.repeat(bins, len(labels)),
            "label": labels * len(bins),
            "tokens": (members @ tokens).ravel(),
            "pairs": (members @ (tokens > 0)).ravel(),
        }
    )
    return {
        "bias": bias,
        "bias_bins": {
            "bin": bins,
            "low": (bins - 1) / settings.bins,
            "high": bins / settings.bins,
            "pairs": members.sum(axis=1),
            "tokens": members @ tokens.sum(axis=1),
        },
        "label_filter": {
            "label": labels,
            "tokens": everything["tokens"],
            "share": everything["share"],
            "paired_tokens": tokens.sum(axis=0),
            "paired_share": ratio(tokens.sum(axis=0), tokens.sum()),
        },
        "bias_labels": by_label,
        "bias_labels_past_future": by_label.filter([tense_of(label) != "present" for label in labels] * len(bins)),
    }
