import shutil

import pytest

import verbarium
from tests.toy_corpus import QUICK, toys, write_vertical

sync_api = pytest.importorskip("playwright.sync_api")

MARKUP = ["<script>window.ran=1</script>", "<img/src=x/onerror=window.ran=1>", "</svg></td>$\\frac$"]
OFFLINE = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--host-resolver-rules=MAP * ~NOTFOUND",
]


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if not chromium:
        pytest.skip("chromium is not on PATH")
    with sync_api.sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=OFFLINE)


@pytest.fixture
def page(browser):
    page = browser.new_page(viewport={"width": 360, "height": 740}, offline=True)
    faults = []
    page.on("pageerror", faults.append)
    yield page
    page.close()
    assert faults == []


def overflows(page):
    return page.evaluate("document.documentElement.scrollWidth > innerWidth")


def test_the_search_finds_a_pair_without_its_diacritics(page, polish_run):
    page.goto((polish_run / "report.html").as_uri())
    pairs = page.locator("figure", has=page.locator("th", has_text="Past bias"))
    shown = pairs.locator("tbody tr:not([hidden]) td:first-child")
    every_pair = list(verbarium.Run(polish_run).table("bias")["superlemma"])
    pairs.get_by_role("searchbox").fill("zrobic")
    assert sorted(shown.all_inner_texts()) == sorted(pair for pair in every_pair if "ZROBIĆ" in pair) != []
    pairs.get_by_role("searchbox").fill("")
    assert sorted(shown.all_inner_texts()) == sorted(every_pair)


@pytest.mark.parametrize("run", ["polish_run", "english_run"])
def test_the_page_fits_a_phone_and_loads_nothing_else(page, run, request):
    address = (request.getfixturevalue(run) / "report.html").as_uri()
    requested = []
    page.on("request", lambda sent: requested.append(sent.url))
    page.goto(address)
    assert requested == [address]
    assert not overflows(page)


def test_corpus_text_stays_text(page, tmp_path):
    sentences = [toy._replace(context=[*toy.context, *MARKUP, "w" * 300]) for toy in toys(150)]
    corpus = write_vertical(tmp_path / "<b>toy.vert", sentences, per_document=150)
    corpus.write_text(corpus.read_text("utf-8").replace(' id="<b>toy-0"', ""), "utf-8")
    settings = QUICK | {"training.cues": ["ngrams"], "analysis.tracked_cues": [*MARKUP, "w" * 300]}
    verbarium.run(corpus, out=tmp_path / "out", settings=settings)
    page.goto((tmp_path / "out" / "report.html").as_uri())
    errors = page.locator("section", has=page.locator("h2", has_text="Sample errors")).inner_text()
    legends = " ".join(page.locator("svg text").all_text_contents())
    assert all(text in errors and text in legends for text in MARKUP)
    assert page.locator("header p").inner_text().startswith("<b>toy.vert")
    assert page.evaluate("[window.ran, document.scripts.length, document.images.length]") == [None, 1, 0]
    assert not overflows(page)
