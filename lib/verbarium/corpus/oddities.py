"""Irregular lines. A few are counted and shown; many mean that the file is being misread."""

from verbarium.corpus.files import CorpusFile
from verbarium.errors import VerbariumError
from verbarium.progress import log

Oddities = dict[str, tuple[int, int]]

INCOMPLETE = "tokens with missing columns"
FOREIGN = "words with a tag outside the tagset"
STRAY = "tokens outside any sentence"
UNCLOSED = "sentences with no closing mark"
LATE = "sentence marks in a file that began without them"
UNREAD = "stretches of untagged text, left out"

_BY_PUNCTUATION = "Mend the marks, or use --set corpus.sentences=punctuation."
TOLERATED_COUNT = 20
# The share of a file's tokens that is tolerated, and the cure. Untagged text is never mistaken for tokens.
LIMITS = {
    INCOMPLETE: (0.01, "Check --columns, and that tabs part the columns."),
    FOREIGN: (0.02, "Check --columns, --tagset and --language, and keep differently tagged texts in separate files."),
    STRAY: (0.01, _BY_PUNCTUATION),
    UNCLOSED: (0.002, _BY_PUNCTUATION),
    LATE: (0.002, "Split the file there, or use --set corpus.sentences=punctuation."),
}


class OddityCount:
    """A file's irregular lines, added up batch by batch."""

    def __init__(self) -> None:
        self.lines = self._tokens = 0
        self.found: Oddities = {}

    def add(self, oddities: Oddities, lines: int, tokens: int) -> None:
        for kind, (count, line) in oddities.items():
            earlier, first = self.found.get(kind, (0, self.lines + line + 1))
            self.found[kind] = earlier + count, first
        self.lines, self._tokens = self.lines + lines, self._tokens + tokens

    def described(self) -> list[str]:
        return [f"{kind}: {count:,}, the first on line {line}" for kind, (count, line) in sorted(self.found.items())]

    def judge(self, file: CorpusFile) -> None:
        """Stop if the whole file has many of one kind, and otherwise warn of them."""
        for kind, (share, cure) in LIMITS.items():
            count, line = self.found.get(kind, (0, 0))
            if count > max(TOLERATED_COUNT, share * self._tokens):
                raise VerbariumError(
                    f"{file.location}, line {line}: the first of {count:,} {kind}, "
                    f"among {self._tokens:,} tokens. {cure}"
                )
        for note in self.described():
            log.warning("%s: %s", file.location, note)
