"""Faulty solutions are caught, shrunk and named; correct ones pass."""

import json
from pathlib import Path

import pytest
from harness import BINARY, ROOT, ration, release_only, tsv_rows

HERE = Path(__file__).parent
FAULTS = tsv_rows(HERE / "faulty/faults.tsv")
CORRECT = sorted([*(HERE / "correct").iterdir(), *(ROOT / "examples/solutions").iterdir()])
# A count of runs, not the clock, ends these searches.
UNHURRIED = ("--duration", 300, "--runs", 60)


def report(puzzle, *arguments, status=1):
    return json.loads(
        ration("stress", puzzle, "--json", *UNHURRIED, *arguments, status=status).stdout
    )


@release_only
@pytest.mark.parametrize("row", FAULTS, ids=lambda row: f"{row['puzzle']}/{row['fault']}")
def test_a_fault_is_caught_shrunk_and_named(row):
    puzzle = row["puzzle"]
    found = report(puzzle, "--seed", 1, "--", BINARY.parent / "faulty" / puzzle, row["fault"])
    assert found["verdict"] == row["verdict"]
    assert (
        found["expected"] == ration("answer", puzzle, "--strict", stdin=found["input"]).stdout[:-1]
    )
    assert row["needs size"] == "yes" or len(found["input"]) <= 80
    assert found.get("mistake", "-") == row["named as"]


@release_only
@pytest.mark.parametrize("source", CORRECT, ids=lambda source: source.name)
def test_a_correct_solution_passes(source):
    found = report(source.stem, source, "--seed", 1, status=0)
    assert (found["verdict"], found["runs"], found["input"]) == ("passed", 60, None)


@release_only
def test_the_textbook_method_of_dungeon_is_too_slow():
    command = (BINARY, "answer", "dungeon", "--method", "backtracking")
    found = report("dungeon", "--seed", 1, "--time-limit", 1, "--", *command)
    assert (found["verdict"], found["origin"]) == ("time-limit", "slow")


def test_a_constant_output_is_given_no_cause():
    assert "mistake" not in report("rain", "--seed", 3, "--", "echo", "-1")


def test_a_seed_repeats_a_search_on_any_number_of_threads():
    program = ("--", BINARY.parent / "faulty/rain", "mark-health")
    reports = [report("rain", "--seed", 5, "--threads", threads, *program) for threads in (1, 2)]
    assert len({(found["runs"], found["origin"]) for found in reports}) == 1


def test_a_saved_case_is_a_pair_and_is_tried_first(tmp_path):
    folder = tmp_path / "it's saved"
    search = ("rain", "--save", folder, "--", BINARY.parent / "faulty/rain", "mark-sum")
    first = report(*search)
    saved = Path(first["saved"])
    assert first["runs"] > 1
    assert (saved.read_text(), saved.with_suffix(".out").read_text()) == (
        first["input"],
        first["expected"] + "\n",
    )
    (folder / "notes.in").write_text("not an input")
    assert report(*search)["runs"] == 1
    assert "it'\\''s saved" in ration("stress", *search, status=1).stdout


def test_the_report_in_korean():
    program = (BINARY.parent / "faulty/cramming", "reuse")
    text = ration("stress", "cramming", "--lang", "ko", "--", *program, status=1).stdout
    assert "틀렸습니다" in text
    assert "같은 단원을 여러 번 공부합니다" in text
    assert "| ration explain cramming" in text
