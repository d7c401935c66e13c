"""What a Python call and a line of batch add to a solve."""

import json
import random
import subprocess
import time
from statistics import median

from bench.measuring import RATION, duration, print_table, scratch_file

ITEMS = 100
LINES = 20_000


def python_overhead(unit: float) -> str:
    import numpy as np
    import ration

    numbers = np.random.default_rng(1).integers(1, 1000, (2000, 2, ITEMS))
    added = []
    for values, costs in numbers if unit == 1 else np.round(numbers * unit, 2):
        budget = int(costs.sum() // 2)
        start = time.perf_counter()
        result = ration.pack(values=values, costs=costs, budget=budget)
        added.append(time.perf_counter() - start - result.seconds)
    return duration(median(added))


def batch_seconds(threads: int) -> str:
    dice = random.Random(1)

    def problem(number: int) -> str:
        items = [{key: dice.randint(1, 1000) for key in ("value", "cost")} for _ in range(ITEMS)]
        budget = sum(item["cost"] for item in items) // 2
        return json.dumps({"id": number, "model": "pack", "budget": budget, "items": items})

    lines = scratch_file("batch.jsonl", "\n".join(map(problem, range(LINES))))
    times = []
    for _ in range(5):
        start = time.monotonic()
        command = [str(RATION), "batch", str(lines), "--threads", str(threads)]
        subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
        times.append(time.monotonic() - start)
    return duration(median(times))


def run() -> None:
    print_table(
        [f"problems of {ITEMS} items", "median"],
        [
            ["added by a Python call, integer arrays", python_overhead(1)],
            ["added by a Python call, arrays of cents", python_overhead(0.01)],
            [f"`batch` of {LINES:,}, one thread", batch_seconds(1)],
            [f"`batch` of {LINES:,}, two threads", batch_seconds(2)],
        ],
    )
