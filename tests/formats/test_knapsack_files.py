"""The files and published optima of the knapsack literature."""

import json
import random

import pytest
from harness import ration, refusal, release_only, result_of, shared, tsv_rows

TWO_INSTANCES = "".join(
    f"{name}\nn 2\nc {budget}\nz 0\ntime 0.00\n1,5,4,0\n2,3,1,0\n-----\n\n"
    for name, budget in (("first", 4), ("second", 5))
)


def assert_optimum(result, optimum, where):
    assert (result["status"], result["objective"]) == ("optimal", int(optimum)), where


def test_a_file_of_many_instances_gives_a_line_for_each():
    assert ration("pack", stdin=TWO_INSTANCES).stdout.splitlines() == [
        "first: optimal: value 5, using 4 of the budget 4",
        "second: optimal: value 8, using 5 of the budget 5",
    ]
    assert result_of("pack", "--instance", 2, stdin=TWO_INSTANCES)["instance"] == "second"
    assert "from 1 to 2" in refusal("pack", "--instance", "third", stdin=TWO_INSTANCES)
    assert "--instance" in refusal("sequence", stdin=TWO_INSTANCES)


def test_copies_take_no_time_of_their_own():
    table = "name,value,cost,max\nA,7,5,unlimited\nB,4,3,1000000000000\n"
    result = result_of("pack", "--budget", 5 * 10**15 + 1, stdin=table)
    assert [step["count"] for step in result["plan"]] == [10**15 - 1, 2]


def test_pisingers_csv_files():
    folder = shared("data/pack/pisinger-csv")
    results = {}
    for path in folder.glob("*.csv"):
        for line in ration("pack", path, "--json").stdout.splitlines():
            result = json.loads(line)
            # One file has lost its first byte.
            results[result["instance"].removeprefix("k")] = result
    for row in tsv_rows(folder / "answers.tsv"):
        assert_optimum(results[row["instance"].removeprefix("k")], row["optimum"], row)


@pytest.mark.parametrize(("name", "count"), [("kplib", 40), ("jooken", 25)])
def test_a_sample_of_a_published_set(name, count):
    folder = shared(f"data/pack/{name}")
    rows = [row for row in tsv_rows(folder / "answers.tsv") if row["optimum"].isdigit()]
    for row in random.Random(1).sample(rows, count):
        assert_optimum(result_of("pack", folder / row["file"]), row["optimum"], row)


@release_only
def test_a_sample_of_pisingers_optima_from_generated_instances():
    lines = (
        (shared("data/pack/pisinger-regenerated") / "knapPI_optimal.txt").read_text().splitlines()
    )
    for line in random.Random(1).sample(lines, 200):
        name, optimum = line.split()
        kind, size, limit, seed = name.split("_")[1:]
        made = ration(
            "generate", "pack", "--kind", kind, "--size", size, "--range", limit, "--seed", seed
        )
        assert_optimum(result_of("pack", stdin=made.stdout), optimum, name)
