"""pack, sequence and the puzzles."""

import os
from collections.abc import Hashable, Iterable, Mapping
from typing import TYPE_CHECKING, Any

from ration import _core
from ration._arguments import Column, Number, takes_options
from ration._frames import Frame
from ration._items import Items
from ration._results import PackResult, SequenceResult
from ration._tables import TIES, ask_of_table, bring_into_shape, name_slots, with_frame

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from ration._options import AnswerOptions, PackOptions, SequenceOptions

LIMITS = {"time_limit", "memory_limit"}
PLAIN_COLUMNS = {"list", "ndarray"}
DECISION = ("maximize", "minimize", "rules", "into", "take_all")
FOR_TABLES = {"name", "value", "columns", "sheet", "skip_hidden", "encoding", "instance"}


@takes_options("pack")
def pack(
    values: Column | None = None,
    costs: Column | Mapping[Any, Column] | None = None,
    budget: Number | Mapping[Any, Number] | None = None,
    *,
    table: Any = None,
    names: Iterable[Hashable] | None = None,
    min: Column | int | None = None,
    max: Column | float | str | None = None,
    groups: Column | None = None,
    **options: "Unpack[PackOptions]",
) -> PackResult:
    """Chooses the items of greatest total value, or best for another goal, under budgets and rules.

    The items are a `table`, or `values` and `costs`. A range is a number, or (least, most).

    table: a frame of pandas, polars or Arrow, a dict of columns, or the path of a file. Its columns
        are found as on the command line, and `result.frame` has its chosen rows.
    values: of one copy of each item. They may be negative.
    costs, budget: a column and a number. For several budgets, `budget` maps names to numbers, and
        `costs` is a dict or a DataFrame with a column of each name.
    names: by which rules and the plan speak of items. Default: their indexes, from 0.
    min, max: the copies of each item, or of all. `max` may be `math.inf`, and is 1 by default.
    groups: each item's group, or None.

    `min`, `max`, `groups` and `needs` may be dicts by name, and `take` and `skip` boolean masks.
    Series are aligned by their indexes.
    """
    given: dict[str, Any] = options  # type: ignore[assignment]
    if given:
        bring_into_shape(given)
    if table is not None:
        if not (values is costs is names is min is max is groups is None):
            raise TypeError("with table, its own columns are the values, costs, names and rules")
        if budget is not None:
            given["budget"] = dict(budget.items()) if hasattr(budget, "items") else budget
        frame = None if isinstance(table, str | os.PathLike) else Frame(table)
        reply, row_names = ask_of_table(table, frame, given)
        return with_frame(PackResult(reply, row_names), frame, reply, given)
    if values is None:
        raise ValueError("values: expected a list of numbers, or else a table")
    has_rules = not (min is max is groups is None)
    for name in given:
        has_rules |= name not in LIMITS and given[name] is not None
    is_plain = type(values).__name__ in PLAIN_COLUMNS and type(costs) is type(values)
    if is_plain and not has_rules and names is None and type(budget) in (int, float):
        given["budget"] = budget  # The usual case spares itself the rest.
        columns = (("value", "", "values", values), ("cost", "", "costs", costs))
        return PackResult(_core.solve("pack", columns, given, None), None)

    for name in given.keys() & FOR_TABLES:
        if given[name] is not None:
            raise TypeError(f"{name} goes with table")
    is_decision = any(given.get(name) not in (None, False, [], "") for name in DECISION)
    is_unlimited = budget is None and (
        costs is None or given.get("count") is not None or is_decision
    )
    limits: Any = {} if is_unlimited else budget
    given["budget"] = dict(limits.items()) if hasattr(limits, "items") else limits
    items = Items(values, names, has_rules)
    items.add_costs(costs, given["budget"], is_decision or given.get("where") is not None)
    if has_rules:
        items.add_names()
        ties = {
            name: given.pop(name, None) for name in TIES if not isinstance(given.get(name), Mapping)
        }
        for argument, rule in {"min": min, "max": max, "groups": groups, **ties}.items():
            items.add_rule(argument, rule)
        for argument in given.keys() & {"take", "skip"}:
            given[argument] = items.chosen_by(given[argument], argument)
    reply = _core.solve("pack", items.columns, given, items.texts)
    if has_rules:
        reply[2].setdefault("plans", [])
    name_slots(reply, given)
    return PackResult(reply, items.names)


@takes_options("sequence")
def sequence(
    values: Column,
    costs: Column,
    budget: Number,
    *,
    names: Iterable[Hashable] | None = None,
    **options: "Unpack[SequenceOptions]",
) -> SequenceResult:
    """Chooses jobs and their order. Doing a job uses its own cost plus those of all before it.

    values, costs, budget, names: as for `pack`.
    """
    jobs = Items(values, names, False)
    jobs.add_costs(costs, None)
    reply = _core.solve("sequence", jobs.columns, {"budget": budget, **options}, None)
    return SequenceResult(reply, jobs.names)


@takes_options("answer")
def answer(puzzle: str | int, text: str | bytes, **options: "Unpack[AnswerOptions]") -> int:
    """The number that the judge wants for an input of dungeon, rain or cramming.

    A number cannot say that it is unproven, so a limit raises TimeoutError or MemoryError.

    puzzle: its name or its number.
    """
    content = text.encode() if isinstance(text, str) else text
    number, stop = _core.answer(str(puzzle), content, {**options})
    if stop != "none":
        raise (TimeoutError if stop == "time-limit" else MemoryError)(f"stopped by the {stop}")
    return number
