"""Units, and numbers that are too great or too fine."""

import pytest
from harness import noted, ration, refusal, result_of


def table(*costs):
    """The values are 1, 2, 4 and so on, so that an objective names its plan."""
    return "value\tcost\n" + "".join(f"{2**row}\t{cost}\n" for row, cost in enumerate(costs))


@pytest.mark.parametrize(
    ("costs", "budget", "objective"),
    [
        (("10%", "25.5 %", "70%"), "35.5%", "3"),
        (("10%", "25.5 %", "70%"), "0.8", "5"),
        ((" $-   ", " $1,200.00 ", " $5.50 "), "$6", "5"),
        (("- €", "3,50 €", "2 €"), "3", "5"),
        (("HK$30", "HKD 20", "HK$45"), "50", "4"),
        (("$30", "USD 20", "45"), "65", "6"),
        (("0:20:00", "0:40:00", "1:10:00"), "1", "3"),
        (("0:20:00", "0:40:00", "1:10:00"), "1:30:00", "5"),
    ],
)
def test_a_number_means_what_it_shows(costs, budget, objective):
    assert noted("pack", "--budget", budget, stdin=table(*costs))[0] == objective


@pytest.mark.parametrize(
    ("costs", "budget", "cause"),
    [
        (("$1", "£1"), "9", "£"),
        (("HK$1", "$1"), "9", "HK$"),
        (("1원", "¥1"), "9", "¥"),
        (("$1", "$1"), "€9", "€"),
        (("$1", "5%"), "9", "%"),
        (("1:30", "2"), "9", "no time"),
        (("30:00", "45:00"), "1:00:00", "two parts"),
    ],
)
def test_two_units_are_not_added_up(costs, budget, cause):
    assert cause in refusal("pack", "--budget", budget, stdin=table(*costs))


@pytest.mark.parametrize("model", ["pack", "sequence"])
@pytest.mark.parametrize("huge", ["1e18", "999999999999999999"])
def test_a_cost_past_the_budget_coarsens_no_other(model, huge):
    result = result_of(model, "--budget", "0.6", stdin=table(0.125, 0.25, huge))
    assert (result["objective"], "rounded" in result) == (3, False)


@pytest.mark.parametrize(
    ("row", "options"),
    [
        ("z,1e18,2", []),
        ("z,-1e18,1", []),
        ("z,1e18,1", ["--skip", "z"]),
        ("z,1e18,9", ["--top", 2]),
    ],
)
def test_a_value_that_cannot_count_coarsens_no_other(row, options):
    items = f"name,value,cost\na,0.126,1\nb,0.125,1\n{row}\n"
    assert noted("pack", "--budget", 1, *options, stdin=items) == ("0.126", "")


def test_a_huge_budget_coarsens_nothing():
    assert noted("pack", "--budget", "1e18", stdin=table(0.125, 0.25)) == ("3", "")


def test_an_option_is_rounded_as_a_cell_is():
    objective, notes = noted("pack", "--budget", "0." + "3" * 25, stdin=table(0.3, 0.34))
    assert (objective, "rounded down to 18 decimals" in notes) == ("1", True)
    objective, notes = noted("pack", "--budget", 1, stdin=table("0." + "3" * 25, 0.5))
    assert (objective, "rounded up to 18 decimals" in notes) == ("3", True)


@pytest.mark.parametrize("costs", [[0.1 + 0.2], [0.1 + 0.2, 1 / 3, 2 / 3], [1e6 + 0.3 - 1e6]])
def test_binary_noise_in_a_file_counts_with_a_note(costs):
    objective, notes = noted("pack", "--budget", "0.3", stdin=table(0.3, *costs))
    assert (objective, "if 0.3 is meant" in notes) == ("1", True)


def test_a_time_in_two_parts_begins_as_its_column_does():
    objective, notes = noted("pack", "--budget", "1:30", stdin=table("0:30:00", "1:15:00"))
    assert (objective, "hours and minutes" in notes) == ("2", True)


@pytest.mark.parametrize("command", ["pack", "sequence", "pack --curve"])
def test_a_printed_column_has_one_number_of_decimals(command):
    items = "name,value,cost\na,1.5,0.25\nb,2,1\nc,0.125,0.5\n"
    lines = ration(*command.split(), "--budget", 9, stdin=items).stdout.split("\n\n")[0]
    rows = [line.split() for line in lines.splitlines()[1:4]]
    assert len(rows) == 3
    for column in list(zip(*rows, strict=True))[1:]:
        assert len({len(cell.partition(".")[2]) for cell in column}) == 1, lines
