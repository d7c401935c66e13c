import csv
import datetime
import io
import json
import shlex
import zipfile
from decimal import Decimal

import pytest
from harness import CASES, ration, refusal, result_of, tsv_rows
from workbooks import rewritten, workbook

SHEETS = CASES / "sheets"
CHEAP = ("pack", "--budget", "0.3")


@pytest.mark.parametrize("row", tsv_rows(SHEETS / "answers.tsv"), ids=lambda row: row["file"])
def test_the_sheets_and_their_answers(row):
    arguments = ("pack", SHEETS / row["file"], *shlex.split(row["options"]))
    if "refusal" in row["expected"]:
        assert "2^62" in refusal(*arguments)
        return
    done = ration(*arguments, "--json")
    result = json.loads(done.stdout, parse_float=Decimal)
    found = [plan["objective"] or result["status"] for plan in result.get("plans", [result])]
    assert " ".join(map(str, found)) == row["expected"].split(",")[0]
    assert ("total row" in done.stderr) == ("total row" in row["expected"])


TENTHS = (["Title"], [], [None, "Item", "Profit", "Price"], [None, 'a,"b"\n', 4, 0.1])
TENTHS += ([None, 2027, 5, 0.2, "a remark"], [None, "c", 8, 0.3])


def test_a_workbook_from_openpyxl():
    result = result_of(*CHEAP, stdin=workbook(*TENTHS))
    assert [step["name"] for step in result["plan"]] == ['a,"b"', "2027"]


@pytest.mark.parametrize("stored", [b"0.20000000000000001", b"0.20000000000000007", b"2E-1"])
def test_a_stored_number_is_read_as_it_was_typed(stored):
    book = rewritten(workbook(*TENTHS), b"<v>0.2</v>", b"<v>" + stored + b"</v>")
    assert stored in zipfile.ZipFile(io.BytesIO(book)).read("xl/worksheets/sheet1.xml")
    assert result_of(*CHEAP, stdin=book)["objective"] == 9


def test_a_workbook_from_libreoffice_gives_its_formulas_stored_values():
    done = ration("pack", SHEETS / "libreoffice.xlsx", "--budget", "0.3", "--json")
    assert json.loads(done.stdout)["objective"] == 9
    assert "total row" in done.stderr


def test_a_sheet_is_picked_by_name_or_number():
    book = workbook(*TENTHS, cover=True)
    assert '--sheet picks among "Sheet", "Plan"' in refusal(*CHEAP, stdin=book)
    assert 'no sheet "Plans"' in refusal(*CHEAP, "--sheet", "Plans", stdin=book)
    for name in ("plan", "2"):
        assert result_of(*CHEAP, "--sheet", name, stdin=book)["objective"] == 9


@pytest.mark.parametrize(
    ("cell", "message"),
    [
        ("=1+1", 'cell C2: cost "=1+1" is a formula with no stored value'),
        (datetime.date(2027, 1, 2), 'cell C2: cost "2027-01-02" is not a number'),
        ("#DIV/0!", 'cell C2: cost "#DIV/0!" is not a number'),
        (True, 'cell C2: cost "TRUE" is not a number'),
        (None, "cost is empty"),
    ],
)
def test_a_cell_that_is_no_number_is_named(cell, message):
    assert message in refusal(*CHEAP, stdin=workbook(["name", "value", "cost"], ["a", 1, cell]))


def test_a_damaged_or_bloated_workbook_is_refused():
    book = workbook(*TENTHS)
    assert "damaged" in refusal(*CHEAP, stdin=book[:-30])
    assert "limit of 1 MiB" in refusal(*CHEAP, stdin=rewritten(book, b"Title", b"x" * 3_000_000))
    assert "limit of 64" in refusal(*CHEAP, stdin=rewritten(book, b"Title", b"<a>" * 99))
    declared = rewritten(book, b"<worksheet", b"<!DOCTYPE a []><worksheet")
    assert "document type" in refusal(*CHEAP, stdin=declared)


RECORDS = [{"name": "a", "value": 4, "cost": 0.1}, {"cost": "0.2", "value": 5}]


@pytest.mark.parametrize(
    "text",
    [
        json.dumps(RECORDS, indent=2),
        json.dumps({"title": "x", "items": RECORDS}),
        "\n".join(map(json.dumps, RECORDS)),
        '[["value", "cost"], [4, 0.1], [5, 0.2]]',
        '{"value": [4, 5], "cost": [0.1, 0.2]}',
        '{"value": {"0": 4, "1": 5}, "cost": {"0": 0.1, "1": 0.2}}',
        '{"columns": ["value", "cost"], "index": [0, 1], "data": [[4, 0.1], [5, 0.2]]}',
    ],
)
def test_json_tables(text):
    assert result_of(*CHEAP, stdin=text)["objective"] == 9


def test_json_may_state_its_budget_and_errors_name_the_row():
    assert result_of("pack", stdin=json.dumps({"budget": 0.2, "items": RECORDS}))["objective"] == 5
    assert "row 3: cost is empty" in refusal(*CHEAP, stdin=json.dumps([*RECORDS, {"value": 1}]))


def test_long_decimals_are_rounded_only_where_they_would_overflow():
    third = "name,value,cost\n" + "".join(f"{n},1,0.333333333333333\n" for n in "abc")
    exact = result_of("pack", "--budget", "0.999999999999999", stdin=third)
    assert (exact["objective"], "rounded" in exact) == (3, False)
    done = ration("pack", "--budget", 5000001, "--json", stdin=third + "d,9,5000000\n")
    result = json.loads(done.stdout)
    assert result["rounded"] == [{"column": "cost", "decimals": 12, "direction": "up"}]
    assert result["objective"] == 11
    assert "rounded up to 12 decimals" in done.stderr


def test_guesses_and_repeated_names_are_noted():
    notes = ration(*CHEAP, stdin="Item,Score,Weight,Groups\na,1,1,x\na,2,2,x\n").stderr
    assert 'using "Item" as the name, "Score" as the value, "Weight" as the cost' in notes
    assert 'items 1 and 2 are both called "a"' in notes
    assert '"Groups" is ignored' in notes
    assert 'did you mean "Score"?' in refusal(*CHEAP, "--value", "scroe", stdin="Score,cost\n")


def written(path, separator=","):
    assert path.read_bytes().startswith(b"\xef\xbb\xbf")
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file, delimiter=separator))


def test_output_has_the_users_rows_and_no_formula(tmp_path):
    table = 'Title\n\nname,value,cost,note\n=1+1,"$1,200",2,"a\nb"\n\n@가,-3,1\nTotal,1197,3\n'
    ration("pack", "--budget", 2, "--output", tmp_path / "out.csv", stdin=table)
    assert written(tmp_path / "out.csv") == [
        ["name", "value", "cost", "note", "taken"],
        ["'=1+1", "$1,200", "2", "a\nb", "1"],
        ["'@가", "-3", "1", "", "0"],
    ]


def test_output_keeps_decimal_commas_and_gives_positions(tmp_path):
    table = "name\tvalue\tcost\na\t1\t2,5\nb\t1\t9\nc\t1\t1\n"
    ration("sequence", "--budget", 5, "--output", tmp_path / "out.csv", stdin=table)
    assert [row[2:] for row in written(tmp_path / "out.csv", ";")] == [
        ["cost", "position"],
        ["2,5", "2"],
        ["9", ""],
        ["1", "1"],
    ]


@pytest.mark.threaded
def test_a_large_sheet_is_written_and_printed_alike(tmp_path):
    table = "value,cost\n" + "".join(f"{row},1\n" for row in range(60_000))
    result = result_of("pack", "--budget", 3, "--output", tmp_path / "out.csv", stdin=table)
    taken = [at for at, row in enumerate(written(tmp_path / "out.csv")) if row[2] == "1"]
    assert taken == [step["index"] for step in result["plan"]] == [59_998, 59_999, 60_000]
    assert "cannot write it" in refusal(*CHEAP, "--output", tmp_path / "no/out.csv", stdin=table)
