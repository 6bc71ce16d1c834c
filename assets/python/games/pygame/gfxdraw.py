"""The shapes of SDL_gfx. Unlike those of `draw`, they are blended by their colour's alpha."""

import math as _math
from typing import Any

import _graphics
from pygame.base import whole, whole_pair
from pygame.mask import from_surface
from pygame.surface import Surface, to_rect


def _short(number: Any) -> int:
    value = whole(number)
    if not -32768 <= value <= 32767:
        side = "greater than maximum" if value > 0 else "less than minimum"
        raise OverflowError(f"signed short integer is {side}")
    return value


def _draw(surface: Surface, color: Any, kind: str, place: Any, width: int) -> None:
    if not isinstance(surface, Surface):
        raise TypeError("surface must be a Surface")
    _graphics.blend_shape(surface, color, kind, place, width)


def _pairs(*numbers: int) -> list[tuple[int, int]]:
    return [(_short(numbers[n]), _short(numbers[n + 1])) for n in range(0, len(numbers), 2)]


def _points(points: Any) -> list[tuple[int, int]]:
    if not hasattr(points, "__len__"):
        raise TypeError("points must be a sequence")
    if len(points) < 3:
        raise ValueError("points must contain more than 2 points")
    return [whole_pair(point, "points must be number pairs") for point in points]


def _around(x: int, y: int, rx: int, ry: int) -> tuple[int, int, int, int]:
    (x, y), (rx, ry) = _pairs(x, y, rx, ry)
    return x - rx, y - ry, 2 * rx + 1, 2 * ry + 1


def _arc_points(x: int, y: int, r: int, start: float, span: float) -> list[tuple[int, int]]:
    """Points about three pixels apart, clockwise through `span` degrees from `start`."""
    x, y, steps = _short(x), _short(y), max(int(_short(r) * span / 172), 1)
    angles = [_math.radians(start + span * step / steps) for step in range(steps + 1)]
    return [(x + round(r * _math.cos(a)), y + round(r * _math.sin(a))) for a in angles]


def pixel(surface: Surface, x: int, y: int, color: Any, /) -> None:
    _draw(surface, color, "rect", (_short(x), _short(y), 1, 1), 0)


def hline(surface: Surface, x1: int, x2: int, y: int, color: Any, /) -> None:
    line(surface, x1, y, x2, y, color)


def vline(surface: Surface, x: int, y1: int, y2: int, color: Any, /) -> None:
    line(surface, x, y1, x, y2, color)


def line(surface: Surface, x1: int, y1: int, x2: int, y2: int, color: Any, /) -> None:
    _draw(surface, color, "lines", _pairs(x1, y1, x2, y2), 1)


def rectangle(surface: Surface, rect: Any, color: Any, /) -> None:
    x, y, w, h = to_rect(rect, TypeError("invalid rect style argument"))
    sides = [(x, y, w, 1), (x, y + 1, 1, h - 2)]
    sides += [(x, y + h - 1, w, 1)] * (h > 1) + [(x + w - 1, y + 1, 1, h - 2)] * (w > 1)
    for side in sides:
        _draw(surface, color, "rect", side, 0)


def box(surface: Surface, rect: Any, color: Any, /) -> None:
    _draw(surface, color, "rect", to_rect(rect, TypeError("invalid rect style argument")), 0)


def circle(surface: Surface, x: int, y: int, r: int, color: Any, /) -> None:
    ellipse(surface, x, y, r, r, color)


def aacircle(surface: Surface, x: int, y: int, r: int, color: Any, /) -> None:
    aaellipse(surface, x, y, r, r, color)


def filled_circle(surface: Surface, x: int, y: int, r: int, color: Any, /) -> None:
    filled_ellipse(surface, x, y, r, r, color)


def ellipse(surface: Surface, x: int, y: int, rx: int, ry: int, color: Any, /) -> None:
    _draw(surface, color, "ellipse", _around(x, y, rx, ry), 1)


def aaellipse(surface: Surface, x: int, y: int, rx: int, ry: int, color: Any, /) -> None:
    _draw(surface, color, "aaellipse", _around(x, y, rx, ry), 1)


def filled_ellipse(surface: Surface, x: int, y: int, rx: int, ry: int, color: Any, /) -> None:
    _draw(surface, color, "ellipse", _around(x, y, rx, ry), 0)


def arc(surface: Surface, x: int, y: int, r: int, start: int, stop: int, color: Any, /) -> None:
    span = (_short(stop) - _short(start)) % 360
    if r >= 0 and span:
        _draw(surface, color, "lines", _arc_points(x, y, r, start, span), 1)


def pie(surface: Surface, x: int, y: int, r: int, start: int, stop: int, color: Any, /) -> None:
    # Unlike `arc`, this keeps each angle's sign, so it can go round more than once or not at all.
    first, last = _math.fmod(_short(start), 360), _math.fmod(_short(stop), 360)
    span = max(last - first + (360 if last < first else 0), 0)
    if r >= 0:
        _draw(surface, color, "polygon", [(x, y), *_arc_points(x, y, r, first, span)], 1)


def trigon(
    surface: Surface, x1: int, y1: int, x2: int, y2: int, x3: int, y3: int, color: Any, /
) -> None:
    polygon(surface, _pairs(x1, y1, x2, y2, x3, y3), color)


def aatrigon(
    surface: Surface, x1: int, y1: int, x2: int, y2: int, x3: int, y3: int, color: Any, /
) -> None:
    aapolygon(surface, _pairs(x1, y1, x2, y2, x3, y3), color)


def filled_trigon(
    surface: Surface, x1: int, y1: int, x2: int, y2: int, x3: int, y3: int, color: Any, /
) -> None:
    filled_polygon(surface, _pairs(x1, y1, x2, y2, x3, y3), color)


def polygon(surface: Surface, points: Any, color: Any, /) -> None:
    _draw(surface, color, "polygon", _points(points), 1)


def aapolygon(surface: Surface, points: Any, color: Any, /) -> None:
    _draw(surface, color, "aapolygon", _points(points), 1)


def filled_polygon(surface: Surface, points: Any, color: Any, /) -> None:
    _draw(surface, color, "polygon", _points(points), 0)


def textured_polygon(surface: Surface, points: Any, texture: Surface, tx: int, ty: int, /) -> None:
    if not isinstance(surface, Surface):
        raise TypeError("surface must be a Surface")
    if not isinstance(texture, Surface):
        raise TypeError("texture must be a Surface")
    layer = Surface(surface.get_size(), 0x10000)
    filled_polygon(layer, points, (0, 0, 0))
    tile = _graphics.convert(texture, 32, True)
    tile.scroll(_short(tx), -_short(ty), 1)
    _graphics.paint_mask(layer, from_surface(layer), 0, 0, tile)
    surface.blit(layer)


def bezier(surface: Surface, points: Any, steps: int, color: Any, /) -> None:
    controls = _points(points)
    if whole(steps) < 2:
        raise ValueError("steps parameter must be greater than 1")
    count, curve = len(controls) * steps, []
    for step in range(count + 1):
        t = step / count
        level: list[Any] = controls
        while len(level) > 1:
            pairs = zip(level, level[1:], strict=False)
            level = [(a[0] + (b[0] - a[0]) * t, a[1] + (b[1] - a[1]) * t) for a, b in pairs]
        curve.append((round(level[0][0]), round(level[0][1])))
    _draw(surface, color, "lines", curve, 1)
