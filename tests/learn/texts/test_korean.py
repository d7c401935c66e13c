"""The commands for learners give their help and errors in Korean."""

import re

import pytest
from harness import ENVIRONMENT, ROOT, ration, refusal

HANGUL = re.compile("[가-힣]")
ENGLISH_PHRASE = re.compile(r"\b(the|is|are|not|it|has|and|of|with|must|cannot|expected)\b")
CATALOGUE = (ROOT / "src/learn/texts/ko_messages.txt").read_text()


def entries(text):
    lines = [line[1:-1] for line in text.splitlines() if line.startswith('"')]
    return list(zip(lines[::2], lines[1::2], strict=True))


def test_each_entry_still_has_its_english_in_the_source():
    sources = [*(ROOT / "src").rglob("*.[ch]pp"), *(ROOT / "cli").glob("*.[ch]pp")]
    code = re.sub(r'"\s+"', "", "".join(source.read_text() for source in sources))
    written, _ = CATALOGUE.split("# 소스에 그대로 적혀 있지 않은")
    for english, _ in entries(written):
        assert any(form in code for form in (f'"{english}"', f'"{english}: "', f"({english})"))


def test_a_translation_has_the_arguments_of_its_english():
    for english, korean in entries(CATALOGUE):
        count = english.count("{}") + english.count("{:") or int("{0}" in english)
        assert set(re.findall(r"\{(\d)", korean)) == set(map(str, range(count))), english


@pytest.mark.parametrize("command", ["", "answer", "explain", "stress", "generate"])
def test_every_line_of_the_help_is_korean(command):
    lines = ration(*command.split(), "--help", "--lang", "ko").stdout.splitlines()
    prose = [line for line in lines if line and not line.startswith("  ration ")]
    assert [line for line in prose if not HANGUL.search(line)] == []


@pytest.mark.parametrize("what", ["dungeon", "rain", "cramming", "shape --shape 1"])
def test_every_kind_is_described_in_korean(what):
    lines = ration("generate", *what.split(), "--list", "--lang=ko").stdout.splitlines()
    assert all(map(HANGUL.search, lines))


@pytest.mark.parametrize(
    ("command", "stdin"),
    [
        ("answr", ""),
        ("answer", ""),
        ("answer rian", ""),
        ("answer rain --method table", ""),
        ("answer rain --time-limit soon", ""),
        ("answer rain --plan --plan", ""),
        ("answer rain a b", ""),
        ("answer rain nowhere.in", ""),
        ("answer rain examples", ""),
        ("answer cramming", ""),
        ("answer cramming", "2 5 1 x"),
        ("answer cramming", "2 5 1 -3"),
        ("answer cramming", "2 5 1 3"),
        ("answer cramming", "1 5 1 3 4"),
        ("answer cramming --strict", "1 5 2000 3"),
        ("answer cramming --method table", "1 99999999999 1 3"),
        ("answer cramming", f"2 5 1 {2**62} 1 {2**62}"),
        ("answer dungeon", f"2 5 1 1 {2**62} {2**62}"),
        ("answer rain", "2 1 1 SE"),
        ("answer rain", "2 1 1\nSE\n.x"),
        ("answer rain", "2 1 1\nS.\n.."),
        ("answer rain", "\0"),
        ("explain rain examples/rain.in --html examples", ""),
        ("generate rain --size 1", ""),
        ("generate rain --kind none", ""),
        ("generate shape --shape N", ""),
        ("generate shape --shape 9..1", ""),
        ("stress", ""),
        ("stress rain", ""),
        ("stress rain a.zig", ""),
        ("stress rain a.cpp", ""),
        ("stress rain -- ./nowhere", ""),
        ("stress --problem nowhere a.py", ""),
        ("stress --reference a.py a.py", ""),
    ],
)
def test_an_error_has_no_english_phrase(command, stdin):
    korean = {**ENVIRONMENT, "LC_ALL": "ko_KR.UTF-8"}
    message = refusal(*command.split(), stdin=stdin, env=korean)
    assert HANGUL.search(message)
    assert not ENGLISH_PHRASE.search(message)


def test_the_option_outranks_the_locale_and_other_commands_stay_english():
    korean = {**ENVIRONMENT, "LC_ALL": "ko_KR.UTF-8"}
    assert "PUZZLE is missing" in refusal("answer", "--lang", "en", env=korean)
    assert "cannot read it" in refusal("pack", "nowhere.csv", env=korean)
