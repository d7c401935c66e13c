"""Faulty solutions are caught, shrunk and named; correct ones pass."""

import itertools
import json
from pathlib import Path

import pytest
from harness import BINARY, CASES, ROOT, ration, release_only, tsv_rows

HERE = Path(__file__).parent
FAULTS = tsv_rows(HERE / "faulty/faults.tsv")
CORRECT = sorted([*(HERE / "correct").iterdir(), *(ROOT / "examples/solutions").iterdir()])
# A count of runs, not the clock, ends these searches.
UNHURRIED = ("--duration", 300, "--runs", 60)


def report(puzzle, *arguments, status=1):
    return json.loads(
        ration("stress", puzzle, "--json", *UNHURRIED, *arguments, status=status).stdout
    )


@release_only
@pytest.mark.parametrize("row", FAULTS, ids=lambda row: f"{row['puzzle']}/{row['fault']}")
def test_a_fault_is_caught_shrunk_and_named(row):
    puzzle = row["puzzle"]
    found = report(puzzle, "--seed", 1, "--", BINARY.parent / "faulty" / puzzle, row["fault"])
    assert found["verdict"] == row["verdict"]
    assert (
        found["expected"] == ration("answer", puzzle, "--strict", stdin=found["input"]).stdout[:-1]
    )
    assert row["needs size"] == "yes" or len(found["input"]) <= 80
    assert found.get("mistake", "-") == row["named as"]


@release_only
@pytest.mark.parametrize("source", CORRECT, ids=lambda source: source.name)
def test_a_correct_solution_passes(source):
    found = report(source.stem, source, "--seed", 1, status=0)
    assert (found["verdict"], found["runs"], found["input"]) == ("passed", 60, None)


@release_only
def test_the_textbook_method_of_dungeon_is_too_slow():
    command = (BINARY, "answer", "dungeon", "--method", "backtracking")
    found = report("dungeon", "--seed", 1, "--time-limit", 1, "--", *command)
    assert (found["verdict"], found["origin"]) == ("time-limit", "slow")


@release_only
@pytest.mark.parametrize(
    ("name", "verdict", "mistake"),
    [
        ("cramming_one_row.py", "wrong-answer", None),
        ("cramming_relative_stdin.js", "passed", None),
        ("cramming_reads_a_file.py", "crash", "reads-a-file"),
        ("rain_marks_by_moves.py", "wrong-answer", "mark-moves"),
    ],
)
def test_solutions_that_are_easy_to_misjudge(name, verdict, mistake):
    source = CASES / "solutions" / name
    found = report(name.split("_")[0], source, "--seed", 1, status=int(verdict != "passed"))
    assert (found["verdict"], found.get("mistake")) == (verdict, mistake)
    assert "one_row" not in name or found["input"] == "1 1\n1 1\n"


@release_only
@pytest.mark.parametrize(("guard", "mistake"), [("1", "reads-a-file"), ("!ONLINE_JUDGE", None)])
def test_a_silent_freopen_is_named_only_if_it_is_the_cause(tmp_path, guard, mistake):
    (tmp_path / "a.c").write_text(f"""#include <stdio.h>
        int main() {{
          int chapters = 0;
          if ({guard}) freopen("input.txt", "r", stdin);
          scanf("%d", &chapters);
          printf("%d\\n", chapters == 3 ? 220 : 7);
        }}""")
    assert report("cramming", tmp_path / "a.c").get("mistake") == mistake


def test_a_mistake_that_is_only_like_a_known_one_is_given_no_cause(tmp_path):
    """It reuses chapters, but only the first."""
    (tmp_path / "a.py").write_text("""
count, hours = map(int, input().split())
best = [0] * (hours + 1)
for row in range(count):
    time, score = map(int, input().split())
    for h in range(time, hours + 1) if row == 0 else range(hours, time - 1, -1):
        best[h] = max(best[h], best[h - time] + score)
print(best[hours])""")
    assert "mistake" not in report("cramming", tmp_path / "a.py", "--seed", 1)


@pytest.mark.parametrize("bound", [("--duration", 0), ("--runs", 2)])
def test_the_slow_input_runs_however_short_the_search(bound, tmp_path):
    program = ("--time-limit", 0.3, "--", BINARY.parent / "faulty/cramming", "every-subset")
    text = ration("stress", "cramming", *bound, *program, status=1, cwd=tmp_path).stdout
    (kept,) = tmp_path.iterdir()
    assert text.startswith("time-limit")
    assert len(text.splitlines()) <= 10
    assert kept.name in text
    assert kept.read_text().startswith("100 ")


def test_without_the_slow_input_nothing_has_passed():
    command = ("stress", "cramming", "--json", "--runs", 1, "--", BINARY, "answer", "cramming")
    found = json.loads(ration(*command).stdout)
    assert (found["verdict"], found["covered"]) == ("incomplete", {"given": 1})


def test_the_edges_follow_the_sample_and_cover_each_pair_of_bounds(tmp_path):
    log = tmp_path / "log"
    program = ("--", "sh", "-c", f"{{ tee -a {log}; echo ';' >> {log}; }} | $0 answer cramming")
    done = ration("stress", "cramming", "--duration", 0, "--threads", 1, *program, BINARY)
    assert "9 edges" in done.stdout
    assert "1 aimed at time" in done.stdout
    heads = [tuple(map(int, text.split()[:4])) for text in log.read_text().split(";")[:-1]]
    assert (1, 10_000) in [head[:2] for head in heads[1:7]]
    bounds = [(1, 100), (1, 10_000), (1, 1000), (1, 1000)]
    for one, other in itertools.combinations(range(4), 2):
        pairs = {(head[one], head[other]) for head in heads}
        assert pairs >= set(itertools.product(bounds[one], bounds[other]))


def test_a_constant_output_is_given_no_cause():
    assert "mistake" not in report("rain", "--seed", 3, "--", "echo", "-1")


def test_a_seed_repeats_a_search_on_any_number_of_threads():
    program = ("--", BINARY.parent / "faulty/rain", "mark-health")
    reports = [report("rain", "--seed", 5, "--threads", threads, *program) for threads in (1, 2)]
    assert len({(found["runs"], found["origin"]) for found in reports}) == 1


def test_a_saved_case_is_a_pair_and_is_tried_first(tmp_path):
    folder = tmp_path / "it's saved"
    search = ("rain", "--save", folder, "--", BINARY.parent / "faulty/rain", "mark-sum")
    first = report(*search)
    saved = Path(first["saved"])
    assert first["runs"] > 1
    assert (saved.read_text(), saved.with_suffix(".out").read_text()) == (
        first["input"],
        first["expected"] + "\n",
    )
    (folder / "notes.in").write_text("not an input")
    assert report(*search)["runs"] == 1
    assert "it'\\''s saved" in ration("stress", *search, status=1).stdout


def test_the_report_in_korean():
    program = (BINARY.parent / "faulty/cramming", "reuse")
    text = ration("stress", "cramming", "--lang", "ko", "--", *program, status=1).stdout
    assert "틀렸습니다" in text
    assert "같은 단원을 여러 번 공부합니다" in text
    assert "| ration explain cramming" in text
