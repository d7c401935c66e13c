"""Programs that misbehave get their verdict, and leave nothing behind."""

import json
import os
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from harness import BINARY, ENVIRONMENT, ration, refusal, release_only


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


@pytest.mark.parametrize(("puzzle", "limit"), [("cramming", 256), ("dungeon", 512), ("rain", 1024)])
def test_the_memory_limit_is_the_judges(puzzle, limit):
    hog = "data = b'x' * (300 << 20)"
    command = ("stress", puzzle, "--json", "--runs", 1, "--", "python3", "-c", hog)
    found = json.loads(ration(*command, status=1).stdout)
    assert found["memory_limit"] == limit << 20
    assert found["verdict"] == ("memory-limit" if limit < 300 else "wrong-answer")


@release_only
def test_waiting_for_a_busy_processor_is_not_held_against_a_program(stress):
    """Beside two spinners on its core, at a low priority, it needs many times its wall limit."""
    core = str(min(os.sched_getaffinity(0)))
    spin = ["taskset", "-c", core, "sh", "-c", "while :; do :; done"]
    spinners = [subprocess.Popen(spin) for _ in range(2)]
    work = "import time\nwhile time.process_time() < 0.15: pass\nprint(220)"
    program = ("taskset", "-c", core, "nice", "-n", 11, sys.executable, "-c", work)
    try:
        stress("--runs", 1, "--time-limit", 0.4, "--", *program, status=0)
    finally:
        for spinner in spinners:
            spinner.kill()
            spinner.wait()


def test_children_and_files_are_not_left_behind(stress, tmp_path):
    pids = tmp_path / "pids"
    script = f"sleep 1000 & echo $! >> {pids}; setsid sleep 1000 & echo $! >> {pids}"
    script += "; mktemp >&2; echo 220"
    assert stress("--runs", 1, "--", "sh", "-c", script, status=0)["runs"] == 1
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
    assert "did you mean pypy3" in refusal("stress", "rain", "a.py", "--run-as", "pypy")


@pytest.mark.parametrize(
    ("name", "options", "tool"),
    [
        ("a.kt", (), "kotlinc"),
        ("a.rs", (), "rustc"),
        ("a.go", (), "go"),
        ("a.cs", (), "dotnet / mcs"),
        ("a.py", ("--run-as", "pypy3"), "pypy3"),
    ],
)
def test_a_missing_tool_is_named(tmp_path, name, options, tool):
    (tmp_path / name).write_text("")
    bare = {**ENVIRONMENT, "PATH": str(tmp_path)}
    assert f"needs {tool}," in refusal("stress", "rain", tmp_path / name, *options, env=bare)


@release_only
@pytest.mark.parametrize(
    ("tool", "name", "code", "seconds"),
    [
        ("kotlinc", "a.kt", "fun main() = println(readLine()!!.length * 44)", 5),
        ("rustc", "a b.rs", 'fn main() { println!("220"); }', 2),
        ("go", "a_test.go", 'package main\nimport "fmt"\nfunc main() { fmt.Println(220) }', 4),
        ("mcs", "a.cs", "class A { static void Main() { System.Console.WriteLine(220); } }", 5),
        ("dotnet", "a.cs", "Console.WriteLine(Console.ReadLine().Length * 44);", 5),
        ("pypy3", "a.py", "import __pypy__; print(220)", 8),
    ],
    ids=lambda value: value if isinstance(value, str) and value.isalnum() else "",
)
def test_a_language_runs_where_its_tool_is_installed(stress, tmp_path, tool, name, code, seconds):
    if not shutil.which(tool):
        pytest.skip(f"{tool} is not installed")
    (tmp_path / name).write_text(code)
    options = ("--run-as", tool) if tool == "pypy3" else ()
    found = stress(tmp_path / name, *options, "--runs", 1, status=0)
    assert (found["runs"], found["time_limit"]) == (1, seconds)
