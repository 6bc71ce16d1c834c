"""What `Vector2.elementwise` returns: operators that work on each part by itself."""

from typing import Any

from pygame.base import rebuild


def _pairs(vector: Any, other: Any) -> list[tuple[float, float]] | None:
    if isinstance(other, VectorElementwiseProxy):
        other = other._vector
    if isinstance(other, (int, float)):
        other = [other] * len(vector)
    if not hasattr(other, "__len__") or len(other) != len(vector):
        return None
    return list(zip(vector, other, strict=True))


def _operators(combine: Any) -> tuple[Any, Any]:
    def apply(proxy: "VectorElementwiseProxy", other: Any, order: int) -> Any:
        pairs = _pairs(proxy._vector, other)
        if pairs is None:
            return NotImplemented
        try:
            return rebuild(type(proxy._vector), tuple([combine(*pair[::order]) for pair in pairs]))
        except ZeroDivisionError:
            raise ZeroDivisionError("division by zero") from None

    return lambda proxy, other: apply(proxy, other, 1), lambda proxy, other: apply(proxy, other, -1)


def _comparison(holds: Any) -> Any:
    def compare(proxy: "VectorElementwiseProxy", other: Any) -> Any:
        pairs = _pairs(proxy._vector, other)
        if pairs is None:
            return NotImplemented
        return all(holds(a, b, proxy._vector.epsilon) for a, b in pairs)

    return compare


def _power(base: float, exponent: float) -> Any:
    if base < 0 and exponent % 1:
        raise ValueError("negative number cannot be raised to a fractional power")
    return base**exponent


class VectorElementwiseProxy:
    def __init__(self, vector: Any) -> None:
        self._vector = vector

    __add__, __radd__ = _operators(lambda a, b: a + b)
    __sub__, __rsub__ = _operators(lambda a, b: a - b)
    __mul__, __rmul__ = _operators(lambda a, b: a * b)
    __truediv__, __rtruediv__ = _operators(lambda a, b: a / b)
    __floordiv__, __rfloordiv__ = _operators(lambda a, b: a / b // 1)
    __mod__, __rmod__ = _operators(lambda a, b: a % b)
    __pow__, __rpow__ = _operators(_power)
    __eq__ = _comparison(lambda a, b, epsilon: abs(a - b) < epsilon)
    __ne__ = _comparison(lambda a, b, epsilon: not abs(a - b) < epsilon)
    __lt__ = _comparison(lambda a, b, _: a < b)
    __le__ = _comparison(lambda a, b, _: a <= b)
    __gt__ = _comparison(lambda a, b, _: a > b)
    __ge__ = _comparison(lambda a, b, _: a >= b)

    def __neg__(self) -> Any:
        return -self._vector

    def __pos__(self) -> Any:
        return +self._vector

    def __abs__(self) -> Any:
        return rebuild(type(self._vector), tuple([abs(part) for part in self._vector]))

    def __bool__(self) -> bool:
        return bool(self._vector)
