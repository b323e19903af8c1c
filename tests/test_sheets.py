import csv
import math
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from verbarium.errors import VerbariumError
from verbarium.files import sheets
from verbarium.files.sheets import Row, read_rows, read_sheet
from verbarium.files.tables import write_tsv


@pytest.fixture
def saved(tmp_path):
    def save(content):
        path = tmp_path / "table.csv"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return save


@pytest.mark.parametrize(
    "text",
    [
        "form\tcount\nżal\t1.5\nból\t20\n",
        "form,count\nżal,1.5\nból,20",
        "Form;COUNT\r\nżal;1,5\r\nból;20\r\n",
        '\ufeffform,count\r"żal","1,5"\rból,20\r',
        "sep=|\nform|count\nżal|1.5\nból|20\n",
        "Verbs, by frequency;;\n;;\nform;count;;\n\nżal;1,5;;\n;;\nból;20;;\n",
        '# it says "so, then\nform , count \n żal , 1.5\n# aside\nból,2e1\n',
        "\tform\tfreq\n1\tżal\t1.5\n2\tból\t20\n",
        "form\tcount\nżal\t1.5\nform\tcount\nból\t20\n",
        "```csv\nform,count\nżal,1.5\nból,20\nTotal,21.5\n```\n",
        unicodedata.normalize("NFD", "form\tcount\nżal\t1.5\nból\t20\n"),
    ],
)
def test_a_table_reads_the_same_however_it_was_saved(saved, text):
    sheet = read_sheet(saved(text), ["form", "count"], {"Freq": "count"})
    assert sheet.text("Form") == ["żal", "ból"]
    assert sheet.numbers("count") == [1.5, 20]


def test_rows_know_the_line_they_start_on(saved):
    assert read_rows(saved('sep=,\n# note\n\na,"b\nc"\nd,,\n')) == [Row(4, ("a", "b\nc")), Row(6, ("d",))]


@pytest.mark.parametrize(
    ("cells", "numbers"),
    [
        (["1,234", "0,5"], [1.234, 0.5]),
        (["1,234", "1,234,567"], [1234, 1234567]),
        (["1.234,5", "1.234"], [1234.5, 1234]),
        (["1 234", "\N{MINUS SIGN}2.5"], [1234, -2.5]),
        (["1.234", "2.5"], [1.234, 2.5]),
    ],
)
def test_a_column_settles_its_decimal_mark(saved, cells, numbers):
    assert read_sheet(saved("a;n\n" + "".join(f"x;{cell}\n" for cell in cells)), ["n"]).numbers("n") == numbers


def test_the_verb_total_is_no_total_row(saved):
    sheet = read_sheet(saved("form,n\nadd,1.234\nrun,2\ntotal,7\n"), ["form"])
    assert sheet.numbers("n") == [1.234, 2, 7]


def test_missing_numbers_are_nan(saved):
    assert all(map(math.isnan, read_sheet(saved("a,n\nx,\ny,NA\n"), ["n"]).numbers("n")))


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("a;n\nx;2\ny;1,234\n", "line 3: '1,234'.*thousands or decimals"),
        ("a;n\nx;2\ny;1.234\n", "line 3: '1.234'.*thousands or decimals"),
        ("a;n\nx;1.5\ny;1,5\n", "line 3: '1,5'.*not a number"),
        ("a;n\nx;inf\n", "line 2: 'inf'.*not a number"),
        ("a;n\nż;1\n".encode("cp1250"), "line 2: not UTF-8"),
        ("a;n\nx;1\n".encode("utf-16"), "not UTF-8"),
        ("Title\na;m\nx;1\n", "line 2: the header lacks n"),
        ("a;n;N\nx;1;2\n", "two columns stand for n"),
        ("a,n\nx,1,5\n", "line 2: 3 cells under a header of 2"),
        ('a,n\n"x,1\ny,2\n', "line 2: .*quotation marks"),
        ("", "is empty"),
    ],
)
def test_a_fault_names_its_place_and_cause(saved, content, message):
    with pytest.raises(VerbariumError, match=f"table.csv.*{message}"):
        read_sheet(saved(content), ["a", "n"]).numbers("n")


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(VerbariumError, match="Cannot read .*absent.csv"):
        read_rows(tmp_path / "absent.csv")


def test_a_file_past_the_limit_is_refused(saved, monkeypatch):
    monkeypatch.setattr(sheets, "MAX_BYTES", 10)
    with pytest.raises(VerbariumError, match="larger than"):
        read_rows(saved("a,b\n" * 3))


def test_our_own_tables_read_back(tmp_path):
    cells = ["=1+1", "-ed", "'=x", "'tis", 'say "a"', "a,b;c", "#ab"]
    write_tsv({"cue": cells, "n": list(range(len(cells)))}, tmp_path / "own.tsv")
    assert read_sheet(tmp_path / "own.tsv", ["cue"]).text("cue") == cells


CELL = st.text('abż",;\t\n', max_size=5).map(lambda text: f"x{text}x")


@given(st.lists(st.tuples(CELL, CELL), max_size=6), st.sampled_from("\t;,"))
def test_what_the_csv_module_writes_reads_back(tmp_path, rows, separator):
    with (tmp_path / "any.csv").open("w", encoding="utf-8", newline="") as sink:
        csv.writer(sink, delimiter=separator).writerows([("a", "b"), *rows])
    assert [row.cells for row in read_sheet(tmp_path / "any.csv", ["a", "b"]).rows] == rows
