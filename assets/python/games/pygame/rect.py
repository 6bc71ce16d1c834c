"""Rectangles. The methods that games call in every frame are native, and these are the rest."""

from typing import TYPE_CHECKING, Any

from _geometry import FRect as FRect
from _geometry import Rect as Rect
from pygame.base import add_methods, reduce

if TYPE_CHECKING:
    from collections.abc import Iterator

RectType = Rect
FRectType = FRect


def _factors(x: Any = None, y: Any = None, *, scale_by: Any = None) -> tuple[float, float]:
    if scale_by is not None or hasattr(x, "__len__"):
        if y is not None:
            raise TypeError("Cannot pass argument 'y' after passing a sequence scale")
        x, y = x if scale_by is None else scale_by
    for name, factor in (("x", x), ("y", y or 0)):
        if not isinstance(factor, (int, float)):
            raise TypeError(f"Argument '{name}' must be a number")
    return abs(x), abs(y or x)


def _hits(rect: Any, things: Any, key: Any, complaint: str) -> "Iterator[Any]":
    for thing in things:
        other = thing if key is None else key(thing)
        try:
            is_hit = rect.colliderect(other)
        except TypeError:
            raise TypeError(complaint) from None
        if is_hit:
            yield thing


def _hit_objects(rect: Any, things: Any, key: Any) -> "Iterator[Any]":
    if not hasattr(things, "__getitem__"):
        raise TypeError("Argument must be a sequence of objects.")
    if key is not None and not callable(key):
        raise TypeError("Key function must be callable with one argument.")
    subject = "Sequence must contain" if key is None else "Key function must return"
    return _hits(rect, things, key, subject + " rect or rect-like objects")


def _hit_items(rect: Any, rects: Any, values: bool) -> "Iterator[Any]":
    if not isinstance(rects, dict):
        raise TypeError("first argument must be a dict")
    complaint = "dict must have rectstyle " + ("values" if values else "keys")
    return _hits(rect, rects.items(), lambda item: item[bool(values)], complaint)


class _Methods:
    def move_to(self: Any, **attributes: Any) -> Any:
        if not attributes:
            raise TypeError("move_to cannot be called without keyword arguments")
        moved = self.copy()
        for name, place in attributes.items():
            setattr(moved, name, place)
        return moved

    def scale_by(self: Any, *factors: Any, **named: Any) -> Any:
        return self._scale(_factors(*factors, **named))

    def scale_by_ip(self: Any, *factors: Any, **named: Any) -> None:
        self._scale_ip(_factors(*factors, **named))

    def collideobjects(self, list: Any, *, key: Any = None) -> Any:
        return next(_hit_objects(self, list, key), None)

    def collideobjectsall(self, list: Any, *, key: Any = None) -> list[Any]:
        return [*_hit_objects(self, list, key)]

    def collidedict(self, rect_dict: Any, values: bool = False) -> Any:
        return next(_hit_items(self, rect_dict, values), None)

    def collidedictall(self, rect_dict: Any, values: bool = False) -> list[Any]:
        return [*_hit_items(self, rect_dict, values)]

    def __contains__(self: Any, other: Any) -> Any:
        name, number = ("Rect", int) if isinstance(self, Rect) else ("FRect", float)
        if isinstance(other, number):
            return other in tuple(self)
        try:
            return self.contains(other)
        except TypeError:
            wanted = f"rect style object or {number.__name__}"
            raise TypeError(
                f"'in <pygame.rect.{name}>' requires {wanted} as left operand"
            ) from None

    def __repr__(self: Any) -> str:
        if isinstance(self, Rect):
            return f"Rect({self.x}, {self.y}, {self.w}, {self.h})"
        return f"FRect({self.x:f}, {self.y:f}, {self.w:f}, {self.h:f})"

    __reduce__ = reduce


add_methods(Rect, _Methods)
add_methods(FRect, _Methods)
