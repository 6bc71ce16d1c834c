"""The kinds of number, for `isinstance`."""

from abc import ABC
from fractions import Fraction


class Number(ABC):
    pass


class Complex(Number):
    pass


class Real(Complex):
    pass


class Rational(Real):
    pass


class Integral(Rational):
    pass


Real.register(float)
Rational.register(Fraction)
Integral.register(int)
