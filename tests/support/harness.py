"""Runs the built program as a user would."""

import csv
import json
import os
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
BINARY = Path(os.environ.get("RATION", ROOT / "build/release/ration")).resolve()
CASES = ROOT / "tests/cases"
PUZZLE_CASES = sorted((CASES / "puzzles").glob("*/*.in"))
LEGAL_PUZZLE_CASES = [case for case in PUZZLE_CASES if not case.name.startswith("beyond")]
SANITIZED = BINARY.parent.name in ("sanitize", "threads")
ENVIRONMENT = {**os.environ, "LC_ALL": "C", "TERM": "xterm"}
ENVIRONMENT.pop("NO_COLOR", None)

release_only = pytest.mark.skipif(SANITIZED, reason="runs on the release build only")


def ration(*arguments, stdin="", status=0, **options):
    done = subprocess.run(
        [BINARY, *map(str, arguments)],
        input=stdin.encode() if isinstance(stdin, str) else stdin,
        capture_output=True,
        timeout=300,
        **{"cwd": ROOT, "env": ENVIRONMENT, **options},
    )
    done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
    assert done.returncode == status, done.stdout + done.stderr
    return done


def result_of(*arguments, **options):
    return json.loads(ration(*arguments, "--json", **options).stdout)


def noted(*arguments, **options):
    """The objective as it is printed, and the notes."""
    done = ration(*arguments, "--json", **options)
    return str(json.loads(done.stdout, parse_float=str)["objective"]), done.stderr


def refusal(*arguments, **options):
    done = ration(*arguments, status=2, **options)
    assert done.stdout == ""
    return done.stderr


def case_name(case):
    return f"{case.parent.name}/{case.stem}"


def answer_to(case):
    return case.with_suffix(".out").read_text().strip()


def shared(folder):
    path = ROOT.parent / "shared" / folder
    if not path.exists():
        pytest.skip(f"the public data ../shared/{folder} is absent")
    return path


def tsv_rows(path):
    with path.open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    assert rows
    return rows
