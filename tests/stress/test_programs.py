"""Programs that misbehave get their verdict, and leave nothing behind."""

import json
import signal
import subprocess
import time
from pathlib import Path

import pytest
from harness import BINARY, ENVIRONMENT, ration, refusal


@pytest.fixture
def environment(tmp_path):
    temporary = tmp_path / "temporary"
    temporary.mkdir()
    yield {**ENVIRONMENT, "TMPDIR": str(temporary)}
    assert list(temporary.iterdir()) == []


@pytest.fixture
def stress(environment):
    def run(*arguments, status=1):
        done = ration("stress", "cramming", "--json", *arguments, status=status, env=environment)
        return {**json.loads(done.stdout), "notes": done.stderr}

    return run


def assert_gone(pid_file):
    pids = pid_file.read_text().split()
    assert pids
    assert [pid for pid in pids if Path("/proc", pid).exists()] == []


@pytest.mark.parametrize(
    ("script", "verdict", "details"),
    [
        ("true", "wrong-answer", {"actual": ""}),
        ("echo ' 220'", "wrong-answer", {}),
        ("exec yes", "output-limit", {}),
        ("echo why >&2; kill -SEGV $$", "crash", {"signal": "SIGSEGV", "stderr": "why"}),
        ("echo 220; exit 3", "crash", {"exit_status": 3}),
        ("while :; do :; done", "time-limit", {}),
        ("yes >&2", "time-limit", {}),
    ],
)
def test_verdicts(stress, script, verdict, details):
    found = stress("--time-limit", 0.1, "--", "sh", "-c", script)
    assert {"verdict": verdict, **details}.items() <= found.items()


def test_a_sleeper_meets_the_wall_clock(stress):
    found = stress("--time-limit", 0.01, "--kind", "slow", "--", "sleep", "1000")
    assert found["verdict"] == "time-limit"


def test_memory_is_resident_size(stress):
    hog = "data = b'x' * (200 << 20); print(220)"
    assert stress("--memory-limit", "100M", "--", "python3", "-c", hog)["verdict"] == "memory-limit"
    stress("--runs", 1, "--", "python3", "-c", hog, status=0)


def test_children_and_files_are_not_left_behind(stress, tmp_path):
    pids = tmp_path / "pids"
    script = f"sleep 1000 & echo $! >> {pids}; setsid sleep 1000 & echo $! >> {pids}"
    script += "; mktemp >&2; echo 220"
    assert stress("--runs", 1, "--", "sh", "-c", script, status=0)["verdict"] == "passed"
    assert_gone(pids)


def test_ctrl_c_leaves_nothing_behind(environment, tmp_path):
    pids = tmp_path / "pids"
    script = f"setsid sleep 1000 & echo $! $$ >> {pids}; wait"
    command = [BINARY, "stress", "rain", "--time-limit", "100", "--", "sh", "-c", script]
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE) as process:
        while process.poll() is None and not (pids.exists() and pids.read_text()):
            time.sleep(0.01)
        process.send_signal(signal.SIGINT)
        assert b"interrupted" in process.stdout.read()
    assert process.returncode == 3
    assert_gone(pids)


@pytest.mark.parametrize("name", ["a.c", "a b.cpp", "a.java", "a.py", "a.js"])
def test_a_compile_error_shows_the_message(stress, tmp_path, name):
    (tmp_path / name).write_text("int main( {\n")
    found = stress(tmp_path / name)
    assert (found["verdict"], found["runs"]) == ("compile-error", 0)
    assert "error" in found["stderr"].lower()


def test_java_may_have_any_name_and_encoding(stress, tmp_path):
    code = """// 벼락치기
        class Outer { String s = "} class X {"; static class Inner {
          public static void main(String[] a) { System.out.println(220); } } }"""
    (tmp_path / "벼락치기 (1).java").write_bytes(code.encode("cp949"))
    found = stress(tmp_path / "벼락치기 (1).java", "--runs", 1, status=0)
    assert found["time_limit"] == 5
    assert "Main" in found["notes"]
    assert "Outer$Inner" in found["notes"]


def test_what_cannot_be_run_is_bad_usage():
    assert "cannot run" in refusal("stress", "rain", "--", "./no-such-program")
    assert "cannot read" in refusal("stress", "rain", "missing.cpp")
    assert "-- COMMAND" in refusal("stress", "rain", "README.md")
    assert "either a SOURCE" in refusal("stress", "rain")
