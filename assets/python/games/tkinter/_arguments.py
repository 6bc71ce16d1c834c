"""Reads the arguments of a canvas's methods."""

from __future__ import annotations

from typing import Any

from . import _tcl

LARGEST = 1e15


def coordinates(values: Any) -> list[float]:
    """Numbers from a call's arguments, which may be nested in lists or written as text."""
    # Games pass two or four plain numbers, thousands of times in a frame.
    try:
        if len(values) == 4:
            x1, y1, x2, y2 = values
            if -LARGEST < x1 * 1.0 + y1 + x2 + y2 < LARGEST:
                return [x1 * 1.0, y1 * 1.0, x2 * 1.0, y2 * 1.0]
        elif len(values) == 2:
            x1, y1 = values
            if -LARGEST < x1 * 1.0 + y1 < LARGEST:
                return [x1 * 1.0, y1 * 1.0]
    except TypeError:
        pass
    found: list[float] = []
    for value in values:
        kind = type(value)
        if (kind is int or kind is float) and -LARGEST < value < LARGEST:
            found.append(float(value))
        elif isinstance(value, (tuple, list)):
            found += coordinates(value)
        elif isinstance(value, str) and " " in value.strip():
            found += coordinates(value.split())
        elif value is not None:
            found.append(min(max(_tcl.distance(value), -LARGEST), LARGEST))
    return found


def tag_names(value: Any) -> tuple[str, ...]:
    if type(value) is str and value.isalnum():
        return (value,)
    return tuple([_tcl.text(tag) for tag in _tcl.words(value)])


def until_none(values: Any) -> list[Any]:
    """Tkinter passes Tcl the arguments before the first `None`."""
    return list(values[: values.index(None)] if None in values else values)
