"""A picture with a position.

Helpers that students copy, such as `pgzhelper`, reach into an Actor. Its private attributes
therefore have the names that they have in Pygame Zero.
"""

from math import atan2, cos, degrees, radians, sin, sqrt
from typing import TYPE_CHECKING, Any

import pygame
from pgzero import game, loaders
from pgzero.rect import POINTS, ZRect
from pgzero.spellcheck import suggest

if TYPE_CHECKING:
    from collections.abc import Iterator

POS_TOPLEFT = None
ANCHOR_CENTER = None
ANCHORS = {
    "x": {"left": 0.0, "center": 0.5, "middle": 0.5, "right": 1.0},
    "y": {"top": 0.0, "center": 0.5, "middle": 0.5, "bottom": 1.0},
}


def calculate_anchor(value: str | float, dim: str, total: float) -> float:
    if not isinstance(value, str):
        return float(value)
    if value not in ANCHORS[dim]:
        raise ValueError(f"{value!r} is not a valid {dim}-anchor name")
    return total * ANCHORS[dim][value]


def transform_anchor(ax: float, ay: float, w: float, h: float, angle: float) -> tuple[float, float]:
    """Where a point of a picture lies in the larger box that holds the turned picture."""
    s, c = sin(radians(angle)), cos(radians(angle))
    dx, dy = ax - w / 2, ay - h / 2
    middle_x, middle_y = (abs(w * c) + abs(h * s)) / 2, (abs(w * s) + abs(h * c)) / 2
    return middle_x + (dx * c + dy * s), middle_y + (dy * c - dx * s)


class Actor:
    """It also has the sides, corners and methods of the `ZRect` round its picture."""

    _anchor: tuple[float, float] = (0, 0)
    _anchor_value: Any = (0, 0)
    _angle = 0.0
    _own_rect: Any = None

    def __init__(self, image: str, pos: Any = None, anchor: Any = None, **kwargs: Any) -> None:
        for name in kwargs:
            for meant in [] if name in POINTS else suggest(name, POINTS):
                raise TypeError(f"Unexpected keyword argument '{name}' (did you mean '{meant}'?)")
        self._rect = ZRect(0, 0, 0, 0)
        self.image = image
        self.anchor = ("center", "center") if anchor is None else anchor
        places = [name for name in kwargs if name in POINTS]
        if pos and places:
            raise TypeError(
                "'pos' argument cannot be mixed with 'topleft', 'topright' etc. argument."
            )
        if len(places) > 1:
            raise TypeError("Only one 'topleft', 'topright' etc. argument is allowed.")
        if pos:
            self.pos = pos
        elif places:
            setattr(self._rect, places[0], kwargs[places[0]])
        else:
            self._rect.x = self._rect.y = 0

    @property
    def x(self) -> Any:
        return self._rect.x + self._anchor[0]

    @x.setter
    def x(self, x: float) -> None:
        self._rect.x = x - self._anchor[0]

    @property
    def y(self) -> Any:
        return self._rect.y + self._anchor[1]

    @y.setter
    def y(self, y: float) -> None:
        self._rect.y = y - self._anchor[1]

    @property
    def pos(self) -> Any:
        return self._rect.x + self._anchor[0], self._rect.y + self._anchor[1]

    @pos.setter
    def pos(self, pos: Any) -> None:
        x, y = pos
        self._rect.x, self._rect.y = x - self._anchor[0], y - self._anchor[1]

    @property
    def anchor(self) -> Any:
        return self._anchor_value

    @anchor.setter
    def anchor(self, anchor: Any) -> None:
        self._anchor_value = anchor
        self._calc_anchor()

    def _calc_anchor(self) -> None:
        (x, y), (w, h) = self._anchor_value, self._orig_surf.get_size()
        self._anchor = calculate_anchor(x, "x", w), calculate_anchor(y, "y", h)
        self._untransformed_anchor = self._anchor
        if self._angle:
            self._anchor = transform_anchor(*self._anchor, w, h, self._angle)

    def _update_pos(self) -> None:
        """Fits the box to a new picture, and keeps the anchor where it is."""
        pos = self.pos
        self._rect.w, self._rect.h = self._surf.get_size()
        self._calc_anchor()
        self.pos = pos

    @property
    def image(self) -> str:
        return self._image_name

    @image.setter
    def image(self, name: str) -> None:
        # As in Pygame Zero 1.2, a new picture is upright until `angle` is set again.
        self._image_name = name
        self._orig_surf: Any = loaders.images.load(name)
        self._surf: Any = self._orig_surf
        self._update_pos()

    @property
    def angle(self) -> float:
        return self._angle

    @angle.setter
    def angle(self, angle: float) -> None:
        self._surf = pygame.transform.rotate(self._orig_surf, angle)
        self._angle = angle
        Actor._update_pos(self)

    def draw(self) -> None:
        game.screen.blit(self._surf, (self._rect.x, self._rect.y))

    def _offset_to(self, target: Any) -> tuple[float, float]:
        """To the right, and upward."""
        (x, y), (to_x, to_y) = self.pos, target.pos if isinstance(target, Actor) else target
        return to_x - x, y - to_y

    def angle_to(self, target: Any) -> float:
        right, up = self._offset_to(target)
        return degrees(atan2(up, right))

    def distance_to(self, target: Any) -> float:
        right, up = self._offset_to(target)
        return sqrt(right * right + up * up)

    def __iter__(self) -> "Iterator[Any]":
        return iter(self._rect)

    @property
    def rect(self) -> Any:
        """There is none until a program sets it, and it is then what other Actors collide with."""
        if self._own_rect is None:
            raise AttributeError(f"'{type(self).__name__}' object has no attribute 'rect'")
        return self._own_rect

    @rect.setter
    def rect(self, rect: Any) -> None:
        self._own_rect = rect

    def colliderect(self, *other: Any) -> Any:
        # Two Actors are the usual case, and it is often asked of every pair in each frame.
        actor: Any = other[0] if len(other) == 1 else None
        if isinstance(actor, Actor) and actor._own_rect is None and type(actor).rect is Actor.rect:
            a, b = self._rect, actor._rect
            return a.x < b.x + b.w and b.x < a.x + a.w and a.y < b.y + b.h and b.y < a.y + a.h
        return self._rect.colliderect(*other)


def _of_rect(member: Any) -> Any:
    """A property or a method of `ZRect`, for an Actor."""
    if not isinstance(member, property):
        return lambda actor, *args, **kwargs: member(actor._rect, *args, **kwargs)
    read: Any = member.fget
    write: Any = member.fset
    return property(lambda actor: read(actor._rect), lambda actor, to: write(actor._rect, to))


for _name, _member in vars(ZRect).items():
    if _name[0] != "_" and not hasattr(Actor, _name):
        setattr(Actor, _name, _of_rect(_member))
