import random
import re
import unicodedata

import pytest
from harness import (
    ENVIRONMENT,
    LEGAL_PUZZLE_CASES,
    PUZZLE_CASES,
    answer_to,
    case_name,
    ration,
    refusal,
)

from .walks import explain, table_with


def last_number(text):
    return re.findall(r"-?\d+", text)[-1]


@pytest.mark.parametrize("case", PUZZLE_CASES, ids=case_name)
@pytest.mark.parametrize("method", ["textbook", "fast"])
def test_every_case_ends_with_its_answer_within_the_size_limits(case, method):
    for language in ("en", "ko"):
        options = (case_name(case), "--method", method, "--lang", language)
        text = explain(*options)
        assert last_number(text) == answer_to(case)
        assert len(text.splitlines()) <= 600
        page = explain(*options, "--html", "-")
        assert case not in LEGAL_PUZZLE_CASES or len(page.encode()) <= 2_000_000


def largest_inputs():
    dice = random.Random(1)
    for low, high, offset in [(1, 1000, None), (100, 1000, 0), (50, 200, 9), (1, 3, None)]:
        times = [dice.randint(low, high) for _ in range(100)]
        scores = [dice.randint(1, 1000) if offset is None else t + offset for t in times]
        pairs = "".join(f"{t} {s}\n" for t, s in zip(times, scores, strict=True))
        yield "cramming", "100 9999\n" + pairs
    attacks = " ".join(str(dice.randint(1000, 2000)) for _ in range(20))
    yield "dungeon", f"20 100000\n{attacks}\n{attacks}\n"
    for size, health, durability in [(40, 20, 12), (500, 400, 150)]:
        cells = ["S", *dice.sample("U" * 10 + "." * (size * size - 12), size * size - 2), "E"]
        rows = ["".join(cells[at : at + size]) for at in range(0, size * size, size)]
        yield "rain", f"{size} {health} {durability}\n" + "\n".join(rows)


@pytest.mark.parametrize("method", ["textbook", "fast"])
def test_the_largest_legal_inputs_stay_readable(method):
    for puzzle, text in largest_inputs():
        answer = ration("answer", puzzle, "--strict", stdin=text).stdout.strip()
        for language in ("en", "ko"):
            command = ("explain", puzzle, "--method", method, "--lang", language)
            for form in ((), ("--markdown",)):
                walk = ration(*command, *form, stdin=text).stdout
                assert last_number(walk) == answer
                assert len(walk.splitlines()) <= 600
            assert len(ration(*command, "--html", "-", stdin=text).stdout.encode()) <= 2_000_000


def test_both_methods_together_stay_readable():
    for puzzle, text in largest_inputs():
        walk = ration("explain", puzzle, "--max-steps", 150, "--lang", "ko", stdin=text).stdout
        assert len(walk.splitlines()) <= 600


def test_the_memo_of_the_dungeon_sample():
    rows = table_with("memo", explain("dungeon/sample-1", "--markdown"))
    written = [f"{row[4]}={row[5][4:]}" for row in rows if row[5].startswith("set")]
    assert " ".join(written) == "00001=0 00010=2 00100=4 00110=0 01100=1 01000=3 10000=1"
    assert [row[0] for row in rows if row[6] == "cut: memo"] == ["4 → 3"]


def test_the_table_of_the_cramming_sample():
    walk = explain("cramming/sample-1", "--markdown")

    def best(chapter, hours):
        for row in table_with(f"best[{chapter}][h]", walk):
            span = row[0].split("..")
            if int(span[0]) <= hours <= int(span[-1]):
                return int(row[-1])
        return None

    assert [best(1, 49), best(1, 50), best(2, 310), best(3, 310)] == [0, 40, 110, 220]


@pytest.mark.parametrize(
    ("case", "totals"),
    [("cramming/sample-1", {"1": "190"}), ("dungeon/sample-1", {"1": "10", "5": "10"})],
)
def test_what_was_left_out_is_forced_in(case, totals):
    forced = {row[0]: row[3] for row in table_with("best with it", explain(case, "--markdown"))}
    assert totals.items() <= forced.items()


def test_a_death_names_the_least_health_that_is_enough():
    assert "would have been enough is 3;" in explain("rain/sample-2", "--markdown")


def test_a_slow_search_is_stopped_and_finished_by_the_fast_method():
    walk = explain("dungeon/slow-descending", "--markdown")
    assert "Why that is slow here" in walk
    assert table_with("work", walk)[0][1] == "over 2000000"


def test_all_shows_what_is_otherwise_left_out():
    def tries(*options):
        walk = explain("dungeon/slow-all-ones", "--markdown", "--max-steps", 5000, *options)
        return len(table_with("memo", walk)), "4900 more rows are left out" in walk

    assert tries() == (100, True)
    assert tries("--all") == (5000, False)


def test_korean_comes_from_the_locale_and_its_columns_line_up():
    korean = {**ENVIRONMENT, "LC_ALL": "", "LC_MESSAGES": "", "LANG": "ko_KR.UTF-8"}
    walk = ration("explain", "dungeon", "examples/dungeon.in", env=korean).stdout
    table = next(block for block in walk.split("\n\n") if "비트마스크  " in block)
    starts = [line[: re.search("결과|가지치기|계속", line).start()] for line in table.splitlines()]
    widths = {sum(1 + (unicodedata.east_asian_width(c) == "W") for c in text) for text in starts}
    assert len(widths) == 1


def test_a_page_never_replaces_the_input_or_is_half_written(tmp_path):
    source, page = tmp_path / "case.in", tmp_path / "page.html"
    source.write_text("1 1\n1\n")
    page.write_text("earlier")
    assert "replace the input" in refusal("explain", "dungeon", source, "--html", source)
    assert "too few" in refusal("explain", "dungeon", source, "--html", page)
    assert (source.read_text(), page.read_text()) == ("1 1\n1\n", "earlier")
