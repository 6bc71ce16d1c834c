"""Sprites, their groups, and the tests of whether they touch."""

from typing import TYPE_CHECKING, Any

from pygame._groups import AbstractGroup as AbstractGroup
from pygame._groups import Group as Group
from pygame._groups import GroupSingle as GroupSingle
from pygame._groups import RenderUpdates as RenderUpdates
from pygame._groups import Sprite as Sprite
from pygame.rect import Rect as Rect

if TYPE_CHECKING:
    from collections.abc import Callable, Iterable

    Test = Callable[[Any, Any], object]

_LAYERED = ("DirtySprite", "LayeredDirty", "LayeredUpdates")


class RenderPlain(Group):
    pass


class RenderClear(Group):
    pass


class OrderedUpdates(RenderUpdates):
    pass


def collide_rect(left: Any, right: Any) -> Any:
    return left.rect.colliderect(right.rect)


class collide_rect_ratio:
    """Tests the two rects, each scaled about its centre."""

    def __init__(self, ratio: float) -> None:
        self.ratio = ratio

    def _scaled(self, rect: Rect) -> Rect:
        return rect.inflate(rect.w * self.ratio - rect.w, rect.h * self.ratio - rect.h)

    def __call__(self, left: Any, right: Any) -> bool:
        return self._scaled(left.rect).colliderect(self._scaled(right.rect))


def _radius(sprite: Any) -> Any:
    """As in pygame, a sprite with no radius gets that of the circle round its rect, for good."""
    if not hasattr(sprite, "radius"):
        sprite.radius = (sprite.rect.w**2 + sprite.rect.h**2) ** 0.5 / 2
    return sprite.radius


def _circles_touch(left: Any, right: Any, ratio: float) -> Any:
    (x0, y0), (x1, y1) = left.rect.center, right.rect.center
    reach = _radius(left) * ratio + _radius(right) * ratio
    return (x1 - x0) ** 2 + (y1 - y0) ** 2 <= reach**2


def collide_circle(left: Any, right: Any) -> Any:
    return _circles_touch(left, right, 1)


class collide_circle_ratio:
    """Tests the two circles, each scaled."""

    def __init__(self, ratio: float) -> None:
        self.ratio = ratio

    def __call__(self, left: Any, right: Any) -> Any:
        return _circles_touch(left, right, self.ratio)


def _mask(sprite: Any) -> Any:
    if hasattr(sprite, "mask"):
        return sprite.mask
    from pygame.mask import from_surface

    return from_surface(sprite.image)


def collide_mask(left: Any, right: Any) -> Any:
    offset = (right.rect[0] - left.rect[0], right.rect[1] - left.rect[1])
    return _mask(left).overlap(_mask(right), offset)


def spritecollide(
    sprite: Any, group: "Iterable[Any]", dokill: bool, collided: "Test | None" = None
) -> list[Any]:
    if collided is None:
        rect = sprite.rect
        hits = [other for other in group if rect.colliderect(other.rect)]
    else:
        hits = [other for other in group if collided(sprite, other)]
    if dokill:
        for other in hits:
            other.kill()
    return hits


def spritecollideany(sprite: Any, group: "Iterable[Any]", collided: "Test | None" = None) -> Any:
    for other in group:
        if sprite.rect.colliderect(other.rect) if collided is None else collided(sprite, other):
            return other
    return None


def groupcollide(
    groupa: "Iterable[Any]",
    groupb: "Iterable[Any]",
    dokilla: bool,
    dokillb: bool,
    collided: "Test | None" = None,
) -> dict[Any, list[Any]]:
    hits = {
        sprite: others
        for sprite in groupa
        if (others := spritecollide(sprite, groupb, dokillb, collided))
    }
    if dokilla:
        for sprite in hits:
            sprite.kill()
    return hits


def __getattr__(name: str) -> Any:
    if name in _LAYERED:
        from pygame import _layers

        return getattr(_layers, name)
    if name == "__all__":
        # pygame's own module also hands on the name `pygame`, and programs rely on that.
        return [*[name for name in globals() if name[0] != "_"], *_LAYERED, "pygame"]
    if name == "pygame":
        return __import__("pygame")
    raise AttributeError(f"module 'pygame.sprite' has no attribute '{name}'")
