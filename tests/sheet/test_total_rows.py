"""Each table has the items a, b, c and d, which are worth 15 together."""

import pandas as pd
import pytest
from harness import noted, refusal
from workbooks import workbook

ALL = ("pack", "--budget", 999)


def table(rows, header="name,value,cost"):
    return "\n".join([header, *rows.split("|")])


@pytest.mark.parametrize(
    "rows",
    [
        "a,1,5|b,2,6|Subtotal,3,11|c,4,7|d,8,8|Subtotal,12,15|Grand Total,15,26",
        "a,1,5|b,2,6|North Total,3,11|c,4,7|d,8,8|South Total,12,15",
        "a,1,5|b,2,6|소계,3,11|c,4,7|d,8,8|소 계,12,15|합계,15,26",
        "a,1,5|b,2,6|Total North:,3,11|c,4,7|Total East:,4,7|d,8,8|Total West:,8,8",
        "a,1,5|A Total,1,5|b,2,6|B Total,2,6|AB Total,3,11|c,4,7|d,8,8|CD Total,12,15|Total,15,26",
        "Total,15,26|North Total,3,11|a,1,5|b,2,6|South Total,12,15|c,4,7|d,8,8",
        "a,1,5|b,2,6|Subtotal,,11|c,4,7|d,8,8|SUB-TOTAL,,15",
        "a,1,5|b,2,6|c,4,7|d,8,8|Subtotal,12,15",
        "a,1,0.33|b,2,0.33|c,4,0.33|Subtotal,7,1.00|d,8,8",
        "a,1,2.3|b,2,3.3|North Total,3,5.7|c,4,1|d,8,1|South Total,12,2",
        "a,1,5|b,2,6|c,4,7|d,8,8|,15,26",
    ],
)
def test_a_total_is_left_out_where_label_and_sums_agree(rows):
    objective, notes = noted(*ALL, stdin=table(rows))
    assert (objective, "left out" in notes) == ("15", True)


@pytest.mark.parametrize(
    "rows",
    [
        "a,1,5|b,2,6|Total Gym,4,7|d,8,8",
        "a,1,5|b,2,6|c,4,7|Total Gym,8,8",
        "a,4,7|Total Gym,4,7|c,1,5|d,6,8",
        "a,1,5|b,2,6|Totalizer,3,11|d,9,8",
        "a,1,5|b,2,6|c,3,11|Colgate Total,9,8",
    ],
)
def test_an_item_stays_one_whatever_it_is_called(rows):
    assert noted(*ALL, stdin=table(rows)) == ("15", "")


def test_a_total_that_does_not_add_up_is_not_taken_in_silence():
    objective, notes = noted(*ALL, stdin=table("a,1,5|b,2,6|Subtotal,4,7|d,8,8"))
    assert (objective, '"Subtotal" (row 4)' in notes) == ("15", True)
    assert "is not the sum" in refusal(*ALL, stdin=table("a,1,5|b,2,6|Total,4,11"))


def test_excel_labels_the_column_that_it_groups_by():
    rows = "N,a,1,5|N,b,2,6|N Total,,3,11|S,c,4,7|S,d,8,8|S Total,,12,15|Grand Total,,15,26"
    assert noted(*ALL, stdin=table(rows, "region,name,value,cost"))[0] == "15"


def test_pandas_margins():
    items = pd.DataFrame({"name": list("abcd"), "value": [1, 2, 4, 8], "cost": [0.1, 0.2, 0.7, 8]})
    pivot = items.pivot_table(index="name", aggfunc="sum", margins=True)
    assert noted(*ALL, stdin=pivot.to_csv())[0] == "15"


def test_a_filtered_total_sums_the_rows_that_show():
    rows = [["name", "value", "cost"], ["a", 1, 5], ["b", 2, 6], ["c", 4, 7], ["d", 8, 8]]
    book = workbook(*rows, ["Total", 11, 19], hidden=[4])
    assert noted(*ALL, stdin=book)[0] == "15"
    assert noted(*ALL, "--skip-hidden", stdin=book)[0] == "11"
    assert noted(*ALL, stdin=workbook(*rows, ["Total", "=SUM(B2:B5)", "=SUM(C2:C5)"]))[0] == "15"


@pytest.mark.parametrize("rows", ["a,5,3|Colgate Total,5,3|d,5,8", "d,5,8|Colgate Total,5,3|a,5,3"])
def test_a_lone_twin_of_one_row_is_an_item_with_a_note(rows):
    objective, notes = noted(*ALL, stdin=table(rows))
    assert (objective, "counted as items" in notes) == ("15", True)


@pytest.mark.parametrize(
    ("rows", "stale"),
    [
        ("a,1,5|b,2,6|North Total,4,7|c,2,7|d,6,8|South Total,8,15", '"North Total" (row 4)'),
        ("a,1,5|b,2,6|North Total,3,11|c,2,7|d,6,8|South Total,4,7", '"South Total" (row 7)'),
    ],
)
def test_a_stale_subtotal_is_named_and_hides_no_other(rows, stale):
    objective, notes = noted(*ALL, stdin=table(rows))
    assert (objective, f"do not both say total: {stale};" in notes) == ("15", True)


def test_rows_below_the_total_are_noted():
    objective, notes = noted(*ALL, stdin=table("a,4,5|b,6,7|Sum,10,12|Average,5,6"))
    assert (objective, 'the rows below "Sum" (row 4) count' in notes) == ("15", True)
    assert "below" not in noted(*ALL, stdin=table("Sum,15,12|a,9,5|b,6,7"))[1]
