"""Runs the commands that the docs and the help show."""

import re
import subprocess

import pytest
from harness import BINARY, ENVIRONMENT, ROOT, ration, release_only

PAGES = [*sorted(ROOT.glob("README*.md")), *sorted((ROOT / "docs").glob("*.md"))]
COMMANDS = re.findall(r"^  (\w+)  +[A-Z]", ration("--help").stdout, re.MULTILINE)


@pytest.fixture
def shell(tmp_path):
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    (tmp_path / "run").symlink_to(BINARY)
    environment = {**ENVIRONMENT, "PATH": f"{BINARY.parent}:{ENVIRONMENT['PATH']}"}
    return lambda line: subprocess.run(
        line, shell=True, cwd=tmp_path, env=environment, capture_output=True, text=True
    )


@release_only
@pytest.mark.parametrize("command", COMMANDS)
def test_the_examples_in_the_help_work(command, shell):
    examples = ration(command, "--help").stdout.split("Examples:\n")[1].splitlines()
    assert examples
    for example in examples:
        done = shell(example)
        assert done.returncode in (0, 1), example + done.stderr


def transcripts(page):
    return re.findall(r"^```console\n(.*?)^```", page.read_text(), re.MULTILINE | re.DOTALL)


@release_only
@pytest.mark.parametrize("page", list(filter(transcripts, PAGES)), ids=lambda page: page.name)
def test_the_docs_show_real_output(page, shell):
    """In the expected output, `...` stands for anything."""
    for transcript in transcripts(page):
        for exchange in re.split(r"^\$ ", transcript, flags=re.MULTILINE)[1:]:
            line, _, expected = exchange.replace("\\\n", "").partition("\n")
            done = shell(line)
            pattern = ".*".join(map(re.escape, re.split(r"(?<!\.)\.\.\.(?!\.)", expected)))
            assert re.fullmatch(pattern, done.stderr + done.stdout, re.DOTALL), done
