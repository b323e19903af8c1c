import os
import re
import subprocess
import sys
from html.parser import HTMLParser
from xml.etree import ElementTree

import pytest

from verbarium.files.location import Location
from verbarium.report.energy import Energy
from verbarium.report.figures import new_figure, render_figure, save_figure
from verbarium.report.page import Bullets, Facts, Heading, Note, Page, Section, Table
from verbarium.report.text import Aside, Bold, Italic, Text, shown

AWKWARD = '"><img src=x> $a_{$ żółć &amp;'


def picture(folder):
    with new_figure() as figure:
        axes = figure.subplots()
        axes.bar([AWKWARD, "b"], [2, 3000])
        axes.set_yscale("log")
    return save_figure(figure, Location.of(folder), "bars", {"name": [AWKWARD]}, AWKWARD, AWKWARD)


def test_a_figure_keeps_text_as_text_and_has_the_same_bytes_each_time(tmp_path):
    picture(tmp_path / "first"), picture(tmp_path / "second")
    for name in ("bars.svg", "bars.pdf", "bars.tsv"):
        assert (tmp_path / "first/figures" / name).read_bytes() == (tmp_path / "second/figures" / name).read_bytes()
    texts = set(ElementTree.parse(tmp_path / "first/figures/bars.svg").getroot().itertext())
    assert {AWKWARD, "1,000"} <= texts and not any("mathdefault" in text for text in texts)


@pytest.mark.parametrize("word", ["żółć", "писать"])
def test_a_figures_pdf_embeds_truetype_with_every_letter(word, caplog):
    with new_figure() as figure:
        figure.subplots().set_title(word)
    pdf = render_figure(figure, "word", "", "")[0]["pdf"]
    assert b"/FontFile2" in pdf and b"/Type3" not in pdf
    assert set(re.findall(rb"/BaseFont /\w+\+(\w+)", pdf)) == {b"DejaVuSans"}
    assert not caplog.records


def test_another_process_writes_the_same_pdf(tmp_path):
    picture(tmp_path / "here")
    code = "import sys; from tests.report.test_page import picture; picture(sys.argv[1])"
    subprocess.run([sys.executable, "-c", code, tmp_path], env=os.environ | {"PYTHONHASHSEED": "5"}, check=True)
    assert (tmp_path / "figures/bars.pdf").read_bytes() == (tmp_path / "here/figures/bars.pdf").read_bytes()


def test_findings_are_parts_and_emphasis_is_no_way_in_for_markup():
    text = Text("a ", Bold("<i>"), Italic("&"), "b", Aside(Italic("</small>")))
    html = Page("Title", ["Plain.", text, Bullets([text]), Note(text), Table({"n": [1]}, text)], []).html()
    assert "<p>Plain.</p>" in html and "<table>" in html
    assert html.count('a <b>&lt;i&gt;</b><i>&amp;</i>b<small class="aside"><i>&lt;/small&gt;</i></small>') == 4


def test_every_part_escapes_its_text_and_the_page_loads_nothing(tmp_path):
    table = Table({AWKWARD: [AWKWARD, "unseen"], "n": [1200, 3]}, AWKWARD, searchable=True, max_rows=1)
    parts = [AWKWARD, Note(AWKWARD), Heading(AWKWARD), Bullets([AWKWARD]), Facts({AWKWARD: AWKWARD}), table]
    html = Page(AWKWARD, [AWKWARD], [Section(AWKWARD, [*parts, picture(tmp_path)])], AWKWARD).html()
    parser, tags, texts = HTMLParser(), [], []
    parser.handle_starttag, parser.handle_data = lambda tag, attributes: tags.append(tag), texts.append
    parser.feed(html)
    assert not {"img", "link", "iframe"} & set(tags) and not re.search(r'href="https?:|@import', html)
    assert sum(AWKWARD in text for text in texts) == 17
    assert "1,200" in texts and "unseen" not in texts and "The first 1 of 2 rows" in html


@pytest.mark.parametrize(
    ("value", "text"), [(None, "–"), (float("nan"), "–"), (0.0, "0.000"), (2e-5, "2e-05"), (1234.5, "1,234.500")]
)
def test_values_are_shown_without_misleading(value, text):
    assert shown(value) == text


def test_electricity_is_labelled_an_estimate_with_its_watts():
    assert Energy(7200, 25).facts().values["Electricity (an estimate)"].startswith("0.05 kWh, assuming 25 W")
