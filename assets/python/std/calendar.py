"""Months as weeks of days."""

from datetime import date

MONDAY, TUESDAY, WEDNESDAY, THURSDAY, FRIDAY, SATURDAY, SUNDAY = range(7)
day_name = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday".split()
month_name = ["", *"January February March April May June July August September".split()]
month_name += ["October", "November", "December"]
day_abbr, month_abbr = [name[:3] for name in day_name], [name[:3] for name in month_name]


class IllegalMonthError(ValueError):
    pass


def isleap(year: int) -> bool:
    return year % 4 == 0 and (year % 100 != 0 or year % 400 == 0)


def weekday(year: int, month: int, day: int) -> int:
    return date(year, month, day).weekday()


def monthrange(year: int, month: int) -> tuple[int, int]:
    if not 1 <= month <= 12:
        raise IllegalMonthError(f"bad month number {month!r}; must be 1-12")
    length = 28 + isleap(year) if month == 2 else 30 if month in (4, 6, 9, 11) else 31
    return weekday(year, month, 1), length


class Calendar:
    def __init__(self, firstweekday: int = MONDAY) -> None:
        self.firstweekday = firstweekday

    def getfirstweekday(self) -> int:
        return self.firstweekday

    def setfirstweekday(self, firstweekday: int) -> None:
        self.firstweekday = firstweekday

    def monthdayscalendar(self, year: int, month: int) -> list[list[int]]:
        first, length = monthrange(year, month)
        days = [0] * ((first - self.firstweekday) % 7) + list(range(1, length + 1))
        days += [0] * (-len(days) % 7)
        return [days[start : start + 7] for start in range(0, len(days), 7)]


class TextCalendar(Calendar):
    def formatmonth(self, theyear: int, themonth: int) -> str:
        weeks = self.monthdayscalendar(theyear, themonth)
        lines = [f"{month_name[themonth]} {theyear}".center(20)]
        lines.append(" ".join([day_name[(self.firstweekday + n) % 7][:2] for n in range(7)]))
        lines += [" ".join([f"{day or '':>2}" for day in week]) for week in weeks]
        return "".join([line.rstrip() + "\n" for line in lines])

    def prmonth(self, theyear: int, themonth: int) -> None:
        print(self.formatmonth(theyear, themonth), end="")


_usual = TextCalendar()
firstweekday, setfirstweekday = _usual.getfirstweekday, _usual.setfirstweekday
monthcalendar, month, prmonth = _usual.monthdayscalendar, _usual.formatmonth, _usual.prmonth
