"""The puzzles on their slowest legal inputs."""

import functools
import json
import random
import shlex
import statistics
import subprocess
from collections.abc import Callable, Iterator
from pathlib import Path

from bench.measuring import (
    PROGRAMS,
    RATION,
    ROOT,
    duration,
    microbenchmarks,
    print_table,
    ratio,
    scratch_file,
)

CANDIDATES = 1000
ROUNDS = 10


def related_values(dice: random.Random, costs: list[int], most: int) -> list[int]:
    """Values that follow the costs closely are what make bounds weak."""
    slope, offset, noise = (
        dice.choice([1, 1, 3, 50]),
        dice.randint(-2, 2),
        dice.choice([0, 0, 2, 99]),
    )
    shift = offset * max(costs) // 20
    return [min(most, max(1, slope * c + shift + dice.randint(-noise, noise))) for c in costs]


def dungeon_input(dice: random.Random) -> str:
    most = dice.choice([300, 1000, 3000, 10_000])
    attacks = [dice.randint(dice.choice([1, most // 2]), most) for _ in range(20)]
    rows = [[20, dice.randint(30_000, 100_000)], attacks, related_values(dice, attacks, 100_000)]
    return "".join(" ".join(map(str, row)) + "\n" for row in rows)


def cramming_input(dice: random.Random) -> str:
    most, step = dice.choice([200, 400, 1000]), dice.choice([1, 2, 3])
    times = [
        dice.randint(dice.choice([1, most // 2]) // step + 1, most // step) * step
        for _ in range(100)
    ]
    pairs = zip(times, related_values(dice, times, 1000), strict=True)
    return f"100 {dice.randint(9000, 10_000)}\n" + "".join(f"{t} {s}\n" for t, s in pairs)


def rain_input(dice: random.Random) -> str:
    cells = ["."] * 250_000
    cells[0], cells[-1] = "S", "E"
    for cell in dice.sample(range(1, 249_999), 10):
        cells[cell] = "U"
    rows = "".join("".join(cells[row : row + 500]) + "\n" for row in range(0, 250_000, 500))
    return f"500 {dice.randint(100, 800)} {dice.randint(20, 300)}\n{rows}"


MAKERS: dict[str, Callable[[random.Random], str]] = {
    "dungeon": dungeon_input,
    "rain": rain_input,
    "cramming": cramming_input,
}


def solve_seconds(puzzle: str, text: str, runs: int) -> float:
    command = [str(RATION), "answer", puzzle, "--strict", "--json"]
    outputs = (subprocess.check_output(command, input=text.encode()) for _ in range(runs))
    return min(float(json.loads(output)["seconds"]) for output in outputs)


@functools.cache
def slowest_found(puzzle: str) -> Path:
    dice = random.Random(1)
    texts = [MAKERS[puzzle](dice) for _ in range(CANDIDATES)]
    finalists = sorted(texts, key=lambda text: solve_seconds(puzzle, text, 1))[-30:]
    slowest = max(finalists, key=lambda text: solve_seconds(puzzle, text, 5))
    return scratch_file(f"{puzzle}-slowest.in", slowest)


def inputs() -> Iterator[tuple[str, str, Path]]:
    for puzzle in MAKERS:
        for case in sorted((ROOT / "tests/cases/puzzles" / puzzle).glob("slow-*.in")):
            yield puzzle, f"`{case.stem}`", case
        yield puzzle, f"slowest of {CANDIDATES:,}", slowest_found(puzzle)


def median_seconds(commands: list[list[str]]) -> list[float]:
    """The commands take turns, so that a slow spell of the machine hits them alike."""
    report = scratch_file("hyperfine.json")
    options = ["-N", "--warmup=10", "--runs=100", f"--export-json={report}"]
    turns = [shlex.join(command) for command in commands] * ROUNDS
    subprocess.run(["hyperfine", *options, *turns], capture_output=True, check=True)
    medians = [result["median"] for result in json.loads(report.read_text())["results"]]
    return [statistics.median(medians[i :: len(commands)]) for i in range(len(commands))]


def whole_process() -> None:
    rows = []
    for puzzle, name, path in inputs():
        commands = [[str(PROGRAMS / "empty")], [str(RATION), "answer", puzzle, str(path)]]
        empty, answer = median_seconds(commands)
        rows.append([puzzle, name, duration(empty), duration(answer), ratio(answer / empty)])
    print_table(["puzzle", "input", "empty program", "`ration answer`", "ratio"], rows)


def methods() -> None:
    rows = []
    for puzzle, name, path in inputs():
        times = microbenchmarks("methods", puzzle, path)
        slow, fast = times["textbook"], times["fast"]
        rows.append([puzzle, name, duration(slow), duration(fast), ratio(slow / fast)])
    print_table(["puzzle", "input", "textbook", "fast", "speed-up"], rows)
