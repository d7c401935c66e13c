"""What a walk-through teaches is held to arithmetic of the test's own."""

import itertools
import random
import re
from collections import defaultdict, deque

import pytest
from harness import ration

from .walks import blocks_after, explain, table_with

WAYS = [(-1, 0), (1, 0), (0, -1), (0, 1)]
BLOCKS_A_LATER_ARRIVAL = {
    'only "visited"': lambda old, new: True,
    "health": lambda old, new: old[0] >= new[0],
    "durability": lambda old, new: old[1] >= new[1],
    "their sum": lambda old, new: sum(old) >= sum(new),
    "both, as pairs": lambda old, new: old[0] >= new[0] and old[1] >= new[1],
}


def markdown_of(puzzle, text):
    return ration("explain", puzzle, "--markdown", stdin=text).stdout


def search_cells(text, mark, ways=WAYS):
    """The answer, and each arrival as (cell, moves, health, durability, whether it went on)."""
    _, health, fresh, *rows = text.split()
    grid = {(r, c): sign for r, row in enumerate(rows, 1) for c, sign in enumerate(row, 1)}
    start = next(cell for cell in grid if grid[cell] == "S")
    queue = deque([(start, 0, int(health), 0)])
    marks = defaultdict(list, {start: [(int(health), 0)]})
    arrivals = [(*queue[0], True)]
    while queue:
        (row, column), moves, health, durability = queue.popleft()
        for cell in ((row + down, column + right) for down, right in ways):
            if grid.get(cell) == "E":
                return moves + 1, arrivals
            cover = int(fresh) if grid.get(cell) == "U" else durability
            left = (health, cover - 1) if cover else (health - 1, 0)
            if cell not in grid or left[0] == 0:
                continue
            goes_on = not any(BLOCKS_A_LATER_ARRIVAL[mark](old, left) for old in marks[cell])
            arrivals.append((cell, moves + 1, *left, goes_on))
            if goes_on:
                marks[cell].append(left)
                queue.append((cell, moves + 1, *left))
    return -1, arrivals


def solver_answer(text):
    return int(ration("answer", "rain", stdin=text).stdout)


def check_lost_arrival(walk):
    """Returns the input that the lesson uses."""
    shown = blocks_after("If you use breadth-first search", walk)[0]
    wrong, arrivals = search_cells(shown, 'only "visited"')
    right = solver_answer(shown)
    assert wrong != right
    assert f"it answers {wrong}, but the right answer is {right}." in walk
    told = re.findall(r"arrival at \((\d+), (\d+)\) has made (\d+)\D+(\d+)\D+(\d+)", walk)
    first, later = (((int(r), int(c)), *map(int, rest)) for r, c, *rest in told)
    assert (*first, True) in arrivals and (*later, False) in arrivals
    assert first[0] == later[0] and first[1] < later[1]
    onward = table_with("first arrival", walk)
    assert "dies" in [row[1] for row in onward]
    assert onward[-1][2] == f"safe in {right} moves" and later[1] + len(onward) - 1 == right
    return shown


def test_rain_shows_the_lost_arrival_on_the_users_map_or_else_on_its_own():
    dice = random.Random(1)
    own = 0
    for _ in range(150):
        cells = "".join(dice.sample("SUUU" + "." * 20, 24)) + "E"
        rows = "".join(cells[at : at + 5] + "\n" for at in range(0, 25, 5))
        text = f"5 {dice.randint(1, 3)} {dice.randint(3, 5)}\n{rows}"
        walk = markdown_of("rain", text)
        is_own = check_lost_arrival(walk) == text
        assert is_own == ("Your own input shows it" in walk)
        own += is_own
    assert 5 <= own < 150


def test_no_single_number_is_a_good_mark_in_any_order_of_directions():
    walk = explain("rain/sample-1", "--markdown")
    shown = blocks_after("What the mark must keep", walk)[0]
    rows = table_with("the mark keeps", walk)
    assert [row[2] for row in rows] == ["wrong"] * 4 + ["right"]
    for mark, answer, outcome in rows:
        answers = {search_cells(shown, mark, ways)[0] for ways in itertools.permutations(WAYS)}
        assert answers == {int(answer)}
        assert (int(answer) == solver_answer(shown)) == (outcome == "right")


@pytest.mark.parametrize(
    ("text", "source", "orders"),
    [
        (
            "3 12\n2 3 7\n1 1 1\n",
            "of your input",
            ["1 → 3|2|2 + 7 = 9|11|1", "3 → 1|7|7 + 2 = 9|16|not enough"],
        ),
        (
            "2 20\n4 3\n1 1\n",
            "of your input",
            ["2 → 1|3|3 + 4 = 7|10|10", "1 → 2|4|4 + 3 = 7|11|9"],
        ),
        (
            "2 9\n2 2\n1 1\n",
            "so suppose",
            ["1 → 2|1|1 + 3 = 4|5|0", "2 → 1|3|3 + 1 = 4|7|not enough"],
        ),
    ],
)
def test_dungeon_fights_two_villages_both_ways_round(text, source, orders):
    walk = markdown_of("dungeon", text)
    assert source in walk
    assert ["|".join(row) for row in table_with("second fight", walk)] == orders


def test_the_bit_operations_are_those_of_python():
    rows = table_with("operation", explain("dungeon/sample-1", "--markdown"))
    assert len(rows) == 4
    for operation, *results in rows:
        expression = operation.replace("\\", "")
        assert results == [f"{eval(expression, {'mask': 0b0101, 'v': v}):04b}" for v in (1, 2)]


def test_the_recurrence_as_printed_fills_the_whole_table():
    walk = explain("cramming/sample-1", "--markdown")
    cases = re.findall(
        r"\((.*)\):\n  best\S+ = ((?:.*\n)(?:   .*\n)?)",
        blocks_after("The idea: the table", walk)[0],
    )
    best = []
    for i, (time, score) in enumerate([(0, 0), (50, 40), (100, 70), (200, 150)]):
        best.append([])
        for h in range(311):
            names = {"best": best, "i": i, "h": h, "time": time, "score": score}
            formula = next(then for when, then in cases if eval(when.replace(" = ", " == "), names))
            best[i].append(eval(formula, names))
    assert [row[310] for row in best] == [0, 40, 110, 220]
    assert best[2][99] == 40


@pytest.mark.parametrize("puzzle", ["dungeon", "rain", "cramming"])
def test_a_fast_method_argues_its_dominance_its_bound_and_its_end(puzzle):
    walk = explain(f"{puzzle}/sample-1", "--markdown", "--method", "fast")
    argument = walk.split("### Why it is right\n")[1].split("#")[0]
    for claim in ("is never needed", "The bound is never too", "Stopping proves the answer"):
        assert claim in argument
