"""A graph's stations, given as nodes or as a boolean mask."""

from collections.abc import Iterable
from typing import Any

from ration._columns import (
    are_bits,
    is_mask,
    is_series,
    labelled_truths,
    listed,
    require_no_mask_of_numbers,
    truths_of,
)


def entries_in(given: Any) -> list[Any]:
    return list(given) if isinstance(given, set | frozenset) else listed(given, "stations")


def stations_among(given: Any, *ends: list[Any]) -> list[Any]:
    """A mask goes by its labels, or else by the nodes' numbers."""
    entries = entries_in(given)
    truths = labelled_truths(given)
    if truths is None and not is_mask(entries):
        if are_bits(entries):  # Only then is it worth counting the nodes.
            require_no_mask_of_numbers(entries, len(set().union(*ends)), "stations")
        return entries
    nodes = set().union(*ends)
    if is_mask(nodes):
        return entries
    if truths is None:
        first = 0 if 0 in nodes or len(entries) not in nodes else 1
        truths = dict(enumerate(truths_of(entries), first))
        if not nodes <= truths.keys() or first + len(entries) - 1 not in nodes:
            raise ValueError(
                "stations: a mask needs one entry for each node's number, from 0 or 1; "
                "give the nodes themselves, or a dict or a Series by node"
            )
        return [node for node, is_set in truths.items() if is_set and node in nodes]
    if is_series(given) and not (given.index.is_unique and nodes <= truths.keys()):
        raise ValueError("stations: the index of a mask must have each node once")
    return [node for node, is_set in truths.items() if is_set]


def stations_on(grid: str | list[Any], given: Any) -> list[Any]:
    """A mask has the shape of the grid."""
    entries = entries_in(given)
    if is_mask(entries):
        raise ValueError("stations: a mask needs a row of entries for each row of the grid")
    is_table = all(isinstance(row, Iterable) and not isinstance(row, str) for row in entries)
    if not is_table or not is_mask(cell for row in entries for cell in row):
        return entries
    rows = grid.split() if isinstance(grid, str) else grid
    if [len(row) for row in entries] != [len(str(row).strip()) for row in rows]:
        raise ValueError("stations: a mask must have the shape of the grid")
    return [
        (row, column)
        for row, cells in enumerate(entries, 1)
        for column, is_set in enumerate(truths_of(cells), 1)
        if is_set
    ]
