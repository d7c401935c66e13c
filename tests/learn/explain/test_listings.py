"""The code that is shown runs, and the page marks the lines that each step takes."""

import subprocess
import sys

import pytest
from harness import LEGAL_PUZZLE_CASES, answer_to, case_name

from .walks import blocks_after, explain, scenes_of

QUICK_CASES = [case for case in LEGAL_PUZZLE_CASES if not case.name.startswith("slow")]


def marked_lines(scene, frame):
    return [line["text"].strip() for line in scene["code"] if line["step"] == frame["step"]]


@pytest.mark.parametrize("case", QUICK_CASES, ids=case_name)
def test_the_textbook_listing_gives_the_answer(case):
    code = blocks_after("The code", explain(case_name(case), "--markdown"))[0]
    printed = subprocess.check_output([sys.executable, "-c", code], input=case.read_bytes())
    assert printed.decode().strip() == answer_to(case)


@pytest.mark.parametrize("method", ["textbook", "fast"])
def test_every_frame_marks_a_line_or_two(method):
    for case in LEGAL_PUZZLE_CASES:
        for scene in scenes_of(explain(case_name(case), "--method", method, "--html", "-")):
            assert all(1 <= len(marked_lines(scene, frame)) <= 2 for frame in scene["frames"])


@pytest.mark.parametrize(
    ("case", "method", "caption", "code"),
    [
        ("dungeon/sample-1", "textbook", "already has", "if memo[grown] >= left:"),
        ("dungeon/sample-1", "textbook", "but only", "if left < 0:"),
        ("dungeon/sample-1", "textbook", "go deeper", "more = visit(grown, left, damage)"),
        ("dungeon/sample-1", "textbook", "rules out", "if damage >= left:"),
        ("dungeon/beyond-32-villages", "fast", "bound is too low", "if bound(s, price) < target)"),
        (
            "rain/later-but-healthier",
            "textbook",
            "Take the umbrella",
            "rest = go(u, unused - {u}, left, d - 1)",
        ),
        ("rain/sample-1", "textbook", "Safe, in", "return dist(here, goal)"),
        ("rain/later-but-healthier", "fast", "go on from here", "healthiest[here] = health"),
        ("cramming/sample-1", "textbook", "does not fit", "if h < time[i]:"),
        ("cramming/sample-1", "textbook", "was studied", "plan.append(i)"),
        ("cramming/sample-1", "fast", "Each state may", "states += [flip(s, c) for s in states]"),
    ],
)
def test_the_marked_line_is_the_one_that_the_caption_tells_of(case, method, caption, code):
    (scene,) = scenes_of(explain(case, "--method", method, "--html", "-"))
    frames = [frame for frame in scene["frames"] if caption in frame["caption"]]
    assert frames and all(code in marked_lines(scene, frame) for frame in frames)
