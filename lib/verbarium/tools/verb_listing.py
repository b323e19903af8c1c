"""``verbarium tag``: a corpus's table of verbs as TSV, printed as it is found."""

from collections.abc import Sequence
from typing import BinaryIO

from verbarium.config import Settings
from verbarium.files.tables import delimited_header, delimited_rows
from verbarium.tools.reading import CorpusReader

COLUMNS = [
    *("line", "form", "lemma", "reflexive", "label", "superlemma", "sentence", "cell", "tag", "document", "file"),
    "correction",
]


def write_tags(sources: Sequence[str], settings: Settings, sink: BinaryIO) -> None:
    pieces = CorpusReader(settings).pieces(sources)
    sink.write(delimited_header(COLUMNS))
    for piece in pieces:
        if len(piece.verbs):
            verbs = piece.verbs.drop_columns("document").rename_columns({"document_id": "document"})
            sink.write(delimited_rows(verbs.select(COLUMNS)).data)
    sink.flush()
