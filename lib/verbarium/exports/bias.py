"""Each aspectual pair's bias, beside its counts."""

from collections.abc import Sequence
from functools import partial

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from verbarium.analysis.bias import bias_table
from verbarium.compute.arrays import whole
from verbarium.compute.hashing import hash_strings
from verbarium.config.training import AnalysisSettings
from verbarium.engine.spark import Workers
from verbarium.exports.ranking import Counted, as_batch
from verbarium.files.bundles import receive, send_rows, write_table
from verbarium.files.location import Location

BIAS_COLUMNS = ("bias", "equiprobable", "past_bias")


def add_bias(workers: Workers, counted: Counted, work: Location, settings: AnalysisSettings, min_count: int) -> Counted:
    """A bias rests on all of a pair's rows, so they are brought together before any is dropped as rare."""
    shares = range(len(counted.files))
    sent = workers.map("Gathering pairs", partial(_send_pairs, counted, work), shares)
    return Counted(workers.map("Measuring bias", partial(_measure, sent, work, settings, min_count), shares))


def _pair_in_group(rows: pa.Table) -> pa.Array:
    return whole(pc.binary_join_element_wise(rows["group"].cast(pa.string()), rows["superlemma"], " "))


def _send_pairs(counted: Counted, work: Location, share: int) -> Location:
    rows = counted.rows(share).filter(pc.field("superlemma") != "")
    receivers = hash_strings(_pair_in_group(rows)) % np.uint64(len(counted.files))
    where = work / f"pairs-{share}.arrow"
    send_rows(where, as_batch(rows), receivers.astype(np.int64), len(counted.files))
    return where


def _measure(
    sent: Sequence[Location], work: Location, settings: AnalysisSettings, min_count: int, share: int
) -> Location:
    rows = pa.Table.from_batches(receive(sent, share))
    pairs = _pair_in_group(rows)
    bias = bias_table(pa.table({"superlemma": pairs, "label": rows["label"], "count": rows["frequency"]}), settings)
    bias = bias.take(pc.index_in(pairs, whole(bias["superlemma"])))
    for name in BIAS_COLUMNS:
        rows = rows.append_column(name, bias[name])
    where = work / f"bias-{share}.arrow"
    write_table(where, rows.filter(pc.field("frequency") >= min_count))
    return where
