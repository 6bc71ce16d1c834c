"""NumPy's functions of single numbers. Arrays do not run.

Pygame Zero installs NumPy, so students have it, and some use it in place of `math`.
"""

import builtins
import math
from typing import TYPE_CHECKING, Any

from _machine import unsupported

if TYPE_CHECKING:
    from collections.abc import Callable

pi = math.pi
e = math.e
inf = math.inf
nan = math.nan


def _of_numbers(function: "Callable[..., Any]") -> "Callable[..., Any]":
    """Outside its domain, a function gives `nan` and raises nothing."""

    def call(*numbers: Any) -> Any:
        for number in numbers:
            if not isinstance(number, (int, float)):
                unsupported("numpy.ndarray")
        try:
            return function(*numbers)
        except ValueError:
            return nan
        except OverflowError:
            return inf

    return call


def _logarithm(function: "Callable[[float], float]") -> "Callable[..., Any]":
    return _of_numbers(lambda x: function(x) if x else -inf)


def _rounding(function: "Callable[..., float]") -> "Callable[..., Any]":
    """An integer stays one, and a float stays a float."""
    return _of_numbers(lambda x, *rest: type(x)(function(x, *rest)) if math.isfinite(x) else x)


sin = _of_numbers(math.sin)
cos = _of_numbers(math.cos)
tan = _of_numbers(math.tan)
tanh = _of_numbers(math.tanh)
arcsin = asin = _of_numbers(math.asin)
arccos = acos = _of_numbers(math.acos)
arctan = atan = _of_numbers(math.atan)
arctan2 = atan2 = _of_numbers(math.atan2)
deg2rad = radians = _of_numbers(math.radians)
rad2deg = degrees = _of_numbers(math.degrees)
hypot = _of_numbers(math.hypot)
sqrt = _of_numbers(math.sqrt)
exp = _of_numbers(math.exp)
log = _logarithm(math.log)
log2 = _logarithm(math.log2)
log10 = _logarithm(math.log10)
floor = _rounding(math.floor)
ceil = _rounding(math.ceil)
trunc = _rounding(math.trunc)
around = round = _rounding(builtins.round)
absolute = abs = _of_numbers(builtins.abs)
fabs = _of_numbers(math.fabs)
square = _of_numbers(lambda x: x * x)
sign = _of_numbers(lambda x: x if x != x else x * 0 + (x > 0) - (x < 0))
minimum = _of_numbers(min)
maximum = _of_numbers(max)
clip = _of_numbers(lambda x, low, high: min(max(x, low), high))
isnan = _of_numbers(math.isnan)

# After `from numpy import *`, the machine takes a name that is not defined for one that we lack.
__missing_star__ = "numpy"
_IMPORTED = ("Any", "TYPE_CHECKING", "builtins", "math", "unsupported")
__all__ = [name for name in list(globals()) if name[0] != "_" and name not in _IMPORTED]
__all__.append("__missing_star__")


def __getattr__(name: str) -> Any:
    if name.startswith("__"):
        raise AttributeError(f"module 'numpy' has no attribute '{name}'")
    unsupported("numpy." + name)
