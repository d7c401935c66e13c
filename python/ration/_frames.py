"""pack's `table`: a frame goes in as columns, and its chosen rows come back."""

import importlib
from collections.abc import Hashable, Iterable, Mapping, Sequence
from importlib.util import find_spec
from typing import Any

from ration._arguments import Columns
from ration._columns import (
    Alignment,
    entries_of,
    is_mask,
    is_numbered,
    is_series,
    labelled_truths,
    listed,
    require_no_mask_of_numbers,
    titles_of,
    truths_of,
)


def for_reading(column: Any, title: str) -> Any:
    """An array if it has only numbers, and otherwise a list."""
    if hasattr(column, "__array__") and not isinstance(column, str):
        array = column.__array__()
        if array.ndim == 1 and array.dtype.kind in "if" and not (array != array).any():
            return array
    return listed(column, title)


class Frame:
    """One of pandas, polars or Arrow, or a dict of columns."""

    def __init__(self, table: Any) -> None:
        self._table = table
        if hasattr(type(table), "collect"):
            raise ValueError("table: the frame is lazy; collect it first")
        titles = list(table) if isinstance(table, Mapping) else titles_of(table)
        if not titles:
            raise ValueError("table: expected a frame with columns, a dict of them, or a path")
        is_pandas = is_series(table)
        columns = [table.iloc[:, at] if is_pandas else table[t] for at, t in enumerate(titles)]
        self._entries = list(zip(map(str, titles), columns, strict=True))
        if is_pandas:
            self._entries[:0] = self._labels(table.index)
        self._aligned = Alignment()
        self._entries = [(title, self._aligned(own, title)) for title, own in self._entries]
        self.columns: Columns = tuple(
            ("", title, title, for_reading(own, title)) for title, own in self._entries
        )

    def _labels(self, index: Any) -> list[tuple[str, Any]]:
        """An index is a column too, unless it only numbers the rows."""
        if index.nlevels == 1 and index.name is None and is_numbered(index):
            return []
        titles = [title for title, _ in self._entries]
        levels = ((str(name or "index"), at) for at, name in enumerate(index.names))
        return [(name, index.get_level_values(at)) for name, at in levels if name not in titles]

    def chosen_by(self, given: Any, argument: str) -> Any:
        """Names stay as they are, and a mask or a pandas Index becomes one byte for each row."""
        if isinstance(given, str) or not isinstance(given, Iterable):
            return given
        if isinstance(given, Mapping) and (truths := labelled_truths(given)) is not None:
            return [name for name, is_set in truths.items() if is_set]
        size = len(self._entries[0][1])
        if (places := self._aligned.places_of(given, argument)) is not None:
            return bytearray(map(set(places).__contains__, range(size)))
        entries = entries_of(given)
        if is_mask(entries):
            aligned = self._aligned(given, argument) if is_series(given) else entries
            return bytearray(truths_of(entries_of(aligned)))
        require_no_mask_of_numbers(entries, size, argument)
        return entries

    def names(self, title: str | None) -> list[Hashable] | None:
        named = (entries_of(own) for other, own in self._entries if other.strip() == title)
        return next(named, None)

    def rows(self, places: list[int], more: Mapping[str, Sequence[Any]]) -> Any:
        """In the same kind of frame, with more columns."""
        table = self._table
        more = with_new_titles(more, [title for title, _ in self._entries])
        if isinstance(table, Mapping):
            columns = (entries_of(own) for _, own in self._entries)
            picked = ([entries[place] for place in places] for entries in columns)
            return dict(zip(table, picked, strict=True)) | more
        if is_series(table):
            return table.iloc[places].assign(**more)
        library = importlib.import_module(type(table).__module__.partition(".")[0])
        if hasattr(table, "with_columns"):
            chosen = table[library.Series(places, dtype=library.Int64)]
            return chosen.with_columns([library.Series(*column) for column in more.items()])
        if not hasattr(table, "append_column"):
            return table[places]
        chosen = table.take(library.array(places, library.int64()))
        for title, entries in more.items():
            chosen = chosen.append_column(title, library.array(entries))
        return chosen


def with_new_titles(columns: Mapping[str, Any], taken: list[str]) -> dict[str, Any]:
    renamed = {}
    for title, entries in columns.items():
        while title in taken:
            title += " (new)"
        renamed[title] = entries
    return renamed


def frame_of_file(
    titles: list[str], places: list[int], rows: list[list[Any]], more: Mapping[str, Sequence[Any]]
) -> Any:
    """Of pandas, or without that of polars."""
    more = with_new_titles(more, titles)
    if find_spec("pandas"):
        pandas = importlib.import_module("pandas")
        return pandas.DataFrame(rows, index=places, columns=titles).assign(**more)
    if not find_spec("polars"):
        raise ImportError("the frame of a file needs pandas or polars")
    columns = {title: [row[at] for row in rows] for at, title in enumerate(titles)}
    return importlib.import_module("polars").DataFrame(columns | more, strict=False)
