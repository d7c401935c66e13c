"""What the page shows."""

from pathlib import Path

from harness import ROOT
from playwright.sync_api import expect

from bench.page_driver import settled

SQUAD = ROOT / "examples/squad.csv"
SQUAD_RULES = (
    "--rule 'price <= 35' --rule 'count = 5' --rule 'count <= 2 per club' "
    "--rule 'count = 1 where position = GK'"
)

expect.set_options(timeout=20_000)


def proven(page):
    settled(page)
    assert page.locator("#verdict").inner_text() == "Proven best", settled(page).inner_text()
    return page.locator("#objective").inner_text()


def chosen(page, column=1):
    cells = page.locator(f"#sheet .chosen > :nth-child({column + 1})")
    return [cell.strip() for cell in cells.all_text_contents()]


def row_with(page, text):
    return page.locator("#sheet-body > *", has_text=text)


def download(page, kind):
    with page.expect_download() as started:
        page.get_by_role("button", name=f"Download .{kind}").click()
    saved = Path(started.value.path()).with_name(started.value.suggested_filename)
    started.value.save_as(saved)
    return saved


def open_panel(page, name):
    settled(page)
    page.get_by_role("tab", name=name).click()
    return page.get_by_role("tabpanel", name=name)
