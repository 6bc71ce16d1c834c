"""Distributions that draw until a number is accepted, by the methods that CPython uses."""

from collections.abc import Callable
from math import acos, cos, e, exp, log, pi, pow, sqrt, tau


def von_mises(draw: Callable[[], float], mean: float, kappa: float) -> float:
    """Best and Fisher's method."""
    if kappa <= 1e-6:
        return tau * draw()
    half = 0.5 / kappa
    r = half + sqrt(1.0 + half * half)
    while True:
        z = cos(pi * draw())
        ratio, test = z / (r + z), draw()
        if test < 1.0 - ratio * ratio or test <= (1.0 - ratio) * exp(ratio):
            turn = acos((1.0 / r + z) / (1.0 + 1.0 / r * z))
            return (mean + turn if draw() > 0.5 else mean - turn) % tau


def gamma(draw: Callable[[], float], shape: float) -> float:
    """Cheng's method above a shape of 1, and Ahrens and Dieter's below it."""
    if shape == 1:
        return -log(1.0 - draw())
    while shape < 1:
        bound = (e + shape) / e
        point = bound * draw()
        x = pow(point, 1.0 / shape) if point <= 1 else -log((bound - point) / shape)
        if draw() <= (exp(-x) if point <= 1 else pow(x, shape - 1.0)):
            return x
    root = sqrt(2.0 * shape - 1.0)
    while True:
        point = draw()
        if 1e-7 < point < 0.9999999:
            z = point * point * (1.0 - draw())
            logit = log(point / (1.0 - point)) / root
            x = shape * exp(logit)
            if shape - log(4.0) + (shape + root) * logit - x >= log(z):
                return x
