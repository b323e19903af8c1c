import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

from verbarium.config import CorpusSettings
from verbarium.corpus.attributes import split_off_tables
from verbarium.corpus.files import list_files
from verbarium.corpus.head import find_layout
from verbarium.corpus.paragraphs import LONGEST_PASSAGE, boundary, paragraphs, passages, wrap_width
from verbarium.corpus.running_text.typography import with_words_set_free
from verbarium.errors import VerbariumError
from verbarium.languages import load_language

TEXT = "Jan Kowalski prof. czytał książkę i poszedł do domu, bo padało. Czy wróci? — Tak 1920"
WORDS = TEXT.split()
PROSE = st.lists(st.lists(st.sampled_from(WORDS), min_size=1, max_size=60).map(" ".join), min_size=1, max_size=8)


def joined(text, width=None):
    found = paragraphs(text, wrap_width(text) if width is None else width)
    return [" ".join(paragraph.lines) for paragraph in found]


def format_of(tmp_path, text, name="a.txt", **settings):
    (tmp_path / name).write_text(text, "utf-8")
    (file,) = list_files([str(tmp_path / name)])
    return find_layout(file, CorpusSettings(**settings), load_language("pl").tagsets).format


@given(PROSE, st.integers(40, 100), st.sampled_from(["\n", "\r\n"]))
def test_wrapped_paragraphs_are_joined_again(prose, width, newline):
    prose = [" ".join(WORDS[:9] * 40), *prose]
    text = "\n\n".join(textwrap.fill(paragraph, width) for paragraph in prose).replace("\n", newline)
    assert joined(text) == prose


@given(st.lists(st.lists(st.sampled_from(WORDS), max_size=12).map(" ".join), max_size=30), st.sampled_from([0, 30, 60]))
def test_a_cut_never_falls_within_a_paragraph(lines, width):
    data = "\n".join(lines).encode()
    for cut in boundary(width).finditer(data):
        halves = data[: cut.end()].decode(), data[cut.end() :].decode()
        assert joined(halves[0], width) + joined(halves[1], width) == joined(data.decode(), width)


def test_headings_and_lines_that_are_paragraphs_stay_apart():
    lines = [
        "Rozdział I",
        "Jan czytał książkę, bo padało.",
        "— Czy wróci?",
        "Nie wrócił do domu ani tego dnia, ani później.",
    ]
    assert joined("\n".join([*lines, "Koniec"])) == [*lines, "Koniec"]
    body = " ".join(WORDS[:9] * 9)
    assert joined("Rozdział I\n" + textwrap.fill(body, 60)) == ["Rozdział I", body]


@pytest.mark.parametrize("unit", ["Jan czytał. ", "ab ", "a"])
def test_a_long_paragraph_is_cut_and_nothing_is_lost(unit):
    paragraph = unit * LONGEST_PASSAGE * 2
    parts = list(passages(paragraph))
    assert "".join(text for _, text in parts) == paragraph
    assert all(
        len(text) <= LONGEST_PASSAGE and text.endswith(unit) and paragraph.startswith(text, at) for at, text in parts
    )


@pytest.mark.parametrize(
    "text",
    [
        "Tak.",
        "\ufeff\tJan czytał książkę.\r\n\tPotem wyszedł i/lub zasnął.\r\n",
        "Kot śpi.\nPies je.\nJan czyta.\n" * 20,
        "ROZDZIAŁ I\n\nByło <i>ciemno</i>. " + "Jan czytał książkę, a 2 < 3. " * 40,
    ],
)
def test_prose_in_a_txt_file_is_running_text(tmp_path, text):
    assert format_of(tmp_path, text) == "text"


@pytest.mark.parametrize(
    "text",
    [
        "Kot/subst śpi/fin ./interp",
        "The_DT cat_NN sleeps_VBZ ._.",
        "Kot kot subst:sg:nom:m2\nśpi spać fin:sg:ter:imperf\n. . interp",
        "EU NNP B-NP B-ORG\nrejects VBZ B-VP O\nGerman JJ B-NP B-MISC",
        "kot noun kot\nśpi verb spać\n" * 15,
        "Kot\nśpi\nw\ndomu\n.",
        "word,lemma,tag\nKot,kot,subst\nśpi,spać,fin",
        "<html><body><p>Kot śpi w domu.</p></body></html>",
        '{"text": "Kot śpi w domu."}',
        "1\tKot śpi w domu.\n2\tPies je.",
        "@Begin\n*CHI:\tkot śpi .",
    ],
)
def test_tagged_and_marked_up_text_never_is(tmp_path, text):
    with pytest.raises(VerbariumError):
        format_of(tmp_path, text)


def test_the_advice_for_text_under_another_name_works(tmp_path):
    with pytest.raises(VerbariumError, match=r"corpus\.format=text"):
        format_of(tmp_path, "Kot śpi w domu.", "a.story")
    assert format_of(tmp_path, "Kot śpi w domu.", "a.story", format="text") == "text"


def headers(tmp_path, table, name="about.csv", texts=("a.txt", "old/b.txt")):
    for text in texts:
        (tmp_path / text).parent.mkdir(exist_ok=True)
        (tmp_path / text).write_text("Kot śpi.", "utf-8")
    (tmp_path / name).write_text(table, "utf-8")
    files, found = split_off_tables(list_files([str(tmp_path)]), False)
    assert len(files) == len(texts)
    return {file.location.name: header for file, header in found.items()}


def test_a_table_names_files_as_people_do(tmp_path):
    table = (
        'My texts\r\n\r\nYear;Plik;Main author\r\n1900;A;"Prus ""B."""\r\n;;\r\n1910;old\\B.TXT;\r\n1920;gone.txt;x\r\n'
    )
    assert headers(tmp_path, table) == {
        "a.txt": 'year="1900" plik="A" main_author="Prus &quot;B.&quot;"',
        "b.txt": 'year="1910" plik="old\\B.TXT"',
    }


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ("file,year\nc.txt,1", "names none"),
        ("a.txt,1900", "needs a header"),
        ("file,year\na.txt,1\na,2", "lines 2 and 3"),
        ("file,year\nb.txt,1", "fits 2 texts"),
    ],
)
def test_a_faulty_table_is_refused(tmp_path, table, message):
    with pytest.raises(VerbariumError, match=message):
        headers(tmp_path, table, texts=("a.txt", "old/b.txt", "new/b.txt"))


@pytest.mark.parametrize(
    ("line", "mended"),
    [
        ("-Wrócę jutro -rzekł.", "- Wrócę jutro - rzekł."),
        ("napisał[12] i wyszedł¹.", "napisał [12] i wyszedł ¹."),
        ('Rzekł:"Wrócę".Potem spał,jadł i pił!Koniec', 'Rzekł: "Wrócę". Potem spał, jadł i pił! Koniec'),
        ("had _not_ slept, _not at all._", "had not slept, not at all."),
        ("don´t doesn`t", "don't doesn't"),
        ("biało-czerwony, -5, 2,5 m², snake_case, m.in. http://a.pl/b?co=ty,my a_@b.pl", None),
    ],
)
def test_words_are_set_free_of_what_typists_join_to_them(line, mended):
    assert with_words_set_free(line) == (mended or line)


@pytest.mark.parametrize("written_in", ["iso-8859-2", "utf-8"])
def test_text_in_another_encoding_than_the_named_one_is_refused(tmp_path, written_in):
    text = "Właściciel wziął książkę, pomyślał i usiadł. Ksiądz mówił, że wszędzie będzie ślęczał i liczył pieniądze."
    (tmp_path / "a.txt").write_text(text, written_in)
    [file], tagsets = list_files([str(tmp_path)]), load_language("pl").tagsets
    with pytest.raises(VerbariumError, match="garbled words"):
        find_layout(file, CorpusSettings(encoding="cp1250"), tagsets)
    assert find_layout(file, CorpusSettings(encoding=written_in), tagsets).is_running_text
