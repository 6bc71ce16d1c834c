"""The items of a canvas that hang from one point: text, images and widgets."""

from __future__ import annotations

from math import cos, floor, radians, sin
from typing import TYPE_CHECKING, Any

import pygame

from ._fonts import Layout
from ._images import Photo, name_of, photo
from ._items import Bounds, Item
from ._node import Node
from ._shapes import INSIDE, OUTSIDE, OVERLAPS, Box, Figure, Point, box_distance, box_in
from ._strokes import pixel
from ._styles import Kind
from ._tcl import TclError, nearest, text

if TYPE_CHECKING:
    from pygame.surface import Surface


class Anchored(Item):
    @classmethod
    def checked(cls, coords: list[float]) -> list[float]:
        if len(coords) != 2:
            raise TclError(f"wrong # coordinates: expected 0 or 2, got {len(coords)}")
        return coords

    def hung(self, width: int, height: int) -> Bounds:
        across, down = self.look.anchor
        x = nearest(self.coords[0]) - width * across // 2
        y = nearest(self.coords[1]) - height * down // 2
        return x, y, x + width, y + height


class Text(Anchored):
    kind = Kind("text")
    OWN = ("text",)
    text = ""

    def set_own(self, name: str, value: Any) -> None:
        self.text = text(value)

    def get_own(self, name: str) -> str:
        return self.text

    def layout(self) -> Layout:
        return self.look.font.layout(self.text, int(self.look.width + 0.5))

    def corner(self, layout: Layout) -> tuple[int, int]:
        across, down = self.look.anchor
        x, y = self.coords
        return pixel(x - layout.width * across / 2), pixel(y - layout.height * down / 2)

    def turned(self, layout: Layout) -> list[Point]:
        """The corners of text that is at an angle."""
        (x, y), (across, down) = self.coords, self.look.anchor
        c, s = cos(radians(self.look.angle)), sin(radians(self.look.angle))
        corners = []
        for u, v in ((0, 0), (2, 0), (2, 2), (0, 2)):
            dx, dy = layout.width * (u - across) / 2, layout.height * (v - down) / 2
            corners.append((x + dx * c + dy * s, y + dy * c - dx * s))
        return corners

    def find_bounds(self) -> Bounds:
        layout = self.layout()
        if self.look.angle:
            xs, ys = zip(*self.turned(layout), strict=True)
            return pixel(min(xs)), pixel(min(ys)), pixel(max(xs)), pixel(max(ys))
        # Tk leaves room for a cursor on each side.
        x, y = self.corner(layout)
        return x - 1, y, x + layout.width + 1, y + layout.height

    def rows(self) -> list[Box]:
        layout, height = self.layout(), self.look.font.linespace
        x, y = self.corner(layout)
        boxes: list[Box] = []
        for index, (_, width) in enumerate(layout.rows):
            left = x + (layout.width - width) * self.look.justify // 2
            if width:
                boxes.append((left, y + index * height, left + width, y + (index + 1) * height))
        return boxes

    def figure(self) -> Figure:
        figure = Figure()
        figure.polygons.append(self.turned(self.layout()))
        return figure

    def relation(self, area: Box) -> int:
        if self.look.angle:
            return self.figure().relation(area)
        x, y = floor(area[0] + 0.5), floor(area[1] + 0.5)
        right, bottom = x + int(area[2] - area[0] + 0.5), y + int(area[3] - area[1] + 0.5)
        states = [
            box_in((x1 - 1, y1 - 1, x2, y2), (x, y, right, bottom))
            for x1, y1, x2, y2 in self.rows()
        ]
        if not states or max(states) == OUTSIDE:
            return OUTSIDE
        is_inside = all(box_in(row, (x, y, right, bottom)) == INSIDE for row in self.rows())
        return INSIDE if is_inside else OVERLAPS

    def distance(self, x: float, y: float) -> float:
        if self.look.fill is None or not self.text.strip("\n"):
            return 1e36
        if self.look.angle:
            return self.figure().distance(x, y)
        rows = [(x1, y1, x2 - 1, y2 - 1) for x1, y1, x2, y2 in self.rows()]
        return min([int(box_distance(row, int(x), int(y))) for row in rows], default=1e36)

    def paint_area(self, surface: Surface, dx: int, dy: int) -> None:
        look, layout = self.look, self.layout()
        if look.fill is None:
            return
        if not look.angle:
            x, y = self.corner(layout)
            layout.draw(surface, x + dx, y + dy, look.justify, look.fill)
            return
        flat = pygame.Surface((layout.width, layout.height), pygame.SRCALPHA)
        flat.fill((*look.fill, 0))
        layout.draw(flat, 0, 0, look.justify, look.fill)
        turned = pygame.transform.rotozoom(flat, look.angle, 1)
        x1, y1, x2, y2 = self.bounds()
        surface.blit(turned, turned.get_rect(center=((x1 + x2) // 2 + dx, (y1 + y2) // 2 + dy)))


class Image(Anchored):
    kind = Kind("image")
    OWN = ("image", "activeimage", "disabledimage")
    image: Photo | None = None
    activeimage: Photo | None = None
    disabledimage: Photo | None = None
    is_active = False

    def set_own(self, name: str, value: Any) -> None:
        setattr(self, name, photo(value))

    def get_own(self, name: str) -> str:
        return name_of(getattr(self, name))

    def shown(self) -> Photo | None:
        if self.is_active and self.activeimage:
            return self.activeimage
        return (self.style.state == "disabled" and self.disabledimage) or self.image

    def find_bounds(self) -> Bounds:
        shown = self.shown()
        return self.hung(shown.width, shown.height) if shown else self.hung(0, 0)

    def hides(self, area: Bounds) -> bool:
        x1, y1, x2, y2 = self.bounds()
        is_around = x1 <= area[0] and y1 <= area[1] and x2 >= area[2] and y2 >= area[3]
        return is_around and self.image is not None and self.image.is_opaque()

    def paint(self, surface: Surface, dx: int, dy: int) -> None:
        shown = self.shown()
        if shown is not None:
            bounds = self.bounds()
            surface.blit(shown.surface, (bounds[0] + dx, bounds[1] + dy))


class Window(Anchored):
    kind = Kind("window")
    OWN = ("window",)
    node: Node | None = None

    def set_own(self, name: str, value: Any) -> None:
        if self.node is not None:
            self.node.leave_layout()
            self.node.unmap()
        self.node = getattr(value, "_node", None)
        if self.node is None and value != "":
            raise TclError(f'bad window path name "{text(value)}"')

    def get_own(self, name: str) -> str:
        return self.node.path if self.node and self.node.is_alive else ""

    def bounds(self) -> Bounds:
        width, height = self.node.requested if self.node and self.node.is_alive else (1, 1)
        return self.hung(nearest(self.look.width) or width, nearest(self.look.height) or height)

    def paint(self, surface: Surface, dx: int, dy: int) -> None:
        """Its widget draws itself."""
