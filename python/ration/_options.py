"""The keywords of each call, for type checkers. `./run options` writes this file."""

from collections.abc import Hashable, Iterable, Mapping
from typing import Any, TypedDict

from ration._arguments import Column, Number, Range


class PackOptions(TypedDict, total=False):
    take: Iterable[Hashable] | None
    skip: Iterable[Hashable] | None
    count: Range | None
    group_limits: Mapping[Any, Range] | None
    needs: Column | Mapping[Any, Any] | None
    top: int | None
    why: Hashable | None
    curve: bool | None
    time_limit: float | None
    memory_limit: int | str | None


class SequenceOptions(TypedDict, total=False):
    time_limit: float | None
    memory_limit: int | str | None


class TripOptions(TypedDict, total=False):
    battery: Number | None
    charge: Number | None
    reserve: Number | None
    refill_cost: Number | None
    tradeoff: bool | None
    time_limit: float | None
    memory_limit: int | str | None


class AnswerOptions(TypedDict, total=False):
    method: str | None
    strict: bool | None
    time_limit: float | None
    memory_limit: int | str | None
