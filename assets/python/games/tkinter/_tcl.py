"""Python's values as Tcl reads them, and Tcl's errors."""

from __future__ import annotations

from typing import Any

PIXELS_PER_INCH = 96
_UNITS = {"c": 96 / 2.54, "i": 96.0, "m": 96 / 25.4, "p": 96 / 72}
_ESCAPES = {"\n": "\\n", "\t": "\\t"}


class TclError(Exception):
    __module__ = "_tkinter"


def text(value: object) -> str:
    """The string that Tcl makes of a value. A list becomes its words."""
    if isinstance(value, str):
        return value
    if isinstance(value, (tuple, list)):
        return " ".join([_quote(text(part)) for part in value])
    if isinstance(value, bool):
        return "1" if value else "0"
    if isinstance(value, bytes):
        return value.decode("latin-1")
    return str(value)


def _quote(word: str) -> str:
    if word.count("{") != word.count("}") or word.endswith("\\"):
        return "".join(["\\" + c if c in ' {}[]$";\\' else _ESCAPES.get(c, c) for c in word])
    if not word or word[0] in '{"' or any(c in " \t\n[$;\\" for c in word):
        return "{" + word + "}"
    return word


def words(value: object) -> list[Any]:
    """The items of a list, or of a string that is written as a Tcl list."""
    if isinstance(value, (tuple, list)):
        return list(value)
    source = text(value)
    found: list[str] = []
    at = 0
    while at < len(source):
        if source[at].isspace():
            at += 1
        else:
            word, at = _read_word(source, at)
            found.append(word)
    return found


def _read_word(source: str, start: int) -> tuple[str, int]:
    if source[start] == "{":
        depth = 0
        for at in range(start, len(source)):
            depth += (source[at] == "{") - (source[at] == "}")
            if depth == 0:
                return source[start + 1 : at], at + 1
        raise TclError("unmatched open brace in list")
    if source[start] == '"':
        at = source.find('"', start + 1)
        if at < 0:
            raise TclError("unmatched open quote in list")
        return source[start + 1 : at], at + 1
    word, at = "", start
    while at < len(source) and source[at] not in " \t\r\n" and (word or not source[at].isspace()):
        if source[at] == "\\" and at + 1 < len(source):
            at += 1
        word += source[at]
        at += 1
    return word, at


def flatten(values: Any) -> list[Any]:
    flat: list[Any] = []
    for value in values:
        if isinstance(value, (tuple, list)):
            flat += flatten(value)
        elif value is not None:
            flat.append(value)
    return flat


def integer(value: object) -> int:
    if isinstance(value, int):
        return int(value)
    word = text(value)
    try:
        return int(word, 16 if word.startswith("0x") else 10)
    except ValueError:
        raise TclError(f'expected integer but got "{word}"') from None


def number(value: object) -> float:
    try:
        return float(value if isinstance(value, (int, float)) else text(value))
    except ValueError:
        raise TclError(f'expected floating-point number but got "{text(value)}"') from None


def boolean(value: object) -> bool:
    if isinstance(value, (int, float)):
        return bool(value)
    word = text(value).lower()
    if word and (word == "on" or "true".startswith(word) or "yes".startswith(word)):
        return True
    if word and (word in ("of", "off") or "false".startswith(word) or "no".startswith(word)):
        return False
    try:
        return bool(float(word))
    except ValueError:
        raise TclError(f'expected boolean value but got "{text(value)}"') from None


def distance(value: object) -> float:
    """A length in pixels, from a number or from a string such as `"3m"`."""
    try:
        if isinstance(value, (int, float)):
            length = float(value)
        else:
            word = text(value).strip()
            unit = _UNITS.get(word[-1:])
            length = float(word[:-1]) * unit if unit else float(word)
        if length == length:
            return length
    except ValueError:
        pass
    raise TclError(f'bad screen distance "{text(value)}"')


def nearest(value: float) -> int:
    """Rounds a half away from zero, and stays within what C's `int` holds."""
    if 0 <= value < 2e9:
        return int(value + 0.5)
    if -2e9 < value < 0:
        return int(value - 0.5)
    return 2_000_000_000 if value > 0 else -2_000_000_000


def pixels(value: object) -> int:
    return nearest(distance(value))


def half(value: int) -> int:
    """Halves towards zero."""
    return value // 2 if value >= 0 else -(-value // 2)


def choice(value: object, kind: str, choices: str) -> str:
    """The one of the space-separated `choices` that `value` is, or begins."""
    word, names = text(value), choices.split()
    if word in names:
        return word
    begun = [name for name in names if name.startswith(word)]
    if len(begun) == 1:
        return begun[0]
    listed = ", ".join(names[:-1]) + ("," if len(names) > 2 else "") + " or " + names[-1]
    raise TclError(f'{"ambiguous" if begun else "bad"} {kind} "{word}": must be {listed}')


def anchor(value: object, kind: str = "anchor") -> str:
    return choice(value, kind, "n ne e se s sw w nw center")


# How many halves of a thing lie to the left of its anchor, and above it.
ANCHORS = {
    "nw": (0, 0),
    "n": (1, 0),
    "ne": (2, 0),
    "w": (0, 1),
    "center": (1, 1),
    "e": (2, 1),
    "sw": (0, 2),
    "s": (1, 2),
    "se": (2, 2),
}
JUSTIFY = {"left": 0, "center": 1, "right": 2}


def merge(cnf: Any, options: dict[str, Any]) -> dict[str, Any]:
    """Options from a dictionary and from keywords, without `None` or a trailing underscore."""
    if cnf:
        options = {**dict(cnf.items()), **options}
    return {key.removesuffix("_"): value for key, value in options.items() if value is not None}
