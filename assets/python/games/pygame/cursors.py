"""Descriptions of mouse cursors."""

from typing import TYPE_CHECKING, Any

from _machine import unsupported
from pygame import constants
from pygame.surface import Surface

if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

_SYSTEM_NAMES = {
    number: name for name, number in vars(constants).items() if name.startswith("SYSTEM_CURSOR_")
}


class Cursor:
    """One of the system's cursors, a two-colour bitmap, or a surface with its hot spot."""

    def __init__(self, *data: Any) -> None:
        if len(data) == 1 and isinstance(data[0], Cursor):
            data = data[0].data
        self.data: tuple[Any, ...] = data or (constants.SYSTEM_CURSOR_ARROW,)
        if len(self.data) == 1 and self.data[0] in _SYSTEM_NAMES:
            self.type = "system"
        elif len(data) == 2 and len(data[0]) == 2 and isinstance(data[1], Surface):
            self.type = "color"
        elif len(data) == 4 and len(data[0]) == 2 and len(data[1]) == 2:
            self.type = "bitmap"
            self.data = tuple([tuple(part) for part in data])
        else:
            raise TypeError("Arguments must match a cursor specification")

    def __len__(self) -> int:
        return len(self.data)

    def __iter__(self) -> "Iterator[Any]":
        return iter(self.data)

    def __getitem__(self, index: int) -> Any:
        return self.data[index]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Cursor) and self.data == other.data

    def __hash__(self) -> int:
        return hash((self.type, *self.data))

    def copy(self) -> "Cursor":
        return type(self)(self)

    __copy__ = copy

    def __repr__(self) -> str:
        if self.type == "system":
            details = f"constant: {_SYSTEM_NAMES[self.data[0]]}"
        elif self.type == "bitmap":
            details = f"size: {self.data[0]}, hotspot: {self.data[1]}"
        else:
            details = f"hotspot: {self.data[0]}, surf: {self.data[1]!r}"
        return f"<Cursor(type: {self.type}, {details})>"


def compile(
    strings: "Sequence[str]", black: str = "X", white: str = ".", xor: str = "o"
) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """Turns a picture in characters into the two masks of a bitmap cursor."""
    size = (len(strings[0]), len(strings))
    if size[0] % 8 or size[1] % 8:
        raise ValueError(f"cursor string sizes must be divisible by 8 {size}")
    if any(len(row) != size[0] for row in strings):
        raise ValueError("Cursor strings are inconsistent lengths")
    pixels = "".join(strings)

    def mask(*marks: str) -> tuple[int, ...]:
        bits = "".join(["1" if pixel in marks else "0" for pixel in pixels])
        return tuple([int(bits[at : at + 8], 2) for at in range(0, len(bits), 8)])

    return mask(black, xor), mask(black, white)


def _picture(width: int, height: int, is_inside: Any) -> tuple[str, ...]:
    return tuple(
        "".join(["X" if is_inside(x, y) else " " for x in range(width)]) for y in range(height)
    )


def _bitmap(hot_spot: tuple[int, int], is_inside: Any) -> Cursor:
    return Cursor((16, 16), hot_spot, *compile(_picture(16, 16, is_inside)))


# The stock cursors have pygame's names and sizes, and shapes of our own.
arrow = _bitmap((0, 0), lambda x, y: x <= y and x + 2 * y < 30)
diamond = _bitmap((7, 7), lambda x, y: 4 <= abs(x - 7) + abs(y - 7) <= 7)
ball = _bitmap((7, 7), lambda x, y: (x - 7) ** 2 + (y - 7) ** 2 <= 49)
broken_x = _bitmap((7, 7), lambda x, y: abs(x - 7) == abs(y - 7) > 1)
tri_left = _bitmap((1, 1), lambda x, y: x < 2 * y and y < 2 * x and x + y < 20)
tri_right = _bitmap((14, 1), lambda x, y: 15 - x < 2 * y and y < 30 - 2 * x and y - x < 5)
thickarrow_strings = _picture(24, 24, lambda x, y: x <= y and x + 2 * y < 36)
sizer_x_strings = _picture(24, 16, lambda x, y: abs(y - 7) <= min(x, 23 - x) % 6)
sizer_y_strings = _picture(16, 24, lambda x, y: abs(x - 7) <= min(y, 23 - y) % 6)
sizer_xy_strings = _picture(24, 16, lambda x, y: x < 16 and (x == y or abs(x + y - 15) > 9))
textmarker_strings = _picture(8, 16, lambda x, y: x == 3 or (y in (0, 15) and x < 7))


def __getattr__(name: str) -> Any:
    if name == "load_xbm":
        unsupported("pygame.cursors.load_xbm")
    raise AttributeError(f"module 'pygame.cursors' has no attribute '{name}'")
