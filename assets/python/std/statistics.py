"""Averages and spreads. Sums are exact, and rounded once at the end."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import Any, NamedTuple

__all__ = """StatisticsError correlation covariance fmean geometric_mean harmonic_mean
linear_regression mean median median_high median_low mode multimode pstdev pvariance quantiles stdev
variance""".split()


class StatisticsError(ValueError):
    pass


def _at_least(count: int, data: Iterable[Any], name: str) -> list[Any]:
    values = list(data)
    if len(values) < count:
        amount = "one data point" if count == 1 else "two data points"
        raise StatisticsError(f"{name} requires at least {amount}")
    return values


def _whole(values: list[Any]) -> tuple[list[int], int]:
    """The numerators over one denominator."""
    for value in values:
        if not hasattr(value, "as_integer_ratio"):
            kind = type(value).__name__
            raise TypeError(f"can't convert type '{kind}' to numerator/denominator")
    ratios = [value.as_integer_ratio() for value in values]
    scale = math.lcm(*{bottom for _, bottom in ratios})
    return [top * (scale // bottom) for top, bottom in ratios], scale


def _like(values: list[Any], exact: Fraction) -> Any:
    kinds = set(map(type, values))
    if Fraction in kinds and float not in kinds:
        return exact
    return exact.numerator if exact.denominator == 1 and float not in kinds else float(exact)


def mean(data: Iterable[Any]) -> Any:
    values = _at_least(1, data, "mean")
    if any(isinstance(value, float) and not math.isfinite(value) for value in values):
        return sum(values)
    tops, scale = _whole(values)
    return _like(values, Fraction(sum(tops), scale * len(tops)))


def fmean(data: Iterable[float], weights: Sequence[float] | None = None) -> float:
    values = _at_least(1, data, "fmean")
    if weights is None:
        return math.fsum(values) / len(values)
    if len(weights) != len(values):
        raise StatisticsError("data and weights must be the same length")
    return math.fsum([a * b for a, b in zip(values, weights)]) / math.fsum(weights)


def geometric_mean(data: Iterable[float]) -> float:
    values = list(data)
    if not values or min(values) <= 0:
        raise StatisticsError(
            "geometric mean requires a non-empty dataset containing positive numbers"
        )
    return math.exp(fmean(map(math.log, values)))


def harmonic_mean(data: Iterable[Any]) -> Any:
    values = _at_least(1, data, "harmonic_mean")
    if min(values) < 0:
        raise StatisticsError("harmonic mean does not support negative values")
    if len(values) == 1 or 0 in values:
        return values[0] if len(values) == 1 else 0
    inverses = [1 / value for value in values]
    tops, scale = _whole(inverses)
    return _like(inverses, Fraction(scale * len(tops), sum(tops)))


def _middle(data: Iterable[Any]) -> list[Any]:
    values = sorted(data)
    if not values:
        raise StatisticsError("no median for empty data")
    return values[(len(values) - 1) // 2 : len(values) // 2 + 1]


def median(data: Iterable[Any]) -> Any:
    middle = _middle(data)
    return middle[0] if len(middle) == 1 else (middle[0] + middle[1]) / 2


def median_low(data: Iterable[Any]) -> Any:
    return _middle(data)[0]


def median_high(data: Iterable[Any]) -> Any:
    return _middle(data)[-1]


def multimode(data: Iterable[Any]) -> list[Any]:
    counts = Counter(iter(data))
    most = max(counts.values(), default=0)
    return [value for value, count in counts.items() if count == most]


def mode(data: Iterable[Any]) -> Any:
    if modes := multimode(data):
        return modes[0]
    raise StatisticsError("no mode for empty data")


def quantiles(data: Iterable[Any], *, n: int = 4, method: str = "exclusive") -> list[Any]:
    values = sorted(data)
    if len(values) < 2:
        raise StatisticsError("must have at least two data points")
    if method not in ("exclusive", "inclusive"):
        raise ValueError(f"Unknown method: {method!r}")
    cuts = []
    for part in range(1, n):
        # The cut's place in the list, in n-ths of a place.
        place = part * (len(values) - 1) if method == "inclusive" else part * (len(values) + 1) - n
        below = min(max(place // n, 0), len(values) - 2)
        beyond = place - below * n
        cuts.append((values[below] * (n - beyond) + values[below + 1] * beyond) / n)
    return cuts


def _spread(values: list[Any], centre: Any, lost: int) -> Fraction:
    """The sum of squared deviations, over the count less `lost`."""
    if centre is not None:
        tops, scale = _whole([(value - centre) * (value - centre) for value in values])
        return Fraction(sum(tops), scale * (len(tops) - lost))
    tops, scale = _whole(values)
    count, squares = len(tops), sum([top * top for top in tops])
    return Fraction(count * squares - sum(tops) ** 2, scale * scale * count * (count - lost))


def _root(square: Fraction) -> float:
    """The last bit says that the root is inexact, so that the division rounds it rightly."""
    top, bottom = square.as_integer_ratio()
    shift = 64 + bottom.bit_length()
    root = math.isqrt((top << 2 * shift) // bottom)
    return (root | (root * root * bottom != top << 2 * shift)) / (1 << shift)


def variance(data: Iterable[Any], xbar: Any = None) -> Any:
    values = _at_least(2, data, "variance")
    return _like(values, _spread(values, xbar, 1))


def pvariance(data: Iterable[Any], mu: Any = None) -> Any:
    values = _at_least(1, data, "pvariance")
    return _like(values, _spread(values, mu, 0))


def stdev(data: Iterable[Any], xbar: Any = None) -> float:
    return _root(_spread(_at_least(2, data, "stdev"), xbar, 1))


def pstdev(data: Iterable[Any], mu: Any = None) -> float:
    return _root(_spread(_at_least(1, data, "pstdev"), mu, 0))


def _products(x: Sequence[float], y: Sequence[float], name: str) -> float:
    if len(x) != len(y):
        raise StatisticsError(f"{name} requires that both inputs have same number of data points")
    across, down = fmean(_at_least(2, x, name)), fmean(y)
    return math.fsum([(a - across) * (b - down) for a, b in zip(x, y)])


def covariance(x: Sequence[float], y: Sequence[float], /) -> float:
    return _products(x, y, "covariance") / (len(x) - 1)


def correlation(x: Sequence[float], y: Sequence[float], /) -> float:
    xy, xx, yy = [_products(a, b, "correlation") for a, b in ((x, y), (x, x), (y, y))]
    if xx * yy == 0:
        raise StatisticsError("at least one of the inputs is constant")
    return xy / math.sqrt(xx * yy)


class LinearRegression(NamedTuple):
    slope: float
    intercept: float


def linear_regression(x: Sequence[float], y: Sequence[float], /) -> LinearRegression:
    xy, xx = _products(x, y, "linear regression"), _products(x, x, "linear regression")
    if xx == 0:
        raise StatisticsError("x is constant")
    return LinearRegression(xy / xx, fmean(y) - xy / xx * fmean(x))
