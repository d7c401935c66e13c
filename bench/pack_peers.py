"""ration beside other knapsack solvers, on Pisinger's classes."""

import math
import statistics
import sys
from collections.abc import Iterator, Sequence
from dataclasses import astuple, dataclass
from pathlib import Path

from bench.measuring import duration, print_table, ratio, scratch_file
from bench.pack_optima import solve_named
from bench.plot import plot_cells
from bench.workers import (
    OURS,
    Solved,
    pisinger_list,
    solve_all,
    solve_by_command,
    solve_in_new_process,
)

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
SHAPES = [(size, limit) for size in (100, 1000, 10_000) for limit in (10**4, 10**6, 10**7)]
# An instance's number is its seed, and its last two digits are its budget's share of all costs.
NUMBERS = [50, 30, 70, 10, 90, *range(3, 100, 5)]
NUMBERS_FOR_LONGEST = 1000
SECONDS_ALLOWED = 1.0
GENERAL_SECONDS = 2.0
PATIENCE = 0.3
HARD_SECONDS = 5e-3
# Short times are noisy, so they are taken several times, by turns.
ROUNDS = 5

Peers = dict[str, list[str]]


@dataclass(frozen=True)
class Times:
    ours: float
    peer: float

    @property
    def speed_up(self) -> float:
        return self.peer / self.ours


@dataclass(frozen=True)
class Cell:
    kind: int
    shape: tuple[int, int]
    warm: Times
    new: Times

    @property
    def is_hard(self) -> bool:
        return self.warm.peer > HARD_SECONDS


def median_seconds(results: Sequence[Solved]) -> float:
    return statistics.median(min(result.seconds, SECONDS_ALLOWED) for result in results)


def require_agreement(
    name: str, ours: Sequence[Solved], theirs: Sequence[Solved], where: object
) -> None:
    for one, other in zip(ours, theirs, strict=False):
        if None not in (one.optimum, other.optimum) and one.optimum != other.optimum:
            sys.exit(f"on {where}, ration found {one.optimum} and {name} {other.optimum}")


def beside_peer(command: list[str], problems: list[str], where: object) -> tuple[Times, Times]:
    """Warm, and in a new process. Where the peer is slow, its warm time stands for both."""
    theirs = solve_all(command, problems, SECONDS_ALLOWED, PATIENCE)
    problems = problems[: len(theirs)]
    ours = solve_all(OURS, problems, SECONDS_ALLOWED, math.inf)
    require_agreement(command[0], ours, theirs, where)
    paths = [scratch_file(f"list-{number}.txt", text) for number, text in enumerate(problems)]
    if median_seconds(theirs) > HARD_SECONDS:
        peer = median_seconds(theirs)
        first = [solve_by_command(path) for path in paths]
        require_agreement(command[0], first, theirs, where)
        return Times(median_seconds(ours), peer), Times(median_seconds(first), peer)
    ours_new: list[Solved] = []
    theirs_new: list[Solved] = []
    limit = 4 * HARD_SECONDS
    for _ in range(ROUNDS if median_seconds(theirs) < HARD_SECONDS / 10 else 1):
        ours += solve_all(OURS, problems, SECONDS_ALLOWED, math.inf)
        theirs += solve_all(command, problems, limit, math.inf)
        for path in paths:
            ours_new.append(solve_by_command(path))
            theirs_new.append(solve_in_new_process(command, path, limit))
    require_agreement(command[0], ours_new, theirs_new, where)
    return (
        Times(median_seconds(ours), median_seconds(theirs)),
        Times(median_seconds(ours_new), median_seconds(theirs_new)),
    )


def measure(kind: int, shape: tuple[int, int], peers: Peers, seed: int) -> Cell:
    problems = [pisinger_list(kind, *shape, number + 100 * seed) for number in NUMBERS]
    pairs = [beside_peer(command, problems, (kind, *shape)) for command in peers.values()]
    warm, new = (min(own, key=lambda times: times.speed_up) for own in zip(*pairs, strict=True))
    return Cell(kind, shape, warm, new)


def longest_seconds(kind: int, seed: int) -> float:
    numbers = range(100 * (seed + 1) + 1, 100 * (seed + 1) + 1 + NUMBERS_FOR_LONGEST)
    names = [f"{kind} {size} {limit} {number}" for size, limit in SHAPES for number in numbers]
    return max(result.seconds for result in solve_named(["names", "10"], names)[0])


def speed_ups(cells: Sequence[Cell]) -> list[str]:
    row = []
    for own in ([cell.warm.speed_up for cell in cells], [cell.new.speed_up for cell in cells]):
        row += [ratio(statistics.geometric_mean(own)), ratio(min(own))]
    hard = [cell.warm.speed_up for cell in cells if cell.is_hard]
    if not hard:
        return [*row, "", ""]
    return [*row, f"{ratio(statistics.geometric_mean(hard))} ({len(hard)})", ratio(min(hard))]


def side_by_side(peers: Peers, plot: Path | None, seed: int) -> None:
    if not peers:
        print("This suite needs --peer NAME=COMMAND; bench/workers.py says what a peer does.\n")
        return
    cells: list[Cell] = []

    def rows() -> Iterator[list[object]]:
        for kind, name in CLASSES.items():
            own = [measure(kind, shape, peers, seed) for shape in SHAPES]
            cells.extend(own)
            yield [name, *speed_ups(own), duration(longest_seconds(kind, seed))]
        yield ["**all**", *speed_ups(cells), ""]

    titles = ["class", "warm: mean", "least", "new process: mean", "least", "hard: mean", "least"]
    print_table([*titles, f"longest of {len(SHAPES) * NUMBERS_FOR_LONGEST:,}"], rows())
    print_table(
        ["closest cells", "items", "costs to", "process", "ration", "peer"],
        (
            [
                CLASSES[cell.kind],
                *(f"{n:,}" for n in cell.shape),
                process,
                *map(duration, astuple(own)),
            ]
            for cell in cells
            for process, own in (("warm", cell.warm), ("new", cell.new))
            if own.speed_up < 1.1
        ),
    )
    if plot is not None:
        points = [(CLASSES[cell.kind], cell.warm.ours, cell.warm.peer) for cell in cells]
        plot_cells(points, "the better of " + " and ".join(peers), SECONDS_ALLOWED, plot)


def shown(seconds: float) -> str:
    return f"over {GENERAL_SECONDS:g} s" if seconds >= GENERAL_SECONDS else duration(seconds)


def general_solvers() -> None:
    script = [sys.executable, str(Path(__file__).with_name("pypi_peers.py"))]
    solvers = {"ration": OURS, "OR-Tools": [*script, "ortools"], "HiGHS": [*script, "highs"]}

    def rows() -> Iterator[list[object]]:
        for kind, name in CLASSES.items():
            problem = [pisinger_list(kind, 1000, 10**4, 50)]
            results = {
                key: solve_all(command, problem, GENERAL_SECONDS, 0)
                for key, command in solvers.items()
            }
            for key, theirs in results.items():
                require_agreement(key, results["ration"], theirs, name)
            yield [name, *(shown(theirs[0].seconds) for theirs in results.values())]

    print_table(["class", *solvers], rows())
