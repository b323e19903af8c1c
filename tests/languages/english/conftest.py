import pytest

from tests.languages.batches import as_studied, tokens_of
from verbarium.languages import load_language, load_settings

# Penn and CLAWS5 tags of the words that test sentences leave bare. Any other bare word is a noun.
FUNCTION_WORDS = {
    ("PRP", "PNP"): "i you he she it we they me him them",
    ("DT", "AT0"): "the a",
    ("DT", "DT0"): "all this",
    ("EX", "EX0"): "there",
    ("RB", "AV0"): "currently already never just slowly surely out too so only also",
    ("RB", "XX0"): "not n't n’t",
    ("IN", "PRP"): "in of by since",
    ("IN", "CJS"): "if that",
    ("TO", "TO0"): "to na",
    ("CC", "CJC"): "and but or",
    ("WP", "PNQ"): "what who",
    ("UH", "ITJ"): "yes please",
    (",", "PUN"): ",",
    (".", "PUN"): ". ?",
    ("MD", "VM0"): "will shall wo 'll ca would could",
    ("VBZ", "VBZ"): "is",
    ("VBP", "VBB"): "are am 'm",
    ("VBD", "VBD"): "was were",
    ("VB", "VBI"): "be",
    ("VBN", "VBN"): "been",
    ("VBG", "VBG"): "being",
    ("VBZ", "VHZ"): "has",
    ("VBD", "VHD"): "had",
    ("VBZ", "VDZ"): "does",
    ("VBD", "VDD"): "did",
}
TAGS_OF = {word: tags for tags, words in FUNCTION_WORDS.items() for word in words.split()}


def _token(text, tagset):
    word, *rest = text.split("/")
    if not rest:
        return word, "", TAGS_OF.get(word.lower(), ("NN", "NN1"))[tagset == "c5"]
    return word, rest[0] if len(rest) == 2 else "", rest[-1]


@pytest.fixture(scope="session")
def english():
    return load_language("en")


@pytest.fixture(scope="session")
def tagged(english):
    """Tags a sentence written as ``word``, ``word/tag`` or ``word/lemma/tag``, under any dotted settings."""

    def tag(sentence, tagset="penn", settings=None):
        tokens = tokens_of([[_token(text, tagset) for text in sentence.split()]])
        return as_studied(tokens, load_settings({"language": "en", **(settings or {})}), tagset)

    return tag


@pytest.fixture(scope="session")
def groups(english, tagged):
    """A sentence's labelled groups, as ``has eaten: present.perfect; ...``."""

    def describe(sentence, tagset="penn", settings=None):
        verbs = tagged(sentence, tagset, settings).verbs
        words = [text.split("/")[0] for text in sentence.split()]
        spans = zip(verbs.member_starts, verbs.member_starts[1:], verbs.label, strict=False)
        return "; ".join(
            f"{' '.join(words[at] for at in verbs.members[start:end])}: {english.labels[label]}"
            for start, end, label in spans
        )

    return describe
