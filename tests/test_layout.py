"""Includes point one way."""

import re

from harness import ROOT

LAYERS = ["platform", "core", "text", "number", "check", "pack", "sequence", "route", "rules"]
LAYERS += ["table", "sheet", "network", "formats", "service", "render", "batch", "generate"]
LAYERS += ["learn", "stress"]


def test_a_folder_includes_only_those_before_it():
    for source in (ROOT / "src").rglob("*.[ch]pp"):
        own = source.relative_to(ROOT / "src").parts[0]
        allowed = {"ration", "embedded", *LAYERS[: LAYERS.index(own) + 1]}
        used = set(re.findall(r'^#include "(\w+)/', source.read_text(), re.MULTILINE))
        assert used <= allowed, source
