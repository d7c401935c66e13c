"""The page in Chromium: its start, real decisions beside the command line, and a long table."""

import csv
import random
import shlex
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median

from playwright.sync_api import Page, Playwright, sync_playwright

from bench import page_driver as driver
from bench.measuring import SHARED, duration, print_table, ratio, scratch_file, whole_run

SHEETS = SHARED / "data/sheets"
RUNS = 5
ROWS = 100_000
WATCH_FRAMES = """() => {
  window.longestPause = 0;
  let last = performance.now();
  setInterval(() => {
    const now = performance.now();
    window.longestPause = Math.max(window.longestPause, now - last);
    last = now;
  }, 4);
}"""


@contextmanager
def new_browser(playwright: Playwright) -> Iterator[Page]:
    """The page, in a process that has compiled nothing yet."""
    with driver.launch(playwright) as browser:
        page = browser.new_page(viewport=driver.DESKTOP)
        page.wait_for_timeout(1000)  # For the browser's own start to end.
        page.goto(driver.PAGE.as_uri())
        driver.wait_until_ready(page)
        page.wait_for_timeout(1000)  # As while a user looks for their file.
        yield page


def seconds_shown(page: Page) -> float:
    return float(driver.settled(page).get_attribute("data-seconds") or "nan")


def compare(playwright: Playwright, job: dict[str, str], starts: list[float]) -> list[str]:
    sheet = SHEETS / job["file"]
    native, first, again = [], [], []
    for _ in range(RUNS):
        native.append(whole_run("pack", sheet, *shlex.split(job["options"])).seconds)
        with new_browser(playwright) as page:
            starts.append(driver.wait_until_ready(page))
            driver.open_file(page, sheet)
            # A mistake keeps the page from solving, and so from warming up, before all is stated.
            driver.type_into(page, "time_limit", "?")
            driver.state_decision(page, job["options"])
            driver.type_into(page, "time_limit", "")
            first.append(seconds_shown(page))
            assert page.locator("#verdict").inner_text() == "Proven best"
            assert float(page.locator("#objective").inner_text()) == float(job["best"])
            page.locator("#solve").click()
            again.append(seconds_shown(page))
    times = [median(own) for own in (native, first, again)]
    return [job["job"], job["best"], *map(duration, times), ratio(times[1] / times[0])]


def long_table() -> Path:
    dice = random.Random(1)
    lines = ["name,value,cost,hours,team,city"]
    for row in range(ROWS):
        amounts = f"{dice.uniform(1, 500):.2f},{dice.uniform(1, 99):.2f},{dice.randint(1, 40)}"
        lines.append(f"row {row},{amounts},t{row % 12},city {dice.randrange(5000)}")
    return scratch_file("long.csv", "\n".join(lines))


def pauses(page: Page) -> Iterator[list[str]]:
    def solve() -> None:
        driver.state_decision(page, "--rule 'cost <= 500000' --rule 'hours <= 200000'")
        driver.settled(page)

    def scroll() -> None:
        page.locator("#sheet").hover()
        for _ in range(20):
            page.mouse.wheel(0, 150_000)

    def complete() -> None:
        page.locator("#field-where").evaluate("field => field.closest('details').open = true")
        page.locator("#field-where").press_sequentially("city = 49")
        page.locator("[role=option]", has_text="city 49").first.wait_for()

    def find() -> None:
        page.locator("#search").fill("city 77")
        page.locator("#sheet-size", has_text=" of ").wait_for()

    def download() -> None:
        with page.expect_download(timeout=120_000):
            page.locator("#download-xlsx").click()

    table = long_table()
    actions: dict[str, Callable[[], None]] = {
        "open": lambda: driver.open_file(page, table),
        "state two rules, and solve": solve,
        "scroll to the end, in 20 steps": scroll,
        "find rows": find,
        "download a workbook": download,
        "type a condition, with completion": complete,
    }
    page.evaluate(WATCH_FRAMES)
    for name, action in actions.items():
        start = page.evaluate("window.longestPause = 0, performance.now()")
        action()
        taken = page.evaluate("performance.now()") - start
        yield [name, duration(taken / 1000), duration(page.evaluate("window.longestPause") / 1000)]


def run() -> None:
    if not driver.PAGE.exists():
        print("Skipped: name this suite, or build the page with ./run web.\n")
        return
    with (SHEETS / "answers.tsv").open(encoding="utf-8") as file:
        jobs = list(csv.DictReader(file, delimiter="\t"))
    starts: list[float] = []
    with sync_playwright() as playwright:
        header = ["decision", "optimum", "native", "page, first", "page, again", "first ÷ native"]
        print_table(header, (compare(playwright, job, starts) for job in jobs))
        size = f"{driver.PAGE.stat().st_size / 1e6:.2f} MB"
        print(f"{size}; ready in {duration(median(starts))}, at worst {duration(max(starts))}.\n")
        with new_browser(playwright) as page:
            print_table([f"with {ROWS:,} rows", "takes", "longest pause"], pauses(page))
