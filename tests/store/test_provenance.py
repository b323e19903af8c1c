"""What is done again after an edit to a copy of the package."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import verbarium

KERNEL = """
from verbarium import toy_constant
from verbarium.compute.jit import kernel

@kernel
def answer():
    return toy_constant.VALUE
"""
ANSWER = "from verbarium.toy_kernel import answer; print(answer())"
FULL_DISK = """
import os
rename = os.replace
def replace(source, target):
    if target.endswith(".nbc"):
        raise OSError(28, "No space left on device")
    rename(source, target)
os.replace = replace
"""
NAMES = """
import json
from verbarium.files.checksums import fingerprint
from verbarium.languages import load_language, load_settings
from verbarium.stages import extract, pipeline, planning, stage
from verbarium.store.store import Result

settings, language = load_settings(), load_language("pl")
study = stage.Study(settings, language, language.pairs(settings), store=None)
names = {"pieces": fingerprint(extract.recipe(study))}
for name, each in pipeline.STAGES.items():
    names[name] = planning.result_name(each, study)
    study.results[name] = Result("the same", {}, {"content": "", "pairs": ""}, {})
print(json.dumps(names))
"""


@pytest.fixture
def package(tmp_path, monkeypatch):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path / "cache"))
    monkeypatch.chdir(tmp_path)
    source = Path(verbarium.__file__).parent
    return shutil.copytree(source, tmp_path / "verbarium", ignore=shutil.ignore_patterns("__pycache__"))


def printed(program):
    return subprocess.run([sys.executable, "-B", "-c", program], capture_output=True, check=True).stdout


def test_no_old_kernel_runs_after_a_change_in_another_file_even_if_saving_the_new_one_fails(package, tmp_path):
    (package / "toy_kernel.py").write_text(KERNEL)
    (package / "toy_constant.py").write_text("VALUE = 1")
    assert int(printed(ANSWER)) == 1
    (package / "toy_constant.py").write_text("VALUE = 22")
    assert int(printed(FULL_DISK + ANSWER)) == 22
    assert len(list(tmp_path.glob("cache/**/*.nbi"))) == 2 * len(list(tmp_path.glob("cache/**/*.nbc"))) == 2
    assert int(printed(ANSWER)) == 22


def test_an_edit_renames_what_it_can_change_and_nothing_else(package):
    """A stage also runs when the one before it gives a new result."""
    before = json.loads(printed(NAMES))
    for files, comment, renamed in [
        ("engine/java.py engine/spark.py store/locks.py config/training.py cli/study.py", "# edited", set()),
        ("languages/english/groups.py languages/english/spellings.toml exports/tables.py", "# edited", set()),
        ("report/templates/page.html", "<!-- edited -->", {"report"}),
        ("languages/polish/published.toml", "# edited", {"report"}),
        ("languages/polish/pairs.tsv", "googlować\twygooglować", {"extract"}),
        ("cues/counting.py", "# edited", {"count", "events"}),
        ("languages/polish/reflexives.py", "# edited", {"pieces", "extract"}),
        ("corpus/sentences.py", "# edited", {"pieces", "extract", "count", "events"}),
    ]:
        for file in files.split():
            with (package / file).open("a", encoding="utf-8") as edited:
                print(comment, file=edited)
        after = json.loads(printed(NAMES))
        assert {name for name in after if after[name] != before[name]} == renamed, files
        before = after
