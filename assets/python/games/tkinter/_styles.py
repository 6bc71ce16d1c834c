"""The options of canvas items. Items with the same options share one `Style`, read only once."""

from __future__ import annotations

from typing import Any

from . import _tcl
from ._colors import Rgb, optional_color
from ._fonts import Face, face
from ._options import Reader, defaults, one_of
from ._tcl import TclError

_MAX_CACHED = 1000
_STIPPLES = {"": 0, "gray12": 1, "gray25": 2, "gray50": 4, "gray75": 6}
_BITMAPS = "error hourglass info questhead question warning".split()


def _with_states(names: str) -> str:
    return " ".join(
        [state + name for state in ("active", "disabled", "") for name in names.split()]
    )


_OUTLINED = (
    _with_states("dash fill outline outlinestipple stipple width")
    + " activewidth=0.0 disabledwidth=0.0 dashoffset=0 offset=0,0 outlineoffset=0,0 width=1.0 "
)
_CURVED = "fill=#000000 joinstyle=round smooth=0 splinesteps=12 "
_OPTIONS = {
    "rectangle": _OUTLINED + "outline=#000000",
    "oval": _OUTLINED + "outline=#000000",
    "arc": _OUTLINED + "outline=#000000 extent=90 start=0 style=pieslice",
    "polygon": _OUTLINED + _CURVED,
    "line": _with_states("dash fill stipple width")
    + " activewidth=0.0 disabledwidth=0.0 arrow=none arrowshape capstyle=butt dashoffset=0 "
    + _CURVED
    + "offset=0,0 width=1.0",
    "text": _with_states("fill stipple")
    + " anchor=center angle=0.0 fill=#000000 font=TkDefaultFont justify=left offset=0,0 text "
    + "underline=-1 width=0",
    "image": _with_states("image") + " anchor=center",
    "window": "anchor=center height=0 width=0 window",
}


def _width(value: object) -> float:
    width = _tcl.distance(value)
    if width < 0:
        raise TclError(f'bad screen distance "{_tcl.text(value)}"')
    return min(width, 10_000)


def _stipple(value: object) -> int:
    """How many pixels in eight are drawn, or 0 for all."""
    name = _tcl.text(value)
    if name not in _STIPPLES and name not in _BITMAPS and not name.startswith("@"):
        raise TclError(f'bitmap "{name}" not defined')
    return _STIPPLES.get(name, 4)


def _dash(value: object) -> str | list[int]:
    if isinstance(value, str) and not value.strip(".,-_ "):
        return value
    runs = []
    for word in _tcl.words(value):
        run = _tcl.text(word)
        if not run.isdigit() or not 1 <= int(run) <= 255:
            raise TclError(f'expected integer in the range 1..255 but got "{run}"')
        runs.append(int(run))
    return runs


def _arrow_shape(value: object) -> tuple[float, ...]:
    lengths = _tcl.words(value) or [8, 10, 3]
    if len(lengths) != 3:
        raise TclError(f'bad arrow shape "{_tcl.text(value)}": must be list with three numbers')
    return tuple([_tcl.distance(length) for length in lengths])


def _smooth(value: object) -> str:
    if value in ("raw", "bezier"):
        return "raw" if value == "raw" else "true"
    return "true" if value != "" and _tcl.boolean(value) else ""


def _extent(value: object) -> float:
    extent = _tcl.number(value)
    return extent - int(extent / 360) * 360


_READERS: dict[str, Reader] = {
    "fill": optional_color,
    "outline": optional_color,
    "width": _width,
    "height": _width,
    "stipple": _stipple,
    "outlinestipple": _stipple,
    "dash": _dash,
    "dashoffset": _tcl.pixels,
    "state": lambda value: value and _tcl.choice(value, "state value", "normal hidden disabled"),
    "start": lambda value: _tcl.number(value) % 360,
    "angle": lambda value: _tcl.number(value) % 360,
    "extent": _extent,
    "style": lambda value: _tcl.choice(value or "pie", "-style option", "arc chord pieslice"),
    "joinstyle": one_of("join style", "bevel miter round"),
    "capstyle": one_of("cap style", "butt projecting round"),
    "arrow": one_of("arrow spec", "none first last both"),
    "arrowshape": _arrow_shape,
    "smooth": _smooth,
    "splinesteps": lambda value: min(max(_tcl.integer(value), 1), 100),
    "anchor": lambda value: _tcl.ANCHORS[_tcl.anchor(value, "anchor position")],
    "justify": lambda value: _tcl.JUSTIFY[_tcl.choice(value, "justification", "left right center")],
    "font": face,
    "underline": _tcl.integer,
}


class Style:
    """It has an attribute for each option of its kind of item, holding the value as read."""

    fill: Rgb | None
    outline: Rgb | None = None
    width: float = 0
    height: float
    stipple = outlinestipple = 0
    dash: str | list[int] = ""
    dashoffset: int
    state: str
    start: float
    extent: float
    style: str
    angle: float
    joinstyle = "miter"
    capstyle = "butt"
    arrow: str
    arrowshape: tuple[float, float, float]
    smooth: str
    splinesteps: int
    anchor: tuple[int, int]
    justify: int
    font: Face
    underline: int

    def __init__(self, kind: Kind, given: dict[str, Any]) -> None:
        self.kind = kind
        self.given = given
        for name, value in kind.plain.items():
            setattr(self, name, value)
        for name, value in given.items():
            reader = _READERS.get(name.removeprefix("active").removeprefix("disabled"))
            if reader is not None:
                setattr(self, name, reader(value))
        if kind.name == "rectangle":
            self.capstyle = "projecting"
        self.is_hidden = self.state == "hidden"
        self.has_outline = self.outline is not None and self.width > 0
        # The outline's width as it is drawn, and whether it needs no pattern.
        self.pen = max(int(self.width + 0.5), 1) if self.has_outline else 0
        self.is_plain = not (self.dash or self.stipple or self.outlinestipple)

    def changed(self, options: dict[str, Any]) -> Style:
        return self.kind.style(self.given | self.kind.resolve(options))

    def when(self, state: str) -> Style:
        """The style of an item that is `"active"` or `"disabled"`."""
        own = {}
        for name, value in self.given.items():
            if name.startswith(state) and getattr(self, name, None):
                own[name.removeprefix(state)] = value
        return self.changed(own) if own else self

    def cget(self, name: str) -> str:
        value = self.given.get(name, self.kind.defaults[name])
        if name == "arrowshape":
            return " ".join([f"{length:.5g}" for length in self.arrowshape])
        if name == "smooth":
            return self.smooth or "0"
        if name.endswith(("width", "height")) and self.kind.name in ("text", "window"):
            return str(_tcl.pixels(value))
        if name.endswith(("width", "start", "extent", "angle")):
            return str(float(getattr(self, name, 0)))
        return _tcl.text(value)

    def dash_runs(self) -> list[int]:
        """The lengths of dashes and gaps. Those of a pattern like `"-."` grow with the width."""
        if not isinstance(self.dash, str):
            return self.dash
        unit = max(int(self.width + 0.5), 1)
        runs: list[int] = []
        for sign in self.dash:
            if sign != " ":
                runs += [unit * (2 + 2 * ".,-_".index(sign)), unit * 4]
            elif runs:
                runs[-1] += unit + 1
        return runs or [1]


class Kind:
    """The options that one kind of item takes, and the styles that have been made of them."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.defaults = defaults(_OPTIONS[name] + " state tags")
        self.plain = {k: _READERS[k](v) for k, v in self.defaults.items() if k in _READERS}
        # A tree: by an option's name, then its value, and so on. The style is under "".
        self.styles: dict[Any, Any] = {}
        self.style_count = 0

    def option(self, key: str) -> str:
        if key in self.defaults:
            return key
        begun = [name for name in self.defaults if name.startswith(key.removesuffix("_"))]
        if len(begun) != 1:
            raise TclError(f'{"ambiguous" if begun else "unknown"} option "-{key}"')
        return begun[0]

    def resolve(self, options: dict[str, Any]) -> dict[str, Any]:
        return {self.option(key): value for key, value in options.items() if value is not None}

    def style(self, options: dict[str, Any]) -> Style:
        branch = self.styles
        try:
            for name in options:
                branch = branch[name][options[name]]
            found: Style = branch[""]
        except (KeyError, TypeError):
            return self._add(options)
        return found

    def _add(self, options: dict[str, Any]) -> Style:
        if self.style_count > _MAX_CACHED:
            self.styles, self.style_count = {}, 0
        branch = self.styles
        for name, value in options.items():
            key = _tcl.text(value) if isinstance(value, (list, tuple, dict, set)) else value
            if isinstance(value, tuple) and all(isinstance(part, (str, int)) for part in value):
                key = value
            branch = branch.setdefault(name, {}).setdefault(key, {})
        if "" not in branch:
            branch[""] = Style(self, self.resolve(options))
            self.style_count += 1
        found: Style = branch[""]
        return found
