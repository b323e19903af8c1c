"""Telling running text from tagged or marked-up text, whose tags spaCy would take for words."""

import re
from collections import Counter

TEXT_NAME = re.compile(r".*\.te?xt(\.(gz|xz|zst|bz2))?", re.IGNORECASE | re.DOTALL)
SAMPLED_LINES = 500
LINES_THAT_SHOW_COLUMNS = 20
MARKUP = re.compile(r"</?[A-Za-z][\w:.-]*(\s[^<>]*=[^<>]*)?/?>|<[?!]")
OPENS_DATA = re.compile(
    r'\s*(<[?!]|<[A-Za-z][^<>]*>|\[?\s*\{\s*"|\{\\rtf|%PDF|@(UTF8|Begin)|\(+\s*\(*(ROOT|TOP|S)\s*\()'
)
COLUMNS = re.compile(r"\S *\t\s*\S")
# the/DT, the_DT, kot[subst:sg], kot|subst, kot,kot,subst
TAGGED_WORD = re.compile(r"\w[/_|\[{,;][^\W\d_]")
TAG = re.compile(r"[A-Z][A-Z0-9$|=-]+|O|\w+[:=]\S+|_")


def is_named_as_text(name: str) -> bool:
    return bool(TEXT_NAME.fullmatch(name))


def sign_of_tags(head: str) -> str | None:
    """What shows that the start of a file is not running text."""
    lines = [line for line in head.split("\n") if line.strip()][:SAMPLED_LINES]
    rows = [line.split() for line in lines]
    words = [word for row in rows for word in row]
    if OPENS_DATA.match(head) or 50 * sum(len(MARKUP.findall(line)) for line in lines) > len(words):
        return "markup"
    if 2 * sum(bool(COLUMNS.search(line)) for line in lines) >= len(lines):
        return "columns parted by tabs"
    if 3 * sum(bool(TAGGED_WORD.search(word)) for word in words) > len(words):
        return "tags joined to its words"
    width, count = Counter(map(len, rows)).most_common(1)[0]
    if count < max(0.7 * len(rows), 3):
        return None
    ends_in_stops = 2 * sum(row[-1].endswith((".", "!", "?")) for row in rows) > len(rows)
    if width == 1:
        return None if ends_in_stops else "one word on each line"
    columns = list(zip(*(row for row in rows if len(row) == width), strict=True))[1:]
    has_tags = any(sum(bool(TAG.fullmatch(cell)) for cell in column) > count / 2 for column in columns)
    is_regular = count >= max(0.95 * len(rows), LINES_THAT_SHOW_COLUMNS)
    return "columns parted by spaces" if has_tags or (is_regular and not ends_in_stops) else None
