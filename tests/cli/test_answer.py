import subprocess

import pytest
from harness import (
    BINARY,
    CASES,
    LEGAL_PUZZLE_CASES,
    PUZZLE_CASES,
    answer_to,
    case_name,
    ration,
    refusal,
    result_of,
)

TEXTBOOK = {"dungeon": "backtracking", "rain": "backtracking", "cramming": "table"}
HOPELESS = {"beyond-32-villages", "beyond-huge-budget"}
SAMPLE = "3 310\n50 40\n100 70\n200 150\n"


@pytest.mark.parametrize("case", PUZZLE_CASES, ids=case_name)
def test_the_fast_method_prints_only_the_answer(case):
    done = ration("answer", case.parent.name, case)
    assert (done.stdout, done.stderr) == (answer_to(case) + "\n", "")


@pytest.mark.parametrize(
    "case", [case for case in PUZZLE_CASES if case.stem != "slow-descending"], ids=case_name
)
def test_the_textbook_method_agrees_or_says_that_it_is_hopeless(case):
    arguments = ("answer", case.parent.name, case, "--method", TEXTBOOK[case.parent.name])
    if case.stem in HOPELESS:
        assert "hopeless" in refusal(*arguments)
    else:
        assert ration(*arguments).stdout.strip() == answer_to(case)


@pytest.mark.parametrize("case", PUZZLE_CASES, ids=case_name)
def test_strict_refuses_just_the_cases_past_the_bounds(case):
    arguments = ("answer", case.parent.name, case, "--strict")
    if case in LEGAL_PUZZLE_CASES:
        assert ration(*arguments).stdout.strip() == answer_to(case)
    else:
        assert "outside the official bounds" in refusal(*arguments)


@pytest.mark.parametrize("case", LEGAL_PUZZLE_CASES, ids=case_name)
def test_the_example_solutions_are_right(case):
    program = BINARY.parent / "solutions" / case.parent.name
    printed = subprocess.check_output([program], input=case.read_text(), text=True)
    assert printed.strip() == answer_to(case)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp949"])
def test_input_saved_on_windows(encoding):
    pasted = SAMPLE.replace("\n", "\r\n\r\n").replace(" ", "\u3000").encode(encoding)
    assert ration("answer", "14728", "-", stdin=pasted).stdout == "220\n"


def test_the_plan_follows_the_number():
    lines = ration("answer", "cramming", "--plan", stdin=SAMPLE).stdout.splitlines()
    assert lines[0] == "220"
    assert lines[-1].split() == ["3", "200", "10", "150", "220"]


def test_rain_plan_shows_what_is_left_after_each_move():
    case = CASES / "puzzles/rain/detour-through-start.in"
    rows = ration("answer", "rain", case, "--plan").stdout.splitlines()[2:7]
    assert [" ".join(row.split()[-2:]) for row in rows] == ["1 0", "1 2", "1 1", "1 0", "1 0"]
    nodes = [step["node"] for step in result_of("answer", "rain", case)["plan"]]
    assert nodes == [[4, 3], [4, 4], [4, 3], [4, 2], [4, 1]]


def test_a_stopped_answer_says_that_it_is_not_proven():
    text = (CASES / "puzzles/dungeon/slow-descending.in").read_text().replace("100000", "1400")
    done = ration("answer", "dungeon", "--method=textbook", "--time-limit=0", stdin=text, status=3)
    assert 0 <= int(done.stdout) < int(ration("answer", "dungeon", stdin=text).stdout)
    assert "not a proven answer" in done.stderr
