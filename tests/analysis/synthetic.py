"""Event stores with planted structure, and the same events as a plain table."""

from collections import defaultdict
from dataclasses import dataclass

import numpy as np
import pandas as pd
import pyarrow as pa

from verbarium.analysis.study import run_analysis
from verbarium.config import Settings
from verbarium.cues.events import PARTS, EventStore, write_index, write_shard
from verbarium.files.location import Location
from verbarium.files.tables import read_tsv
from verbarium.languages import load_settings

POLISH = ["past.imperfective", "past.perfective", "present.imperfective", "future.imperfective", "future.perfective"]
ENGLISH = ["present.simple", "past.simple", "present.perfect", "past.perfect_progressive", "future.perfect"]
TENSES = {"tense": ["PAST", "PRESENT", "FUTURE"], "tense2": ["PAST2", "NONPAST"]}
WORDS = ["często", "=x", *(f"w{number}" for number in range(38))]
"""The first word is planted: it occurs only with the outcomes of ``PLANTED_WITH``."""
PLANTED_WITH = ("past.imperfective", "present.imperfective", "future.imperfective", "present.perfect")
BIASES = {"A#B": 0.05, "C#D": 0.25, "E_1#F": 0.5, "G#H": 0.5, "I#J": 0.75, "K#L": 0.95}


def study_settings(language, **values):
    dotted = {name.replace("__", "."): value for name, value in values.items()}
    return load_settings({"language": {"polish": "pl", "english": "en"}[language], **dotted})


def draw_events(count, labels=POLISH, seed=0, parts=(0.8, 0.0, 0.2), copies=1):
    rng = np.random.default_rng(seed)
    lexeme = rng.choice(list(BIASES), count)
    if labels == POLISH:
        perfective = rng.random(count) < pd.Series(lexeme).map(BIASES)
        label = np.where(
            perfective, rng.choice([1, 4], count, p=[0.6, 0.4]), rng.choice([0, 2, 3], count, p=[0.5, 0.4, 0.1])
        )
    else:
        label = np.where(np.arange(count) < 3, 4, rng.choice(4, count, p=[0.5, 0.3, 0.14, 0.06]))
    names = np.array(labels)[label]
    planted = np.isin(names, PLANTED_WITH) & (rng.random(count) < 0.5)
    words = [[WORDS[0]] * int(plant) + rng.choice(WORDS[1:], rng.integers(5), False).tolist() for plant in planted]
    events = pd.DataFrame({"label": names, "lexeme": lexeme, "words": words, "part": rng.choice(PARTS, count, p=parts)})
    events["sentence_hash"] = rng.integers(2**63, size=count, dtype=np.uint64)
    events = pd.concat([events] * copies, ignore_index=True)
    events["key"] = rng.integers(2**63, size=len(events), dtype=np.uint64)
    events["sentence"] = events.index + 1
    events["tense"] = events.label.str.partition(".")[0].str.upper()
    events["tense2"] = np.where(events.tense == "PAST", "PAST2", "NONPAST")
    events["aspect"] = events.label.str.partition(".")[2]
    return events.sort_values("key", ignore_index=True)


def cue_name(lexeme):
    return lexeme.replace("_", "%5F")


def cues_of(events, cue_set):
    """Each event's cue names, built without the product's code."""
    single = {"superlemma": events.lexeme.map(cue_name), "tense": events.tense, "tense2": events.tense2}
    single["lemma"] = single["superlemma"]
    columns = [events.words if kind == "ngrams" else [[name] for name in single[kind]] for kind in cue_set.split("+")]
    return [sum(parts, []) for parts in zip(*columns, strict=True)]


def write_store(events, folder, labels=POLISH, shard_events=700):
    folder, lexeme_kind = Location.of(folder), "superlemma" if labels == POLISH else "lemma"
    kinds = {"ngrams": WORDS, lexeme_kind: [cue_name(name) for name in BIASES], **TENSES}
    cues = pd.DataFrame([(name, kind) for kind in kinds for name in kinds[kind]], columns=["name", "kind"])
    seen = pd.Series(cues_of(events[events.part == "train"], "+".join(kinds))).explode().value_counts()
    cues["frequency"] = seen.reindex(cues.name, fill_value=0).to_numpy()
    cues["documents"], cues["top_document_share"] = 1, 1.0
    code = {name: at for at, name in enumerate(cues.name)}
    coded = events[["key", "sentence_hash", "sentence"]].assign(
        file=0,
        line=events.sentence * 10,
        position=5,
        label=events.label.map(labels.index),
        lexeme=events.lexeme.map(cue_name).map(code),
        ngrams=[[code[word] for word in words] for words in events.words],
        part=events.part.map(PARTS.index),
    )
    shards = {part: [] for part in PARTS}
    for part, rows in coded.groupby(events.part):
        for start in range(0, len(rows), shard_events):
            shards[part].append(f"{part}-{start}.arrow")
            write_shard(folder / shards[part][-1], pa.Table.from_pandas(rows[start : start + shard_events]))
    counts = coded.groupby(["part", "lexeme", "label"]).size().reset_index(name="count")
    tenses = [label.partition(".")[0].upper() for label in labels]
    label_cues = {
        "tense": [code[tense] for tense in tenses],
        "tense2": [code["PAST2" if tense == "PAST" else "NONPAST"] for tense in tenses],
    }
    tables = (pa.Table.from_pandas(frame) for frame in (cues, counts))
    write_index(folder, *tables, shards, labels, label_cues, lexeme_kind, ["corpus.vert"])
    return EventStore(folder)


def count_verbs(events):
    verbs = events.assign(lemma=events.lexeme + events.aspect, reflexive=False, superlemma=events.lexeme)
    counts = verbs.groupby(["lemma", "reflexive", "superlemma", "label"]).size().reset_index(name="count")
    return pa.Table.from_pandas(counts)


@dataclass
class Study:
    events: pd.DataFrame
    store: EventStore
    settings: Settings
    out: object
    summary: dict

    @classmethod
    def run(cls, events, folder, settings, shard_events=700):
        labels = POLISH if settings.language == "pl" else ENGLISH
        store = write_store(events, folder / "events", labels, shard_events)
        summary = run_analysis(store, count_verbs(events), settings, folder / "out", folder / "work")
        return cls(events, store, settings, folder / "out", summary)

    def table(self, name, **where):
        table = read_tsv(self.out / "tables" / f"{name}.tsv").to_pandas()
        for column, value in where.items():
            table = table[table[column] == value]
        return table

    def predictions(self, design):
        return pd.read_parquet(self.out / "predictions" / f"{design}.parquet")

    def files(self, pattern="**/*.*"):
        return {str(path.relative_to(self.out)): path.read_bytes() for path in self.out.glob(pattern)}


def plain_weights(cues, outcomes, rate, epochs=1):
    """Rescorla-Wagner, as the textbook writes it."""
    names, weights = sorted(set(outcomes)), defaultdict(float)
    for _ in range(epochs):
        for present, attested in zip(cues, outcomes, strict=True):
            for outcome in names:
                error = (outcome == attested) - sum(weights[cue, outcome] for cue in present)
                for cue in present:
                    weights[cue, outcome] += rate * error
    return weights


def plain_rankings(weights, cues, tie_order):
    return [sorted(tie_order, key=lambda outcome: -sum(weights[cue, outcome] for cue in present)) for present in cues]
