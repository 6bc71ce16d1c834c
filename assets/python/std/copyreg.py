"""Takes an object apart and puts it together again, for `copy` and `pickle`."""

from collections.abc import Callable
from typing import Any

dispatch_table: dict[type, Callable[[Any], Any]] = {}


def pickle(ob_type: type, pickle_function: Callable[[Any], Any]) -> None:
    dispatch_table[ob_type] = pickle_function


def __newobj__(cls: Any, *args: Any) -> Any:
    return cls.__new__(cls, *args)


def _state(value: Any) -> Any:
    if hasattr(value, "__getstate__"):
        return value.__getstate__()
    state = dict(getattr(value, "__dict__", ()))
    for base in type(value).__mro__:
        names = getattr(base, "__slots__", ())
        for name in [names] if isinstance(names, str) else names:
            if hasattr(value, name):
                state[name] = getattr(value, name)
    return state or None


def _reduce(value: Any) -> tuple[Any, ...]:
    """What makes the object, its arguments, its state, its items and its pairs."""
    cls = type(value)
    if cls in dispatch_table:
        parts = dispatch_table[cls](value)
    elif hasattr(value, "__reduce__"):
        parts = value.__reduce__()
    elif isinstance(value, (set, frozenset)):
        parts = cls, (list(value),), _state(value)
    elif isinstance(value, BaseException):
        parts = cls, value.args, _state(value)
    elif hasattr(value, "__next__") and not hasattr(value, "__dict__"):
        raise TypeError(f"cannot pickle '{cls.__name__}' object")
    else:
        kinds: list[Any] = [tuple, str, int, float]
        arguments = [kind(value) for kind in kinds if isinstance(value, kind)]
        if hasattr(value, "__getnewargs__"):
            arguments = value.__getnewargs__()
        items = iter(value) if isinstance(value, list) else None
        pairs = iter(value.items()) if isinstance(value, dict) else None
        parts = __newobj__, (cls, *arguments), _state(value), items, pairs
    return (*parts, None, None, None)[:5]


def _set_state(value: Any, state: Any) -> None:
    if hasattr(value, "__setstate__"):
        value.__setstate__(state)
        return
    # CPython's pickles hold the attributes and the slots apart.
    for attributes in state if isinstance(state, tuple) else [state]:
        for name, item in (attributes or {}).items():
            object.__setattr__(value, name, item)
