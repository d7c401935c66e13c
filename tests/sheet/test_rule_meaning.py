"""Rules as they are written, against enumeration. Nothing here shares code with ration."""

import itertools
import json
import operator
import random
from collections import Counter
from decimal import Decimal
from fractions import Fraction

import pytest
from harness import ration
from peers import optimum_by_highs

RELATIONS = {"<=": operator.le, ">=": operator.ge, "=": operator.eq}
ORDERS = {"<": operator.lt, ">": operator.gt, "!=": operator.ne, **RELATIONS}
SKILLS = ["SQL", "C++", "ops"]


def exact(number):
    return Fraction(str(number))


def label(cell):
    return cell.lower() if isinstance(cell, str) else cell


class Decision:
    """Each part is its text, and a function of the copies: rows, each with its slot."""

    def __init__(self, seed):
        self.dice = dice = random.Random(seed)
        self.slots = dice.choice([[], [], ["1", "2"], ["van", "Bike", "3"]])
        size = dice.randint(2, 4 if self.slots else 6)
        self.rows = [self.row(f"r{at}", size) for at in range(size)]
        self.options = {"model": "pack", "items": self.rows, "copies": dice.choice([1, 1, 2])}
        self.kept = self.rows
        if dice.random() < 0.3:
            self.options["where"], passes = self.condition(False)
            self.kept = [row for row in self.rows if passes(row)]
        if not self.kept:
            self.kept, self.options["where"] = self.rows, []
        self.options["take_all"] = dice.random() < (0.3 if self.slots else 0.02)
        if self.slots:
            self.options["into"] = self.slots
            if dice.random() < 0.4:
                self.options["eligible"] = "may go"
                self.rows[0]["may go"] = " / ".join(self.slots)
        self.rules = [self.rule() for _ in range(dice.choice([1, 1, 2, 3]))]
        self.options["rules"] = [text for text, _ in self.rules]
        text, self.goal = self.measure(dice.choice(["sum", "sum", "count", "distinct"]))
        self.sign = dice.choice([1, 1, -1])
        self.options["maximize" if self.sign > 0 else "minimize"] = text
        if dice.random() < 0.5:
            self.options |= {"top": 4, "differ": dice.choice([0, 0, 1, 2])}
            self.options |= {"exposure": dice.randint(1, 2)} if dice.random() < 0.3 else {}

    def row(self, name, size):
        dice = self.dice

        def others():
            return ";".join(
                f"r{dice.randrange(size)}" for _ in range(dice.choice([0] * 9 + [1, 2]))
            )

        return {
            "name": name,
            "gain": dice.randint(-3, 9),
            "unit cost": dice.randint(-100, 500) / 100,
            "team": dice.choice(["red", "RED", "blue", "dark green", None]),
            "level": dice.choice([1, 1.0, 2, 2.5, None]),
            "skills": dice.choice("/;,|").join(dice.sample(SKILLS, dice.randint(0, 2))),
            "may go": "|".join(slot.upper() for slot in self.slots if dice.random() < 0.7),
            "max": dice.choice([None] * 5 + [0, 1, 2]),
            "group": dice.choice([None] * 6 + ["g", "G"]),
            **{tie: others() for tie in ("needs", "needs any", "excludes")},
        }

    def test(self, has_slot):
        dice = self.dice
        column = dice.choice(["team", "level", "skills", "gain"] + ["slot"] * has_slot)
        known = self.slots if column == "slot" else [row[column] for row in self.rows]
        if column == "skills" and any(known):
            skill = dice.choice([skill for skill in SKILLS if skill in str(known)])
            return f"skills has {skill.lower()}", lambda row: skill in row["skills"]
        if column in ("team", "slot") and any(known):
            values = [dice.choice(list(filter(None, known))) for _ in range(dice.choice([1, 1, 2]))]
            word = "in" if len(values) > 1 else dice.choice(["=", "!="])
            listed = ", ".join(f'"{value.title()}"' for value in values)
            wanted = list(map(label, values))
            return (
                f"{column} {word} {listed}",
                lambda row: (label(row[column]) in wanted) != (word == "!="),
            )
        column = "level" if column == "level" else "gain"
        word, number = dice.choice(list(ORDERS)), dice.choice([1, 2, 2.5])
        return (
            f"{column} {word} {number}",
            lambda row: word == "!=" if row[column] is None else ORDERS[word](row[column], number),
        )

    def condition(self, has_slot):
        tests = [self.test(has_slot) for _ in range(self.dice.choice([1, 1, 1, 2]))]
        return " and ".join(text for text, _ in tests), lambda row: all(f(row) for _, f in tests)

    def classes(self):
        return self.dice.choice(["team", "level", "skills"] + ["slot"] * len(self.slots))

    def measure(self, kind):
        if kind == "count":
            return "count", len
        if kind == "distinct":
            column = self.classes()
            return f"distinct {column}", lambda rows: len(
                {label(r[column]) for r in rows} - {None, ""}
            )
        column = self.dice.choice(["gain", "unit cost"])

        def total(rows):
            return sum(exact(row[column]) for row in rows)

        if kind == "sum":
            return f'"{column}"', total
        return f'average "{column}"', lambda rows: total(rows) / len(rows) if rows else None

    def term(self, kind):
        """Its function takes the copies in scope, and all."""
        text, measure = self.measure(kind)
        form = self.dice.choice(["plain", "plain", "plain", "total", "part"])
        part, passes = self.condition(bool(self.slots))
        text = {"plain": text, "total": f"total {text}", "part": f"({text} where {part})"}[form]
        factors = [("", 1)] * 3 + [("2 * ", 2), ("-1.5 * ", -1.5), ("40% of ", 0.4)]
        written, factor = self.dice.choice(factors)

        def amount(scope, every):
            own = measure({"plain": scope, "total": every}.get(form, list(filter(passes, scope))))
            return None if own is None else exact(factor) * own

        return written + text, amount

    def rule(self):
        dice = self.dice
        kind = dice.choice(["count", "sum", "sum", "average", "distinct"])
        left, first = self.term(kind)
        terms = [(1, first)]
        relation = dice.choice(["<=", "<=", "<=", ">=", ">=", "="])
        least = most = dice.choice([0, 1, 2] if relation != "<=" else [1, 2, 3.5, 8])
        most += dice.choice([0, 1, 4]) if relation == "=" else 0
        right = f"{least}..{most}" if most > least else str(least)
        for side in ("left", "right"):
            if kind in ("count", "sum") and dice.random() < 0.25:
                text, amount = self.term(dice.choice(["count", "sum"]))
                sign = dice.choice("+-")
                terms.append((1 if (sign == "+") == (side == "left") else -1, amount))
                left, right = (
                    (f"{left} {sign} {text}", right)
                    if side == "left"
                    else (left, f"{right} {sign} {text}")
                )
        per = self.classes() if dice.random() < 0.4 else None
        where, passes = self.condition(bool(self.slots)) if dice.random() < 0.3 else ("", bool)
        pairs = [{**row, "slot": slot} for row in self.kept for slot in self.slots or [None]]
        values = {label(pair[per]) for pair in pairs if passes(pair)} if per else {0}

        def holds(every):
            for value in values - {None, ""}:
                scope = [
                    row for row in every if passes(row) and (not per or label(row[per]) == value)
                ]
                if first(scope, every) is None:
                    continue
                total = sum(sign * amount(scope, every) for sign, amount in terms)
                if (relation != "<=" and total < exact(least)) or (
                    relation != ">=" and total > exact(most)
                ):
                    return False
            return True

        ending = (f" per {per}" if per else "") + (f" where {where}" if where else "")
        return f"{left} {relation} {right}{ending}", holds

    def copies_of(self, row):
        return [
            {**row, "slot": slot}
            for slot in self.slots or [None]
            if "eligible" not in self.options or slot.lower() in row["may go"].lower()
        ]

    def keeps_ties(self, chosen):
        rows = [row for row in self.kept if row["name"] in chosen]
        for row in rows:
            needs, needs_any, excludes = (
                set(row[tie].split(";")) - {""} for tie in ("needs", "needs any", "excludes")
            )
            if needs - chosen or (needs_any and not needs_any & chosen) or excludes & chosen:
                return False
        return max(Counter(row["group"] for row in rows if row["group"]).values(), default=0) <= 1

    def selections(self):
        """The best worth of each."""
        ways = []
        for row in self.kept:
            most = self.options["copies"] if row["max"] is None else row["max"]
            counts = [most] if self.options["take_all"] else range(most + 1)
            copies = self.copies_of(row)
            ways.append(
                [w for n in counts for w in itertools.combinations_with_replacement(copies, n)]
            )
        best = {}
        for way in itertools.product(*ways):
            plan = [copy for copies in way for copy in copies]
            names = tuple(sorted(copy["name"] for copy in plan))
            if self.keeps_ties(set(names)) and all(holds(plan) for _, holds in self.rules):
                worth = self.sign * self.goal(plan)
                best[names] = max(best.get(names, worth), worth)
        return best


def results_of(decisions):
    lines = "".join(json.dumps(decision.options) + "\n" for decision in decisions)
    replies = ration("batch", stdin=lines).stdout.splitlines()
    return [json.loads(line, parse_float=Decimal) for line in replies]


@pytest.mark.parametrize("hundred", range(6))
def test_every_form_of_rule_equals_enumeration(hundred):
    decisions = [Decision(100 * hundred + seed) for seed in range(100)]
    statuses = Counter()
    for decision, result in zip(decisions, results_of(decisions), strict=True):
        options, left, uses = decision.options, decision.selections(), Counter()
        statuses[result["status"]] += 1
        assert result["status"] == ("optimal" if left else "infeasible"), options
        plans = result.get("plans", [result] if left else [])
        for plan in plans:
            steps = plan["plan"]
            assert all(step["name"] == f"r{step['index'] - 1}" for step in steps)
            names = tuple(sorted(step["name"] for step in steps for _ in range(step["count"])))
            assert (
                decision.sign * exact(plan["objective"]) == max(left.values()) == left.pop(names)
            ), options
            uses.update(set(names))
            left = {
                other: worth
                for other, worth in left.items()
                if len(set(other) - set(names)) >= options.get("differ", 0)
                and all(uses[name] != options.get("exposure") for name in other)
            }
        assert len(plans) == options.get("top", 1) or not left, options
    assert statuses["optimal"] > 30 and statuses["infeasible"] > 10


@pytest.mark.parametrize("ending", ["lp", "mps"])
def test_highs_finds_the_same_optimum_in_each_exported_model(ending, tmp_path):
    decisions = [Decision(seed) for seed in range(200)]
    for at, decision in enumerate(decisions):
        decision.options["export"] = str(tmp_path / f"{at}.{ending}")
    for decision, result in zip(decisions, results_of(decisions), strict=True):
        expected = (
            None if result["objective"] is None else pytest.approx(float(result["objective"]))
        )
        assert optimum_by_highs(decision.options["export"]) == expected, decision.options
