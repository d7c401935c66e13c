"""The layout of docs/architecture.md holds."""

import re

from harness import ROOT

SOURCES = sorted((ROOT / "src").rglob("*.[ch]pp"))
ADAPTERS = [path for own in ("cli", "python", "web") for path in (ROOT / own).glob("*.[ch]pp")]
LAYERS = [
    "platform",
    "core",
    "text",
    "number",
    "check",
    "pack",
    "sequence",
    "route",
    "mip",
    "rules",
]
LAYERS += ["table", "sheet", "network", "formats", "service", "render", "generate", "learn"]
LAYERS += ["stress"]
SOLVERS = ["check", "pack", "sequence", "route", "mip", "rules"]


def layer_of(source):
    return source.relative_to(ROOT / "src").parts[0]


def folders_used(source):
    return set(re.findall(r'^#include "(\w+)/', source.read_text(), re.MULTILINE))


def those_with(pattern, sources):
    found = (source for source in sources if re.search(pattern, source.read_text(), re.MULTILINE))
    return {str(source.relative_to(ROOT)) for source in found}


def test_the_docs_list_the_folders_in_this_order():
    table = re.findall(
        r"^\| (`src/.*?) \|", (ROOT / "docs/architecture.md").read_text(), re.MULTILINE
    )
    assert re.findall(r"`src/(\w+)/`", " ".join(table)) == LAYERS
    assert set(map(layer_of, SOURCES)) == set(LAYERS)


def test_a_folder_includes_only_those_before_it():
    for source in SOURCES:
        allowed = {"ration", "embedded", *LAYERS[: LAYERS.index(layer_of(source)) + 1]}
        assert folders_used(source) <= allowed, source


def test_the_solvers_need_no_reader():
    for source in (source for source in SOURCES if layer_of(source) in SOLVERS):
        assert not folders_used(source) & {"text", "number"}, source


def test_only_platform_asks_the_system():
    system = r"^#include <(unistd|fcntl|dlfcn|poll|sched|spawn|sys/\w+)\.h>|^#if.*(__\w+__|MADV)"
    users = those_with(system, SOURCES + ADAPTERS)
    assert {user.split("/")[1] for user in users} == {"platform"}


def test_only_the_pool_starts_threads():
    starters = those_with(r"std::(j?thread|async)\b", SOURCES + ADAPTERS)
    assert starters == {"src/core/thread_pool.cpp"}


def test_no_reader_spells_a_flag():
    readers = [s for s in SOURCES if LAYERS.index(layer_of(s)) <= LAYERS.index("service")]
    assert those_with(r'"[^"\n]*--[a-z]', readers) == {"src/service/options.cpp"}
