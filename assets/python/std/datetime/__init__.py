"""Dates and times, by the run's virtual clock."""

from ._dates import date, datetime, time
from ._durations import timedelta, timezone, tzinfo

MINYEAR, MAXYEAR = 1, 9999
UTC = timezone.utc
__all__ = [
    "MAXYEAR",
    "MINYEAR",
    "UTC",
    "date",
    "datetime",
    "time",
    "timedelta",
    "timezone",
    "tzinfo",
]
