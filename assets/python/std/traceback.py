"""Exceptions as Python prints them, with only the program's own calls."""

import sys
from typing import Any, NamedTuple

from _machine import exception_places

_CAUSE = "\nThe above exception was the direct cause of the following exception:\n\n"
_CONTEXT = "\nDuring handling of the above exception, another exception occurred:\n\n"


class FrameSummary(NamedTuple):
    filename: str
    lineno: int
    name: str
    line: str


def _format_place(place: FrameSummary) -> str:
    heading = f'  File "{place.filename}", line {place.lineno}, in {place.name}'
    return f"{heading}\n    {place.line.strip()}\n"


def format_exception_only(exc: Any, /, value: Any = None) -> list[str]:
    error = exc if value is None else value
    kind, message = type(error), str(error)
    module = "" if kind.__module__ in ("builtins", "__main__") else kind.__module__ + "."
    return [f"{module}{kind.__qualname__}{': ' if message else ''}{message}\n"]


def format_exception(exc: Any, /, value: Any = None, tb: Any = None, **options: Any) -> list[str]:
    error = exc if value is None else value
    if error is None:
        return format_exception_only(None)
    lines: list[str] = []
    seen, link = [], ""
    while error is not None and error not in seen:
        seen.append(error)
        places = [_format_place(FrameSummary(*place)) for place in exception_places(error)]
        heading = ["Traceback (most recent call last):\n"] if places else []
        lines = [*heading, *places, *format_exception_only(error), *filter(None, [link]), *lines]
        context = None if error.__suppress_context__ else error.__context__
        error, link = (context, _CONTEXT) if error.__cause__ is None else (error.__cause__, _CAUSE)
    return lines


def format_exc(limit: int | None = None, chain: bool = True) -> str:
    return "".join(format_exception(sys.exception()))


def print_exception(exc: Any, /, *args: Any, file: Any = None, **options: Any) -> None:
    print("".join(format_exception(exc, *args[:1])), end="", file=file or sys.stderr)


def print_exc(limit: int | None = None, file: Any = None, chain: bool = True) -> None:
    print_exception(sys.exception(), file=file)
