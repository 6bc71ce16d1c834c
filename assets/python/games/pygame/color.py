"""Colours. Reading one and its parts is native, and this is the rest."""

from typing import Any

from _geometry import Color as Color
from pygame.base import add_methods, real, reduce


def _made(model: Color, parts: Any) -> Color:
    color = type(model).__new__(type(model))
    color.r, color.g, color.b, color.a = parts
    return color


def _parts(color: Color) -> tuple[int, int, int, int]:
    return color.r, color.g, color.b, color.a


def _nearest(level: float) -> int:
    return int(level + 0.5)


def _operator(combine: Any) -> Any:
    def method(self: Color, other: object) -> Any:
        if not isinstance(other, Color):
            return NotImplemented
        levels = map(combine, _parts(self), _parts(other))
        return _made(self, [min(max(level, 0), 255) for level in levels])

    return method


def _spaces() -> Any:
    from pygame import _color_spaces

    return _color_spaces


def _space(name: str) -> tuple[property, Any]:
    """The attribute for a colour space, and the class method that starts from it."""

    def read(color: Color) -> Any:
        return getattr(_spaces(), "to_" + name)(*[part / 255 for part in _parts(color)])

    def write(color: Color, given: Any) -> None:
        Color.update(color, *getattr(_spaces(), "from_" + name)(given))

    def make(kind: type, *given: Any) -> Color:
        color = Color(0, 0, 0)
        write(color, given[0] if len(given) == 1 else given)
        return color

    return property(read, write), classmethod(make)


def _is_swizzle(name: str) -> bool:
    return len(name) > 1 and not name.strip("rgba")


class _Methods:
    hsva, from_hsva = _space("hsva")
    hsla, from_hsla = _space("hsla")
    cmy, from_cmy = _space("cmy")
    i1i2i3, from_i1i2i3 = _space("i1i2i3")
    normalized, from_normalized = _space("normalized")
    hex, from_hex = _space("hex")

    __add__ = _operator(lambda a, b: a + b)
    __sub__ = _operator(lambda a, b: a - b)
    __mul__ = _operator(lambda a, b: a * b)
    __floordiv__ = _operator(lambda a, b: b and a // b)
    __mod__ = _operator(lambda a, b: b and a % b)
    __reduce__ = reduce
    __copy__ = Color.copy

    def update(self: Any, *color: Any) -> None:
        if len(color) not in (1, 3, 4):
            raise TypeError("update can take only 1, 3 or 4 arguments")
        parts = _parts(Color(color[0])) if len(color) == 1 else color
        for name, part in zip("rgba", parts, strict=False):
            setattr(self, name, part)

    def normalize(self: Any) -> Any:
        return self.normalized

    def lerp(self: Any, color: Any, amount: float) -> Color:
        pairs = zip(_parts(self), _parts(Color(color)), strict=True)
        if not -1e-6 <= real(amount) <= 1 + 1e-6:
            raise ValueError("Argument 2 must be in range [0, 1]")
        return _made(self, [_nearest(a * (1 - amount) + b * amount) for a, b in pairs])

    def correct_gamma(self: Any, gamma: float, /) -> Color:
        levels = [1 if real(gamma) <= 0 else part**gamma for part in self.normalized]
        return _made(self, [_nearest(level * 255) for level in levels])

    def grayscale(self: Any) -> Color:
        grey = int(0.299 * self.r + 0.587 * self.g + 0.114 * self.b)
        return _made(self, (grey, grey, grey, self.a))

    def premul_alpha(self: Any) -> Color:
        return _made(self, [(part + 1) * self.a >> 8 for part in _parts(self)[:3]] + [self.a])

    def __invert__(self: Any) -> Color:
        return _made(self, [255 - part for part in _parts(self)])

    def __int__(self: Any) -> int:
        return int.from_bytes(bytes(_parts(self)), "big")

    __index__ = __int__

    def __float__(self) -> float:
        return float(int(self))

    def __contains__(self: Any, level: object) -> bool:
        if not isinstance(level, int):
            raise TypeError("'in <pygame.Color>' requires integer object")
        return level in tuple(self)

    def __getattr__(self: Any, name: str) -> Any:
        if not _is_swizzle(name):
            raise AttributeError(f"'pygame.color.Color' object has no attribute '{name}'")
        parts = tuple([getattr(self, letter) for letter in name])
        return Color(parts) if len(parts) == 4 else parts

    def __setattr__(self, name: str, given: Any) -> None:
        if not _is_swizzle(name):
            object.__setattr__(self, name, given)
        elif len(set(name)) < len(name):
            raise AttributeError("Attribute assignment conflicts with swizzling")
        elif not hasattr(given, "__len__") or len(given) != len(name):
            raise TypeError("A sequence of the corresponding elements is expected")
        else:
            for letter, part in zip(name, tuple(given), strict=True):
                setattr(self, letter, part)

    def __repr__(self: Any) -> str:
        return f"Color{_parts(self)}"


add_methods(Color, _Methods)


def __getattr__(name: str) -> Any:
    if name == "THECOLORS":
        from pygame.colordict import THECOLORS

        return THECOLORS
    raise AttributeError(f"module 'pygame.color' has no attribute '{name}'")
