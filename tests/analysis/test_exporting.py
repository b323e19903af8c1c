import pytest

from tests.analysis.synthetic import Study, count_verbs, draw_events, study_settings
from verbarium.analysis.event_files import export_events
from verbarium.errors import VerbariumError
from verbarium.files.location import Location
from verbarium.learning.weights import Weights


def export(study, design, cue_set, folder):
    return export_events(study.store, count_verbs(study.events), study.settings, design, cue_set, Location.of(folder))


@pytest.mark.parametrize(
    ("name", "design", "cue_set"),
    [("polish", "equiprobable", "ngrams+superlemma+tense"), ("english", "balanced", "ngrams+lemma")],
)
def test_pyndl_finds_our_weights_from_the_exported_file(name, design, cue_set, request, tmp_path):
    ndl = pytest.importorskip("pyndl.ndl").ndl
    study = request.getfixturevalue(name)
    written = export(study, design, cue_set, tmp_path)
    assert written == {f"{part}.tab.gz": size for part, size in study.summary["events"][design].items() if size}
    rate, theirs = study.summary["rates"][f"{design}.{cue_set}"], None
    for _ in range(study.settings.training.epochs):
        theirs = ndl(str(tmp_path / "train.tab.gz"), rate, (1, 1), weights=theirs, n_jobs=1, remove_duplicates=False)
    ours = Weights.load(study.out / f"weights/{design}.{cue_set}.nc").to_frame().stack()
    assert ours[ours != 0].to_dict() == pytest.approx(theirs.T.to_series().loc[lambda w: w != 0].to_dict(), abs=1e-10)


def test_the_pyndl_engine_gives_the_same_results(tmp_path):
    pytest.importorskip("pyndl")
    values = {"training__designs": "all", "training__cues": "ngrams", "training__epochs": 2, "analysis__orders": 0}
    ours, theirs = (
        Study.run(draw_events(400), tmp_path / engine, study_settings("polish", training__engine=engine, **values))
        for engine in ("verbarium", "pyndl")
    )
    for table in ("results", "models", "baselines"):
        assert ours.table(table).equals(theirs.table(table))
    assert theirs.table("curves").equals(ours.table("curves"))


@pytest.mark.parametrize(
    ("design", "cue_set", "cause"),
    [("future", "ngrams", "Unknown design"), ("all", "lemma", "no lemma cues"), ("all", "words", "no kind of cue")],
)
def test_unknown_names_are_refused(polish, tmp_path, design, cue_set, cause):
    with pytest.raises(VerbariumError, match=cause):
        export(polish, design, cue_set, tmp_path)
