import pytest
from typer.testing import CliRunner

from verbarium.cli import inflect_classic
from verbarium.files.tables import read_tsv
from verbarium.inflection.past_tense.associator import AssociatorSettings
from verbarium.inflection.past_tense.verbs import SAMPLE_TABLE
from verbarium.inflection.past_tense.words_rules import RuleSettings
from verbarium.inflection.tsom.model import MapSettings


def summary_of(out, *arguments):
    result = CliRunner().invoke(
        inflect_classic.commands, [*map(str, arguments), "--out", str(out)], catch_exceptions=False
    )
    assert result.exit_code == 0, result.output
    return dict(zip(*read_tsv(out / "tables" / "summary.tsv").to_pydict().values(), strict=True))


def test_maps_recall_the_sample_and_learn_frequent_forms_first(tmp_path):
    measures = summary_of(tmp_path, "tsom", "--epochs", 20, "--maps", 1)
    assert measures["recall"] > 0.9 > measures["recall_unfiltered"]
    assert measures["frequency_epoch_r"] < 0
    assert "model-written" in (tmp_path / "report.html").read_text()


def test_maps_take_a_table_with_no_regularity_or_frequencies(tmp_path):
    (tmp_path / "forms.csv").write_text("lemma,cell,form\n<i>,a,<b>$x$\n<i>,b,=1\n")
    measures = summary_of(tmp_path / "run", "tsom", tmp_path / "forms.csv", "--epochs", 2, "--set", "side=6")
    assert measures["frequency_epoch_r"] is None and "uniform_span_gap" not in measures
    assert "<b>$" not in (tmp_path / "run" / "report.html").read_text()


def test_the_associator_dips_only_when_its_vocabulary_leaps(tmp_path):
    (tmp_path / "verbs.tsv").write_text("".join(SAMPLE_TABLE.read_text().splitlines(keepends=True)[:120]))
    measures = summary_of(tmp_path / "run", "associator", tmp_path / "verbs.tsv", "--set", "later_epochs=60")
    assert measures["irregular_dip"] + 0.01 < measures["irregular_early"] < measures["irregular_final"]
    assert measures["gradual_irregular_dip"] > measures["irregular_dip"] + 0.01
    assert measures["trained_word"] > 0.8 > 0.1 > measures["trained_copy_word"]


def test_the_lesions_dissociate_and_children_overregularise(tmp_path):
    measures = summary_of(tmp_path, "words-rules")
    assert measures["memory_lesion_irregular"] + 0.3 < measures["memory_lesion_regular"]
    assert measures["rule_lesion_regular"] + 0.3 < measures["rule_lesion_irregular"]
    assert measures["rule_lesion_overregularised"] < measures["intact_overregularised"]
    assert measures["irregular_dip"] < min(measures["irregular_early"], measures["irregular_final"])


def test_sound_alone_cannot_separate_homophones(tmp_path):
    measures = summary_of(tmp_path, "debate", "--set", "associator.later_epochs=60")
    assert (measures["associator_homophones"], measures["words_rules_homophones"]) == (0, 1)
    assert measures["associator_meaning_homophones"] > 0.5
    assert (
        measures["associator_high_sound_meaning_effect"] == 0 < measures["associator_meaning_high_sound_meaning_effect"]
    )
    assert measures["words_rules_high_sound_meaning_effect"] > measures["words_rules_moderate_sound_meaning_effect"]


@pytest.mark.parametrize(
    ("names", "settings"),
    [
        (inflect_classic.MAP_NAMES, MapSettings),
        (inflect_classic.ASSOCIATOR_NAMES, AssociatorSettings),
        (inflect_classic.RULE_NAMES, RuleSettings),
    ],
)
def test_help_lists_every_setting(names, settings):
    assert names.split(", ") == list(settings.model_fields)
