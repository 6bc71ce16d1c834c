"""Shallow and deep copies."""

import copyreg
from collections.abc import Callable
from typing import Any


class Error(Exception):
    pass


class _Sample:
    def method(self) -> None:
        pass


_IMMUTABLE = {int, float, bool, str, bytes, range, property, type(None), type(...)}
_IMMUTABLE |= {type(_Sample.method), type(abs), type(NotImplemented)}
_METHOD = type(_Sample().method)


def _rebuild(original: Any, convert: Callable[[Any], Any], memo: dict[int, Any]) -> Any:
    make, arguments, state, items, pairs = getattr(copyreg, "_reduce")(original)
    made = memo[id(original)] = make(*[convert(argument) for argument in arguments])
    if state is not None:
        getattr(copyreg, "_set_state")(made, convert(state))
    for item in items or ():
        made.append(convert(item))
    for key, value in pairs or ():
        made[convert(key)] = convert(value)
    return made


def copy(x: Any) -> Any:
    cls = type(x)
    if cls in _IMMUTABLE or cls in (tuple, frozenset, _METHOD) or isinstance(x, type):
        return x
    if cls in (list, dict, set, bytearray):
        return x.copy()
    if hasattr(cls, "__copy__"):
        return x.__copy__()
    return _rebuild(x, lambda part: part, {})


def deepcopy(x: Any, memo: dict[int, Any] | None = None) -> Any:
    cls = type(x)
    if cls in _IMMUTABLE or isinstance(x, type):
        return x
    seen = {} if memo is None else memo
    key = id(x)
    if key in seen:
        return seen[key]
    # While the original is alive, no other object can take its id.
    seen.setdefault(id(seen), []).append(x)
    made: Any
    if cls is list:
        made = seen[key] = []
        for item in x:
            made.append(item if type(item) in _IMMUTABLE else deepcopy(item, seen))
    elif cls is dict:
        made = seen[key] = {}
        for name, item in x.items():
            made[deepcopy(name, seen)] = deepcopy(item, seen)
    elif cls is tuple:
        made = tuple([deepcopy(item, seen) for item in x])
        made = seen.get(key, x if all(a is b for a, b in zip(x, made)) else made)
    elif cls is bytearray:
        made = x.copy()
    elif cls is _METHOD:
        made = getattr(deepcopy(x.__self__, seen), x.__name__)
    elif hasattr(cls, "__deepcopy__"):
        made = x.__deepcopy__(seen)
    elif hasattr(cls, "__copy__") and not hasattr(x, "__dict__"):
        # A native value such as a `Rect` holds no other objects.
        made = x.__copy__()
    else:
        made = _rebuild(x, lambda part: deepcopy(part, seen), seen)
    seen[key] = made
    return made
