"""Side rules, from the caller's names to the solver's indexes and back."""

import difflib
import math
import re
from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, TypeAlias

from ration._arguments import Budgets, Column, is_blank, listed

UNLIMITED = 2**63 - 1
Range: TypeAlias = int | tuple[int | None, int | None]


def count_of(entry: Any, place: str, if_blank: int) -> int:
    if is_blank(entry):
        return if_blank
    if entry in (math.inf, "unlimited"):
        return UNLIMITED
    try:
        if 0 <= float(entry) == int(entry) <= UNLIMITED or 0 <= entry == int(entry) <= UNLIMITED:
            return int(entry)
    except (TypeError, ValueError, OverflowError):
        pass
    raise ValueError(f"{place}: {entry!r} is not a whole number from 0")


def counts_of(given: Column | float | str | None, name: str, if_blank: list[int]) -> list[int]:
    """From a column, or from one count for all items."""
    if isinstance(given, str) or not isinstance(given, Iterable):
        return [count_of(given, name, blank) for blank in if_blank]
    pairs = zip(listed(given, name, len(if_blank)), if_blank, strict=True)
    return [count_of(entry, f"{name}[{at}]", blank) for at, (entry, blank) in enumerate(pairs)]


def range_of(given: Range | None, place: str) -> tuple[int, int]:
    ends = given if isinstance(given, tuple | list) and len(given) == 2 else (given, given)
    least, most = count_of(ends[0], place, 0), count_of(ends[1], place, UNLIMITED)
    if least > most:
        raise ValueError(f"{place}: its minimum is above its maximum")
    return least, most


class Finder:
    """The index of the one entry that has a name."""

    def __init__(self, names: Iterable[Hashable], kind: str) -> None:
        self._kind = kind
        self._indexes: dict[Hashable, int | None] = {}
        for index, name in enumerate(names):
            self._indexes[name] = None if name in self._indexes else index

    def __call__(self, name: Hashable, place: str) -> int:
        if not isinstance(name, Hashable) or name not in self._indexes:
            near = difflib.get_close_matches(str(name), list(map(str, self._indexes)), 1)
            hint = f"; did you mean {near[0]!r}?" if near else ""
            raise ValueError(f"{place}: there is no {self._kind} {name!r}{hint}")
        if (index := self._indexes[name]) is None:
            raise ValueError(f"{place}: more than one {self._kind} is called {name!r}")
        return index

    def all(self, entry: Any, place: str) -> list[int]:
        """From a list, one name, or names between `;` or `|`."""
        if is_blank(entry):
            return []
        if isinstance(entry, Hashable) and entry in self._indexes:
            entry = [entry]
        elif isinstance(entry, str):
            entry = [name.strip() for name in re.split("[;|]", entry) if name.strip()]
        return [self(name, place) for name in (entry if isinstance(entry, Iterable) else [entry])]


@dataclass
class Rules:
    names: list[Hashable]
    least: list[int]
    most: list[int]
    group_names: list[Hashable]
    groups: list[int | None]
    group_limits: list[tuple[int, int]]
    needs: list[list[int]]
    copies: tuple[int, int]
    take: list[int]
    skip: list[int]

    def wording(self, kind: int, index: int, needed: int, budgets: Budgets) -> str:
        """`kind` is the library's Rule::Kind."""
        return [
            lambda: f"{budgets[index][2]} = {budgets[index][3]}",
            lambda: f"{self.names[index]!r} has min {self.least[index]}",
            lambda: f"{self.names[index]!r} has max {self.most[index]}",
            lambda: f"at least {self.group_limits[index][0]} of {self.group_names[index]!r}",
            lambda: f"at most {self.group_limits[index][1]} of {self.group_names[index]!r}",
            lambda: f"{self.names[index]!r} needs {self.names[needed]!r}",
            lambda: f"count of at least {self.copies[0]}",
            lambda: f"count of at most {self.copies[1]}",
            lambda: f"take {self.names[index]!r}",
            lambda: f"skip {self.names[index]!r}",
        ][kind]()


def rules_of(
    names: list[Hashable],
    copies: tuple[Column | float | None, Column | float | str | None],
    groups: Column | None,
    group_limits: Mapping[Hashable, Range] | None,
    needs: Column | Mapping[Hashable, Any] | None,
    count: Range | None,
    take: Any,
    skip: Any,
) -> Rules:
    size, items = len(names), Finder(names, "item")
    least = counts_of(copies[0], "min", [0] * size)
    most = counts_of(copies[1], "max", [max(own, 1) for own in least])

    numbers: dict[Hashable, int] = {}
    members = [
        None if is_blank(group) else numbers.setdefault(group, len(numbers))
        for group in ([None] * size if groups is None else listed(groups, "groups", size))
    ]
    limits, find_group = [(0, 1)] * len(numbers), Finder(numbers, "group")
    for group, limit in (group_limits or {}).items():
        limits[find_group(group, "group_limits")] = range_of(limit, f"group_limits[{group!r}]")

    needed: list[list[int]] = [[] for _ in names]
    if isinstance(needs, Mapping):
        for name, entry in needs.items():
            needed[items(name, "needs")] = items.all(entry, f"needs[{name!r}]")
    elif needs is not None:
        needed = [items.all(e, f"needs[{at}]") for at, e in enumerate(listed(needs, "needs", size))]
    forced = items.all(take, "take"), items.all(skip, "skip")
    total = range_of(count, "count")
    return Rules(names, least, most, list(numbers), members, limits, needed, total, *forced)
