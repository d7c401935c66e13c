"""Measures ration's speed, and prints the tables of docs/benchmarks.md."""

import argparse
from collections.abc import Callable

from bench import kernel, limits, puzzles, stress

SUITES: dict[str, Callable[[], None]] = {
    "answer": puzzles.whole_process,
    "methods": puzzles.methods,
    "kernel": kernel.run,
    "stress": stress.run,
    "limits": limits.run,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="./run bench", description=__doc__)
    parser.add_argument("suites", nargs="*", metavar="SUITE", help=", ".join(SUITES))
    chosen = parser.parse_args().suites or list(SUITES)
    if unknown := set(chosen) - set(SUITES):
        parser.error(f"no suite {min(unknown)}; the suites are {', '.join(SUITES)}")
    for name in chosen:
        print(f"## {name}\n", flush=True)
        SUITES[name]()


main()
