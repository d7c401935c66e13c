"""Sheets of 100,000 rows under a rule, stopped after a second; and memory at other sizes."""

import random
from collections.abc import Callable, Iterator
from statistics import median

from bench.measuring import WholeRun, duration, print_table, scratch_file, whole_run

ROWS = 100_000
SIZES = (ROWS // 4, ROWS, 4 * ROWS)
KINDS = ("random", "returns", "stars", "spend", "round", "fantasy")


def value_and_cost(kind: str, dice: random.Random) -> tuple[float, float]:
    """Like the everyday sheets of that name."""
    price = round(dice.lognormvariate(3.4, 1) + 0.5, 2)
    match kind:
        case "random":
            return dice.uniform(1, 500), price
        case "returns":
            return price * dice.uniform(1.05, 2), price
        case "stars":
            return dice.randint(30, 50) / 10, int(price) + 0.99
        case "spend":
            return int(price) + 0.99, int(price) + 0.99
        case "round":
            cost = 5 * dice.randint(1, 12)
            return cost * dice.randint(1, 3), cost
        case _:
            salary = 100 * dice.randint(30, 120)
            return round(salary / 500 * dice.uniform(0.5, 1.3), 1), salary


CELLS: dict[str, Callable[[int, random.Random], object]] = {
    "group": lambda row, _: f"g{row // 10}",
    "needs": lambda row, dice: f"r{dice.randrange(row)}" if row and dice.random() < 1 / 3 else "",
    "max": lambda _, dice: dice.randint(1, 20),
}
# Each with the column that it adds, and its rules, from the rows and their value and cost in all.
JOBS: dict[str, tuple[str, Callable[[int, int, int], list[str]]]] = {
    "a count": ("", lambda rows, _, cost: [f"cost <= {cost // 10}", f"count = {rows // 8}"]),
    "two budgets": ("", lambda rows, _, cost: [f"cost <= {cost // 10}", f"hours <= {2 * rows}"]),
    "12 groups": (
        "",
        lambda rows, _, cost: [f"cost <= {20 * cost // rows}", "count = 1..3 per team"],
    ),
    "groups of 10, two budgets": (
        "group",
        lambda rows, _, cost: [f"cost <= {cost // 25}", f"hours <= {rows}"],
    ),
    "`needs`": ("needs", lambda _rows, _value, cost: [f"cost <= {cost // 10}"]),
    "stock": ("max", lambda rows, _, cost: [f"cost <= {cost}", f"hours <= {20 * rows}"]),
    "a cover": ("", lambda rows, value, _: [f"value >= {value // 5}", f"hours >= {5 * rows}"]),
}


def solve(job: str, kind: str, rows: int, seconds: float) -> WholeRun:
    column, rules = JOBS[job]
    dice = random.Random(kind)
    amounts = [value_and_cost(kind, dice) for _ in range(rows)]
    lines = [f"name,value,cost,hours,team,{column or 'note'}"]
    for row, (value, cost) in enumerate(amounts):
        cell = CELLS[column](row, dice) if column else ""
        lines.append(f"r{row},{value:.2f},{cost:.2f},{dice.randint(1, 40)},t{row % 12},{cell}")
    total_value, total_cost = (int(sum(own)) for own in zip(*amounts, strict=True))
    options = [f"--rule={rule}" for rule in rules(rows, total_value, total_cost)]
    options += ["--minimize=cost"] if job == "a cover" else []
    sheet = scratch_file("large.csv", "\n".join(lines))
    return whole_run("pack", sheet, *options, "--time-limit", seconds)


def table_rows() -> Iterator[list[object]]:
    for job in JOBS:
        runs = [solve(job, kind, ROWS, 1) for kind in KINDS]
        gaps = [
            abs(1 - float(run.result["objective"]) / float(run.result["bound"])) for run in runs
        ]
        seconds = [run.result["seconds"] for run in runs]
        yield [
            job,
            f"{sum(run.result['status'] == 'optimal' for run in runs)} of {len(runs)}",
            f"{100 * max(gaps):.2g}%",
            duration(median(seconds)),
            duration(max(seconds)),
            ", ".join(f"{solve(job, KINDS[0], rows, 10).mebibytes:.0f}" for rows in SIZES),
        ]


def run() -> None:
    memory = f"MiB at {', '.join(f'{rows:,}' for rows in SIZES)} rows"
    print_table(["job", "proven", "widest gap", "median", "slowest", memory], table_rows())
