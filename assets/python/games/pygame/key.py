"""The keyboard."""

from typing import TYPE_CHECKING, Any

from pygame import _input, _key_names
from pygame.base import require_video, started, whole

if TYPE_CHECKING:
    from collections.abc import Collection, Iterator


class ScancodeWrapper:
    """Whether each key is down, looked up by a constant such as `K_LEFT`."""

    def __init__(self, keys: "Collection[int]") -> None:
        self._keys = keys

    def __getitem__(self, key: int) -> bool:
        if key not in _input.noted_keys:
            _input.note_key(whole(key))
        return key in self._keys

    def __len__(self) -> int:
        return 512

    def __iter__(self) -> "Iterator[bool]":
        # pygame-ce refuses this, but books that were written for pygame ask `any(keys)`.
        places = [_key_names.place_of(key) for key in self._keys]
        return iter([place in places for place in range(len(self))])

    def __eq__(self, other: object) -> bool:
        return isinstance(other, ScancodeWrapper) and set(self._keys) == set(other._keys)

    def __repr__(self) -> str:
        return f"pygame.key.ScancodeWrapper{tuple(self)}"


def get_pressed() -> ScancodeWrapper:
    require_video()
    return ScancodeWrapper(_input.held_keys)


def get_just_pressed() -> ScancodeWrapper:
    require_video()
    return ScancodeWrapper(_input.pressed_keys.copy())


def get_just_released() -> ScancodeWrapper:
    require_video()
    return ScancodeWrapper(_input.released_keys.copy())


def get_focused() -> bool:
    require_video()
    return "window" in started


def get_mods() -> int:
    require_video()
    return _input.modifiers


def set_mods(mods: int, /) -> None:
    require_video()
    _input.modifiers = whole(mods)


def set_repeat(delay: int = 0, interval: int = 0, /) -> None:
    delay, interval = whole(delay), whole(interval)
    require_video()
    if delay < 0 or interval < 0:
        raise ValueError("delay and interval must equal at least 0")
    _input.repeat = (delay, interval or delay)


def get_repeat() -> tuple[int, int]:
    require_video()
    return _input.repeat


def name(key: int, use_compat: bool = True) -> str:
    found = _key_names.name_of(whole(key))
    return found if use_compat else _key_names.SDL_NAMES.get(found, found.title())


def key_code(name: str) -> int:
    if not isinstance(name, str):
        raise TypeError(f"argument 1 must be str, not {type(name).__name__}")
    wanted = name.lower()
    if len(wanted) == 1:
        return ord(wanted)
    for known, code in _key_names.CODES.items():
        if wanted in (known.lower(), _key_names.SDL_NAMES.get(known, known).lower()):
            return code
    raise ValueError("unknown key name")


def start_text_input() -> None:
    _input.takes_text = True


def stop_text_input() -> None:
    _input.takes_text = False


def set_text_input_rect(rect: Any, /) -> None:
    """The studio has no list of an input method's candidates to place."""
