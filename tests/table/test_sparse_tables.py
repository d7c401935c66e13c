"""A table takes room for its filled cells, and not for its rows times its columns."""

import json
import resource

import pytest
from harness import noted, refusal, release_only
from workbooks import workbook

pytestmark = release_only
PACK = ("pack", "--budget", 2)


def within_a_gigabyte():
    resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30))


def many_headers():
    return ",".join(["value", "cost", *(f"h{n}" for n in range(60_000))]) + "\n1,1" * 60_000


def own_keys(rows=60_000):
    return json.dumps([{"value": 1, "cost": 1, f"key{n}": 0} for n in range(rows)])


def last_column():
    return workbook({"A": "value", "B": "cost", "XFD": "far"}, *[[1, 1]] * 30_000, {"XFD": None})


@pytest.mark.parametrize("table", [many_headers, own_keys, last_column])
def test_a_sparse_table_is_read_and_not_written_out_in_full(table, tmp_path):
    options = {"stdin": table(), "preexec_fn": within_a_gigabyte}
    objective, notes = noted(*PACK, **options)
    assert (objective, len(notes) < 200) == ("2", True)
    assert "limit" in refusal(*PACK, "--output", tmp_path / "out.csv", **options)
    assert not list(tmp_path.iterdir())


def test_too_many_keys_are_refused():
    assert "65,536 columns" in refusal(*PACK, stdin=own_keys(70_000))
