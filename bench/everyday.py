"""Jobs as people bring them, beside the faster of HiGHS and CP-SAT on the exported model."""

import csv
import math
import shlex
from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path
from statistics import geometric_mean, median
from typing import NamedTuple

from bench.integer_programs import read_mps
from bench.measuring import SHARED, duration, print_table, ratio, scratch_file, whole_run

SECONDS = 10


class Timing(NamedTuple):
    """The seconds are infinite without a proof."""

    kind: str
    ours: float
    peer: float
    is_open: bool


def time_job(folder: Path, job: dict[str, str]) -> Timing:
    options = shlex.split(job["options"])
    result = whole_run("pack", folder / job["file"], *options, "--time-limit", SECONDS).result
    rank = 1
    if "--top" in options:
        at = options.index("--top")
        rank = int(options[at + 1])
        del options[at : at + 2]
    model = scratch_file("job.mps")
    whole_run("pack", folder / job["file"], *options, "--export", model, "--time-limit", 0)
    program, factor = read_mps(model)
    program.rank = rank
    peer = program.solve_by_faster(SECONDS)
    is_open = job.get("proven") == "no"
    if result["status"] != "optimal":
        return Timing(job["job"], math.inf, peer.seconds, is_open)
    ours = round(float(result.get("plans", [result])[-1]["objective"]) * factor)
    listed = round(float(job["best"]) * factor)
    assert ours >= listed if is_open else ours == listed, f"{job}: the listed optimum differs"
    assert peer.optimum in (None, ours), f"{job}: the peer's optimum differs"
    return Timing(job["job"], result["seconds"], peer.seconds, is_open)


def time_jobs(folder: Path) -> Iterator[Timing]:
    with (folder / "answers.tsv").open(encoding="utf-8") as file:
        for job in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE):
            yield time_job(folder, job)


def summary(title: str, timings: Sequence[Timing]) -> list[object]:
    both = [own for own in timings if own.peer < math.inf]
    gains = [own.peer / min(own.ours, SECONDS) for own in both]
    opened = [own.ours < math.inf for own in timings if own.is_open]
    return [
        title,
        f"{sum(own.ours < math.inf for own in timings)} of {len(timings)}",
        len(both),
        f"{sum(opened)} of {len(opened)}" if opened else "",
        duration(median(own.ours for own in timings)),
        duration(max(own.ours for own in timings)),
        ratio(geometric_mean(gains)),
        ratio(min(gains)),
    ]


def by_kind() -> Iterator[list[object]]:
    everything: list[Timing] = []
    for kind, own in groupby(time_jobs(SHARED / "cases/everyday"), lambda timing: timing.kind):
        timings = list(own)
        everything += timings
        yield summary(f"`{kind}`", timings)
    yield summary("all", everything)


def run() -> None:
    proofs = ["ration proves", "a peer proves", "open ones proven"]
    print_table(["job", *proofs, "median", "slowest", "speed-up", "least"], by_kind())
    print_table(
        ["decision", "ration", "the faster peer", "speed-up"],
        (
            [own.kind, duration(own.ours), duration(own.peer), ratio(own.peer / own.ours)]
            for own in time_jobs(SHARED / "data/sheets")
        ),
    )
