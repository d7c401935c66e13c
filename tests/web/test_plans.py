"""From a table to a plan, and the questions that follow."""

import csv
import itertools
import os
import random
import subprocess
import sys

import openpyxl
import pytest
from harness import BINARY, ROOT, result_of, shared, tsv_rows
from pages import SQUAD, SQUAD_RULES, chosen, download, open_panel, proven, row_with
from playwright.sync_api import expect

from bench.page_driver import open_file, settled, state_decision

pytestmark = pytest.mark.page


def squads():
    """By brute force, the best first: the points and the players of each that keeps the rules."""
    with SQUAD.open() as file:
        players = list(csv.DictReader(file))
    found = []
    for squad in itertools.combinations(players, 5):
        clubs, positions = ([own[key] for own in squad] for key in ("club", "position"))
        fits = sum(float(own["price"]) for own in squad) <= 35
        if fits and max(map(clubs.count, clubs)) <= 2 and positions.count("GK") == 1:
            found.append(
                (sum(int(own["points"]) for own in squad), [own["player"] for own in squad])
            )
    return sorted(found, reverse=True)


def test_a_workbook_to_a_plan_to_a_download(decide, tmp_path):
    workbook = openpyxl.Workbook()
    rows = [["Projects for 2027"], [], ["project", "gain", "spend"]]
    rows += [["Roof", 70, 40.5], ["Park", 60, 30], ["Wall", 125, 80], ["Total", 255, 150.5]]
    for row in rows:
        workbook.active.append(row)
    workbook.save(tmp_path / "town.xlsx")
    page = decide(tmp_path / "town.xlsx")
    expect(page.locator("#verdict")).to_have_text("No decision yet")
    expect(page.get_by_label("Role of project")).to_have_value("name")

    state_decision(page, "--maximize gain --rule 'spend <= 110'")
    assert (proven(page), chosen(page)) == ("185", ["Park", "Wall"])
    expect(page.locator("#uses")).to_contain_text("110 of 110")
    expect(row_with(page, "Total")).to_have_class("left-out")
    saved = download(page, "xlsx")
    assert saved.name == "town-plan.xlsx"
    marked = [["Roof", 70, 40.5, 0], ["Park", 60, 30, 1], ["Wall", 125, 80, 1]]
    assert list(map(list, openpyxl.load_workbook(saved)["Plan"].values))[1:] == marked
    lines = download(page, "csv").read_text(encoding="utf-8-sig").splitlines()
    assert lines == ["project,gain,spend,taken", *(",".join(map(str, row)) for row in marked)]


def test_each_example_opens_with_a_proven_plan(visit):
    page = visit()
    optima = []
    for example in page.locator(".example").all():
        example.click()
        optima.append(proven(page))
        page.get_by_role("button", name="Close", exact=True).click()
    assert optima == ["860", "170000", "2.70", "325", "2460", "2"]


def test_real_decisions_have_their_known_optima(visit):
    sheets = shared("data/sheets")
    page = visit()
    for job in tsv_rows(sheets / "answers.tsv"):
        open_file(page, sheets / job["file"])
        state_decision(page, job["options"])
        assert float(proven(page)) == float(job["best"]), job["job"]
        page.get_by_role("button", name="Close", exact=True).click()


def test_amounts_past_a_double_stay_exact(decide):
    page = decide(
        f"name,value,cost\na,{2**60 + 1},{2**40}\nb,{2**60},1\nc,2,{2**33}\n",
        f"--budget {2**40 + 1}",
    )
    assert (proven(page), chosen(page)) == (str(2**61 + 1), ["a", "b"])


def test_a_conflict_names_its_rules(decide):
    rules = "--rule 'cost <= 150' --rule 'count >= 2 per district' --rule 'count <= 9'"
    page = decide(ROOT / "examples/grants.csv", rules)
    expect(page.locator("#verdict")).to_have_text("No plan keeps these rules")
    expect(page.locator(".conflict li")).to_have_text(
        [
            "cost <= 150",
            'count >= 2 per district, for district "North"',
            'count >= 2 per district, for district "East"',
        ]
    )
    expect(page.locator("#downloads")).to_be_hidden()


def test_a_click_on_a_row_says_why_and_can_force_it(decide):
    page = decide(SQUAD, SQUAD_RULES)
    best, players = squads()[0]
    assert (proven(page), chosen(page)) == (str(best), players)
    without = next(points for points, squad in squads() if "Costa" not in squad)
    row_with(page, "Costa").click()
    expect(page.locator("#why")).to_contain_text(f"Dropping it costs {best - without}")
    forced = next(points for points, squad in squads() if "Ito" in squad)
    row_with(page, "Ito").click()
    expect(page.locator("#why")).to_contain_text(f"Taking it costs {best - forced}")
    page.get_by_role("button", name="Always take it").click()
    assert proven(page) == str(forced)


def test_why_goes_by_the_row_past_filters_and_equal_names(decide):
    table = "name,value,cost,side\nx,9,1,out\nx,5,3,in\nx,4,3,in\nbig,7,9,in\n"
    page = decide(table, "--budget 3 --where 'side = in'")
    assert proven(page) == "5"
    answers = ["leaves out", "Dropping it costs 1", "Taking it costs 1", "budget cost=3"]
    for row, answer in zip(page.locator("#sheet-body > *").all(), answers, strict=True):
        row.click()
        expect(page.locator("#why")).to_contain_text(answer)
        expect(page.locator("#why-actions button")).to_have_count(row.inner_text().count("big"))


def test_another_plan_can_be_shown_and_downloaded(decide):
    page = decide(SQUAD, SQUAD_RULES)
    others = open_panel(page, "Other plans")
    expect(others.locator("li b")).to_have_text([str(points) for points, _ in squads()[:5]])
    points, players = squads()[1]
    others.locator("li button").nth(1).click()
    expect(page.locator("#objective")).to_have_text(str(points))
    assert chosen(page) == players
    workbook = openpyxl.load_workbook(download(page, "xlsx"))
    assert [row[0] for row in workbook["Plan"].values if row[-1] == 1] == players
    assert list(workbook["Result"].values)[1] == ("feasible", points, squads()[0][0])
    expect(page.locator("#command")).to_contain_text("--top 5")
    row_with(page, "Ito").click()
    page.get_by_role("button", name="Show that plan").click()
    expect(page.locator("#objective")).to_have_text(str(squads()[0][0]))
    others.get_by_label("Plans to list").fill("2")
    expect(others.locator("li")).to_have_count(2)


def test_the_curve_reads_the_best_value_at_each_budget(decide):
    page = decide("name,value,cost\na,40,50\nb,70,100\nc,150,200\n", "--budget 310")
    slider = open_panel(page, "Curve").get_by_role("slider")
    for budget, value in [(300, 220), (250, 190), (200, 150), (150, 110), (100, 70)]:
        expect(page.locator("#curve-reading b")).to_have_text([str(budget), str(value)])
        slider.press("ArrowLeft")


def test_slots_stand_beside_their_rows(decide):
    options = ["--into", "Red,Blue", "--rule", "weight <= 500 per slot"]
    page = decide(ROOT / "examples/parcels.csv", "--into Red,Blue --rule 'weight <= 500 per slot'")
    assert proven(page) == "2460"
    plan = result_of("pack", "examples/parcels.csv", *options)["plan"]
    assert chosen(page, 0) == [f"✓ {step['slot']}" for step in plan]


def test_the_command_and_the_python_call_give_the_same_optimum(decide, tmp_path):
    path = tmp_path / "-it's $(a) table.csv"
    path.write_text(
        'Who;"Gain $(x)";Spend;Kind\nO\'Neil;4,5;3;a\\b\nRuiz;6;2;c\nSato;1;1;c\nTan;9;9;c\n'
    )
    options = """--maximize 'Gain $(x)' --name Who --budget Spend=7 --copies 2 --take "O'Neil" """
    page = decide(
        path, options + """--count 1:3 --rule 'count <= 1 where Kind = "a\\b"' --time-limit 60"""
    )
    assert proven(page) == "16.5"
    code = open_panel(page, "Code")
    environment = {"PATH": f"{BINARY.parent}:{os.defpath}", "PYTHONPATH": f"{BINARY.parent}/python"}
    for program, text in zip(
        ["sh", sys.executable], code.locator("pre").all_inner_texts(), strict=True
    ):
        printed = subprocess.check_output(
            [program, "-c", text], cwd=tmp_path, env=environment, text=True
        )
        assert " 16.5" in printed.split("optimal:")[1]


@pytest.fixture
def endless(decide):
    """An exact fill from large unrelated numbers, which no solver finishes."""
    dice = random.Random(1)
    costs = [dice.randrange(2**52, 2**54) for _ in range(200)]
    table = "value,cost\n" + "".join(f"{cost},{cost}\n" for cost in costs)
    return lambda options: decide(table, f"{options} --budget {sum(costs) // 2}")


def assert_keeps_its_plan(page, verdict):
    settled(page, 200)
    expect(page.locator("#verdict")).to_have_text(f"{verdict}: the best plan so far")
    expect(page.locator("#gap")).to_be_visible()
    with download(page, "csv").open(encoding="utf-8-sig") as file:
        worth = sum(int(row["value"]) * int(row["taken"]) for row in csv.DictReader(file))
    assert page.locator("#objective").inner_text() == str(worth) != "0"


@pytest.fixture
def solving(decide):
    """Thirty tight budgets, which take hours and little memory."""
    dice = random.Random(2)
    costs = [[dice.randint(1, 1000) for _ in range(30)] for _ in range(250)]
    table = "value," + ",".join(f"c{at}" for at in range(30)) + "\n"
    table += "".join(f"{sum(row) // 30 + dice.randint(0, 500)},{str(row)[1:-1]}\n" for row in costs)
    page = decide(table, " ".join(f"--rule 'c{at} <= 31000'" for at in range(30)))
    expect(page.locator("#result[data-state=solving] #gap")).to_be_visible()
    return page


def test_stop_keeps_the_best_plan(solving):
    page = solving
    page.get_by_role("button", name="Stop").click()
    assert_keeps_its_plan(page, "Stopped")


@pytest.mark.parametrize("limit", ["64M", "8G"], ids=["the limit", "all that a browser gives"])
def test_running_out_of_memory_is_a_message_with_the_best_plan(endless, limit):
    page = endless(f"--memory-limit {limit}")
    assert_keeps_its_plan(page, "Memory ran out")
    state_decision(page, "--budget 0")
    assert proven(page) == "0"


def test_a_change_ends_the_solve_that_it_outdates(solving):
    state_decision(solving, "--rule 'count = 0'")
    assert proven(solving) == "0"
