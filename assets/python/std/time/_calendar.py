"""Dates as fields and as text, in the C locale."""

from time import time
from typing import Any, NamedTuple

_MONTHS = """January February March April May June July August September October November
December""".split()
_DAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday".split()
_EPOCH = 719_163
_SHORTHANDS = {
    "c": "%a %b %e %H:%M:%S %Y",
    "D": "%m/%d/%y",
    "x": "%m/%d/%y",
    "F": "%Y-%m-%d",
    "T": "%H:%M:%S",
    "X": "%H:%M:%S",
    "R": "%H:%M",
    "r": "%I:%M:%S %p",
}


class _Fields(NamedTuple):
    tm_year: int
    tm_mon: int
    tm_mday: int
    tm_hour: int
    tm_min: int
    tm_sec: int
    tm_wday: int
    tm_yday: int
    tm_isdst: int


class struct_time(_Fields):
    tm_zone = "UTC"
    tm_gmtoff = 0

    def __new__(cls, fields: Any) -> Any:
        return cls._make(fields)

    def __repr__(self) -> str:
        return "time." + super().__repr__()


def ordinal(year: int, month: int, day: int) -> int:
    """1 January of the year 1 is day 1. Years are counted from March, to put the leap day last."""
    year, month = divmod(year * 12 + month - 3, 12)
    return year * 365 + year // 4 - year // 100 + year // 400 + (153 * month + 2) // 5 + day - 306


def date_of(number: int) -> tuple[int, int, int]:
    year = number * 400 // 146_097 + 2
    while ordinal(year, 1, 1) > number:
        year -= 1
    month = min((number - ordinal(year, 1, 1)) // 28 + 1, 12)
    if ordinal(year, month, 1) > number:
        month -= 1
    return year, month, number - ordinal(year, month, 0)


def fields(number: int, hour: int, minute: int, second: int, is_dst: int) -> Any:
    year, month, day = date_of(number)
    week_day, year_day = (number - 1) % 7, number - ordinal(year, 1, 0)
    return struct_time((year, month, day, hour, minute, second, week_day, year_day, is_dst))


def iso_week(number: int) -> tuple[int, int, int]:
    """A week belongs to the year of its Thursday."""
    week_day = (number - 1) % 7
    thursday = number - week_day + 3
    year = date_of(thursday)[0]
    return year, (thursday - ordinal(year, 1, 1)) // 7 + 1, week_day + 1


def gmtime(secs: float | None = None, /) -> Any:
    days, rest = divmod(int((time() if secs is None else secs) // 1), 86_400)
    return fields(days + _EPOCH, rest // 3600, rest // 60 % 60, rest % 60, 0)


localtime = gmtime


def mktime(t: tuple[int, ...], /) -> float:
    return float((ordinal(t[0], t[1], t[2]) - _EPOCH) * 86_400 + t[3] * 3600 + t[4] * 60 + t[5])


def strftime(format: str, t: tuple[int, ...] | None = None, /) -> str:
    t = gmtime() if t is None else t
    year, month, day, hour, minute, second, week_day, year_day, _ = t
    month_name, day_name = _MONTHS[month - 1], _DAYS[week_day]
    iso_year, week, _ = iso_week(ordinal(year, month, day))
    two_digits = {"y": year % 100, "C": year // 100, "m": month, "d": day, "V": week}
    two_digits |= {"H": hour, "I": (hour - 1) % 12 + 1, "M": minute, "S": second}
    two_digits |= {"U": (year_day + 6 - (week_day + 1) % 7) // 7}
    two_digits |= {"W": (year_day + 6 - week_day) // 7}
    texts = {code: f"{number:02}" for code, number in two_digits.items()}
    texts |= {"Y": str(year), "G": str(iso_year), "j": f"{year_day:03}", "e": f"{day:2}"}
    texts |= {"B": month_name, "b": month_name[:3], "A": day_name, "a": day_name[:3]}
    texts |= {"w": str((week_day + 1) % 7), "u": str(week_day + 1), "Z": "UTC", "z": "+0000"}
    texts |= {"p": "AM" if hour < 12 else "PM", "%": "%", "n": "\n", "t": "\t"}
    written = ""
    while "%" in format:
        before, _, format = format.partition("%")
        # Linux drops leading zeros for `%-d`, and Windows for `%#d`.
        length = 2 if format[:1] in ("-", "#") else 1
        code, format = format[:length], format[length:]
        if code in _SHORTHANDS:
            text = strftime(_SHORTHANDS[code], t)
        else:
            text = texts.get(code[-1:], "%" + code)
        written += before + (str(int(text)) if length == 2 and text.strip().isdigit() else text)
    return written + format


def asctime(t: tuple[int, ...] | None = None, /) -> str:
    return strftime("%c", t)


def ctime(secs: float | None = None, /) -> str:
    return asctime(gmtime(secs))


# The most digits, the least value and the greatest value of each numeric field.
_NUMBERS = {"Y": (4, 0, 9999), "y": (2, 0, 99), "m": (2, 1, 12), "d": (2, 1, 31), "e": (2, 1, 31)}
_NUMBERS |= {"H": (2, 0, 23), "I": (2, 1, 12), "M": (2, 0, 59), "S": (2, 0, 61), "j": (3, 1, 366)}
_NUMBERS |= {"f": (6, 0, 999_999)}
_NAMES = {"B": _MONTHS, "A": _DAYS, "p": ["AM", "PM"], "Z": ["UTC", "GMT"]}
_NAMES |= {"b": [name[:3] for name in _MONTHS], "a": [name[:3] for name in _DAYS]}


def _read_field(code: str, text: str) -> tuple[int, int] | None:
    """The value of a field at the start of `text`, and its length."""
    if code in _NUMBERS:
        width, least, most = _NUMBERS[code]
        for length in range(min(width, len(text)), width - 1 if code in "Yy" else 0, -1):
            if text[:length].isdecimal() and least <= int(text[:length]) <= most:
                return int(text[:length].ljust(6 if code == "f" else 0, "0")), length
    elif code in _NAMES:
        for index, name in enumerate(_NAMES[code]):
            if text.lower().startswith(name.lower()):
                return index + 1, len(name)
    elif code == "z":
        length = 6 if text[3:4] == ":" else 5
        digits = text[1:length].replace(":", "")
        if text[:1] in ("+", "-") and len(digits) == 4 and digits.isdecimal():
            return int(text[0] + "1") * (int(digits[:2]) * 60 + int(digits[2:])), length
        return (0, 1) if text[:1] == "Z" else None
    return None


def parse(string: str, format: str) -> tuple[struct_time, int, int | None]:
    """The fields, the microseconds, and the zone's offset in minutes."""
    found: dict[str, int] = {}
    text, pattern = string, format
    while pattern:
        head, code, rest = pattern[0], pattern[1:2], pattern[2:]
        if head == "%" and code in _SHORTHANDS:
            pattern = _SHORTHANDS[code] + rest
        elif head == "%" and code != "%" and (field := _read_field(code, text)):
            found[code], text, pattern = field[0], text[field[1] :], rest
        elif head.isspace() and text[:1].isspace():
            text, pattern = text.lstrip(), pattern.lstrip()
        elif text[:1].lower() == head.lower():
            text, pattern = text[1:], rest if head == "%" else pattern[1:]
        else:
            raise ValueError(f"time data {string!r} does not match format {format!r}")
    if text:
        raise ValueError(f"unconverted data remains: {text}")
    year = 1969 + (found["y"] - 69) % 100 if "y" in found else found.get("Y", 1900)
    month = found.get("m") or found.get("B") or found.get("b", 1)
    number = ordinal(year, month, found.get("d") or found.get("e", 1))
    if number > ordinal(year, month + 1, 0):
        raise ValueError("day is out of range for month")
    if "j" in found:
        number = ordinal(year, 1, found["j"])
    hour = found["I"] % 12 + 12 * (found.get("p") == 2) if "I" in found else found.get("H", 0)
    parsed = fields(number, hour, found.get("M", 0), found.get("S", 0), -1)
    return parsed, found.get("f", 0), found.get("z")


def strptime(string: str, format: str = "%c", /) -> struct_time:
    return parse(string, format)[0]
