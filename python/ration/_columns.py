"""Columns as callers bring them: lists, dicts, and those of NumPy, pandas, polars and Arrow."""

from collections.abc import Hashable, Iterable, Mapping
from typing import Any

TRUTHS = ("bool", "bool_")  # Python's type, and NumPy's before and since its version 2.


def listed(column: Any, name: str, size: int | None = None) -> list[Any]:
    """As Python's own objects."""
    if isinstance(column, set | frozenset):
        raise ValueError(f"{name}: a set has no order; give a list")
    if isinstance(column, str) or not isinstance(column, Iterable) or titles_of(column):
        raise ValueError(f"{name}: expected a list")
    entries = entries_of(column)
    if size is not None and len(entries) != size:
        raise ValueError(f"{name}: it has {len(entries)} entries, where {size} are expected")
    return entries


def entries_of(column: Any) -> list[Any]:
    for method in ("to_pylist", "tolist", "to_list"):
        if hasattr(column, method):
            entries: list[Any] = getattr(column, method)()
            return entries
    return list(column)


def as_numbers(column: Any) -> Any:
    """An array or a list, which is read without running any Python."""
    if hasattr(column, "to_numpy") and hasattr(column, "__array__"):
        return column.__array__()
    is_lazy = isinstance(column, Iterable) and not hasattr(column, "__len__")
    return list(column) if is_lazy else column


def titles_of(frame: Any) -> list[Any]:
    """Empty for what is no frame."""
    for attribute in ("column_names", "columns"):
        if hasattr(type(frame), attribute):
            return list(getattr(frame, attribute))
    return list(getattr(getattr(frame, "dtype", None), "names", None) or ())


def is_blank(entry: Any) -> bool:
    """None, an empty string, or a missing value of NumPy, pandas or Arrow."""
    if isinstance(entry, str):
        return not entry.strip()
    if isinstance(entry, int | tuple):
        return False
    return str(entry) in ("None", "nan", "NaN", "<NA>", "NaT")


def is_series(column: object) -> bool:
    """Whether pandas labels its rows."""
    return hasattr(type(column), "iloc")


def is_mask(entries: Iterable[Any]) -> bool:
    filled = (entry for entry in entries if not is_blank(entry))
    is_truth = (type(entry).__name__ in TRUTHS for entry in filled)
    return next(is_truth, False) and all(is_truth)


def are_bits(entries: list[Any]) -> bool:
    return bool(entries) and all(
        type(entry) in (int, float) and entry in (0, 1) for entry in entries
    )


def require_no_mask_of_numbers(entries: list[Any], size: int, name: str) -> None:
    """As indexes, three or more zeros and ones would repeat."""
    if len(entries) == size > 2 and are_bits(entries):
        raise ValueError(f"{name}: it has only 0 and 1; if it is a mask, give it as booleans")


def truths_of(mask: Iterable[Any]) -> list[bool]:
    return [not is_blank(entry) and bool(entry) for entry in mask]


def labelled_truths(given: Any) -> dict[Hashable, bool] | None:
    """Of a dict or a Series that holds truths. In a dict, 0 and 1 are such."""
    if not isinstance(given, Mapping) and not is_series(given):
        return None
    entries = [entry for _, entry in given.items()]
    if is_mask(entries) or (isinstance(given, Mapping) and are_bits(entries)):
        return dict(zip(given.keys(), truths_of(entries), strict=True))
    return None


class Alignment:
    """Puts each Series in the order of the first, by their indexes."""

    def __init__(self) -> None:
        self._first: tuple[str, Any] | None = None

    def __call__(self, column: Any, name: str) -> Any:
        if not is_series(column):
            return column
        first, index = self._first = self._first or (name, column.index)
        if column.index.equals(index):
            return column
        if not (index.is_unique and column.index.is_unique):
            cause = "labels repeat"
        elif len(missing := index[~index.isin(column.index)]):
            cause = f"it lacks {missing.tolist()[0]!r}"
        elif len(extra := column.index[~column.index.isin(index)]):
            cause = f"it also has {extra.tolist()[0]!r}"
        else:
            return column.reindex(index)
        raise ValueError(
            f"{name}: its index differs from that of {first}, and {cause}; "
            "give them one index, or pass .to_numpy() to go by position"
        )

    def places_of(self, labels: Any, name: str) -> list[int] | None:
        """Where the rows of a pandas Index stand in the first Series, if there is one."""
        if self._first is None or not hasattr(labels, "get_indexer"):
            return None
        first, index = self._first
        if not index.is_unique or not labels.isin(index).all():
            raise ValueError(f"{name}: its labels must each be that of one row of {first}")
        return entries_of(index.get_indexer(labels))

    def go_by(self, names: list[Any], column: Any, name: str) -> Any:
        """A Series that is labelled with the names takes their order, unless labels set another."""
        if not is_series(column) or not names:
            return column
        labels = column.index
        if self._first is not None and (is_numbered(labels) or not is_numbered(self._first[1])):
            return column
        if is_numbered(labels) and set(labels) == set(range(len(labels))):
            return column  # Those may be the places that its rows once had.
        if labels.is_unique and len(labels) == len(names) and set(labels) == set(names):
            return column.reindex(names).array
        is_name = labels.isin(names)
        if not is_numbered(labels) and is_name.any() and not is_name.all():
            raise ValueError(
                f"{name}: its index has names of items, but also {labels[~is_name].tolist()[0]!r}; "
                "correct it, or pass .to_numpy() to go by position"
            )
        return column


def is_numbered(index: Any) -> bool:
    return str(index.dtype.kind) in "iu"


def require_order_of(values: Any, names: list[Any]) -> None:
    """Names that only reorder the labels of the values could go by either."""
    if not is_series(values) or is_numbered(values.index):
        return
    labels = values.index.tolist()
    if labels != names and set(labels) == set(names):
        raise ValueError(
            "names: they are the labels of values in another order; "
            "reindex values by them, or pass .to_numpy() to go by position"
        )
