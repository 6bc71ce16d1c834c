"""Rectangles. A `ZRect` keeps fractions, and whole numbers stay whole."""

from typing import TYPE_CHECKING, Any

from pygame.rect import Rect as Rect

if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

POINTS = {
    "topleft": ("left", "top"),
    "midtop": ("centerx", "top"),
    "topright": ("right", "top"),
    "midleft": ("left", "centery"),
    "center": ("centerx", "centery"),
    "midright": ("right", "centery"),
    "bottomleft": ("left", "bottom"),
    "midbottom": ("centerx", "bottom"),
    "bottomright": ("right", "bottom"),
}


def _numbers(given: Any) -> tuple[Any, ...]:
    """The x, y, width and height in a method's arguments."""
    if len(given) == 1:
        thing = given[0]
        if isinstance(thing, RECT_CLASSES):
            return thing.x, thing.y, thing.w, thing.h
        if hasattr(thing, "rect"):
            return _numbers([thing.rect() if callable(thing.rect) else thing.rect])
        given = tuple(thing)
        if len(given) == 1 and not isinstance(thing, str):
            return _numbers(given)
    if len(given) == 2:
        (x, y), (w, h) = given
        return x, y, w, h
    if len(given) != 4:
        raise TypeError("ZRect should be called with one, two or four arguments")
    return tuple(given)


def _pair(first: str, second: str) -> Any:
    def read(rect: "ZRect") -> tuple[float, float]:
        return getattr(rect, first), getattr(rect, second)

    def write(rect: "ZRect", pair: Any) -> None:
        a, b = pair
        setattr(rect, first, a)
        setattr(rect, second, b)

    return property(read, write)


def _kept_within(start: Any, length: Any, low: Any, room: Any) -> Any:
    if length >= room:
        return low + room / 2 - length / 2
    if start < low:
        return low
    return low + room - length if start + length > low + room else start


class ZRect:
    def __init__(self, *args: Any) -> None:
        self.x, self.y, self.w, self.h = _numbers(args)

    @property
    def left(self) -> Any:
        return self.x

    @left.setter
    def left(self, left: float) -> None:
        self.x = left

    @property
    def centerx(self) -> Any:
        return self.x + self.w / 2

    @centerx.setter
    def centerx(self, centerx: float) -> None:
        self.x = centerx - self.w / 2

    @property
    def right(self) -> Any:
        return self.x + self.w

    @right.setter
    def right(self, right: float) -> None:
        self.x = right - self.w

    @property
    def top(self) -> Any:
        return self.y

    @top.setter
    def top(self, top: float) -> None:
        self.y = top

    @property
    def centery(self) -> Any:
        return self.y + self.h / 2

    @centery.setter
    def centery(self, centery: float) -> None:
        self.y = centery - self.h / 2

    @property
    def bottom(self) -> Any:
        return self.y + self.h

    @bottom.setter
    def bottom(self, bottom: float) -> None:
        self.y = bottom - self.h

    @property
    def width(self) -> Any:
        return self.w

    @width.setter
    def width(self, width: float) -> None:
        self.w = width

    @property
    def height(self) -> Any:
        return self.h

    @height.setter
    def height(self, height: float) -> None:
        self.h = height

    topleft = _pair(*POINTS["topleft"])
    midtop = _pair(*POINTS["midtop"])
    topright = _pair(*POINTS["topright"])
    midleft = _pair(*POINTS["midleft"])
    center = _pair(*POINTS["center"])
    midright = _pair(*POINTS["midright"])
    bottomleft = _pair(*POINTS["bottomleft"])
    midbottom = _pair(*POINTS["midbottom"])
    bottomright = _pair(*POINTS["bottomright"])
    size = _pair("w", "h")

    def _become(self, other: "ZRect") -> None:
        self.x, self.y, self.w, self.h = other.x, other.y, other.w, other.h

    def copy(self) -> "ZRect":
        return type(self)(self.x, self.y, self.w, self.h)

    __copy__ = copy

    def move(self, x: float, y: float) -> "ZRect":
        return type(self)(self.x + x, self.y + y, self.w, self.h)

    def move_ip(self, x: float, y: float) -> None:
        self.x += x
        self.y += y

    def inflate(self, x: float, y: float) -> "ZRect":
        return type(self)(self.x - x / 2, self.y - y / 2, self.w + x, self.h + y)

    def inflate_ip(self, x: float, y: float) -> None:
        self._become(self.inflate(x, y))

    def clamp(self, *other: Any) -> "ZRect":
        x, y, w, h = _numbers(other)
        corner = _kept_within(self.x, self.w, x, w), _kept_within(self.y, self.h, y, h)
        return type(self)(*corner, self.w, self.h)

    def clamp_ip(self, *other: Any) -> None:
        self._become(self.clamp(*other))

    def clip(self, *other: Any) -> "ZRect":
        x, y, w, h = _numbers(other)
        if not self.colliderect(x, y, w, h):
            return type(self)(self.x, self.y, 0, 0)
        left, top = max(self.x, x), max(self.y, y)
        return type(self)(left, top, min(self.right, x + w) - left, min(self.bottom, y + h) - top)

    def clip_ip(self, *other: Any) -> None:
        self._become(self.clip(*other))

    def unionall(self, others: "Iterable[Any]") -> "ZRect":
        left, top, right, bottom = self.x, self.y, self.right, self.bottom
        for other in others:
            x, y, w, h = _numbers([other])
            left, top = min(left, x), min(top, y)
            right, bottom = max(right, x + w), max(bottom, y + h)
        return type(self)(left, top, right - left, bottom - top)

    def unionall_ip(self, others: "Iterable[Any]") -> None:
        self._become(self.unionall(others))

    def union(self, *other: Any) -> "ZRect":
        return self.unionall([other])

    def union_ip(self, *other: Any) -> None:
        self._become(self.union(*other))

    def fit(self, *other: Any) -> "ZRect":
        x, y, w, h = _numbers(other)
        excess = max(self.w / w, self.h / h)
        width, height = self.w / excess, self.h / excess
        return type(self)(x + (w - width) / 2, y + (h - height) / 2, width, height)

    def normalize(self) -> None:
        self.x, self.y = min(self.x, self.right), min(self.y, self.bottom)
        self.w, self.h = abs(self.w), abs(self.h)

    def contains(self, *other: Any) -> Any:
        x, y, w, h = _numbers(other)
        return self.collidepoint(x, y) and x + w <= self.right and y + h <= self.bottom

    def collidepoint(self, *point: Any) -> Any:
        x, y = point[0] if len(point) == 1 else point
        return self.x <= x < self.x + self.w and self.y <= y < self.y + self.h

    def colliderect(self, *other: Any) -> Any:
        x, y, w, h = _numbers(other)
        return self.x < x + w and x < self.x + self.w and self.y < y + h and y < self.y + self.h

    def collidelist(self, others: "Iterable[Any]") -> int:
        for index, other in enumerate(others):
            if self.colliderect(other):
                return index
        return -1

    def collidelistall(self, others: "Iterable[Any]") -> list[int]:
        return [index for index, other in enumerate(others) if self.colliderect(other)]

    def collidedictall(self, dict: Any, use_values: bool = True) -> list[Any]:
        return [item for item in dict.items() if self.colliderect(item[1 if use_values else 0])]

    def collidedict(self, dict: Any, use_values: bool = True) -> Any:
        return next(iter(self.collidedictall(dict, use_values)), None)

    def __contains__(self, other: Any) -> Any:
        return self.collidepoint(other) if len(other) == 2 else self.contains(other)

    def __iter__(self) -> "Iterator[Any]":
        return iter((self.x, self.y, self.w, self.h))

    def __len__(self) -> int:
        return 4

    def __getitem__(self, index: int) -> Any:
        return (self.x, self.y, self.w, self.h)[index]

    def __setitem__(self, index: int, number: float) -> None:
        setattr(self, "xywh"[index], number)

    def __bool__(self) -> bool:
        return bool(self.w and self.h)

    def __hash__(self) -> int:
        raise TypeError("ZRect instances may not be used as dictionary keys")

    def __eq__(self, other: object) -> bool:
        return tuple(self) == _numbers([other])

    def __lt__(self, other: object) -> bool:
        return tuple(self) < _numbers([other])

    def __le__(self, other: object) -> bool:
        return tuple(self) <= _numbers([other])

    def __gt__(self, other: object) -> bool:
        return tuple(self) > _numbers([other])

    def __ge__(self, other: object) -> bool:
        return tuple(self) >= _numbers([other])

    def __repr__(self) -> str:
        return f"<{type(self).__name__} (x: {self.x}, y: {self.y}, w: {self.w}, h: {self.h})>"


RECT_CLASSES = (Rect, ZRect)
