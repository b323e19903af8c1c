"""The whole study of a paradigm table: each kind of learning, on all words and with some held out."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from importlib.resources import files
from pathlib import Path

import numpy as np
import pandas as pd

from verbarium.errors import VerbariumError
from verbarium.files.sheets import Source
from verbarium.inflection.dlm.forms import Cues
from verbarium.inflection.dlm.meanings import seeded_keys, simulate_meanings, word_names
from verbarium.inflection.dlm.measures import accuracies, word_measures
from verbarium.inflection.dlm.model import LexiconModel, token_order
from verbarium.inflection.dlm.neighbours import MeaningSpace
from verbarium.inflection.dlm.settings import LEARNING, WIDEST_BEAM, Search, Settings, require_between
from verbarium.inflection.dlm.split import held_out_words
from verbarium.inflection.embeddings import read_embeddings
from verbarium.inflection.paradigms import Paradigms
from verbarium.progress import log

SAMPLE = Path(str(files("verbarium.inflection.dlm") / "data" / "polish_verbs.tsv"))
DEFAULT_DIMENSIONS = (100, 1000)
MOST_DIMENSIONS = 10_000
THRESHOLDS = (0.05, 0.02, 0.01, 0.005, 0.0)
TRIAL_WORDS = 1000
HELD_OUT_WIDENING = 10
TRAINING, HELD_OUT = "training", "held_out"


def with_embeddings(words: Paradigms, path: Source) -> tuple[Paradigms, np.ndarray]:
    """The words whose forms have a vector in the file, and those vectors."""
    vectors = read_embeddings(path, words.forms)
    kept = words.take(np.array([form in vectors for form in words.forms]))
    if len(kept) < len(words):
        log.warning("%d of %d words have no vector in %s, and are left out.", len(words) - len(kept), len(words), path)
    return kept, np.array([vectors[form] for form in kept.forms], float)


@dataclass
class LexiconStudy:
    """Trains on all words and tests on them; then trains again without the held-out words, and tests on those."""

    settings: Settings = field(default_factory=Settings)
    learning: Sequence[str] = LEARNING
    held_out: float = 0.1
    k: int = 10
    dimensions: int | None = None
    """Of simulated meanings. None: as many as there are cues, within ``DEFAULT_DIMENSIONS``."""
    threshold: float | None = None
    """For producing training words. None: whichever of ``THRESHOLDS`` does best on a sample of them."""
    beam: int = 20
    keep_models: bool = False

    def __post_init__(self) -> None:
        asked = {LexiconModel(name).learning for name in self.learning}
        self.learning = [name for name in LEARNING if name in asked]
        if not self.learning:
            raise VerbariumError(f"Name at least one kind of learning: {', '.join(LEARNING)}.")
        require_between("held-out", self.held_out, 0, 0.9)
        require_between("threshold", self.threshold, -1, 1)
        require_between("beam", self.beam, 1, WIDEST_BEAM // HELD_OUT_WIDENING)
        require_between("k", self.k, 1, 100)
        require_between("dimensions", self.dimensions, 3, MOST_DIMENSIONS)

    def run(self, words: Paradigms, meanings: np.ndarray | None = None) -> "LexiconResults":
        """Without ``meanings`` (words × dimensions), they are simulated."""
        cue_count = len(Cues.of(words.forms, self.settings.ngram))
        if meanings is None:
            dimensions = self.dimensions or int(np.clip(cue_count, *DEFAULT_DIMENSIONS))
            meanings = simulate_meanings(words, dimensions, self.settings.seed)
        space, everything = MeaningSpace(meanings), np.arange(len(words))
        held = held_out_words(words, self.held_out, self.settings.ngram, self.settings.seed)
        results = LexiconResults(self, words, cue_count, meanings.shape[1], int(held.sum()))
        for learning in self.learning:
            log.info("Learning %d words and %d cues: %s.", len(words), cue_count, learning)
            model = self._trained(learning, words, meanings)
            search = self._search(model, words, meanings)
            tested = word_measures(model, words, meanings, space, everything, self.k, search)
            results.measures[TRAINING, learning], results.thresholds[learning] = tested, search.threshold
            results.tokens = max(results.tokens, model.tokens_)
            if self.keep_models:
                results.models[learning] = model
            del model
            if held.any():
                model = self._trained(learning, words.take(~held), meanings[~held])
                # An unseen form usually has a weak link, which any threshold would cut.
                search = Search(-1, HELD_OUT_WIDENING * self.beam)
                tested = word_measures(model, words, meanings, space, everything[held], self.k, search)
                results.measures[HELD_OUT, learning] = tested
                del model
        return results

    def _shuffled(self, words: Paradigms) -> np.ndarray:
        """The rows in an order that does not depend on the table's own."""
        return np.argsort(seeded_keys(word_names(words), self.settings.seed))

    def _search(self, model: LexiconModel, words: Paradigms, meanings: np.ndarray) -> Search:
        """Supports shrink as lemmas outnumber dimensions, so no one threshold suits every lexicon."""
        if self.threshold is not None:
            return Search(self.threshold, self.beam)
        rows = self._shuffled(words)[:TRIAL_WORDS]
        forms, searches = np.array(words.take(rows).forms), [Search(each, self.beam) for each in THRESHOLDS]
        return max(searches, key=lambda search: int(np.sum(forms == model.produce(meanings[rows], search))))

    def _trained(self, learning: str, words: Paradigms, meanings: np.ndarray) -> LexiconModel:
        order = None
        if learning == "incremental":
            rows = self._shuffled(words)
            order = rows[token_order(words.frequencies[rows], self.settings.tokens, self.settings.seed)]
        return LexiconModel(learning, self.settings).fit(words.forms, meanings, words.frequencies, order)


@dataclass
class LexiconResults:
    study: LexiconStudy
    words: Paradigms
    cues: int
    dimensions: int
    held_out: int
    tokens: int = 0
    """How many tokens incremental learning heard."""
    measures: dict[tuple[str, str], pd.DataFrame] = field(default_factory=dict)
    """Each word's measures, by (``training`` or ``held_out``, learning)."""
    thresholds: dict[str, float] = field(default_factory=dict)
    models: dict[str, LexiconModel] = field(default_factory=dict)

    def word_table(self, tested: str) -> pd.DataFrame:
        return pd.concat([table for key, table in self.measures.items() if key[0] == tested], ignore_index=True)

    def accuracy(self) -> pd.DataFrame:
        tables = {key: accuracies(table, self.study.k) for key, table in self.measures.items()}
        return pd.concat(tables, names=["words", "learning"]).reset_index([0, 1]).reset_index(drop=True)

    def summary(self) -> dict[str, float]:
        """Named ``[held_out_][LEARNING_]TASK[_at_K][_by_token]``, where endstate learning goes without saying."""
        summary: dict[str, float] = {}
        for row in self.accuracy().to_dict("records"):
            parts = [row["words"], row["learning"], row["task"], f"at_{row['at']}"]
            name = "_".join(part for part in parts if part not in (TRAINING, "endstate", "at_1"))
            summary |= {name: row["by_type"], f"{name}_by_token": row["by_token"]}
        sizes = {"words": len(self.words), "distinct_forms": len(set(self.words.forms)), "cues": self.cues}
        return summary | sizes | {"held_out_words": self.held_out, "incremental_tokens": self.tokens}
