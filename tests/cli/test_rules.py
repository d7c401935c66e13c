import json

import pytest
from harness import CASES, ration, refusal, release_only, result_of, shared, tsv_rows

FIVE = ("pack", CASES / "sheets/five.csv", "--budget", 7)
ROADMAP = ("pack", "examples/roadmap.csv", "--budget", "weeks=26", "--budget", "money=90000")


@pytest.mark.parametrize("name", ["mknap1", "mknap2", pytest.param("mknapcb1", marks=release_only)])
def test_the_or_library_optima(name):
    folder = shared("data/pack/orlib-mknap")
    rows = [row for row in tsv_rows(folder / "answers.tsv") if row["file"] == f"{name}.txt"]
    lines = ration("pack", folder / f"{name}.txt", "--json").stdout.splitlines()
    assert [json.loads(line)["objective"] for line in lines] == [float(r["optimum"]) for r in rows]


def test_a_conflict_is_in_the_users_words():
    rules = ("--take", "mobile app", "--skip", "Public API", "--count", "2:")
    assert result_of(*ROADMAP, *rules)["conflict"] == [
        '--take "Mobile app"',
        '--skip "Public API"',
        '"Mobile app" needs "Public API"',
    ]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--take|Mobile ap", 'there is no row "Mobile ap"; did you mean "Mobile app"?'),
        ("--group-limit|hostin=1:1", 'did you mean "hosting"?'),
        ("--group-limit|hosting", "is not GROUP=MIN:MAX"),
        ("--count|3:2", "minimum above its maximum"),
        ("--budget|Weeks=3", "is given two budgets"),
        ("--top|0", "1 to 100,000"),
    ],
)
def test_a_bad_rule_gets_help(options, message):
    assert message in refusal(*ROADMAP, *options.split("|"))


def test_rows_that_cannot_be_told_apart_or_bounded_are_named():
    header = "name,value,cost,max,needs\n"
    twins = header + "a,1,1\na,1,1\nb,1,1,,a\n"
    assert '4:8: items 1 and 2 are both called "a"' in refusal("pack", "--budget", 1, stdin=twins)
    for needs in ("", "a"):
        free = header + f"a,1,1\nair,1,0,unlimited,{needs}\n"
        assert '"air": it costs nothing' in refusal("pack", "--budget", 1, stdin=free)


def test_why_says_the_cost_and_the_change():
    why = result_of(*FIVE, "--why", "E")["why"]
    assert (why["loss"], why["status"]) == (0, "optimal")
    why = result_of(*ROADMAP, "--why", "Security audit")["why"]
    assert not why["taken"]
    assert why["loss"] > 0
    assert {"index": 9, "name": "Security audit", "before": 0, "after": 1} in why["changes"]


def test_the_curve_lists_each_step():
    table = "value,cost\n4,0.1\n5,0.2\n"
    steps = result_of("pack", "--budget", 1, "--curve", stdin=table)["curve"]
    assert [tuple(step.values()) for step in steps] == [(0, 0), (0.1, 4), (0.2, 5), (0.3, 9)]


def test_check_knows_the_rules_and_every_listed_plan():
    saved = result_of(*ROADMAP, "--top", 3)
    ration("check", *ROADMAP, "--result", "-", stdin=json.dumps(saved))
    ration("check", *ROADMAP, "--count", 1, "--result", "-", stdin=json.dumps(saved), status=1)
    saved["plans"][2]["objective"] -= 1
    ration("check", *ROADMAP, "--result", "-", stdin=json.dumps(saved), status=1)
