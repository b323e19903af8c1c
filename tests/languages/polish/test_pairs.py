import pytest

from verbarium.errors import VerbariumError
from verbarium.languages import load_settings
from verbarium.languages.base import Use
from verbarium.languages.conventions import pairs_digest
from verbarium.languages.polish import LANGUAGE


def superlemmas(tagged, sentence, pairs=None, check=True):
    return tagged(
        sentence, settings={"verbs.pairs": pairs and str(pairs), "verbs.check": check}
    ).verbs.superlemma.to_pylist()


def test_our_pairs_serve_only_their_own_aspect(tagged):
    assert superlemmas(tagged, "otrzymały/otrzymać/Lp , otrzymuje/otrzymać/Fi , siedzi/siedzieć/Fi", check=False) == [
        *("OTRZYMAĆ#OTRZYMYWAĆ", "", "")
    ]


def test_a_reflexive_takes_its_own_row_then_the_plain_one(tagged, tmp_path):
    pairs = tmp_path / "pairs.csv"
    pairs.write_text("uczyć,nauczyć\nuczyć się,nauczyć się\nmyć,umyć\nbać,zabać\n", "utf-8")
    assert superlemmas(tagged, "uczy/uczyć/Fi się , uczy/uczyć/Fi , myje/myć/Fi się , boi/bać/Fi się", pairs) == [
        *("NAUCZYĆ SIĘ#UCZYĆ SIĘ", "NAUCZYĆ#UCZYĆ", "MYĆ#UMYĆ", "")
    ]


def test_pairs_that_share_a_verb_merge_and_the_user_is_told(tagged, tmp_path):
    pairs = tmp_path / "pairs.csv"
    pairs.write_text(
        "\ufeffMy pairs\r\nVerb;Partner\r\nNAPISAĆ;pisać\r\n\r\nspisywać;spisać;12\r\npisać;spisać/popisać\r\n", "utf-8"
    )
    merged = "NAPISAĆ#PISAĆ#POPISAĆ#SPISAĆ#SPISYWAĆ"
    assert superlemmas(tagged, "pisze/pisać/Fi , spisuje/spisywać/Fi , robi/robić/Fi", pairs) == [merged, merged, ""]
    (note,) = LANGUAGE.pairs(load_settings({"verbs.pairs": str(pairs)})).notes
    assert merged in note


@pytest.mark.parametrize(
    ("text", "message"),
    [("robić\tzrobić\npisać\n", "line 2"), ("robić\tzrobić\tmyć\n", "line 1"), ("a\tb\n", "has no pairs")],
)
def test_a_faulty_pair_list_is_refused(tagged, tmp_path, text, message):
    (tmp_path / "pairs.tsv").write_text(text, "utf-8")
    with pytest.raises(VerbariumError, match=message):
        superlemmas(tagged, "dom", tmp_path / "pairs.tsv")


def test_the_published_list_leaves_no_superlemma_with_one_member(tagged, shared):
    path = shared / "reference" / "published-pairs.tsv"
    rows = [line.split("\t") for line in path.read_text("utf-8").splitlines()[1:] if "/" not in line]
    sentences = [f"x/{verb.split()[0]}/Fi {verb.partition(' ')[2]}" for row in rows for verb in row]
    found = tagged(*sentences, settings={"verbs.pairs": str(path), "verbs.check": False}).verbs.superlemma.to_pylist()
    assert found[::2] == found[1::2]
    assert all(
        {verb.upper() for verb in row} <= set(name.split("#")) for row, name in zip(rows, found[::2], strict=True)
    )


def test_a_pair_lists_digest_follows_its_content(tmp_path):
    def digest(text):
        (tmp_path / "pairs.tsv").write_text(text, "utf-8")
        return pairs_digest(LANGUAGE.pairs(load_settings({"verbs.pairs": str(tmp_path / "pairs.tsv")})).superlemmas)

    first = digest("robić\tzrobić\nmyć\tumyć")
    assert digest("Umyć,myć\nrobić,zrobić") == first
    assert digest("robić\tumyć\nmyć\tzrobić") != first


def test_second_partners_share_a_superlemma(tagged):
    assert superlemmas(tagged, "pytał/Li , zapytał/Lp , spytał/Lp") == ["PYTAĆ#SPYTAĆ#ZAPYTAĆ#ZAPYTYWAĆ"] * 3


@pytest.mark.parametrize("check", [True, False])
def test_naming_our_own_list_changes_nothing(check):
    named = load_settings({"verbs.pairs": str(LANGUAGE.files / "pairs.tsv"), "verbs.check": check})
    assert LANGUAGE.pairs(named) == LANGUAGE.pairs(load_settings())


@pytest.mark.parametrize(
    ("text", "check"),
    [
        ("Imperfective,Perfective\nrobić,zrobić", False),
        ("dk;ndk;uwagi\nzrobić;robić;częste", False),
        ("zrobić,robić", True),
        ("imperfective,perfective\nzrobić,robić", True),
    ],
)
def test_a_header_or_the_dictionary_gives_each_verb_its_aspect(tmp_path, text, check):
    (tmp_path / "pairs.csv").write_text(text, "utf-8")
    pairs = LANGUAGE.pairs(load_settings({"verbs.pairs": str(tmp_path / "pairs.csv"), "verbs.check": check}))
    assert {use for use in pairs.superlemmas if not use.reflexive} == {
        Use("robić", False, False),
        Use("zrobić", False, True),
    }
