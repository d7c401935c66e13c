"""The arguments of pack and sequence, as the columns of one table."""

from collections.abc import Hashable, Iterable, Mapping
from difflib import get_close_matches
from typing import Any

from ration._arguments import Columns, Names
from ration._columns import (
    Alignment,
    as_numbers,
    entries_of,
    is_mask,
    is_series,
    labelled_truths,
    listed,
    require_no_mask_of_numbers,
    require_order_of,
    titles_of,
    truths_of,
)


class Items:
    """Items without names go by their indexes."""

    def __init__(self, values: Any, names: Any, are_named: bool) -> None:
        self._aligned = Alignment()
        self._has_own_names = names is not None
        self.texts = Names()
        numbers = as_numbers(self._aligned(values, "values"))
        self.columns: Columns = (("value", "", "values", numbers),)
        self.names: list[Any] | None = None
        if names is not None or are_named:
            size = len(numbers if hasattr(numbers, "__len__") else listed(numbers, "values"))
            names = range(size) if names is None else self._aligned(names, "names")
            self.names = listed(names, "names", size)
            require_order_of(values, self.names)

    def add_costs(self, costs: Any, budget: object, has_rules: bool = False) -> None:
        """With `has_rules`, also those that have no budget."""
        if not isinstance(budget, Mapping):
            self._add_cost("", "costs", costs)
            return
        titles = list(costs) if isinstance(costs, Mapping) else titles_of(costs)
        if not titles and not has_rules and hasattr(costs, "keys"):
            titles = costs.keys()
        if has_rules and costs is not None and not titles and not budget:
            self._add_cost("", "costs", costs)
        for key in dict.fromkeys([*budget, *titles] if has_rules else budget):
            text = self.texts[key]
            if key in titles:
                self._add_cost(text, f"costs[{key!r}]", costs[key])

    def add_names(self) -> None:
        self.columns += (("name", "", "names", [self.texts[name] for name in self.names or ()]),)

    def add_rule(self, argument: str, given: Any) -> None:
        """`min`, `max`, `groups`, or a list of other items such as `needs`."""
        if given is None:
            return
        is_single = isinstance(given, str) or not isinstance(given, Iterable)
        if is_single and argument in ("min", "max"):
            entries = [given] * len(self.names or ())
        elif isinstance(given, Mapping):
            entries = self._by_name(given, argument)
        else:
            entries = listed(self._in_order(given, argument), argument)
        if argument == "groups":
            self.columns += (("group", "", argument, self.texts.of_filled(entries)),)
        else:
            self.columns += ((argument.replace("_", " "), "", argument, entries),)

    def chosen_by(self, given: Any, argument: str) -> Any:
        """Names stay as they are, and a mask becomes one byte for each item."""
        if isinstance(given, str) or not isinstance(given, Iterable) or self._is_name(given):
            return given
        if isinstance(given, Mapping) and (truths := labelled_truths(given)) is not None:
            return [name for name, is_set in truths.items() if is_set]
        entries = entries_of(given)
        if is_mask(self.names or ()):
            return entries
        if not is_mask(entries):
            require_no_mask_of_numbers(entries, len(self.names or ()), argument)
            places = None if self._has_own_names else self._aligned.places_of(given, argument)
            return entries if places is None else places
        if is_series(given):
            entries = entries_of(self._in_order(given, argument))
        return bytearray(truths_of(entries))

    def _is_name(self, given: object) -> bool:
        return isinstance(given, tuple | frozenset | bytes) and given in (self.names or ())

    def _in_order(self, column: Any, argument: str) -> Any:
        return self._aligned(self._aligned.go_by(self.names or [], column, argument), argument)

    def _add_cost(self, key: str, argument: str, column: Any) -> None:
        self.columns += (("cost", key, argument, as_numbers(self._in_order(column, argument))),)

    def _by_name(self, given: Mapping[Hashable, Any], argument: str) -> list[Any]:
        known = dict.fromkeys(self.names or ())
        for name in given:
            if name not in known:
                near = get_close_matches(str(name), [n for n in known if isinstance(n, str)], 1)
                hint = f"; did you mean {near[0]!r}?" if near else ""
                raise ValueError(f"{argument}: no item is named {name!r}{hint}")
        return [given.get(name) for name in self.names or ()]
