"""Columns as NumPy, pandas, polars and Arrow hold them. Each value is a power of two."""

import pickle
import subprocess
import sys
from decimal import Decimal
from pathlib import Path

import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest
import ration
from harness import release_only

pytestmark = [release_only, pytest.mark.filterwarnings("error")]
VALUES, NAMES = [1, 2, 4], ["a", "b", "c"]


@pytest.mark.parametrize(
    "mask",
    [
        [False, False, True],
        np.array(VALUES) > 2,
        list(np.array(VALUES) > 2),
        pd.Series(VALUES) > 2,
        pd.Series([False, None, True], dtype="boolean"),
        pl.Series([False, None, True]),
        pa.array([False, None, True]),
    ],
)
@pytest.mark.parametrize("names", [None, NAMES, ["a", "a", "a"]])
def test_booleans_in_take_or_skip_are_a_mask(mask, names):
    assert ration.pack(VALUES, [1, 1, 1], 2, names=names, skip=mask).objective == 3
    assert ration.pack(VALUES[::-1], [1, 1, 1], 1, names=names, take=mask).objective == 1


def test_a_labelled_mask_goes_by_its_labels():
    for mask in ({"c": True, "a": False}, pd.Series([True, False, False], index=NAMES[::-1])):
        assert ration.pack(VALUES, [1, 1, 1], 2, names=NAMES, skip=mask).objective == 3
    assert ration.pack(VALUES, [1, 1, 1], 2, skip=[0, 1]).objective == 4
    with pytest.raises(ValueError, match="skip: .*2.*3"):
        ration.pack(VALUES, [1, 1, 1], 2, skip=[True, False])


@pytest.mark.parametrize(
    "stations", [[False, False, True, False], np.arange(4) == 2, pd.Series(np.arange(4) == 2)[::-1]]
)
def test_booleans_in_stations_are_a_mask(stations):
    road = ration.Graph([0, 1, 2], [1, 2, 3], [1, 1, 2], stations=stations)
    assert [step.refill for step in road.route(0, 3, battery=2).plan] == [False, False, True, False]


def test_a_mask_of_stations_must_fit_the_nodes():
    by_name = pd.Series([False, True, False], index=NAMES)
    assert (
        ration.Graph(NAMES[:2], NAMES[1:], [1, 1], stations=by_name).route("a", "c", battery=1).plan
    )
    with pytest.raises(ValueError, match="stations: a mask needs"):
        ration.Graph(NAMES[:2], NAMES[1:], [1, 1], stations=by_name.to_numpy())
    floor = ration.Graph.from_grid(["S..E"], stations=np.array([[0, 0, 1, 0]], bool))
    assert [step.node for step in floor.route(battery=2).plan if step.refill] == [(1, 3)]


def test_series_are_aligned_by_their_indexes():
    sheet = pd.DataFrame({"value": VALUES, "cost": [1, 2, 9], "name": NAMES}, index=[5, 6, 7])
    other = sheet[::-1]
    result = ration.pack(sheet["value"], other["cost"], 3, names=other["name"])
    assert (result.objective, [choice.name for choice in result.plan]) == (3, ["a", "b"])
    assert ration.pack(sheet["value"], other, {"cost": 3}, skip=other["name"] == "a").objective == 2
    assert ration.sequence(sheet["value"], other["cost"], 4).objective == 3
    assert ration.Graph(sheet["name"], other["value"], other["cost"]).route("a", 1).objective == 1
    with pytest.raises(ValueError, match="costs: its index differs .* it lacks 5"):
        ration.pack(sheet["value"], sheet["cost"].reset_index(drop=True), 3)
    with pytest.raises(ValueError, match="labels repeat"):
        ration.pack(sheet["value"], sheet["cost"].set_axis([5, 5, 6]), 3)


def test_a_dict_goes_by_name():
    items = {"values": VALUES, "costs": [1, 1, 1], "budget": 9, "names": NAMES}
    assert ration.pack(**items, groups={"c": "x", "a": "x"}).objective == 6
    assert ration.pack(**items, max={"b": 3, "c": 0}).objective == 7
    assert ration.pack(**items, min={"a": 8}).objective == 12
    assert ration.pack(**items, max=pd.Series({"c": 0, "b": 3, "a": 0})).objective == 6
    with pytest.raises(ValueError, match="groups: no item is named 'x'"):
        ration.pack(**items, groups={"x": ["a", "b"]})
    with pytest.raises(ValueError, match="max: a set has no order"):
        ration.pack(**items, max={3, 2, 1})


def test_a_series_that_is_labelled_with_names_never_goes_by_position():
    assert (
        ration.pack([1, 2], [1, 1], 9, names=[20, 10], max=pd.Series({10: 5, 20: 1})).objective
        == 11
    )
    with pytest.raises(ValueError, match="max: .* but also 'A'"):
        ration.pack([1, 2], [1, 1], 9, names=["a", "b"], max=pd.Series({"b": 5, "A": 1}))
    with pytest.raises(ValueError, match="names: .* another order"):
        ration.pack(pd.Series({"a": 10, "b": 1}), [1, 1], 1, names=["b", "a"])


SHEET = {
    "name": NAMES,
    "value": VALUES,
    "hours": [0.1, 0.2, 0.1],
    "is_new": [False, True, True],
    "team": [None, None, "x"],
    "most": [None, 1, 0],
    "gap": [1.5, None, 1.5],
}


@pytest.mark.parametrize(
    "frame",
    [
        pd.DataFrame(SHEET),
        pd.DataFrame(SHEET).convert_dtypes(),
        pd.DataFrame(SHEET).convert_dtypes(dtype_backend="pyarrow"),
        pl.DataFrame(SHEET),
        pa.table(SHEET),
    ],
)
def test_any_frame_with_booleans_and_nulls(frame):
    def best(budget, **rules):
        return ration.pack(frame["value"], frame, budget, names=frame["name"], **rules).objective

    assert best({"hours": 0.3}) == 6
    assert best({"hours": 0.3, "is_new": 1}) == 5
    assert best({"hours": 0.3}, groups=frame["team"], max=frame["most"]) == 3
    assert best({"hours": 0.2}, min=frame["most"], skip="c") == 2
    assert best({"hours": 9}, max=frame["is_new"]) == 6
    assert ration.pack(frame["is_new"], frame["hours"], 0.3).objective == 2
    with pytest.raises(ValueError, match=r"costs\['gap'\]\[1\]"):
        best({"gap": 9})
    with pytest.raises(ValueError, match="no column 'days'"):
        best({"days": 9})


@pytest.mark.parametrize(
    ("costs", "budget"),
    [
        ([0.1 + 0.2], 0.3),
        (np.array([0.1]) * 3, 0.3),
        ([0.8], 0.1 + 0.7),
        ({"hours": [0.8]}, {"hours": np.float64(0.1) + 0.7}),
        ([1.1 * 3], 3.3),
    ],
)
def test_binary_noise_is_removed_with_a_warning(costs, budget):
    with pytest.warns(ration.RoundingWarning, match="binary noise") as caught:
        result = ration.pack([1], costs, budget)
    assert (result.objective, len(result.notes), caught[0].filename) == (1, 1, __file__)


def test_noise_decides_no_trip_and_a_decimal_has_none():
    with pytest.warns(ration.RoundingWarning, match=r"drains\[0\]"):
        road = pickle.loads(pickle.dumps(ration.Graph([1], [2], [1], [0.1 + 0.2])))
    with pytest.warns(ration.RoundingWarning, match="battery"):
        assert road.route(1, 2, battery=0.7 - 0.4).status == "optimal"
    assert ration.pack([1], [Decimal("0.30000000000000004")], 0.3).objective == 0


DAEMONS = """
import random, threading, time, ration
costs = [random.Random(n).randrange(2**52, 2**54) for n in range(200)]
road = ration.Graph(range(999), range(1, 1000), [1] * 999)
def repeat(call, *arguments):
    while True:
        call(*arguments)
for work in ((ration.pack, costs, costs, 2**60), (ration.pack, [1], [1], 1), (road.route, 0, 999)):
    threading.Thread(target=repeat, args=work, daemon=True).start()
class SlowExit:
    def __del__(self, sleep=time.sleep):
        sleep(0.25)
slow = SlowExit()
time.sleep(0.05)
"""


def test_the_interpreter_exits_while_daemon_threads_solve():
    modules = {"PYTHONPATH": str(Path(ration.__file__).parents[1])}
    done = subprocess.run([sys.executable, "-c", DAEMONS], env=modules, capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")


def test_a_graphs_warning_points_at_its_caller():
    with pytest.warns(ration.RoundingWarning) as caught:
        ration.Graph([1], [2], [1], [0.1 + 0.2])
    assert caught[0].filename == __file__


def test_an_index_in_skip_goes_by_the_labels_of_the_values():
    sheet = pd.DataFrame({"value": VALUES, "cost": 1}).sort_values("value", ascending=False)
    best = sheet.index[sheet["value"] == 4]
    assert ration.pack(sheet["value"], sheet["cost"], 2, skip=best).objective == 3
    with pytest.raises(ValueError, match="skip: its labels"):
        ration.pack(sheet["value"], sheet["cost"], 2, skip=pd.Index([7]))


def test_zeros_and_ones_are_not_taken_for_indexes():
    with pytest.raises(ValueError, match="skip: it has only 0 and 1"):
        ration.pack(VALUES, [1, 1, 1], 2, skip=np.array([0, 0, 1]))
    with pytest.raises(ValueError, match="stations: it has only 0 and 1"):
        ration.Graph([0, 1], [1, 2], [1, 1], stations=[0, 1, 0])
    road = ration.Graph(NAMES[:2], NAMES[1:], [1, 1], stations={"a": 1, "b": 0})
    assert road.route("a", "c", battery=1).status == "infeasible"


@pytest.mark.parametrize("times", [pd.to_timedelta([1, 2], "h"), pd.to_datetime([1, 2], unit="D")])
def test_times_are_refused_with_their_place(times):
    for costs in (times, pd.Series(times), times.to_numpy(), list(times)):
        with pytest.raises(ValueError, match=r"costs\[0\]"):
            ration.pack([1, 2], costs, 2)
