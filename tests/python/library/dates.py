import asyncio
import calendar
import copy
import time
from datetime import date, datetime, timedelta, timezone


def show(*actions):
    for action in actions:
        try:
            print(repr(action()))
        except Exception as error:
            print(type(error).__name__, error)


for number in [1, 59, 60, 365, 366, 693654, 730179, 730180, 737790, 739616, 3652059]:
    day = date.fromordinal(number)
    print(repr(day), day.toordinal(), day.weekday(), tuple(day.isocalendar()))
moment = datetime(2024, 2, 29, 13, 5, 9, 120)
print(moment, [moment, moment.date(), moment.time(), moment.replace(second=0, microsecond=0)])
print(moment.strftime("%Y年%m月%d日 %H:%M:%S.%f %y %I%p %j %a %A %b %B %U %W %w %% %c|%x|%X|%-d"))
print(f"{moment:%F %T}", moment.isoformat(timespec="minutes"), copy.deepcopy(moment) == moment)
print(
    moment + timedelta(days=365, hours=11),
    moment.date() - timedelta(60),
    moment < datetime(2025, 1, 1),
)
gap = datetime(2024, 1, 1) - moment
print(gap, repr(gap), gap.total_seconds(), abs(gap) / 7, gap * 1.5, gap // timedelta(hours=1))
print(timedelta(seconds=75.5), timedelta(milliseconds=0.0015), repr(timedelta()), timedelta(1))
tokyo = timezone(timedelta(hours=9), "JST")
there = datetime.fromtimestamp(1e9, tokyo)
print(
    there, repr(there), there.astimezone(timezone.utc), there.timestamp(), there.strftime("%z %Z")
)
print(datetime.fromisoformat("2024-02-29T13:05:09+09:00"), date.fromisoformat("2024-12-31"))
print(
    datetime.strptime("3/feb/99  1:05 PM", "%d/%b/%y %I:%M %p"),
    datetime.combine(date(1, 2, 3), moment.time()),
)
print(time.gmtime(86400 * 365.25 * 40), time.asctime(time.gmtime(0)), time.strptime("12", "%m")[:3])
print(time.strftime("%M:%S", time.gmtime(125.7)))
show(
    lambda: date(2023, 2, 29),
    lambda: date(2023, 13, 1),
    lambda: date(2023, 1, 1.0),
    lambda: datetime(2023, 1, 1, 24),
    lambda: datetime.strptime("x", "%Y"),
    lambda: datetime.strptime("2023x", "%Y"),
    lambda: date.fromisoformat("soon"),
    lambda: there - moment,
    lambda: time.sleep(-1),
)

print(calendar.month(2024, 2), calendar.Calendar(calendar.SUNDAY).monthdayscalendar(2026, 2))
print([calendar.monthrange(1900, month) for month in range(1, 13)], calendar.isleap(2000))

start, began = time.time(), datetime.now()
time.sleep(0.02)
print(0.019 < time.time() - start < 60, datetime.now() > began, date.today().year > 2020)
while time.time() - start < 0.05:
    pass


async def count(name, pause):
    for number in range(2):
        print(name, number)
        await asyncio.sleep(pause)
    return name


async def main():
    print(await asyncio.gather(count("a", 0), count("b", 0)))
    slow = asyncio.create_task(count("slow", 100))
    print(await count("quick", 0.01), slow.done(), slow.cancel())
    try:
        await slow
    except asyncio.CancelledError:
        print("cancelled", slow.cancelled())
    try:
        await asyncio.wait_for(asyncio.sleep(100), 0.01)
    except asyncio.TimeoutError:
        return "late"


print(asyncio.run(main()))
