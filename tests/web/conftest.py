import pytest
from playwright.sync_api import sync_playwright

from bench import page_driver as driver


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright, driver.launch(playwright) as launched:
        yield launched


@pytest.fixture
def visit(browser):
    """Opens the page. The test fails if a script throws, or if the page asks for any address."""
    problems, contexts = [], []

    def open_page(address="", **settings):
        if "://" not in address:
            address = driver.PAGE.as_uri() + address
        own = ("blob:", "data:", address.partition("#")[0])
        contexts.append(browser.new_context(**{"viewport": driver.DESKTOP, **settings}))
        contexts[-1].on("request", lambda sent: sent.url.startswith(own) or problems.append(sent))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: problems.append(error))
        page.on("dialog", lambda dialog: problems.append(dialog.message) or dialog.dismiss())
        page.on("console", lambda said: "Policy" in said.text and problems.append(said.text))
        page.goto(address)
        driver.wait_until_ready(page)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert problems == []


@pytest.fixture
def decide(visit, tmp_path):
    """Opens a file or a table's text, and states the options of `ration pack`."""

    def solve(table, options="", **settings):
        if isinstance(table, str):
            (tmp_path / "table.csv").write_text(table)
            table = tmp_path / "table.csv"
        page = visit(**settings)
        driver.open_file(page, table)
        driver.state_decision(page, options)
        return page

    return solve
