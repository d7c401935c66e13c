import gzip
import json
import xml.etree.ElementTree as ET

import pytest
from harness import ration, refusal, result_of, shared, tsv_rows

TOWNS = ("route", "examples/towns.csv", "--undirected")
TRIP = ("--from", "Aldport", "--to", "Fenwick")


def results_of(*arguments, **options):
    lines = ration(*arguments, "--json", **options).stdout.splitlines()
    return [json.loads(line) for line in lines]


def network_in(folder, drain="drain.gr"):
    side_files = ("--drain", folder / drain, "--refills", folder / "refills.txt")
    return ("route", folder / "cost.gr", *side_files)


@pytest.mark.parametrize("name", ["bay5", "grid200"])
def test_the_published_queries_alone_and_prepared(name):
    folder = shared(f"data/route/{name}")
    rows = tsv_rows(folder / "queries.tsv")
    results = results_of(*network_in(folder), "--queries", folder / "queries.tsv")
    assert [result["objective"] or -1 for result in results] == [int(r["optimum"]) for r in rows]
    for row in rows[::9]:
        trip = [f"--{option}={row[option]}" for option in ("from", "to", "battery", "reserve")]
        assert (result_of(*network_in(folder), *trip)["objective"] or -1) == int(row["optimum"])


def test_the_unconfirmed_queries():
    folder = shared("data/route/grid200")
    for row in tsv_rows(folder / "unconfirmed.tsv"):
        trip = [f"--{option}={row[option]}" for option in ("from", "to", "battery", "reserve")]
        result = result_of(*network_in(folder, row["drain_file"]), *trip)
        assert result["objective"] == int(row["optimum"])


def test_the_or_library_files():
    folder = shared("data/route/orlib-rcsp")
    for row in tsv_rows(folder / "answers.tsv"):
        path = folder / row["file"]
        if path.read_text().split()[2] == "1":
            assert result_of("route", path)["objective"] == int(row["optimum"]), row
        else:
            assert "10 resources, which is another problem" in refusal("route", path)


def test_the_moving_ai_scenarios():
    for scenario in shared("data/route/movingai").glob("*.scen"):
        header, *trips = scenario.read_text().strip().splitlines()
        trips = trips[:: len(trips) // 12 + 1]
        queries = "\n".join([header, *trips])
        results = results_of("route", scenario.with_suffix(""), "--queries", "-", stdin=queries)
        lengths = [float(trip.split()[-1]) for trip in trips]
        assert [result["objective"] for result in results] == pytest.approx(lengths, rel=1e-5)


def test_a_map_never_cuts_a_corner_and_its_scenario_finds_it(tmp_path):
    (tmp_path / "a.map").write_text("type octile\nheight 2\nwidth 3\nmap\n.T.\n...\n")
    trips = "0\tmaps/a.map\t3\t2\t0\t0\t2\t0\t4\n"
    (tmp_path / "a.scen").write_text("version 1\n" + trips)
    assert result_of("route", tmp_path / "a.scen")["objective"] == 4
    open_map = "type octile\nheight 2\nwidth 2\nmap\n..\n..\n"
    diagonal = result_of("route", "--from", "1,1", "--to", "2,2", stdin=open_map)
    assert diagonal["objective"] == 1.414213562


def test_named_nodes_and_decimals_are_exact():
    table = "from,to,cost,drain\nA,B,0.1,0.1\nB,C,0.2,0.2\nA,C,0.31,0\n"
    trip = ("route", "--from", "A", "--to", "C")
    result = result_of(*trip, "--battery", "0.295", "--reserve", "0.005", stdin=table)
    assert result["objective"] == 0.3
    assert [step["node"] for step in result["plan"]] == ["A", "B", "C"]
    assert result_of(*trip, "--reserve", "0.299", stdin=table)["objective"] == 0.31


def test_no_route_says_why():
    short = result_of(*TOWNS, *TRIP, "--battery", 40)
    assert (short["cut_off"], short["least_reserve"]) == (False, 7.5)
    backward = ("route", "examples/towns.csv", "--from", "Fenwick", "--to", "Aldport")
    assert "the goal is cut off" in ration(*backward).stdout


@pytest.mark.threaded
def test_queries_keep_their_order_and_plans_on_any_number_of_threads(tmp_path):
    roads = tmp_path / "roads.csv"
    roads.write_text(ration("generate", "route", "--kind", "roads", "--size", 900).stdout)
    queries = "note,to,from,reserve\n" + "".join(f"x,{n},{901 - n},9000\n" for n in range(1, 200))
    runs = [
        results_of("route", roads, "--queries", "-", "--threads", n, stdin=queries) for n in (1, 4)
    ]
    assert [result["plan"] for result in runs[0]] == [result["plan"] for result in runs[1]]
    solved = [(n, result) for n, result in enumerate(runs[1], 1) if result["plan"]]
    assert len(solved) > 50
    assert all(result["plan"][-1]["node"] == str(n) for n, result in solved)


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ("from,to,cost\nA,B,-1\n", '<stdin>:2:5: cost "-1" is negative'),
        ("from,to,cost\nA,,1\n", "<stdin>:2:3: to is empty"),
        ("from,to,cost\nA,Bee,1\n", 'there is no node "Be"; did you mean "Bee"?'),
        ("from,till,cost\nA,B,1\n", 'there is no column "to"'),
    ],
)
def test_a_bad_edge_list_names_the_place(table, message):
    assert message in refusal("route", "--from", "A", "--to", "Be", stdin=table)


def test_a_bad_query_names_its_line():
    queries = "from,to,battery\nAldport,Fenwick,9\nAldport,Fenwick,1\n"
    assert "<stdin>:3: the charge 5" in refusal(
        *TOWNS, "--queries", "-", "--charge", 5, stdin=queries
    )


def test_gzip_is_unpacked_and_damage_refused():
    packed = gzip.compress(b"p sp 2 1\n") + gzip.compress(b"c" + b" " * 99_999 + b"\na 1 2 7\n")
    trip = ("route", "--from", 1, "--to", 2)
    assert result_of(*trip, stdin=packed)["objective"] == 7
    assert "cut short" in refusal(*trip, stdin=packed[:-9])


def test_a_result_with_names_passes_check():
    problem = (*TOWNS, *TRIP, "--battery", 35, "--refills", "examples/chargers.txt")
    saved = ration(*problem, "--json").stdout
    ration("check", *problem, "--result", "-", stdin=saved)
    ration(
        "check", *problem, "--result", "-", stdin=saved.replace("Coldwater", "Birchley"), status=1
    )


def test_a_picture_keeps_names_as_text(tmp_path):
    name = "</title><script>&"
    (tmp_path / "stations").write_text(name)
    table = f"from,to,cost\nA,{name},2\n{name},B,2\n"
    options = ("--battery", 2, "--refills", tmp_path / "stations", "--svg", tmp_path / "a.svg")
    ration("route", "--from", "A", "--to", "B", *options, stdin=table)
    assert f"refill at {name}" in ET.parse(tmp_path / "a.svg").getroot().itertext()
