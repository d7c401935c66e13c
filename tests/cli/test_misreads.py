"""Files as Excel, pandas and R write them, each of which is easily read as another problem."""

import json
import shlex

import pytest
from harness import CASES, ration, refusal, tsv_rows

MISREADS = CASES / "misreads"


@pytest.mark.parametrize("row", tsv_rows(MISREADS / "answers.tsv"), ids=lambda row: row["command"])
def test_the_files_and_their_answers(row):
    words = shlex.split(row["command"])
    if row["expected"] == "refused":
        said = refusal(*words, cwd=MISREADS)
    else:
        done = ration(*words, *([] if words[0] == "batch" else ["--json"]), cwd=MISREADS)
        found = {json.loads(line)["objective"] for line in done.stdout.splitlines()}
        assert found == {int(row["expected"].split()[0])}
        said = done.stderr
    assert row["a note or error has"] in said
