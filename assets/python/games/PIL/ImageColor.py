"""Colours by name or by digits."""

from __future__ import annotations

from typing import Any

from pygame import Color

_WEB = {"green": "#008000", "gray": "#808080", "grey": "#808080", "maroon": "#800000"}
_WEB |= {"purple": "#800080", "rebeccapurple": "#663399"}


def getrgb(color: str) -> tuple[int, ...]:
    name = color.lower()
    name = _WEB.get(name, name)
    try:
        if name.startswith(("rgb(", "rgba(")):
            return tuple([int(part) for part in name.partition("(")[2].rstrip(")").split(",")])
        if name.startswith("#") and len(name) in (4, 5):
            name = "#" + "".join([digit * 2 for digit in name[1:]])
        return tuple(Color(name))[: 4 if name.startswith("#") and len(name) == 9 else 3]
    except ValueError:
        raise ValueError(f"unknown color specifier: {color!r}") from None


def getcolor(color: str, mode: str) -> Any:
    return _for_mode(_rgba(color, "RGBA"), mode)


def _gray(red: int, green: int, blue: int) -> int:
    return (red * 19595 + green * 38470 + blue * 7471 + 0x8000) >> 16


def _rgba(color: Any, mode: str) -> tuple[int, int, int, int]:
    """A colour as an image of this mode stores it."""
    parts = getrgb(color) if isinstance(color, str) else color
    if isinstance(parts, int) and mode.startswith("RGB"):
        parts = [parts >> shift & 255 for shift in (0, 8, 16, 24)]
    elif isinstance(parts, int):
        parts = [255 * bool(parts) if mode == "1" else parts] * 3
    elif len(parts) < 3:
        parts = [parts[0]] * 3 + list(parts[1:])
    red, green, blue, alpha = [min(max(part, 0), 255) for part in (*parts, 255)[:4]]
    if mode in ("L", "LA", "1"):
        red = green = blue = _gray(red, green, blue)
    return red, green, blue, alpha if mode in ("RGBA", "LA", "P") else 255


def _for_mode(rgba: Any, mode: str) -> Any:
    red, green, blue, alpha = rgba
    if mode in ("L", "LA", "1"):
        return (_gray(red, green, blue), alpha) if mode == "LA" else _gray(red, green, blue)
    return (red, green, blue) if mode == "RGB" else (red, green, blue, alpha)
