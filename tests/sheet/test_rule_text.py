"""Rules as people type them: what is understood, and how a mistake is shown."""

import pytest
from harness import noted, ration, refusal, result_of

STAFF = """\
name,value,Day Rate,team,skills,start,saves,share
Ada,9,400,Core,SQL/C#,2027-01-04,,10%
Bo,7,250.50,core,ops,2027-03-01,,20%
Cy,5,300,Web,SQL;ops,2027-02-15,12,30%
Di,4,100,Web,design,,30,40%
"""


def best(*options, table=STAFF):
    return result_of("pack", *options, stdin=table)["objective"]


@pytest.mark.parametrize(
    ("rule", "expected"),
    [
        ('"day rate"<=650.5', 16),
        ("650.5 ≥ “Day Rate”", 16),
        ('"Day Rate" <= 6.5e2', 13),
        ("COUNT <= 1 PER Team", 14),
        ("count == 1 where team = web per team", 21),
        ("count = 0 where skills has c#  # not this year", 16),
        ("count = 0 where team in (Web)", 16),
        ("count = 0 where start < 2027-02-15", 16),
        ("count = 0 where start <= 2027-02-15", 11),
        ('count = 0 where start = ""', 21),
        ("count = 0 where value = 9.0", 16),
        ("count = 0 where value = 8", 25),
        ("count = 0 where share >= 30%", 16),
        ("count = 1 .. 2", 16),
        ("- value >= -12", 12),
        ("saves <= 20 where team = web", 21),
        ("share <= 60%", 21),
        ("value = 40%..45% of total value where team = web", 12),
        ("count + 1 <= 3", 16),
    ],
)
def test_a_rule_is_understood(rule, expected):
    assert best("--rule", rule) == expected


@pytest.mark.parametrize(
    ("rule", "marked", "cause"),
    [
        ("valeu <= 5", "valeu", 'there is no column "valeu"; did you mean "value"?'),
        ("height <= 5", "height", 'there is no column "height" among "name", "value"'),
        ("Day Rate <= 5", "Rate", "put double quotes around a name that has spaces"),
        ("count <= 1 per taem", "taem", 'did you mean "team"?'),
        ("count <= 1 where team = Cor", "Cor", 'has no "Cor"; did you mean "Core"?'),
        ("count <= 1 where team in web, sales", "sales", 'it has "Core", "core", "Web"'),
        ("count <= 1 where skills = SQL", "SQL", "to look into a list, use `has`"),
        ("count <= 1 where skills has SQK", "SQK", 'did you mean "SQL"?'),
        ("count <= 1 where team = 'web'", "'web'", "quotes are double here"),
        ("count <= 1 where team > web", "web", "has no order"),
        ("count <= 1 where team = web or team = core", "or", "column in a, b"),
        ("value <= 50,000", ",", "a comma always separates"),
        ("value <= $50", "$50", "without a unit"),
        ("value <= 50 kg", "kg", "without its unit"),
        ("value < 5", "<", "write <="),
        ("value-count <= 5", "value-count", "put spaces around a sign"),
        ("value * 2 <= 5", "*", "a factor is a number, and comes first"),
        ("sum(value) <= 5", "(", "summed by its name alone"),
        ("count = 5..3", "5..3", "ends below its start"),
        ("count <= 3..5", "..", "one range, after ="),
        ("3 <= count <= 5", "<=", "write a range"),
        ("average value <= count", "average value", "only against a number"),
        ("2024 <= 5", "2024", "whose name is a number"),
        ("total <= 5", "<=", "a word of the grammar"),
        ("count <= 1 per slot", "slot", "--into makes slots"),
        ('"Day Rate <= 5', '"', "never closed"),
        ("value <= 1e30", "1e30", "the limit of 18 digits"),
        ("4000000000000000000 * value <= 1", "4000000000000000000 * value", "the limit of 2^62"),
    ],
)
def test_a_mistake_has_a_caret_and_its_cause(rule, marked, cause):
    message, line, carets = refusal("pack", "--rule", rule, stdin=STAFF).splitlines()[-3:]
    assert message.startswith("ration: --rule: ") and cause in message
    assert line == "  " + rule
    assert line[carets.index("^") : len(carets)] == marked


def test_a_caret_allows_for_wide_letters_and_long_lines():
    lines = refusal(
        "pack", "--rule", "가치 + 무개 <= 5", stdin="이름,가치,무게\n가,1,2\n"
    ).splitlines()
    assert lines[-2:] == ["  가치 + 무개 <= 5", " " * 9 + "^^^^"]
    rule = "count <= 1 where team in " + "web, " * 500 + "\x1b[2Jcore" + ", web" * 500
    *_, line, carets = refusal("pack", "--rule", rule, stdin=STAFF).splitlines()
    assert len(line) < 160 and "\x1b" not in line and line[: len(carets)].endswith("[2Jcore")


def test_a_file_of_rules_has_comments_and_places(tmp_path):
    rules = tmp_path / "rules.txt"
    rules.write_bytes("# staffing\r\n\r\ncount <= 1 per team  # fair\r\n".encode("utf-16"))
    result = result_of("pack", "--rules", rules, "--rule", "value <= 13", stdin=STAFF)
    assert result["objective"] == 13
    assert [own["rule"] for own in result["rules"]] == ["value <= 13", "count <= 1 per team"]
    rules.write_text("count <= 3\n\n  count <= 1 per tea\n")
    assert f"{rules}:3:18: there is no column" in refusal("pack", "--rules", rules, stdin=STAFF)


@pytest.mark.parametrize(
    ("rules", "limit"),
    [
        ("count <= 1 where team in " + "web," * 20_000 + "web", "65,536 bytes"),
        ("count + " * 100 + "count <= 9", "100 terms"),
        ("count <= 9\n" * 10_001, "10,000"),
    ],
    ids=["bytes", "terms", "rules"],
)
def test_rules_past_a_limit_are_refused(rules, limit, tmp_path):
    (tmp_path / "rules").write_text(rules)
    assert limit in refusal("pack", "--rules", tmp_path / "rules", stdin=STAFF)


def test_a_column_goes_by_its_header_or_its_role():
    table = "Title row\n\nItem;Benefit;Price;count\na;5;2,5;7\nb;4;1,5;1\nc;3;1,5;1\n"
    assert best("--rule", "cost <= 3", table=table) == 7
    assert best("--minimize", "cost", "--rule", "value >= 8", table=table) == 4
    assert best("--maximize", "count", "--rule", "count = 0 where name = b", table=table) == 2
    assert best("--maximize", '"count"', "--rule", "count <= 2", table=table) == 8
    assert best("--maximize", "count", table=table) == 3
    assert best("--maximize", "Day Rate", "--count", 1) == 400
    assert 'write "count"' in noted("pack", "--rule", "count <= 2", stdin=table)[1]


def test_a_cell_that_a_rule_needs_is_refused_at_its_place():
    assert "<stdin>:2:34: saves is empty" in refusal("pack", "--rule", "saves <= 20", stdin=STAFF)
    table = "name,value,price,shop\na,1,5,x\nb,2,call us,y\n"
    error = refusal("pack", "--where", "price < 9", "--count", 1, stdin=table)
    assert '<stdin>:3:5: price "call us" cannot be compared with "9"' in error
    assert best("--where", "price < 9", "--where", "shop = x", "--budget", 5, table=table) == 1


def test_rows_that_are_left_out_keep_their_numbers_and_block_what_needs_them():
    table = "name,value,cost,shop,needs,group\na,?,?,x,,g\nb,2,1,y,a,\nc,3,1,y,,\nc,9,1,x,,\n"
    asked = ("pack", "--where", "shop = y", "--budget", 5)
    plan = result_of(*asked, "--take", "c", "--skip", "a", stdin=table)["plan"]
    assert plan == [{"index": 3, "name": "c", "count": 1}]
    conflict = result_of(*asked, "--take", "b", stdin=table)["conflict"]
    assert conflict == ['--take "b"', '"b" needs a row that --where leaves out']
    assert result_of(*asked, "--group-limit", "g=1", stdin=table)["status"] == "infeasible"
    assert '"a" is left out by --where' in refusal(*asked, "--take", "a", stdin=table)


def test_a_total_row_is_left_out_by_the_columns_that_rules_sum():
    table = "food,price,protein\negg,2,6\nham,5,20\nTotal,7,26\n"
    assert best("--minimize", "count", "--rule", "protein >= 26", table=table) == 2


def test_long_decimals_are_rounded_to_the_safe_side_with_a_note():
    table = "value,third\n" + "1,333.333333333333333\n" * 30
    done = ration("pack", "--minimize", "count", "--rule", "third >= 1000", "--json", stdin=table)
    assert '"objective": 4' in done.stdout and '"direction": "down"' in done.stdout
    assert 'the column "third" was rounded down' in done.stderr


def test_times_add_up_exactly():
    table = "name,value,length\na,1,0:20\nb,1,0:20\nc,1,0:20\nd,1,0:50\n"
    assert best("--rule", "length = 1", table=table) == 3


def test_a_number_in_a_doubtful_unit_gets_a_note():
    assert "20% of total value" in noted("pack", "--rule", "value <= 20%", stdin=STAFF)[1]
    assert "its column is in percent" in noted("pack", "--rule", "share <= 60", stdin=STAFF)[1]


def test_a_value_counts_even_if_none_of_its_rows_has_a_slot():
    table = "name,value,team,can\nAnn,5,Ops,Early\nCy,3,Medic,Night\n"
    asked = ("--into", "Early", "--eligible", "can", "--rule", "count >= 1 per team")
    conflict = result_of("pack", *asked, stdin=table)["conflict"]
    assert conflict == ['count >= 1 per team, for team "Medic"', '--eligible "can"']


def test_a_header_that_begins_with_a_word_of_the_grammar_is_never_silently_another():
    table = "Item,Value,Total Cost,Price,Average Price\nA,5,10,1,1\nB,4,20,2,1\n"
    assert 'for the column "Total Cost"' in refusal(
        "pack", "--rule", "Total Cost <= 25", stdin=table
    )
    assert best("--rule", '"Total Cost" <= 25', table=table) == 5
    assert (
        'speaks of the column "Price"'
        in noted("pack", "--rule", "Average Price <= 1", stdin=table)[1]
    )


def test_a_point_in_a_rule_is_a_decimal_point_whatever_the_file_has():
    table = "name;value;n\nA;5;1.500\nB;3,5;1,5\n"
    objective, notes = noted("pack", "--where", "n = 1.500", "--count", 1, stdin=table)
    assert objective == "3.5" and "1.500 is 1.5; write 1500 if that is meant" in notes


KINDS = """\
name,value,ok,due,zip,hours
a,1,TRUE,2027-01-31 09:30,007,0:20:00
b,2,FALSE,2027-01-31,7,0:20:00
c,4,TRUE,2027-02-01,7.0,0:20:00
"""


@pytest.mark.parametrize(
    ("rule", "expected"),
    [
        ("ok <= 1", 6),
        ("count = 0 where ok = 1", 2),
        ("count = 0 where ok = true", 2),
        ("count = 0 where due = 2027-01-31", 4),
        ("count = 0 where due != 2027-01-31", 3),
        ("count = 0 where zip = 7", 0),
        ('count = 0 where zip = "007"', 6),
        ("hours <= 0.7", 6),
    ],
)
def test_truths_dates_codes_and_times(rule, expected):
    assert best("--rule", rule, table=KINDS) == expected


def test_what_may_not_be_meant_gets_a_note():
    assert "are one number" in noted("pack", "--rule", "count <= 1 per zip", stdin=KINDS)[1]
    assert (
        "limits nothing"
        in noted("pack", "--rule", "count = 1 per ok where value > 9", stdin=KINDS)[1]
    )
    objective, notes = noted("pack", "--minimize", "hours", "--take-all", stdin=KINDS)
    assert objective == "60" and "counts in minutes" in notes


def test_values_that_differ_by_a_slip_get_a_note():
    table = "value,club\n1,Red Star\n2,redstar.\n"
    objective, notes = noted("pack", "--rule", "count <= 1 per club", stdin=table)
    assert objective == "3" and '"Red Star" and "redstar." count as two values' in notes
