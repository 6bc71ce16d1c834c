"""The first of the files that complete the built-ins, with the decorators that the others use."""

import builtins

import _machine

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator
    from typing import Any, TypeVar

    Named = TypeVar("Named", bound=Callable[..., Any])


def builtin(value: Named) -> Named:
    """Makes a function or a class a built-in."""
    value.__module__ = "builtins"
    setattr(builtins, value.__name__, value)
    return value


def provide(function: Named) -> Named:
    """Gives a function to `_machine`, where compiled code and the machine find it."""
    setattr(_machine, function.__name__, function)
    return function


def extend(cls: type) -> Callable[[type], type]:
    """Adds the attributes of the decorated class to a built-in one."""

    def add(additions: type) -> type:
        for name, value in _machine.own_attributes(additions).items():
            if name not in ("__module__", "__qualname__", "__doc__"):
                setattr(cls, name, value)
        return cls

    return add


@provide
def apply(function: Callable[..., Any], arguments: tuple[Any, ...]) -> Any:
    return function(*arguments)


@provide
def collect(iterable: Iterable[Any]) -> list[Any]:
    return [item for item in iterable]


@provide
def iterable_contains(iterable: Iterable[Any], wanted: object) -> bool:
    for item in iterable:
        if item is wanted or item == wanted:
            return True
    return False


@provide
def iterate_by_index(sequence: Any) -> Iterator[Any]:
    index = 0
    while True:
        try:
            item = sequence[index]
        except (IndexError, StopIteration):
            return
        yield item
        index += 1


@provide
def iterate_until(function: Callable[[], Any], sentinel: object) -> Iterator[Any]:
    while (item := function()) != sentinel:
        yield item


@provide
def merge_mapping(into: dict[Any, Any], mapping: Any) -> None:
    if not hasattr(mapping, "keys"):
        raise TypeError(f"'{type(mapping).__name__}' object is not a mapping")
    for key in mapping.keys():
        into[key] = mapping[key]


@provide
def merge_keywords(into: dict[str, Any], mapping: Any, callee: object) -> None:
    if type(mapping) is not dict and not hasattr(mapping, "keys"):
        found = type(mapping).__name__
        raise TypeError(f"{_path(callee)}() argument after ** must be a mapping, not {found}")
    for key in mapping if type(mapping) is dict else mapping.keys():
        if key in into:
            raise TypeError(f"{_path(callee)}() got multiple values for keyword argument '{key}'")
        into[key] = mapping[key]


def _path(callee: object) -> str:
    name = getattr(callee, "__qualname__", None) or getattr(callee, "__name__", "")
    module = getattr(callee, "__module__", "builtins")
    return f"{name}" if module == "builtins" else f"{module}.{name}"
