import re
from html.parser import HTMLParser
from xml.etree import ElementTree

import pytest

from verbarium.files.location import Location
from verbarium.report.energy import Energy
from verbarium.report.figures import new_figure, save_figure
from verbarium.report.page import Bullets, Facts, Heading, Note, Page, Section, Table, shown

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
