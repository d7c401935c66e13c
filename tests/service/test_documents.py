"""A JSON problem as a command's FILE."""

import json

import pytest
from harness import ration, refusal, result_of

ITEMS = [{"name": "a", "value": 3, "cost": 2}, {"name": "b", "value": 2, "cost": 1}]
PROBLEM = {"model": "pack", "budget": 2, "items": ITEMS}


def run(problem, *options, command="pack"):
    done = ration(command, "--json", *options, stdin=json.dumps(problem))
    return json.loads(done.stdout), done.stderr


def test_a_flag_replaces_the_field_of_its_name():
    problem = {**PROBLEM, "take": ["b"]}
    assert run(problem)[0]["objective"] == 2
    assert run(problem, "--budget", 3)[0]["objective"] == 5
    result, notes = run(problem, "--take", "a")
    assert (result["objective"], notes) == (3, 'ration: note: --take replaces the file\'s "take"\n')


def test_a_conflict_names_the_budget_that_was_given():
    problem = {**PROBLEM, "budget": 1, "take": ["a"]}
    assert result_of("pack", stdin=json.dumps(problem))["conflict"][1] == "--budget cost=1"
    assert '"--budget cost=1"' in ration("batch", stdin=json.dumps(problem)).stdout


@pytest.mark.parametrize(
    ("change", "options", "message"),
    [
        ({"tkae": ["a"]}, (), 'there is no field "tkae"; did you mean take?'),
        ({"output": "x.csv"}, (), 'there is no field "output"'),
        ({"model": "sequence"}, (), 'the file\'s "model" is "sequence", not pack'),
        ({"take": ["c"]}, (), 'ration: take: there is no row "c"'),
        ({}, ("--take", "c"), 'ration: --take: there is no row "c"'),
        ({"top": 2}, ("--curve",), "ration: top: it goes with a plan, not with --curve"),
        ({"curve": "yes"}, (), "curve: expected true or false"),
        ({"take": [["a"]]}, (), "take: expected a string or a number"),
        ({"count": []}, (), "count: it is neither a whole number"),
        ({"columns": {"cost": "x"}}, (), 'there is no column "x"'),
        ({"budget": None, "count": 1, "curve": True}, (), "give one with --budget"),
        ({"items": None}, (), "items: it is missing"),
    ],
)
def test_an_error_speaks_of_what_the_user_wrote(change, options, message):
    assert message in refusal("pack", *options, stdin=json.dumps(PROBLEM | change))


def test_an_exports_fields_are_no_rules_and_a_note_says_so():
    result, notes = run({"count": 0, "budget": 2, "from": "2027", "items": ITEMS})
    assert result["objective"] == 3
    assert notes.endswith('the field "count" is not used, as the file lacks "model": "pack"\n')
    assert run({**PROBLEM, "$schema": "problem.schema.json"})[1] == ""


def test_a_programs_total_is_an_item_with_a_note():
    total = {"name": "Total", "value": 5, "cost": 3}
    result, notes = run({**PROBLEM, "budget": 6, "items": [*ITEMS, total]})
    assert result["objective"] == 10
    assert '"Total" is the sum of the other items' in notes


def test_check_and_output_take_a_document(tmp_path):
    saved, rows = tmp_path / "saved.json", tmp_path / "rows.csv"
    saved.write_text(ration("pack", "examples/problem.json", "--json", "--output", rows).stdout)
    check = ("check", "pack", "examples/problem.json", "--result", saved)
    ration(*check)
    ration(*check, "--take", "Flyers", status=1)
    assert rows.read_text("utf-8-sig").splitlines()[1] == "Website,9,4,2,Domain,1"


def test_queries_replace_a_documents_trip(tmp_path):
    arcs = [{"from": 1, "to": 2, "cost": 4}, {"from": 2, "to": 3, "cost": 5}]
    (tmp_path / "trips.csv").write_text("from,to\n2,3\n")
    problem = {"model": "route", "arcs": arcs, "from": 1, "to": 3}
    assert run(problem, command="route")[0]["objective"] == 9
    assert run(problem, "--queries", tmp_path / "trips.csv", command="route")[0]["objective"] == 5
