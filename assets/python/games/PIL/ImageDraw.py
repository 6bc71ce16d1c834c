"""Draws plain shapes on a picture."""

from __future__ import annotations

from typing import Any

from _machine import unsupported
from pygame import draw

from .Image import Image
from .ImageColor import _rgba

_LACKING = (
    "arc bitmap chord multiline_text multiline_textbbox pieslice regular_polygon text textbbox "
    "textlength textsize"
).split()


def _points(xy: Any) -> list[tuple[int, int]]:
    flat = [n for part in xy for n in (part if isinstance(part, (tuple, list)) else [part])]
    return [(int(flat[i]), int(flat[i + 1])) for i in range(0, len(flat), 2)]


def _area(xy: Any) -> tuple[int, int, int, int]:
    """Both corners are part of a shape."""
    (left, top), (right, bottom) = _points(xy)
    for axis, is_backward in (("x", right < left), ("y", bottom < top)):
        if is_backward:
            raise ValueError(f"{axis}1 must be greater than or equal to {axis}0")
    return left, top, right - left + 1, bottom - top + 1


class ImageDraw:
    def __init__(self, im: Image, mode: str | None = None) -> None:
        self._image = im

    def __getattr__(self, name: str) -> Any:
        if name in _LACKING:
            unsupported("PIL.ImageDraw.ImageDraw." + name)
        raise AttributeError(f"'ImageDraw' object has no attribute '{name}'")

    def _ink(self, color: Any) -> tuple[int, int, int, int]:
        return _rgba("white" if color is None else color, self._image.mode)

    def _shape(
        self, paint: Any, place: Any, fill: Any, outline: Any, width: int, *more: int
    ) -> None:
        if fill is not None:
            paint(self._image._surface, self._ink(fill), place, 0, *more)
        if width > 0 and (outline is not None or fill is None):
            paint(self._image._surface, self._ink(outline), place, width, *more)

    def rectangle(self, xy: Any, fill: Any = None, outline: Any = None, width: int = 1) -> None:
        self._shape(draw.rect, _area(xy), fill, outline, width)

    def rounded_rectangle(
        self, xy: Any, radius: float = 0, fill: Any = None, outline: Any = None, width: int = 1
    ) -> None:
        self._shape(draw.rect, _area(xy), fill, outline, width, int(radius))

    def ellipse(self, xy: Any, fill: Any = None, outline: Any = None, width: int = 1) -> None:
        self._shape(draw.ellipse, _area(xy), fill, outline, width)

    def polygon(self, xy: Any, fill: Any = None, outline: Any = None, width: int = 1) -> None:
        self._shape(draw.polygon, _points(xy), fill, outline, width)

    def line(self, xy: Any, fill: Any = None, width: int = 0, joint: Any = None) -> None:
        draw.lines(self._image._surface, self._ink(fill), False, _points(xy), max(width, 1))

    def point(self, xy: Any, fill: Any = None) -> None:
        for at in _points(xy):
            self._image._surface.set_at(at, self._ink(fill))


Draw = ImageDraw
