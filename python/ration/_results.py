"""What solves return. A plan's steps become objects only when it is first read."""

import warnings
from collections.abc import Hashable, Iterator, Sequence
from decimal import Decimal
from functools import cached_property
from typing import Any, NamedTuple, TypeAlias

Amount: TypeAlias = int | Decimal
# Status, objective, bound, their decimal places, seconds, why it stopped, and notes on rounding.
Summary: TypeAlias = tuple[str, int | None, int | None, int, float, str, list[str]]

STEPS_PRINTED = 12


class RoundingWarning(UserWarning):
    """A column had so many decimals that its exact totals would overflow."""


class Choice(NamedTuple):
    """`count` copies of the item at `index`, from 0. `name` is the index if no names were given."""

    index: int  # type: ignore[assignment]
    count: int  # type: ignore[assignment]
    name: Hashable


class Selection(NamedTuple):
    objective: Amount
    plan: list[Choice]


class ScheduledJob(NamedTuple):
    """`used` is the budget used so far, this job included."""

    index: int  # type: ignore[assignment]
    start: Amount
    finish: Amount
    used: Amount
    name: Hashable


class RouteStep(NamedTuple):
    """The cost so far, and what is left on arrival, before any refill."""

    node: Hashable
    cost: Amount
    battery: Amount
    reserve: Amount
    refill: bool


def amount(digits: int, places: int) -> Amount:
    return Decimal(f"{digits}e-{places}") if places else digits


def rows_of(packed: bytes, width: int) -> Iterator[tuple[int, ...]]:
    return zip(*[iter(memoryview(packed).cast("q"))] * width, strict=True)


class Result:
    """What every solve says.

    status: "optimal", "infeasible", "feasible" (stopped, with a plan) or "unknown" (without).
    objective: the plan's value or cost; None without a plan.
    bound: the best that is still possible; None if infeasible.
    seconds: from the problem to the checked plan.
    stopped_by: "time-limit", "memory-limit" or None.
    rounded: a note on each column that was rounded.
    """

    def __init__(self, summary: Summary, packed: bytes, names: Sequence[Hashable] | None) -> None:
        self._summary, self._packed, self._names = summary, packed, names
        if summary[6]:
            warnings.warn("; ".join(summary[6]), RoundingWarning, stacklevel=3)

    @property
    def status(self) -> str:
        return self._summary[0]

    @property
    def objective(self) -> Amount | None:
        return self._amount(self._summary[1])

    @property
    def bound(self) -> Amount | None:
        return self._amount(self._summary[2])

    @property
    def seconds(self) -> float:
        return self._summary[4]

    @property
    def stopped_by(self) -> str | None:
        return None if self._summary[5] == "none" else self._summary[5]

    @property
    def rounded(self) -> list[str]:
        return self._summary[6]

    def _amount(self, digits: int | None) -> Amount | None:
        return None if digits is None else amount(digits, self._summary[3])

    @cached_property
    def plan(self) -> Sequence[tuple[Any, ...]]:
        raise NotImplementedError

    def _name(self, index: int) -> Hashable:
        return index if self._names is None else self._names[index]

    def _remarks(self) -> list[str]:
        return [f"stopped by {self.stopped_by}, bound {self.bound}"] if self.stopped_by else []

    def __repr__(self) -> str:
        fields = f"status={self.status!r}, objective={self.objective!r}, bound={self.bound!r}"
        steps = [*map(repr, self.plan[:STEPS_PRINTED]), *["..."] * (len(self.plan) > STEPS_PRINTED)]
        return f"{type(self).__name__}({fields}, plan=[{', '.join(steps)}])"

    def __str__(self) -> str:
        shown: Sequence[Any] = self.plan[:STEPS_PRINTED]
        cells = [list(map(str, row)) for row in ([shown[0]._fields, *shown] if shown else [])]
        widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
        lines = ["  ".join(map(str.rjust, row, widths)) for row in cells]
        if len(self.plan) > len(shown):
            lines.append(f"and {len(self.plan) - len(shown):,} more")
        worth = "" if self.objective is None else f": {self.objective}"
        return "\n".join([*lines, "; ".join([self.status + worth, *self._remarks()])])


class PackResult(Result):
    """A `Result` whose plan lists the chosen items.

    plans: with `top`, the best distinct selections, best first.
    conflict: if infeasible, rules that cannot all hold, though without any one the others can.
    """

    plans: Sequence[Selection] = ()
    conflict: Sequence[str] = ()

    @cached_property
    def plan(self) -> list[Choice]:
        return self._choices(self._packed)

    def _choices(self, packed: bytes) -> list[Choice]:
        return [Choice(index, count, self._name(index)) for index, count in rows_of(packed, 2)]

    def _remarks(self) -> list[str]:
        return [*super()._remarks(), *self.conflict]


class SequenceResult(Result):
    """A `Result` whose plan lists the jobs in the order to do them."""

    _cost_places = 0

    @cached_property
    def plan(self) -> list[ScheduledJob]:
        places = self._cost_places
        return [
            ScheduledJob(
                index,
                amount(start, places),
                amount(end, places),
                amount(used, places),
                self._name(index),
            )
            for index, start, end, used in rows_of(self._packed, 4)
        ]


class RouteResult(Result):
    """A `Result` whose plan lists the steps from the start to the goal.

    cut_off: if infeasible, whether no walk leads to the goal at all.
    least_reserve: otherwise, the least reserve that would do.
    """

    cut_off = False
    least_reserve: Amount | None = None

    def _remarks(self) -> list[str]:
        if self.least_reserve is not None:
            return [f"a reserve of {self.least_reserve} would do"]
        return ["the goal is cut off"] if self.cut_off else super()._remarks()
