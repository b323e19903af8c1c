"""What in a store is still needed."""

from collections.abc import Sequence
from dataclasses import dataclass

from verbarium.errors import VerbariumError
from verbarium.runs.folders import RunFolder
from verbarium.runs.record import result_names
from verbarium.store.corpus_index import CorpusIndex
from verbarium.store.store import Store


@dataclass(frozen=True)
class Needs:
    results: set[str]
    unfinished: set[str]
    """The results that unfinished runs had reached."""
    pieces: set[str]
    since: float
    """Pieces stored from this time on may be the work of an unfinished run."""

    @classmethod
    def of(cls, folders: Sequence[RunFolder], store: Store) -> "Needs":
        records = [
            record for folder in folders for record in (folder.record, folder.journal, *folder.releases.values())
        ]
        attempts = [folder.attempt for folder in folders if folder.attempt]
        unfinished = {name for attempt in attempts for name in attempt["results"].values()}
        published = {name for record in records if record for name in result_names(record)}
        results = published | set(filter(store.result, unfinished))  # a stage that never finished starts afresh
        pieces = {piece for name in results if name.startswith("extract-") for piece in _pieces(store, name)}
        since = min((attempt.get("work_since", float("inf")) for attempt in attempts), default=float("inf"))
        return cls(results, unfinished, pieces, since)


def _pieces(store: Store, extracted: str) -> list[str]:
    if not store.folder(extracted).exists():
        return []
    try:
        pieces = CorpusIndex.load(store.folder(extracted)).pieces
        return [name for piece in pieces for name in (piece.name, piece.annotation) if name]
    except (FileNotFoundError, ValueError, KeyError, TypeError):
        raise VerbariumError(
            f"{store.folder(extracted)} is damaged, so which pieces it needs is unknown. "
            "Run its study again, or drop its release with --keep."
        ) from None
