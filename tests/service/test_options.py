"""What comes from the table of options."""

import inspect
import re

import describe_options
import pytest
import ration as module
from harness import ration, refusal, release_only


@release_only
def test_the_schema_and_the_typed_keywords_are_current():
    assert describe_options.SCHEMA.read_text() == describe_options.schema(), "do ./run options"
    assert describe_options.KEYWORDS.read_text() == describe_options.keywords(), "do ./run options"


@release_only
def test_python_shows_its_keywords():
    parameters = inspect.signature(module.pack).parameters
    assert {"take", "group_limits", "why", "curve", "time_limit"} <= set(parameters)
    assert "options" not in parameters
    assert "\ntradeoff: list the cheapest" in module.Graph.route.__doc__


@pytest.mark.parametrize("command", ["pack", "route", "stress", "check"])
def test_help_completion_and_manual_have_the_same_flags(command):
    flags = re.findall(r"^  (--[\w-]*)", ration(command, "--help").stdout, re.MULTILINE)
    completed = re.search(rf" {command}\) .* options='--help (.*)'", ration("--completion").stdout)
    section = ration("--man-page").stdout.split(f".SS {command}\n")[1].split(".SS")[0]
    manual = re.findall(r"^\.B \\&(--[\w-]*)", section.replace("\\-", "-"), re.MULTILINE)
    assert flags == completed[1].split() == manual
    assert "--json" in flags


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--bud 5", "did you mean --budget?"),
        ("-x", 'there is no option "-x"'),
        ("--budget", '"--budget" needs a value'),
        ("--json=no", "--json: expected true or false"),
        ("--top 1 --top 2", "--top is given twice"),
        ("--budget 5 --count=", "--count: it is neither a whole number"),
        ("--budget 5 --format grid", '--format: "grid" is not one of'),
    ],
)
def test_flags_are_spelled_out_and_given_once(words, cause):
    assert cause in refusal("pack", "examples/projects.csv", *words.split())
