"""The window."""

from typing import Any

import _host
from _machine import unsupported
from pygame import _queue, constants
from pygame.base import clock_hooks, error, require_video, started, whole, whole_pair
from pygame.surface import Surface

# The same on every device, so that a run gives the same numbers everywhere.
_DESKTOP = (1024, 768)
_REFRESH_RATE = 60

_surface: Surface | None = None
_flags = 0
_has_vsync = False
_caption = ("pygame window", "pygame window")
_position = (0, 0)
_allows_screensaver = False


def init() -> None:
    started.add("display")


def get_init() -> bool:
    return "display" in started


def quit() -> None:
    global _surface
    if _surface is not None:
        _host.show(None)
    _surface = None
    started.difference_update(("display", "window"))
    _queue.reset()


def set_mode(
    size: Any = (0, 0), flags: int = 0, depth: int = 0, display: int = 0, vsync: int = 0
) -> Surface:
    global _surface, _flags, _has_vsync
    flags, depth = whole(flags), whole(depth)
    width, height = whole_pair(size, "size must be two numbers")
    if width < 0 or height < 0:
        raise error("Cannot set negative sized display mode")
    if flags & constants.OPENGL:
        unsupported("pygame.OPENGL")
    if flags & constants.SCALED and not (width and height):
        raise error("Cannot set 0 sized SCALED display mode")
    size = (width or _DESKTOP[0], height or _DESKTOP[1])
    started.update(("display", "window"))
    _flags, _has_vsync = flags, bool(vsync)
    if _surface is None:
        _surface = Surface(size)
        _announce_window()
    else:
        # Programs keep the surface from an earlier call, and it must still be the window's.
        Surface.__init__(_surface, size)
    _host.set_title(_caption[0])
    _host.show(_surface)
    return _surface


def _announce_window() -> None:
    """A program that draws after each `event.wait` needs these for its first picture."""
    for state, kind in ((1, constants.WINDOWENTER), (2, constants.WINDOWFOCUSGAINED)):
        _queue.add(_queue.Event(constants.ACTIVEEVENT, gain=1, state=state))
        _queue.add(_queue.Event(kind, window=None))
    _queue.add(_queue.Event(constants.WINDOWSHOWN, window=None))


def get_surface() -> Surface | None:
    return _surface


def flip() -> None:
    if _surface is None:
        require_video()
        raise error("Display mode not set")
    for hook in clock_hooks:
        hook()
    _host.show(_surface)
    _host.end_frame()


def update(*areas: Any) -> None:
    """Shows the whole surface, whichever parts of it are named."""
    flip()


def set_caption(title: str, icontitle: str | None = None, /) -> None:
    global _caption
    if not isinstance(title, str):
        raise TypeError(f"argument 1 must be str, not {type(title).__name__}")
    _caption = (title, title)
    _host.set_title(title)


def get_caption() -> tuple[str, str]:
    return _caption


def set_icon(surface: Surface, /) -> None:
    """The studio's window keeps its own icon."""
    if not isinstance(surface, Surface):
        raise TypeError("Argument to set_icon must be a Surface")
    init()


class Info:
    """The size of the window, or of the desktop before there is one."""

    hw = video_mem = 0
    blit_hw = blit_hw_CC = blit_hw_A = blit_sw = blit_sw_CC = blit_sw_A = 0
    wm = 1
    bitsize = 32
    bytesize = 4
    masks = (0xFF0000, 0xFF00, 0xFF, 0)
    shifts = (16, 8, 0, 0)
    losses = (0, 0, 0, 8)
    pixel_format = "PIXELFORMAT_RGB888"

    def __init__(self) -> None:
        require_video()
        self.current_w, self.current_h = _DESKTOP if _surface is None else _surface.get_size()

    def __repr__(self) -> str:
        return f"<VideoInfo(current_w = {self.current_w}, current_h = {self.current_h})>"


def _window() -> Surface:
    if _surface is None:
        raise error("No open window")
    return _surface


def get_window_size() -> tuple[int, int]:
    return _window().get_size()


def get_window_position() -> tuple[int, int]:
    _window()
    return _position


def set_window_position(position: Any, /) -> None:
    global _position
    _position = whole_pair(position, "position must be two numbers")


def get_active() -> bool:
    return _surface is not None


def iconify() -> bool:
    _window()
    return False


def is_fullscreen() -> bool:
    _window()
    return bool(_flags & constants.FULLSCREEN)


def toggle_fullscreen() -> int:
    """The studio decides how large the picture is shown, so only the flag changes."""
    global _flags
    _window()
    _flags ^= constants.FULLSCREEN
    return 1


def is_vsync() -> bool:
    _window()
    return _has_vsync


def get_current_refresh_rate() -> int:
    _window()
    return _REFRESH_RATE


def get_desktop_refresh_rates() -> list[int]:
    require_video()
    return [_REFRESH_RATE]


def get_desktop_sizes() -> list[tuple[int, int]]:
    require_video()
    return [_DESKTOP]


def list_modes(depth: int = 0, flags: int = 0, display: int = 0) -> list[tuple[int, int]]:
    return get_desktop_sizes()


def mode_ok(size: Any, flags: int = 0, depth: int = 0, display: int = 0) -> int:
    require_video()
    return 32


def get_num_displays() -> int:
    require_video()
    return 1


def get_driver() -> str:
    require_video()
    return "ugoki"


def get_wm_info() -> dict[str, int]:
    require_video()
    return {}


def get_allow_screensaver() -> bool:
    return _allows_screensaver


def set_allow_screensaver(value: bool = True) -> None:
    global _allows_screensaver
    _allows_screensaver = bool(value)


def set_gamma(red: float, green: float = 0, blue: float = 0, /) -> bool:
    """Like most screens, ours has no gamma to set."""
    return False


def set_gamma_ramp(red: Any, green: Any, blue: Any, /) -> bool:
    return False


def set_palette(palette: Any = None, /) -> None:
    _window()
    raise error("Display mode is not colormapped")


def _set_autoresize(is_on: bool, /) -> None:
    """pygame's own examples call this. The window is never resized."""


def _get_renderer_info() -> tuple[str, int]:
    """pygame's own examples call this. The number is SDL's flag for drawing in software."""
    return "software", 1


def __getattr__(name: str) -> Any:
    if name in ("gl_get_attribute", "gl_set_attribute", "message_box"):
        unsupported("pygame.display." + name)
    raise AttributeError(f"module 'pygame.display' has no attribute '{name}'")
