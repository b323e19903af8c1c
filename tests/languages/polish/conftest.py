import pytest

from tests.languages.batches import as_studied, tokens_of
from verbarium.languages import load_settings

FUNCTION_WORDS = {
    "comp": "że żeby żebyś aby gdyby jakby bo",
    "conj": "i a ale",
    "part": "by bym nie się niech",
    "ppron12:sg:dat:m1:pri": "mi",
    "aglt:sg:pri:imperf:nwok": "m em",
    "aglt:sg:sec:imperf:nwok": "ś eś",
    "aglt:pl:pri:imperf:nwok": "śmy",
    "bedzie:sg:pri:imperf": "będę",
    "bedzie:sg:sec:imperf": "będziesz",
    "bedzie:sg:ter:imperf": "będzie",
    "bedzie:pl:ter:imperf": "będą",
    "pred": "trzeba można",
    "prep:acc": "przez w",
    "interp": ', . ? - — ( ) "',
}
TAG_OF = {word: tag for tag, words in FUNCTION_WORDS.items() for word in words.split()}
SHORT_TAGS = {
    **{"Li": "praet:sg:m1:imperf", "Lp": "praet:sg:m1:perf", "Ii": "inf:imperf", "Ip": "inf:perf"},
    **{"Fi": "fin:sg:ter:imperf", "Fp": "fin:sg:ter:perf"},
}


def _token(text):
    word, *rest = text.split("/")
    if not rest:
        return word, word.lower(), TAG_OF.get(word.lower(), "subst:sg:nom:m1")
    return word, rest[0] if len(rest) == 2 else word.lower(), SHORT_TAGS.get(rest[-1], rest[-1])


@pytest.fixture(scope="session")
def tagged():
    """Tags sentences written as ``word``, ``word/tag`` or ``word/lemma/tag``, under any dotted settings."""

    def tag(*sentences, tagset="nkjp", settings=None):
        tokens = tokens_of([_token(text) for text in sentence.split()] for sentence in sentences)
        return as_studied(tokens, load_settings(settings), tagset)

    return tag
