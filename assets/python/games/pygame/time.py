"""Time, on the studio's virtual clock."""

import _host
from pygame import _queue
from pygame.base import error, real, started, whole


def get_ticks() -> int:
    _host.poll()
    return int(_host.now()) if "pygame" in started or "display" in started else 0


def _pause(name: str, milliseconds: int) -> int:
    if not isinstance(milliseconds, int):
        raise TypeError(f"{name} requires one integer argument")
    milliseconds = max(milliseconds, 0)
    _host.wait(milliseconds)
    return milliseconds


def wait(milliseconds: int, /) -> int:
    return _pause("wait", milliseconds)


def delay(milliseconds: int, /) -> int:
    return _pause("delay", milliseconds)


def set_timer(event: "int | _queue.Event", millis: int, loops: int = 0) -> None:
    millis, loops = whole(millis), whole(loops)
    if isinstance(event, int):
        event = _queue.Event(event)
    elif not isinstance(event, _queue.Event):
        raise TypeError("first argument must be an event type or event object")
    if "pygame" not in started and "display" not in started:
        raise error("pygame is not initialized")
    _queue.timers.pop(event.type, None)
    if millis > 0:
        _queue.timers[event.type] = _queue.Timer(event, _host.now() + millis, millis, loops)


class Clock:
    """Sets the length of a frame."""

    def __init__(self) -> None:
        self._last_tick = int(_host.now())
        self._time = 0
        self._raw_time = 0
        self._fps = 0.0
        # The rate is measured over each ten ticks, from the first.
        self._ticks = -1
        self._measured_from = 0

    def tick(self, framerate: float = 0, /) -> int:
        self._raw_time = int(_host.now()) - self._last_tick
        if real(framerate) > 0:
            _host.advance(1000 // framerate)
        now = int(_host.now())
        self._time = now - self._last_tick
        self._last_tick = now
        self._ticks += 1
        if self._ticks % 10 == 0:
            if self._ticks and now > self._measured_from:
                self._fps = 10_000 / (now - self._measured_from)
            self._measured_from = now
        return self._time

    tick_busy_loop = tick

    def get_time(self) -> int:
        return self._time

    def get_rawtime(self) -> int:
        return self._raw_time

    def get_fps(self) -> float:
        return self._fps

    def __repr__(self) -> str:
        return f"<Clock(fps={self._fps:.2f})>"
