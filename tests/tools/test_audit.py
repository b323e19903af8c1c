import math

import pandas as pd
import pytest
from typer.testing import CliRunner

import verbarium
from verbarium.cli import build_app
from verbarium.errors import VerbariumError
from verbarium.tools.audit import score_sheet


def audit(*arguments):
    return CliRunner().invoke(build_app(), ["audit", *map(str, arguments)], catch_exceptions=False).stdout


def drawn(run, where, *options):
    audit("draw", run, "--out", where, *options)
    return pd.read_csv(where, keep_default_na=False)


def test_a_sheet_is_a_random_sample_of_the_table_of_verbs(polish_run, tmp_path):
    sheet, verbs = drawn(polish_run, tmp_path / "a.csv", "--size=400"), verbarium.Run(polish_run).verbs()
    assert len(sheet.merge(verbs, on=["line", "form", "lemma", "label"])) == sheet.line.nunique() == 400
    assert all(f"[{form[:2]}" in text for form, text in zip(sheet.form, sheet.text, strict=True))
    assert abs(sheet.line[:200].mean() / verbs.line.mean() - 1) < 0.15
    assert drawn(polish_run, tmp_path / "b.csv", "--size=50").equals(sheet[:50])
    assert not drawn(polish_run, tmp_path / "c.csv", "--size=50", "--seed=2").equals(sheet[:50])
    with pytest.raises(VerbariumError, match="already exists"):
        audit("draw", polish_run, "--out", tmp_path / "a.csv")


def test_the_score_has_wilsons_interval(polish_run, tmp_path):
    sheet = drawn(polish_run, tmp_path / "a.csv", "--size=110")
    sheet["correct"] = ["Y", "tak", "1"] * 30 + ["n", "No"] * 5 + ["", "?"] * 5
    sheet.to_csv(tmp_path / "a.csv", sep=";", index=False)
    (overall, *by_label), unjudged = score_sheet(str(tmp_path / "a.csv"))

    z, n, p = 1.959964, 100, 0.9
    centre, half = p + z**2 / (2 * n), z * math.sqrt(p * (1 - p) / n + z**2 / (4 * n**2))
    assert overall[1:] == pytest.approx((100, 90, 0.9, *((centre + side * half) / (1 + z**2 / n) for side in (-1, 1))))
    assert {score.label: score.judged for score in by_label} == sheet.label[:100].value_counts().to_dict()
    assert unjudged == 10
    assert "82.6% to 94.5%" in audit("score", tmp_path / "a.csv")


@pytest.mark.parametrize(
    ("rows", "message"),
    [("1,past,", "no verdicts"), ("1,past,maybe", "line 2: 'maybe'"), ("1,past,y\n1,past,n", "both item 1")],
)
def test_a_faulty_sheet_is_refused(tmp_path, rows, message):
    (tmp_path / "a.csv").write_text("item,label,correct\n" + rows)
    with pytest.raises(VerbariumError, match=message):
        score_sheet(str(tmp_path / "a.csv"))
