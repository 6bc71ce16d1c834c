"""Other ways to write a colour.

Each `to_` takes red, green, blue and opacity from 0 to 1. Each `from_` gives them from 0 to 255,
without the opacity if that space leaves it as it is.
"""

from typing import Any

from _geometry import Color

Numbers = tuple[float, ...]


def _checked(given: Any, space: str, ranges: list[Any], usual: float = 0) -> Any:
    """A fourth number may be left out, and is then `usual`."""
    numbers = list(given) if hasattr(given, "__len__") else []
    if len(numbers) == 3 < len(ranges):
        numbers.append(usual)
    if len(numbers) != len(ranges) or not all(
        isinstance(number, (int, float)) and low <= number <= high
        for number, (low, high) in zip(numbers, ranges, strict=True)
    ):
        raise ValueError(f"invalid {space} value")
    return numbers


def _levels(*shares: float) -> list[int]:
    return [int(share * 255) % 256 for share in shares]


def _hue(r: float, g: float, b: float) -> float:
    top, spread = max(r, g, b), max(r, g, b) - min(r, g, b)
    if not spread:
        return 0.0
    base, lean = (0, g - b) if top == r else (120, b - r) if top == g else (240, r - g)
    return (60 * (lean / spread) + base) % 360


def to_hsva(r: float, g: float, b: float, a: float) -> Numbers:
    top, bottom = max(r, g, b), min(r, g, b)
    return _hue(r, g, b), top and min(100 * (top - bottom) / top, 100.0), 100 * top, a * 100


def from_hsva(given: Any) -> list[int]:
    hue, *percentages = _checked(given, "HSVA", [(0, 360)] + [(0, 100)] * 3)
    saturation, top, opacity = [percentage / 100 for percentage in percentages]
    sixth, within = divmod(hue / 60, 1)
    # Round the circle, each part rises, stays at the top, falls, and stays at the bottom.
    lacks = (0, within, 1, 1, 1 - within, 0)
    parts = [top * (1 - saturation * lacks[(int(sixth) - start) % 6]) for start in (0, 2, 4)]
    return _levels(*parts, opacity)


def to_hsla(r: float, g: float, b: float, a: float) -> Numbers:
    top, bottom = max(r, g, b), min(r, g, b)
    lightness = 50 * (top + bottom)
    room = top + bottom if lightness <= 50 else 2 - top - bottom
    return _hue(r, g, b), (top - bottom) and (top - bottom) / room * 100, lightness, a * 100


def from_hsla(given: Any) -> list[int]:
    hue, *percentages = _checked(given, "HSLA", [(0, 360)] + [(0, 100)] * 3)
    saturation, light, opacity = [percentage / 100 for percentage in percentages]
    top = light * (1 + saturation) if light < 0.5 else light + saturation - light * saturation
    bottom = 2 * light - top

    def part(turn: float) -> Any:
        turn = turn if turn == 1 else turn % 1
        if 1 / 6 <= turn < 1 / 2:
            return top
        return bottom + (top - bottom) * 6 * (turn if turn < 1 / 6 else max(2 / 3 - turn, 0))

    return _levels(*[part(hue / 360 + shift) for shift in (1 / 3, 0, -1 / 3)], opacity)


def to_cmy(r: float, g: float, b: float, a: float) -> Numbers:
    return 1 - r, 1 - g, 1 - b


def from_cmy(given: Any) -> list[int]:
    return _levels(*[1 - ink for ink in _checked(given, "CMY", [(0, 1)] * 3)])


def to_i1i2i3(r: float, g: float, b: float, a: float) -> Numbers:
    return (r + g + b) / 3, (r - b) / 2, (2 * g - r - b) / 4


def from_i1i2i3(given: Any) -> list[int]:
    mean, redness, greenness = _checked(given, "I1I2I3", [(0, 1), (-0.5, 0.5), (-0.5, 0.5)])
    blue = mean - redness - 2 * greenness / 3
    red = blue + 2 * redness
    return _levels(red, 3 * mean - red - blue, blue)


def to_normalized(*shares: float) -> Numbers:
    return shares


def from_normalized(given: Any) -> list[int]:
    return [int(share * 255 + 0.5) for share in _checked(given, "normalized", [(0, 1)] * 4, 1)]


def to_hex(*shares: float) -> str:
    return "#" + "".join([f"{round(share * 255):02x}" for share in shares])


def from_hex(given: Any) -> list[int]:
    if not isinstance(given, str):
        raise TypeError("hex color must be a string")
    try:
        return list(Color(given if given.startswith(("#", "0x")) else ""))
    except ValueError:
        raise ValueError("invalid hex string") from None
