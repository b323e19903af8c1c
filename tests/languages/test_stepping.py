import os
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from verbarium.cli import build_app
from verbarium.languages import load_language

TEI = (
    """<TEI><text><s><w lemma="bać" pos="fin:sg:ter:imperf">Boi</w> <w lemma="się" pos="qub">się</w></s></text></TEI>"""
)


@pytest.mark.parametrize("source", ["pl", "en", "tei"])
def test_the_rules_give_the_same_verbs_as_plain_python(source, tmp_path):
    (tmp_path / "tei.xml").write_text(TEI, "utf-8")
    arguments = ["tag", tmp_path / "tei.xml"]
    if source != "tei":
        arguments = ["tag", load_language(source).files / "sample.vert", "--language", source]
    plain = subprocess.run(
        [sys.executable, "-W", "error::RuntimeWarning", "-m", "verbarium", *arguments],
        env=os.environ | {"NUMBA_DISABLE_JIT": "1"},
        capture_output=True,
        encoding="utf-8",
    )
    assert plain.stderr == ""
    assert plain.stdout.count("\n") > 1
    assert plain.stdout == CliRunner().invoke(build_app(), list(map(str, arguments))).stdout
