from ration._arguments import Budgets, Limits
from ration._results import Summary
from ration._rules import Rules

version: str

def size(typed: str) -> int: ...
def answer(
    name: str, text: bytes, method: str, strict: bool, limits: Limits
) -> tuple[int, str]: ...
def pack(values: object, budgets: Budgets, limits: Limits) -> tuple[Summary, bytes]: ...
def sequence(values: object, budgets: Budgets, limits: Limits) -> tuple[Summary, bytes, int]: ...
def rules(
    values: object, budgets: Budgets, rules: Rules, top: int | None, limits: Limits
) -> tuple[Summary, bytes, list[tuple[int, bytes]], list[tuple[int, int, int]]]: ...

class Roads:
    def __init__(
        self,
        nodes: int,
        sources: list[int],
        targets: list[int],
        costs: object,
        drains: object,
        stations: list[int],
        undirected: bool,
        prepare: bool,
    ) -> None: ...
    def route(
        self, start: int, goal: int, amounts: tuple[object, ...], limits: Limits
    ) -> tuple[Summary, bytes, int, bool, int | None]: ...
