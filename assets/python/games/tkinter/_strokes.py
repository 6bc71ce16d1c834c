"""Draws the lines and areas of canvas items, without smoothing, as Tk does."""

from __future__ import annotations

from collections.abc import Callable
from math import floor
from typing import TYPE_CHECKING

import pygame
from pygame import draw

from . import _shapes
from ._colors import Rgb
from ._shapes import Point
from ._styles import Style

if TYPE_CHECKING:
    from pygame.surface import Surface

Pixel = tuple[int, int]

_LIMIT = 30_000


def pixel(value: float) -> int:
    """The nearest pixel, within the range that can be drawn."""
    return floor(value + 0.5) if -_LIMIT < value < _LIMIT else _LIMIT if value > 0 else -_LIMIT


def snap(points: list[Point], dx: int, dy: int) -> list[Pixel]:
    return [(pixel(x) + dx, pixel(y) + dy) for x, y in points]


def fill(surface: Surface, color: Rgb, points: list[Pixel], is_outlined: bool) -> None:
    """Tk leaves out the right and bottom edges of an area, which pygame would draw."""
    if len(points) > 2:
        if not is_outlined:
            right, bottom = max([x for x, _ in points]), max([y for _, y in points])
            points = [(x - (x == right), y - (y == bottom)) for x, y in points]
        draw.polygon(surface, color, points)


def line(surface: Surface, color: Rgb, points: list[Pixel], style: Style) -> None:
    width = max(int(style.width + 0.5), 1)
    exact: list[Point] = [
        point for i, point in enumerate(points) if not i or point != points[i - 1]
    ]
    if not style.dash:
        _solid(surface, color, exact, width, style.capstyle, style.joinstyle)
        return
    x, y, across, down = surface.get_clip()
    area = x, y, x + across, y + down
    for dash in _shapes.dashes(exact, style.dash_runs(), style.dashoffset, area):
        _solid(surface, color, dash, width, style.capstyle, "round")


def _solid(
    surface: Surface, color: Rgb, points: list[Point], width: int, cap: str, join: str
) -> None:
    if len(points) == 2 and cap == "butt":
        (x1, y1), (x2, y2) = snap(points, 0, 0)
        if (x1 == x2) != (y1 == y2):
            area = (x1 - width // 2, min(y1, y2), width, abs(y2 - y1))
            if y1 == y2:
                area = (min(x1, x2), y1 - width // 2, abs(x2 - x1), width)
            draw.rect(surface, color, area)
            return
    if width == 1 and len(points) > 1:
        draw.lines(surface, color, False, snap(points, 0, 0))
        return
    if len(points) > 3 and points[0] == points[-1]:
        points = [*points, points[1]]
    # pygame draws the pixels on a polygon's edges too, which adds one to the width.
    figure = _shapes.stroke(points, width - 1, cap, join)
    bias = 0.499 if width % 2 else 0
    for polygon in figure.polygons:
        draw.polygon(surface, color, [(floor(x + bias), floor(y + bias)) for x, y in polygon])
    if width > 2 or len(points) == 1:
        for x, y in snap(figure.discs, -(width // 2), -(width // 2)):
            draw.ellipse(surface, color, (x, y, width, width))


_patterns: dict[int, Surface] = {}
_TILE = 64


def _pattern(eighths: int) -> Surface:
    """White where a stipple lets the colour through, and clear elsewhere."""
    if eighths not in _patterns:
        rows = {1: "1000 0000 0010 0000", 2: "1000 0010", 4: "1010 0101", 6: "1110 1011"}[eighths]
        tile = _patterns[eighths] = pygame.Surface((_TILE, _TILE), pygame.SRCALPHA)
        for y, row in enumerate((rows.split() * _TILE)[:_TILE]):
            for x, bit in enumerate(row * (_TILE // 4)):
                if bit == "1":
                    tile.set_at((x, y), (255, 255, 255, 255))
    return _patterns[eighths]


def stippled(
    surface: Surface,
    eighths: int,
    bounds: tuple[int, int, int, int],
    offset: Pixel,
    paint: Callable[[Surface, int, int], None],
) -> None:
    """Lets through a pattern what `paint` draws within `bounds`, given an offset."""
    dx, dy = offset
    if not eighths:
        paint(surface, dx, dy)
        return
    x, y, width, height = surface.get_clip()
    left, top = max(bounds[0], x - dx) // 4 * 4, max(bounds[1], y - dy) // 4 * 4
    width, height = min(bounds[2], x + width - dx) - left, min(bounds[3], y + height - dy) - top
    if width > 0 and height > 0:
        layer = pygame.Surface((width, height), pygame.SRCALPHA)
        paint(layer, -left, -top)
        for row in range(0, height, _TILE):
            for column in range(0, width, _TILE):
                layer.blit(_pattern(eighths), (column, row), None, pygame.BLEND_RGBA_MULT)
        surface.blit(layer, (left + dx, top + dy))
