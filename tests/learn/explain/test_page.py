"""Steps through the pages in Chromium."""

import pytest
from harness import CASES, SANITIZED, ration
from playwright.sync_api import expect, sync_playwright

from bench.page_driver import launch

pytestmark = pytest.mark.skipif(SANITIZED, reason="the pages are those of the release build")

PHONE = {"width": 360, "height": 740}
# In pixels as seen, so a drawing's scale counts.
SMALLEST_TEXT = """Math.min(...[...document.querySelectorAll("body *")]
    .filter((node) => node.firstChild?.nodeType === Node.TEXT_NODE && node.checkVisibility())
    .map((node) => parseFloat(getComputedStyle(node).fontSize) * (node.getCTM?.().a ?? 1)))"""


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright, launch(playwright) as launched:
        yield launched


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


def is_within(page, inner, outer):
    """Whether the first match of `inner` lies wholly inside the box of `outer`."""
    small, large = (page.locator(selector).first.bounding_box() for selector in (inner, outer))
    return all(
        large[start] - 1 <= small[start] <= large[start] + large[length] - small[length] + 1
        for start, length in (("x", "width"), ("y", "height"))
    )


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
    page = visit(f"{puzzle}/sample-1", viewport=PHONE)
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_without_scripts_the_walk_through_is_there(visit):
    page = visit("cramming/sample-1", java_script_enabled=False)
    assert not page.locator("#player").is_visible()
    assert page.locator("main h2").last.inner_text() == "Answer: 220"


def test_the_listing_follows_the_steps_and_scrolls_to_them(visit):
    page = visit("dungeon/sample-1", viewport=PHONE)
    page.locator("#slider").fill("11")
    expect(page.locator("#code .now").first).to_have_text("if memo[grown] >= left:")
    assert is_within(page, "#code .now", "#code")


def test_dungeon_marks_the_village_and_its_bit(visit):
    page = visit("dungeon/sample-1")
    page.locator("#slider").fill("11")
    expect(page.locator(".villages .now")).to_have_text(["3", "1", "10"])
    expect(page.locator(".villages .visited")).to_have_text(["4", "2", "10"])
    expect(page.locator("#bits b")).to_have_text(["01000", "00100", "01100"])


@pytest.mark.parametrize("viewport", [PHONE, {"width": 1280, "height": 720}])
def test_a_large_tree_folds_and_loses_no_try(visit, viewport):
    page = visit("dungeon/slow-descending", viewport=viewport)
    for step in (0, 1, 20, 333, 700, 1000):
        page.locator("#slider").fill(str(step))
        boxes = page.locator(".branch:not(.fold)").count()
        folded = sum(map(int, page.locator(".branch .count").all_text_contents()))
        assert boxes < 150 and boxes + folded == 1001
        assert is_within(page, ".branch.now rect", "#stage")
        assert page.evaluate(SMALLEST_TEXT) >= 12


def test_a_round_drops_its_states_rule_by_rule(visit):
    page = visit("cramming/sample-1", "--method", "fast")
    for _ in range(int(page.get_attribute("#slider", "max")) - 1):
        page.keyboard.press("ArrowRight")
        expect(page.locator("#facts dd").last).to_have_text(str(page.locator(".dot.kept").count()))
    assert page.locator(".dot:not(.kept)").count() > 0


@pytest.mark.parametrize("method", ["textbook", "fast"])
@pytest.mark.parametrize("puzzle", ["dungeon", "rain", "cramming"])
def test_nothing_is_tiny_on_a_phone(visit, puzzle, method):
    page = visit(f"{puzzle}/sample-1", "--method", method, viewport=PHONE)
    assert page.evaluate(SMALLEST_TEXT) >= 12


def test_the_players_table_keeps_its_row_labels_on_a_phone(visit):
    page = visit("cramming/sample-1", viewport=PHONE)
    page.locator("#slider").fill("21")
    assert page.locator("#stage").evaluate("stage => stage.scrollLeft") > 0
    assert is_within(page, "td.now", "#stage") and is_within(page, "tbody th span", "#stage")
    expect(page.get_by_text("200 h, 150 pts")).to_be_visible()
    expect(page.locator("#scrolls")).to_be_visible()


def test_only_a_wide_table_says_that_it_scrolls_and_its_first_column_stays(visit):
    page = visit("dungeon/sample-1", viewport=PHONE)
    wide = '.sheet:has-text("bitmask")'
    expect(page.locator(f".hint:has(+ {wide})")).to_be_visible()
    expect(page.locator("main .hint").first).to_be_hidden()
    page.locator(wide).evaluate("sheet => sheet.scrollLeft = 1000")
    assert is_within(page, f"{wide} td", wide)
