import gzip
import lzma

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from verbarium.errors import VerbariumError
from verbarium.files.location import Location
from verbarium.learning import blocks, event_reader
from verbarium.learning.event_files import write_event_file
from verbarium.learning.event_reader import EventReader
from verbarium.learning.rows import Rows

EVENTS = [(["a", "ż#b"], ["x"]), (["a"], ["x", "y"]), (["a"], ["x", "y"])]
NAME = st.text(st.characters(codec="utf-8", exclude_characters="_\t\r\n\0"), max_size=45) | st.sampled_from("abc")
FIELD = st.lists(NAME, min_size=1, max_size=5)


def named(rows, names, order):
    return [[names[code] for code in rows.ids[rows.starts[row] : rows.starts[row + 1]]] for row in order]


def read(folder, content, keep_duplicates=True):
    path = folder / "events.tab"
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    reader = EventReader(keep_duplicates=keep_duplicates)
    return [
        event
        for batch in reader.read([Location.of(path)])
        for order in batch.orders()
        for event in zip(
            named(batch.cues, reader.cues, order), named(batch.outcomes, reader.outcomes, order), strict=True
        )
    ]


@given(st.lists(st.tuples(FIELD, FIELD, st.integers(0, 3))), st.sampled_from(["\n", "\r\n", "\r"]), st.booleans())
def test_reading_equals_plain_splitting(tmp_path, monkeypatch, lines, ending, keep):
    monkeypatch.setattr(blocks, "BLOCK_BYTES", 40)
    monkeypatch.setattr(event_reader, "EVENTS_AT_ONCE", 2)
    rows = ["cues\toutcomes", *(f"{'_'.join(cues)}\t{'_'.join(outcomes)}\t{n}" for cues, outcomes, n in lines)]
    kept = list if keep else lambda names: list(dict.fromkeys(names))
    wanted = [(kept(cues), kept(outcomes)) for cues, outcomes, count in lines for _ in range(count)]
    assert read(tmp_path, ending.join(rows), keep) == wanted


def test_many_and_long_names_stay_apart(tmp_path):
    names = [f"{'x' * (number % 50)}{number}" for number in range(150_000)] + ["y" * 5_000_000]
    assert read(tmp_path, "cues\toutcomes\n" + f"{'_'.join(names)}\tx\n" * 2) == [(names, ["x"])] * 2


@pytest.mark.parametrize(
    "content",
    [
        "cues\toutcomes\na_ż#b\tx\na\tx_y\t2\n",
        "\ufeffCues\tOutcomes\tFrequency\r\na_ż#b\tx\t1\r\n\t\t\r\na\tx_y\t2.0\r\nz\tz\t0\r\n\r\n",
        "a_ż#b\tx\na\tx_y\na\tx_y",
        "\ufeffa_ż#b\tx\t1\na\tx_y\t2e+00\n",
        "My cues and outcomes\t\n\ncues\toutcomes\t\t\na_ż#b\tx\t\t\na\tx_y\t2\t\n",
        "\tfrequency\toutcomes\tcues\n0\t1\tx\ta_ż#b\n1\t2\tx_y\ta\n",
        "cues;outcomes;frequency\na_ż#b;x;1\na;x_y;2\n",
        '"","cues","outcomes"\n"1","a_ż#b","x"\n"2","a","x_y"\n"3","a","x_y"\n',
        '"cues"\t"outcomes"\n"a_ż#b"\t"x"\n"a"\t"x_y"\n"a"\t"x_y"\n',
    ],
)
@pytest.mark.parametrize("pack", [bytes, gzip.compress, lzma.compress])
def test_files_as_people_save_them(tmp_path, content, pack):
    assert read(tmp_path, pack(content.encode())) == EVENTS


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "is empty"),
        ("context\tverb\na\tx\n", "no header"),
        ("cues\toutcomes\tcues\n", "twice"),
        ("cues\toutcomes\na\tx\n".encode("utf-16"), "not UTF-8"),
        ("cues\toutcomes\na\tx\nż\tx\n".encode("cp1250"), "line 3: this is not UTF-8"),
        ("cues\toutcomes\r\n" + "a\tx\r\n\r\n" * 20 + "a x\r\n", "line 42: expected cues"),
        ("cues\toutcomes\na\tx\t1\tmore\n", "line 2: expected cues"),
        ("cues\toutcomes\n" + "a\tx\n" * 20 + "a\0\tx\n", "line 22: a NUL"),
        ("cues\toutcomes\tfrequency\na\tx\t\n", "line 2: the frequency is ''"),
        ('"cues"\t"outcomes"\n"1"\t"a"\t"x"\n', "line 2: the frequency is 'x'"),
        ("cues\toutcomes\n1\ta\t7\n2\tb\t8\n", "row.names"),
        ('cues,outcomes\n"a,x\n', "without quotes"),
        (gzip.compress(b"cues\toutcomes\n" + b"a\tx\n" * 99)[:-9], "cut short"),
        *[(f"cues\toutcomes\na\tx\t{n}\n", f"is '{n}'") for n in ("-1", "1.5", "1.000", "1_000", "9" * 30)],
    ],
)
def test_faults_are_named(tmp_path, monkeypatch, content, message):
    monkeypatch.setattr(blocks, "BLOCK_BYTES", 40)
    with pytest.raises(VerbariumError, match=message):
        read(tmp_path, content)


def test_an_endless_line_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(blocks, "LONGEST_LINE", 1 << 20)
    with pytest.raises(VerbariumError, match="over 1 MB"):
        read(tmp_path, "a_" * (1 << 21))


@pytest.mark.parametrize(
    ("line", "note"), [("\tx", "empty"), ("a \tx", "Spaces"), ('"a_,"\tx', "Quotation"), ("cues\toutcomes", "header")]
)
def test_doubtful_names_are_kept_with_a_warning(tmp_path, caplog, line, note):
    cues, outcome = line.split("\t")
    assert read(tmp_path, f"cues\toutcomes\n{line}\n") == [(cues.split("_"), [outcome])]
    assert note in caplog.text


def test_pyndl_reads_what_is_written(tmp_path):
    io = pytest.importorskip("pyndl.io")
    batch = Rows(np.array([1, 3, 3, 4]), np.array([0, 1, 0, 1])), Rows.singles(np.array([0, 1, 0]))
    for name in ("one.gz", "two.gz"):
        write_event_file(Location.of(tmp_path / name), [batch, batch], ["a#b", "c"], ["x", "y"])
    assert list(io.events_from_file(tmp_path / "one.gz")) == [(["c", "a#b"], ["x"]), ([""], ["y"]), (["c"], ["x"])] * 2
    written = (tmp_path / "one.gz").read_bytes()
    assert written == (tmp_path / "two.gz").read_bytes() and written[4:8] == bytes(4)


def test_a_name_that_pyndl_would_split_is_not_written(tmp_path):
    with pytest.raises(VerbariumError, match="a_b"):
        write_event_file(Location.of(tmp_path / "events.gz"), [], ["a_b"], ["x"])
