"""Reads the binary protocols, 2 to 5. A pickle is a program for a small stack machine."""

import copyreg
import struct
from importlib import import_module
from typing import Any

from ._errors import UnpicklingError

_CONSTANTS = {0x4E: None, 0x88: True, 0x89: False}
_EMPTY: dict[int, Any] = {0x5D: list, 0x7D: dict, 0x8F: set}
_TUPLES = {0x29: 0, 0x85: 1, 0x86: 2, 0x87: 3}
# For each code: what it holds, and the size of the number that follows it.
_OPERANDS = {0x4B: ("count", 1), 0x4D: ("count", 2), 0x4A: ("int", 4), 0x47: ("float", 8)}
_OPERANDS |= {0x8A: ("long", 1), 0x8B: ("long", 4), 0x8C: ("str", 1), 0x58: ("str", 4)}
_OPERANDS |= {0x55: ("str", 1), 0x54: ("str", 4), 0x43: ("bytes", 1), 0x42: ("bytes", 4)}
_OPERANDS |= {0x96: ("bytearray", 8), 0x68: ("get", 1), 0x6A: ("get", 4), 0x71: ("put", 1)}
_OPERANDS |= {0x72: ("put", 4), 0x80: ("protocol", 1), 0x95: ("frame", 8)}
_MARK, _STOP, _MEMOIZE, _GLOBAL, _STACK_GLOBAL = 0x28, 0x2E, 0x94, 0x63, 0x93
_REDUCE, _NEW, _BUILD, _TUPLE, _FROZENSET = 0x52, 0x81, 0x62, 0x74, 0x91
_APPEND, _APPENDS, _SET_ITEM, _SET_ITEMS, _ADD_ITEMS = 0x61, 0x65, 0x73, 0x75, 0x90


class Unpickler:
    def __init__(self, file: Any) -> None:
        self._file = file

    def find_class(self, module: str, name: str) -> Any:
        found = import_module("builtins" if module == "__builtin__" else module)
        for part in name.split("."):
            found = getattr(found, part)
        return found

    def _read(self, size: int) -> Any:
        data = self._file.read(size)
        if len(data) < size:
            raise UnpicklingError("pickle data was truncated")
        return data

    def _take(self, count: int | None = None) -> list[Any]:
        """So many values from the top of the stack, or else those above the last mark."""
        start = self._marks.pop() if count is None else len(self._stack) - count
        taken, self._stack[start:] = self._stack[start:], []
        return taken

    def _operand(self, kind: str, size: int) -> None:
        data = self._read(size)
        number = int.from_bytes(data, "little", signed=kind == "int")
        if kind in ("count", "int"):
            self._stack.append(number)
        elif kind == "float":
            self._stack += struct.unpack(">d", data)
        elif kind == "long":
            self._stack.append(int.from_bytes(self._read(number), "little", signed=True))
        elif kind == "str":
            self._stack.append(self._read(number).decode())
        elif kind in ("bytes", "bytearray"):
            self._stack.append((bytes if kind == "bytes" else bytearray)(self._read(number)))
        elif kind == "get":
            self._stack.append(self._memo[number])
        elif kind == "put":
            self._memo[number] = self._stack[-1]

    def _step(self, code: int) -> None:
        stack = self._stack
        if code in _OPERANDS:
            self._operand(*_OPERANDS[code])
        elif code == _MEMOIZE:
            self._memo[len(self._memo)] = stack[-1]
        elif code == _MARK:
            self._marks.append(len(stack))
        elif code in _CONSTANTS or code in _EMPTY:
            stack.append(_EMPTY[code]() if code in _EMPTY else _CONSTANTS[code])
        elif code in _TUPLES or code in (_TUPLE, _FROZENSET):
            stack.append(
                (frozenset if code == _FROZENSET else tuple)(self._take(_TUPLES.get(code)))
            )
        elif code in (_APPEND, _APPENDS, _ADD_ITEMS):
            for item in self._take(1 if code == _APPEND else None):
                (stack[-1].add if code == _ADD_ITEMS else stack[-1].append)(item)
        elif code in (_SET_ITEM, _SET_ITEMS):
            items = self._take(2 if code == _SET_ITEM else None)
            for key, value in zip(items[::2], items[1::2]):
                stack[-1][key] = value
        elif code == _GLOBAL:
            stack.append(self.find_class(*[self._file.readline().decode()[:-1] for _ in range(2)]))
        elif code == _STACK_GLOBAL:
            stack.append(self.find_class(*self._take(2)))
        elif code in (_REDUCE, _NEW):
            make, arguments = self._take(2)
            stack.append(make(*arguments) if code == _REDUCE else make.__new__(make, *arguments))
        elif code == _BUILD:
            state = stack.pop()
            getattr(copyreg, "_set_state")(stack[-1], state)
        else:
            raise UnpicklingError(f"invalid load key, {repr(bytes([code]))[1:]}.")

    def load(self) -> Any:
        self._stack: list[Any] = []
        self._marks: list[int] = []
        self._memo: dict[int, Any] = {}
        code = self._file.read(1)
        if not code:
            raise EOFError("Ran out of input")
        if isinstance(code, str):
            raise TypeError("a bytes-like object is required, not 'str'")
        while code[0] != _STOP:
            self._step(code[0])
            code = self._read(1)
        return self._stack.pop()
