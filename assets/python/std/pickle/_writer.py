"""Writes protocol 4, whichever is asked for. `_reader` names the codes."""

import copyreg
import struct
from typing import Any

from ._errors import PicklingError


def _sized(code: bytes, data: bytes) -> bytes:
    return code + len(data).to_bytes(4, "little") + data


class Pickler:
    def __init__(self, file: Any, protocol: int | None = None) -> None:
        self._file = file

    def dump(self, obj: Any) -> None:
        self._parts = [b"\x80\x04"]
        # The number of each object that is written, and the object, to keep its id from reuse.
        self._memo: dict[int, tuple[int, Any]] = {}
        self._add(obj)
        self._file.write(b"".join(self._parts) + b".")

    def _remember(self, code: bytes, value: Any) -> None:
        self._parts.append(code + b"\x94")
        self._memo[id(value)] = len(self._memo), value

    def _add_all(self, values: Any, code: bytes) -> None:
        self._parts.append(b"(")
        for value in values:
            self._add(value)
        self._parts.append(code)

    def _add(self, value: Any) -> None:
        kind, parts = type(value), self._parts
        if value is None or kind is bool:
            parts.append(b"N" if value is None else b"\x88" if value else b"\x89")
        elif kind is int and 0 <= value < 256:
            parts.append(b"K" + bytes([value]))
        elif kind is int:
            size = value.bit_length() // 8 + 1
            parts.append(_sized(b"\x8b", value.to_bytes(size, "little", signed=True)))
        elif kind is float:
            parts.append(b"G" + struct.pack(">d", value))
        elif kind in (str, bytes):
            parts.append(_sized(b"X", value.encode()) if kind is str else _sized(b"B", value))
        elif id(value) in self._memo:
            parts.append(b"j" + self._memo[id(value)][0].to_bytes(4, "little"))
        elif kind is tuple:
            self._add_all(value, b"t")
        elif kind in (list, dict):
            self._remember(b"]" if kind is list else b"}", value)
            self._fill(value if kind is list else None, value.items() if kind is dict else None)
        elif isinstance(value, type) or kind is type(_sized):
            if "<" in value.__qualname__:
                raise PicklingError(f"Can't pickle {value!r}: it cannot be found by its name")
            self._add(value.__module__)
            self._add(value.__qualname__)
            parts.append(b"\x93")
        else:
            self._add_object(value)

    def _fill(self, items: Any, pairs: Any) -> None:
        if items is not None:
            self._add_all(items, b"e")
        if pairs is not None:
            self._add_all([part for pair in pairs for part in pair], b"u")

    def _add_object(self, value: Any) -> None:
        make, arguments, state, items, pairs = getattr(copyreg, "_reduce")(value)
        is_new = make.__name__ == "__newobj__"
        self._add(arguments[0] if is_new else make)
        self._add(arguments[is_new:])
        self._remember(b"\x81" if is_new else b"R", value)
        self._fill(items, pairs)
        if state is not None:
            self._add(state)
            self._parts.append(b"b")
