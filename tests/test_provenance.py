import shutil
import subprocess
import sys
from pathlib import Path

import verbarium

PROGRAM = "from verbarium.toy_kernel import answer; print(answer())"
KERNEL = """
from verbarium import toy_constant
from verbarium.compute.jit import kernel

@kernel
def answer():
    return toy_constant.VALUE
"""


def test_a_kernel_is_compiled_again_when_a_constant_in_another_file_changes(tmp_path, monkeypatch):
    package = tmp_path / "verbarium"
    shutil.copytree(Path(verbarium.__file__).parent, package, ignore=shutil.ignore_patterns("__pycache__"))
    (package / "toy_kernel.py").write_text(KERNEL)
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path / "cache"))
    for value in (1, 22):
        (package / "toy_constant.py").write_text(f"VALUE = {value}")
        printed = subprocess.run([sys.executable, "-c", PROGRAM], cwd=tmp_path, capture_output=True, check=True).stdout
        assert int(printed) == value
        assert list((tmp_path / "cache").rglob("*.nbc"))
