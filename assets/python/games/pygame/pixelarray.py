"""`PixelArray`: a grid of a surface's pixels, by column and then by row."""

from typing import Any

import _graphics
from pygame.color import Color
from pygame.surface import Surface, require_surface

_WEIGHTS = (0.299, 0.587, 0.114)
_NOT_A_COLOR = (
    "invalid color (here, generic sequences are restricted, "
    "but pygame.Color and RGB[A] tuples are allowed)"
)

# An axis of a grid: its length, and its step in x and in y on the surface.
_Axis = tuple[int, int, int]


def _is_color(value: Any) -> bool:
    return isinstance(value, (int, tuple, Color))


def _weights(distance: float, weights: Any) -> list[float]:
    if not 0 <= distance <= 1:
        raise ValueError("distance must be in the range from 0.0 to 1.0")
    if not hasattr(weights, "__len__"):
        raise TypeError("weights must be a sequence")
    if len(weights) < 3:
        raise TypeError("weights must contain at least 3 values")
    if min(weights[:3]) < 0 or sum(weights[:3]) == 0:
        raise ValueError("weights must be positive and greater than 0")
    return [weight / sum(weights[:3]) for weight in weights[:3]]


class PixelArray:
    """Unlike pygame's, it does not lock its surface, as nothing would unlock it after a `del`."""

    __module__ = "pygame.pixelarray"

    def __init__(self, surface: Surface) -> None:
        width, height = require_surface(surface).get_size()
        self._surface: Surface | None = surface
        self._x = self._y = 0
        self._axes: list[_Axis] = [(width, 1, 0), (height, 0, 1)]

    @property
    def surface(self) -> Surface:
        if self._surface is None:
            raise ValueError("Operation on closed PixelArray.")
        return self._surface

    @property
    def itemsize(self) -> int:
        return self.surface.get_bytesize()

    @property
    def ndim(self) -> int:
        return len(self._axes)

    @property
    def shape(self) -> tuple[int, ...]:
        return tuple([length for length, _, _ in self._axes])

    @property
    def strides(self) -> tuple[int, ...]:
        pitch = self.surface.get_pitch()
        return tuple([dx * self.itemsize + dy * pitch for _, dx, dy in self._axes])

    def close(self) -> None:
        self._surface = None

    def __enter__(self) -> "PixelArray":
        return self

    def __exit__(self, *exception: Any) -> None:
        self.close()

    def __len__(self) -> int:
        return self._axes[0][0]

    def __iter__(self) -> Any:
        return iter([self[index] for index in range(len(self))])

    def __contains__(self, color: Any) -> bool:
        part = self.make_surface()
        wanted = part.map_rgb(color)
        points = ((x, y) for x in range(part.width) for y in range(part.height))
        return any(part.get_at_mapped(point) == wanted for point in points)

    def __repr__(self) -> str:
        if self.ndim == 1:
            return f"PixelArray(\n  {list(self)}\n)"
        rows = "\n".join([f"  {list(row)}" for row in self.transpose()])
        return f"PixelArray([\n{rows}]\n)"

    def _view(self, x: int, y: int, axes: list[_Axis]) -> "PixelArray":
        view = PixelArray.__new__(PixelArray)
        view._surface, view._x, view._y, view._axes = self.surface, x, y, axes
        return view

    def _select(self, index: Any) -> tuple[int, int, list[_Axis]]:
        """The first pixel and the axes of a part. One pixel has no axes."""
        indices = index if isinstance(index, tuple) else (index,)
        if len(indices) > len(self._axes):
            raise IndexError("too many indices for the array")
        x, y, axes = self._x, self._y, []
        for part, (length, dx, dy) in zip(indices, self._axes, strict=False):
            if isinstance(part, int):
                if not -length <= part < length:
                    is_pair = isinstance(index, tuple)
                    raise IndexError("invalid index" if is_pair else "array index out of range")
                start = part % length
            elif isinstance(part, slice) or part is Ellipsis or part is None:
                chosen = range(length)[part] if isinstance(part, slice) else range(length)
                start = chosen.start
                axes.append((len(chosen), dx * chosen.step, dy * chosen.step))
            else:
                raise TypeError("index must be an integer, sequence or slice")
            x, y = x + start * dx, y + start * dy
        return x, y, axes + self._axes[len(indices) :]

    def __getitem__(self, index: Any) -> Any:
        if index is Ellipsis:
            return self
        x, y, axes = self._select(index)
        if not axes:
            return self.surface.get_at_mapped((x, y)) & 0xFFFFFFFF
        return self._view(x, y, axes) if all(axis[0] for axis in axes) else None

    def __setitem__(self, index: Any, value: Any) -> None:
        x, y, axes = self._select(index)
        if not axes and _is_color(value):
            _graphics.put(self.surface, value, (x, y, 1, 1))
        elif all(axis[0] for axis in axes):
            self._view(x, y, axes or [(1, 1, 0)])._assign(value)

    def _assign(self, value: Any) -> None:
        width, height = self._size()
        if isinstance(value, PixelArray):
            source = value.make_surface()
            if source.width not in (1, width) or source.height not in (1, height):
                raise ValueError("array sizes do not match")
        elif _is_color(value):
            source = _graphics.blank_like(self.surface, width, height)
            source.fill(value)
        elif hasattr(value, "__len__"):
            if len(value) != width:
                raise ValueError("sequence size mismatch")
            source = _graphics.blank_like(self.surface, width, 1)
            for x, color in enumerate(value):
                source.set_at((x, 0), color)
        else:
            raise ValueError(_NOT_A_COLOR)
        source = _graphics.scale(source, width, height, False)
        _graphics.scatter(self.surface, self._grid(), source)

    def _size(self) -> tuple[int, int]:
        return self._axes[0][0], self._axes[1][0] if len(self._axes) == 2 else 1

    def _grid(self) -> tuple[int, ...]:
        down = self._axes[1][1:] if len(self._axes) == 2 else (0, 0)
        return (self._x, self._y, *self._axes[0][1:], *down)

    def make_surface(self) -> Surface:
        return _graphics.gather(self.surface, self._grid(), *self._size())

    def transpose(self) -> "PixelArray":
        axes = self._axes if len(self._axes) == 2 else [self._axes[0], (1, 0, 0)]
        return self._view(self._x, self._y, axes[::-1])

    def replace(
        self, color: Any, repcolor: Any, distance: float = 0, weights: Any = _WEIGHTS
    ) -> None:
        part = self.make_surface()
        mask = _graphics.close_pixels(part, color, distance, _weights(distance, weights))
        _graphics.paint_mask(part, mask, 0, 0, repcolor)
        _graphics.scatter(self.surface, self._grid(), part)

    def extract(self, color: Any, distance: float = 0, weights: Any = _WEIGHTS) -> "PixelArray":
        """White where a pixel is near the colour, and black elsewhere."""
        part = self.make_surface()
        mask = _graphics.close_pixels(part, color, distance, _weights(distance, weights))
        part.fill((0, 0, 0))
        _graphics.paint_mask(part, mask, 0, 0, (255, 255, 255))
        return PixelArray(part)

    def compare(
        self, array: "PixelArray", distance: float = 0, weights: Any = _WEIGHTS
    ) -> "PixelArray":
        if not isinstance(array, PixelArray):
            raise TypeError("invalid array type")
        if array.shape != self.shape:
            raise ValueError("array sizes do not match")
        return self.extract(array.make_surface(), distance, weights)
