"""pack(table=...), and rules beside columns."""

import datetime
import pickle
from decimal import Decimal

import numpy as np
import openpyxl
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest
import ration
from harness import ROOT

SQUAD = {
    "player": ["Ada", "Bo", "Cy", "Di", "Ed"],
    "points": [9.5, 7, 6, 4, 8],
    "salary": [50, 30, 30, 10, 60],
    "team": ["red", "Red", "blue", None, "blue"],
    "roles": [["GK"], ["DF", "FW"], ["DF"], ["GK", "FW"], ["FW"]],
    "fit": [True, True, True, True, False],
    "born": [datetime.date(2000 + year, 1, 1) for year in range(5)],
}
ASKED = {"maximize": "points", "rules": ["salary <= 90", "count <= 1 per team"]}


@pytest.mark.parametrize("kind", [pd.DataFrame, pl.DataFrame, pa.table, dict])
def test_a_frame_gives_its_chosen_rows_back(kind):
    table = kind({**SQUAD, "points": np.array(SQUAD["points"])})
    result = ration.pack(table=table, **ASKED, where="fit = true and born >= 2000-01-01")
    assert result.objective == Decimal("19.5")
    assert result.plan == [(0, 1, "Ada"), (2, 1, "Cy"), (3, 1, "Di")]
    assert type(result.frame) is type(table)
    assert list(map(str, result.frame["player"])) == ["Ada", "Cy", "Di"]
    assert (result.columns, result.ignored) == ({"name": "player", "goal": "points"}, ["roles"])
    assert result.rules[0][:4] == ("salary <= 90", 90, None, 90)
    assert result.rules[1].per == {"red": (1, None, 1), "blue": (1, None, 1)}

    placed = ration.pack(
        table=table,
        maximize="points",
        into=("GK", "DF"),
        eligible="roles",
        rules="count = 1 per slot",
    )
    assert [(step.name, step.slot) for step in placed.plan] == [("Ada", "GK"), ("Bo", "DF")]
    assert list(map(str, placed.frame["slot"])) == ["GK", "DF"]
    assert len(ration.pack(table=table, minimize="salary").frame["player"]) == 0


def test_a_pandas_frame_keeps_its_labels():
    table = pd.DataFrame(SQUAD).set_index("player").iloc[::-1]
    result = ration.pack(table=table, **ASKED, skip=table.sort_index().salary == 50, take="di")
    assert result.frame.equals(table.loc[["Di", "Cy", "Bo"]])
    assert [step.name for step in result.plan] == ["Di", "Cy", "Bo"]
    numbered = pd.DataFrame({"value": [1, 2, 3]}, index=[7, 8, 9])
    assert ration.pack(table=numbered, count=1, take=numbered.index[:1]).frame.index.tolist() == [7]
    assert ration.pack(table=numbered, count=1, take=[1]).plan == [(1, 1, 1)]


def test_a_path_is_read_as_the_command_line_reads_it(tmp_path):
    result = ration.pack(
        table=ROOT / "examples/foods.csv",
        minimize="price",
        copies=3,
        where=["food != lentils"],
        rules="protein >= 30  # grams\nfibre >= 5",
        output=tmp_path / "plan.xlsx",
        export=tmp_path / "model.lp",
    )
    assert result.plan == [(0, 2, "Oats"), (4, 3, "Bread")]
    for own in (result, pickle.loads(pickle.dumps(result))):
        assert own.frame[["food", "price", "taken"]].values.tolist() == [
            ["Oats", 0.2, 2],
            ["Bread", 0.15, 3],
        ]
    assert openpyxl.load_workbook(tmp_path / "plan.xlsx")["Plan"]["G2"].value == 2
    assert "x5_Bread" in (tmp_path / "model.lp").read_text()
    assert ration.pack(table=str(ROOT / "examples/vote.pb")).objective == 7
    with pytest.raises(ValueError, match="missing.csv"):
        ration.pack(table=tmp_path / "missing.csv", budget=1)


def test_rules_speak_of_columns_that_are_arguments():
    items = {"values": np.array([5, 4, 3]), "names": ["a", "b", ("c", 1)]}
    assert ration.pack(**items, costs=pd.Series([2, -1, 2]), rules=["cost <= 1"]).objective == 9
    costs = {"weeks": [2, 2, 1], "money": [1, 9, 1]}
    result = ration.pack(**items, costs=costs, budget={"weeks": 4}, where="money < 5", into=2)
    assert [step[:3] for step in result.plan] == [(0, 1, "a"), (2, 1, ("c", 1))]
    assert result.plan[0].slot in (1, 2) and result.frame is None
    ties = {"excludes": {"a": ["b"]}, "needs_any": [None, None, ["b"]]}
    assert ration.pack(**items, **ties).objective == 7
    assert ration.pack(**items, **ties, take_all=True).conflict == ["take_all", "'a' excludes 'b'"]


def test_sensitivity_and_why_name_the_frames_rows():
    result = ration.pack(table=SQUAD, **ASKED, where="player != Bo", sensitivity=True, why="Ed")
    assert (result.tie, result.runner_up.objective) == (False, Decimal("15.5"))
    assert [(rule.without, rule.without_status) for rule in result.rules] == [
        (Decimal("21.5"), "optimal"),
        (Decimal("19.5"), "optimal"),
    ]
    assert (result.why.name, result.why.loss) == ("Ed", Decimal("7.5"))


def test_binary_noise_in_a_frame_is_removed_with_a_note():
    table = pd.DataFrame({"value": [1, 1], "cost": [0.1 + 0.2, 0.7], "other": 0.1 + 0.2})
    result = ration.pack(table=table, rules="cost <= 1")
    assert result.objective == 2
    assert [note for note in result.notes if "noise" in note] == [
        "in 'cost', row[0]: 0.30000000000000004 was read as 0.3, without its binary noise"
    ]


@pytest.mark.parametrize(
    ("options", "error", "message"),
    [
        (
            {"rules": ["salry <= 9"]},
            ValueError,
            r"rules: .* did you mean 'salary'\?\n  salry <= 9\n  \^{5}$",
        ),
        ({"rules": ["team <= 9"]}, ValueError, r"team\[0\]: 'red' is not a number"),
        ({"table": [1, 2]}, ValueError, "table: expected a frame"),
        ({"table": {"points": [1], "b": [1, 2]}}, ValueError, "b: it has 2 entries"),
        ({"values": [1]}, TypeError, "with table"),
        ({"needs": ["Ada"]}, TypeError, "a dict by name"),
    ],
)
def test_bad_input_names_its_place(options, error, message):
    with pytest.raises(error, match=message):
        ration.pack(**{"table": SQUAD, "maximize": "points", **options})


def test_a_list_in_a_cell_keeps_its_entries_whole():
    table = pl.DataFrame({"value": [2, 1], "skills": [["CI/CD", "SQL"], ["CI"]]})
    assert ration.pack(table=table, rules="count = 0 where skills has CI").objective == 2
    assert ration.pack(table=table, rules="count = 0 where skills has CI/CD").objective == 1
    with pytest.raises(ValueError, match="collect it first"):
        ration.pack(table=table.lazy(), count=1)


def test_a_total_row_of_a_frame_counts_with_a_note():
    table = {"name": ["a", "b", "North Total", "c"], "value": [1, 2, 3, 1]}
    result = ration.pack(table=table, count=1)
    assert result.objective == 3 and "'North Total' is the sum of other items" in result.notes[0]


def test_an_option_that_states_nothing_does_not_stand_in_for_the_budget():
    with pytest.raises(ValueError, match="budget"):
        ration.pack([1, 2], [3, 4], take_all=False, rules=[])
