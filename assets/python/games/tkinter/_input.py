"""Turns the keyboard and the pointer into events for the right widgets."""

from __future__ import annotations

from typing import Any

import _host

from . import _events, _keys
from ._node import Node
from ._screen import TITLE_HEIGHT, has_title_bar, lay_out, outline, screen, show_pointer
from ._state import state
from ._toplevel import TopNode

_REPEAT_DELAY, _REPEAT_INTERVAL = 500, 33
_DOUBLE_CLICK_TIME, _DOUBLE_CLICK_DISTANCE = 500, 5


class Devices:
    def __init__(self) -> None:
        self.pending: list[tuple[Any, ...]] = []
        # For each key that is down: what it typed, and the widget that was told.
        self.keys: dict[str, tuple[str, Node | None]] = {}
        self.repeating = ""
        self.next_repeat = 0.0
        self.buttons = 0
        # The widget that a button went down in gets every event until it comes up.
        self.pressed: Node | None = None
        self.dragged: TopNode | None = None
        self.has_read = False
        self.has_pointed = False

    def mask(self) -> int:
        mask = self.buttons
        for name in self.keys:
            mask |= _keys.MODIFIERS.get(name.split()[-1], 0)
        return mask


devices = Devices()


def process() -> None:
    # The studio takes a second look at the input within a frame for the sign of a pause screen.
    if not devices.has_read:
        devices.has_read = True
        devices.pending += _host.take_events()
    while devices.pending:
        kind, *details = devices.pending.pop(0)
        lay_out()
        if screen.windows:
            _HANDLERS[kind](*details)
    name = devices.repeating
    if name and _host.now() >= devices.next_repeat:
        devices.next_repeat = max(devices.next_repeat + _REPEAT_INTERVAL, _host.now())
        typed, node = devices.keys[name]
        if node is not None and node.top is state.active:
            _send_key("KeyPress", name, typed, focused())


def focused() -> Node | None:
    if state.popups:
        return state.popups[-1]  # type: ignore[no-any-return]
    top = state.active
    if state.grab is not None and not (top and top.is_within(state.grab.top)):
        top = state.grab.top
    return top.focus if top is not None and top.is_alive else None


def _send(node: Node, event: _events.Event) -> bool:
    x, y = state.pointer[0] - node.top.origin[0], state.pointer[1] - node.top.origin[1]
    event.x, event.y = x - node.x, y - node.y
    event.x_root, event.y_root = x + node.top.place[0], y + node.top.place[1]
    return node.is_alive and node.send(event)


def _count_repeats(event: _events.Event) -> None:
    last = _events.presses[-1] if _events.presses else None
    if last is not None and last._detail == event._detail:
        if event.type.name.endswith("Release"):
            event._repeats = last._repeats
        elif event.time - last.time <= _DOUBLE_CLICK_TIME and last.widget is event.widget:
            x, y = state.pointer
            here = last.widget._node.top
            dx = last.x_root - here.place[0] + here.origin[0] - x
            dy = last.y_root - here.place[1] + here.origin[1] - y
            if max(abs(dx), abs(dy)) <= _DOUBLE_CLICK_DISTANCE:
                event._repeats = last._repeats + 1
    if event.type.name.endswith("Press") and not str(event._detail).endswith(("_L", "_R")):
        _events.presses[:] = [*_events.presses[-15:], event]


def _send_key(kind: str, name: str, typed: str, node: Node | None, mask: int | None = None) -> None:
    if node is None:
        return
    keysym, number, code = _keys.describe(name, typed)
    event = _events.make(kind, keysym, keysym=keysym, keysym_num=number, keycode=code, char=typed)
    event.state = devices.mask() if mask is None else mask
    event.widget = node.widget
    _count_repeats(event)
    if not _send(node, event) and (kind, keysym) == ("KeyPress", "Tab") and node.is_alive:
        neighbour(node, -1 if event.state & 1 else 1).take_focus()


def neighbour(node: Node, step: int) -> Node:
    """The widget to which Tab moves the focus."""
    order: list[Node] = []
    waiting: list[Node] = [node.top]
    while waiting:
        found = waiting.pop()
        wish = found.values.get("takefocus", "")
        takes = found.takes_focus if wish == "" else wish not in (0, "0")
        if found is node or (takes and found.is_enabled()):
            order.append(found)
        waiting += [c for c in found.children[::-1] if c.is_mapped and c.top is not c]
    return order[(order.index(node) + step) % len(order)] if node in order else node


def _key_down(name: str, typed: str) -> None:
    node, mask = focused(), devices.mask()
    devices.keys[name] = typed, node
    if name.split()[-1] not in _keys.MODIFIERS:
        devices.repeating, devices.next_repeat = name, _host.now() + _REPEAT_DELAY
    _send_key("KeyPress", name, typed, node, mask)


def _key_up(name: str) -> None:
    mask = devices.mask()
    typed, pressed_in = devices.keys.pop(name, ("", None))
    if devices.repeating == name:
        devices.repeating = ""
    # A dialog that opened meanwhile must not leave the game believing that the key is still down.
    node = focused()
    if pressed_in is not None and pressed_in.is_alive and (not node or node.top != pressed_in.top):
        node = pressed_in
    _send_key("KeyRelease", name, typed, node, mask)


def window_at(x: int, y: int) -> Any:
    for popup in state.popups[::-1]:
        if popup.at(x - popup.origin[0], y - popup.origin[1]):
            return popup
    for top in screen.windows[::-1]:
        left, above, width, height = outline(top)
        if left <= x < left + width and above <= y < above + height:
            return top
    return None


def widget_at(x: int, y: int) -> Node | None:
    top = window_at(x, y)
    if top is None:
        return None
    x, y = x - top.origin[0], y - top.origin[1]
    node: Node | None = top.bar.at(x, y) if y < 0 and top.bar else top.at(x, y)
    return node if node is None or _is_reachable(node) else None


def _is_reachable(node: Node) -> bool:
    return state.grab is None or node.is_within(state.grab) or node in state.popups


def _lineage(node: Node | None) -> list[Node]:
    if node is None:
        return []
    return [node] + ([] if node.top is node else _lineage(node.parent))


def _hover() -> None:
    node = widget_at(*state.pointer)
    pressed = devices.pressed
    if pressed is not None and not state.popups:
        node = pressed if node is not None and node.is_within(pressed) else pressed.parent
    if node is not state.hovered:
        before, after = _lineage(state.hovered), _lineage(node)
        state.hovered = node
        show_pointer(node)
        for left in before:
            if left not in after:
                _send(left, _events.make("Leave", state=devices.mask()))
        for entered in after[::-1]:
            if entered not in before:
                _send(entered, _events.make("Enter", state=devices.mask()))


def _target() -> Node | None:
    pressed = devices.pressed
    if pressed is not None and pressed.is_alive and _is_reachable(pressed) and not state.popups:
        return pressed
    return widget_at(*state.pointer)


def _pointer(x: int, y: int) -> None:
    before, state.pointer = state.pointer, (x, y)
    if before == (x, y) and devices.has_pointed:
        _hover()
        return
    devices.has_pointed = True
    top = devices.dragged
    if top is not None:
        top.dragged = top.dragged[0] + x - before[0], top.dragged[1] + y - before[1]
        state.needs_paint = True
        return
    _hover()
    node = _target()
    if node is not None:
        _send(node, _events.make("Motion", state=devices.mask()))


def _send_button(kind: str, button: int, node: Node | None, mask: int) -> None:
    if node is not None:
        event = _events.make(kind, button, num=button, state=mask, widget=node.widget)
        _count_repeats(event)
        _send(node, event)


def _button_down(button: int, x: int, y: int) -> None:
    _pointer(x, y)
    top, node, mask = window_at(x, y), _target(), devices.mask()
    devices.buttons |= 128 << button
    if state.popups and top not in state.popups:
        state.popups[0].close()
        return
    if top in screen.windows and _is_reachable(top):
        if top is not state.active:
            top.come_forward()
        left, above, width, _ = outline(top)
        if has_title_bar(top) and y < above + TITLE_HEIGHT:
            if x >= left + width - TITLE_HEIGHT:
                top.ask_to_close()
            else:
                devices.dragged = top
            return
    devices.pressed = node
    _send_button("ButtonPress", button, node, mask)


def _button_up(button: int, x: int, y: int) -> None:
    _pointer(x, y)
    node, mask = _target(), devices.mask()
    was_pressed = devices.pressed is not None and devices.pressed.is_alive
    devices.buttons &= ~(128 << button)
    if not devices.buttons:
        devices.pressed = devices.dragged = None
    if was_pressed:
        _send_button("ButtonRelease", button, node, mask)
    _hover()


def _wheel(dx: int, dy: int) -> None:
    node = _target()
    if node is not None and dy:
        _send(node, _events.make("MouseWheel", delta=120 * dy, state=devices.mask()))


def _quit() -> None:
    if state.grab is not None and state.grab.top is not screen.windows[0]:
        state.grab.top.ask_to_close()
    else:
        screen.windows[0].ask_to_close()


_HANDLERS: dict[str, Any] = {
    "key_down": _key_down,
    "key_up": _key_up,
    "pointer": _pointer,
    "button_down": _button_down,
    "button_up": _button_up,
    "wheel": _wheel,
    "quit": _quit,
}
