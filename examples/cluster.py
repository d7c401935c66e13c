"""Spreads a folder of problems over a Dask cluster.

    python cluster.py PROBLEMS RESULTS [--scheduler ADDRESS]

Each PROBLEMS/NAME.jsonl goes through `ration batch` on some worker, which needs only `ration` on
its PATH. Its results are saved as RESULTS/NAME.jsonl. Dask hands the work of a worker that dies to
another. Files whose results exist are skipped, so a run that was cut short can be repeated.
"""

import argparse
import subprocess
from collections.abc import Iterator
from pathlib import Path

from distributed import Client, as_completed

# Exit statuses that still come with a line for every problem: fine, a bad line, a limit.
ANSWERED = (0, 2, 3)


def solve_lines(problems: bytes) -> bytes:
    done = subprocess.run(
        ["ration", "batch", "--threads", "1"], input=problems, capture_output=True
    )
    asked = sum(1 for line in problems.splitlines() if line.strip())
    if done.returncode not in ANSWERED or done.stdout.count(b"\n") != asked:
        raise RuntimeError(f"ration ended with status {done.returncode}: {done.stderr.decode()}")
    return done.stdout


def solve_folder(client: Client, problems: Path, results: Path) -> Iterator[Path]:
    """Yields each file of results as it is saved."""
    results.mkdir(parents=True, exist_ok=True)
    targets = {
        client.submit(solve_lines, path.read_bytes(), retries=2, pure=False): results / path.name
        for path in sorted(problems.glob("*.jsonl"))
        if not (results / path.name).exists()
    }
    for future in as_completed(list(targets)):
        target = targets.pop(future)
        draft = target.with_suffix(".part")
        draft.write_bytes(future.result())
        yield draft.replace(target)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("problems", type=Path)
    parser.add_argument("results", type=Path)
    parser.add_argument("--scheduler", help="its address (default: a cluster on this machine)")
    given = parser.parse_args()
    with Client(given.scheduler) if given.scheduler else Client(dashboard_address=None) as client:
        for path in solve_folder(client, given.problems, given.results):
            print(path)


if __name__ == "__main__":
    main()
