"""Finding and loading a spaCy model."""

from dataclasses import dataclass
from functools import cache
from importlib.metadata import PackageNotFoundError, version
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

from verbarium.errors import VerbariumError
from verbarium.provenance import data_digest

if TYPE_CHECKING:
    from spacy.language import Language

EXTRA = "In Verbarium's folder: pip install '.[text]'"
NEVER_NEEDED = ("ner", "entity_ruler", "entity_linker", "textcat", "textcat_multilabel", "spancat")


@dataclass(frozen=True)
class SpacyModel:
    """What a language asks of spaCy."""

    default: str = ""
    """The model that ``install-tagger`` installs."""
    tagset: str = "ud"
    """With ``ud``, the tags are the morphologizer's. Any other is the tagger's."""
    clitics: tuple[str, ...] = ()
    """Patterns for endings that are words of their own, whatever they are joined to."""
    language: str = ""
    chosen: str | None = None
    """A package or a folder."""

    @property
    def name(self) -> str:
        return self.chosen or self.default

    @property
    def tagging_component(self) -> str:
        return "morphologizer" if self.tagset == "ud" else "tagger"


@cache
def release(model: SpacyModel) -> str | None:
    """Its name and version, or a folder's name and digest. None if it is not here."""
    if model.chosen and Path(model.chosen, "config.cfg").is_file():
        return f"{Path(model.chosen).name} {data_digest(Path(model.chosen))}"
    try:
        return f"{model.name} {version(model.name)}"
    except (PackageNotFoundError, ValueError):
        return None


def require(model: SpacyModel) -> str:
    """The model's release, or an error with the commands that get it."""
    if not model.name:
        raise VerbariumError("This language has no spaCy model for running text. Name one in corpus.spacy_model.")
    install = f"verbarium install-tagger {model.language}"
    if not find_spec("spacy"):
        raise VerbariumError(f"Running text is tagged by spaCy, which is not installed. {EXTRA}, and then: {install}")
    if found := release(model):
        return found
    if model.name == model.default:
        raise VerbariumError(f"Running text needs the spaCy model {model.name}, which is not installed. Run: {install}")
    raise VerbariumError(
        f"corpus.spacy_model names {model.name}, which is neither an installed package nor a model's folder. "
        f"Check the name, or install it: python -m spacy download {model.name}"
    )


def load(model: SpacyModel) -> "Language":
    """With only the components that give sentences, tags and lemmas."""
    require(model)
    import spacy
    from thinc.api import use_ops

    unneeded = [*NEVER_NEEDED, *["tagger"] * (model.tagset == "ud")]
    try:
        folder = (
            Path(model.name) if Path(model.name, "config.cfg").is_file() else spacy.util.get_package_path(model.name)
        )
        has_senter = "senter" in spacy.util.get_model_meta(folder).get("components", ())
        # NumPy's matrix products are twice as fast as those that thinc brings.
        with use_ops("numpy", use_blis=False):
            nlp = spacy.load(model.name, exclude=unneeded + ["parser"] * has_senter)
    except (OSError, ValueError, ImportError) as error:
        raise VerbariumError(f"spaCy cannot load {model.name}: {' '.join(str(error).split())[:300]}") from None
    if nlp.lang != model.language:
        raise VerbariumError(f"{model.name} is a model of the language {nlp.lang}. Check --language, or name another.")
    if model.tagging_component not in nlp.pipe_names:
        raise VerbariumError(f"{model.name} has no {model.tagging_component}. Name another in corpus.spacy_model.")
    if model.clitics:
        suffixes = spacy.util.compile_suffix_regex([*(nlp.Defaults.suffixes or ()), *model.clitics])
        cast(Any, nlp.tokenizer).suffix_search = suffixes.search
    if has_senter:
        nlp.enable_pipe("senter")
    elif not {"parser", "sentencizer"} & set(nlp.pipe_names):
        nlp.add_pipe("sentencizer")
    return nlp
