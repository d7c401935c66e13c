"""The page as a whole: where it runs, what it may reach, and how it can be worked."""

import functools
import http.server
import threading

import pytest
from pages import proven
from playwright.sync_api import expect

from bench.page_driver import PAGE

pytestmark = pytest.mark.page

UNNAMED = """[...document.querySelectorAll("input, select, textarea, button")]
    .filter((own) => own.checkVisibility() && !own.ariaLabel && !own.labels.length)
    .filter((own) => !own.matches("button") || !own.textContent).map((own) => own.outerHTML)"""


@pytest.fixture
def host():
    asked = []

    class Handler(http.server.SimpleHTTPRequestHandler):
        def log_message(self, *_):
            asked.append(self.path)

    handler = functools.partial(Handler, directory=PAGE.parent)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever).start()
        yield f"http://127.0.0.1:{server.server_port}/", asked
        server.shutdown()


def test_it_is_one_file_of_at_most_3_mb():
    assert list(PAGE.parent.iterdir()) == [PAGE]
    assert PAGE.stat().st_size <= 3_000_000


def test_a_static_host_is_asked_for_the_page_alone(visit, host):
    address, asked = host
    page = visit(address)
    page.get_by_text("A squad").click()
    assert proven(page) == "860"
    page.get_by_role("link", name="Learn").click()
    expect(page.locator("#puzzle-answer")).to_have_text("Answer: 12")
    page.get_by_role("button", name="About").click()
    expect(page.locator("#licences")).to_contain_text("== Expat ==")
    assert asked == ["/"]


def test_the_browser_refuses_a_request_from_the_page(browser, host):
    address, asked = host
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(address)
        assert page.evaluate("fetch('/data').then(() => 'sent', () => 'refused')") == "refused"
    assert asked == ["/"]


def test_the_keyboard_alone_reaches_a_plan_and_a_reason(visit):
    page = visit()

    def tab_to(selector):
        for _ in range(40):
            page.keyboard.press("Tab")
            if page.locator(f"{selector}:focus").count():
                return
        pytest.fail(f"Tab never reaches {selector}")

    tab_to(".example")
    page.keyboard.press("Enter")
    assert proven(page) == "860"
    tab_to("[role=tab]")
    page.keyboard.press("ArrowRight")
    expect(page.locator("#others li")).to_have_count(5)
    tab_to("#sheet")
    for key in ("ArrowDown", "ArrowDown", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#why")).to_contain_text("Bielik is in the plan")
    tab_to("#sheet select")
    page.keyboard.press("ArrowRight")
    expect(page.get_by_label("Role of club")).to_be_focused()


@pytest.mark.parametrize("width", [340, 800, 1200])
def test_nothing_is_wider_than_the_window_and_every_control_has_a_name(visit, width):
    page = visit(viewport={"width": width, "height": 700})

    def look():
        page.evaluate("for (const own of document.querySelectorAll('details')) own.open = true")
        assert page.evaluate("document.documentElement.scrollWidth") <= width
        assert page.evaluate(UNNAMED) == []

    look()
    page.get_by_text("A roadmap").click()
    assert proven(page) == "170000"
    look()
    page.get_by_role("link", name="Learn").click()
    expect(page.locator("#puzzle-answer")).to_have_text("Answer: 12")
    look()
