import re
from pathlib import Path

import pytest

from verbarium import VerbariumError
from verbarium.config.files import flattened, parse_assignments
from verbarium.languages import PACKAGES, load_language, load_settings

ROOT = Path(__file__).parents[1]


def test_assignments_win_over_the_file_and_the_file_over_the_language(tmp_path):
    study = tmp_path / "study.toml"
    study.write_text(
        '\ufefflanguage = "en"\r\n[ngrams]\r\ntop = 5\r\nmin_count = 3\r\n[storage]\r\nstore = "s"', "utf-8"
    )
    settings = load_settings(parse_assignments(["ngrams.top = 7", "corpus.columns=word,tag"]), study)
    assert (settings.ngrams.top, settings.ngrams.min_count, settings.events.max_words) == (7, 3, 60)
    assert (settings.corpus.columns, settings.storage.store) == ("word,tag", str(tmp_path / "s"))


@pytest.mark.parametrize(
    ("assignment", "message"),
    [
        ("ngrams.tops=5", "Unknown setting ngrams.tops. Did you mean ngrams.top?"),
        ("event.sample=5", "Did you mean events.sample?"),
        ("events.test=1.5", "events.test = 1.5"),
        ("events.sample=0", "positive"),
        ("events.sample=true", "events.sample"),
        ("language=cs", "pl, en"),
        ("context.respell=true", "context.respell is a setting for English"),
        ("designs.mine.tence=past", "Unknown setting designs.mine.tence"),
        ("seed", "section.key=value"),
    ],
)
def test_a_bad_setting_is_named(assignment, message):
    with pytest.raises(VerbariumError, match=re.escape(message)):
        load_settings(parse_assignments([assignment]))


@pytest.mark.parametrize(("name", "language"), [("polish", "pl"), ("english", "en")])
def test_the_example_studies_are_the_defaults(name, language):
    example = load_settings(config=ROOT / "conf" / f"{name}.toml")
    assert example.model_dump(exclude={"corpus"}) == load_settings({"language": language}).model_dump(
        exclude={"corpus"}
    )


def test_every_setting_is_documented():
    manual = "".join(page.read_text("utf-8") for page in (ROOT / "docs").glob("*.md"))
    models = (load_language(code).settings() for code in PACKAGES)
    names = [name.replace("designs.all", "designs") for model in models for name in flattened(model.model_dump())]
    assert [name for name in names if name not in manual and f"`{name.partition('.')[2]}`" not in manual] == []


def test_another_languages_setting_may_be_named_if_it_is_off():
    assert load_settings({"context.respell": False, "verbs.going_to_future": False}) == load_settings()
