from collections import Counter
from importlib.resources import files

import morfeusz2
import pytest

ASPECTS = {"imperfective": {"imperf"}, "perfective": {"perf"}, "both": {"imperf", "perf"}}
LARGEST_GROUP = 5


def lines_of(name):
    return (files("verbarium.languages.polish") / name).read_text("utf-8").splitlines()


def rows_of(name):
    return [tuple(line.split("\t")) for line in lines_of(name)[2:]]


PAIRS = rows_of("pairs.tsv")
UNPAIRED = rows_of("unpaired.tsv")
PAIRED = [entry for row in PAIRS for entry in zip(row, ("imperfective", "perfective"), strict=True)]


@pytest.fixture(scope="module")
def aspects_of():
    morfeusz = morfeusz2.Morfeusz(generate=False)

    def aspects(verb):
        infinitive = verb.removesuffix(" się")
        return {
            aspect
            for _, _, (_, lemma, tag, _, _) in morfeusz.analyse(infinitive)
            if tag.startswith("inf:") and lemma.split(":")[0] == infinitive
            for aspect in tag.removeprefix("inf:").split(".")
        }

    return aspects


@pytest.fixture(scope="module")
def group_of():
    """Each paired verb's group: the verbs that rows link it to, directly or through others."""
    groups = {}
    for pair in PAIRS:
        group = frozenset(pair).union(*(groups.get(verb, ()) for verb in pair))
        groups |= dict.fromkeys(group, group)
    return groups


@pytest.mark.parametrize(
    ("name", "header"), [("pairs.tsv", "imperfective\tperfective"), ("unpaired.tsv", "verb\taspect")]
)
def test_a_list_is_labelled_headed_and_sorted(name, header):
    comment, first, *_ = lines_of(name)
    assert comment.startswith("#")
    assert "model-labelled" in comment
    assert first == header
    assert rows_of(name) == sorted(rows_of(name))


@pytest.mark.parametrize("entries", [PAIRED, UNPAIRED], ids=["paired", "unpaired"])
def test_morfeusz_knows_each_verb_in_its_aspect(entries, aspects_of):
    assert [(verb, aspect) for verb, aspect in entries if not ASPECTS[aspect] <= aspects_of(verb)] == []


def test_no_row_is_repeated():
    counts = Counter(PAIRS + [verb for verb, _ in UNPAIRED])
    assert [row for row, count in counts.items() if count > 1] == []


def test_no_verb_is_in_both_files():
    assert {verb for verb, _ in PAIRED} & {verb for verb, _ in UNPAIRED} == set()


def test_no_verb_is_in_both_columns():
    assert {imperfective for imperfective, _ in PAIRS} & {perfective for _, perfective in PAIRS} == set()


def test_merged_groups_are_small_and_have_both_aspects(group_of):
    aspect_of = dict(PAIRED)
    for group in set(group_of.values()):
        assert len(group) <= LARGEST_GROUP, sorted(group)
        assert {aspect_of[verb] for verb in group} == {"imperfective", "perfective"}, sorted(group)


def test_both_verbs_of_a_pair_are_reflexive_or_neither():
    assert [pair for pair in PAIRS if pair[0].endswith(" się") != pair[1].endswith(" się")] == []


def test_the_lists_are_large():
    reflexive = sum(imperfective.endswith(" się") for imperfective, _ in PAIRS)
    assert len(PAIRS) - reflexive >= 4000
    assert reflexive >= 1000
    assert len(UNPAIRED) >= 1400


@pytest.mark.parametrize(
    "pair",
    [
        ("robić", "zrobić"),
        ("kupować", "kupić"),
        ("podpisywać", "podpisać"),
        ("brać", "wziąć"),
        ("mówić", "powiedzieć"),
        ("widzieć", "zobaczyć"),
        ("kłaść", "położyć"),
        ("iść", "pójść"),
        ("stawać", "stanąć"),
        ("stawać się", "stać się"),
        ("uśmiechać się", "uśmiechnąć się"),
        ("pytać", "zapytać"),
        ("pytać", "spytać"),
        ("kończyć", "zakończyć"),
        ("widzieć", "ujrzeć"),
        ("znajdywać", "znaleźć"),
        ("budzić się", "zbudzić się"),
    ],
    ids="/".join,
)
def test_textbook_pairs_are_listed(pair):
    assert pair in PAIRS


@pytest.mark.parametrize(
    "pair",
    [
        ("kochać", "pokochać"),
        ("chorować", "zachorować"),
        ("pracować", "popracować"),
        ("polegać", "polec"),
        ("wymagać", "wymóc"),
        ("uważać", "zauważyć"),
        ("rozmawiać", "rozmówić"),
    ],
    ids="/".join,
)
def test_lookalikes_are_not_pairs(pair, group_of):
    imperfective, perfective = pair
    assert perfective not in group_of.get(imperfective, ())


@pytest.mark.parametrize("verb", ["siedzieć", "leżeć", "stać", "mieć", "wiedzieć", "bać się", "dziać się"])
def test_stative_verbs_have_no_partner(verb):
    assert (verb, "imperfective") in UNPAIRED
