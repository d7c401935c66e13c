"""Nothing is worded so that it reads as something else."""

import html
import re

import pytest
from harness import PUZZLE_CASES, ROOT, case_name

from .walks import explain, scenes_of

MISREADINGS = {
    "a decimal": r"\d[)\]]?\.[ \n]+\d",
    "a comparison": r"[\w.] > \w",
    "the judge's verdict": "시간 초과",
}


def misread(text):
    found = ((meaning, re.search(pattern, text)) for meaning, pattern in MISREADINGS.items())
    return {meaning: match[0] for meaning, match in found if match}


def prose_of(page):
    """The captions and the walk-through, without the code. The other forms have the same blocks."""
    main = re.sub(r"<pre>.*?</pre>", "", page.split("<main>")[1].split("</main>")[0], flags=re.S)
    captions = [frame["caption"] for scene in scenes_of(page) for frame in scene["frames"]]
    return " | ".join([html.unescape(re.sub("<.*?>", " | ", main)), *captions])


@pytest.mark.parametrize("language", ["en", "ko"])
@pytest.mark.parametrize("method", ["textbook", "fast"])
def test_no_output_can_be_misread(method, language):
    for case in map(case_name, PUZZLE_CASES):
        page = explain(case, "--method", method, "--lang", language, "--html", "-")
        assert misread(prose_of(page)) == {}, case


@pytest.mark.parametrize("language", ["en", "ko"])
def test_no_text_can_be_misread_whatever_its_numbers(language):
    texts = (ROOT / f"src/learn/texts/{language}.txt").read_text(encoding="utf-8")
    assert misread(re.sub(r"\{[\w-]+\}", "1", texts)) == {}
