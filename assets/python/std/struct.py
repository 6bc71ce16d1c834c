"""Numbers as bytes. The native layout is that of a 64-bit little-endian computer."""

import math
from collections.abc import Iterator
from typing import Any

_SIZES = dict(zip("xcbB?shHeiIlLfqQd", [1, 1, 1, 1, 1, 1, 2, 2, 2, 4, 4, 4, 4, 4, 8, 8, 8]))
# The bits of the exponent and of the mantissa of each IEEE 754 format.
_FLOATS = {"e": (5, 10), "f": (8, 23), "d": (11, 52)}


class error(Exception):
    pass


def _float_bits(value: float, code: str) -> int:
    exponent_bits, mantissa_bits = _FLOATS[code]
    least, infinity = 3 - (1 << exponent_bits - 1), (1 << exponent_bits) - 1 << mantissa_bits
    if math.isfinite(value):
        exponent = max(math.frexp(value)[1], least) if value else least
        # The mantissa's leading one carries into the exponent's field.
        mantissa = round(math.ldexp(abs(value), mantissa_bits + 1 - exponent))
        bits = (exponent - least << mantissa_bits) + mantissa
        if bits >= infinity:
            raise OverflowError(f"float too large to pack with {code} format")
    else:
        bits = infinity | math.isnan(value) << mantissa_bits - 1
    return bits | (math.copysign(1, value) < 0) << exponent_bits + mantissa_bits


def _float_of(bits: int, code: str) -> float:
    exponent_bits, mantissa_bits = _FLOATS[code]
    head, mantissa = divmod(bits, 1 << mantissa_bits)
    is_negative, exponent = divmod(head, 1 << exponent_bits)
    if exponent == (1 << exponent_bits) - 1:
        size = math.nan if mantissa else math.inf
    else:
        power = max(exponent, 1) + 1 - (1 << exponent_bits - 1) - mantissa_bits
        size = math.ldexp(mantissa + ((exponent > 0) << mantissa_bits), power)
    return -size if is_negative else size


class Struct:
    def __init__(self, format: str) -> None:
        self.format, self.size = format, 0
        self._order: Any = "big" if format[:1] in (">", "!") else "little"
        is_native = format[:1] not in ("<", ">", "!", "=")
        # The code, the offset and the size of each value.
        self._fields: list[tuple[str, int, int]] = []
        digits = ""
        for code in "".join(format.lstrip("<>!=@").split()):
            if code.isdigit():
                digits += code
                continue
            if code not in _SIZES:
                raise error("bad char in struct format")
            size = 8 if is_native and code in "lL" else _SIZES[code]
            count, digits = int(digits or 1), ""
            start = self.size + (-self.size % size if is_native else 0)
            self.size = start + count * size
            if code == "s":
                self._fields.append((code, start, count))
            elif code != "x":
                self._fields += [(code, at, size) for at in range(start, self.size, size)]

    def _bytes(self, value: Any, code: str, size: int) -> bytes:
        if code in "cs":
            if not isinstance(value, (bytes, bytearray)):
                raise error(f"argument for '{code}' must be a bytes object")
            return bytes(value[:size]) + bytes(max(size - len(value), 0))
        if code == "?":
            return bytes([bool(value)])
        if code in _FLOATS:
            if not isinstance(value, (int, float)):
                raise error("required argument is not a float")
            return _float_bits(value, code).to_bytes(size, self._order)
        if not isinstance(value, int):
            raise error("required argument is not an integer")
        least = -(1 << size * 8 - 1) if code.islower() else 0
        most = least + (1 << size * 8) - 1
        if not least <= value <= most:
            raise error(f"'{code}' format requires {least} <= number <= {most}")
        return value.to_bytes(size, self._order, signed=least < 0)

    def _value(self, data: bytes, code: str) -> Any:
        if code in "cs":
            return data
        number = int.from_bytes(data, self._order, signed=code in "bhilq")
        return _float_of(number, code) if code in _FLOATS else number > 0 if code == "?" else number

    def pack(self, *values: Any) -> bytes:
        if len(values) != len(self._fields):
            raise error(f"pack expected {len(self._fields)} items for packing (got {len(values)})")
        parts, end = [], 0
        for value, (code, at, size) in zip(values, self._fields):
            parts.append(bytes(at - end) + self._bytes(value, code, size))
            end = at + size
        return b"".join(parts) + bytes(self.size - end)

    def unpack(self, buffer: bytes, /) -> tuple[Any, ...]:
        if len(buffer) != self.size:
            raise error(f"unpack requires a buffer of {self.size} bytes")
        data = bytes(buffer)
        return tuple([self._value(data[at : at + size], code) for code, at, size in self._fields])

    def unpack_from(self, buffer: bytes, offset: int = 0) -> tuple[Any, ...]:
        return self.unpack(buffer[offset : offset + self.size])

    def iter_unpack(self, buffer: bytes, /) -> Iterator[tuple[Any, ...]]:
        return (self.unpack_from(buffer, at) for at in range(0, len(buffer), self.size))


_recent = Struct("")


def _struct(format: str) -> Struct:
    """A loop nearly always uses one format."""
    global _recent
    if format != _recent.format:
        _recent = Struct(format)
    return _recent


def calcsize(format: str, /) -> int:
    return _struct(format).size


def pack(format: str, /, *values: Any) -> bytes:
    return _struct(format).pack(*values)


def unpack(format: str, buffer: bytes, /) -> tuple[Any, ...]:
    return _struct(format).unpack(buffer)


def unpack_from(format: str, /, buffer: bytes, offset: int = 0) -> tuple[Any, ...]:
    return _struct(format).unpack_from(buffer, offset)


def iter_unpack(format: str, buffer: bytes, /) -> Iterator[tuple[Any, ...]]:
    return _struct(format).iter_unpack(buffer)
