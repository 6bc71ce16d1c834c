"""Masks: one bit for each pixel. The hit tests are native, and the rest is added here."""

from typing import Any

import _graphics
from _graphics import Mask as Mask
from pygame.base import add_methods, whole_pair
from pygame.color import Color
from pygame.rect import Rect
from pygame.surface import Surface, require_surface, to_rect

MaskType = Mask
from_surface = _graphics.visible_pixels


def from_threshold(
    surface: Surface,
    color: Any,
    threshold: Any = (0, 0, 0, 255),
    othersurface: Surface | None = None,
    palette_colors: int = 1,
) -> Mask:
    other = color if othersurface is None else require_surface(othersurface, 4)
    return _graphics.near_pixels(surface, other, list(Color(threshold)))


def _part(mask: Mask, area: Rect) -> Mask:
    part = Mask(area.size)
    part.draw(mask, (-area.x, -area.y))
    return part


class _Methods:
    def __init__(self: Any, size: Any, fill: bool = False) -> None:
        _graphics.reset_mask(self, size)
        if fill:
            Mask.fill(self)

    def __repr__(self: Any) -> str:
        return "<Mask({}x{})>".format(*self.get_size())

    def __copy__(self: Any) -> Any:
        kind: Any = type(self)
        made = kind.__new__(kind)
        _graphics.reset_mask(made, self.get_size())
        Mask.draw(made, self, (0, 0))
        return made

    def copy(self: Any) -> Any:
        return self.__copy__()

    def get_rect(self: Any, *refused: Any, **attributes: Any) -> Rect:
        if refused:
            raise TypeError("get_rect only supports keyword arguments")
        rect = Rect((0, 0), self.get_size())
        for name in attributes:
            setattr(rect, name, attributes[name])
        return rect

    def convolve(self: Any, other: Mask, output: Mask | None = None, offset: Any = (0, 0)) -> Mask:
        x, y = whole_pair(offset, "offset must be two numbers")
        if not isinstance(other, Mask):
            raise TypeError(f"argument 1 must be pygame.mask.Mask, not {type(other).__name__}")
        if output is None:
            sides = zip(self.get_size(), other.get_size(), strict=True)
            output = Mask([max(a + b - 1, 0) for a, b in sides])
        _graphics.convolve(self, other, output, x, y)
        return output

    def connected_component(self: Any, pos: Any = None) -> Mask:
        if pos is None:
            shapes = _graphics.mask_shapes(self)
            pos = max(shapes, key=lambda shape: shape[2])[0] if shapes else None
        if pos is None or not self.get_at(pos):
            return Mask(self.get_size())
        return _graphics.mask_region(self, *whole_pair(pos, "pos must be two numbers"))

    def connected_components(self: Any, minimum: int = 0) -> list[Mask]:
        shapes = _graphics.mask_shapes(self)
        return [_graphics.mask_region(self, *at) for at, _, count in shapes if count >= minimum]

    def get_bounding_rects(self: Any) -> list[Rect]:
        return [bounds for _, bounds, _ in _graphics.mask_shapes(self)]

    def to_surface(
        self: Any,
        surface: Surface | None = None,
        setsurface: Surface | None = None,
        unsetsurface: Surface | None = None,
        setcolor: Any = (255, 255, 255, 255),
        unsetcolor: Any = (0, 0, 0, 255),
        dest: Any = (0, 0),
        area: Any = None,
    ) -> Surface:
        given = {"surface": surface, "setsurface": setsurface, "unsetsurface": unsetsurface}
        for name, value in given.items():
            if value is not None and not isinstance(value, Surface):
                raise TypeError(f"invalid {name} argument")
        shown = self.get_rect()
        if area is not None:
            asked = to_rect(area, TypeError("invalid rectstyle argument"))
            asked.normalize()
            shown = shown.clip(asked)
        if surface is None:
            surface = Surface(shown.size, 0x10000)
        if hasattr(dest, "__len__") and len(dest) == 2 and not hasattr(dest[0], "__len__"):
            dest = (dest, (0, 0))
        x, y = to_rect(dest, TypeError("invalid dest argument")).topleft
        bits = _part(self, shown)
        for color, source in ((setcolor, setsurface), (unsetcolor, unsetsurface)):
            if color is not None:
                _graphics.paint_mask(surface, bits, x, y, color)
            if source is not None and (given_part := source.get_rect().clip(shown)):
                covered = _part(bits, Rect((0, 0), given_part.size))
                _graphics.paint_mask(surface, covered, x, y, source.subsurface(given_part))
            bits.invert()
        return surface


add_methods(Mask, _Methods)
