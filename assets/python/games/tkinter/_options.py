"""The options of widgets: their defaults, and how their values are read."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from ._colors import color, optional_color
from ._fonts import face
from ._images import photo
from ._tcl import TclError, anchor, boolean, choice, integer, number, pixels, text, words
from ._variables import cell

Reader = Callable[[Any], Any]

SYNONYMS = {
    "bd": "borderwidth",
    "bg": "background",
    "fg": "foreground",
    "invcmd": "invalidcommand",
    "vcmd": "validatecommand",
}


def one_of(kind: str, choices: str) -> Reader:
    return lambda value: choice(value, kind, choices)


def length(value: object) -> int:
    return max(pixels(value), 0)


def _as_given(value: object) -> object:
    return value


def _callback(value: object) -> object:
    return None if isinstance(value, str) else value


_KINDS: list[tuple[Reader, str]] = [
    (color, "background foreground activebackground highlightbackground highlightcolor"),
    (color, "insertbackground selectbackground troughcolor buttonbackground"),
    (optional_color, "activeforeground disabledforeground disabledbackground readonlybackground"),
    (optional_color, "selectcolor selectforeground inactiveselectbackground fieldbackground"),
    (length, "borderwidth highlightthickness padx pady insertwidth selectborderwidth wraplength"),
    (length, "length sliderlength xscrollincrement yscrollincrement spacing1 spacing2 spacing3"),
    (integer, "width height underline digits repeatdelay repeatinterval aspect"),
    (number, "from to resolution tickinterval bigincrement increment closeenough maximum"),
    (boolean, "indicatoron showvalue confine tearoff exportselection"),
    (text, "text label show onvalue offvalue value tristatevalue format"),
    (face, "font"),
    (photo, "image selectimage"),
    (cell, "textvariable variable listvariable"),
    (anchor, "anchor"),
    (words, "values"),
    (_callback, "command postcommand xscrollcommand yscrollcommand"),
    (one_of("relief", "flat groove raised ridge solid sunken"), "relief offrelief sliderrelief"),
    (one_of("justification", "left right center"), "justify"),
    (one_of("state", "active disabled normal"), "state"),
    (one_of("compound", "bottom center left none right top"), "compound"),
    (one_of("orient", "horizontal vertical"), "orient"),
]
READERS = {name: reader for reader, names in _KINDS for name in names.split()}


def defaults(listed: str) -> dict[str, Any]:
    """Reads `name=default` pairs. A name alone has an empty default."""
    found: dict[str, Any] = {}
    for pair in listed.split():
        name, _, value = pair.partition("=")
        found[name] = int(value) if value.lstrip("-").isdigit() else value
    return found


def resolve(key: str, known: dict[str, Any]) -> str:
    """The option that `key` is, or is short for."""
    name = SYNONYMS.get(key, key)
    if name in known:
        return name
    begun = [name for name in [*known, *SYNONYMS] if name.startswith(key)]
    if len(begun) != 1 or SYNONYMS.get(begun[0], begun[0]) not in known:
        raise TclError(f'unknown option "-{key}"')
    return SYNONYMS.get(begun[0], begun[0])


def read(name: str, value: object, own: dict[str, Reader]) -> Any:
    return (own.get(name) or READERS.get(name, _as_given))(value)


BORDERED = """background=#d9d9d9 borderwidth=1 cursor highlightbackground=#d9d9d9
    highlightcolor=#000000 highlightthickness=1 relief=flat takefocus """
LETTERED = "font=TkDefaultFont foreground=#000000 "
SELECTING = "selectbackground=#c3c3c3 selectborderwidth=0 selectforeground=#000000 "
TYPING = """insertbackground=#000000 insertborderwidth=0 insertofftime=300 insertontime=600
    insertwidth=2 """
