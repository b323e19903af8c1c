"""Each aspectual pair's bias, beside its counts."""

from functools import partial

import pyarrow as pa
import pyarrow.compute as pc

from verbarium.analysis.bias import bias_table
from verbarium.compute.arrays import Arrays, whole
from verbarium.compute.hashing import hash_strings
from verbarium.config.training import AnalysisSettings
from verbarium.exports.ranking import Counted
from verbarium.files.bundles import write_table
from verbarium.files.location import Location
from verbarium.parallel import Engine, partition_by_hash, partitioned, rows_in

BIAS_COLUMNS = ("bias", "equiprobable", "past_bias")


def add_bias(engine: Engine, counted: Counted, work: Location, settings: AnalysisSettings, min_count: int) -> Counted:
    """A bias rests on all of a pair's rows, so they are brought together before any is dropped as rare."""
    send, measure = partial(_by_pair, counted), partial(_measure, work, settings, min_count)
    return Counted(engine.exchange("Measuring bias", send, counted.files, measure, len(counted.files)))


def _pair_in_group(rows: pa.Table) -> pa.Array:
    return whole(pc.binary_join_element_wise(rows["group"].cast(pa.string()), rows["superlemma"], " "))


def _by_pair(counted: Counted, file: Location) -> list[Arrays]:
    rows, partitions = counted.rows(file).filter(pc.field("superlemma") != ""), len(counted.files)
    return partitioned(rows, partition_by_hash(hash_strings(_pair_in_group(rows)), partitions), partitions)


def _measure(work: Location, settings: AnalysisSettings, min_count: int, number: int, got: list[Arrays]) -> Location:
    rows = rows_in(got)
    pairs = _pair_in_group(rows)
    bias = bias_table(pa.table({"superlemma": pairs, "label": rows["label"], "count": rows["frequency"]}), settings)
    bias = bias.take(pc.index_in(pairs, whole(bias["superlemma"])))
    for name in BIAS_COLUMNS:
        rows = rows.append_column(name, bias[name])
    return write_table(work / f"bias-{number}.arrow", rows.filter(pc.field("frequency") >= min_count))
