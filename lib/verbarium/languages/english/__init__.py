"""English: twelve tense-aspect labels from Penn, CLAWS5 or UD tags."""

from functools import partial
from importlib.resources import files

from verbarium.corpus.running_text.models import SpacyModel
from verbarium.languages.base import Language, Speller, Tagger
from verbarium.languages.english.labels import LABELS
from verbarium.languages.english.settings import EnglishSettings
from verbarium.languages.english.tagsets import TAGSETS, belongs


def _tagger(settings: EnglishSettings) -> Tagger:
    from verbarium.languages.english.tagger import EnglishTagger

    return EnglishTagger(settings.verbs.going_to_future, settings.verbs.check)


def _speller(settings: EnglishSettings) -> Speller | None:
    from verbarium.languages.english.spelling import respelt, respelt_lemmas

    return Speller(respelt, respelt_lemmas) if settings.context.respell else None


_TAGSETS = {name: partial(belongs, name) for name in TAGSETS}
_SPACY = SpacyModel("en_core_web_sm", "penn", clitics=("'(?:ll|d|ve|re)",))
_JOINED = r"\S+ (n['’]?t|['’](s|d|m|ll|re|ve))|(gon|wan) na|got ta|can not|\w+ -|- \w+"
LANGUAGE = Language(
    "English",
    LABELS,
    _TAGSETS,
    _tagger,
    files(__name__),
    EnglishSettings,
    speller=_speller,
    spacy=_SPACY,
    dictionary="the inflections in LemmInflect and the words around each verb",
    joined=_JOINED,
)
