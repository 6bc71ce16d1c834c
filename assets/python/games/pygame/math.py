"""Vectors, and ways to go between two numbers."""

from typing import Any

from _geometry import Vector2 as Vector2
from _geometry import Vector3 as Vector3
from pygame import _vectors
from pygame.base import real as _real

_vectors.complete_classes()


def clamp(value: float, low: float, high: float, /) -> float:
    if not all(isinstance(number, (int, float)) for number in (value, low, high)):
        raise TypeError("clamp requires 3 numeric arguments")
    return low if value < low else high if value > high else value


def lerp(a: float, b: float, value: float, do_clamp: bool = True, /) -> float:
    share = min(max(_real(value), 0), 1) if do_clamp else _real(value)
    return _real(a) * (1 - share) + _real(b) * share


def smoothstep(a: float, b: float, value: float, /) -> float:
    return lerp(a, b, _vectors.eased(value))


def invlerp(a: float, b: float, value: float, /) -> float:
    if _real(a) == _real(b):
        raise ValueError("the result of b - a needs to be different from zero")
    return (_real(value) - a) / (b - a)


def remap(i_min: float, i_max: float, o_min: float, o_max: float, value: float, /) -> float:
    if i_min == i_max:
        raise ValueError("the result of i_max - i_min needs to be different from zero")
    return lerp(o_min, o_max, invlerp(i_min, i_max, value), False)


def enable_swizzling() -> None:
    """As in pygame-ce, swizzling is always on."""


disable_swizzling = enable_swizzling


def __getattr__(name: str) -> Any:
    if name == "VectorElementwiseProxy":
        return type(Vector2().elementwise())
    raise AttributeError(f"module 'pygame.math' has no attribute '{name}'")
