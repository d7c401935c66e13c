"""Budgets, groups and needs beside HiGHS and CP-SAT; and a sheet of a million rows."""

import json
import random
import subprocess
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from statistics import geometric_mean, median

from bench.integer_programs import Program
from bench.measuring import (
    RATION,
    SHARED,
    duration,
    print_table,
    ratio,
    scratch_file,
    whole_run,
)

DATA = SHARED / "data/pack/orlib-mknap"
PEER_SECONDS = 5


@dataclass
class Row:
    value: int
    costs: list[int]
    group: int | None = None
    needs: list[int] = field(default_factory=list)


@dataclass
class Sheet:
    rows: list[Row]
    budgets: list[int]

    def options(self) -> list[object]:
        titles = [f"cost{index}" for index in range(len(self.budgets))]
        lines = [["name", "value", *titles, "group", "needs"]]
        for index, row in enumerate(self.rows):
            group = "" if row.group is None else f"g{row.group}"
            needs = ";".join(f"r{needed}" for needed in row.needs)
            lines.append([f"r{index}", *map(str, [row.value, *row.costs]), group, needs])
        path = scratch_file("sheet.csv", "\n".join(map(",".join, lines)))
        return [path, *(f"--budget={t}={b}" for t, b in zip(titles, self.budgets, strict=True))]

    def program(self) -> Program:
        program = Program([row.value for row in self.rows], [1] * len(self.rows))
        for at, budget in enumerate(self.budgets):
            program.require({index: row.costs[at] for index, row in enumerate(self.rows)}, budget)
        groups: dict[int, dict[int, int]] = {}
        for index, row in enumerate(self.rows):
            if row.group is not None:
                groups.setdefault(row.group, {})[index] = 1
            for needed in set(row.needs) - {index}:
                program.require({index: 1, needed: -1}, 0)
        for members in groups.values():
            program.require(members, 1)
        return program


def chu_beasley(path: Path) -> Iterator[Sheet]:
    numbers = map(int, path.read_text().split())

    def take(count: int) -> list[int]:
        return [next(numbers) for _ in range(count)]

    for _ in range(next(numbers)):
        items, budgets, _ = take(3)
        values, costs = take(items), [take(items) for _ in range(budgets)]
        rows = [Row(value, own) for value, *own in zip(values, *costs, strict=True)]
        yield Sheet(rows, take(budgets))


def random_row(dice: random.Random, budgets: int, noise: int | None) -> Row:
    costs = [dice.randint(1, 10_000) for _ in range(budgets)]
    if noise is None:
        return Row(dice.randint(1, 10_000), costs)
    return Row(sum(costs) // budgets + 1000 + dice.randint(-noise, noise), costs)


def grouped(seed: int, noise: int | None) -> Sheet:
    dice = random.Random(seed)
    rows = [random_row(dice, 1, noise) for _ in range(10_000)]
    for index, row in enumerate(rows):
        row.group = index // 10
    return Sheet(rows, [dice.randint(1_000_000, 3_000_000)])


def mixed(seed: int, noise: int | None) -> Sheet:
    dice = random.Random(seed)
    rows = [random_row(dice, 2, noise) for _ in range(500)]
    for row in rows:
        row.group = dice.randrange(60) if dice.random() < 0.5 else None
        row.needs = dice.sample(range(500), dice.choice([0, 0, 0, 0, 1, 2]))
    return Sheet(rows, [sum(row.costs[at] for row in rows) // 4 for at in range(2)])


def compare(title: str, sheets: Sequence[Sheet], peers_every: int = 1) -> list[str]:
    ours: list[float] = []
    theirs: list[float] = []
    on_two: list[float] = []
    for index, sheet in enumerate(sheets):
        result = whole_run("pack", *sheet.options()).result
        assert result["status"] == "optimal"
        ours.append(result["seconds"])
        if result["seconds"] > 1:
            shared = whole_run("pack", *sheet.options(), threads=2).result
            assert shared["plan"] == result["plan"], "the plan depends on the threads"
            on_two.append(result["seconds"] / shared["seconds"])
        if index % peers_every == 0:
            solved = sheet.program().solve_by_faster(PEER_SECONDS)
            assert solved.optimum in (None, result["objective"]), "the optima differ"
            theirs.append(min(solved.seconds, PEER_SECONDS))
    gains = [peer / own for own, peer in zip(ours[::peers_every], theirs, strict=True)]
    return [
        title,
        duration(median(ours)),
        duration(max(ours)),
        f"{sum(seconds < PEER_SECONDS for seconds in theirs)} of {len(theirs)}",
        ratio(geometric_mean(gains)),
        f"{ratio(geometric_mean(on_two))} on {len(on_two)}, least {ratio(min(on_two))}"
        if on_two
        else "",
    ]


def rows_beside_peers(more_sets: Path | None) -> Iterator[list[str]]:
    yield compare("`mknapcb1`", list(chu_beasley(DATA / "mknapcb1.txt")))
    for name in ("mknapcb2", "mknapcb4"):
        if more_sets:
            yield compare(f"`{name}`", list(chu_beasley(more_sets / f"{name}.txt")), peers_every=3)
    for name, noise in (("uncorrelated", None), ("correlated", 1000), ("value = cost + 1000", 0)):
        yield compare(f"1,000 groups of 10, {name}", [grouped(seed, noise) for seed in range(2)])
    for name, noise in (("uncorrelated", None), ("correlated", 1000)):
        yield compare(f"500 mixed rows, {name}", [mixed(seed, noise) for seed in range(5)])


def run(more_sets: Path | None) -> None:
    rows = []
    for name in ("mknap1", "mknap2"):
        command = [RATION, "pack", DATA / f"{name}.txt", "--json", "--threads=1"]
        output = subprocess.check_output(list(map(str, command)))
        times = [json.loads(line)["seconds"] for line in output.splitlines()]
        rows.append([f"`{name}`", len(times), duration(median(times)), duration(max(times))])
    print_table(["file", "problems", "median", "slowest"], rows)
    header = ["sheets", "median", "slowest", "a peer proves", "speed-up", "gain of a second thread"]
    print_table(header, rows_beside_peers(more_sets))


def million_rows() -> None:
    dice = random.Random(1)
    cents = (dice.randint(100, 999_999) for _ in range(2_000_000))
    lines = (f"Item {n},{next(cents) / 100:.2f},{next(cents) / 100:.2f}\n" for n in range(10**6))
    sheet = scratch_file("million.csv", "name,value,cost\n" + "".join(lines))
    command = [RATION, "pack", sheet, "--output", scratch_file("out.csv")]

    def seconds(*options: str) -> float:
        start = time.monotonic()
        subprocess.run([*map(str, command), *options], stdout=subprocess.DEVNULL, check=True)
        return time.monotonic() - start

    budget, rule = ("--budget", "1250000000"), ("--rule", "cost <= 1250000000")
    printed = {
        "a table": budget,
        "JSON": (*budget, "--json"),
        "a table, with the budget as a `--rule`": rule,
    }
    print_table(
        ["read, solved, written and printed as", "median of 5"],
        ([name, duration(median(seconds(*o) for _ in range(5)))] for name, o in printed.items()),
    )
