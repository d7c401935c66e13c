"""pack, sequence and the puzzles."""

from collections.abc import Hashable, Iterable, Mapping, Sized
from typing import Any

from ration import _core
from ration._arguments import Column, Number, budgets_of, limits_of, listed
from ration._results import PackResult, Selection, SequenceResult, amount
from ration._rules import Range, count_of, rules_of


def sized(values: Column) -> tuple[Column, int]:
    if isinstance(values, Sized):
        return values, len(values)
    entries = listed(values, "values")
    return entries, len(entries)


def pack(
    values: Column,
    costs: Column | Mapping[str, Column] | None = None,
    budget: Number | Mapping[str, Number] | None = None,
    *,
    names: Iterable[Hashable] | None = None,
    min: Column | int | None = None,
    max: Column | float | str | None = None,
    groups: Column | None = None,
    group_limits: Mapping[Hashable, Range] | None = None,
    needs: Column | Mapping[Hashable, Any] | None = None,
    count: Range | None = None,
    take: Iterable[Hashable] | None = None,
    skip: Iterable[Hashable] | None = None,
    top: int | None = None,
    time_limit: float | None = None,
    memory_limit: int | str | None = None,
) -> PackResult:
    """Chooses the items of greatest total value whose costs fit the budget.

    values: of one copy of each item. They may be negative.
    costs, budget: a column and a number. For several budgets, `budget` maps names to numbers, and
        `costs` is a dict or a DataFrame with a column of each name.
    names: by which rules and the plan speak of items. Default: their indexes, from 0.
    min, max: the copies of each item, or of all. `max` may be `math.inf`, and is 1 by default.
    groups: each item's group, or None. At most one item of a group is chosen, unless
        `group_limits` maps it to a number or to (least, most).
    needs: for each item, or by name, the items that must be chosen with it.
    count: the copies in all, as a number or as (least, most).
    take, skip: items that must be chosen, and that must not.
    top: also list this many best selections, as `plans`.
    time_limit, memory_limit: seconds; bytes or a size such as "512M". At either, the result has the
        best plan so far and a bound.
    """
    # The usual case spares itself two calls: they would be a tenth of what Python adds to a solve.
    has_limit = time_limit is not None or memory_limit is not None
    limits = limits_of(time_limit, memory_limit) if has_limit else (None, None)
    is_number = type(budget) is int or type(budget) is float
    budgets = (("costs", costs, "budget", budget),) if is_number else budgets_of(costs, budget)
    known = None
    if names is not None:
        values, size = sized(values)
        known = listed(names, "names", size)
    is_plain = min is None and max is None and groups is None and group_limits is None
    is_plain = is_plain and needs is None and count is None and take is None and skip is None
    if is_plain and top is None and len(budgets) == 1:
        summary, plan = _core.pack(values, budgets, limits)
        return PackResult(summary, plan, known)

    values, size = sized(values)
    rules = rules_of(
        known or list(range(size)), (min, max), groups, group_limits, needs, count, take, skip
    )
    wanted = None if top is None else count_of(top, "top", 1)
    summary, plan, plans, conflict = _core.rules(values, budgets, rules, wanted, limits)
    result = PackResult(summary, plan, known)
    result.plans = [
        Selection(amount(own, summary[3]), result._choices(rows)) for own, rows in plans
    ]
    result.conflict = [rules.wording(*rule, budgets) for rule in conflict]
    return result


def sequence(
    values: Column,
    costs: Column,
    budget: Number,
    *,
    names: Iterable[Hashable] | None = None,
    time_limit: float | None = None,
    memory_limit: int | str | None = None,
) -> SequenceResult:
    """Chooses jobs and their order. Doing a job uses its own cost plus those of all before it.

    The other arguments are as for `pack`.
    """
    known = None
    if names is not None:
        values, size = sized(values)
        known = listed(names, "names", size)
    budgets = (("costs", costs, "budget", budget),)
    summary, plan, places = _core.sequence(values, budgets, limits_of(time_limit, memory_limit))
    result = SequenceResult(summary, plan, known)
    result._cost_places = places
    return result


def answer(
    puzzle: str | int,
    text: str | bytes,
    *,
    method: str = "fast",
    strict: bool = False,
    time_limit: float | None = None,
    memory_limit: int | str | None = None,
) -> int:
    """The number that the judge wants for an input of dungeon, rain or cramming.

    puzzle: its name or its number.
    method: "fast" or "textbook".
    strict: refuse input past the official bounds.

    A number cannot say that it is unproven, so a limit raises TimeoutError or MemoryError.
    """
    content = text.encode() if isinstance(text, str) else text
    limits = limits_of(time_limit, memory_limit)
    number, stop = _core.answer(str(puzzle), content, method, strict, limits)
    if stop != "none":
        raise (TimeoutError if stop == "time-limit" else MemoryError)(f"stopped by the {stop}")
    return number
