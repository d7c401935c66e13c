import subprocess
from pathlib import Path

import pytest
from harness import BINARY, ROOT, ration, refusal

PROJECTS = ("pack", "examples/projects.csv")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("pakc",), "did you mean pack?"),
        (("answer", "dungon"), "did you mean dungeon?"),
        (("answer",), "PUZZLE is missing"),
        (("answer", "rain", "--method", "table"), "not one of fast, backtracking"),
        ((*PROJECTS, "--budgte", 5), "did you mean --budget?"),
        (PROJECTS, "--budget AMOUNT"),
        ((*PROJECTS, "--budget", "-5"), "negative"),
        ((*PROJECTS, "--budget", "9" * 20), "limit"),
        ((*PROJECTS, "--budget", 5, "--budget", 6), "--budget"),
        ((*PROJECTS, "extra", "--budget", 5), "one argument too many"),
        ((*PROJECTS, "--budget", 5, "--memory-limit", "lots"), "such as 512M"),
        ((*PROJECTS, "--budget", 5, "--time-limit", "soon"), "not a number"),
        (("pack", "nowhere.csv", "--budget", 5), "nowhere.csv: cannot read it"),
        (("pack", "examples", "--budget", 5), "examples: cannot read it"),
        (("pack", "examples/cramming.in"), "--format value-cost or --format cost-value"),
        (("route", "examples/roads-time.gr"), "--from NODE"),
        (("route", "examples/roads-time.gr", "--from", 1, "--to", 7), "nodes are 1 to 6"),
    ],
)
def test_bad_usage_names_its_cause(arguments, cause):
    assert cause in refusal(*arguments)


def test_a_leading_zero_is_not_octal():
    assert "of the budget 10" in ration(*PROJECTS, "--budget", "010").stdout


def test_a_full_disk_is_an_error():
    with Path("/dev/full").open("w") as full:
        done = subprocess.run(
            [BINARY, *PROJECTS, "--budget", "9"], cwd=ROOT, stdout=full, stderr=subprocess.PIPE
        )
    assert done.returncode == 2
    assert b"cannot write" in done.stderr
