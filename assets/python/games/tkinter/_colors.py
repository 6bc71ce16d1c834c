"""Tk's colours. Their names are X11's, as pygame's are, but for a few from the web and Windows."""

from __future__ import annotations

from pygame import Color

from ._tcl import TclError, text

Rgb = tuple[int, int, int]
BLACK = (0, 0, 0)
WHITE = (255, 255, 255)

_OWN = {
    "green": "#008000",
    "gray": "#808080",
    "grey": "#808080",
    "maroon": "#800000",
    "purple": "#800080",
    "systembuttonface": "#d9d9d9",
    "systembuttonhighlight": "#ffffff",
    "systembuttonshadow": "#a0a0a0",
    "systembuttontext": "#000000",
    "systemdisabledtext": "#6d6d6d",
    "systemhighlight": "#0078d7",
    "systemhighlighttext": "#ffffff",
    "systemmenu": "#d9d9d9",
    "systemmenutext": "#000000",
    "systemwindow": "#ffffff",
    "systemwindowframe": "#646464",
    "systemwindowtext": "#000000",
}


def color(value: object) -> Rgb:
    name = text(value)
    if name.startswith("#"):
        return _from_digits(name)
    plain = name.replace(" ", "").lower()
    if plain in _OWN:
        return _from_digits(_OWN[plain])
    if plain[:1].isalpha() and name == name.strip():
        try:
            known = Color(plain)
        except ValueError:
            pass
        else:
            return known.r, known.g, known.b
    raise TclError(f'unknown color name "{name}"')


def _from_digits(name: str) -> Rgb:
    digits = name[1:]
    if len(digits) not in (3, 6, 9, 12) or digits.strip("0123456789abcdefABCDEF"):
        raise TclError(f'invalid color name "{name}"')
    step = len(digits) // 3
    red, green, blue = [int((digits[i * step : i * step + step] * 2)[:2], 16) for i in range(3)]
    return red, green, blue


def optional_color(value: object) -> Rgb | None:
    return None if value == "" else color(value)


def shadows(base: Rgb) -> tuple[Rgb, Rgb]:
    """The light and the dark edge of a raised border."""
    red, green, blue = base
    if 0.5 * red * red + green * green + 0.28 * blue * blue < 0.05 * 255 * 255:
        dark = [(255 + 3 * part) // 4 for part in base]
    else:
        dark = [part * 3 // 5 for part in base]
    if green > 242:
        light = [part * 9 // 10 for part in base]
    else:
        light = [max(min(part * 7 // 5, 255), (255 + part) // 2) for part in base]
    return (light[0], light[1], light[2]), (dark[0], dark[1], dark[2])
