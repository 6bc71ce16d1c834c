"""Exact fractions."""

import operator
from collections.abc import Callable
from math import gcd, isfinite
from typing import Any

__all__ = ["Fraction"]


def _parse(text: str) -> tuple[int, int]:
    top, slash, bottom = text.strip().partition("/")
    try:
        if slash and bottom[:1].isdigit() and top[-1:].isdigit():
            return int(top), int(bottom)
        float(text)
        number, _, exponent = top.lower().partition("e")
        whole, _, decimals = number.partition(".")
        power = int(exponent or 0) - len(decimals.replace("_", ""))
        return int(whole + decimals) * 10 ** max(power, 0), 10 ** max(-power, 0)
    except ValueError:
        raise ValueError(f"Invalid literal for Fraction: {text!r}") from None


def _arithmetic(exact: Callable[[int, int, int, int], Any], inexact: Any) -> tuple[Any, Any]:
    """The method and its reflection, from a rule for a/b and c/d."""

    def apply(left: Any, right: Any) -> Any:
        if isinstance(left, float) or isinstance(right, float):
            return inexact(float(left), float(right))
        if isinstance(left, (int, Fraction)) and isinstance(right, (int, Fraction)):
            return exact(*left.as_integer_ratio(), *right.as_integer_ratio())
        return NotImplemented

    return apply, lambda right, left: apply(left, right)


def _comparison(test: Any) -> Any:
    def compare(self: Any, other: Any) -> Any:
        if not isinstance(other, (int, float, Fraction)):
            return NotImplemented
        if isinstance(other, float) and not isfinite(other):
            return test(0.0, other)
        top, bottom = other.as_integer_ratio()
        return test(self.numerator * bottom, top * self.denominator)

    return compare


def _power(a: int, b: int, c: int, d: int) -> Any:
    if d != 1:
        return (a / b) ** (c / d)
    return Fraction(a**c, b**c) if c >= 0 else Fraction(b**-c, a**-c)


class Fraction:
    def __init__(self, numerator: Any = 0, denominator: Any = None) -> None:
        if denominator is not None:
            if not all(isinstance(part, (int, Fraction)) for part in (numerator, denominator)):
                raise TypeError("both arguments should be Rational instances")
            (a, b), (c, d) = numerator.as_integer_ratio(), denominator.as_integer_ratio()
            top, bottom = a * d, b * c
        elif isinstance(numerator, str):
            top, bottom = _parse(numerator)
        elif isinstance(numerator, (int, float, Fraction)):
            top, bottom = numerator.as_integer_ratio()
        else:
            raise TypeError("argument should be a string or a Rational instance")
        if bottom == 0:
            raise ZeroDivisionError(f"Fraction({top}, 0)")
        common = gcd(top, bottom) * (1 if bottom > 0 else -1)
        self.numerator: int = top // common
        self.denominator: int = bottom // common

    @classmethod
    def from_float(cls, f: float) -> "Fraction":
        return cls(f)

    def as_integer_ratio(self) -> tuple[int, int]:
        return self.numerator, self.denominator

    def limit_denominator(self, max_denominator: int = 1_000_000) -> Any:
        """The nearer of the last convergent of the continued fraction, and the best beyond it."""
        if max_denominator < 1:
            raise ValueError("max_denominator should be at least 1")
        if self.denominator <= max_denominator:
            return self
        top, bottom = self.as_integer_ratio()
        older, newer = (0, 1), (1, 0)
        while older[1] + top // bottom * newer[1] <= max_denominator:
            term = top // bottom
            older, newer = newer, (older[0] + term * newer[0], older[1] + term * newer[1])
            top, bottom = bottom, top % bottom
        term = (max_denominator - older[1]) // newer[1]
        beyond = Fraction(older[0] + term * newer[0], older[1] + term * newer[1])
        return min(Fraction(*newer), beyond, key=lambda near: abs(near - self))

    __add__, __radd__ = _arithmetic(lambda a, b, c, d: Fraction(a * d + c * b, b * d), operator.add)
    __sub__, __rsub__ = _arithmetic(lambda a, b, c, d: Fraction(a * d - c * b, b * d), operator.sub)
    __mul__, __rmul__ = _arithmetic(lambda a, b, c, d: Fraction(a * c, b * d), operator.mul)
    __truediv__, __rtruediv__ = _arithmetic(
        lambda a, b, c, d: Fraction(a * d, b * c), operator.truediv
    )
    __floordiv__, __rfloordiv__ = _arithmetic(
        lambda a, b, c, d: a * d // (b * c), operator.floordiv
    )
    __mod__, __rmod__ = _arithmetic(
        lambda a, b, c, d: Fraction(a * d % (b * c), b * d), operator.mod
    )
    __pow__ = _arithmetic(_power, operator.pow)[0]
    __eq__ = _comparison(operator.eq)
    __lt__, __le__ = _comparison(operator.lt), _comparison(operator.le)
    __gt__, __ge__ = _comparison(operator.gt), _comparison(operator.ge)

    def __rpow__(self, base: Any) -> Any:
        if self.denominator > 1:
            return base ** float(self)
        return (base if self.numerator >= 0 else base + Fraction()) ** self.numerator

    def __divmod__(self, other: Any) -> tuple[Any, Any]:
        return self // other, self % other

    def __neg__(self) -> "Fraction":
        return Fraction(-self.numerator, self.denominator)

    def __pos__(self) -> "Fraction":
        return self

    def __abs__(self) -> "Fraction":
        return Fraction(abs(self.numerator), self.denominator)

    def __floor__(self) -> int:
        return self.numerator // self.denominator

    def __ceil__(self) -> int:
        return -(-self.numerator // self.denominator)

    def __trunc__(self) -> int:
        return self.__ceil__() if self.numerator < 0 else self.__floor__()

    __int__ = __trunc__

    def __round__(self, ndigits: int | None = None) -> Any:
        if ndigits is not None:
            scale = Fraction(10) ** ndigits
            return round(self * scale) / scale
        whole, rest = divmod(self.numerator * 2 + self.denominator, self.denominator * 2)
        return whole - 1 if rest == 0 and whole % 2 else whole

    def __float__(self) -> float:
        return self.numerator / self.denominator

    def __bool__(self) -> bool:
        return self.numerator != 0

    def __hash__(self) -> int:
        return hash(self.numerator if self.denominator == 1 else float(self))

    def __repr__(self) -> str:
        return f"Fraction({self.numerator}, {self.denominator})"

    def __str__(self) -> str:
        return str(self.numerator) + (f"/{self.denominator}" if self.denominator > 1 else "")
