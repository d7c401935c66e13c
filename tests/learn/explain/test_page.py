"""Steps through the pages in Chromium."""

import shutil

import pytest
from harness import CASES, SANITIZED, ration
from playwright.sync_api import expect, sync_playwright

pytestmark = pytest.mark.skipif(SANITIZED, reason="the pages are those of the release build")

OFFLINE = ["--disable-background-networking", "--disable-component-update", "--no-pings"]


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium")
    assert chromium, "install Debian's chromium, as ./run test does"
    with sync_playwright() as playwright:
        launched = playwright.chromium.launch(executable_path=chromium, args=OFFLINE)
        yield launched
        launched.close()


@pytest.fixture
def visit(browser, tmp_path):
    problems, contexts = [], []

    def open_page(case, *options, **settings):
        path = tmp_path / f"{len(contexts)}.html"
        source = CASES / f"puzzles/{case}.in"
        ration("explain", case.split("/")[0], source, "--html", path, *options)
        contexts.append(browser.new_context(offline=True, **settings))
        page = contexts[-1].new_page()
        page.on("console", lambda message: problems.append(message.text))
        page.on("pageerror", lambda error: problems.append(error))
        page.on("request", lambda sent: sent.url == path.as_uri() or problems.append(sent.url))
        page.goto(path.as_uri())
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert problems == []


def each_frame(page, selector):
    """The texts of `selector` in every frame, reached by the arrow key."""
    seen = []
    for _ in range(int(page.get_attribute("#slider", "max")) + 1):
        seen.append(page.locator(selector).all_text_contents())
        page.keyboard.press("ArrowRight")
    return seen


def test_dungeon_fills_its_memo_and_cuts_by_it(visit):
    page = visit("dungeon/sample-1")
    written = [" ".join(lit) for lit in each_frame(page, "#extra .lit:not(.beaten) > *") if lit]
    assert written == ["00001 0", "00010 2", "00100 4", "00110 0", "01100 1", "01000 3", "10000 1"]
    expect(page.locator("#caption")).to_contain_text("The answer is 20")
    expect(page.locator(".branch.beaten .name")).to_have_text(["3"])
    expect(page.locator(".branch.winning .name")).to_have_text(["2", "3"])


def test_cramming_lights_the_two_cells_that_it_compares(visit):
    page = visit("cramming/sample-1")
    lit = each_frame(page, "td.kept, td.beaten")
    assert lit[1:3] == [["0", "0"], ["0", "0", "40"]]
    assert lit[-5] == ["70", "110", "220"]
    expect(page.locator("td.studied")).to_have_text(["70", "220"])


def test_rain_gauges_follow_the_route(visit):
    page = visit("rain/detour-through-start")
    gauges = each_frame(page, ".gauge b")[-6:-1]
    assert [umbrella for _, umbrella in gauges] == ["0 / 3", "2 / 3", "1 / 3", "0 / 3", "0 / 3"]
    assert {health for health, _ in gauges} == {"1 / 1"}
    expect(page.locator("#caption")).to_contain_text("The answer is 4")


@pytest.mark.parametrize(
    ("case", "answer"),
    [("dungeon/beyond-32-villages", 1429), ("cramming/sample-1", 220), ("rain/sample-2", -1)],
)
def test_the_fast_methods_play_to_their_answers(visit, case, answer):
    page = visit(case, "--method", "fast", "--lang", "ko")
    assert f"정답은 {answer}입니다" in each_frame(page, "#caption")[-1][0]


def test_a_stopped_search_has_a_tab_for_the_fast_method(visit):
    page = visit("dungeon/slow-descending")
    page.keyboard.press("End")
    expect(page.locator("#caption")).to_contain_text("first 1000 of over 2000000")
    page.get_by_role("button", name="the fast method").click()
    page.keyboard.press("End")
    expect(page.locator("#caption")).to_contain_text("965149")


def test_buttons_slider_and_play(visit):
    page = visit("dungeon/sample-1")
    counter = page.locator("#counter")
    page.keyboard.press("Space")
    expect(counter).not_to_have_text("0 / 14")
    page.locator("#slider").fill("7")
    expect(page.locator("#play")).to_have_attribute("aria-pressed", "false")
    page.click("#forward")
    expect(counter).to_have_text("8 / 14")
    page.click("#back")
    page.keyboard.press("ArrowLeft")
    expect(counter).to_have_text("6 / 14")


def test_dark_follows_the_system_and_the_button(visit):
    page = visit("rain/sample-1", color_scheme="dark")
    expect(page.locator("html")).to_have_css("color-scheme", "dark")
    page.click("#theme")
    expect(page.locator("html")).to_have_css("color-scheme", "light")


@pytest.mark.parametrize("puzzle", ["dungeon", "rain", "cramming"])
def test_a_phone_needs_no_sideways_scrolling(visit, puzzle):
    page = visit(f"{puzzle}/sample-1", viewport={"width": 360, "height": 740})
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_without_scripts_the_walk_through_is_there(visit):
    page = visit("cramming/sample-1", java_script_enabled=False)
    assert not page.locator("#player").is_visible()
    assert page.locator("main h2").last.inner_text() == "Answer: 220"
