"""Lengths of time, and the zones that are a fixed length from UTC."""

from typing import Any

SECOND = 1_000_000
DAY = 86_400 * SECOND


class Ordered:
    """A value that compares, with others of its kind, by a number of microseconds."""

    _kind: str
    _ticks: int

    def __eq__(self, other: Any) -> bool:
        return getattr(other, "_kind", None) == self._kind and self._ticks == other._ticks

    def __hash__(self) -> int:
        return hash(self._ticks)

    def _ahead_of(self, other: Any) -> Any:
        kind = getattr(other, "_kind", None)
        if {kind, self._kind} == {"naive", "aware"}:
            raise TypeError("can't compare offset-naive and offset-aware datetimes")
        return self._ticks - other._ticks if kind == self._kind else None

    def __lt__(self, other: Any) -> Any:
        lead = self._ahead_of(other)
        return NotImplemented if lead is None else lead < 0

    def __le__(self, other: Any) -> Any:
        lead = self._ahead_of(other)
        return NotImplemented if lead is None else lead <= 0

    def __gt__(self, other: Any) -> Any:
        lead = self._ahead_of(other)
        return NotImplemented if lead is None else lead > 0

    def __ge__(self, other: Any) -> Any:
        lead = self._ahead_of(other)
        return NotImplemented if lead is None else lead >= 0


def _nearest(top: int, bottom: int) -> int:
    """The quotient, rounded half to even."""
    whole, rest = divmod(top * 2 + bottom, bottom * 2)
    return whole - 1 if rest == 0 and whole % 2 else whole


class timedelta(Ordered):
    __module__ = "datetime"
    _kind = "duration"

    def __init__(
        self,
        days: float = 0,
        seconds: float = 0,
        microseconds: float = 0,
        milliseconds: float = 0,
        minutes: float = 0,
        hours: float = 0,
        weeks: float = 0,
    ) -> None:
        parts = [("microseconds", microseconds, 1), ("milliseconds", milliseconds, 1000)]
        parts += [("seconds", seconds, SECOND), ("minutes", minutes, 60 * SECOND)]
        parts += [("hours", hours, 3600 * SECOND), ("days", days, DAY), ("weeks", weeks, 7 * DAY)]
        whole, fraction = 0, 0.0
        for name, count, unit in parts:
            if not isinstance(count, (int, float)):
                kind = type(count).__name__
                raise TypeError(f"unsupported type for timedelta {name} component: {kind}")
            whole += int(count) * unit
            fraction += (count - int(count)) * unit
        self._ticks = whole - whole % 2 + round(whole % 2 + fraction)
        self.days, rest = divmod(self._ticks, DAY)
        self.seconds, self.microseconds = divmod(rest, SECOND)
        if abs(self.days) > 999_999_999:
            raise OverflowError(f"days={self.days}; must have magnitude <= 999999999")

    def total_seconds(self) -> float:
        return self._ticks / SECOND

    def __add__(self, other: Any) -> Any:
        if not isinstance(other, timedelta):
            return NotImplemented
        return timedelta(0, 0, self._ticks + other._ticks)

    def __sub__(self, other: Any) -> Any:
        return self + -other if isinstance(other, timedelta) else NotImplemented

    def __neg__(self) -> "timedelta":
        return timedelta(0, 0, -self._ticks)

    def __pos__(self) -> "timedelta":
        return self

    def __abs__(self) -> "timedelta":
        return timedelta(0, 0, abs(self._ticks))

    def __mul__(self, other: Any) -> Any:
        if not isinstance(other, (int, float)):
            return NotImplemented
        top, bottom = other.as_integer_ratio()
        return timedelta(0, 0, _nearest(self._ticks * top, bottom))

    __rmul__ = __mul__

    def __truediv__(self, other: Any) -> Any:
        if isinstance(other, timedelta):
            return self._ticks / other._ticks
        if not isinstance(other, (int, float)):
            return NotImplemented
        top, bottom = other.as_integer_ratio()
        return timedelta(0, 0, _nearest(self._ticks * bottom, top))

    def __floordiv__(self, other: Any) -> Any:
        if isinstance(other, timedelta):
            return self._ticks // other._ticks
        return timedelta(0, 0, self._ticks // other) if isinstance(other, int) else NotImplemented

    def __mod__(self, other: "timedelta") -> "timedelta":
        return timedelta(0, 0, self._ticks % other._ticks)

    def __divmod__(self, other: "timedelta") -> tuple[int, "timedelta"]:
        return self // other, self % other

    def __bool__(self) -> bool:
        return self._ticks != 0

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.days, self.seconds, self.microseconds)

    def __repr__(self) -> str:
        parts = {"days": self.days, "seconds": self.seconds, "microseconds": self.microseconds}
        written = ", ".join([f"{name}={count}" for name, count in parts.items() if count])
        return f"datetime.timedelta({written or 0})"

    def __str__(self) -> str:
        text = f"{self.seconds // 3600}:{self.seconds // 60 % 60:02}:{self.seconds % 60:02}"
        if self.days:
            text = f"{self.days} day{'s' * (abs(self.days) != 1)}, {text}"
        return f"{text}.{self.microseconds:06}" if self.microseconds else text


def offset_text(offset: timedelta | None, separator: str) -> str:
    if offset is None:
        return ""
    hours, minutes = divmod(abs(offset).seconds // 60, 60)
    return f"{'-' if offset.days < 0 else '+'}{hours:02}{separator}{minutes:02}"


class tzinfo:
    __module__ = "datetime"


class timezone(tzinfo):
    __module__ = "datetime"
    utc: "timezone"

    def __init__(self, offset: timedelta, name: str | None = None) -> None:
        if abs(offset).days:
            raise ValueError(
                "offset must be a timedelta strictly between -timedelta(hours=24) and"
                f" timedelta(hours=24), not {offset!r}."
            )
        self._offset, self._name = offset, name

    def utcoffset(self, dt: object) -> timedelta:
        return self._offset

    def dst(self, dt: object) -> None:
        return None

    def tzname(self, dt: object) -> str:
        return self._name or "UTC" + offset_text(self._offset or None, ":")

    def __eq__(self, other: object) -> bool:
        return isinstance(other, timezone) and self._offset == other._offset

    def __hash__(self) -> int:
        return hash(self._offset)

    def __str__(self) -> str:
        return self.tzname(None)

    def __repr__(self) -> str:
        if self._name:
            return f"datetime.timezone({self._offset!r}, {self._name!r})"
        return f"datetime.timezone({self._offset!r})" if self._offset else "datetime.timezone.utc"


timezone.utc = timezone(timedelta())
