"""Tokens as a person would write them, with punctuation and clitics attached.

A corpus seldom records its spaces, so this goes by the tokens' spelling.

>>> as_text(["(", "Do", "n't", ",", "please", "!", ")"], joined=r"\\w+ n't")
"(Don't, please!)"
"""

import re
from collections.abc import Sequence

OPENING = re.compile(r"[(\[{„‚‘¿¡$£]")
CLOSING = re.compile(r"[.,;:!?…)\]}”’%°]+")
# “ opens an English quotation and closes an older Polish one. Guillemets point either way.
CLOSED_BY = {"„": '”“"', '"': '"”', "“": '”"', "'": "'’", "‘": "’'", "«": "»", "»": "«"}
LONGEST_QUOTATION = 60


def as_text(tokens: Sequence[str], joined: str = "") -> str:
    return "".join(spaced(tokens, joined))


def spaced(tokens: Sequence[str], joined: str = "") -> list[str]:
    """Each token, after the space that it needs. ``joined`` is the language's: see ``Language.joined``."""
    one_word = re.compile(joined, re.IGNORECASE)
    written: list[str] = []
    quotes: list[str] = []
    before, is_after_opening = "", True
    for at, token in enumerate(tokens):
        is_clitic = bool(one_word.fullmatch(f"{before} {token}"))
        opens, closes = bool(OPENING.fullmatch(token)), bool(CLOSING.fullmatch(token))
        if quotes and len(token) == 1 and token in CLOSED_BY[quotes[-1]]:
            quotes.pop()
            closes = True
        elif token == "'" and not _opens_quotation(tokens[at + 1 : at + LONGEST_QUOTATION]):
            closes = True
        elif token in CLOSED_BY:
            # A quotation may have opened in an earlier sentence.
            closes = at + 1 == len(tokens) or bool(CLOSING.fullmatch(tokens[at + 1]) and not opens)
            opens = not closes
            quotes += [token] * opens
        written.append(token if is_after_opening or closes or is_clitic else f" {token}")
        before, is_after_opening = token, opens
    return written


def _opens_quotation(following: Sequence[str]) -> bool:
    """Whether an apostrophe has a partner among these tokens. If not, it ends a word, as in boys'."""
    return following.count("'") % 2 == 1
