"""Time by the run's virtual clock. Every run begins on 1 April 2026 at 9:00 UTC."""

from typing import Any

import _host

_START = 1_775_034_000
_last = -1.0
timezone = altzone = daylight = 0
tzname = ("UTC", "UTC")

_CALENDAR = "asctime ctime gmtime localtime mktime strftime strptime struct_time".split()
__all__ = (
    """altzone daylight monotonic monotonic_ns perf_counter perf_counter_ns process_time
process_time_ns sleep time time_ns timezone tzname""".split()
    + _CALENDAR
)


def monotonic() -> float:
    """No two readings are equal, since programs divide by the time between them."""
    global _last
    _host.poll()
    _last = max(_host.now() / 1000, _last + 1e-6)
    return _last


def monotonic_ns() -> int:
    return round(monotonic() * 1e9)


def time() -> float:
    return _START + monotonic()


def time_ns() -> int:
    return _START * 1_000_000_000 + monotonic_ns()


def sleep(secs: float, /) -> None:
    if not isinstance(secs, (int, float)):
        raise TypeError(f"'{type(secs).__name__}' object cannot be interpreted as an integer")
    if not secs >= 0:
        raise ValueError("sleep length must be non-negative")
    _host.wait(secs * 1000)


perf_counter = process_time = monotonic
perf_counter_ns = process_time_ns = monotonic_ns


def __getattr__(name: str) -> Any:
    if name not in _CALENDAR:
        raise AttributeError(f"module 'time' has no attribute '{name}'")
    from . import _calendar

    return getattr(_calendar, name)
