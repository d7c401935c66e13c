"""What a workbook shows beside its cells' values: formats, merged cells, hidden rows, formulas."""

import datetime
import io

import pandas as pd
import pytest
import xlsxwriter
from harness import noted, refusal
from workbooks import rewritten, workbook

HEADER = ["name", "value", "cost"]


def priced(*costs, **options):
    return workbook(HEADER, *([f"n{at}", 2**at, cost] for at, cost in enumerate(costs)), **options)


@pytest.mark.parametrize(
    "code",
    [
        '"HK$"#,##0.00',
        "[$HK$-C04]#,##0",
        "[Red]0.00;[Blue]-0.00",
        "[Magenta][>100]0;0",
        '0.0" days"',
        r"0\ \h",
        '_("$"* #,##0.00_);_("$"* \\(#,##0.00\\);_("$"* "-"??_);_(@_)',
        "#,##0.00 [$SEK]",
        "0.00E+00",
        "# ?/?",
        "General",
    ],
)
def test_text_and_colours_in_a_format_make_no_date(code):
    assert noted("pack", "--budget", 50, stdin=priced(20, 30, 51, formats={"C": code})) == ("3", "")


@pytest.mark.parametrize("code", ["yyyy-mm-dd", "[$-409]d-mmm", "mmm yy", '[Red]m"월" d"일"'])
def test_a_date_is_no_number(code):
    assert "not a number" in refusal(
        "pack", "--budget", 9, stdin=priced(46000, formats={"C": code})
    )


@pytest.mark.parametrize(("code", "budget"), [("[h]:mm", 30), ("[mm]:ss", 1800), ("[ss]", 108000)])
def test_an_elapsed_time_counts_in_the_unit_that_it_shows(code, budget):
    times = [datetime.timedelta(minutes=minutes) for minutes in (20, 1780, 1801)]
    assert noted("pack", "--budget", budget, stdin=priced(*times, formats={"C": code}))[0] == "3"


@pytest.mark.parametrize(("code", "currency"), [("0.00 [$€-407]", "€"), ('"AED" 0', "AED")])
def test_two_currencies_in_a_columns_formats_are_refused(code, currency):
    book = priced(1, 2, formats={"C2": '"$"0.00', "C3": code})
    assert currency in refusal("pack", "--budget", 9, stdin=book)


def test_a_merged_cell_holds_for_all_its_rows():
    rows = [[*HEADER, "group"], ["a", 1, 1, "x"], ["b", 2, None], ["c", 4, 1], ["d", 8, 1]]
    book = workbook(*rows, merged=["D2:D4", "C2:C3"])
    objective, notes = noted("pack", "--budget", 9, stdin=book)
    assert (objective, 'in "cost" counts in full for each of its rows' in notes) == ("12", True)


def test_an_item_that_is_merged_over_two_lines_is_one():
    rows = [[*HEADER, "remark"], ["a", 1, 1, "first"], [None, None, None, "second"], ["b", 2, 1]]
    book = workbook(*rows, merged=["A2:A3", "B2:B3", "C2:C3"])
    assert noted("pack", "--budget", 9, stdin=book)[0] == "3"


def test_pandas_merges_the_outer_level_of_an_index():
    columns = {"group": list("xxyy"), "name": list("abcd"), "value": [1, 2, 4, 8], "cost": 1}
    saved = io.BytesIO()
    pd.DataFrame(columns).set_index(["group", "name"]).to_excel(saved, engine="xlsxwriter")
    assert noted("pack", "--budget", 9, stdin=saved.getvalue())[0] == "10"


def test_hidden_rows_count_unless_they_are_skipped():
    book = priced(1, 1, 1, hidden=[2, 4])
    objective, notes = noted("sequence", "--budget", 9, stdin=book)
    assert (objective, "2 hidden rows" in notes, "--skip-hidden" in notes) == ("7", True, True)
    assert noted("sequence", "--budget", 9, "--skip-hidden", stdin=book)[0] == "2"
    roads = workbook(["from", "to", "cost"], ["a", "b", 1], ["a", "b", 5], hidden=[2])
    assert noted("route", "--from", "a", "--to", "b", "--skip-hidden", stdin=roads)[0] == "5"


def with_formulas(*results):
    saved = io.BytesIO()
    with xlsxwriter.Workbook(saved) as book:
        sheet = book.add_worksheet()
        sheet.write_row(0, 0, ["value", "cost", "double"])
        for row, result in enumerate(results, 1):
            sheet.write_row(row, 0, [row, 1])
            sheet.write_formula(row, 2, f"=2*B{row + 1}", None, result)
    return saved.getvalue()


def test_a_formula_without_a_result_is_refused_only_where_it_is_used():
    assert noted("pack", "--budget", 1, stdin=with_formulas(0, 0))[0] == "2"
    by_formulas = ("pack", "--budget", "double=2")
    assert "formula" in refusal(*by_formulas, stdin=with_formulas(0, 0))
    assert "#N/A" in refusal(*by_formulas, stdin=with_formulas(2, "#N/A"))
    assert noted(*by_formulas, stdin=with_formulas(2, 2))[0] == "2"
    objective, notes = noted(*by_formulas, stdin=with_formulas(0, 2))
    assert (objective, "stored value 0" in notes) == ("3", True)


@pytest.mark.parametrize(
    ("target", "renamed"),
    [
        (b"./worksheets/", str),
        (b"../xl/worksheets/", str),
        (b"worksheets\\", str),
        (b"worksheets/", lambda name: name.replace("/", "\\")),
        (b"worksheets/", lambda name: "./" + name),
    ],
)
def test_a_part_may_be_named_in_any_way(target, renamed):
    book = rewritten(priced(1, 1), b'Target="/xl/worksheets/', b'Target="' + target, renamed)
    assert noted("pack", "--budget", 1, stdin=book)[0] == "2"


def test_a_merged_item_loses_no_rule():
    rows = [[*HEADER, "needs"], ["a", 9, 1, "b"], [None, None, None, "c"], ["b", 0, 1], ["c", 0, 1]]
    book = workbook(*rows, merged=["A2:A3", "B2:B3", "C2:C3"])
    assert 'D3: needs "c" is on a further line' in refusal("pack", "--budget", 2, stdin=book)


def test_rows_without_names_that_are_merged_are_one_item_with_a_note():
    book = workbook(["value", "cost", "max"], [1, 1, 1], [None, None, 1], merged=["A2:A3", "B2:B3"])
    objective, notes = noted("pack", "--budget", 2, stdin=book)
    assert (objective, "count as one item" in notes) == ("1", True)


def test_a_workbook_that_is_calculated_by_hand_may_never_have_been():
    book = rewritten(
        with_formulas(0, 0), b'fullCalcOnLoad="1"', b'calcMode="manual" calcOnSave="0"'
    )
    assert "formula" in refusal("pack", "--budget", "double=2", stdin=book)
