"""ration beside other knapsack solvers, on Pisinger's classes."""

import math
import statistics
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from bench.measuring import duration, print_table, ratio
from bench.plot import plot_cells
from bench.workers import OURS, Solved, pisinger_list, solve_all

CLASSES = {
    1: "uncorrelated",
    2: "weakly correlated",
    3: "strongly correlated",
    4: "inverse strongly",
    5: "almost strongly",
    6: "subset sum",
    9: "similar costs",
    11: "spanner, uncorrelated",
    12: "spanner, weakly",
    13: "spanner, strongly",
    14: "multiple strongly",
    15: "profit ceiling",
    16: "circle",
}
SHAPES = [(size, limit) for size in (100, 1000, 10_000) for limit in (10**4, 10**7)]
NUMBERS = [50, 30, 70, 10, 90, *range(3, 100, 5)]
SECONDS_ALLOWED = 2.0
PATIENCE = 0.3
HARD_SECONDS = 5e-3
# The further peers matter only where they might beat the first.
SECONDS_ALLOWED_FURTHER = 0.05

Peers = dict[str, list[str]]


@dataclass(frozen=True)
class Cell:
    kind: int
    ours: float
    peer: float
    is_hard: bool


def median_seconds(results: Sequence[Solved]) -> float:
    return statistics.median(min(result.seconds, SECONDS_ALLOWED) for result in results)


def require_agreement(
    name: str, ours: Sequence[Solved], theirs: Sequence[Solved], where: object
) -> None:
    for one, other in zip(ours, theirs, strict=False):
        if None not in (one.optimum, other.optimum) and one.optimum != other.optimum:
            sys.exit(f"on {where}, ration found {one.optimum} and {name} {other.optimum}")


def measure(kind: int, shape: tuple[int, int], peers: Peers) -> Cell:
    problems = [pisinger_list(kind, *shape, number) for number in NUMBERS]
    (first, command), *further = peers.items()
    results = {first: solve_all(command, problems, SECONDS_ALLOWED, PATIENCE)}
    problems = problems[: len(results[first])]
    ours = solve_all(OURS, problems, SECONDS_ALLOWED, math.inf)
    is_hard = median_seconds(results[first]) > HARD_SECONDS
    for name, command in [] if is_hard else further:
        results[name] = solve_all(command, problems, SECONDS_ALLOWED_FURTHER, math.inf)
    for name, theirs in results.items():
        require_agreement(name, ours, theirs, (kind, *shape))
    complete = [theirs for theirs in results.values() if len(theirs) == len(problems)]
    return Cell(kind, median_seconds(ours), min(map(median_seconds, complete)), is_hard)


def mean_speed_up(cells: Sequence[Cell], hard: bool) -> str:
    ratios = [cell.peer / cell.ours for cell in cells if cell.is_hard == hard]
    return f"{ratio(statistics.geometric_mean(ratios))} ({len(ratios)})" if ratios else ""


def side_by_side(peers: Peers, plot: Path | None) -> None:
    if not peers:
        print("This suite needs --peer NAME=COMMAND; bench/workers.py says what a peer does.\n")
        return
    cells: list[Cell] = []

    def rows() -> Iterator[list[object]]:
        for kind, name in CLASSES.items():
            own = [measure(kind, shape, peers) for shape in SHAPES]
            cells.extend(own)
            largest = own[-1]
            yield [
                name,
                mean_speed_up(own, True),
                mean_speed_up(own, False),
                shown(largest.ours),
                shown(largest.peer),
            ]
        yield ["**all**", mean_speed_up(cells, True), mean_speed_up(cells, False), "", ""]

    print_table(
        ["class", "speed-up, hard", "speed-up, easy", "largest shape: ration", "peer"], rows()
    )
    if plot is not None:
        points = [(CLASSES[cell.kind], cell.ours, cell.peer) for cell in cells]
        plot_cells(points, " or ".join(peers), SECONDS_ALLOWED, plot)


def shown(seconds: float) -> str:
    return f"over {SECONDS_ALLOWED:g} s" if seconds >= SECONDS_ALLOWED else duration(seconds)


def general_solvers() -> None:
    script = [sys.executable, str(Path(__file__).with_name("pypi_peers.py"))]
    solvers = {"ration": OURS, "OR-Tools": [*script, "ortools"], "HiGHS": [*script, "highs"]}

    def rows() -> Iterator[list[object]]:
        for kind, name in CLASSES.items():
            problem = [pisinger_list(kind, 1000, 10**4, 50)]
            results = {
                key: solve_all(command, problem, SECONDS_ALLOWED, 0)
                for key, command in solvers.items()
            }
            for key, theirs in results.items():
                require_agreement(key, results["ration"], theirs, name)
            yield [name, *(shown(theirs[0].seconds) for theirs in results.values())]

    print_table(["class", *solvers], rows())
