import pytest

from verbarium.languages.base import Use
from verbarium.languages.polish.lexicon import bundled_pairs
from verbarium.report.study.pairs import verbs_by_aspect


@pytest.mark.parametrize(
    ("superlemma", "imperfective", "perfective"),
    [
        ("NAPISAĆ#PISAĆ", "pisać", "napisać"),
        ("BARWIĆ#ZABARWIAĆ#ZABARWIĆ", "barwić, zabarwiać", "zabarwić"),
        ("BUDZIĆ SIĘ#OBUDZIĆ SIĘ#ZBUDZIĆ SIĘ", "budzić się", "obudzić się, zbudzić się"),
    ],
)
def test_each_verb_stands_under_its_aspect_even_if_the_corpus_lacks_it(superlemma, imperfective, perfective):
    verbs = verbs_by_aspect(superlemma, bundled_pairs().superlemmas, {})
    assert verbs == {"Imperfective": imperfective, "Perfective": perfective, "Aspect unknown": None}


def test_the_corpus_decides_where_the_list_gives_no_order():
    listed = {Use(verb, False, perfective): "A#B#C" for verb in "abc" for perfective in (False, True)}
    attested = dict.fromkeys([Use("b", True, False), Use("b", False, True), Use("a", False, True)], "A#B#C")
    verbs = verbs_by_aspect("A#B#C", listed, attested)
    assert verbs == {"Imperfective": "b", "Perfective": "a, b", "Aspect unknown": "c"}
