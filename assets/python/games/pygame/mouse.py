"""The mouse, or a finger."""

from typing import TYPE_CHECKING, Any

import _host
from pygame import _input
from pygame.base import require_video, started, whole, whole_pair
from pygame.constants import BUTTON_X1, BUTTON_X2, SYSTEM_CURSOR_ARROW

if TYPE_CHECKING:
    from pygame.cursors import Cursor

_BUTTONS = (1, 2, 3, BUTTON_X1, BUTTON_X2)

_position_at_get_rel = (0, 0)
_is_visible = True
_is_relative = False
_cursor: "Cursor | None" = None


def get_pos(desktop: bool = False) -> tuple[int, int]:
    require_video()
    return _input.position


def get_rel() -> tuple[int, int]:
    global _position_at_get_rel
    (x0, y0), (x1, y1) = _position_at_get_rel, get_pos()
    _position_at_get_rel = (x1, y1)
    return x1 - x0, y1 - y0


def set_pos(*position: Any) -> None:
    """Moves the pointer as the program sees it, until the real one next moves."""
    global _position_at_get_rel
    _position_at_get_rel = whole_pair(position, "invalid position argument for set_pos")
    require_video()
    _input.move_pointer(*_position_at_get_rel)


def _states(buttons: set[int], count: int) -> tuple[bool, ...]:
    require_video()
    return tuple([button in buttons for button in _BUTTONS[:count]])


def get_pressed(num_buttons: int = 3, desktop: bool = False) -> tuple[bool, ...]:
    if num_buttons not in (3, 5):
        raise ValueError("Number of buttons needs to be 3 or 5.")
    return _states(_input.held_buttons, num_buttons)


def get_just_pressed() -> tuple[bool, ...]:
    return _states(_input.pressed_buttons, 5)


def get_just_released() -> tuple[bool, ...]:
    return _states(_input.released_buttons, 5)


def get_focused() -> bool:
    require_video()
    return "window" in started


def set_visible(visible: bool, /) -> bool:
    global _is_visible
    was_visible = get_visible()
    _is_visible = bool(whole(visible))
    _host.set_pointer_visible(get_visible())
    return was_visible


def get_visible() -> bool:
    require_video()
    return _is_visible and not _is_relative


def get_relative_mode() -> bool:
    return _is_relative


def set_relative_mode(enable: bool, /) -> None:
    global _is_relative
    _is_relative = bool(enable)
    _host.set_pointer_visible(get_visible())


def set_cursor(*description: Any) -> None:
    """The program can read the cursor back, but the studio shows its own arrow."""
    global _cursor
    from pygame.cursors import Cursor

    require_video()
    _cursor = Cursor(*description)


def set_system_cursor(constant: int, /) -> None:
    set_cursor(constant)


def get_cursor() -> "Cursor":
    from pygame.cursors import Cursor

    require_video()
    return _cursor or Cursor(SYSTEM_CURSOR_ARROW)
