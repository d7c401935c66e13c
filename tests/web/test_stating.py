"""Bringing a table in, and stating a decision on it."""

import shlex

import openpyxl
import pytest
from harness import CASES, result_of, tsv_rows
from pages import SQUAD, SQUAD_RULES, chosen, download, open_panel, proven, row_with
from playwright.sync_api import expect

from bench.page_driver import open_file, state_decision, wait_until_ready

pytestmark = pytest.mark.page

SEND = """([type, text, name]) => {
  const data = new DataTransfer();
  name ? data.items.add(new File([text], name)) : data.setData("text/plain", text);
  const settings = { bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data };
  document.body.dispatchEvent(new (type === "drop" ? DragEvent : ClipboardEvent)(type, settings));
}"""


@pytest.mark.parametrize(("event", "name"), [("paste", None), ("drop", "three.tsv")])
def test_a_table_is_pasted_or_dropped(visit, event, name):
    page = visit()
    page.evaluate(SEND, [event, "item\tvalue\tcost\na\t40\t50\nb\t70\t100\nc\t150\t200\n", name])
    state_decision(page, "--budget 310")
    assert (proven(page), chosen(page)) == ("220", ["b", "c"])


def test_files_as_people_save_them(visit):
    page = visit()
    for case in tsv_rows(CASES / "sheets/answers.tsv"):
        if not case["expected"].replace(".", "").isdigit():
            continue
        open_file(page, CASES / "sheets" / case["file"])
        state_decision(page, case["options"])
        assert float(proven(page)) == float(case["expected"]), case
        page.get_by_role("button", name="Close", exact=True).click()


def test_columns_are_found_before_any_goal_names_one(decide):
    page = decide("Einkauf;2027\nWare;Nutzen;Preis\nBrot;1,5;2,5\nMilch;2,5;1,5\nEier;3,5;3,5\n")
    expect(page.locator("#sheet-header span")).to_have_text(["Ware", "Nutzen", "Preis"])
    page.get_by_label("Role of Nutzen").select_option("goal")
    page.get_by_label("Role of Preis").select_option("cost")
    state_decision(page, "--budget 4")
    assert (proven(page), chosen(page)) == ("4.0", ["Brot", "Milch"])


def test_a_role_can_be_taken_away_and_given_to_another_column(decide):
    page = decide("name,value,cost,group,kind\na,5,1,g,x\nb,4,1,g,y\nc,1,1,h,y\n", "--budget 3")
    assert proven(page) == "6"
    page.get_by_label("Role of group").select_option("")
    assert proven(page) == "10"
    page.get_by_label("Role of kind").select_option("group")
    assert proven(page) == "9"


def test_a_wrong_rule_is_marked_at_its_place(decide):
    page = decide(SQUAD, "--rule 'price <= 35' --rule '  count ≤ 2 where club = Rover'")
    expect(page.locator("#field-rules-error")).to_have_text(
        'the column "club" has no "Rover"; did you mean "Rovers"?'
    )
    expect(page.locator("#rule-fields mark")).to_have_text("Rover")
    assert page.locator("mark").evaluate("mark => mark.previousSibling.data.endsWith('club = ')")
    assert (chosen(page), page.locator("#objective").count()) == ([], 0)
    page.locator("#field-rules").press("Control+End")
    page.keyboard.type("s")
    assert proven(page) == str(
        result_of("pack", SQUAD, "--rule=price <= 35", "--rule=count <= 2 where club = Rovers")[
            "objective"
        ]
    )
    expect(page.locator("mark, [aria-invalid]")).to_have_count(0)


def test_a_bad_cell_or_file_has_its_place_and_cause(decide, tmp_path):
    page = decide("name,value,cost\na,1,2\nb,many,3\n", "--budget 5")
    expect(page.locator("#details")).to_contain_text('table.csv:3:3: value "many" is not a number')
    expect(row_with(page, "many")).to_be_visible()
    (tmp_path / "old.xls").write_bytes(b"\xd0\xcf\x11\xe0" + bytes(600))
    open_file(page, tmp_path / "old.xls")
    expect(page.locator("#details")).to_contain_text("save it as .xlsx or CSV")
    page.get_by_role("button", name="Go back to it").click()
    expect(page.locator("#field-budget")).to_have_value("5")


def test_columns_and_values_are_completed_from_the_keyboard(decide):
    page = decide("name,value,Home Town\na,1,New York\nb,2,Oslo\nc,3,Newark\n")
    rules = page.locator("#field-rules")
    suggestions = page.locator("#rule-fields [role=option]")
    rules.press_sequentially("count <= 0 where ho")
    expect(suggestions).to_have_text(['"Home Town"'])
    rules.press("Tab")
    rules.press_sequentially("= new")
    expect(suggestions).to_have_text(['"New York"', "Newark"])
    for key in ("ArrowDown", "ArrowDown", "Enter"):
        rules.press(key)
    expect(rules).to_have_value('count <= 0 where "Home Town" = Newark')
    assert proven(page) == "3"


def test_menus_build_a_rule(decide):
    page = decide(SQUAD, "--rule 'price <= 35'")
    page.get_by_text("Build a rule from menus").click()
    page.get_by_label("What to limit").select_option(label="number of rows chosen")
    page.get_by_label("Limit", exact=True).fill("1")
    page.get_by_label("For each value of").select_option(label="for each position")
    page.get_by_label("Which rows").select_option(label="only where club")
    page.get_by_label("Value", exact=True).select_option("Town")
    page.get_by_role("button", name="Add rule").click()
    rule = "count <= 1 per position where club = Town"
    expect(page.locator("#field-rules")).to_have_value(f"price <= 35\n{rule}")
    expect(page.locator("#uses")).to_contain_text(rule)


def test_work_survives_a_reload_until_it_is_closed(decide):
    page = decide(SQUAD, SQUAD_RULES + " --skip Costa")
    before = proven(page)
    page.reload()
    assert proven(page) == before
    expect(page.locator("#field-skip")).to_have_value("Costa")
    page.get_by_role("button", name="Close", exact=True).click()
    expect(page.locator("#start")).to_be_visible()
    page.reload()
    wait_until_ready(page)
    expect(page.locator("#start")).to_be_visible()


def test_a_mended_workbook_gets_its_sheet_and_decision_again(decide, tmp_path):
    def save(*rows):
        workbook = openpyxl.Workbook()
        workbook.active.append(["Read me first"])
        sheet = workbook.create_sheet("Plans")
        for row in [["name", "value", "Risk\n(1 yr)"], *rows]:
            sheet.append(row)
        sheet["C2"].number_format = "0%"
        workbook.save(tmp_path / "book.xlsx")
        return tmp_path / "book.xlsx"

    page = decide(save(["a", 1, 0.17]))
    page.get_by_label("Sheet of the workbook").select_option("Plans")
    expect(row_with(page, "17%")).to_be_visible()
    page.locator("#field-rules").press_sequentially("ris")
    page.get_by_role("listbox").get_by_role("option", name="Risk (1 yr)").click()
    page.keyboard.type("<= 0.3")
    assert proven(page) == "1"
    open_file(page, SQUAD)
    expect(page.locator("#field-rules")).to_have_value("")
    open_file(page, save(["a", 1, 0.17], ["b", 7, 0.2]))
    expect(page.locator("#objective")).to_have_text("7")
    page.get_by_role("button", name="Start afresh").click()
    expect(page.locator("#field-rules")).to_have_value("")


def test_a_rule_tells_the_header_from_a_wide_title_row(decide):
    page = decide("Report,by Ann,draft\nwho,gain,spend\na,5,1\nb,4,2\n", "--rule 'spend <= 2'")
    state_decision(page, "--maximize gain")
    assert (proven(page), chosen(page)) == ("5", ["a"])


def test_a_cell_with_a_script_stays_text(decide):
    script, picture = "<script>alert(1)</script>", "<img src=x onerror=alert(2)>"
    table = f"name,value,cost,{picture}\n{script},5,1,{picture}\n=1+1,4,1,{script}\n"
    page = decide(table, f"""--budget 2 --rule 'count <= 1 per "{picture}"'""")
    assert (proven(page), chosen(page)) == ("9", [script, "=1+1"])
    expect(page.locator("#uses")).to_contain_text(script)
    row_with(page, script).first.click()
    expect(page.locator("#why-answer")).to_contain_text(script)
    expect(open_panel(page, "Other plans")).to_contain_text(script)
    expect(open_panel(page, "Code")).to_contain_text(picture)
    assert '"\'=1+1"' in download(page, "csv").read_text()
    page.locator("#search").fill("<IMG")
    expect(page.locator("#sheet-size")).to_contain_text("1 of 2 rows")
    state_decision(page, f"--take {shlex.quote(picture)}")
    expect(page.locator("#field-take-error")).to_contain_text(picture)
    assert page.locator("main :is(script, img)").count() == 0


def test_a_long_table_has_elements_only_for_the_rows_in_view(decide):
    table = "name,value,cost\n" + "".join(f"r{row},{row},1\n" for row in range(100_000))
    page = decide(table, "--budget 2")
    assert (proven(page), chosen(page)) == ("199997", ["r99998", "r99999"])
    page.locator("#sheet").press("End")
    page.keyboard.press("Enter")
    expect(row_with(page, "r99997")).to_be_in_viewport()
    expect(page.locator("#why")).to_contain_text("Taking it costs 1:")
    assert page.locator("#sheet-body > *").count() < 60
