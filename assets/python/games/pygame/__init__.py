"""pygame, as pygame-ce 2.5 behaves. Each module is compiled when a program first names it."""

import sys as _sys
from typing import TYPE_CHECKING, Any

from _machine import unsupported as _unsupported
from pygame import base, constants
from pygame.base import error as error
from pygame.constants import *  # noqa: F403

if TYPE_CHECKING:
    from collections.abc import Callable

    from pygame.color import Color as Color
    from pygame.rect import Rect as Rect
    from pygame.surface import Surface as Surface

__version__ = ver = "2.5.9"

_MODULES = (
    "color colordict cursors display draw event font image joystick key mask math mixer "
    "mixer_music mouse pixelarray rect sprite surface sysfont system time transform version"
).split()

_HOMES = {
    "Channel": "mixer",
    "Clock": "time",
    "Color": "color",
    "Cursor": "cursors",
    "Event": "event",
    "FRect": "rect",
    "Font": "font",
    "Joystick": "joystick",
    "Mask": "mask",
    "PixelArray": "pixelarray",
    "Rect": "rect",
    "SDL": "version",
    "Sound": "mixer",
    "Surface": "surface",
    "SurfaceType": "surface",
    "Vector2": "math",
    "Vector3": "math",
    "rev": "version",
    "vernum": "version",
}

_UNSUPPORTED = (
    "BufferError BufferProxy HAVE_NEWBUF Window bufferproxy encode_file_path encode_string "
    "get_array_interface pixelcopy pkgdata print_debug_info rwobject scrap sndarray surfarray "
    "surflock window"
).split()


def __getattr__(name: str) -> Any:
    if name in _MODULES or name in ("locals", "typing"):
        __import__("pygame." + name)
        return _sys.modules["pygame." + name]
    if name in _HOMES:
        found = globals()[name] = getattr(__getattr__(_HOMES[name]), name)
        return found
    if name == "__all__":
        own = "error get_error get_init get_sdl_byteorder get_sdl_version init quit register_quit"
        names = [*own.split(), "set_error", "ver", "constants", *_MODULES, *_HOMES]
        return names + [constant for constant in vars(constants) if constant[0] != "_"]
    if name in _UNSUPPORTED:
        _unsupported("pygame." + name)
    raise AttributeError(f"module 'pygame' has no attribute '{name}'")


def init() -> tuple[int, int]:
    """Starts every module, and returns how many started and how many failed."""
    base.started.update(("pygame", "display", "font", "joystick", "mixer"))
    return 5, 0


def quit() -> None:
    """Stops every module, and closes the window."""
    while base.quit_hooks:
        base.quit_hooks.pop()()
    for name in ("mixer", "display"):
        module = _sys.modules.get("pygame." + name)
        if module is not None:
            module.quit()
    base.started.clear()


def get_init() -> bool:
    return "pygame" in base.started


def register_quit(function: "Callable[[], object]", /) -> None:
    base.quit_hooks.append(function)


def get_sdl_version(linked: bool = True) -> tuple[int, int, int]:
    return 2, 32, 10


def get_sdl_byteorder() -> int:
    return constants.LIL_ENDIAN


_last_error = ""


def get_error() -> str:
    return _last_error


def set_error(message: str, /) -> None:
    global _last_error
    _last_error = message
