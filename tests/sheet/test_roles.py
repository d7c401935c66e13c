"""Which column has which role, and what is said of that."""

import json

import pytest
from harness import noted, ration, refusal, result_of

PLAYERS = "rank,player,Score,Price,team,group\n1,Ann,5,2,x,g\n2,Bo,4,1,x,g\n3,Cy,3,1,y,h\n"
PACK = ("pack", "--budget", 3)


@pytest.mark.parametrize(
    "table",
    ["name,value,cost\na,1,1\n", "Value,Cost\n1,1\n", '[{"name": "a", "value": 1, "cost": 1}]'],
)
def test_only_name_value_and_cost_stay_quiet(table):
    assert noted(*PACK, stdin=table) == ("1", "")


def test_the_notes_and_the_json_say_what_was_understood():
    done = ration(*PACK, "--json", stdin=PLAYERS)
    result = json.loads(done.stdout)
    roles = {"name": "player", "value": "Score", "cost": "Price", "group": "group"}
    assert (result["objective"], result["columns"]) == (8, roles)
    assert result["ignored"] == ["rank", "team"]
    guessed, rules = done.stderr.splitlines()
    assert guessed.endswith('"Price" as the cost; not used: "rank", "team"')
    assert '"group" (by default, one row of each at most) is a rule' in rules
    assert "--column group=" in rules


@pytest.mark.parametrize(
    ("options", "objective", "names"),
    [
        ("--column group=", 9, ["Ann", "Bo"]),
        ("--column group=team --name rank", 8, ["1", "3"]),
        ("--column name=TEAM --column group=", 9, ["x", "x"]),
        ("--column name= --column value=rank", 5, ["2", "3"]),
        ("--column cost=rank --column group=", 9, ["Ann", "Bo"]),
        ("--column max=rank --column group=", 11, ["Bo", "Cy"]),
    ],
)
def test_a_role_is_given_or_taken_away(options, objective, names):
    result = result_of(*PACK, *options.split(), stdin=PLAYERS)
    assert (result["objective"], [step["name"] for step in result["plan"]]) == (objective, names)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--column grop=team", "group"),
        ("--column group=taem", 'did you mean "team"?'),
        ("--column team", "ROLE=HEADER"),
        ("--column value=", "a value column is needed"),
        ("--column drain=rank", "drain"),
        ("--name rank --column name=team", "name"),
    ],
)
def test_a_role_that_cannot_be_given_is_refused(options, cause):
    assert cause in refusal(*PACK, *options.split(), stdin=PLAYERS)


def test_a_cost_column_that_no_budget_is_for_is_refused():
    options = ("pack", "--budget", "price=3", "--column")
    assert 'no budget is for "rank"' in refusal(*options, "cost=rank", stdin=PLAYERS)
    assert noted(*options, "cost=Price", stdin=PLAYERS)[0] == "8"


@pytest.mark.parametrize("title", ["Stock", "Stock code", "Group name"])
def test_names_may_stand_under_a_word_for_a_rule(title):
    table = f"{title},value,cost\nAAPL,1,5\nMSFT,2,6\n,3,11\n"
    result = result_of("pack", "--budget", 30, stdin=table)
    assert [step["name"] for step in result["plan"]] == ["AAPL", "MSFT"]


def test_a_column_is_a_rule_only_under_the_rules_own_name():
    table = "name,value,cost,max_speed,group_id,min age\na,2,1,9,1,5\nb,1,1,9,1,5\n"
    result = result_of(*PACK, stdin=table)
    assert (result["objective"], result["ignored"]) == (3, ["max_speed", "group_id", "min age"])


def test_sequence_keeps_no_rule_unless_it_is_turned_off():
    assert "--column group=" in refusal("sequence", "--budget", 2, stdin=PLAYERS)
    assert noted("sequence", "--budget", 3, "--column", "group=", stdin=PLAYERS)[0] == "7"


def test_batch_takes_roles_as_an_object():
    items = [{"gain": 2, "cost": 1, "team": "x"}, {"gain": 3, "cost": 1, "team": "x"}]
    roles = {"value": "gain", "group": "team"}
    line = json.dumps({"model": "pack", "budget": 2, "items": items, "columns": roles})
    result = json.loads(ration("batch", stdin=line).stdout)
    assert (result["objective"], result["columns"]) == (3, {**roles, "cost": "cost"})


def test_only_a_whole_numbers_zero_is_dropped_from_a_name():
    rows = ("3.0,1,1,", "1.1,2,1,3", "1.10,4,1,", "007,8,1,", "7,16,1,")
    table = "name,value,cost,needs\n" + "\n".join(rows)
    names = [step["name"] for step in result_of("pack", "--budget", 9, stdin=table)["plan"]]
    assert names == ["3", "1.1", "1.10", "007", "7"]
    for name, objective in (("3", 28), ("3.0", 28), ("1.1", 29), ("1.10", 27), ("007", 23)):
        assert noted("pack", "--budget", 9, "--skip", name, stdin=table)[0] == str(objective)
    assert noted(*PACK, stdin="value,cost,group\n1,1,2\n2,1,2.0\n4,1,2.10\n")[0] == "6"


@pytest.mark.parametrize("column", ["group", "needs", "max", "value"])
@pytest.mark.parametrize("error", ["#N/A", "#REF!", "#VALUE!", "Err:502"])
def test_an_error_cell_is_refused_only_where_it_is_used(column, error):
    table = f"name,score,cost,other\na,1,1,{error}\n"
    assert noted(*PACK, stdin=table)[0] == "1"
    assert error in refusal(*PACK, "--column", f"{column}=other", stdin=table)


@pytest.mark.parametrize(
    "table",
    [
        "player,team,skills\nAnn,x,a;b;c;d;e;f;g\nBob,y,a;b;c;d;e;f;g\nCy,z,a;b;c;d;e;f;g\n",
        "Ware;Nutzen;Preis\nBrot;1,5;2,5\nMilch;2,5;1,5\nEier;3,5;3,5\n",
        "Report,by Ann,draft\na,b,c,d,e,f,g\n" + "1,2,3,4,5,6,7\n" * 3,
    ],
    ids=["lists", "decimal commas", "a title row"],
)
def test_the_header_is_found_where_no_rule_names_a_column(table):
    options = "--maximize", "count", "--rule", "count <= 9"
    assert json.loads(ration("pack", *options, "--json", stdin=table).stdout)["objective"] == 3


def test_a_wider_row_is_not_taken_for_the_header():
    table = "player,team,age\n" + "Ann,x,3,captain\n" * 3
    assert ":2:9: " in refusal("pack", "--maximize", "count", "--count", 9, stdin=table)


def test_a_title_of_two_lines_is_typed_on_one():
    table = 'name,value,"Cost\nper day"\na,5,2\nb,4,1\n'
    done = ration("pack", "--rule", '"cost per day" <= 1', "--json", stdin=table)
    assert json.loads(done.stdout)["objective"] == 4
