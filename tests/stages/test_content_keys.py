"""An event's place in the study follows from its own sentence, and boilerplate does not take the study over."""

import random
from collections import Counter

import pandas as pd
import pytest

import verbarium
from tests.toy_corpus import PAIRS, QUICK, Toy, contents, sentence_lines, toys, write_vertical
from verbarium.cues import sampling
from verbarium.cues.events import PARTS

SETTINGS = QUICK | {"training.cues": "ngrams,ngrams+superlemma", "analysis.orders": 0}
SENTENCES = list({tuple(toy.lines()): toy for toy in toys(2000)}.values())
BANNER = Toy(["Serwis", "ciasteczka"], 1, PAIRS[0], True)


def study(folder, *files, until="train", per_document=25, **settings):
    for at, sentences in enumerate(files):
        write_vertical(folder / "corpus" / f"{at}.vert", sentences, per_document)
    chosen = SETTINGS | {name.replace("__", "."): value for name, value in settings.items()}
    return verbarium.run(folder / "corpus", out=folder / "out", settings=chosen, until=until)


def placed(run, sentences):
    """For each sentence of a corpus in one file, its event's part and key."""
    return {
        tuple(sentences[number - 1].lines()): (part, int(key))
        for part in PARTS
        for batch in run.events.batches(part)
        for number, key in zip(batch.sentence, batch.key, strict=True)
    }


def scores(run):
    return {name: run.table(name).to_csv() for name in run.table_names if name in ("results", "models", "top_cues")}


@pytest.fixture(scope="module")
def plain(tmp_path_factory):
    return study(tmp_path_factory.mktemp("plain"), SENTENCES)


def test_an_edit_elsewhere_or_a_context_setting_leaves_an_event_where_it_was(plain, tmp_path):
    edited = [BANNER, *SENTENCES[:700], *SENTENCES[720:]]
    run = study(
        tmp_path, edited, until="events", context__lowercase=True, context__letters_only=True, context__max_words=3
    )
    before, after = placed(plain, SENTENCES), placed(run, edited)
    del after[tuple(BANNER.lines())]
    assert len(after) == len(SENTENCES) - 20
    assert after.items() <= before.items()


def test_predictions_of_two_runs_join_by_key(plain, tmp_path):
    run = study(tmp_path, SENTENCES[100:])
    both = run.predictions().merge(plain.predictions(), on="key", validate="1:1")
    assert len(both) == len(run.predictions())
    assert (both.sentence_y - both.sentence_x == 100).all()


def test_a_sample_is_the_smallest_keys_however_many_partitions_find_them(plain, tmp_path, monkeypatch):
    monkeypatch.setattr(sampling, "VERBS_IN_A_PARTITION", 300)
    run = study(tmp_path, SENTENCES * 2, until="events", events__sample=777)
    smallest = sorted(placed(plain, SENTENCES).values(), key=lambda place: place[1])[:777]
    assert sorted(placed(run, SENTENCES * 2).values()) == sorted(smallest)
    assert run.counts["events_left_out"] == {"repeated sentence": len(SENTENCES), "not sampled": len(SENTENCES) - 777}


@pytest.mark.parametrize("repeats", ["once", "all"])
def test_other_files_in_another_order_give_the_same_results(tmp_path, repeats):
    """Two copies of one sentence are tagged differently, so the one that counts must not be the first met."""
    homographs = [Toy(["dom"], 0, ("kazać", "kazać"), perfective) for perfective in (False, True)]
    sentences = [homographs[0], *SENTENCES[:1898], *[BANNER] * 100, homographs[1]]
    (tmp_path / "pairs.tsv").write_text(
        "imperfective\tperfective\n" + "".join(f"{a}\t{b}\n" for a, b in [*PAIRS, ("kazać", "kazać")]), "utf-8"
    )
    settings = {
        "events__repeats": repeats,
        "training__designs": "all,balanced",
        "verbs__check": False,
        "verbs__pairs": str(tmp_path / "pairs.tsv"),
    }
    one = study(tmp_path / "one", sentences, **settings)
    study(tmp_path / "cut", sentences[1500:], sentences[500:1500], sentences[:500], **settings)
    assert one.counts["repeats"] == 100
    assert contents(tmp_path / "cut/out", "tables", "weights") == contents(tmp_path / "one/out", "tables", "weights")


def test_a_banner_counts_once_and_is_reported(tmp_path):
    once = study(tmp_path / "once", SENTENCES, [BANNER])
    often = study(tmp_path / "often", SENTENCES, [BANNER] * 3000 + SENTENCES[:1] * 4, until="report")
    assert scores(often) == scores(once)
    assert often.table("labels")["count"].sum() == len(SENTENCES) + 3004
    repeated = often.table("repeated_sentences")
    assert (repeated.copies.tolist(), repeated.text[0]) == ([3000, 5], "Serwis zrobił ciasteczka.")
    page = (tmp_path / "often/out/report.html").read_text("utf-8")
    assert "Serwis zrobił ciasteczka." in page
    assert f"{3003 / (len(SENTENCES) + 3004):.1%}" in page


def test_sentences_that_differ_only_in_case_a_number_or_a_mark_are_no_copies(tmp_path):
    variants = [BANNER._replace(context=words) for words in (["a", "b"], ["A", "b"], ["a", "b", "1"], ["a", "b", "!"])]
    assert study(tmp_path, variants, until="count").counts["events"] == 4


@pytest.mark.parametrize("repeats", ["once", "all"])
def test_a_long_footer_neither_diverges_nor_overshoots(tmp_path, repeats):
    rng = random.Random(0)
    rows = [
        line.split("\t")
        for toy in toys(80)
        for line in toy._replace(
            context=[f"s{'abcdefgh'[rng.randrange(8)] * rng.randint(1, 9)}" for _ in range(8)], place=4
        ).lines()[1:-2]
    ]
    footer = sentence_lines((word, lemma, tag) for word, lemma, _, tag, _ in rows)
    (tmp_path / "corpus").mkdir()
    (tmp_path / "corpus/footer.vert").write_text("\n".join(footer * 12), "utf-8")
    run = study(tmp_path, SENTENCES, events__repeats=repeats, events__test=0.01)
    assert run.counts["cut_contexts"] == 80 * (12 if repeats == "all" else 1)
    assert run.table("models").train_overshooting.sum() == 0


def test_a_sentence_of_many_verbs_takes_space_in_step_with_its_length(tmp_path):
    (tmp_path / "corpus").mkdir()
    (tmp_path / "corpus/list.vert").write_text(
        "\n".join(sentence_lines([("pisał", "pisać", "praet:sg:m1:imperf")] * 19_000)), "utf-8"
    )
    assert study(tmp_path, until="count", events__test=1e-9).counts["training_context_words"] == 19_000 * 50


@pytest.mark.parametrize(("limit", "is_listed"), [(0.5, False), (1, True)])
def test_the_hero_of_one_document_is_no_top_cue(tmp_path, limit, is_listed):
    sentences = [
        toy._replace(context=[*toy.context, "Wokulski"]) if at < 200 and toy.perfective else toy
        for at, toy in enumerate(SENTENCES)
    ]
    run = study(tmp_path, sentences, per_document=200, analysis__max_document_share=limit)
    top = run.table("top_cues").query("cues == 'ngrams' and outcome == 'perfective' and ranked_by == 'support'")
    assert (top.cue.iloc[0] == "Wokulski") == ("Wokulski" in set(top.cue)) == is_listed
    training = [number - 1 for batch in run.events.batches("train") for number in batch.sentence]
    by_document = Counter(at // 200 for at in training if "nagle" in sentences[at].context)
    row = run.events.cues.to_pandas().set_index("name").loc["nagle"]
    assert (row.documents, row.top_document_share) == (
        len(by_document),
        max(by_document.values()) / by_document.total(),
    )


def test_on_real_text_one_more_sentence_moves_no_score(shared, tmp_path):
    corpus, settings = (
        shared / "corpora" / "eltec-pol.vert.xz",
        {"training.designs": "all", "storage.store": str(tmp_path / "store")},
    )
    before = verbarium.run(corpus, out=tmp_path / "before", settings=settings, until="train")
    after = verbarium.run(
        [corpus, write_vertical(tmp_path / "more.vert", [BANNER])],
        out=tmp_path / "after",
        settings=settings,
        until="train",
    )
    assert after.counts["events"] == before.counts["events"] + 1
    old, new = (pd.concat([run.table("results"), run.table("baselines")]) for run in (before, after))
    assert (
        old[["precision", "recall", "f1", "accuracy"]] - new[["precision", "recall", "f1", "accuracy"]]
    ).abs().max().max() <= 0.002
    added = before.table("contributions").query("design == 'all' and kind == 'ngrams' and cues != 'ngrams'")
    assert list(added.verdict) == ["depends on training length", "higher", "higher"]
