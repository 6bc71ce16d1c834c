"""The `screen` that a program draws on."""

from typing import Any

from pgzero import loaders
from pgzero.rect import RECT_CLASSES, ZRect
from pygame import draw
from pygame.color import Color
from pygame.surface import Surface


def round_pos(pos: Any) -> tuple[int, int]:
    x, y = pos
    return round(x), round(y)


def make_color(color: Any) -> Any:
    return color if isinstance(color, tuple) else Color(color)


def _box(rect: Any, method: str) -> Any:
    if not isinstance(rect, RECT_CLASSES):
        raise TypeError(f"screen.draw.{method}() requires a rect to draw")
    return (rect.x, rect.y, rect.w, rect.h) if isinstance(rect, ZRect) else rect


class SurfacePainter:
    """`screen.draw`."""

    def __init__(self, screen: "Screen") -> None:
        self._screen = screen

    def line(self, start: Any, end: Any, color: Any) -> None:
        draw.line(self._screen.surface, make_color(color), round_pos(start), round_pos(end), 1)

    def circle(self, pos: Any, radius: float, color: Any) -> None:
        draw.circle(self._screen.surface, make_color(color), round_pos(pos), radius, 1)

    def filled_circle(self, pos: Any, radius: float, color: Any) -> None:
        draw.circle(self._screen.surface, make_color(color), round_pos(pos), radius)

    def rect(self, rect: Any, color: Any) -> None:
        draw.rect(self._screen.surface, make_color(color), _box(rect, "rect"), 1)

    def filled_rect(self, rect: Any, color: Any) -> None:
        draw.rect(self._screen.surface, make_color(color), _box(rect, "filled_rect"))

    def text(self, *args: Any, **kwargs: Any) -> None:
        from pgzero import ptext

        ptext.draw(*args, surf=self._screen.surface, **kwargs)

    def textbox(self, *args: Any, **kwargs: Any) -> None:
        from pgzero import ptext

        ptext.drawbox(*args, surf=self._screen.surface, **kwargs)


class Screen:
    def __init__(self, surface: Surface) -> None:
        self.surface = surface
        self.width, self.height = surface.get_size()
        self.draw = SurfacePainter(self)

    def clear(self) -> None:
        self.fill((0, 0, 0))

    def fill(self, color: Any) -> None:
        self.surface.fill(make_color(color))

    def blit(self, image: Any, pos: Any) -> None:
        """Draws a surface, or the picture with that name, with its top left corner at `pos`."""
        self.surface.blit(loaders.images.load(image) if isinstance(image, str) else image, pos)
