"""The items of a canvas that are made of lines and areas."""

from __future__ import annotations

from math import hypot
from typing import TYPE_CHECKING, Any, ClassVar

import _host
from pygame import draw

from . import _shapes, _strokes
from ._borders import ring
from ._shapes import OUTSIDE, OVERLAPS, Box, Figure, Point
from ._strokes import pixel, snap
from ._styles import Kind, Style
from ._tcl import TclError, nearest

if TYPE_CHECKING:
    from pygame.surface import Surface

Bounds = tuple[int, int, int, int]


class Item:
    kind: ClassVar[Kind]
    # The options that each item holds itself, since they seldom repeat.
    OWN: ClassVar[tuple[str, ...]] = ()

    def __init__(self, number: int, coords: list[float], style: Style) -> None:
        self.id = number
        self.z: float = number
        self.coords = coords
        # The options that were given, and those that apply in its present state.
        self.style = self.look = style
        self.tags: tuple[str, ...] = ()
        self.cached_bounds: Bounds | None = None
        # It is painted long after the line that made it, which the studio can be asked for.
        self.made_at = _host.own_place()

    @classmethod
    def checked(cls, coords: list[float]) -> list[float]:
        """The coordinates as an item of this kind keeps them."""
        raise NotImplementedError

    def set_own(self, name: str, value: Any) -> None:
        raise NotImplementedError

    def get_own(self, name: str) -> str:
        raise NotImplementedError

    def bounds(self) -> Bounds:
        found = self.cached_bounds
        if found is None:
            found = self.cached_bounds = self.find_bounds()
        return found

    def find_bounds(self) -> Bounds:
        raise NotImplementedError

    def relation(self, area: Box) -> int:
        return _shapes.box_in(self.bounds(), area)

    def distance(self, x: float, y: float) -> float:
        return _shapes.box_distance(self.bounds(), x, y)

    def hides(self, area: Bounds) -> bool:
        """Whether nothing under it can be seen in `area`."""
        return False

    def paint(self, surface: Surface, dx: int, dy: int) -> None:
        """Draws it, moved by (dx, dy)."""
        look = self.look
        if look.is_plain:
            self.paint_area(surface, dx, dy)
            self.paint_outline(surface, dx, dy)
        else:
            for eighths, part in (
                (look.stipple, self.paint_area),
                (look.outlinestipple, self.paint_outline),
            ):
                _strokes.stippled(surface, eighths, self.bounds(), (dx, dy), part)

    def paint_area(self, surface: Surface, dx: int, dy: int) -> None:
        """Draws what `fill` colours."""

    def paint_outline(self, surface: Surface, dx: int, dy: int) -> None:
        """Draws what `outline` colours."""


def _around(points: list[Point], margin: int) -> Bounds:
    """Tk cuts the fraction off the first point, and rounds the others."""
    xs = [int(points[0][0])] + [int(x + 0.5) for x, _ in points[1:]]
    ys = [int(points[0][1])] + [int(y + 0.5) for _, y in points[1:]]
    return min(xs) - margin, min(ys) - margin, max(xs) + margin, max(ys) + margin


class Boxed(Item):
    """An item that is given by two corners."""

    @classmethod
    def checked(cls, coords: list[float]) -> list[float]:
        if len(coords) != 4:
            raise TclError(f"wrong # coordinates: expected 0 or 4, got {len(coords)}")
        x1, y1, x2, y2 = coords
        if x1 <= x2 and y1 <= y2:
            return coords
        return [min(x1, x2), min(y1, y2), max(x1, x2), max(y1, y2)]

    def find_bounds(self) -> Bounds:
        x1, y1, x2, y2 = self.coords
        look = self.look
        margin = int(look.width + 1) // 2 if look.has_outline else 0
        x2, y2 = max(x2, x1 + 1), max(y2, y1 + 1)
        return (
            nearest(x1) - margin,
            nearest(y1) - margin,
            nearest(x2) + margin,
            nearest(y2) + margin,
        )

    def grown(self, sign: float) -> Box:
        """The outer edge of the outline for 1, and the inner for -1."""
        x1, y1, x2, y2 = self.coords
        half = sign * self.look.width / 2 if self.look.has_outline else 0
        return x1 - half, y1 - half, x2 + half, y2 + half

    def is_hollow(self) -> bool:
        return self.look.fill is None and self.look.has_outline

    def pixels(self, dx: int, dy: int) -> Bounds:
        """Its left, top, width and height as drawn."""
        x1, y1, x2, y2 = self.coords
        if x1 > 0 and y1 > 0 and x2 < 30_000 and y2 < 30_000:
            x, y = int(x1 + 0.5), int(y1 + 0.5)
            return x + dx, y + dy, int(x2 + 0.5) - x or 1, int(y2 + 0.5) - y or 1
        x, y = pixel(x1), pixel(y1)
        return x + dx, y + dy, pixel(x2) - x or 1, pixel(y2) - y or 1


class Rectangle(Boxed):
    kind = Kind("rectangle")

    def relation(self, area: Box) -> int:
        found = _shapes.box_in(self.grown(1), area)
        if found == OVERLAPS and self.is_hollow():
            x1, y1, x2, y2 = self.grown(-1)
            if area[0] >= x1 and area[1] >= y1 and area[2] <= x2 and area[3] <= y2:
                return OUTSIDE
        return found

    def distance(self, x: float, y: float) -> float:
        x1, y1, x2, y2 = outer = self.grown(1)
        if x1 <= x < x2 and y1 <= y < y2 and self.is_hollow():
            return max(min(x - x1, x2 - x, y - y1, y2 - y) - self.look.width, 0)
        return _shapes.box_distance(outer, x, y)

    def hides(self, area: Bounds) -> bool:
        x1, y1, x2, y2 = self.coords
        is_around = x1 <= area[0] and y1 <= area[1] and x2 >= area[2] and y2 >= area[3]
        return is_around and self.look.fill is not None and not self.look.stipple

    def paint(self, surface: Surface, dx: int, dy: int) -> None:
        look = self.look
        if not look.is_plain:
            super().paint(surface, dx, dy)
            return
        x, y, width, height = area = self.pixels(dx, dy)
        fill, outline, pen = look.fill, look.outline, look.pen
        if not pen or outline is None:
            if fill is not None:
                draw.rect(surface, fill, area)
            return
        x, y = x - pen // 2, y - pen // 2
        if fill is not None and pen < width < 100 and pen < height < 100:
            draw.rect(surface, outline, (x, y, width + pen, height + pen))
            draw.rect(surface, fill, (x + pen, y + pen, width - pen, height - pen))
        else:
            self.paint_area(surface, dx, dy)
            ring(surface, outline, (x, y, width + pen, height + pen), pen)

    def paint_area(self, surface: Surface, dx: int, dy: int) -> None:
        if self.look.fill is not None:
            draw.rect(surface, self.look.fill, self.pixels(dx, dy))

    def paint_outline(self, surface: Surface, dx: int, dy: int) -> None:
        if self.look.pen and self.look.outline is not None:
            x, y, width, height = self.pixels(dx, dy)
            corners = [(x, y), (x + width, y), (x + width, y + height), (x, y + height), (x, y)]
            _strokes.line(surface, self.look.outline, corners, self.look)


class Oval(Boxed):
    kind = Kind("oval")

    def relation(self, area: Box) -> int:
        found = _shapes.oval_in(self.grown(1), area)
        if found == OVERLAPS and self.is_hollow():
            x1, y1, x2, y2 = self.grown(-1)
            x, y, across, down = (x1 + x2) / 2, (y1 + y2) / 2, (x2 - x1) / 2, (y2 - y1) / 2
            if across and down:
                dx = max(abs(area[0] - x), abs(area[2] - x)) / across
                dy = max(abs(area[1] - y), abs(area[3] - y)) / down
                return OUTSIDE if dx * dx + dy * dy < 1 else OVERLAPS
        return found

    def distance(self, x: float, y: float) -> float:
        width = self.look.width if self.look.has_outline else 0
        return _shapes.oval_distance(self.grown(0), width, not self.is_hollow(), x, y)

    def paint_area(self, surface: Surface, dx: int, dy: int) -> None:
        if self.look.fill is not None:
            draw.ellipse(surface, self.look.fill, self.pixels(dx, dy))

    def paint_outline(self, surface: Surface, dx: int, dy: int) -> None:
        look, pen = self.look, self.look.pen
        if not pen or look.outline is None:
            return
        if look.dash:
            points = snap(_shapes.arc_points(self.grown(0), 0, 360, 6), dx, dy)
            _strokes.line(surface, look.outline, points, look)
        else:
            x, y, width, height = self.pixels(dx - pen // 2, dy - pen // 2)
            draw.ellipse(surface, look.outline, (x, y, width + pen, height + pen), pen)


class Arc(Boxed):
    kind = Kind("arc")

    def centre(self) -> Point:
        x1, y1, x2, y2 = self.coords
        return (x1 + x2) / 2, (y1 + y2) / 2

    def curve(self, step: float, sign: float = 0) -> list[Point]:
        return _shapes.arc_points(self.grown(sign), self.look.start, self.look.extent, step)

    def straight_edges(self, ends: list[Point]) -> list[list[Point]]:
        if self.look.style == "pieslice":
            return [[self.centre(), ends[0]], [self.centre(), ends[-1]]]
        return [[ends[0], ends[-1]]] if self.look.style == "chord" else []

    def find_bounds(self) -> Bounds:
        look, oval = self.look, self.grown(0)
        points = [_shapes.on_oval(oval, angle) for angle in (look.start, look.start + look.extent)]
        points += [self.centre()] * (look.style == "pieslice")
        x, y = self.centre()
        for turn, point in enumerate([(oval[2], y), (x, oval[1]), (oval[0], y), (x, oval[3])]):
            angle = (90 * turn - look.start) % 360
            if angle < look.extent or angle - 360 > look.extent:
                points.append(point)
        return _around(points, int((max(look.width, 1) + 1) / 2 + 1) if look.outline else 1)

    def figure(self) -> Figure:
        look, curve, figure = self.look, self.curve(2), Figure()
        if look.style != "arc" and (look.fill is not None or look.outline is None):
            figure.polygons.append(curve + [self.centre()] * (look.style == "pieslice"))
        if look.outline is not None or look.style == "arc":
            figure.polygons.append(self.curve(2, 1) + self.curve(2, -1)[::-1])
            for edge in self.straight_edges(curve):
                width = look.width if look.width > 1 else 0
                figure.polygons += _shapes.stroke(edge, width, "butt", "round").polygons
        return figure

    def relation(self, area: Box) -> int:
        return self.figure().relation(area)

    def distance(self, x: float, y: float) -> float:
        return self.figure().distance(x, y)

    def drawn_curve(self, sign: float) -> list[Point]:
        x1, y1, x2, y2 = self.coords
        return self.curve(min(max(70 / (hypot(x2 - x1, y2 - y1) + 1) ** 0.5, 2), 20), sign)

    def paint_area(self, surface: Surface, dx: int, dy: int) -> None:
        look = self.look
        if look.fill is not None and look.style != "arc" and look.extent:
            points = self.drawn_curve(0) + [self.centre()] * (look.style == "pieslice")
            _strokes.fill(surface, look.fill, snap(points, dx, dy), look.outline is not None)

    def paint_outline(self, surface: Surface, dx: int, dy: int) -> None:
        look, curve = self.look, self.drawn_curve(0)
        if look.outline is None:
            return
        parts = self.straight_edges(curve)
        if look.pen > 1 and not look.dash:
            reach = (look.pen - 1) / look.width
            band = self.drawn_curve(reach) + self.drawn_curve(-reach)[::-1]
            draw.polygon(surface, look.outline, snap(band, dx, dy))
        else:
            parts.append(curve)
        for points in parts:
            _strokes.line(surface, look.outline, snap(points, dx, dy), look)


class Path(Item):
    """An item that is given by any number of points."""

    def smoothed(self, points: list[Point]) -> list[Point]:
        look = self.look
        if not look.smooth or len(points) < 3:
            return points
        curve = _shapes.raw_spline if look.smooth == "raw" else _shapes.spline
        return curve(points, look.splinesteps)

    def miters(self, points: list[Point]) -> list[Point]:
        found: list[Point] = []
        for i in range(len(points) - 2 if self.look.joinstyle == "miter" else 0):
            found += _shapes.miter(points[i], points[i + 1], points[i + 2], self.thickness() / 2)
        return found

    def thickness(self) -> float:
        return max(self.look.width, 1)

    def figure(self) -> Figure:
        raise NotImplementedError

    def relation(self, area: Box) -> int:
        return self.figure().relation(area)

    def distance(self, x: float, y: float) -> float:
        return self.figure().distance(x, y)


def _including(bounds: Bounds, points: list[Point]) -> Bounds:
    """`bounds` with these points too, and a pixel more on each side."""
    xs = [bounds[0], bounds[2]] + [int(x + 0.5) for x, _ in points]
    ys = [bounds[1], bounds[3]] + [int(y + 0.5) for _, y in points]
    return min(xs) - 1, min(ys) - 1, max(xs) + 1, max(ys) + 1


class Line(Path):
    kind = Kind("line")

    @classmethod
    def checked(cls, coords: list[float]) -> list[float]:
        if len(coords) % 2 or len(coords) < 4:
            expected = "an even number" if len(coords) % 2 else "at least 4"
            raise TclError(f"wrong # coordinates: expected {expected}, got {len(coords)}")
        return coords

    def parts(self) -> tuple[list[Point], list[list[Point]]]:
        """The points of the line, drawn back from its tips, and its arrowheads."""
        look, points, heads = self.look, _shapes.pairs(self.coords), []
        if look.arrow != "none":
            for end, tip, behind in (("first", 0, 1), ("last", -1, -2)):
                if look.arrow in (end, "both"):
                    shape = look.arrowshape
                    head, points[tip] = _shapes.arrowhead(
                        points[tip], points[behind], shape, look.width
                    )
                    heads.append(head)
        return points, heads

    def find_bounds(self) -> Bounds:
        points, heads = self.parts()
        bounds = _around(points + [head[0] for head in heads], int(self.thickness() + 0.5))
        return _including(bounds, self.miters(points) + [p for head in heads for p in head])

    def figure(self) -> Figure:
        look, (points, heads) = self.look, self.parts()
        cap = look.capstyle
        figure = _shapes.stroke(self.smoothed(points), self.thickness(), cap, look.joinstyle)
        figure.polygons += heads
        return figure

    def paint_area(self, surface: Surface, dx: int, dy: int) -> None:
        look = self.look
        if look.fill is not None:
            points, heads = self.parts()
            _strokes.line(surface, look.fill, snap(self.smoothed(points), dx, dy), look)
            for head in heads:
                _strokes.fill(surface, look.fill, snap(head, dx, dy), False)


class Polygon(Path):
    kind = Kind("polygon")

    @classmethod
    def checked(cls, coords: list[float]) -> list[float]:
        if len(coords) % 2:
            raise TclError(f"wrong # coordinates: expected an even number, got {len(coords)}")
        return coords

    def thickness(self) -> float:
        return self.look.width

    def closed(self) -> list[Point]:
        points = _shapes.pairs(self.coords)
        return points if points[0] == points[-1] else [*points, points[0]]

    def find_bounds(self) -> Bounds:
        points = self.closed()
        if self.look.outline is None:
            return _around(points[:-1] or points, 1)
        bounds = _around(points[:-1] or points, int((self.look.width + 1.5) / 2))
        return _including(bounds, self.miters(points + points[1:2]))

    def figure(self) -> Figure:
        look, points = self.look, self.smoothed(self.closed())
        figure = Figure()
        if look.outline is not None:
            figure = _shapes.stroke(points, look.width, "round", look.joinstyle)
        figure.polygons.append(points)
        return figure

    def paint_area(self, surface: Surface, dx: int, dy: int) -> None:
        look = self.look
        if look.fill is not None:
            points = snap(self.smoothed(self.closed()), dx, dy)
            _strokes.fill(surface, look.fill, points, look.outline is not None)

    def paint_outline(self, surface: Surface, dx: int, dy: int) -> None:
        if self.look.outline is not None:
            points = snap(self.smoothed(self.closed()), dx, dy)
            _strokes.line(surface, self.look.outline, points, self.look)
