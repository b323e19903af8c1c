"""Polish: tense and aspect from NKJP tags or UD features, with aspectual pairs as superlemmas."""

from importlib.resources import files

from verbarium.corpus.running_text.models import SpacyModel
from verbarium.languages.base import Language, PairList, Tagger
from verbarium.languages.polish.kinds import LABELS
from verbarium.languages.polish.settings import PolishSettings
from verbarium.languages.polish.tagsets import is_nkjp, is_ud


def _tagger(settings: PolishSettings) -> Tagger:
    from verbarium.languages.polish.tagger import PolishTagger

    return PolishTagger(settings.verbs.check)


def _pairs(settings: PolishSettings) -> PairList:
    from verbarium.languages.polish.lexicon import bundled_pairs, users_pairs

    return users_pairs(settings.verbs.pairs, settings.verbs.check) if settings.verbs.pairs else bundled_pairs()


# Person endings join any word. By joins an l-form, and these few common words only end like one.
_JOINED = (
    r"\w*[aąeęioóuy] (m|ś|śmy|ście|ń)|\w*[^\W\d] (em|eś|eśmy|eście)"
    r"|(?!(miło|mało|śmiało|wesoło|około|cał[ay]|czyli|chwili) )\w+(ł[aoy]?|li) by(m|ś|śmy|ście)?"
)
LANGUAGE = Language(
    "Polish",
    LABELS,
    {"nkjp": is_nkjp, "ud": is_ud},
    _tagger,
    files(__name__),
    PolishSettings,
    _pairs,
    spacy=SpacyModel("pl_core_news_md", "ud"),
    dictionary="the dictionary of Morfeusz 2 (SGJP)",
    joined=_JOINED,
)
