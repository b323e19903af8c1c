"""Writing each test event's predictions as they are made."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from verbarium.analysis.batches import Shard
from verbarium.analysis.designs import Design, lexeme_names
from verbarium.analysis.evaluation import Answers, Listener, Predictor
from verbarium.cues.events import NO_CUE, EventStore

FORMAT = 1


def _named(codes: np.ndarray, names: Sequence[str] | pa.Array) -> pa.Array:
    return pa.DictionaryArray.from_arrays(codes, pa.array(names, pa.string()))


def _table(
    store: EventStore, lexemes: pa.Array, batch: Shard, design: Design, by_cue_set: dict[str, Answers]
) -> pa.Table:
    events, chosen = batch.events, batch.chosen[design]
    codes = events.lexeme.take(chosen)
    used = pa.array(codes, mask=codes == NO_CUE).dictionary_encode()
    columns = {
        "file": _named(events.file.take(chosen), store.files),
        **{name: getattr(events, name).take(chosen) for name in ("sentence", "line", "position")},
        "label": _named(events.label.take(chosen), store.labels),
        "lexeme": _named(used.indices, lexemes.take(used.dictionary)),
        "outcome": _named(batch.outcomes(design).astype(np.int8), design.outcomes),
    }
    for cue_set, answers in by_cue_set.items():
        columns[f"{cue_set}.predicted"] = _named(answers.predicted, design.outcomes)
        columns[f"{cue_set}.support"] = answers.support.astype(np.float32)
        if len(design.outcomes) > 2:
            columns[f"{cue_set}.rank"] = answers.ranks
    return pa.table(columns | {"key": events.key.take(chosen)})


def _writer(path: Path, schema: pa.Schema) -> pq.ParquetWriter:
    # Without Arrow's own schema, names read back as plain text rather than as factors with levels of their own.
    named = [column.name for column in schema if pa.types.is_dictionary(column.type)]
    writer = pq.ParquetWriter(path, schema, use_dictionary=named, write_statistics=False, store_schema=False)
    writer.add_key_value_metadata({"verbarium_format": str(FORMAT)})
    return writer


@contextmanager
def writing_predictions(folder: Path, store: EventStore, models: Sequence[Predictor]) -> Iterator[Listener]:
    """Yield a listener that fills ``DESIGN.parquet`` with the answers of these models."""
    folder.mkdir(parents=True, exist_ok=True)
    lexemes = lexeme_names(store)
    writers: dict[Design, pq.ParquetWriter] = {}
    with ExitStack() as open_files:

        def write(batch: Shard, by_model: dict[Predictor, Answers]) -> None:
            for design in (design for design, chosen in batch.chosen.items() if len(chosen) and design.cue_sets):
                own = {model.cue_set: by_model[model] for model in models if model.design is design}
                table = _table(store, lexemes, batch, design, own)
                if design not in writers:
                    writers[design] = open_files.enter_context(_writer(folder / f"{design.name}.parquet", table.schema))
                writers[design].write_table(table)

        yield write
