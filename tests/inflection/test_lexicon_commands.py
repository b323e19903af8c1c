import json

import numpy as np
import pytest

from verbarium.cli import main
from verbarium.files.tables import read_tsv
from verbarium.inflection.dlm.model import LexiconModel


def inflect(*arguments):
    with pytest.raises(SystemExit) as stop:
        main(["inflect", *map(str, arguments)])
    return stop.value.code


def summary_of(folder):
    return dict(zip(*read_tsv(folder / "tables/summary.tsv").to_pydict().values(), strict=True))


@pytest.mark.parametrize(("model", "measures"), [("dlm", ["comprehension", "production"]), ("shift", ["lda_accuracy"])])
def test_a_model_runs_with_no_arguments(tmp_path, monkeypatch, model, measures):
    monkeypatch.chdir(tmp_path)
    assert inflect(model) == 0
    folder = tmp_path / f"verbarium-{model}"
    assert all(summary_of(folder)[name] > 0.7 for name in measures)
    written = {str(path.relative_to(folder)) for path in folder.rglob("*.*")}
    assert written == {"run.json", *json.loads((folder / "run.json").read_text())["files"]}
    page = (folder / "report.html").read_text("utf-8")
    assert "<svg" in page and "CPU time" in page and "model-written" in page


def test_embeddings_serve_as_meanings_and_as_shifts(tmp_path):
    pairs = [(f"{stem}ać", f"za{stem}ać") for stem in (a + b for a in "bdgk" for b in "lrw")]
    forms, vectors = [form for pair in pairs for form in pair], np.random.default_rng(0).normal(size=(24, 32))
    lines = [" ".join([form, *map(str, vector)]) for form, vector in zip(forms, vectors, strict=True)]
    (embeddings := tmp_path / "vectors.txt").write_text("\n".join(lines), "utf-8")
    (table := tmp_path / "table.csv").write_text(
        "lemma,cell,form\n" + "".join(f"x,y,{f}\n" for f in [*forms, "new"]), "utf-8"
    )
    options = ["--embeddings", embeddings, "--out", tmp_path / "dlm", "--learning", "Endstate", "--save-models"]
    assert inflect("dlm", table, *options) == 0
    assert [summary_of(tmp_path / "dlm")[name] for name in ("words", "words_without_vectors")] == [24, 1]
    np.testing.assert_allclose(
        LexiconModel.load(tmp_path / "dlm/models/endstate.nc").comprehend(forms), vectors, atol=0.1
    )

    table.write_text("imperfective,perfective\n" + "\n".join(map(",".join, pairs)), "utf-8")
    assert inflect("shift", table, "--embeddings", embeddings, "--out", tmp_path / "shift") == 0
    lengths = read_tsv(tmp_path / "shift/tables/pairs.tsv")["length"]
    np.testing.assert_allclose(lengths, np.linalg.norm(vectors[1::2] - vectors[::2], axis=1), rtol=1e-6)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["dlm", "--learning", "deep"], "endstate, frequency, incremental"),
        (["dlm", "--held-out", "10"], "held-out = 10"),
        (["dlm", "--ridge", "nan"], "ridge = nan"),
        (["dlm", "--ngram", "1"], "from 2 to 10"),
        (["dlm", "absent.tsv"], "absent.tsv"),
        (["shift", "pairs.tsv"], "--embeddings"),
    ],
)
def test_bad_requests_get_one_line_and_write_nothing(tmp_path, capsys, arguments, message):
    assert inflect(*arguments, "--out", tmp_path / "out") != 0
    assert message in capsys.readouterr().err
    assert not (tmp_path / "out").exists()
