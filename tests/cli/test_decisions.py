"""Goals, slots, lists, sensitivity and the files that go with them."""

import csv
import json
import random
import shlex
from decimal import Decimal

import openpyxl
import pytest
from harness import ROOT, ration, refusal, release_only, result_of, shared
from peers import optimum_by_highs, rows_by_libreoffice

VANS = ("pack", "examples/parcels.csv", "--into", "Van,Bike", "--rule", "weight <= 500 per slot")
DIET = ("pack", "examples/foods.csv", "--minimize", "price", "--rule", "protein >= 70")


def jobs_in(folder):
    with (shared(folder) / "answers.tsv").open(encoding="utf-8") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


@release_only
@pytest.mark.parametrize("number", range(9))
def test_a_real_decision_has_its_optimum_and_passes_check(number, tmp_path):
    job = jobs_in("data/sheets")[number]
    problem = ("pack", shared("data/sheets") / job["file"], *shlex.split(job["options"]))
    done = ration(*problem, "--json")
    result = json.loads(done.stdout, parse_float=Decimal)
    assert (result["status"], result["objective"]) == ("optimal", Decimal(job["best"]))
    (tmp_path / "plan.json").write_text(done.stdout)
    assert ration("check", *problem, "--result", tmp_path / "plan.json").stdout.startswith("valid")


@release_only
def test_each_everyday_job_is_proven_and_no_peer_has_better():
    jobs = jobs_in("cases/everyday")
    assert len(jobs) == 168
    for job in jobs:
        sheet = shared("cases/everyday") / job["file"]
        done = ration("pack", sheet, *shlex.split(job["options"]), "--json")
        result = json.loads(done.stdout, parse_float=Decimal)
        lead = result.get("plans", [result])[-1]["objective"] - Decimal(job["best"])
        lead *= -1 if "--minimize" in job["options"] else 1
        assert result["status"] == "optimal", job
        assert lead == 0 if job["proven"] == "yes" else lead >= 0, job


def test_prices_of_99_cannot_use_up_a_round_budget(tmp_path):
    prices = [f"{row * 37 % 90 + 3}.99" for row in range(80)]
    sheet = tmp_path / "prices.csv"
    sheet.write_text("name,value,cost\n" + "".join(f"r{n},{p},{p}\n" for n, p in enumerate(prices)))
    assert result_of("pack", sheet, "--budget", 900, "--count", 20)["objective"] == 899.8
    plans = result_of("pack", sheet, "--budget", 150, "--top", 2)["plans"]
    assert [plan["objective"] for plan in plans] == [149.98, 149.98]


@release_only
def test_a_list_that_is_stopped_begins_with_the_plain_optimum(tmp_path):
    rows = (f"r{n},{n * n % 997 + 100},{n * n % 997}\n" for n in range(1, 400))
    sheet = tmp_path / "items.csv"
    sheet.write_text("name,value,cost\n" + "".join(rows))
    problem = ("pack", sheet, "--budget", 50_000)
    done = ration(*problem, "--top", 100_000, "--memory-limit", "40M", "--json", status=3)
    stopped = json.loads(done.stdout)
    assert stopped["stopped_by"] == "memory-limit"
    assert stopped["objective"] == stopped["bound"] == result_of(*problem)["objective"]


@pytest.mark.threaded
def test_a_long_search_gives_the_same_plan_on_any_number_of_threads(tmp_path):
    dice = random.Random(1)
    costs = [[dice.randint(1, 1000) for _ in range(10)] for _ in range(70)]
    rows = [
        ["value", *"abcdefghij"],
        *([sum(own) // 100 + dice.randint(0, 30), *own] for own in costs),
    ]
    (tmp_path / "items.csv").write_text("\n".join(",".join(map(str, row)) for row in rows))
    problem = ("pack", tmp_path / "items.csv", *(f"--budget={name}=17000" for name in "abcdefghij"))
    alone, shared_out = (result_of(*problem, "--threads", threads) for threads in (1, 2))
    assert alone["status"] == "optimal"
    assert alone["plan"] == shared_out["plan"]


def test_a_list_is_whole_where_the_keys_of_sums_wrap_around():
    """The second place is by enumeration."""
    sheet = "tests/cases/costs-near-2-to-60.csv"
    plans = result_of("pack", sheet, "--budget", 639284536935112704, "--top", 50)["plans"]
    assert [plan["objective"] for plan in plans[:2]] == [690938, 690879]


def test_a_rule_that_is_a_budget_gives_the_same_plan_and_curve():
    as_budget = ("pack", "examples/projects.csv", "--budget", 100)
    as_rule = ("pack", "examples/projects.csv", "--rule", "cost <= 100")
    assert result_of(*as_rule)["plan"] == result_of(*as_budget)["plan"]
    assert result_of(*as_rule, "--curve")["curve"] == result_of(*as_budget, "--curve")["curve"]
    assert result_of(*as_rule)["rules"] == [
        {"rule": "cost <= 100", "used": 91, "min": None, "max": 100}
    ]


def test_each_value_of_a_per_shows_its_use():
    table = "name,value,risk,team\na,5,1,x\nb,4,2,x\nc,3,2,x\nd,-1,9,y\n"
    [use] = result_of("pack", "--rule", "average risk <= 2 per team", stdin=table)["rules"]
    assert [(own["value"], own["used"]) for own in use["per"]] == [("x", 1.6667), ("y", None)]
    assert (use["used"], use["max"]) == (1.6667, 2)


def test_a_conflict_quotes_the_rules_down_to_one_value():
    table = "name,value,team,excludes,needs any\na,1,x,b,\nb,1,y,,\nc,1,y,,d;e\nd,1,,a,\ne,1,,a,\n"
    assert result_of("pack", "--rule", "count>=1  per Team", stdin=table)["conflict"] == [
        'count>=1  per Team, for team "x"',
        'count>=1  per Team, for team "y"',
        '"a" excludes "b"',
        '"c" needs any of "d", "e"',
        '"d" excludes "a"',
        '"e" excludes "a"',
    ]
    conflict = result_of(*DIET, "--copies", 2, "--rule", "count >= 17")["conflict"]
    assert conflict == ["count >= 17", "--copies 2"]


def test_unlimited_copies_need_no_max_where_the_goal_limits_them():
    mix = ("--copies", "unlimited", "--rule", "average salt <= 0.3")
    assert (
        result_of(*DIET, *mix)["objective"]
        == result_of(*DIET, "--copies", 99, *mix[2:])["objective"]
    )
    error = refusal("pack", "examples/foods.csv", "--maximize", "protein", *mix)
    assert 'item 1, "Oats"' in error and "no rule limits its unlimited copies" in error


def test_why_and_curve_go_with_a_minimum():
    table = "name,price,protein,fat\na,3,10,1\nb,2,10,5\nc,9,10,0\n"
    asked = ("pack", "--minimize", "price", "--rule", "protein >= 10")
    why = result_of(*asked, "--why", "c", stdin=table)["why"]
    assert (why["taken"], why["loss"], why["objective"]) == (False, 7, 9)
    curve = result_of(*asked, "--rule", "fat <= 6", "--curve", stdin=table)["curve"]
    assert [(point["budget"], point["value"]) for point in curve] == [(0, 9), (1, 3), (5, 2)]
    assert "it varies a budget" in refusal(*asked, "--curve", stdin=table)


def test_sensitivity_has_ties_and_the_best_without_each_rule():
    table = "name,value,cost,group,max\na,5,3,g,\nb,5,3,g,\nc,1,1,,unlimited\n"
    result = result_of("pack", "--budget", 6, "--rule", "count <= 9", "--sensitivity", stdin=table)
    assert (result["objective"], result["sensitivity"]["tie"]) == (8, True)
    assert [(own["rule"], own["used"], own["without"]["objective"]) for own in result["rules"]] == [
        ("--budget cost=6", 6, 13),
        ("count <= 9", 4, 8),
        ("one row of each group", None, 10),
    ]
    alone = result_of("pack", "--budget", 1, "--sensitivity", stdin=table)
    assert (alone["sensitivity"]["tie"], alone["sensitivity"]["runner_up"]["objective"]) == (
        False,
        0,
    )
    assert alone["rules"][0]["without"]["status"] == "unbounded"


def test_a_row_in_two_slots_is_two_steps(tmp_path):
    table = "name,value,weight,max\ncrate,1,2,3\n"
    asked = (
        "pack",
        "--into",
        2,
        "--rule",
        "weight <= 4 per slot",
        "--rule",
        "count = 1 where slot = 2",
    )
    plan = result_of(*asked, "--output", tmp_path / "out.csv", stdin=table)["plan"]
    assert [(step["count"], step["slot"]) for step in plan] == [(2, "1"), (1, "2")]
    rows = (tmp_path / "out.csv").read_text(encoding="utf-8-sig").splitlines()
    assert rows == ["name,value,weight,max,taken,slot", 'crate,1,2,3,3,"2 in 1; 1 in 2"']


def test_numbered_slots_can_be_summed():
    order = "(slot where name = ship) >= (slot where name = test) + 1"
    asked = ("pack", "--into", 3, "--take-all", "--minimize", "slot", "--rule", order)
    plan = result_of(*asked, stdin="name\nship\ntest\n")["plan"]
    assert [step["slot"] for step in plan] == ["2", "1"]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--into 0", "give 1 to 10,000 slots"),
        ("--into 99999999999", "give 1 to 10,000 slots"),
        ("--into RB,rb", '"rb" is named twice'),
        ("--into a,,b", "a slot has no name"),
        ("--into Fenwik --eligible town", 'no row lists the slot "Fenwik" in "town"; did you mean'),
        ("--into 2 --eligible twon", 'did you mean "town"?'),
        ("--into 2 --where 'slot = 1'", "a row has no slot until it is chosen"),
        ("--count 1 --eligible town", "--eligible: it goes with --into"),
        ("--count 1 --differ 1", "--differ: it goes with --top"),
        ("--count 1 --top 2 --exposure 0", "it must be 1 or more"),
        ("--maximize value --minimize weight", "there is one goal"),
        ("--minimize 'average weight'", "a goal is a column, count, or distinct"),
        ("--count 1 --copies many", "is not a whole number"),
        ("--take-all --copies unlimited", "not all can be taken"),
        ("--count 1 --export model.txt", "end the name in .lp or .mps"),
    ],
)
def test_options_that_cannot_be_meant_are_refused(options, cause):
    assert cause in refusal("pack", "examples/parcels.csv", *shlex.split(options))


def test_check_replays_slots_rules_and_lists(tmp_path):
    def verdict(result, *more, status=1):
        (tmp_path / "plan.json").write_text(json.dumps(result))
        return ration(
            "check", *VANS, *more, "--result", tmp_path / "plan.json", status=status
        ).stdout

    result = result_of(*VANS, "--top", 3)
    assert verdict(result, status=0).startswith("valid")
    assert "too like an earlier one" in verdict(result, "--differ", 3)
    assert "is in too many plans" in verdict(result, "--exposure", 1)
    assert "is not among those" in verdict(result, "--where", "weight < 300")
    for step in result["plan"]:
        step["slot"] = "Van"
    assert "the rule weight <= 500 per slot is not kept" in verdict(result)
    result["plan"][0]["slot"] = "Lorry"
    assert "there is no such slot" in verdict(result)


def test_a_pabulib_file_has_its_own_budget_and_votes():
    text = (ROOT / "examples/vote.pb").read_text()
    assert result_of("pack", stdin=text)["objective"] == 7
    assert result_of("pack", "--budget", 7000, stdin=text)["objective"] == 5
    assert (
        result_of("pack", "--rule", "count >= 2 where category has youth", stdin=text)["objective"]
        == 6
    )
    assert result_of("pack", stdin=text.replace("cost;votes", "cost;selected"))["objective"] == 7
    assert "<stdin>:13:3: cost" in refusal("pack", stdin=text.replace("4;3500", "4;lots"))
    assert "<stdin>:6:8: the budget" in refusal("pack", stdin=text.replace("10000", "some"))


def test_rules_go_with_a_benchmark_file():
    asked = ("pack", "--format", "value-cost", "--rule", "count <= 1")
    assert result_of(*asked, stdin="3 10\n5 4\n6 5\n9 11\n")["objective"] == 6


@pytest.mark.parametrize("ending", ["lp", "MPS"])
def test_an_exported_model_keeps_names_out_of_its_syntax(ending, tmp_path):
    table = 'name,price,protein\n"End\n+ 3 x1 >= 9",0.35,4\n쌀,0.5,7\ninf,1e-3,0\n'
    model = tmp_path / f"model.{ending}"
    asked = ("--minimize", "price", "--copies", "unlimited", "--rule", "protein >= 30")
    assert result_of("pack", *asked, "--export", model, stdin=table)["objective"] == 2.35
    assert optimum_by_highs(model.rename(model.with_suffix(f".{ending.lower()}"))) == pytest.approx(
        2.35
    )


def test_a_problems_own_file_may_not_write_a_model(tmp_path):
    problem = {
        "model": "pack",
        "items": [{"value": 1}],
        "count": 1,
        "export": str(tmp_path / "m.lp"),
    }
    assert "may not ask for that" in refusal("pack", stdin=json.dumps(problem))
    assert not list(tmp_path.iterdir())


ODD_ROWS = [
    ["=A1", "007", "$1,250.50", "20%"],
    ["<r>_x0041_\x01</r>", "12345678901234567", "$3.00", "5%"],
]


def workbook_of_odd_rows(tmp_path):
    with (tmp_path / "in.csv").open("w", newline="") as file:
        csv.writer(file).writerows([["name", "code", "value", "share"], *ODD_ROWS])
    asked = ("--into", "=B2,x", "--rule", 'count = 1 where slot = "=B2"', "--count", 1, "--top", 2)
    ration("pack", tmp_path / "in.csv", *asked, "--output", tmp_path / "plan.xlsx")
    return tmp_path / "plan.xlsx"


def test_a_workbook_has_numbers_as_numbers_and_text_as_text(tmp_path):
    path = workbook_of_odd_rows(tmp_path)
    book = openpyxl.load_workbook(path)
    assert book.sheetnames == ["Plan", "Result", "Rules", "Plans"]
    assert list(book["Plan"].values)[:2] == [
        ("name", "code", "value", "share", "taken", "slot"),
        ("=A1", "007", 1250.5, 0.2, 1, "=B2"),
    ]
    assert list(book["Result"].values)[1] == ("optimal", 1250.5, 1250.5)
    assert {cell.data_type for sheet in book for row in sheet for cell in row} == {"s", "n"}
    names = [step["name"] for step in result_of("pack", path, "--count", 2)["plan"]]
    assert names == [row[0] for row in ODD_ROWS]


@release_only
def test_libreoffice_shows_the_workbook_as_the_table_was(tmp_path):
    rows = rows_by_libreoffice(workbook_of_odd_rows(tmp_path))
    assert rows[1] == [*ODD_ROWS[0], "1", "=B2"]
    assert rows[2][1] == ODD_ROWS[1][1] and "_x0041_" in rows[2][0]


def test_a_workbook_that_cannot_hold_a_cell_is_not_written(tmp_path):
    table = f"name,value,cost\n{'x' * 40_000},1,1\n"
    error = refusal("pack", "--budget", 1, "--output", tmp_path / "plan.xlsx", stdin=table)
    assert "32,767 characters" in error and not list(tmp_path.iterdir())


def test_a_least_count_takes_no_worthless_row_that_it_does_not_need():
    table = "name,value,cost\njunk,0,6\ngood,8,1\nmore junk,0,2\n"
    for least in (1, 2):
        assert (
            len(result_of("pack", "--budget", 20, "--count", f"{least}:", stdin=table)["plan"])
            == least
        )


@pytest.mark.parametrize("copies", ["unlimited", 1_000_000_000])
def test_rules_that_contradict_each_other_conflict_whatever_the_copies(copies):
    asked = ("--copies", copies, "--minimize", "value", "--rule", "a <= 0", "--rule", "a >= 2")
    assert result_of("pack", *asked, stdin="value,a\n5,4\n1,-1\n3,4\n")["conflict"] == [
        "a <= 0",
        "a >= 2",
    ]


def test_a_model_too_large_for_the_memory_limit_is_not_built():
    table = "value,cost\n" + "1,1\n" * 1600
    asked = ("--into", 10_000, "--rule", "cost <= 1 per slot", "--memory-limit", "900M")
    assert result_of("pack", *asked, stdin=table, status=3)["stopped_by"] == "memory-limit"


@release_only
def test_long_totals_that_rounding_leaves_open_still_keep_their_rule():
    lines = ["name,value,a,b,c,t,g,excludes"]
    for row in range(2400):
        kinds = ",".join(str(int(row % 3 == kind)) for kind in range(3))
        lines.append(f"r{row},{1000 + row},{kinds},0,g{row % 100},")
    rivals = [[100 + (7 * group + 3 * at) % 20 for at in range(3)] for group in range(100)]
    for group, values in enumerate(rivals):
        for at, value in enumerate(values):
            lines.append(f"t{group}_{at},{value},0,0,0,1,g{group},t{group}_{(at + 1) % 3}")
    rules = ("--rule=total a + total b + total c <= 2396 per g", "--rule=total t <= 99999 per g")
    best = sum(range(1004, 3400)) + sum(map(max, rivals))
    assert result_of("pack", *rules, stdin="\n".join(lines))["objective"] == best


def test_a_huge_maximum_that_no_plan_needs_is_no_obstacle_to_a_long_total():
    table = "value,cost,g,max\n-1000000000,4,g,10000000000\n"
    table += "".join(f"1,1,g{row},{int(row == 0)}\n" for row in range(400))
    result = result_of("pack", "--rule", "total cost >= 101 per g", stdin=table)
    assert result["objective"] == 1 - 25 * 10**9
