import json
import random
import resource
import signal
import subprocess
from pathlib import Path

import jsonschema
import pytest
from harness import BINARY, ROOT, ration, result_of

EXAMPLES = ROOT / "examples/problems.jsonl"
SMALL = {"model": "pack", "budget": 1, "items": [{"value": 2, "cost": 1}]}


def schema(name):
    published = json.loads((ROOT / f"schemas/{name}.schema.json").read_text())
    jsonschema.Draft202012Validator.check_schema(published)
    return jsonschema.Draft202012Validator(published)


def replies(*lines, options=(), status=0):
    text = "\n".join(line if isinstance(line, str) else json.dumps(line) for line in lines)
    done = ration("batch", *options, stdin=text, status=status)
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_the_examples_and_their_results_fit_the_schemas():
    lines = EXAMPLES.read_text().splitlines()
    results = replies(*lines, "{", status=2)
    for line in lines:
        schema("problem").validate(json.loads(line))
    roadmap = ("pack", "examples/roadmap.csv", "--budget", "weeks=20")
    towns = ("route", "examples/towns.csv", "--from", "Aldport", "--to", "Fenwick")
    others = [(*roadmap, "--top", 2, "--why", "Public API"), (*roadmap, "--curve")]
    others += [(*roadmap, "--count", 9), (*towns, "--tradeoff")]
    for result in [*results, *(result_of(*command) for command in others)]:
        schema("result").validate(result)
    assert [result.get("objective") for result in results] == [220, 15, 7, 2.5, None, None]
    assert [step["node"] for step in results[3]["plan"]] == [1, 2, 3]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"model": "sack"}, 'model: "sack" is not one of'),
        ({"budget": -1}, 'budget: "-1" is negative'),
        ({"budjet": 1}, 'there is no field "budjet"'),
        ({"items": [{"value": 1, "cost": -1}]}, 'items: row 1: cost "-1" is negative'),
        ({"items": [{"cost": 1}]}, 'there is no column "value"'),
        ({"items": 3}, "items: expected a list"),
        ({"top": 0}, "1 to 100,000"),
        ({"time_limit": "soon"}, 'time_limit: "soon" is not a number'),
    ],
)
def test_a_bad_line_gets_an_error_and_the_rest_go_on(change, message):
    bad = {**SMALL, "id": ["x", 1.5], **change}
    before, error, after = replies(SMALL, "", bad, SMALL, status=2)
    assert (before["objective"], after["objective"]) == (2, 2)
    assert (error["id"], error["line"]) == (["x", 1.5], 3)
    assert message in error["error"]
    assert not schema("problem").is_valid(bad)


@pytest.mark.threaded
def test_results_keep_their_order_and_equal_those_of_the_table_reader():
    dice = random.Random(1)
    problems = []
    for number in range(150):
        items = [{"value": dice.randint(1, 99), "cost": dice.randint(0, 99)} for _ in range(number)]
        model = dice.choice(["pack", "sequence"])
        problems.append({"id": number, "model": model, "budget": 20 * number, "items": items})
        problems.append({**problems[-1], "budget": 20 * number + 0.5})
        if model == "pack" and number < 40:
            problems[-1]["top"] = 2
    results = replies(*problems, options=("--threads", 4))
    assert [result["id"] for result in results] == [problem["id"] for problem in problems]
    assert [r["objective"] for r in results[::2]] == [r["objective"] for r in results[1::2]]


def test_a_limit_holds_for_its_line_alone():
    dice = random.Random(1)
    items = [dict.fromkeys(("value", "cost"), dice.randrange(2**52, 2**54)) for _ in range(200)]
    hard = {"model": "pack", "budget": 2**60, "items": items}
    lines = ({**hard, "time_limit": 0.02}, {**hard, "memory_limit": "8M"}, SMALL)
    stops = [result.get("stopped_by") for result in replies(*lines, status=3)]
    assert stops == ["time-limit", "memory-limit", None]


# Which thread is reading when the signal comes is a matter of chance, so there are many tries.
@pytest.mark.threaded
@pytest.mark.parametrize("lines", range(1, 21))
def test_it_serves_as_a_worker_until_ctrl_c(lines):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([BINARY, "batch"], text=True, **pipes) as worker:
        for number in range(lines):
            print(json.dumps({**SMALL, "id": number}), file=worker.stdin, flush=True)
            assert json.loads(worker.stdout.readline())["id"] == number
        worker.send_signal(signal.SIGINT)
        assert worker.wait(60) == 3


@pytest.mark.threaded
def test_a_closed_pipe_ends_it_quietly(tmp_path):
    many = tmp_path / "many.jsonl"
    many.write_text(f"{json.dumps(SMALL)}\n" * 20_000)
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([BINARY, "batch", many], **pipes) as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="there is no /dev/full")
def test_a_full_disk_is_reported_and_leaves_the_old_file(tmp_path):
    with Path("/dev/full").open("w") as full:
        done = subprocess.run([BINARY, "batch", EXAMPLES], stdout=full, stderr=subprocess.PIPE)
    assert (done.returncode, b"No space left" in done.stderr) == (2, True)

    def leave_little_room():
        resource.setrlimit(resource.RLIMIT_FSIZE, (50, 50))

    old = tmp_path / "old.csv"
    old.write_text("old")
    command = ("pack", "examples/projects.csv", "--budget", 9, "--output", old)
    assert "cannot write it" in ration(*command, status=2, preexec_fn=leave_little_room).stderr
    assert (list(tmp_path.iterdir()), old.read_text()) == ([old], "old")
