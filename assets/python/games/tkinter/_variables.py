"""Values that widgets follow."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from ._state import call, state
from ._tcl import TclError, boolean, integer, number, text, words


class Cell:
    """A Tcl variable, with the widgets and the traces that follow it."""

    def __init__(self, name: str, value: Any = None) -> None:
        self.name = name
        self.value = value
        self.followers: list[Callable[[], None]] = []
        self.traces: list[tuple[tuple[str, ...], str, Callable[..., object], Any]] = []
        self.is_tracing = False

    def set(self, value: Any) -> None:
        self.value = tuple(value) if isinstance(value, list) else value
        for follower in self.followers[:]:
            follower()
        self.trace("write")

    def trace(self, action: str) -> None:
        if not self.traces or self.is_tracing:
            return
        self.is_tracing = True
        for modes, _, callback, root in self.traces[::-1]:
            for mode in (action, action[0]):
                if mode in modes:
                    call(root, callback, self.name, "", mode)
        self.is_tracing = False


# Only variables whose names the program knows are kept here, so that the others can be freed.
_named: dict[str, Cell] = {}


def named_cell(name: str) -> Cell:
    return _named.setdefault(name, Cell(name))


def cell(variable: Any) -> Cell | None:
    if isinstance(variable, Variable):
        return variable._cell
    name = text(variable)
    return named_cell(name) if name else None


class Variable:
    _default: Any = ""
    _count = 0

    def __init__(self, master: Any = None, value: Any = None, name: str | None = None) -> None:
        if name is not None and not isinstance(name, str):
            raise TypeError("name must be a string")
        self._root = (state.root("create variable") if master is None else master)._root()
        self._name = name or f"PY_VAR{Variable._count}"
        Variable._count += not name
        self._cell = named_cell(name) if name else Cell(self._name)
        if value is not None or self._cell.value is None:
            self._cell.set(self._default if value is None else value)

    def __str__(self) -> str:
        _named[self._name] = self._cell
        return self._name

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Variable) and self._cell is other._cell

    def set(self, value: Any) -> None:
        self._cell.set("None" if value is None else value)

    initialize = set

    def _read(self) -> Any:
        self._cell.trace("read")
        return self._cell.value

    def get(self) -> Any:
        return self._read()

    def trace_add(self, mode: Any, callback: Callable[..., object]) -> str:
        name = f"{state.serial()}trace"
        self._cell.traces.append((tuple(words(mode)), name, callback, self._root))
        return name

    def trace_remove(self, mode: Any, cbname: str) -> None:
        self._cell.traces = [trace for trace in self._cell.traces if trace[1] != cbname]

    def trace_info(self) -> list[tuple[tuple[str, ...], str]]:
        return [(modes, name) for modes, name, _, _ in self._cell.traces[::-1]]

    def trace_variable(self, mode: str, callback: Callable[..., object]) -> str:
        return Variable.trace_add(self, tuple(mode), callback)

    trace = trace_variable
    trace_vdelete = trace_remove
    trace_vinfo = trace_info


class StringVar(Variable):
    def get(self) -> str:
        value = self._read()
        return str(value) if isinstance(value, tuple) else text(value)


class IntVar(Variable):
    _default = 0

    def get(self) -> int:
        value = self._read()
        try:
            return integer(value)
        except TclError:
            return int(number(value))


class DoubleVar(Variable):
    _default = 0.0

    def get(self) -> float:
        return number(self._read())


class BooleanVar(Variable):
    _default = False

    def set(self, value: Any) -> None:
        self._cell.set(boolean(value))

    def get(self) -> bool:
        try:
            return boolean(self._read())
        except TclError:
            raise ValueError("invalid literal for getboolean()") from None
