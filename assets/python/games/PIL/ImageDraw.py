"""Draws plain shapes on a picture."""

from __future__ import annotations

from typing import Any

from _machine import unsupported
from pygame import draw

from .Image import Image
from .ImageColor import _rgba
from .ImageFont import load_default

_LACKING = "arc bitmap chord pieslice regular_polygon".split()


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

    def _rows(self, xy: Any, text: str, font: Any, options: dict[str, Any]) -> list[Any]:
        """Each line of the text, with its top left corner."""
        lines, (ascent, descent) = text.split("\n"), font.getmetrics()
        widths, step = [font.getlength(line) for line in lines], ascent + options.get("spacing", 4)
        across, down = options.get("anchor") or "la"
        above = {"t": font.getbbox(lines[0])[1], "s": ascent, "b": font.getbbox(lines[-1])[3]}
        above |= {
            "a": 0,
            "m": (ascent + descent + step * (len(lines) - 1)) / 2,
            "d": ascent + descent,
        }
        left = xy[0] - max(widths) * "lmr".index(across) / 2
        share = ("left", "center", "right").index(options.get("align", "left")) / 2
        return [
            (
                line,
                int(left + (max(widths) - widths[i]) * share),
                int(xy[1] - above[down] + i * step),
            )
            for i, line in enumerate(lines)
        ]

    def text(self, xy: Any, text: str, fill: Any = None, font: Any = None, **options: Any) -> None:
        font = font or load_default(options.get("font_size"))
        reach = int(options.get("stroke_width", 0))
        around = [(x * reach, y * reach) for x in (-1, 0, 1) for y in (-1, 0, 1)] * bool(reach)
        for color, shifts in ((options.get("stroke_fill", fill), around), (fill, [(0, 0)])):
            for line, x, y in self._rows(xy, text, font, options) if shifts else ():
                picture = font._font.render(line, True, self._ink(color))
                for dx, dy in shifts:
                    self._image._surface.blit(picture, (x + dx, y + dy))

    def textbbox(self, xy: Any, text: str, font: Any = None, **options: Any) -> tuple[int, ...]:
        font = font or load_default(options.get("font_size"))
        boxes = [
            [edge + (y if i % 2 else x) for i, edge in enumerate(font.getbbox(line))]
            for line, x, y in self._rows(xy, text, font, options)
        ]
        return tuple([(max if i > 1 else min)([box[i] for box in boxes]) for i in range(4)])

    def textlength(self, text: str, font: Any = None) -> float:
        return float((font or load_default()).getlength(text))

    def textsize(self, text: str, font: Any = None) -> tuple[int, ...]:
        return self.textbbox((0, 0), text, font)[2:]

    multiline_text = text
    multiline_textbbox = textbbox


Draw = ImageDraw
