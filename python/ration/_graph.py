"""route."""

from collections.abc import Hashable, Iterable

from ration import _core
from ration._arguments import Column, Number, is_blank, limits_of, listed
from ration._results import RouteResult, RouteStep, amount, rows_of
from ration._rules import Finder


class Graph:
    """A directed graph for any number of trips, from any number of threads.

    sources, targets: each arc's two nodes, which may be anything hashable.
    costs, drains: each arc's weights. Without `drains`, an arc drains what it costs.
    stations: the nodes at which the battery may be refilled.
    undirected: every arc may be taken both ways.
    prepare: spend the time of some ten trips now, to make each many times faster.
    """

    def __init__(
        self,
        sources: Iterable[Hashable],
        targets: Iterable[Hashable],
        costs: Column,
        drains: Column | None = None,
        *,
        stations: Iterable[Hashable] = (),
        undirected: bool = False,
        prepare: bool = True,
    ) -> None:
        self._numbers: dict[Hashable, int] = {}
        tails = self._add_nodes(listed(sources, "sources"), "sources")
        heads = self._add_nodes(listed(targets, "targets", len(tails)), "targets")
        self._nodes = list(self._numbers)
        stops = [self._number(node, "stations") for node in listed(stations, "stations")]
        if drains is None:
            costs = drains = costs if hasattr(costs, "__len__") else listed(costs, "costs")
        self._roads = _core.Roads(
            len(self._nodes), tails, heads, costs, drains, stops, bool(undirected), bool(prepare)
        )

    def _add_nodes(self, nodes: list[Hashable], name: str) -> list[int]:
        for node in dict.fromkeys(nodes):
            if is_blank(node):
                raise ValueError(f"{name}[{nodes.index(node)}]: it names no node")
            self._numbers.setdefault(node, len(self._numbers))
        return [self._numbers[node] for node in nodes]

    def _number(self, node: Hashable, place: str) -> int:
        known = isinstance(node, Hashable) and node in self._numbers
        return self._numbers[node] if known else Finder(self._nodes, "node")(node, place)

    def route(
        self,
        start: Hashable,
        goal: Hashable,
        *,
        battery: Number | None = None,
        reserve: Number | None = None,
        charge: Number | None = None,
        refill_cost: Number = 0,
        time_limit: float | None = None,
        memory_limit: int | str | None = None,
    ) -> RouteResult:
        """Finds the cheapest walk that never runs dry.

        battery: pays drain first, and is reset to full at a station, for `refill_cost`.
        reserve: pays what the battery cannot, and is never restored.
        charge: the battery at the start. Default: full.

        With neither battery nor reserve, drain is ignored; with one, the other is 0.
        """
        summary, packed, places, cut_off, least_reserve = self._roads.route(
            self._number(start, "start"),
            self._number(goal, "goal"),
            (battery, reserve, charge, refill_cost),
            limits_of(time_limit, memory_limit),
        )
        result = RouteResult(summary, b"", None)
        result.plan = [
            RouteStep(
                self._nodes[node],
                amount(cost, summary[3]),
                amount(left, places),
                amount(spare, places),
                bool(refill),
            )
            for node, cost, left, spare, refill in rows_of(packed, 5)
        ]
        result.cut_off = cut_off
        result.least_reserve = None if least_reserve is None else amount(least_reserve, places)
        return result

    def __repr__(self) -> str:
        return f"<Graph of {len(self._nodes):,} nodes>"
