"""Fonts that have a name, and can be measured and changed."""

from __future__ import annotations

from typing import Any

from . import _fonts, _tcl
from ._state import state

__all__ = ["BOLD", "ITALIC", "NORMAL", "ROMAN", "Font", "families", "names", "nametofont"]

NORMAL = "normal"
ROMAN = "roman"
BOLD = "bold"
ITALIC = "italic"


class Font:
    _count = 0

    def __init__(
        self,
        root: Any = None,
        font: Any = None,
        name: str | None = None,
        exists: bool = False,
        **options: Any,
    ) -> None:
        if root is None:
            state.root("use font")
        if font:
            options = _fonts.face(font).options
        Font._count += not name
        self.name = name or f"font{Font._count}"
        if exists:
            if self.name not in _fonts.named:
                raise _tcl.TclError(f"named font {self.name} does not already exist")
            self._face = _fonts.named[self.name]
            if options:
                Font.configure(self, **options)
        else:
            self._face = _fonts.Face(**{"size": 12, **options})
            if name:
                _fonts.named[name] = self._face

    def __str__(self) -> str:
        _fonts.named[self.name] = self._face
        return self.name

    def __repr__(self) -> str:
        return f"<tkinter.font.Font object {self.name!r}>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Font) and self._face is other._face

    def __hash__(self) -> int:
        return hash(self.name)

    def copy(self) -> Font:
        return Font(self, **self._face.options)

    def actual(self, option: str | None = None, displayof: Any = None) -> Any:
        return dict(self._face.options) if option is None else Font.cget(self, option)

    def cget(self, option: str) -> Any:
        known = self._face.options
        return known[_tcl.choice("-" + option, "option", "-" + " -".join(known))[1:]]

    __getitem__ = cget

    def configure(self, **options: Any) -> Any:
        if not options:
            return dict(self._face.options)
        self._face.change(options)
        state.resource_changes += 1
        state.needs_layout = True
        return None

    config = configure

    def __setitem__(self, key: str, value: Any) -> None:
        Font.configure(self, **{key: value})

    def measure(self, text: Any, displayof: Any = None) -> int:
        return self._face.measure(_tcl.text(text))

    def metrics(self, *options: str, **display: Any) -> Any:
        face = self._face
        known = {"ascent": face.ascent, "descent": face.descent, "linespace": face.linespace}
        known["fixed"] = int(face.is_fixed)
        if not options:
            return known
        return known[_tcl.choice("-" + options[0], "metric", "-" + " -".join(known))[1:]]


def nametofont(name: str, root: Any = None) -> Font:
    return Font(root, name=name, exists=True)


def families(root: Any = None, displayof: Any = None) -> tuple[str, ...]:
    return "Arial", "Courier New", "Times New Roman"


def names(root: Any = None) -> tuple[str, ...]:
    return tuple(_fonts.named)
