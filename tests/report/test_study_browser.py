import re
import shutil
import time
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest

import verbarium
from tests.toy_corpus import QUICK, toys, write_vertical
from verbarium.report.figures import new_figure, render_figure
from verbarium.report.page import Page, Section, Table

sync_api = pytest.importorskip("playwright.sync_api")

MARKUP = ["<script>window.ran=1</script>", "<img/src=x/onerror=window.ran=1>", "</svg></td>$\\frac$"]
OFFLINE = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
CUT_TABLES = """[...document.querySelectorAll("table")]
    .filter((table) => table.parentNode.scrollWidth > table.parentNode.clientWidth)
    .map((table) => table.rows[0].textContent)"""
FIGURE_TEXTS = """[...document.querySelectorAll("svg text")].filter((text) => text.checkVisibility()).map((text) => {
    const { a, b } = text.getScreenCTM();
    const box = text.getBoundingClientRect(), frame = text.ownerSVGElement.getBoundingClientRect();
    const beyond = [frame.left - box.left, box.right - frame.right, frame.top - box.top, box.bottom - frame.bottom];
    const pixels = parseFloat(getComputedStyle(text).fontSize) * Math.hypot(a, b);
    return { text: text.textContent, pixels, clipped: Math.max(...beyond) > 2 };
})"""
TABLE_STATE = """((figure) => ({
    boxes: [...figure.querySelectorAll("input, output")].map((box) => box.value),
    sorting: [...figure.querySelectorAll("th")].map((header) => header.ariaSort),
    rows: [...figure.querySelectorAll("tbody tr:not([hidden])")].map((row) => row.textContent),
}))(document.querySelector("figure:has([name=minimum])"))"""


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if not chromium:
        pytest.skip("chromium is not on PATH")
    with sync_api.sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=chromium, args=OFFLINE, ignore_default_args=["--disable-back-forward-cache"]
        )


@pytest.fixture
def page(browser):
    page = browser.new_page(viewport={"width": 360, "height": 740}, offline=True)
    faults = []
    page.on("pageerror", faults.append)
    yield page
    page.close()
    assert faults == []


@pytest.fixture
def served(polish_run):
    """The report's address as a file, and on a server. Only the second is kept in the back-forward cache."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=polish_run)) as server:
        Thread(target=server.serve_forever, args=[0.01]).start()
        yield (polish_run / "report.html").as_uri(), f"http://127.0.0.1:{server.server_port}/report.html"
        server.shutdown()


def opened(page, folder, part):
    Page("Title", [part], [], alphabet="pl").write(folder / "page.html")
    page.goto((folder / "page.html").as_uri())
    return page.locator("figure")


def table_with(page, header):
    return page.locator("figure", has=page.locator("th", has_text=header)).first


def column(table, name):
    place = table.locator("th").all_text_contents().index(name) + 1
    return table.locator(f"tbody td:nth-child({place}):visible").all_text_contents()


def sorting(table):
    return table.locator("[aria-sort]").evaluate_all("all => all.map((th) => [th.textContent, th.ariaSort])")


def awaited(devtools, expression):
    deadline = time.monotonic() + 30
    while time.monotonic() < deadline:
        with suppress(sync_api.Error):
            answer = devtools.send("Runtime.evaluate", {"expression": expression, "returnByValue": True})
            if value := answer["result"].get("value"):
                return value
        time.sleep(0.05)
    return None


def on_paper(page):
    """As the browser lays the page out between the margins of A4."""
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    page.emulate_media(media="print")
    page.set_viewport_size({"width": 681, "height": 1000})


def overflows(page):
    return page.evaluate("document.documentElement.scrollWidth > innerWidth")


def test_the_search_finds_a_pair_however_it_is_typed(page, polish_run):
    page.goto((polish_run / "report.html").as_uri())
    pairs, bias = table_with(page, "Past bias"), verbarium.Run(polish_run).table("bias").set_index("superlemma")
    counts = [str(int(bias.loc["NAPISAĆ#PISAĆ", aspect])) for aspect in ("imperfective", "perfective")]
    names = ("Imperfective", "Perfective", "Imperfective tokens", "Perfective tokens")
    for query in (
        "pisać/napisać",
        "napisać pisać",
        "pisac - napisac",
        "PISAĆ#NAPISAĆ",
        "pisać, napisać",
        "pisac-napis",
    ):
        pairs.get_by_role("searchbox").fill(query)
        assert [cell for name in names for cell in column(pairs, name)] == ["pisać", "napisać", *counts], query
    missed = pairs.evaluate(
        """(figure, names) => names.filter((name) => {
            const box = figure.querySelector("input");
            box.value = name;
            box.dispatchEvent(new Event("input"));
            return !figure.querySelector("tbody tr:not([hidden])");
        })""",
        list(bias.index),
    )
    assert missed == []
    pairs.get_by_role("searchbox").fill("")
    assert len(column(pairs, "Bias")) == len(bias)


def test_the_search_finds_cues_and_numbers(page, tmp_path):
    cues = {"Cue": ["nie#ma", "niemal", "mama#nie", "+"], "Weight": [0.5, -0.25, 0.25, 5.0], "n": [1200, 1, 2, 200]}
    table = opened(page, tmp_path, Table(cues, searchable=True))
    expected = {"nie#ma": ["nie#ma"], "nie ma": ["nie#ma"], "ni ma": cues["Cue"][:3], "0.5": ["nie#ma"], "+": ["+"]}
    expected |= {"−0.25": ["niemal"], "1200": ["nie#ma"], "1,200": ["nie#ma"], "tak": []}
    for query, rows in expected.items():
        table.get_by_role("searchbox").fill(query)
        assert column(table, "Cue") == rows, query


@pytest.mark.parametrize(
    ("ordered", "missing"),
    [
        (["cenić", "czytać", "ćwiczyć", "lżyć", "łapać", "zżyć", "żąć"], ["–"]),
        (["−12", "−2", "3e-05", "9", "10", "1,200"], ["–", ""]),
        (["0.0%", "<0.1%", "0.1%", "9.5%", "10.0%", "99.9%", ">99.9%"], []),
        (["−0.2 [−0.3, 0.1]", "−0.1 [−0.9, 0.1]", "0.09 [0.01, 0.8]", "+0.1 [0.0, 0.2]", "0.812"], ["too few"]),
    ],
)
def test_a_header_sorts_both_ways_by_mouse_and_by_keyboard(page, tmp_path, ordered, missing):
    cells = [*ordered[1::2], *missing, *ordered[::2]]
    table = opened(page, tmp_path, Table({"Value": cells, "Row": range(len(cells))}))
    table.get_by_role("button", name="Row").click()
    table.get_by_role("button", name="Value").click()
    assert (column(table, "Value"), sorting(table)) == (ordered + missing, [["Value", "ascending"]])
    page.keyboard.press("Enter")
    assert (column(table, "Value"), sorting(table)) == (ordered[::-1] + missing, [["Value", "descending"]])


def test_a_table_whose_order_is_its_meaning_does_not_sort(page, tmp_path):
    table = opened(page, tmp_path, Table({"Step": ["b", "c", "a"]}, sortable=False))
    table.locator("th").click()
    assert column(table, "Step") == ["b", "c", "a"]


def test_the_minimum_hides_rare_rows_along_with_the_search(page, tmp_path):
    verbs = {"Verb": ["brać", "dać", "być", "bić"], "Tokens": [1200, 50, 20, 19]}
    table = opened(page, tmp_path, Table(verbs, searchable=True, minimum_of="Tokens"))
    table.get_by_label("Minimum tokens").fill("20")
    assert column(table, "Verb") == ["brać", "dać", "być"]
    table.get_by_role("searchbox").fill("b")
    assert (column(table, "Verb"), table.locator("output").inner_text()) == (["brać", "być"], "2 of 4 rows")


@pytest.mark.parametrize("cached", [False, True])
def test_going_back_from_a_figure_finds_the_table_as_it_was_left(browser, served, cached):
    with browser.new_page() as page:
        page.goto(served[cached])
        pairs = table_with(page, "Past bias")
        pairs.get_by_role("searchbox").fill("ac")
        pairs.get_by_label("Minimum tokens").fill("3")
        pairs.get_by_role("button", name="Bias", exact=True).click()
        left = page.evaluate(TABLE_STATE)
        assert 0 < len(left["rows"]) < pairs.locator("tbody tr").count()
        page.get_by_role("link", name="Methods").click()
        page.evaluate("window.isTheSamePage = true")
        page.get_by_role("link", name="SVG").first.click()
        page.wait_for_url("**/*.svg")
        # Playwright loses track of a page that comes out of the cache.
        devtools = page.context.new_cdp_session(page)
        history = devtools.send("Page.getNavigationHistory")
        devtools.send("Page.navigateToHistoryEntry", {"entryId": history["entries"][-2]["id"]})
        ready = f"document.readyState === 'complete' && document.body && [!!window.isTheSamePage, {TABLE_STATE}]"
        assert awaited(devtools, ready) == [cached, left]


@pytest.mark.parametrize("run", ["polish_run", "english_run"])
def test_the_page_fits_a_phone_and_loads_nothing_else(page, run, request):
    address = (request.getfixturevalue(run) / "report.html").as_uri()
    requested = []
    page.on("request", lambda sent: requested.append(sent.url))
    page.goto(address)
    assert requested == [address]
    assert not overflows(page) and page.evaluate(CUT_TABLES) == []
    texts = page.evaluate(FIGURE_TEXTS)
    assert len(texts) > 100
    assert [text for text in texts if text["pixels"] < 10 or text["clipped"]] == []
    assert page.locator(".picture").first.evaluate("box => box.scrollWidth === box.clientWidth")


def test_a_wide_table_is_refitted_when_the_window_narrows_and_keeps_its_names(page, tmp_path):
    interval = "0.812\N{NO-BREAK SPACE}[0.801,\N{NO-BREAK SPACE}0.820]"
    row = {
        "Design": "past_equiprobable",
        "Once": interval,
        "Tenfold": interval,
        "Verdict": "depends on training length",
    }
    page.set_viewport_size({"width": 1280, "height": 740})
    table = opened(page, tmp_path, Table({name: [cell] * 2 for name, cell in row.items()}))
    cell = table.locator("td").last
    assert cell.evaluate("cell => getComputedStyle(cell).display") == "table-cell"
    page.set_viewport_size({"width": 320, "height": 740})
    page.wait_for_function(f"innerWidth === 320 && {CUT_TABLES}.length === 0", timeout=10_000)
    assert cell.evaluate("cell => getComputedStyle(cell, '::before').content") == '"Verdict"'


def test_a_figure_that_cannot_be_narrowed_scrolls_and_stays_legible(page, tmp_path):
    with new_figure() as figure:
        figure.colorbar(figure.subplots().pcolormesh([[1, 2]]))
    opened(page, tmp_path, render_figure(figure, "map", "", "")[1])
    assert min(text["pixels"] for text in page.evaluate(FIGURE_TEXTS)) >= 10 and not overflows(page)


def test_the_study_prints_on_a_few_pages_with_a_table_that_was_filtered(page, polish_run):
    page.goto((polish_run / "report.html").as_uri())
    assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format="A4"))) <= 12
    pairs, cues = table_with(page, "Past bias"), table_with(page, "Rank")
    pairs.get_by_role("searchbox").fill("pisać/napisać")
    on_paper(page)
    assert pairs.get_by_role("cell", name="napisać").is_visible() and not cues.locator("table").is_visible()
    printed = page.locator("main").inner_text()
    assert all(words in printed for words in ("Findings", "Figure 1.", "Rescorla-Wagner", "The page on screen has"))
    assert not overflows(page) and page.evaluate(CUT_TABLES) == []


def test_paper_cuts_no_table_and_takes_an_excerpt_from_a_section_that_it_leaves_out(page, tmp_path):
    wide = Table({f"Measurement{at}": [1, 2] for at in range(20)})
    verbs = Table({"Verb": ["brać", "dać"]}, searchable=True)
    sections = [Section("Kept", [wide]), Section("Searched", ["Remark.", verbs], False), Section("Other", ["x"], False)]
    Page("Title", [], sections).write(tmp_path / "page.html")
    page.set_viewport_size({"width": 4000, "height": 740})
    page.goto((tmp_path / "page.html").as_uri())
    page.get_by_role("searchbox").fill("dać")
    on_paper(page)
    assert page.locator("h2:visible").all_inner_texts() == ["Kept", "Searched"]
    printed = page.locator("main").inner_text()
    assert "sections: Searched; Other." in printed and "dać" in printed and not re.search("brać|Remark", printed)
    assert page.evaluate(CUT_TABLES) == []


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
