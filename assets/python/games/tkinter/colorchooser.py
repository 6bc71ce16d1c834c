"""A palette to choose a colour from."""

from __future__ import annotations

import colorsys
from collections.abc import Callable
from typing import Any

from . import _tcl
from ._buttons import Button
from ._dialog import PAPER, Sheet
from ._widgets import Frame

__all__ = ["askcolor"]

_HUES = 9


def askcolor(color: Any = None, **options: Any) -> tuple[Any, Any]:
    sheet = Sheet(options.get("parent"), _tcl.text(options.get("title", "")), "", None)
    palette = Frame(sheet.window, background=PAPER, padx=14)
    palette.pack(pady=(0, 14))

    def chooser(answer: tuple[Any, str]) -> Callable[[], None]:
        return lambda: sheet.close(answer)

    for row, lightness in enumerate((1, 0.85, 0.68, 0.5, 0.3)):
        for column in range(_HUES):
            shares = colorsys.hls_to_rgb(column / _HUES, lightness, 1)
            rgb = tuple([round(255 * (share if row else column / (_HUES - 1))) for share in shares])
            name = "#" + "".join([f"{part:02x}" for part in rgb])
            swatch = Button(palette, command=chooser((rgb, name)), background=name, width=1, pady=7)
            swatch.configure(activebackground=name, highlightthickness=0, relief="solid")
            swatch.grid(row=row, column=column, padx=1, pady=1)
    sheet.add_buttons({"Cancel": lambda: sheet.close(None)}, "Cancel")
    answer: tuple[Any, Any] | None = sheet.wait(sheet.window, lambda: sheet.close(None))
    return answer or (None, None)
