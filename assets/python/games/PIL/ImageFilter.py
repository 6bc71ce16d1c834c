"""Blurs, for `Image.filter`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from _machine import unsupported
from pygame import transform

if TYPE_CHECKING:
    from pygame.surface import Surface

_LACKING = (
    "CONTOUR DETAIL EDGE_ENHANCE EDGE_ENHANCE_MORE EMBOSS FIND_EDGES SHARPEN Color3DLUT Kernel "
    "MaxFilter MedianFilter MinFilter ModeFilter RankFilter UnsharpMask"
).split()


class BoxBlur:
    def __init__(self, radius: float) -> None:
        self.radius = radius

    def apply(self, surface: Surface) -> Surface:
        return transform.box_blur(surface, round(self.radius))


class GaussianBlur(BoxBlur):
    def __init__(self, radius: float = 2) -> None:
        super().__init__(radius)

    def apply(self, surface: Surface) -> Surface:
        """Three box blurs come near to it, at a cost that does not grow with the radius."""
        for _ in range(3):
            surface = super().apply(surface)
        return surface


BLUR = BoxBlur(2)
SMOOTH = SMOOTH_MORE = BoxBlur(1)


def __getattr__(name: str) -> Any:
    if name in _LACKING:
        unsupported("PIL.ImageFilter." + name)
    raise AttributeError(f"module 'PIL.ImageFilter' has no attribute '{name}'")
