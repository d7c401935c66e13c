"""What was written against a release, and what users stored with it, still works.

To record a new release in its own folder: RATION=its/ration python test_release.py FOLDER
"""

import hashlib
import json
import shlex
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest
from harness import BINARY, ENVIRONMENT, ROOT, ration, release_only, result_of

V1 = Path(__file__).parent / "v1"
GENERATORS = ("dungeon", "rain", "cramming", "pack", "sequence", "route")
# Times differ, and these words are for people.
UNPINNED = ("seconds", "notes", "message")


def recorded(name):
    return json.loads((V1 / name).read_text()) if __name__ != "__main__" else {}


def pinned_fields(pairs):
    return {key: value for key, value in pairs if key not in UNPINNED}


def outcome_of(command, folder):
    """The exit status, and the JSON with its exact digits; or the file written to -OUT-."""
    with tempfile.TemporaryDirectory() as scratch:
        output = Path(scratch) / "out.csv"
        words = [output if word == "-OUT-" else word for word in shlex.split(command)]
        done = subprocess.run([BINARY, *words], cwd=folder, env=ENVIRONMENT, capture_output=True)
        if output.exists():
            return [done.returncode, output.read_bytes().decode()]
    reading = {"parse_float": str, "object_pairs_hook": pinned_fields}
    return [done.returncode, *(json.loads(line, **reading) for line in done.stdout.splitlines())]


def without_additions(now, then):
    """A later release may add fields."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: without_additions(now[key], then[key]) for key in now if key in then}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(without_additions, now, then))
    return now


def digest_of(command):
    return hashlib.sha256(ration(*command.split()).stdout.encode()).hexdigest()[:16]


@pytest.mark.parametrize("command", recorded("recorded.json"))
def test_a_command_gives_what_it_gave(command):
    then = recorded("recorded.json")[command]
    assert without_additions(outcome_of(command, V1), then) == then


def test_generate_gives_the_same_bytes():
    digests = recorded("generated.json")
    assert {command: digest_of(command) for command in digests} == digests


def flags_of(command):
    lines = ration(command, "--help").stdout.splitlines()
    return sorted(line.split()[0] for line in lines if line.startswith("  --"))


@pytest.mark.parametrize("command", recorded("flags.json"))
def test_a_command_keeps_its_flags(command):
    assert set(recorded("flags.json")[command]) <= set(flags_of(command))


def test_stress_tries_a_saved_case_first(tmp_path):
    cases = shutil.copytree(V1 / "cases", tmp_path / "cases")
    (saved,) = cases.glob("*.in")
    report = result_of("stress", "rain", V1 / "wrong_rain.py", "--save", cases, status=1)
    assert (report["verdict"], report["runs"]) == ("wrong-answer", 1)
    assert (report["expected"], report["actual"], report["mistake"]) == ("8", "-1", "mark-sum")
    assert report["origin"].endswith(saved.name)


@release_only
def test_the_python_program_and_its_pickles():
    modules = {**ENVIRONMENT, "PYTHONPATH": str(BINARY.parent / "python")}
    subprocess.run([sys.executable, "-W", "error", V1 / "program.py"], env=modules, check=True)


def record(folder):
    def save(name, entries):
        lines = (f"{json.dumps(key)}: {json.dumps(value)}" for key, value in entries.items())
        (folder / name).write_text("{\n" + ",\n".join(lines) + "\n}\n")

    lines = (folder / "commands.txt").read_text().splitlines()
    save("recorded.json", {line: outcome_of(line, folder) for line in lines if line[0] != "#"})
    generated = [
        f"generate {what} --kind {row.split()[0]} --seed 7"
        for what in GENERATORS
        for row in ration("generate", what, "--list").stdout.splitlines()[1:]
    ]
    generated += [f"generate {what} --size 9" for what in GENERATORS]
    generated += ["generate pack --kind 16 --range 5000", "generate sequence --share 12.5"]
    save("generated.json", {command: digest_of(command) for command in generated})
    commands = ("answer", "explain", "stress", "generate", "pack", "sequence", "route", "check")
    save("flags.json", {command: flags_of(command) for command in (*commands, "batch")})


if __name__ == "__main__":
    record(ROOT / sys.argv[1])
