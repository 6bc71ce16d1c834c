"""Draws the borders and small signs that widgets share."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pygame import draw

from ._colors import BLACK, Rgb, shadows

if TYPE_CHECKING:
    from pygame.surface import Surface

Area = tuple[int, int, int, int]

_shadows: dict[Rgb, tuple[Rgb, Rgb]] = {}


def inside(area: Area, margin: int) -> Area:
    return area[0] + margin, area[1] + margin, area[2] - 2 * margin, area[3] - 2 * margin


def block(surface: Surface, color: Rgb, area: Area) -> None:
    if area[2] > 0 and area[3] > 0:
        draw.rect(surface, color, area)


def ring(surface: Surface, color: Rgb, area: Area, width: int) -> None:
    """pygame's own outline fills a rectangle of which only a sliver is within the clip."""
    x, y, across, down = area
    draw.rect(surface, color, (x, y, across, width))
    draw.rect(surface, color, (x, y + down - width, across, width))
    draw.rect(surface, color, (x, y, width, down))
    draw.rect(surface, color, (x + across - width, y, width, down))


def border(surface: Surface, area: Area, base: Rgb, width: int, relief: str) -> None:
    width = min(width, area[2] // 2, area[3] // 2)
    if width <= 0:
        return
    if relief in ("flat", "solid"):
        ring(surface, base if relief == "flat" else BLACK, area, width)
        return
    if base not in _shadows:
        if len(_shadows) > 200:
            _shadows.clear()
        _shadows[base] = shadows(base)
    light, dark = _shadows[base]
    for depth in range(width):
        is_outer = depth < width // 2
        is_raised = relief == "raised" or relief == ("ridge" if is_outer else "groove")
        upper, lower = (light, dark) if is_raised else (dark, light)
        x, y, across, down = inside(area, depth)
        draw.rect(surface, lower, (x, y + down - 1, across, 1))
        draw.rect(surface, lower, (x + across - 1, y, 1, down))
        draw.rect(surface, upper, (x, y, across, 1))
        draw.rect(surface, upper, (x, y, 1, down))


def panel(surface: Surface, area: Area, base: Rgb, width: int, relief: str) -> None:
    block(surface, base, area)
    border(surface, area, base, width, relief)


def triangle(surface: Surface, color: Rgb, area: Area, dx: int, dy: int) -> None:
    """A small arrow in the middle of `area`, which points along (dx, dy)."""
    x, y = area[0] + area[2] // 2, area[1] + area[3] // 2
    r = max(min(area[2], area[3], 16) // 4, 2)
    x, y = x - dx * r // 2, y - dy * r // 2
    corners = [(x + dx * r, y + dy * r), (x + dy * r, y + dx * r), (x - dy * r, y - dx * r)]
    draw.polygon(surface, color, corners)


def tick(surface: Surface, color: Rgb, area: Area) -> None:
    x, y, size = area[0], area[1], area[2]
    shares = ((0.2, 0.45), (0.4, 0.7), (0.75, 0.2))
    points = [(x + int(size * across), y + int(size * down)) for across, down in shares]
    draw.lines(surface, color, False, points, max(size // 7, 2))
