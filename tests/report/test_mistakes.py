import pytest

import verbarium
from tests.toy_corpus import QUICK, toys, write_vertical
from verbarium.languages import load_language
from verbarium.report.study.mistakes import cue_pushes, excerpt, first_mistakes, mistake_parts
from verbarium.report.study.results import Results
from verbarium.report.text import Bold
from verbarium.store.piece import Sentence, Verb


def results_of(out):
    run = verbarium.Run(out)
    language = load_language(run.settings.language)
    return Results(run, language, language.pairs(run.settings))


def marked(text):
    return "".join(f"*{span}*" if isinstance(span, Bold) else span for span in text.spans)


def polish_excerpt(words, position, members):
    sentence = Sentence("", "", 1, words, [Verb(position, members, 1, "", "", False, "", "")])
    return marked(excerpt(sentence, position, load_language("pl").joined))


def test_the_verb_group_is_bold_in_running_text():
    words = ["Wczoraj", ",", "„", "bał", "em", "”", "go", "się", "."]
    assert polish_excerpt(words, 4, [4, 5, 8]) == "Wczoraj, „*bałem*” go *się*."


def test_a_very_long_sentence_is_cut_around_its_verb():
    words = ["będzie", *["a"] * 9000, "pisać", *["b"] * 9998]
    assert polish_excerpt(words, 9002, [1, 9002]) == f"…{' a' * 20} *pisać*{' b' * 20} …"


def test_a_cut_parts_no_clitic_from_its_word():
    words = ["był", "em", *["a"] * 19, "pisać", *["b"] * 19, "był", "em"]
    assert polish_excerpt(words, 22, [22]) == f"…{' a' * 19} *pisać*{' b' * 19} …"


@pytest.mark.parametrize("run", ["polish_run", "english_run"])
def test_an_error_shows_its_verb_and_the_cue_that_pushed_hardest(run, request):
    results = results_of(request.getfixturevalue(run))
    corpus = (results.language.files / "sample.vert").read_text("utf-8").splitlines()
    mistakes, (_, listed) = first_mistakes(results), mistake_parts(results)
    for text, row, pushes in zip(listed.lines, mistakes, cue_pushes(results, mistakes), strict=True):
        bold = " ".join(span.text for span in text.spans[0].spans if isinstance(span, Bold))
        assert corpus[row["line"] - 1].split()[0] in bold
        cue, push = max(pushes, key=lambda each: each[1])
        assert f": {cue}\N{NO-BREAK SPACE}+{push:.3f}" in str(text) or push < 0.001


def test_pushes_add_up_to_the_models_margin_whichever_shard_holds_the_event(tmp_path):
    corpus = write_vertical(tmp_path / "toy.vert", toys(300))
    settings = QUICK | {"training.cues": ["ngrams+superlemma"], "events.shard_events": 10, "analysis.orders": 0}
    run = verbarium.run(corpus, out=tmp_path / "out", settings=settings)
    predicted, results = run.predictions(), results_of(tmp_path / "out")
    wrong = predicted[predicted["outcome"] != predicted["ngrams+superlemma.predicted"]].head(12)
    leads = [sum(push for _, push in pushes) for pushes in cue_pushes(results, first_mistakes(results))]
    assert len(leads) == 12
    assert leads == pytest.approx(list(wrong["ngrams+superlemma.support"]), abs=1e-5)
