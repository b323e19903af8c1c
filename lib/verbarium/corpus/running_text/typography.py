"""Habits of typists and printers that would hide a word from spaCy's tokenizer."""

import re
from functools import lru_cache

LETTER = r"[^\W\d_]"
ADDRESS = re.compile(r"://|www\.|@")
MENDINGS = {
    # don´t
    re.compile(rf"(?<={LETTER})[´`ʼ](?={LETTER})"): "'",
    # had _not_ slept
    re.compile(rf"(?<!\w)_(?={LETTER})|(?<=[^\s_])_(?!\w)"): "",
    # -Wrócę
    re.compile(rf"^-(?={LETTER})"): "- ",
    # napisał[1], wyszedł¹
    re.compile(rf"(?<={LETTER}{{3}})(?=\[\d|[¹²³⁴⁵⁶⁷⁸⁹])"): " ",
    # rzekł:"Wrócę
    re.compile(rf"(?<={LETTER}{{2}})([:,])(?=[\"„“]{LETTER}|{LETTER}{{2}})"): r"\1 ",
    # Wrócę".Potem
    re.compile(rf"(?<={LETTER}{{2}})([\"”][.,!?]+|[.,!?]+[\"”]|[!?]+)(?={LETTER})"): r"\1 ",
}


@lru_cache(1 << 16)
def _mended(word: str) -> str:
    if not ADDRESS.search(word):
        for pattern, replacement in MENDINGS.items():
            word = pattern.sub(replacement, word)
    return word


def with_words_set_free(line: str) -> str:
    return " ".join(map(_mended, line.split(" ")))
