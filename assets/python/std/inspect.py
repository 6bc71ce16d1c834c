"""What kind of thing a value is, and the variables of the calls in progress."""

import sys
import types
from collections.abc import Callable
from typing import Any

from _machine import caller, unsupported


class _Frame:
    """A copy of a call's variables, as they were when it was asked for."""

    def __init__(self, module: Any, variables: dict[str, Any], outer: "_Frame | None") -> None:
        self._module = module
        self.f_globals = vars(module)
        self.f_locals = variables or self.f_globals
        self.f_back = outer

    def __getattr__(self, name: str) -> Any:
        if name.startswith("f_"):
            unsupported(f"frame.{name}")
        raise AttributeError(f"'frame' object has no attribute '{name}'")


def currentframe() -> _Frame | None:
    calls: list[tuple[Any, dict[str, Any]]] = []
    while call := caller(len(calls) + 1):
        calls.append(call)
    frame = None
    for module, variables in reversed(calls):
        frame = _Frame(module, variables, frame)
    return frame


def isclass(value: object) -> bool:
    return isinstance(value, type)


def ismodule(value: object) -> bool:
    return isinstance(value, types.ModuleType)


def isfunction(value: object) -> bool:
    return isinstance(value, types.FunctionType)


def ismethod(value: object) -> bool:
    return isinstance(value, types.MethodType)


def isgenerator(value: object) -> bool:
    return isinstance(value, types.GeneratorType)


def getmembers(
    value: object, predicate: Callable[[Any], object] | None = None
) -> list[tuple[str, Any]]:
    members = [(name, getattr(value, name)) for name in dir(value) if hasattr(value, name)]
    return [member for member in members if predicate is None or predicate(member[1])]


def getmodule(value: Any) -> Any:
    if isinstance(value, _Frame):
        return value._module
    return value if ismodule(value) else sys.modules.get(getattr(value, "__module__", ""))


def getfile(value: Any) -> str:
    file: str | None = getattr(getmodule(value), "__file__", None)
    if file is None:
        raise TypeError(f"{value!r} is built in")
    return file


getsourcefile = getfile
