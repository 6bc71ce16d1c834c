"""Turns lines of text into a surface, with a shadow, an outline, a gradient or transparency."""

from math import ceil, isqrt
from typing import Any

import pygame
from pygame.color import Color
from pygame.constants import BLEND_RGB_MULT, BLEND_RGBA_MULT, BLEND_RGBA_SUB, SRCALPHA
from pygame.surface import Surface

Rgba = tuple[int, ...]


def _blank(width: int, height: int, background: Rgba | None) -> Surface:
    surface = Surface((width, height), SRCALPHA)
    if background is not None:
        surface.fill(background)
    return surface


class Paragraph:
    """Lines in one font. `align` is 0 for the left, 0.5 for the centre and 1 for the right."""

    def __init__(
        self, lines: list[str], font: Any, antialias: bool, align: float, spacing: float
    ) -> None:
        self.lines = lines
        self.font = font
        self.antialias = antialias
        self.align = align
        self.spacing = spacing

    def _line(self, text: str, color: Rgba, background: Rgba | None, lower: Rgba | None) -> Surface:
        if lower is None:
            behind = background if background and background[3] else None
            even: Surface = self.font.render(text, self.antialias, color, behind).convert_alpha()
            return even
        # The colour changes from halfway down the letters to their baseline.
        line: Surface = self.font.render(text, self.antialias, (255, 255, 255)).convert_alpha()
        for y in range(line.get_height()):
            share = min(max(2 * y / self.font.get_ascent() - 1, 0), 1)
            line.fill(Color(color).lerp(lower, share), (0, y, line.get_width(), 1), BLEND_RGB_MULT)
        return line

    def plain(
        self, color: Rgba, background: Rgba | None = None, lower: Rgba | None = None
    ) -> Surface:
        lines = [self._line(text, color, background, lower) for text in self.lines]
        if len(lines) == 1 and lower is None:
            return lines[0]
        step = self.font.get_linesize() * self.spacing
        width = max([line.get_width() for line in lines])
        surface = _blank(width, round((len(lines) - 1) * step) + self.font.get_height(), background)
        for row, line in enumerate(lines):
            surface.blit(line, (round(self.align * (width - line.get_width())), round(row * step)))
        return surface

    def backed(
        self,
        color: Rgba,
        background: Rgba | None,
        lower: Rgba | None,
        backing: Rgba,
        offsets: list[tuple[int, int]],
    ) -> Surface:
        """The text over copies of itself in the colour `backing`: a shadow, or an outline."""
        xs, ys = zip((0, 0), *offsets, strict=True)
        left, top = -min(xs), -min(ys)
        copy = self.plain(backing)
        width, height = copy.get_size()
        surface = _blank(width + left + max(xs), height + top + max(ys), background)
        for x, y in offsets:
            surface.blit(copy, (left + x, top + y))
        if color[3]:
            surface.blit(self.plain(color, None, lower), (left, top))
        else:
            # Clear letters are cut out of what is behind them.
            surface.blit(self.plain((0, 0, 0, 255)), (left, top), None, BLEND_RGBA_SUB)
        return surface


def shadow_offsets(shadow: Any, fontsize: int) -> list[tuple[int, int]]:
    x, y = shadow
    return [(ceil(x * fontsize * (1 / 18)), ceil(y * fontsize * (1 / 18)))]


def outline_offsets(thickness: float, fontsize: int) -> list[tuple[int, int]]:
    """The pixels of a circle."""
    radius = max(ceil(thickness * fontsize * (1 / 24)), 0)
    eighth = [(isqrt(radius * radius - y * y + radius), y) for y in range(radius + 1)]
    quarter = [point for x, y in eighth if x >= y for point in ((x, y), (y, x))]
    signs = ((1, 1), (1, -1), (-1, 1), (-1, -1))
    return sorted({(x * i, y * j) for x, y in quarter for i, j in signs})


def faded(surface: Surface, alpha: float) -> Surface:
    copy = surface.copy()
    copy.fill((255, 255, 255, int(255 * alpha)), None, BLEND_RGBA_MULT)
    return copy


def turned(surface: Surface, angle: int) -> Any:
    if angle % 90:
        return pygame.transform.rotozoom(surface, angle, 1)
    return pygame.transform.rotate(surface, angle)
