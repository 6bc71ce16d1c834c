"""Calls functions later, at intervals, or in each frame."""

import heapq
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from collections.abc import Callable

    Callback = Callable[..., object]


class Event:
    """A call that is waiting for its time."""

    def __init__(self, time: float, callback: "Callback", repeat: float | None = None) -> None:
        if callback is None:
            # What `clock.schedule(f(), 1)` gives under the real library.
            raise TypeError("cannot create weak reference to 'NoneType' object")
        self.time = time
        self.callback = callback
        self.repeat = repeat

    def __lt__(self, other: "Event") -> bool:
        return self.time < other.time


class Clock:
    def __init__(self) -> None:
        self.t: float = 0
        # Whether the last tick called anything, and so the picture may have changed.
        self.fired = False
        self.events: list[Event] = []
        self._each_tick: list[Callback] = []

    def schedule(self, callback: "Callback", delay: float) -> None:
        heapq.heappush(self.events, Event(self.t + delay, callback))

    def schedule_unique(self, callback: "Callback", delay: float) -> None:
        self.unschedule(callback)
        self.schedule(callback, delay)

    def schedule_interval(self, callback: "Callback", delay: float) -> None:
        heapq.heappush(self.events, Event(self.t + delay, callback, delay))

    def each_tick(self, callback: "Callback") -> None:
        self._each_tick.append(callback)

    def unschedule(self, callback: "Callback") -> None:
        self.events = [event for event in self.events if event.callback != callback]
        heapq.heapify(self.events)
        self._each_tick = [other for other in self._each_tick if other != callback]

    def _call(self, callback: "Callback", *arguments: Any) -> None:
        """As in Pygame Zero, an error is printed and the game goes on without that function."""
        self.fired = True
        try:
            callback(*arguments)
        except Exception:
            import traceback

            traceback.print_exc()
            self.unschedule(callback)

    def tick(self, dt: float) -> None:
        self.fired = False
        self.t += float(dt)
        for callback in self._each_tick:
            self._call(callback, dt)
        while self.events and self.events[0].time <= self.t:
            event = heapq.heappop(self.events)
            if event.repeat is not None:
                self.schedule_interval(event.callback, event.repeat)
            self._call(event.callback)


clock = Clock()
tick = clock.tick
schedule = clock.schedule
schedule_unique = clock.schedule_unique
schedule_interval = clock.schedule_interval
each_tick = clock.each_tick
unschedule = clock.unschedule
