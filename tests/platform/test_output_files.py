"""Every link, pipe and device here is made in a temporary folder."""

import os
import stat
import subprocess

import pytest
from harness import BINARY, ENVIRONMENT, ROOT, ration, refusal

ROWS = ("pack", "examples/projects.csv", "--budget", "100", "--output")
WRITERS = [
    (ROWS, "name,value"),
    (("pack", "examples/projects.csv", "--budget", "100", "--curve", "--svg"), "<svg"),
    (("explain", "rain", "examples/rain.in", "--html"), "<html"),
    (("generate", "route", "--kind", "roads", "--drain"), "p sp"),
]


def run(*arguments, **streams):
    return subprocess.run([BINARY, *arguments], cwd=ROOT, env=ENVIRONMENT, **streams).returncode


@pytest.mark.parametrize(("command", "content"), WRITERS)
@pytest.mark.parametrize("exists", [False, True])
def test_a_link_stays_a_link(tmp_path, command, content, exists):
    (tmp_path / "folder").mkdir()
    if exists:
        (tmp_path / "file").write_text("old")
    (tmp_path / "folder/second").symlink_to("../file")
    (tmp_path / "first").symlink_to("folder/second")
    ration(*command, tmp_path / "first")
    assert (tmp_path / "first").is_symlink()
    assert (tmp_path / "folder/second").is_symlink()
    assert content in (tmp_path / "file").read_text()
    assert sorted(path.name for path in tmp_path.iterdir()) == ["file", "first", "folder"]


@pytest.mark.parametrize("command", [command for command, _ in WRITERS])
def test_a_read_only_file_is_refused(tmp_path, command):
    (tmp_path / "file").write_text("old")
    (tmp_path / "file").chmod(0o444)
    assert "read-only" in refusal(*command, tmp_path / "file")
    assert (tmp_path / "file").read_text() == "old"


def test_a_link_that_leads_nowhere_is_refused_and_kept(tmp_path):
    for name, target in (("loop", "loop"), ("lost", "no/file"), ("folder", ".")):
        (tmp_path / name).symlink_to(target)
        assert "cannot write it" in refusal(*ROWS, tmp_path / name)
        assert str((tmp_path / name).readlink()) == target


def test_a_file_keeps_its_mode_and_its_other_names(tmp_path):
    file = tmp_path / ("x" * 255)
    file.write_text("old")
    file.chmod(0o666)
    ration(*ROWS, file)
    assert stat.S_IMODE(file.stat().st_mode) == 0o666
    rows = file.read_bytes()
    file.write_text("old" * 1000)
    (tmp_path / "twin").hardlink_to(file)
    ration(*ROWS, file)
    assert (tmp_path / "twin").read_bytes() == rows


def test_a_pipe_is_written_to(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    reader = os.open(tmp_path / "pipe", os.O_RDONLY | os.O_NONBLOCK)
    ration(*ROWS, tmp_path / "pipe")
    assert b"name,value" in os.read(reader, 4096)
    assert (tmp_path / "pipe").is_fifo()
    os.close(reader)


@pytest.mark.parametrize("target", ["/proc/self/fd/1", "/proc/self/fd/{}", "log"])
def test_a_link_to_an_open_file_adds_to_it(tmp_path, target):
    (tmp_path / "log").write_text("earlier\n")
    with (tmp_path / "log").open("a") as log:
        (tmp_path / "link").symlink_to(target.format(log.fileno()))
        stdout = subprocess.DEVNULL if "{}" in target else log
        assert run(*ROWS, tmp_path / "link", stdout=stdout, pass_fds=[log.fileno()]) == 0
    text = (tmp_path / "log").read_text()
    assert text.startswith("earlier\n\ufeffname,value")
    assert ("optimal: value" in text) == (stdout is log)


def test_no_output_replaces_an_input_or_another_output(tmp_path):
    sheet = tmp_path / "a.csv"
    sheet.write_text("value,cost\n1,1\n")
    (tmp_path / "link").symlink_to(sheet)
    assert "overwrite the input" in refusal("pack", sheet, "--budget=1", "--output", sheet)
    with sheet.open() as stdin:
        assert run("pack", "--budget=1", "--output", tmp_path / "link", stdin=stdin) == 2
    assert sheet.read_text() == "value,cost\n1,1\n"
    both = ("--drain", tmp_path / "new", "--refills", f"{tmp_path}/./new")
    assert "overwrite" in refusal("generate", "route", "--kind", "roads", *both)
