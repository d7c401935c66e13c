"""Where the programs are, how to time them, and how to print a table."""

import json
import subprocess
import time
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

ROOT = Path(__file__).resolve().parents[1]
SHARED = ROOT.parent / "shared"
RATION = ROOT / "build/release/ration"
PROGRAMS = ROOT / "build/release/bench"
SCRATCH = ROOT / "build/bench"


def scratch_file(name: str, content: str = "") -> Path:
    SCRATCH.mkdir(exist_ok=True)
    path = SCRATCH / name
    path.write_text(content)
    return path


def microbenchmarks(program: str, *arguments: str | Path) -> dict[str, float]:
    """Seconds by name, from a Google Benchmark program."""
    output = subprocess.check_output([PROGRAMS / program, *arguments, "--benchmark_format=json"])
    return {row["name"]: row["real_time"] * 1e-9 for row in json.loads(output)["benchmarks"]}


def duration(seconds: float) -> str:
    for unit, size in (("s", 1.0), ("ms", 1e-3)):
        if seconds >= size * 0.9995:
            return f"{seconds / size:.3g} {unit}"
    return f"{seconds * 1e6:.3g} µs"


def ratio(number: float) -> str:
    return f"{number:,.0f}" if number >= 100 else f"{number:.3g}"


def print_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    print(f"| {' | '.join(header)} |\n|{' --- |' * len(header)}", flush=True)
    for row in rows:
        print(f"| {' | '.join(map(str, row))} |", flush=True)
    print()


class WholeRun(NamedTuple):
    result: dict[str, Any]
    seconds: float
    mebibytes: float

    def cells(self) -> list[str]:
        return [duration(self.seconds), f"{self.mebibytes:,.0f} MiB"]


def whole_run(*arguments: object, threads: int = 1) -> WholeRun:
    """The peak comes from GNU time: a child of this process would inherit ours."""
    report, output = scratch_file("peak.txt"), scratch_file("output.json")
    command = [
        "time",
        "-qf",
        "%M",
        "-o",
        report,
        RATION,
        *arguments,
        "--json",
        f"--threads={threads}",
    ]
    start = time.monotonic()
    with output.open("wb") as file:
        subprocess.run(list(map(str, command)), stdout=file, stderr=subprocess.DEVNULL)
    seconds = time.monotonic() - start
    return WholeRun(json.loads(output.read_bytes()), seconds, int(report.read_text()) / 1024)
