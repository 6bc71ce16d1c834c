"""Turns the value of a watched expression into text, for the studio."""

from typing import Any

# These are written as JSON arrays, besides lists and tuples.
_SEQUENCES = ("Rect", "FRect", "ZRect", "Vector2", "Vector3", "Color", "deque", "set", "frozenset")
_MAX_DEPTH = 20
_ESCAPES = {code: f"\\u{code:04x}" for code in range(32)} | {34: '\\"', 92: "\\\\", 10: "\\n"}


def describe(value: object) -> tuple[str, str, bool]:
    """What `str` gives, the same as JSON, and whether it is a string."""
    return str(value), _json(value, 0), isinstance(value, str)


def _quoted(value: object) -> str:
    return '"' + str(value).translate(_ESCAPES) + '"'


def _json(value: Any, depth: int) -> str:
    if value is None:
        return "null"
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, int):
        return repr(int(value))
    # JSON has no `inf` and no `nan`.
    if isinstance(value, float) and value - value == 0:
        return repr(float(value))
    if depth < _MAX_DEPTH:
        if isinstance(value, dict):
            pairs = [_quoted(key) + ":" + _json(item, depth + 1) for key, item in value.items()]
            return "{" + ",".join(pairs) + "}"
        if isinstance(value, (list, tuple)) or type(value).__name__ in _SEQUENCES:
            return "[" + ",".join([_json(item, depth + 1) for item in value]) + "]"
    return _quoted(value)
