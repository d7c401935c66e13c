"""Works the page in Chromium as a user would, for its tests and its benchmark."""

import shlex
import shutil
from pathlib import Path

from playwright.sync_api import Browser, Locator, Page, Playwright, ViewportSize

PAGE = Path(__file__).resolve().parents[1] / "build/web/index.html"
OFFLINE = ["--disable-background-networking", "--disable-component-update", "--no-pings"]
DESKTOP: ViewportSize = {"width": 1440, "height": 860}
FIELDS_OF_FLAGS = {"rule": "rules", "group-limit": "group_limits"}


def launch(playwright: Playwright) -> Browser:
    chromium = shutil.which("chromium")
    assert chromium, "install Debian's chromium, as ./run test does"
    return playwright.chromium.launch(executable_path=chromium, args=OFFLINE)


def wait_until_ready(page: Page) -> float:
    """Returns the seconds from the start of loading."""
    return float(page.locator("body[data-ready]").get_attribute("data-ready") or 0) / 1000


def settled(page: Page, seconds: float = 60) -> Locator:
    """The result, once it answers all that was typed."""
    result = page.locator("#result[aria-busy=false]")
    result.wait_for(timeout=seconds * 1000)
    return result


def open_file(page: Page, path: Path) -> None:
    page.locator("#picker").set_input_files(path)
    page.locator("#file-name", has_text=path.name).wait_for()
    settled(page)


def type_into(page: Page, option: str, text: str) -> None:
    page.locator("#file-name").wait_for()  # Until a table is open, every field is hidden.
    field = page.locator(f"#field-{option}")
    if not field.is_visible():
        page.locator("details", has=field).locator("summary").click()
    if field.get_attribute("type") == "checkbox":
        field.check()
    else:
        field.fill(text)
    field.blur()


def state_decision(page: Page, command_line: str) -> None:
    """Gives the fields and menus what these options of `ration pack` say."""
    words = shlex.split(command_line)
    given: dict[str, list[str]] = {}
    while words:
        flag = words.pop(0).removeprefix("--")
        value = words.pop(0) if words and not words[0].startswith("--") else ""
        given.setdefault(FIELDS_OF_FLAGS.get(flag, flag.replace("-", "_")), []).append(value)
    for title in given.pop("name", []):
        page.get_by_label(f"Role of {title}", exact=True).select_option("name")
    goals = {own: given.pop(own) for own in ("value", "maximize", "minimize") if own in given}
    for option, values in given.items():
        type_into(page, option, "\n".join(values))
    for direction, (measure,) in goals.items():
        page.locator("#direction").select_option(direction.replace("value", "maximize"))
        label = "number of rows chosen" if measure == "count" else f"sum of {measure}"
        page.locator("#field-goal").select_option(
            label=label.replace("sum of distinct", "number of different")
        )
