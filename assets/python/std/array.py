"""Lists of numbers that turn into bytes, as for a beep. Only then is their range checked."""

import struct
from collections.abc import Iterable
from typing import Any


class array(list[Any]):
    def __init__(self, typecode: str, initializer: Iterable[Any] = (), /) -> None:
        if typecode not in tuple("bBhHiIlLqQfd"):
            raise ValueError("bad typecode (must be b, B, u, h, H, i, I, l, L, q, Q, f or d)")
        self.typecode, self.itemsize = typecode, struct.calcsize(typecode)
        if isinstance(initializer, (bytes, bytearray)):
            self.frombytes(bytes(initializer))
        else:
            self.extend(map(float, initializer) if typecode in "fd" else initializer)

    def frombytes(self, buffer: bytes, /) -> None:
        self.extend(struct.unpack(f"{len(buffer) // self.itemsize}{self.typecode}", buffer))

    def tobytes(self) -> bytes:
        if self.typecode in "fd":
            return struct.pack(f"{len(self)}{self.typecode}", *self)
        size, is_signed = self.itemsize, self.typecode.islower()
        return b"".join([item.to_bytes(size, "little", signed=is_signed) for item in self])

    __bytes__ = tobytes

    def fromlist(self, items: list[Any], /) -> None:
        self.extend(items)

    def tolist(self) -> list[Any]:
        return list(self)

    def __mul__(self, times: Any) -> "array":
        return array(self.typecode, list(self) * times)

    def __add__(self, other: Any) -> Any:
        return array(self.typecode, [*self, *other])

    def __reduce__(self) -> tuple[Any, ...]:
        return array, (self.typecode, list(self))

    def __repr__(self) -> str:
        return f"array({self.typecode!r}{f', {list(self)}' if self else ''})"
