"""Runs `ration explain`, and takes its Markdown and its page apart."""

import json
import re

from harness import CASES, ration

PUZZLES = CASES / "puzzles"


def explain(case, *options):
    return ration("explain", case.split("/")[0], PUZZLES / f"{case}.in", *options).stdout


def tables(markdown):
    """Each table as a list of rows, the header first."""
    found = re.findall(r"(?:^\|.*\n)+", markdown, re.MULTILINE)
    split = [[line[2:-2].split(" | ") for line in table.splitlines()] for table in found]
    return [table[:1] + table[2:] for table in split]


def table_with(title, markdown):
    return next(table[1:] for table in tables(markdown) if title in table[0])


def blocks_after(heading, markdown):
    """The fenced blocks from that heading on."""
    return re.findall(r"```text\n(.*?)```", markdown.split(f"# {heading}\n")[1], re.DOTALL)


def scenes_of(page):
    return json.loads(re.search(r'type="application/json">(.*?)</script>', page, re.DOTALL)[1])
