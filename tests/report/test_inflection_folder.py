import json

import pytest

from verbarium.errors import VerbariumError
from verbarium.report.inflection.folder import RunFolder
from verbarium.report.page import Page, Table


def run(out, *tables, model="dlm"):
    folder = RunFolder(out, model)
    for name in tables:
        folder.table(name, {"word": ["a"]})
    folder.finish(Page("Title", ["Found.", Table({"n": [1]})], []), {"words": 3, "accuracy": 0.5}, {"seed": 1})


def contents(folder):
    return {str(path.relative_to(folder)): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_a_second_run_replaces_the_first_and_nothing_else(tmp_path):
    run(tmp_path, "old")
    (tmp_path / "tables/mine.tsv").write_text("mine")
    run(tmp_path, "new")
    found = contents(tmp_path)
    assert set(found) == {"run.json", "report.html", "tables/summary.tsv", "tables/new.tsv", "tables/mine.tsv"}
    assert found["tables/summary.tsv"] == b"measure\tvalue\nwords\t3\naccuracy\t0.5\n"


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("report.html", "mine", "report.html"),
        ("tables/words.tsv", "mine", "words.tsv"),
        ("run.json", '{"stages": {}}', "corpus study"),
        ("run.json", "[broken", "not the record of an inflection run"),
        ("run.json", '{"format": "verbarium-inflection-run", "version": 2}', "format 2"),
        (
            "run.json",
            '{"format": "verbarium-inflection-run", "version": 1, "model": "tsom", "files": []}',
            "inflect tsom",
        ),
    ],
)
def test_other_files_are_never_overwritten(tmp_path, name, text, message):
    (tmp_path / "tables").mkdir()
    (tmp_path / name).write_text(text)
    with pytest.raises(VerbariumError, match=message):
        run(tmp_path, "words")
    assert contents(tmp_path) == {name: text.encode()}


def test_an_interrupted_run_says_so_and_can_be_repeated(tmp_path):
    folder = RunFolder(tmp_path, "dlm")
    folder.table("words", {"word": ["a"]})
    folder.file("faulty", lambda where: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        folder.finish(Page("Title", [], []), {"words": 1}, {})
    assert json.loads((tmp_path / "run.json").read_text())["complete"] is False
    run(tmp_path, "words")
    assert json.loads((tmp_path / "run.json").read_text())["complete"] is True
