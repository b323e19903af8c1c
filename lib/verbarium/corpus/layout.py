"""How a file is to be read, as found from its first lines."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Literal

Tagsets = Mapping[str, Callable[[str], bool]]
Marks = Literal["elements", "blank lines", "none", "ignored"]
XML_FORMATS = ("bnc", "tei", "xces", "ccl")


@dataclass(frozen=True)
class Layout:
    format: str
    tagset: str
    accepts: Callable[[str], bool] = field(repr=False, compare=False)
    """Whether a tag belongs to the tagset."""
    compression: str = ""
    encoding: str = "utf-8"
    word: int = 0
    """Columns count from 0; in CoNLL-U from FORM, and in XML as ``transcription`` writes them."""
    lemma: int | None = 1
    tag: tuple[int, ...] = (3,)
    """The tag's column, or those of the part of speech and the features."""
    marks: Marks = "elements"
    """What parts sentences. With ``none`` and ``ignored``, punctuation does."""
    documents: tuple[str, ...] = ("doc", "text")
    max_sentence_tokens: int = 20_000
    wrap_width: int = 0
    """Of running text whose paragraphs are wrapped."""
    is_blank: bool = False

    @property
    def is_running_text(self) -> bool:
        return self.format == "text"

    @property
    def compressed(self) -> bool:
        return bool(self.compression)

    @property
    def is_xml(self) -> bool:
        return self.format in XML_FORMATS

    @property
    def chunk_encoding(self) -> str:
        return "utf-8" if is_wide(self.encoding) else self.encoding

    @property
    def splittable(self) -> bool:
        return not (self.compressed or self.is_xml or is_wide(self.encoding))

    @property
    def width(self) -> int:
        return 1 + max(self.word, self.lemma or 0, *self.tag)

    def tag_of(self, stretch: str) -> str:
        """The tag in the text that runs from its first column to its last."""
        if len(self.tag) == 1:
            return stretch.strip()
        cells = stretch.split("\t")
        return joined_tag(*((cells[0], cells[-1]) if self.tag[0] < self.tag[1] else (cells[-1], cells[0])))


def joined_tag(part_of_speech: str, features: str) -> str:
    part_of_speech, features = part_of_speech.strip(), features.strip()
    if features.startswith("UPosTag="):
        return features.removeprefix("UPosTag=")
    return f"{part_of_speech}|{features}" if "=" in features else part_of_speech


def is_wide(encoding: str) -> bool:
    """Whether tabs and newlines are spelt otherwise than in ASCII, as in UTF-16."""
    return "\t\n<".encode(encoding) != b"\t\n<"
