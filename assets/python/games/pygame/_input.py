"""The state of the keyboard and the mouse, and the events that the studio's input becomes."""

from typing import Any

import _host
from pygame import _queue, constants
from pygame._key_names import code_of, name_of, place_of
from pygame._queue import Event
from pygame.base import clock_hooks

_MODIFIERS = {
    constants.K_LSHIFT: constants.KMOD_LSHIFT,
    constants.K_RSHIFT: constants.KMOD_RSHIFT,
    constants.K_LCTRL: constants.KMOD_LCTRL,
    constants.K_RCTRL: constants.KMOD_RCTRL,
    constants.K_LALT: constants.KMOD_LALT,
    constants.K_RALT: constants.KMOD_RALT,
    constants.K_LGUI: constants.KMOD_LGUI,
    constants.K_RGUI: constants.KMOD_RGUI,
}
_CONTROL_CHARACTERS = {code: chr(code) for code in (8, 9, 13, 27, 127)}
_CONTROL_CHARACTERS[constants.K_KP_ENTER] = "\r"

# What each held key typed. It is replaced and never changed, so `get_pressed` needs no copy.
held_keys: dict[int, str] = {}
modifiers = 0
repeat = (0, 0)
takes_text = True
position = (0, 0)
held_buttons: set[int] = set()
is_grabbed = False

# What changed at the last pump.
pressed_keys: set[int] = set()
released_keys: set[int] = set()
pressed_buttons: set[int] = set()
released_buttons: set[int] = set()

noted_keys: set[int] = set()


def note_key(code: int) -> None:
    """Tells the studio that the program reads this key."""
    noted_keys.add(code)
    if name_of(code):
        _host.note_key(name_of(code))


def pump() -> None:
    """Brings the queue and the state up to date with the clock and the input."""
    _host.poll()
    for hook in clock_hooks:
        hook()
    if _queue.timers:
        _queue.fire_timers(_host.now())
    if pressed_keys or released_keys or pressed_buttons or released_buttons:
        for changes in (pressed_keys, released_keys, pressed_buttons, released_buttons):
            changes.clear()
    for kind, *details in _host.take_events():
        _HANDLERS[kind](*details)


def _key_event(kind: int, code: int, text: str) -> Event:
    place = place_of(code)
    return Event(kind, unicode=text, key=code, mod=modifiers, scancode=place, window=None)


def _press_key(name: str, text: str) -> None:
    global held_keys, modifiers
    code = code_of(name)
    if code not in held_keys:
        held_keys = {**held_keys, code: _CONTROL_CHARACTERS.get(code, text[:1])}
        pressed_keys.add(code)
        modifiers |= _MODIFIERS.get(code, 0)
        if code == constants.K_CAPSLOCK:
            modifiers ^= constants.KMOD_CAPS
        event = _key_event(constants.KEYDOWN, code, held_keys[code])
        _queue.add(event)
        delay, interval = repeat
        if delay:
            _queue.timers[_queue.REPEAT] = _queue.Timer(event, _host.now() + delay, interval, 0)
    if takes_text and text >= " " and code not in _CONTROL_CHARACTERS:
        _queue.add(Event(constants.TEXTINPUT, text=text, window=None))


def _release_key(name: str) -> None:
    global held_keys, modifiers
    code = code_of(name)
    if code not in held_keys:
        return
    held_keys = held_keys.copy()
    text = held_keys.pop(code)
    released_keys.add(code)
    modifiers &= ~_MODIFIERS.get(code, 0)
    timer = _queue.timers.get(_queue.REPEAT)
    if timer is not None and timer.event.key == code:
        del _queue.timers[_queue.REPEAT]
    _queue.add(_key_event(constants.KEYUP, code, text))


def move_pointer(x: float, y: float) -> None:
    global position
    before, position = position, (int(x), int(y))
    if position != before:
        details = {
            "pos": position,
            "rel": (position[0] - before[0], position[1] - before[1]),
            "buttons": tuple([int(button in held_buttons) for button in (1, 2, 3)]),
        }
        _queue.add(Event(constants.MOUSEMOTION, details, touch=False, window=None))


def _add_button_event(kind: int, button: int) -> None:
    _queue.add(Event(kind, pos=position, button=button, touch=False, clicks=1, window=None))


def _press_button(button: int, x: float, y: float) -> None:
    move_pointer(x, y)
    held_buttons.add(button)
    pressed_buttons.add(button)
    _add_button_event(constants.MOUSEBUTTONDOWN, button)


def _release_button(button: int, x: float, y: float) -> None:
    move_pointer(x, y)
    held_buttons.discard(button)
    released_buttons.add(button)
    _add_button_event(constants.MOUSEBUTTONUP, button)


def _turn_wheel(dx: float, dy: float) -> None:
    # Older programs read the wheel as buttons 4 and 5.
    if dy:
        button = constants.BUTTON_WHEELUP if dy > 0 else constants.BUTTON_WHEELDOWN
        _add_button_event(constants.MOUSEBUTTONDOWN, button)
        _add_button_event(constants.MOUSEBUTTONUP, button)
    turn = {"x": int(dx), "y": int(dy), "precise_x": float(dx), "precise_y": float(dy)}
    _queue.add(Event(constants.MOUSEWHEEL, {"flipped": False} | turn, touch=False, window=None))


def _close_window() -> None:
    _queue.add(Event(constants.WINDOWCLOSE, window=None))
    _queue.add(Event(constants.QUIT))


_HANDLERS: dict[str, Any] = {
    "key_down": _press_key,
    "key_up": _release_key,
    "pointer": move_pointer,
    "button_down": _press_button,
    "button_up": _release_button,
    "wheel": _turn_wheel,
    "quit": _close_window,
}
