"""The runs that each faulty solution survives, under aimed and under uniform inputs."""

import csv
import json
import statistics
import subprocess
import time
from collections.abc import Iterator
from typing import Any

from bench.measuring import RATION, ROOT, duration, print_table

SEEDS = range(1, 21)
UNIFORM_SEEDS = range(1, 4)
UNIFORM_RUNS = 500


def search(puzzle: str, fault: str, *options: str) -> dict[str, Any]:
    program = [str(RATION.parent / "faulty" / puzzle), fault]
    start = time.monotonic()
    done = subprocess.run(
        [RATION, "stress", puzzle, "--json", *options, "--", *program], capture_output=True
    )
    return {**json.loads(done.stdout), "seconds": time.monotonic() - start}


def uniform_runs(puzzle: str, fault: str) -> str:
    options = ["--kind=uniform", f"--runs={UNIFORM_RUNS}", "--duration=600"]
    reports = [search(puzzle, fault, f"--seed={seed}", *options) for seed in UNIFORM_SEEDS]
    runs = statistics.median(r["runs"] + (r["verdict"] == "passed") for r in reports)
    return f"over {UNIFORM_RUNS}" if runs > UNIFORM_RUNS else str(runs)


def rows() -> Iterator[list[object]]:
    with (ROOT / "tests/stress/faulty/faults.tsv").open() as file:
        faults = list(csv.DictReader(file, delimiter="\t"))
    for row in faults:
        puzzle, fault = row["puzzle"], row["fault"]
        reports = [search(puzzle, fault, f"--seed={seed}") for seed in SEEDS]
        runs = [report["runs"] for report in reports]
        yield [
            f"{puzzle} `{fault}`",
            sum(report["verdict"] == row["verdict"] for report in reports),
            f"{statistics.median_high(runs)} / {max(runs)}",
            uniform_runs(puzzle, fault),
            duration(max(report["seconds"] for report in reports)),
            f"{max(len(report['input'] or '') for report in reports):,}",
            sum(report.get("mistake") == row["named as"] for report in reports) or "",
        ]


def run() -> None:
    header = [
        "fault",
        "caught",
        "runs, median / most",
        "runs if uniform",
        "longest",
        "most bytes",
        "named",
    ]
    print_table(header, rows())
