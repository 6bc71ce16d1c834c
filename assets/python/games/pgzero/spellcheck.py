"""Notices the names of hooks and their parameters that are nearly right."""

from typing import TYPE_CHECKING, Any

import _host

if TYPE_CHECKING:
    from collections.abc import Iterable

_PARAMETERS = {
    "draw": (),
    "on_mouse_down": ("pos", "button"),
    "on_mouse_up": ("pos", "button"),
    "on_mouse_move": ("pos", "buttons", "rel"),
    "on_key_down": ("unicode", "key", "mod"),
    "on_key_up": ("key", "mod"),
    "on_music_end": (),
}
_SETTINGS = ("TITLE", "WIDTH", "HEIGHT", "ICON")
_NEAR = 2.6


class InvalidParameter(Exception):
    """A hook asks for something that its event does not have."""


def positional_parameters(function: Any) -> tuple[str, ...]:
    code = function.__code__
    return tuple(code.co_varnames[: code.co_argcount])


def distance(word: str, other: str) -> float:
    """The cost of the edits between two words. Capitals are free, and underscores cheap."""
    word, other = word.lower(), other.lower()
    rows: list[list[float]] = [list(range(len(other) + 1))]
    for i, letter in enumerate(word):
        row: list[float] = [i + 1]
        for j, wanted in enumerate(other):
            cost = min(
                rows[i][j] + (0 if letter == wanted else 1.25),
                rows[i][j + 1] + (0.7 if letter == "_" else 1),
                row[j] + (0.7 if wanted == "_" else 1),
            )
            if i and j and letter == other[j - 1] and word[i - 1] == wanted:
                cost = min(cost, rows[i - 1][j - 1] + 1)
            row.append(cost)
        rows.append(row)
    return rows[-1][-1]


def suggest(word: str, candidates: "Iterable[str]") -> list[str]:
    """The candidates that are near the word, nearest first."""
    # Each letter that only one of two words has takes an edit, so most pairs need no table.
    letters = set(word.lower())
    likely = [other for other in candidates if len(letters ^ set(other.lower())) <= 4]
    costs = {other: distance(word, other) for other in likely}
    return sorted([other for other in costs if costs[other] < _NEAR], key=lambda near: costs[near])


def _warn(kind: str, names: list[str], known: "Iterable[str]") -> None:
    missing = [name for name in known if name not in names]
    for name in names:
        for meant in [] if name in known else suggest(name, missing)[:1]:
            print(f"Warning: found {kind} named {name}: did you mean {meant}?")
            _host.warn_of_spelling(name, meant)
            missing.remove(meant)


def spellcheck(namespace: dict[str, Any]) -> None:
    things = namespace.items()
    functions = [name for name, thing in things if callable(thing) and not isinstance(thing, type)]
    _warn("function", functions, ["update", *_PARAMETERS])
    _warn("constant", [name for name, thing in things if isinstance(thing, (str, int))], _SETTINGS)
    for hook, accepted in _PARAMETERS.items():
        for name in positional_parameters(namespace[hook]) if hook in functions else ():
            if name not in accepted:
                hints = [f"; did you mean {meant}?" for meant in suggest(name, accepted)]
                raise InvalidParameter(
                    f"{hook}() hook accepts no parameter {name}{''.join(hints[:1])}"
                )
