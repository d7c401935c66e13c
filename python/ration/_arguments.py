"""What all calls take."""

import inspect
from collections.abc import Callable, Hashable, Iterable
from decimal import Decimal
from inspect import Parameter
from typing import Any, TypeAlias, TypeVar

from ration import _core
from ration._columns import is_blank

Number: TypeAlias = int | float | Decimal
Range: TypeAlias = int | tuple[int | None, int | None]
Column: TypeAlias = Iterable[Any]
# Each column's role, its key among those of that role, the argument that it came as, its entries.
Columns: TypeAlias = tuple[tuple[str, str, str, object], ...]
Function = TypeVar("Function", bound=Callable[..., object])


class Names(dict[Hashable, str]):
    """The text by which the solver knows each object. Looking a new one up gives it its own."""

    def __init__(self) -> None:
        self._objects: dict[object, Hashable] = {}

    def __missing__(self, name: Hashable) -> str:
        is_plain = isinstance(name, str) and name.isprintable() and name == name.strip() != ""
        text = str(name) if is_plain else ascii(name)
        while text in self._objects:
            text += "'"
        self[name], self._objects[text] = text, name
        return text

    def meant_by(self, text: Hashable) -> Hashable:
        return self._objects.get(text, text)

    def of_filled(self, entries: list[Hashable]) -> list[str | None]:
        texts = {entry: self[entry] for entry in dict.fromkeys(entries) if not is_blank(entry)}
        return list(map(texts.get, entries))


def takes_options(command: str) -> Callable[[Function], Function]:
    """Lists a function's `**options` in its signature and its help, from the table of options."""

    def describe(function: Any) -> Any:
        signature = inspect.signature(function)
        *parameters, _ = signature.parameters.values()
        del function.__annotations__["options"]
        function.__doc__ = inspect.cleandoc(function.__doc__ or "") + "\n"
        for name, _, meaning in _core.options(command, False):
            if name not in signature.parameters:
                parameters.append(Parameter(name, Parameter.KEYWORD_ONLY, default=None))
                function.__doc__ += f"\n{name}: {meaning}."
        function.__signature__ = signature.replace(parameters=parameters)
        return function

    return describe
