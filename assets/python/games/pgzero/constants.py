"""The names of keys and mouse buttons."""

from enum import IntEnum
from typing import Any

from pygame import _key_constants

MUSIC_END = 99


class mouse(IntEnum):
    LEFT = 1
    MIDDLE = 2
    RIGHT = 3
    WHEEL_UP = 4
    WHEEL_DOWN = 5


def _enumeration(name: str, prefix: str) -> Any:
    """pygame's constants without their prefix, which only the digits keep."""
    members = [
        (constant.upper() if constant[2].isdigit() else constant[len(prefix) :].upper(), number)
        for constant, number in vars(_key_constants).items()
        if constant.startswith(prefix)
    ]
    make: Any = IntEnum
    return make(name, members)


keys = _enumeration("keys", "K_")
keymods = _enumeration("keymods", "KMOD_")
