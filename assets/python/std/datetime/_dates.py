"""Days, times of day, and the two together."""

from importlib import import_module
from time import time_ns
from typing import Any, NamedTuple, Self

from ._durations import DAY, SECOND, Ordered, offset_text, timedelta, timezone

_calendar: Any = import_module("time._calendar")
_EPOCH: int = _calendar.ordinal(1970, 1, 1) * DAY
_CLOCK = "hour", "minute", "second", "microsecond"


class IsoCalendarDate(NamedTuple):
    year: int
    week: int
    weekday: int


def _check_integers(*values: object) -> None:
    for value in values:
        if not isinstance(value, int):
            raise TypeError(f"'{type(value).__name__}' object cannot be interpreted as an integer")


class _Value(Ordered):
    _fields: tuple[str, ...]

    def replace(self, *args: Any, **changes: Any) -> Self:
        values = {name: getattr(self, name) for name in self._fields}
        return type(self)(**{**values, **dict(zip(self._fields, args)), **changes})

    def strftime(self: Any, format: str) -> str:
        zone = getattr(self, "tzinfo", None)
        codes = {"%f": f"{getattr(self, 'microsecond', 0):06}", "%Z": ""}
        codes["%z"] = offset_text(zone and zone.utcoffset(self), "")
        if zone:
            codes["%Z"] = zone.tzname(self)
        parts = format.split("%%")
        for code, text in codes.items():
            parts = [part.replace(code, text) for part in parts]
        return str(_calendar.strftime("%%".join(parts), self.timetuple()))

    def __format__(self, spec: str) -> str:
        return self.strftime(spec) if spec else str(self)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), tuple([getattr(self, name) for name in self._fields])

    def __repr__(self) -> str:
        values = [getattr(self, name) for name in self._fields]
        zone = values.pop() if "tzinfo" in self._fields else None
        for _ in ("microsecond", "second"):
            if "hour" in self._fields and values[-1] == 0:
                values.pop()
        written = ", ".join(map(str, values)) + (f", tzinfo={zone!r}" if zone else "")
        return f"datetime.{type(self).__name__}({written})"


class _Clock(_Value):
    """What a time and a datetime share."""

    def _set_clock(self, hour: int, minute: int, second: int, microsecond: int, zone: Any) -> int:
        """Returns the microseconds since midnight in UTC."""
        values = hour, minute, second, microsecond
        _check_integers(*values)
        for name, value, most in zip(_CLOCK, values, (23, 59, 59, 999_999)):
            if not 0 <= value <= most:
                raise ValueError(f"{name} must be in 0..{most}")
        self.hour, self.minute, self.second, self.microsecond = values
        self.tzinfo = zone
        self._since_midnight = ((hour * 60 + minute) * 60 + second) * SECOND + microsecond
        return self._since_midnight - (self.utcoffset() or timedelta())._ticks

    def utcoffset(self) -> Any:
        return self.tzinfo and self.tzinfo.utcoffset(self)

    def tzname(self) -> Any:
        return self.tzinfo and self.tzinfo.tzname(self)

    def _clock_text(self, timespec: str) -> str:
        lengths = {"hours": 2, "minutes": 5, "seconds": 8, "milliseconds": 12, "microseconds": 15}
        lengths["auto"] = 15 if self.microsecond else 8
        if timespec not in lengths:
            raise ValueError("Unknown timespec value")
        text = f"{self.hour:02}:{self.minute:02}:{self.second:02}.{self.microsecond:06}"
        return text[: lengths[timespec]] + offset_text(self.utcoffset(), ":")


def _parse_iso(text: str, patterns: list[str]) -> "datetime":
    for pattern in patterns:
        for zone in ("", "%z"):
            try:
                return datetime.strptime(text, pattern + zone)
            except ValueError:
                continue
    raise ValueError(f"Invalid isoformat string: {text!r}")


_ISO_CLOCKS = ["%H:%M:%S", "%H:%M:%S.%f", "%H:%M", "%H"]


class time(_Clock):
    __module__ = "datetime"
    _kind = "time"
    _fields = (*_CLOCK, "tzinfo")

    def __init__(
        self,
        hour: int = 0,
        minute: int = 0,
        second: int = 0,
        microsecond: int = 0,
        tzinfo: Any = None,
    ) -> None:
        self._ticks = self._set_clock(hour, minute, second, microsecond, tzinfo)

    @classmethod
    def fromisoformat(cls, text: str, /) -> "time":
        return _parse_iso(text, _ISO_CLOCKS).timetz()

    def timetuple(self) -> tuple[int, ...]:
        return 1900, 1, 1, self.hour, self.minute, self.second, 0, 1, -1

    def isoformat(self, timespec: str = "auto") -> str:
        return self._clock_text(timespec)

    def __str__(self) -> str:
        return self.isoformat()


class date(_Value):
    __module__ = "datetime"
    _kind = "date"
    _fields: tuple[str, ...] = "year", "month", "day"

    def __init__(self, year: int, month: int, day: int) -> None:
        _check_integers(year, month, day)
        if not 1 <= year <= 9999:
            raise ValueError(f"year {year} is out of range")
        if not 1 <= month <= 12:
            raise ValueError("month must be in 1..12")
        self._ordinal: int = _calendar.ordinal(year, month, day)
        if day < 1 or self._ordinal > _calendar.ordinal(year, month + 1, 0):
            raise ValueError("day is out of range for month")
        self.year, self.month, self.day = year, month, day
        self._ticks = self._ordinal * DAY

    @classmethod
    def _at(cls, ticks: int, zone: Any = None) -> Any:
        """`ticks` is by the zone's own clock."""
        if not 1 <= ticks // DAY <= 3_652_059:
            raise OverflowError("date value out of range")
        year, month, day = _calendar.date_of(ticks // DAY)
        if not issubclass(cls, datetime):
            return cls(year, month, day)
        seconds, micro = divmod(ticks % DAY, SECOND)
        return cls(year, month, day, seconds // 3600, seconds // 60 % 60, seconds % 60, micro, zone)

    @classmethod
    def today(cls) -> Any:
        return cls._at(_EPOCH + time_ns() // 1000)

    @classmethod
    def fromtimestamp(cls, timestamp: float, tz: Any = None) -> Any:
        moment = cls._at(_EPOCH + timedelta(0, timestamp)._ticks)
        return moment.astimezone(tz) if tz else moment

    @classmethod
    def fromordinal(cls, ordinal: int, /) -> Any:
        return cls._at(ordinal * DAY)

    @classmethod
    def fromisoformat(cls, text: str, /) -> Any:
        clocks = _ISO_CLOCKS if issubclass(cls, datetime) else []
        patterns = [f"%Y-%m-%d{text[10:11]}{clock}" for clock in clocks] + ["%Y-%m-%d", "%Y%m%d"]
        moment = _parse_iso(text, patterns)
        return moment if clocks else moment.date()

    def toordinal(self) -> int:
        return self._ordinal

    def weekday(self) -> int:
        return (self._ordinal - 1) % 7

    def isoweekday(self) -> int:
        return self.weekday() + 1

    def isocalendar(self) -> IsoCalendarDate:
        return IsoCalendarDate(*_calendar.iso_week(self._ordinal))

    def timetuple(self) -> Any:
        hour, minute, second = [getattr(self, name, 0) for name in _CLOCK[:3]]
        return _calendar.fields(self._ordinal, hour, minute, second, -1)

    def ctime(self) -> str:
        return self.strftime("%c")

    def isoformat(self) -> str:
        return f"{self.year:04}-{self.month:02}-{self.day:02}"

    def __str__(self) -> str:
        return self.isoformat()

    def __add__(self, other: Any) -> Any:
        if not isinstance(other, timedelta):
            return NotImplemented
        if isinstance(self, datetime):
            return self._at(self._ordinal * DAY + self._since_midnight + other._ticks, self.tzinfo)
        return self._at((self._ordinal + other.days) * DAY)

    __radd__ = __add__

    def __sub__(self, other: Any) -> Any:
        if isinstance(other, timedelta):
            return self + (-other if isinstance(self, datetime) else timedelta(-other.days))
        kind = getattr(other, "_kind", None)
        if {kind, self._kind} == {"naive", "aware"}:
            raise TypeError("can't subtract offset-naive and offset-aware datetimes")
        return timedelta(0, 0, self._ticks - other._ticks) if kind == self._kind else NotImplemented


class datetime(date, _Clock):
    __module__ = "datetime"
    _fields = (*date._fields, *time._fields)

    def __init__(
        self,
        year: int,
        month: int,
        day: int,
        hour: int = 0,
        minute: int = 0,
        second: int = 0,
        microsecond: int = 0,
        tzinfo: Any = None,
    ) -> None:
        super().__init__(year, month, day)
        self._ticks += self._set_clock(hour, minute, second, microsecond, tzinfo)
        self._kind = "aware" if tzinfo else "naive"

    @classmethod
    def now(cls, tz: Any = None) -> Any:
        return cls.today().astimezone(tz) if tz else cls.today()

    @classmethod
    def utcnow(cls) -> Any:
        return cls.today()

    @classmethod
    def utcfromtimestamp(cls, timestamp: float) -> Any:
        return cls.fromtimestamp(timestamp)

    @classmethod
    def combine(cls, date: Any, time: Any) -> Any:
        return cls._at(date._ordinal * DAY + time._since_midnight, time.tzinfo)

    @classmethod
    def strptime(cls, date_string: str, format: str, /) -> Self:
        fields, microsecond, minutes = _calendar.parse(date_string, format)
        zone = None if minutes is None else timezone(timedelta(minutes=minutes))
        return cls(*fields[:6]).replace(microsecond=microsecond, tzinfo=zone)

    def timestamp(self) -> float:
        return (self._ticks - _EPOCH) / SECOND

    def astimezone(self, tz: Any = None) -> Any:
        zone = tz or timezone(timedelta(), "UTC")
        return self._at(self._ticks + zone.utcoffset(self)._ticks, zone)

    def isoformat(self, sep: str = "T", timespec: str = "auto") -> str:
        return super().isoformat() + sep + self._clock_text(timespec)

    def __str__(self) -> str:
        return self.isoformat(" ")

    def timetz(self) -> time:
        return time(self.hour, self.minute, self.second, self.microsecond, self.tzinfo)

    def time(self) -> time:
        return self.timetz().replace(tzinfo=None)

    def date(self) -> date:
        return date(self.year, self.month, self.day)
