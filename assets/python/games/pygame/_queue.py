"""Events, the queue that holds them, and the timers that add to it."""

from typing import Any

from pygame.base import whole
from pygame.constants import NUMEVENTS, USEREVENT

# As in SDL, a full queue drops what is added to it.
MAX_EVENTS = 65535


def event_name(type: int, /) -> str:
    from pygame._event_names import EVENT_NAMES

    return EVENT_NAMES.get(whole(type), "UserEvent" if USEREVENT <= type < NUMEVENTS else "Unknown")


def checked_type(kind: int) -> int:
    if not 0 <= kind < NUMEVENTS:
        raise ValueError("event type out of range")
    return kind


class Event:
    """Something that happened. Its attributes depend on its `type`."""

    __module__ = "pygame.event"
    type: int
    dict: Any

    def __init__(self, type: int, attributes: Any = None, /, **more: Any) -> None:
        if attributes is not None:
            if not isinstance(attributes, dict):
                raise TypeError(f"argument 2 must be dict, not {attributes.__class__.__name__}")
            more = {**attributes, **more}
        if "type" in more:
            raise ValueError("redundant type field in event dict")
        object.__setattr__(self, "type", checked_type(whole(type)))
        object.__setattr__(self, "dict", more)

    @property
    def __dict__(self) -> Any:  # type: ignore[override]
        return self.dict

    def __getattr__(self, name: str) -> Any:
        if name not in self.dict:
            raise AttributeError(f"'pygame.event.Event' object has no attribute '{name}'")
        return self.dict[name]

    def __setattr__(self, name: str, value: Any) -> None:
        if name == "type":
            raise AttributeError("readonly attribute")
        self.dict[name] = value

    def __reduce__(self) -> tuple[Any, ...]:
        return Event, (self.type, self.dict)

    def __bool__(self) -> bool:
        return self.type != 0

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Event):
            return NotImplemented
        return self.type == other.type and self.dict == other.dict

    def __repr__(self) -> str:
        return f"<Event({self.type}-{event_name(self.type)} {self.dict})>"


class Timer:
    """Posts an event at intervals: `count` times, or for ever if that is 0."""

    def __init__(self, event: Event, due: float, interval: int, count: int) -> None:
        self.event = event
        self.due = due
        self.interval = interval
        self.count = count


events: list[Event] = []
blocked: set[int] = set()
# The timers by the type of their event. The one that repeats a held key is under `REPEAT`.
timers: dict[int, Timer] = {}
REPEAT = -1
# With this, `blocked` holds the types that are allowed.
blocks_all = False


def is_blocked(kind: int) -> bool:
    return (kind in blocked) != blocks_all


def add(event: Event) -> bool:
    if (event.type in blocked) != blocks_all or len(events) >= MAX_EVENTS:
        return False
    events.append(event)
    return True


def fire_timers(now: float) -> None:
    """Adds the events that have fallen due, in the order of their times."""
    while True:
        first = None
        for name, timer in timers.items():
            if timer.due <= now and (first is None or timer.due < timers[first].due):
                first = name
        if first is None:
            return
        timer = timers[first]
        is_added = add(Event(timer.event.type, timer.event.dict))
        times = 1 if is_added else int((now - timer.due) // timer.interval) + 1
        timer.due += times * timer.interval
        if timer.count > 0:
            timer.count -= times
            if timer.count <= 0:
                del timers[first]


def reset() -> None:
    global blocks_all
    blocks_all = False
    events.clear()
    blocked.clear()
    timers.clear()
