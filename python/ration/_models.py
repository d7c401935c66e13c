"""pack, sequence and the puzzles."""

from collections.abc import Hashable, Iterable, Mapping, Sized
from typing import TYPE_CHECKING, Any, cast

from ration import _core
from ration._arguments import Column, Columns, Names, Number, listed, takes_options
from ration._results import PackResult, SequenceResult

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from ration._options import AnswerOptions, PackOptions, SequenceOptions

LIMITS = {"time_limit", "memory_limit"}


def with_names(values: Column, names: Iterable[Hashable] | None) -> tuple[Column, list[Any]]:
    """Items without names go by their indexes."""
    if not isinstance(values, Sized):
        values = listed(values, "values")
    size = len(cast(Sized, values))
    return values, listed(range(size) if names is None else names, "names", size)


def cost_columns(costs: Any, budget: object, texts: Names) -> Columns:
    if not isinstance(budget, Mapping):
        return (("cost", "", "costs", costs),)
    keys = [(texts[key], key) for key in budget]
    found = [(text, key) for text, key in keys if hasattr(costs, "keys") and key in costs]
    return tuple(("cost", text, f"costs[{key!r}]", costs[key]) for text, key in found)


def rule_columns(known: list[Any], texts: Names, rules: dict[str, Any]) -> Columns:
    columns: Columns = (("name", "", "names", [texts[name] for name in known]),)
    for argument, given in rules.items():
        if given is None:
            continue
        is_for_all = argument in ("min", "max") and (
            isinstance(given, str) or not isinstance(given, Iterable)
        )
        entries = [given] * len(known) if is_for_all else listed(given, argument)
        if argument == "groups":
            columns += (("group", "", argument, texts.of_filled(entries)),)
        else:
            columns += ((argument, "", argument, entries),)
    return columns


@takes_options("pack")
def pack(
    values: Column,
    costs: Column | Mapping[Any, Column] | None = None,
    budget: Number | Mapping[Any, Number] | None = None,
    *,
    names: Iterable[Hashable] | None = None,
    min: Column | int | None = None,
    max: Column | float | str | None = None,
    groups: Column | None = None,
    **options: "Unpack[PackOptions]",
) -> PackResult:
    """Chooses the items of greatest total value whose costs fit the budget.

    A range is a number, or (least, most).

    values: of one copy of each item. They may be negative.
    costs, budget: a column and a number. For several budgets, `budget` maps names to numbers, and
        `costs` is a dict or a DataFrame with a column of each name.
    names: by which rules and the plan speak of items. Default: their indexes, from 0.
    min, max: the copies of each item, or of all. `max` may be `math.inf`, and is 1 by default.
    groups: each item's group, or None.
    """
    given: dict[str, Any] = options  # type: ignore[assignment]
    has_rules = not (min is max is groups is None)
    for name in given:
        has_rules |= name not in LIMITS and given[name] is not None
    known = None
    if has_rules or names is not None:
        values, known = with_names(values, names)
    if not has_rules and type(budget) in (int, float):  # The usual case spares itself the rest.
        given["budget"] = budget
        columns: Columns = (("value", "", "values", values), ("cost", "", "costs", costs))
        return PackResult(_core.solve("pack", columns, given, None), known)

    is_unlimited = budget is None and (costs is None or given.get("count") is not None)
    given["budget"], texts = {} if is_unlimited else budget, Names()
    columns = (("value", "", "values", values),)
    if has_rules:
        needs = None if isinstance(given.get("needs"), Mapping) else given.pop("needs", None)
        rules = {"min": min, "max": max, "groups": groups, "needs": needs}
        columns += rule_columns(known or [], texts, rules)
    columns += cost_columns(costs, given["budget"], texts)
    reply = _core.solve("pack", columns, given, texts)
    if has_rules:
        reply[2].setdefault("plans", [])
    return PackResult(reply, known)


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
    values, known = (values, None) if names is None else with_names(values, names)
    columns = (("value", "", "values", values), ("cost", "", "costs", costs))
    reply = _core.solve("sequence", columns, {"budget": budget, **options}, None)
    return SequenceResult(reply, known)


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
