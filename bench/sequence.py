"""sequence by tenfold size, beside a peer and general solvers, and on its own worst kinds.

A peer reads dungeon's format on standard input, and prints "OPTIMUM SECONDS".
"""

import subprocess
from collections.abc import Iterator
from pathlib import Path

from bench.integer_programs import SOLVERS, Program
from bench.measuring import RATION, duration, print_table, ratio, scratch_file, whole_run
from bench.workers import UNSOLVED, Solved

KINDS = ("uncorrelated", "weak", "strong", "equal")
HARD_KINDS = ("inverse", "repeated", "flat", "free", "scarce", "ample")
SECONDS = 60
GENERAL_SECONDS = 10
MOST_JOBS_FOR_PEER = 10_000


def generated(kind: str, size: int, limit: int = 10_000) -> Path:
    options = ["--kind", kind, "--size", str(size), "--range", str(limit)]
    jobs = subprocess.check_output([RATION, "generate", "sequence", *options], text=True)
    return scratch_file("jobs.txt", jobs)


def read_jobs(path: Path) -> tuple[int, list[int], list[int]]:
    _, budget, *numbers = map(int, path.read_text().split())
    return budget, numbers[::2], numbers[1::2]


def as_program(path: Path) -> Program:
    """Cheapest first, with a clock. A job that is done uses at least the clock at its end."""
    budget, values, costs = read_jobs(path)
    program, uses, latest = Program(), {}, 0
    clock = program.variable(most=0)
    for cost, value in sorted(zip(costs, values, strict=True)):
        latest += cost
        done, after = program.variable(value), program.variable(most=latest)
        use = program.variable(most=latest)
        program.require({clock: 1, done: cost, after: -1}, 0)
        program.require({after: 1, done: latest, use: -1}, latest)
        clock, uses[use] = after, 1
    program.require(uses, budget)
    return program


def by_peer(command: list[str], path: Path) -> Solved:
    budget, values, costs = read_jobs(path)
    dungeon = " ".join(map(str, [len(costs), budget, *costs, *values]))
    return Solved.parse(subprocess.check_output(command, input=dungeon, text=True))


def size_rows(peers: dict[str, list[str]]) -> Iterator[list[str]]:
    for kind in KINDS:
        standing = set(SOLVERS)
        for size in (10**power for power in range(1, 7)):
            path = generated(kind, size)
            run = whole_run("sequence", path, "--time-limit", SECONDS)
            optimum, seconds = run.result["objective"], run.result["seconds"]
            row = [kind, f"{size:,}", run.result["status"], duration(seconds), run.cells()[1]]
            for command in peers.values():
                theirs = by_peer(command, path) if size <= MOST_JOBS_FOR_PEER else UNSOLVED
                assert theirs.optimum in (None, optimum), "the optima differ"
                row.append(ratio(theirs.seconds / seconds) if theirs != UNSOLVED else "")
            for solver in SOLVERS:
                if solver not in standing:
                    row.append("")
                    continue
                theirs = as_program(path).solve(solver, GENERAL_SECONDS)
                assert theirs.optimum in (None, optimum), "the optima differ"
                if theirs == UNSOLVED:
                    standing.remove(solver)
                row.append(duration(theirs.seconds) if solver in standing else "unproven")
            yield row


def hard_cell(kind: str, size: int, limit: int) -> str:
    result = whole_run("sequence", generated(kind, size, limit), "--time-limit", SECONDS).result
    if result["status"] == "optimal":
        return duration(result["seconds"])
    return f"within {(result['bound'] - result['objective']) / result['bound']:.0e}"


def run(peers: dict[str, list[str]]) -> None:
    titles = ["kind", "jobs", "status", "time", "peak", *(f"× {name}" for name in peers), *SOLVERS]
    print_table(titles, size_rows(peers))
    cells = [(size, limit) for limit in (10**4, 10**9) for size in (10_000, 100_000)]
    print_table(
        ["kind", *(f"{size:,} jobs, costs to {limit:.0e}" for size, limit in cells)],
        ([kind, *(hard_cell(kind, *cell) for cell in cells)] for kind in KINDS + HARD_KINDS),
    )
