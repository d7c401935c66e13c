import gzip
import json
import os
import pty
import random
import resource
import signal
import subprocess

import pytest
from harness import BINARY, ENVIRONMENT, ROOT, SANITIZED, ration, refusal, release_only, result_of

# The limit is on the whole process, and a sanitized one holds some 60 MB before it solves.
SMALL_MEMORY = "128M" if SANITIZED else "64M"


@pytest.fixture
def hard(tmp_path):
    """An exact fill from large unrelated numbers, which no solver finishes."""
    dice = random.Random(1)
    costs = [dice.randrange(2**52, 2**54) for _ in range(200)]
    table = tmp_path / "hard.csv"
    table.write_text("value,cost\n" + "".join(f"{cost},{cost}\n" for cost in costs))
    return ("pack", str(table), "--budget", str(sum(costs) // 2))


def assert_stopped(result, reason):
    assert (result["status"], result["stopped_by"]) == ("feasible", reason)
    assert 0 < result["objective"] < result["bound"]


@pytest.mark.parametrize(
    ("option", "amount"), [("time-limit", 0.05), ("memory-limit", SMALL_MEMORY)]
)
def test_a_limit_gives_a_plan_that_checks(hard, option, amount):
    result = result_of(*hard, f"--{option}", amount, status=3)
    assert_stopped(result, option)
    ration("check", *hard, "--result", "-", stdin=json.dumps(result))


@release_only
def test_the_default_memory_limit_respects_ulimit(hard):
    def cap():
        resource.setrlimit(resource.RLIMIT_AS, (200 << 20, 200 << 20))

    assert_stopped(result_of(*hard, status=3, preexec_fn=cap), "memory-limit")


def test_a_stop_has_no_made_up_bound_and_says_that_why_is_open():
    table = "value,cost,group\n" + "".join(f"{n},{n},{n % 999}\n" for n in range(1, 5000))
    command = ("pack", "--budget", 9999, "--time-limit", 0, "--why", 7)
    result = result_of(*command, stdin=table, status=3)
    assert (result["bound"], result["why_unanswered"]) == (None, True)
    done = ration(*command, stdin=table, status=3)
    assert "bound" not in done.stdout
    assert "--why was not answered" in done.stderr


@release_only
@pytest.mark.parametrize("form", ["text", "json", "batch"])
def test_a_list_of_plans_is_printed_in_the_memory_that_holds_it(form):
    def cap():
        resource.setrlimit(resource.RLIMIT_DATA, (60 << 20, 60 << 20))

    items = [{"name": f"{n:0>200}", "value": 2 ** min(n, 20), "cost": 0} for n in range(100)]
    problem = json.dumps({"model": "pack", "items": items, "budget": 0, "top": 4000})
    command = {"text": ["pack"], "json": ["pack", "--json"], "batch": ["batch", "--threads=1"]}
    printed = ration(*command[form], stdin=problem, preexec_fn=cap).stdout
    assert len(printed) > 60 << 20
    if form == "text":
        assert printed.endswith("the best of 4000 listed\n")
    else:
        assert len(json.loads(printed)["plans"]) == 4000


def test_progress_shows_on_a_terminal_and_ctrl_c_gives_the_plan(hard):
    screen, terminal = pty.openpty()
    with subprocess.Popen(
        [BINARY, *hard, "--json"], stdout=subprocess.PIPE, stderr=terminal, env=ENVIRONMENT
    ) as process:
        os.close(terminal)
        shown = os.read(screen, 1000).decode()
        process.send_signal(signal.SIGINT)
        result = json.load(process.stdout)
    os.close(screen)
    assert "best " in shown
    assert "bound " in shown
    assert process.returncode == 3
    assert_stopped(result, "cancelled")


@pytest.mark.parametrize(("setting", "coloured"), [({}, True), ({"NO_COLOR": "1"}, False)])
def test_colour_on_a_terminal_honours_no_color(setting, coloured):
    screen, terminal = pty.openpty()
    command = [BINARY, "pack", "examples/projects.csv", "--budget", "100"]
    subprocess.run(command, cwd=ROOT, stdout=terminal, env={**ENVIRONMENT, **setting}, check=True)
    assert (b"\x1b[" in os.read(screen, 10000)) == coloured
    os.close(screen)
    os.close(terminal)


@release_only
@pytest.mark.parametrize(
    ("content", "message"),
    [
        (lambda: gzip.compress(b"0" * 2**22) * 260, "limit of 1 GiB"),
        (lambda: b"[[" + b"0," * 21_000_000 + b"0]]", "20 million values"),
        (lambda: b"[" * 10**6, "nesting"),
        (lambda: b"value,cost\n" + b"1," * 10**6, "65,536 cells"),
    ],
)
def test_input_past_a_limit_is_refused_in_little_memory(content, message):
    def cap():
        resource.setrlimit(resource.RLIMIT_AS, (300 << 20, 300 << 20))

    assert message in refusal("pack", "--budget", 1, stdin=content(), preexec_fn=cap)
