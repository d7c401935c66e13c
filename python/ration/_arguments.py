"""What all calls take."""

from collections.abc import Iterable, Mapping
from decimal import Decimal
from typing import Any, TypeAlias

from ration import _core

Number: TypeAlias = int | float | Decimal
Column: TypeAlias = Iterable[Any]
Limits: TypeAlias = tuple[float | None, int | None]
# For each budget: the name and the column of its costs, and its own name and amount.
Budgets: TypeAlias = tuple[tuple[str, object, str, object], ...]


def limits_of(time_limit: float | None, memory_limit: int | str | None) -> Limits:
    if time_limit is not None and not time_limit >= 0:
        raise ValueError("time_limit: it must be 0 seconds or more")
    return (
        None if time_limit is None else float(time_limit),
        None if memory_limit is None else _core.size(str(memory_limit)),
    )


def budgets_of(costs: Any, budget: Mapping[str, Number] | Number | None) -> Budgets:
    if budget is None and costs is None:
        return ()
    if not isinstance(budget, Mapping):
        return (("costs", costs, "budget", budget),)
    for name in budget:
        if not hasattr(costs, "keys") or name not in costs:
            raise ValueError(f"costs: there is no column {name!r}, which has a budget")
    return tuple((f"costs[{n!r}]", costs[n], f"budget[{n!r}]", budget[n]) for n in budget)


def listed(column: Column, name: str, size: int | None = None) -> list[Any]:
    """As Python's own objects, also from NumPy and pandas."""
    if isinstance(column, str) or not isinstance(column, Iterable):
        raise ValueError(f"{name}: expected a list")
    entries: list[Any] = column.tolist() if hasattr(column, "tolist") else list(column)
    if size is not None and len(entries) != size:
        raise ValueError(f"{name}: it has {len(entries)} entries, where {size} are expected")
    return entries


def is_blank(entry: object) -> bool:
    """None, an empty string, or one of pandas' missing values."""
    if isinstance(entry, str):
        return not entry.strip()
    return entry is None or repr(entry) in ("nan", "<NA>", "np.float64(nan)")
