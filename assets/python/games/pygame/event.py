"""Reading, posting and blocking events."""

from typing import Any

import _host
from pygame import _input, _queue
from pygame._queue import Event as Event
from pygame._queue import event_name as event_name
from pygame.base import error, require_video, whole
from pygame.constants import NOEVENT, NUMEVENTS, USEREVENT

EventType = Event

_last_custom_type = USEREVENT


def _types(given: Any) -> list[int]:
    if isinstance(given, int):
        given = [given]
    elif not hasattr(given, "__getitem__"):
        raise TypeError("event type must be numeric or a sequence")
    if not all(isinstance(kind, (int, float)) for kind in given):
        raise TypeError("type sequence must contain valid event types")
    return [_queue.checked_type(int(kind)) for kind in given]


def _prepare(pumps: bool) -> None:
    require_video()
    if pumps:
        _input.pump()
    else:
        _host.poll()


def _take(kinds: list[int]) -> list[Event]:
    """Removes the events of these types, and returns them type by type."""
    taken = [
        event for kind in dict.fromkeys(kinds) for event in _queue.events if event.type == kind
    ]
    _queue.events[:] = [event for event in _queue.events if event.type not in kinds]
    return taken


def pump() -> None:
    _prepare(True)


def get(eventtype: Any = None, pump: bool = True, exclude: Any = None) -> list[Event]:
    _prepare(pump)
    if eventtype is not None:
        if exclude is not None:
            raise error("Invalid combination of excluded and included event type")
        return _take(_types(eventtype))
    kept = [] if exclude is None else _take(_types(exclude))
    taken, _queue.events = _queue.events, kept
    return taken


def poll() -> Event:
    _prepare(True)
    return _queue.events.pop(0) if _queue.events else Event(NOEVENT)


def wait(timeout: int = 0) -> Event:
    end = _host.now() + timeout if whole(timeout) > 0 else float("inf")
    _prepare(True)
    while not _queue.events and timeout >= 0 and _host.now() < end:
        soonest = min([end, *[timer.due for timer in _queue.timers.values()]])
        _host.wait(max(0, min(1000 / 60, soonest - _host.now())))
        _input.pump()
    return _queue.events.pop(0) if _queue.events else Event(NOEVENT)


def peek(eventtype: Any = None, pump: bool = True) -> bool:
    _prepare(pump)
    if eventtype is None:
        return bool(_queue.events)
    kinds = _types(eventtype)
    return any(event.type in kinds for event in _queue.events)


def clear(eventtype: Any = None, pump: bool = True) -> None:
    get(eventtype, pump)


def post(event: Event, /) -> bool:
    require_video()
    if not isinstance(event, Event):
        raise TypeError("argument must be an Event object")
    return _queue.add(event)


def _set_blocked(given: Any, is_blocked: bool) -> None:
    require_video()
    if given is None:
        _queue.blocked.clear()
        _queue.blocks_all = is_blocked
    elif is_blocked == _queue.blocks_all:
        _queue.blocked.difference_update(_types(given))
    else:
        _queue.blocked.update(_types(given))
    _queue.events[:] = [event for event in _queue.events if not _queue.is_blocked(event.type)]


def set_blocked(type: Any, /) -> None:
    _set_blocked(type, True)


def set_allowed(type: Any, /) -> None:
    _set_blocked(type, False)


def get_blocked(type: Any, /) -> bool:
    require_video()
    return any(_queue.is_blocked(kind) for kind in _types(type))


def set_grab(grab: bool, /) -> None:
    """The pointer is never really held in the window, since the studio's controls need it."""
    require_video()
    _input.is_grabbed = bool(grab)


def get_grab() -> bool:
    require_video()
    return _input.is_grabbed


def custom_type() -> int:
    global _last_custom_type
    if _last_custom_type + 1 >= NUMEVENTS:
        raise error("pygame.event.custom_type made too many event types.")
    _last_custom_type += 1
    return _last_custom_type
