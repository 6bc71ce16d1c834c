"""Events, the patterns that name them, and tables of bindings."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import _host

from . import _keys
from ._state import call, state
from ._tcl import TclError


class EventType:
    """One kind of event. It equals the string of its number, as the real enumeration does."""

    def __init__(self, name: str, value: str) -> None:
        self.name = name
        self.value = value

    def __eq__(self, other: object) -> bool:
        return self is other or self.value == other

    def __hash__(self) -> int:
        return hash(self.value)

    def __str__(self) -> str:
        return self.value

    def __int__(self) -> int:
        return int(self.value)

    def __repr__(self) -> str:
        return f"<EventType.{self.name}: '{self.value}'>"


_NUMBERED = (
    "KeyPress KeyRelease ButtonPress ButtonRelease Motion Enter Leave FocusIn FocusOut Keymap "
    "Expose GraphicsExpose NoExpose Visibility Create Destroy Unmap Map MapRequest Reparent "
    "Configure ConfigureRequest Gravity ResizeRequest Circulate CirculateRequest Property "
    "SelectionClear SelectionRequest Selection Colormap ClientMessage Mapping VirtualEvent "
    "Activate Deactivate MouseWheel"
)
_TYPES = {name: EventType(name, str(i)) for i, name in enumerate(_NUMBERED.split(), 2)}
_TYPES.update(Key=_TYPES["KeyPress"], Button=_TYPES["ButtonPress"])
for _name, _type in _TYPES.items():
    setattr(EventType, _name, _type)

_MASKS = {"Shift": 1, "Lock": 2, "Control": 4, "Alt": 8, "Meta": 64, "M": 64, "Any": 0}
_MASKS.update(Command=64, Option=8, Extended=1 << 18)
for _n in range(1, 6):
    _MASKS.update({f"B{_n}": 128 << _n, f"Button{_n}": 128 << _n})
    _MASKS.update({f"M{_n}": 4 << _n, f"Mod{_n}": 4 << _n})
_COUNTS = {"Double": 2, "Triple": 3, "Quadruple": 4}
_SHOWN_MASKS = "Control Shift Lock Meta Alt B1 B2 B3 B4 B5".split()


class Event:
    """A field that this kind of event does not have is `"??"`, as in Tk."""

    num: Any = "??"
    width: Any = "??"
    height: Any = "??"
    keycode: Any = "??"
    keysym: Any = "??"
    keysym_num: Any = "??"
    char: Any = "??"
    state: Any = 0
    x: Any = 0
    y: Any = 0
    x_root: Any = 0
    y_root: Any = 0
    time: Any = 0
    serial = 0
    delta = 0
    focus = False
    send_event = False
    widget: Any = None
    type: EventType
    _detail: Any = None
    _repeats = 1

    def __class_getitem__(cls, widget: object) -> Any:
        return cls

    def __repr__(self) -> str:
        parts = [f"<{self.type.name} event"]
        held = [name for name in _SHOWN_MASKS if self.state & _MASKS[name]]
        parts += ["state=" + "|".join(held).replace("B", "Button")] * bool(held)
        for name in ("keysym", "keycode", "char", "num", "delta", "x", "y", "width", "height"):
            value = getattr(self, name)
            if value not in ("??", "") and (name != "delta" or value):
                parts.append(f"{name}={value!r}" if name == "char" else f"{name}={value}")
        return " ".join(parts) + ">"


def make(kind: str, detail: Any = None, **fields: Any) -> Event:
    event = Event()
    event.type = _TYPES[kind]
    event._detail = detail
    event.serial = state.serial()
    event.time = int(_host.now())
    for name, value in fields.items():
        setattr(event, name, value)
    return event


# The type of an event, its key or button, the modifiers that are held, and the count of clicks.
Pattern = tuple[str, Any, int, int]
Sequence = tuple[Pattern, ...]

# The latest presses of keys and buttons, for patterns of more than one event.
presses: list[Event] = []


def parse(sequence: str) -> Sequence:
    patterns: list[Pattern] = []
    rest = sequence.strip()
    while rest:
        if rest.startswith("<<") and ">>" in rest:
            name, rest = rest[2:].split(">>", 1)
            patterns.append(("VirtualEvent", name, 0, 1))
        elif rest.startswith("<"):
            inside, closing, rest = rest[1:].partition(">")
            patterns.append(_parse_fields(inside.replace("-", " ").split()))
            if not closing:
                raise TclError('missing ">" in binding')
        else:
            patterns.append(("KeyPress", _keys.canonical(rest[0]), 0, 1))
            rest = rest[1:]
        rest = rest.lstrip()
    if not patterns:
        raise TclError("no events specified in binding")
    return tuple(patterns)


def _parse_fields(fields: list[str]) -> Pattern:
    mask, count = 0, 1
    while len(fields) > 1 and (fields[0] in _MASKS or fields[0] in _COUNTS):
        name = fields.pop(0)
        mask |= _MASKS.get(name, 0)
        count = _COUNTS.get(name, count)
    kind = _TYPES[fields.pop(0)].name if fields and fields[0] in _TYPES else ""
    if not fields:
        if not kind:
            raise TclError("no event type or button # or keysym")
        return kind, None, mask, count
    word = fields[0]
    detail: Any = _keys.canonical(word)
    if kind.startswith("Button") or (not kind and word in ("1", "2", "3", "4", "5")):
        if word not in ("1", "2", "3", "4", "5"):
            raise TclError(f'bad button number "{word}"')
        kind, detail = kind or "ButtonPress", int(word)
    elif not _keys.is_keysym(word):
        raise TclError(f'bad event type or keysym "{word}"')
    elif kind and not kind.startswith("Key"):
        raise TclError(f'specified keysym "{word}" for non-key event')
    if len(fields) > 1:
        raise TclError("extra characters after detail in binding")
    return kind or "KeyPress", detail, mask, count


def _spell(pattern: Pattern) -> str:
    kind, detail, mask, count = pattern
    if kind == "VirtualEvent":
        return f"<<{detail}>>"
    if kind == "KeyPress" and (mask, count) == (0, 1) and len(detail or "") == 1:
        return str(detail)
    fields = [name for name, times in _COUNTS.items() if times == count]
    fields += [name for name in _SHOWN_MASKS if mask & _MASKS[name]]
    fields += [kind.removesuffix("Press")] + [str(detail)] * (detail is not None)
    return "<" + "-".join(fields) + ">"


def _fits(pattern: Pattern, event: Event) -> bool:
    kind, detail, mask, count = pattern
    return (
        kind == event.type.name
        and (detail is None or detail == event._detail)
        and event.state & mask == mask
        and event._repeats >= count
    )


class Bindings:
    """The callbacks of one widget, class or canvas tag."""

    def __init__(self) -> None:
        self.callbacks: dict[Sequence, list[tuple[str, Callable[..., Any]]]] = {}

    def bind(self, sequence: str | None, function: Any, add: Any) -> Any:
        """Adds a callback, or else lists what is bound."""
        if sequence is None:
            return tuple(["".join(map(_spell, bound)) for bound in self.callbacks][::-1])
        patterns = parse(sequence)
        if isinstance(function, str):
            if not function:
                self.callbacks.pop(patterns, None)
            return None
        if not function:
            return "\n".join([name for name, _ in self.callbacks.get(patterns, [])])
        name = f"{state.serial()}{getattr(function, '__name__', '')}"
        earlier = self.callbacks.pop(patterns, [])
        self.callbacks[patterns] = [*(earlier if add else []), (name, function)]
        for kind, detail, _, _ in patterns:
            if kind.startswith("Key") and detail is not None:
                _keys.note(detail)
        return name

    def unbind(self, sequence: str, name: str | None = None) -> None:
        patterns = parse(sequence)
        kept = [bound for bound in self.callbacks.pop(patterns, []) if name and bound[0] != name]
        if kept:
            self.callbacks[patterns] = kept

    def fire(self, root: Any, event: Event) -> bool:
        """Runs the most specific binding that fits. True if it answered `"break"`."""
        best, chosen = (False, 0, 0), None
        for patterns, callbacks in self.callbacks.items():
            last = patterns[-1]
            if not _fits(last, event):
                continue
            if len(patterns) > 1:
                recent = presses[-len(patterns) :]
                if len(recent) < len(patterns) or not all(map(_fits, patterns, recent)):
                    continue
            rank = (last[1] is not None, len(patterns) + last[3], bin(last[2]).count("1"))
            if rank >= best:
                best, chosen = rank, callbacks
        for _, function in chosen or ():
            answer = call(root, function, event)
            if isinstance(answer, str) and answer == "break":
                return True
        return False
